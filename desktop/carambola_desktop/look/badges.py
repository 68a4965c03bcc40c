"""A team's sign: its colour and, so that colour is never alone, its shape."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPolygonF

from carambola_desktop.look.theme import team_colour

_POLYGONS = {
    2: ((0.5, -0.06), (1.06, 0.5), (0.5, 1.06), (-0.06, 0.5)),
    3: ((0.5, -0.02), (1.04, 0.95), (-0.04, 0.95)),
}
_SHARPNESS = 3


def team_shape(index: int, box: QRectF) -> QPainterPath:
    """A disc, a square, a diamond or a triangle."""
    path = QPainterPath()
    if corners := _POLYGONS.get(index % 4):
        points = [QPointF(box.x() + x * box.width(), box.y() + y * box.height()) for x, y in corners]
        path.addPolygon(QPolygonF(points))
        path.closeSubpath()
    elif index % 4:
        inset = box.width() * 0.05
        path.addRoundedRect(box.adjusted(inset, inset, -inset, -inset), 2 * inset, 2 * inset)
    else:
        path.addEllipse(box)
    return path


def team_badge(index: int, size: int = 12) -> QPixmap:
    return _badge(index, size, team_colour(index).name())


@cache
def _badge(index: int, size: int, colour: str) -> QPixmap:
    pixmap = QPixmap(size * _SHARPNESS, size * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(team_shape(index, QRectF(1, 1, size - 2, size - 2)), QColor(colour))
    return pixmap
