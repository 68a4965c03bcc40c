"""A small label that keeps its size at any zoom: a name, a distance, a chance."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from carambola_desktop.look.theme import colours, translucent
from carambola_desktop.page import Tone

TAG_LAYER = 100


class Tag(QGraphicsItem):
    """Centred on its position, and just above it or just below. Hidden while it has no text."""

    def __init__(self, parent: QGraphicsItem | None = None, *, above: bool = False, tight: bool = False) -> None:
        """A `tight` one fits a square of a grid, and overlaps its own piece rather than the next."""
        super().__init__(parent)
        self.text = ""
        self._tone: Tone | None = None
        self._above, self._tight = above, tight
        self._box = QRectF()
        self._font = QFont()
        self._font.setPixelSize(10 if tight else 11)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setZValue(TAG_LAYER)
        self.hide()

    def set_text(self, text: str, tone: Tone | None = None) -> None:
        """With no tone it is quiet, as suits a name."""
        if (text, tone) != (self.text, self._tone):
            self.prepareGeometryChange()
            self.text, self._tone = text, tone
            self._font.setBold(tone is not None)
            size = QFontMetricsF(self._font).size(0, text)
            width, height = size.width() + 10, size.height() + 2
            if self._tight:
                width, height = size.width() + (8 if len(text) > 4 else 2), size.height()
            self._box = QRectF(-width / 2, -height - 2 if self._above else 2, width, height)
            self._box.translate(0, 9 * self._tight)
            self.update()
        self.setVisible(bool(text))

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        theme = colours()
        fills = {"info": theme.text, "good": theme.good, "warning": theme.warning, "bad": theme.bad}
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fills[self._tone]) if self._tone else translucent(theme.surface, 0.8))
        painter.drawRoundedRect(self._box, 6, 6)
        painter.setFont(self._font)
        painter.setPen(QColor(theme.surface if self._tone else theme.text))
        painter.drawText(self._box, Qt.AlignmentFlag.AlignCenter, self.text)
