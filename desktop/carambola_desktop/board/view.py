"""The window onto a board: zoom, pan, fit and the ruler."""

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QGraphicsLineItem, QGraphicsView

from carambola.text import tr
from carambola_desktop.board.scene import BoardScene
from carambola_desktop.board.tag import TAG_LAYER, Tag
from carambola_desktop.look.theme import colours

ZOOM_STEP = 1.25
_FARTHEST, _NEAREST = 0.6, 10
"""Zoom limits, relative to the whole board in view."""


class BoardView(QGraphicsView):
    ruler_changed = Signal(bool)

    def __init__(self, board: BoardScene) -> None:
        super().__init__(board)
        self.board = board
        self.ruler_on = False
        self._framed: QRectF | None = board.opening_view()
        """What stays fitted through resizes, until the user zooms or pans."""
        self._pan_from: QPoint | None = None
        self._ruler_from: QPointF | None = None
        pen = QPen(QColor(colours().text), 2)
        pen.setCosmetic(True)
        self._ruler = QGraphicsLineItem()
        self._ruler.setPen(pen)
        self._ruler.setZValue(TAG_LAYER)
        self._ruler.hide()
        self.reading = Tag(self._ruler, above=True)
        board.addItem(self._ruler)
        whole = board.sceneRect()
        self.setSceneRect(
            whole.adjusted(-2 * whole.width(), -2 * whole.height(), 2 * whole.width(), 2 * whole.height())
        )
        self.setAccessibleName(tr("Board"))
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # files dropped here are the window's

    def fit(self) -> None:
        self._framed = self.board.sceneRect()
        self._frame()

    def zoom(self, factor: float, around: QPoint | None = None) -> None:
        around = self.viewport().rect().center() if around is None else around
        anchor, whole = self.mapToScene(around), self._scale_for(self.board.sceneRect())
        scale = min(max(self.transform().m11() * factor, whole * _FARTHEST), whole * _NEAREST)
        self._set_scale(scale)
        self._scroll_by(self.mapFromScene(anchor) - around)

    def use_ruler(self, on: bool) -> None:
        if on != self.ruler_on:
            self.ruler_on = on
            self._ruler.hide()
            self.reading.set_text("")
            self.viewport().setCursor(Qt.CursorShape.CrossCursor if on else Qt.CursorShape.ArrowCursor)
            self.ruler_changed.emit(on)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._frame()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position().toPoint())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The scene has the first chance; other keys are the page's."""
        event.ignore()
        self.board.keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, left = event.position().toPoint(), event.button() is Qt.MouseButton.LeftButton
        if left and self.ruler_on:
            self._ruler_from = self.mapToScene(point)
            return
        if event.button() is not Qt.MouseButton.MiddleButton:
            super().mousePressEvent(event)
            if event.isAccepted():
                return
        self._pan_from = point
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._ruler_from is not None:
            line = QLineF(self._ruler_from, self.mapToScene(point))
            self._ruler.setLine(line)
            self._ruler.show()
            self.reading.setPos(line.p2())
            self.reading.set_text(self.board.measure(line.p1(), line.p2()), "info")
        elif self._pan_from is not None and event.buttons():
            if self._framed is None or (point - self._pan_from).manhattanLength() > 6:
                self._scroll_by(self._pan_from - point)
                self._pan_from = point
        else:
            self.board.point_out(self.mapToScene(point))
            super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.board.point_out(None)
        super().leaveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        measuring = self._ruler_from is not None
        self._pan_from = self._ruler_from = None
        if not measuring:
            super().mouseReleaseEvent(event)

    def _scroll_by(self, shift: QPoint) -> None:
        self._framed = None
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() + shift.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + shift.y())
        self.board.tags_changed.emit()

    def _set_scale(self, scale: float) -> None:
        self.setTransform(QTransform.fromScale(scale, scale))
        self.board.zoomed(scale)

    def _scale_for(self, box: QRectF) -> float:
        return max(min(self.viewport().width() / box.width(), self.viewport().height() / box.height()), 1e-3)

    def _frame(self) -> None:
        if self._framed is not None:
            scale = self._scale_for(self._framed)
            self._set_scale(scale)
            self.centerOn(self._framed.center())
            self.board.tags_changed.emit()
