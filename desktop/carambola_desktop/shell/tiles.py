"""The start page's large buttons."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy

from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import MEDIUM, SMALL, TINY, colours
from carambola_desktop.look.widgets import STRETCH, LabelRole, column, label, row

Size = Literal["large", "medium", "line"]
_BADGES: dict[Size, int] = {"large": 56, "medium": 36, "line": 20}
_TITLES: dict[Size, LabelRole] = {"large": "title", "medium": "heading", "line": "heading"}


class OneLine(QLabel):
    """Shortened in the middle when it does not fit."""

    def __init__(self, text: str, role: LabelRole) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(" ".join(text.split()))
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class Tile(QAbstractButton):
    """An icon, a title and a line or two of explanation. A "line" has no frame until it is pointed at."""

    def __init__(
        self, icon_name: str, title: str, blurb: str, on_click: Callable[[], object], size: Size, *, wrap: bool = True
    ) -> None:
        super().__init__()
        self._size = size
        self._icon = icon(icon_name, colours().on_accent if size == "large" else colours().accent)
        self.setAccessibleName(title)
        self.setAccessibleDescription(blurb)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_click())
        texts = ((title, _TITLES[size]), (blurb, "muted"))
        lines = (label(text, role, wrap=True) if wrap else OneLine(text, role) for text, role in texts)
        layout = row(column(STRETCH, *lines, STRETCH, spacing=TINY if size == "large" else 1))
        self._margin = {"large": MEDIUM + TINY, "medium": MEDIUM, "line": SMALL}[size]
        upright = TINY + 1 if size == "line" else self._margin
        layout.setContentsMargins(self._margin + _BADGES[size] + MEDIUM, upright, self._margin, upright)
        self.setLayout(layout)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, lit, side = colours(), self.underMouse() or self.hasFocus(), _BADGES[self._size]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if lit or self._size != "line":
                painter.setPen(QPen(QColor(theme.accent if lit else theme.line), 1))
                painter.setBrush(QColor(theme.accent_soft if self.isDown() else theme.surface))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), SMALL, SMALL)
            badge = QRectF(self._margin, (self.height() - side) // 2, side, side)
            if self._size != "line":
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.accent if self._size == "large" else theme.accent_soft))
                painter.drawRoundedRect(badge, side / 4, side / 4)
            inner = 32 if self._size == "large" else 20
            glyph = QRectF(0, 0, inner, inner)
            glyph.moveCenter(badge.center())
            self._icon.paint(painter, glyph.toRect())
