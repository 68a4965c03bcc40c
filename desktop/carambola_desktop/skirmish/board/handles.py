"""The two handles of selected scenery: one turns it, and one resizes it."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QAbstractGraphicsShapeItem, QGraphicsEllipseItem, QGraphicsRectItem, QGraphicsScene

from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.pieces import TABLE, Scenery
from carambola.text import number, tr
from carambola_desktop.board.tag import TAG_LAYER
from carambola_desktop.look.theme import colours
from carambola_desktop.skirmish.board.units import to_scene

_RADIUS = 5.5
_STALK = 1.1
_LEAST_INCHES = 0.3
_DEGREES = 5


class Handles:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.turn = QGraphicsEllipseItem(-_RADIUS, -_RADIUS, 2 * _RADIUS, 2 * _RADIUS)
        self.resize = QGraphicsRectItem(-_RADIUS, -_RADIUS, 2 * _RADIUS, 2 * _RADIUS)
        for item, tip in ((self.turn, tr("Drag to rotate")), (self.resize, tr("Drag to resize"))):
            item.setPen(QPen(QColor(colours().accent), 2))
            item.setBrush(QColor(colours().surface))
            item.setZValue(TAG_LAYER + 2)
            item.setToolTip(tip)
            item.setCursor(Qt.CursorShape.PointingHandCursor)
            item.hide()
            scene.addItem(item)

    def show_on(self, scenery: Scenery | None) -> None:
        self.turn.setVisible(scenery is not None and not scenery.radius)
        self.resize.setVisible(scenery is not None)
        if scenery:
            _, _, right, bottom = scenery.but(rotation=0).outline.bounds
            self.turn.setPos(_placed(scenery, (right + _STALK, 0)))
            self.resize.setPos(_placed(scenery, (right, 0 if scenery.radius else bottom)))

    def at(self, point: QPointF) -> QAbstractGraphicsShapeItem | None:
        shown = (item for item in (self.resize, self.turn) if item.isVisible())
        return next((item for item in shown if (item.pos() - point).manhattanLength() <= 2 * _RADIUS), None)

    def dragged(self, handle: QAbstractGraphicsShapeItem, scenery: Scenery, to: Point) -> tuple[Scenery, str]:
        """The scenery with that handle there, and a reading."""
        x, y = to[0] - scenery.at[0], to[1] - scenery.at[1]
        if handle is self.turn:
            rotation = round(math.degrees(math.atan2(y, x)) / _DEGREES) * _DEGREES % 360
            return scenery.but(rotation=rotation), f"{rotation}°"
        if scenery.radius:
            width = _inches(2 * math.hypot(x, y))
            return scenery.but(radius=width / 2), f"⌀ {number(width)}″"
        _, _, right, bottom = scenery.but(rotation=0).outline.bounds
        along, across = (_inches(2 * abs(half)) for half in _turned((x, y), -scenery.rotation))
        reading = f"{number(along)}″ × {number(across)}″"
        if scenery.polygon:
            stretch = along / 2 / max(right, _LEAST_INCHES), across / 2 / max(bottom, _LEAST_INCHES)
            return scenery.but(polygon=tuple((x * stretch[0], y * stretch[1]) for x, y in scenery.polygon)), reading
        return scenery.but(rect=(along, across)), reading


def _inches(length: float) -> float:
    return min(max(round(length, 1), _LEAST_INCHES), TABLE)


def _turned(point: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def _placed(scenery: Scenery, offset: Point) -> QPointF:
    return to_scene(scenery.at) + to_scene(_turned(offset, scenery.rotation))
