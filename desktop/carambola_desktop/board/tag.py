"""A small label that keeps its size at any zoom: a name, a distance, a chance. `labels` finds it a place."""

from enum import IntEnum

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from carambola_desktop.look.theme import colours, translucent
from carambola_desktop.page import Tone

TAG_LAYER = 100


class Rank(IntEnum):
    """Who chooses a place first."""

    READING = 0
    """What follows the pointer, or is pointed at. It is never left out."""
    ODDS = 1
    NAME = 2


class TagScene(QGraphicsScene):
    tags_changed = Signal()


class Tag(QGraphicsItem):
    """It stands beside its position, by choice just above or just below. Hidden while it has no text."""

    def __init__(self, parent: QGraphicsItem | None = None, *, above: bool = False, rank: Rank = Rank.READING) -> None:
        super().__init__(parent)
        self.text = ""
        self.above, self.rank = above, rank
        self.around = QRectF()
        """The extent of what it labels, around its position, in the scene's units."""
        self.size = QSizeF()
        self._tone: Tone | None = None
        self._box, self._leader = QRectF(), QLineF()
        self._font = QFont()
        self._font.setPixelSize(11)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setZValue(TAG_LAYER)
        self.hide()

    def set_text(self, text: str, tone: Tone | None = None) -> None:
        """With no tone it is quiet, as suits a name."""
        if (text, tone) != (self.text, self._tone):
            self.text, self._tone = text, tone
            self._font.setBold(tone is not None)
            self.size = QFontMetricsF(self._font).size(0, text) + QSizeF(10, 2)
            box = QRectF(QPointF(), self.size)
            box.moveCenter(self._box.center())
            self.put(box, self._leader)
            self.update()
            self.setVisible(bool(text))
        elif not text:
            return
        if isinstance(scene := self.scene(), TagScene):
            scene.tags_changed.emit()

    def put(self, box: QRectF, leader: QLineF) -> None:
        """In pixels from its position. The leader joins it to its piece, where that would not be clear."""
        if (box, leader) != (self._box, self._leader):
            self.prepareGeometryChange()
            self._box, self._leader = box, leader
            self.update()

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addRect(self._box)
        return path

    def boundingRect(self) -> QRectF:
        if self._leader.isNull():
            return self._box
        return self._box | QRectF(self._leader.p1(), self._leader.p2()).normalized().adjusted(-3, -3, 3, 3)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        theme = colours()
        fills = {"info": theme.text, "good": theme.good, "warning": theme.warning, "bad": theme.bad}
        ink = QColor(fills[self._tone or "info"])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not self._leader.isNull():
            painter.setPen(QPen(QColor(theme.text), 1.4))
            painter.drawLine(self._leader)
            painter.setPen(QPen(QColor(theme.surface), 1))
            painter.setBrush(QColor(theme.text))
            painter.drawEllipse(self._leader.p1(), 2.5, 2.5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink if self._tone else translucent(theme.surface, 0.85))
        painter.drawRoundedRect(self._box, 6, 6)
        painter.setFont(self._font)
        painter.setPen(QColor(theme.surface if self._tone else theme.text))
        painter.drawText(self._box, Qt.AlignmentFlag.AlignCenter, self.text)
