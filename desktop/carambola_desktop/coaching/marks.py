"""What advice draws on the board: the course of an action, and how good each aim is."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QStyleOptionGraphicsItem, QWidget

from carambola.coaching.aims import Spot, aiming_of
from carambola.engine.steps import Action
from carambola_desktop.board.scene import HEAT_LAYER, TOKEN_LAYER, BoardScene
from carambola_desktop.look.theme import colours, translucent

_DOT = 0.8
"""Inches across, where there are no squares."""
_FAINTEST = 0.08
_BARB, _MARGIN = 28, 10
_GOOD = "#1f5fd0"
"""Not the theme's green, which would be lost on the grass."""


class _Shading(QGraphicsItem):
    def __init__(self, whole: QRectF) -> None:
        super().__init__()
        self._whole = whole
        self.patches: list[tuple[QRectF, QColor]] = []
        self.rounded = False

    def boundingRect(self) -> QRectF:
        return self._whole

    def shape(self) -> QPainterPath:
        return QPainterPath()

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for box, colour in self.patches:
            painter.setBrush(colour)
            (painter.drawEllipse if self.rounded else painter.drawRect)(box)


class _Arrow(QGraphicsPathItem):
    """It has no shape for the pointer to hit, and Qt would take its bounds from that."""

    def boundingRect(self) -> QRectF:
        return self.path().boundingRect().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)

    def shape(self) -> QPainterPath:
        return QPainterPath()


class Marks:
    def __init__(self, scene: BoardScene) -> None:
        self._scene, self._aiming = scene, aiming_of(scene.desk.match.game.name)
        self.shading, self.arrow = _Shading(scene.sceneRect()), _Arrow()
        pen = QPen(
            QColor(colours().accent), 3, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        )
        pen.setCosmetic(True)
        self.arrow.setPen(pen)
        for item, layer in ((self.shading, HEAT_LAYER - 0.5), (self.arrow, TOKEN_LAYER + 5)):
            item.setZValue(layer)
            item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
            scene.addItem(item)

    def point_out(self, *actions: Action | None) -> None:
        """One after the other, by the same piece. With none, the arrow goes."""
        path, course = QPainterPath(), list[Spot]()
        for action in filter(None, actions):
            onward = self._aiming.course(self._scene.desk.state, action)
            course = [*course[-1:], *onward[1:]] if course and not action.missile else onward
            if len(course) > 1:
                self._add_arrow(path, [self._box(spot) for spot in course])
        self.arrow.setPath(path)

    def shade(self, aims: Sequence[tuple[Action, float]]) -> None:
        """Each place by the best throw at it, from blue for the best of all to red where it harms one's own side."""
        best: dict[Spot, float] = {}
        for action, value in aims:
            spot = self._aiming.course(self._scene.desk.state, action)[-1]
            best[spot] = max(value, best.get(spot, value))
        most, theme = max([0.1, *map(abs, best.values())]), colours()
        self.shading.patches = [
            (self._box(spot), translucent(_GOOD if value > 0 else theme.bad, 0.1 + 0.65 * abs(value) / most))
            for spot, value in best.items()
            if abs(value) >= _FAINTEST * most
        ]
        self.shading.rounded = self._scene.square_rect((0, 0)) is None
        self.shading.update()

    def clear(self) -> None:
        self.point_out()
        self.shade(())

    def _box(self, spot: Spot) -> QRectF:
        square = self._scene.square_rect((round(spot[0]), round(spot[1])))
        unit = self._scene.unit
        return square or QRectF((spot[0] - _DOT / 2) * unit, (spot[1] - _DOT / 2) * unit, _DOT * unit, _DOT * unit)

    @staticmethod
    def _add_arrow(path: QPainterPath, boxes: Sequence[QRectF]) -> None:
        points: list[QPointF] = [box.center() for box in boxes]
        path.addPolygon(QPolygonF(points))
        back = QLineF(points[-1], points[-2]).angle()
        for turn in (_BARB, -_BARB):
            path.moveTo(points[-1])
            path.lineTo(points[-1] + QLineF.fromPolar(boxes[-1].width() * 0.7, back + turn).p2())
