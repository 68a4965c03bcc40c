"""Where things are in the scene: the squares, and a dugout in a corner beside each team's goal."""

from functools import cache
from math import floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from carambola.brutal_ball.pitch import Goal, Square

CELL = 40.0
MIDDLE = 10.5 * CELL
WHOLE = QRectF(-2.1 * CELL, -1.1 * CELL, 25.2 * CELL, 23.2 * CELL)

_MIRRORS: dict[str, tuple[int, int]] = {
    Goal.NORTH: (1, 1),
    Goal.EAST: (-1, 1),
    Goal.SOUTH: (-1, -1),
    Goal.WEST: (1, -1),
}
_LEFT, _SLOPE = -2.0, 5.75
"""A dugout is drawn as if in the north-west, in squares: right of x = _LEFT, and where x + y is below _SLOPE."""


class Band(NamedTuple):
    """A strip across a dugout, between two values of y."""

    top: float
    bottom: float


NAME, BENCH, INFIRMARY = Band(-1, -0.2), Band(-0.2, 1.8), Band(1.9, 6)


def centre(square: Square) -> QPointF:
    return QPointF((square[0] + 0.5) * CELL, (square[1] + 0.5) * CELL)


def box(square: Square, radius: int = 0) -> QRectF:
    """A square, with `radius` more all round."""
    side = (2 * radius + 1) * CELL
    return QRectF((square[0] - radius) * CELL, (square[1] - radius) * CELL, side, side)


def square_at(point: QPointF) -> Square:
    return floor(point.x() / CELL), floor(point.y() / CELL)


def out_of_play(place: int) -> QPointF:
    """Balls wait for the next round behind the east and west walls."""
    return centre((22 if place % 2 else -2, 7 + place // 2 % 7))


def in_dugout(team: str, x: float, y: float) -> QPointF:
    across, down = _MIRRORS[team]
    return QPointF(MIDDLE + across * (x * CELL - MIDDLE), MIDDLE + down * (y * CELL - MIDDLE))


def outline(team: str, band: Band) -> QPolygonF:
    corners = [
        (_LEFT, band.top),
        (_SLOPE + 0.5 - band.top, band.top),
        (_SLOPE + 0.5 - band.bottom, band.bottom),
        (_LEFT, band.bottom),
    ]
    return QPolygonF([in_dugout(team, x, y) for x, y in corners])


@cache
def seats(team: str, band: Band, count: int) -> tuple[list[QPointF], float]:
    """At least that many places in a band, and how much the tokens must shrink to fit them."""
    size = 0.95
    while True:
        rows = (band.top + size * (row + 0.5) + 0.04 for row in range(int((band.bottom - band.top) / size)))
        places = [
            in_dugout(team, _LEFT + size * (seat + 0.55), y)
            for y in rows
            for seat in range(int((_SLOPE - y - _LEFT - 0.2 * size) / size))
        ]
        if len(places) >= count:
            return places, size * 0.9
        size *= 0.8
