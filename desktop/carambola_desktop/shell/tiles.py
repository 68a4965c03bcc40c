"""The start page's large buttons. They draw their own text, since forty labels would slow the start."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import LARGE, MEDIUM, SMALL, TINY, colours

Size = Literal["large", "medium", "line"]
_MEASURES: dict[Size, tuple[int, int, int, int]] = {
    "large": (56, 32, MEDIUM + SMALL, LARGE + TINY),
    "medium": (36, 20, MEDIUM, MEDIUM + TINY),
    "line": (20, 20, SMALL, SMALL),
}
"""The badge, the icon on it, the margin at the sides and the margin above and below."""
_LARGE_TITLE = 17
_WRAPPED = Qt.TextFlag.TextWordWrap.value
_ANY_HEIGHT = 10_000


class Tile(QAbstractButton):
    """An icon, a title and an explanation. A "line" has no frame until it is pointed at."""

    def __init__(
        self, icon_name: str, title: str, blurb: str, on_click: Callable[[], object], size: Size, *, wrap: bool = True
    ) -> None:
        """Without `wrap`, texts that do not fit are shortened in the middle."""
        super().__init__()
        self._size, self._wrap, self._texts = size, wrap, (title, blurb)
        self._badge, self._glyph, self._side, self._above = _MEASURES[size]
        self._icon = icon(icon_name, colours().on_accent if size == "large" else colours().accent)
        self._laid_out: dict[int, list[tuple[QFont, str, QRect]]] = {}
        self.setAccessibleName(title)
        self.setAccessibleDescription(blurb)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        return QSize(0, self._badge + 2 * self._above)

    def heightForWidth(self, width: int) -> int:
        return self._lines(width)[-1][2].bottom() + 1 + 2 * self._above

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, lit = colours(), self.underMouse() or self.hasFocus()
        badge = QRect(self._side, (self.height() - self._badge) // 2, self._badge, self._badge)
        inset = (self._badge - self._glyph) // 2
        top = (self.height() - self.heightForWidth(self.width())) // 2 + self._above
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if lit or self._size != "line":
                painter.setPen(QColor(theme.accent if lit else theme.line))
                painter.setBrush(QColor(theme.accent_soft if self.isDown() else theme.surface))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), SMALL, SMALL)
            if self._size != "line":
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.accent if self._size == "large" else theme.accent_soft))
                painter.drawRoundedRect(badge, self._badge / 4, self._badge / 4)
            self._icon.paint(painter, badge.adjusted(inset, inset, -inset, -inset))
            for (font, text, box), ink in zip(self._lines(self.width()), (theme.text, theme.muted), strict=True):
                painter.setFont(font)
                painter.setPen(QColor(ink))
                painter.drawText(box.translated(0, top), _WRAPPED, text)

    def _lines(self, width: int) -> list[tuple[QFont, str, QRect]]:
        if width not in self._laid_out:
            strong = self.font()
            strong.setWeight(QFont.Weight.DemiBold)
            if self._size == "large":
                strong.setPixelSize(_LARGE_TITLE)
            left = self._side + self._badge + MEDIUM
            box, lines = QRect(left, 0, max(width - left - self._side, 1), _ANY_HEIGHT), []
            for font, text in zip((strong, self.font()), self._texts, strict=True):
                metrics = QFontMetrics(font)
                shown = text if self._wrap else metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, box.width() - 1)
                height = metrics.boundingRect(box, _WRAPPED, shown).height()
                lines.append((font, shown, QRect(left, box.top(), box.width(), height)))
                box.translate(0, height + (TINY if self._size == "large" else 1))
            self._laid_out[width] = lines
        return self._laid_out[width]
