"""Scenery seen from above. Details are drawn in a box from -1 to 1 and stretched over the piece."""

from collections.abc import Callable
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from carambola.skirmish.pieces import Structure
from carambola_desktop.look.theme import colours, translucent
from carambola_desktop.skirmish.board.units import outline_path

_SHADE, _LIGHT, _GLASS = translucent("black", 0.2), translucent("white", 0.28), translucent("#1d2b38", 0.6)


def _ribs(painter: QPainter) -> None:
    for rib in range(7):
        painter.fillRect(QRectF(-0.83 + rib * 0.26, -0.85, 0.1, 1.7), _SHADE)


def _planks(painter: QPainter) -> None:
    painter.fillRect(QRectF(-0.76, -0.76, 1.52, 1.52), _SHADE)
    for plank in range(3):
        painter.fillRect(QRectF(-0.76, -0.74 + plank * 0.52, 1.52, 0.44), _LIGHT)


def _car(painter: QPainter) -> None:
    painter.setBrush(_GLASS)
    painter.drawRoundedRect(QRectF(-0.65, -0.78, 1.15, 1.56), 0.16, 0.4)
    painter.fillRect(QRectF(-0.45, -0.68, 0.68, 1.36), translucent("white", 0.55))


def _cab(painter: QPainter) -> None:
    painter.fillRect(QRectF(-0.94, -0.84, 1.4, 1.68), _LIGHT)
    painter.fillRect(QRectF(0.76, -0.8, 0.14, 1.6), _GLASS)
    painter.fillRect(QRectF(0.5, -1, 0.04, 2), _SHADE)


def _windows(painter: QPainter) -> None:
    painter.fillRect(QRectF(0.86, -0.8, 0.09, 1.6), _GLASS)
    for window in range(7):
        for side in (-0.92, 0.7):
            painter.fillRect(QRectF(-0.9 + window * 0.245, side, 0.19, 0.22), _GLASS)


def _pitched_roof(painter: QPainter) -> None:
    painter.setBrush(_SHADE)
    painter.drawPolygon(QPolygonF([QPointF(-1, 1), QPointF(-0.5, 0), QPointF(0.5, 0), QPointF(1, 1)]))
    painter.setBrush(_LIGHT)
    painter.drawPolygon(QPolygonF([QPointF(-1, -1), QPointF(-0.5, 0), QPointF(0.5, 0), QPointF(1, -1)]))


def _flat_roof(painter: QPainter) -> None:
    painter.fillRect(QRectF(-0.9, -0.9, 1.8, 1.8), _LIGHT)
    for box in (QRectF(0.35, -0.75, 0.4, 0.3), QRectF(-0.75, 0.5, 0.2, 0.22), QRectF(-0.47, 0.5, 0.2, 0.22)):
        painter.fillRect(box, _SHADE)


def _rings(painter: QPainter) -> None:
    for radius, colour in ((0.8, _SHADE), (0.66, _LIGHT), (0.2, _SHADE)):
        painter.setBrush(colour)
        painter.drawEllipse(QPointF(), radius, radius)


def _leaves(painter: QPainter) -> None:
    for clump in range(6):
        painter.setBrush(_LIGHT if clump >= 3 else _SHADE)
        painter.drawEllipse(QPointF(0.52 * cos(clump * tau / 6), 0.52 * sin(clump * tau / 6)), 0.38, 0.38)


def _turret(painter: QPainter) -> None:
    for side in (-1, 0.62):
        painter.fillRect(QRectF(-1, side, 2, 0.38), _SHADE)
    painter.setBrush(_LIGHT)
    painter.drawEllipse(QPointF(-0.15, 0), 0.34, 0.52)
    painter.fillRect(QRectF(0.1, -0.07, 0.88, 0.14), _GLASS)


def _wings(painter: QPainter) -> None:
    painter.setBrush(translucent("white", 0.7))
    for part in (QRectF(-0.95, -0.13, 1.9, 0.26), QRectF(0.1, -0.95, 0.36, 1.9), QRectF(-0.92, -0.4, 0.18, 0.8)):
        painter.drawRoundedRect(part, 0.1, 0.1)


# Muted, and none of them a team's red or blue.
_STYLES: dict[str, tuple[str, Callable[[QPainter], None]]] = {
    "barrel": ("#8c8474", _rings),
    "bench": ("#a88a5f", _planks),
    "crate": ("#bf9c66", _planks),
    "motorbike": ("#767c84", _car),
    "container": ("#c79a4e", _ribs),
    "car": ("#6f9a94", _car),
    "tree": ("#66a062", _leaves),
    "bus-stop": ("#8ea3a8", _ribs),
    "wall": ("#a99a8c", _ribs),
    "shed": ("#9c8a6e", _pitched_roof),
    "lorry": ("#98a0a6", _cab),
    "bus": ("#d0b35c", _windows),
    "aircraft": ("#9aa8b0", _wings),
    "tank": ("#7d8a62", _turret),
    "house": ("#b88e76", _pitched_roof),
    "crane": ("#c9ab4f", _planks),
    "silo": ("#a5abae", _rings),
}
_PLAIN = ("#a3a29c", _flat_roof)


def paint_scenery(painter: QPainter, structure: Structure, type: str) -> None:
    """Around the origin, in scene units."""
    name, details = _STYLES.get(type) or (_PLAIN[0], _rings if structure.radius else _PLAIN[1])
    colour = QColor(name).darker(135 if colours().dark else 100)
    outline = outline_path(structure.outline)
    unturned: QPainterPath = outline_path(structure.but(rotation=0).outline)
    box = unturned.boundingRect()
    painter.fillPath(outline, colour)
    painter.save()
    painter.rotate(structure.rotation)
    painter.setClipPath(unturned, Qt.ClipOperation.IntersectClip)
    painter.translate(box.center())
    painter.scale(box.width() / 2, box.height() / 2)
    painter.rotate(90 if box.height() > box.width() else 0)
    painter.setPen(Qt.PenStyle.NoPen)
    details(painter)
    painter.restore()
    painter.strokePath(outline, QPen(colour.darker(165), 1.2))
