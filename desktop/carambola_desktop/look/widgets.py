"""Small widgets and layouts. Whatever text they are given stays text: it is never read as markup or a mnemonic."""

import re
from collections.abc import Callable
from typing import Literal, TypeAlias, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import MEDIUM, SMALL, colours

LabelRole = Literal["", "display", "title", "heading", "section", "muted", "good", "warning", "bad", "chip", "house"]
ButtonRole = Literal["", "primary", "quiet", "link", "row", "die", "outcome", "chip"]
FrameRole = Literal["card", "inset", "good", "warning", "bad", "info"]
STRETCH: Literal["stretch"] = "stretch"
Part: TypeAlias = QWidget | QLayout | Literal["stretch"] | None
"""None is left out, which suits optional parts."""
B = TypeVar("B", bound=QBoxLayout)
_TALLEST = 460
_LONGEST_WORD = 60
_LONG_WORD = re.compile(r"[^ \n/\\]{25,}")
"""A path breaks at its slashes, and is left fit to copy."""
_LETTER = re.compile(r"[\w!-~](?=[\w!-~])")
"""Never between a letter and its accent, nor within an emoji."""
_AS_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})


class Label(QLabel):
    """When it wraps, it breaks or shortens a word that is too long for a line. Qt would widen the window for it."""

    _whole = ""

    def setText(self, text: str) -> None:
        self._whole = text
        super().setText(_LONG_WORD.sub(_breakable, text) if self.wordWrap() else text)

    def text(self) -> str:
        return self._whole

    def clear(self) -> None:
        self.setText("")


def _breakable(found: re.Match[str]) -> str:
    word = found[0] if len(found[0]) <= _LONGEST_WORD else f"{found[0][:30]}…{found[0][-15:]}"
    return _LETTER.sub("\\g<0>\N{ZERO WIDTH SPACE}", word)


def label(text: str = "", role: LabelRole = "", *, wrap: bool = False) -> QLabel:
    result = Label()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setWordWrap(wrap)
    result.setText(text)
    result.setProperty("role", role)
    if role in ("chip", "house"):
        result.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return result


def literal(text: str) -> str:
    """For buttons, tabs and menus, where & would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """For tooltips, which Qt reads as markup if they look like it."""
    return f"<qt>{text.translate(_AS_MARKUP)}</qt>" if text else ""


def key_name(key: str | QKeySequence | QKeySequence.StandardKey) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def button(
    text: str,
    on_click: Callable[[], object] | None = None,
    role: ButtonRole = "",
    *,
    icon_name: str = "",
    tip: str = "",
) -> QPushButton:
    result = QPushButton(literal(text))
    result.setProperty("role", role)
    result.setAutoDefault(False)
    result.setAccessibleName(text)
    result.setToolTip(tooltip(tip))
    if icon_name:
        result.setIcon(icon(icon_name, colours().on_accent if role == "primary" else None))
    if on_click:
        result.clicked.connect(lambda: on_click())
    return result


def icon_button(icon_name: str, name: str, on_click: Callable[[], object] | None = None) -> QToolButton:
    result = QToolButton()
    result.setProperty("role", "quiet")
    result.setIcon(icon(icon_name))
    result.setAccessibleName(name)
    result.setToolTip(tooltip(name))
    if on_click:
        result.clicked.connect(lambda: on_click())
    return result


def row(*parts: Part, spacing: int = SMALL, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = SMALL, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def holder(layout: QLayout) -> QWidget:
    result = QWidget()
    result.setLayout(layout)
    return result


def card(*parts: Part, role: FrameRole = "card", spacing: int = SMALL, margin: int = MEDIUM) -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(column(*parts, spacing=spacing, margin=margin))
    return result


def divider() -> QFrame:
    result = QFrame()
    result.setProperty("role", "rule")
    return result


def scrolling(content: QWidget, area: QScrollArea | None = None) -> QScrollArea:
    """Scrolls up and down only, and only when it must."""
    area = area or QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    content.setProperty("role", content.property("role") or "sheet")
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area


class _Fitted(QScrollArea):
    wanted_width = 0

    def sizeHint(self) -> QSize:
        content = self.widget()
        assert content is not None
        width = max(self.wanted_width, content.minimumSizeHint().width())
        height = content.heightForWidth(width) if content.hasHeightForWidth() else content.sizeHint().height()
        return QSize(width + MEDIUM * (height > _TALLEST), min(height + 2, _TALLEST))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def fitted_scrolling(content: QWidget, width: int) -> QScrollArea:
    """For dialogs: as tall as its content, up to what a small laptop has room for."""
    area = _Fitted()
    area.wanted_width = width
    return scrolling(content, area)


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):  # or else it will be, with its new role
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def clear(layout: QLayout) -> None:
    """Empties a layout. Safe to call from a signal of one of its widgets."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)


def _filled(layout: B, parts: tuple[Part, ...], spacing: int, margin: int) -> B:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part == STRETCH:
            layout.addStretch(1)
    return layout
