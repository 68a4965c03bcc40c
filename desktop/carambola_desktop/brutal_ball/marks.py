"""What is drawn over the turf while a move or a throw is planned."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QStyleOptionGraphicsItem, QWidget

from carambola.brutal_ball.pitch import COMPASS, Square, step
from carambola_desktop.board.scene import TOKEN_LAYER, TRAIL_LAYER
from carambola_desktop.brutal_ball.layout import CELL, WHOLE, box, centre
from carambola_desktop.look.theme import colours, translucent


class Wash(NamedTuple):
    squares: Sequence[Square]
    colour: str
    opacity: float
    sign: str = ""
    """Written in each square, so that colour is never alone."""
    hatched: bool = False


class _Mark(QGraphicsItem):
    def __init__(self, layer: int) -> None:
        super().__init__()
        self.setZValue(layer)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.hide()


class Shading(_Mark):
    """Tinted squares: where he can go, the segments of a flight, the squares on offer."""

    def __init__(self, layer: int) -> None:
        super().__init__(layer)
        self.washes: Sequence[Wash] = ()
        self._bounds = QRectF()

    def show_washes(self, washes: Iterable[Wash]) -> None:
        washes = [wash for wash in washes if wash.squares]
        if washes != self.washes:
            self.prepareGeometryChange()
            self.washes, self._bounds = washes, QRectF()
            for wash in washes:
                xs, ys = zip(*wash.squares, strict=True)
                self._bounds |= box((min(xs), min(ys))) | box((max(xs), max(ys)))
            self.update()
        self.setVisible(bool(washes))

    def boundingRect(self) -> QRectF:
        return self._bounds & WHOLE

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        painter.setFont(_bold(painter, 20))
        for wash in self.washes:
            boxes = [box(square).adjusted(1, 1, -1, -1) for square in wash.squares]
            if wash.hatched:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(translucent(wash.colour, wash.opacity), 1.5))
                painter.drawLines([line for each in boxes for line in _hatching(each)])
                continue
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(translucent(wash.colour, wash.opacity))
            painter.drawRects(boxes)
            painter.setPen(QColor(wash.colour))
            for each in boxes if wash.sign else ():
                painter.drawText(each, Qt.AlignmentFlag.AlignCenter, wash.sign)


class Compass(_Mark):
    """A square's zone. While a D8 is due, it has the face for each direction on its rim."""

    def __init__(self) -> None:
        super().__init__(TOKEN_LAYER + 5)
        self._faces: list[int] = []

    def discs(self) -> dict[int, QRectF]:
        rim = 1.5 * CELL
        ways = ((face, COMPASS[face - 1]) for face in self._faces)
        return {face: QRectF(dx * rim - 11, dy * rim - 11, 22, 22) for face, (dx, dy) in ways}

    def show_at(self, square: Square | None, *, among: Container[Square] | None = None) -> None:
        """It has faces only if it is told which squares are taken, and then none that would sit on a token."""
        faces = [] if square is None or among is None else _clear_faces(square, among)
        if faces != self._faces:
            self._faces = faces
            self.update()
        self.setVisible(square is not None)
        if square:
            self.setPos(centre(square))

    def boundingRect(self) -> QRectF:
        return QRectF(-1.8 * CELL, -1.8 * CELL, 3.6 * CELL, 3.6 * CELL)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        theme, rim = colours(), 1.5 * CELL
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(translucent(theme.text, 0.6), 2))
        painter.drawRect(QRectF(-rim, -rim, 2 * rim, 2 * rim))
        painter.setFont(_bold(painter, 16))
        for face, disc in self.discs().items():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(translucent(theme.text, 0.85))
            painter.drawEllipse(disc)
            painter.setPen(QColor(theme.surface))
            painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(face))


class Pointer(QGraphicsPathItem):
    """The line of a path or a flight, and a frame round the square at its end."""

    def __init__(self) -> None:
        super().__init__()
        self.setZValue(TRAIL_LAYER + 1)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def show_line(self, squares: Sequence[Square], colour: str = "") -> None:
        path = QPainterPath()
        if squares:
            points: list[QPointF] = [centre(square) for square in squares]
            path.addPolygon(QPolygonF(points))
            path.addRoundedRect(box(squares[-1]), 5, 5)
        pen = QPen(QColor(colour or colours().text), 3.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self.setPen(pen)
        self.setPath(path)


def _clear_faces(square: Square, taken: Container[Square]) -> list[int]:
    """A corner's face falls between tokens, and a side's on the two squares that meet there."""
    ways = enumerate(COMPASS, 1)
    return [face for face, way in ways if all(way) or not any(step(square, way, far) in taken for far in (1, 2))]


def _hatching(box: QRectF) -> list[QLineF]:
    """Drawn as lines, since a brush's pattern vanishes in places when the view is scaled."""
    x, y = box.center().x(), box.center().y()
    return [
        QLineF(box.left(), y, x, box.top()),
        QLineF(box.bottomLeft(), box.topRight()),
        QLineF(x, box.bottom(), box.right(), y),
    ]


def _bold(painter: QPainter, size: int) -> QFont:
    font = QFont(painter.font())
    font.setPixelSize(size)
    font.setBold(True)
    return font
