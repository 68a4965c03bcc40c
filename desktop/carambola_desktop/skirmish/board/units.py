"""Between the rules' inches and the scene's units."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from carambola.skirmish.geometry.outlines import Outline, Point

INCH = 20.0


def to_scene(point: Point) -> QPointF:
    return QPointF(point[0] * INCH, point[1] * INCH)


def to_inches(point: QPointF) -> Point:
    return round(point.x() / INCH, 2), round(point.y() / INCH, 2)


def outline_path(outline: Outline, at: Point = (0.0, 0.0)) -> QPainterPath:
    path = QPainterPath()
    if outline.radius:
        path.addEllipse(to_scene(at), outline.radius * INCH, outline.radius * INCH)
    else:
        path.addPolygon(QPolygonF([to_scene((at[0] + x, at[1] + y)) for x, y in outline.corners]))
        path.closeSubpath()
    return path
