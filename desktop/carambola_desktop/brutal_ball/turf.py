"""Paints what never moves: the turf, the walls, the goals and the dugouts."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from carambola.brutal_ball.pitch import BALL_SPOTS, CENTRE, GOAL_SQUARES, PITCH, WALLS, Square
from carambola.text import tr
from carambola_desktop.brutal_ball import layout
from carambola_desktop.brutal_ball.layout import CELL, box, centre
from carambola_desktop.look.badges import team_shape
from carambola_desktop.look.theme import colours, team_colour, translucent


class Dugout(NamedTuple):
    team: str
    name: str
    colour: int
    training_points: int


def area(squares: Iterable[Square]) -> QPainterPath:
    path = QPainterPath()
    for square in squares:
        path.addRect(box(square))
    return path


def paint_pitch(painter: QPainter, dugouts: Sequence[Dugout]) -> None:
    theme = colours()
    grass, mown, chalk = ("#2b4433", "#2f4a38", "#86a58f") if theme.dark else ("#c9dfb6", "#d2e5c1", "#ffffff")
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for dugout in dugouts:
        _paint_dugout(painter, dugout)
    painter.fillPath(area(WALLS), QColor(theme.scenery))
    painter.strokePath(area(WALLS), QPen(QColor(theme.scenery).darker(112), 1.5))
    painter.fillPath(area(PITCH), QColor(grass))
    painter.fillPath(area(square for square in PITCH if sum(square) % 2), QColor(mown))
    painter.setPen(QPen(translucent(chalk, 0.8), 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre(CENTRE), 3 * CELL, 3 * CELL)
    painter.drawPath(area(PITCH).simplified())
    painter.setBrush(translucent(chalk, 0.8))
    for square in (CENTRE, *BALL_SPOTS):
        painter.drawEllipse(centre(square), 3, 3)
    owners = {dugout.team: dugout.colour for dugout in dugouts}
    for goal, squares in GOAL_SQUARES.items():
        _paint_goal(painter, squares, owners.get(goal))


def _paint_goal(painter: QPainter, squares: Sequence[Square], owner: int | None) -> None:
    colour = QColor(colours().faint) if owner is None else team_colour(owner)
    mouth = area(squares).boundingRect()
    painter.fillRect(mouth, QColor(colours().surface))
    painter.fillRect(mouth, translucent(colour, 0.3))
    painter.setPen(QPen(translucent(colour, 0.45), 1))
    for x in range(int(mouth.left()), int(mouth.right()), 10):
        painter.drawLine(QPointF(x, mouth.top()), QPointF(x, mouth.bottom()))
    for y in range(int(mouth.top()), int(mouth.bottom()), 10):
        painter.drawLine(QPointF(mouth.left(), y), QPointF(mouth.right(), y))
    painter.setPen(QPen(colour, 4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(mouth.adjusted(2, 2, -2, -2))
    if owner is not None:
        painter.fillPath(team_shape(owner, box(squares[1]).adjusted(10, 10, -10, -10)), colour)


def _paint_dugout(painter: QPainter, dugout: Dugout) -> None:
    theme, team, colour = colours(), dugout.team, team_colour(dugout.colour)
    painter.setPen(Qt.PenStyle.NoPen)
    for band, fill in (
        (layout.NAME, colour),
        (layout.BENCH, translucent(colour, 0.16)),
        (layout.INFIRMARY, translucent(theme.faint, 0.16)),
    ):
        painter.setBrush(fill)
        painter.drawPolygon(layout.outline(team, band))
    font = QFont(painter.font())
    font.setPixelSize(19)
    painter.setFont(font)
    painter.setPen(QColor("white"))
    strip = QRectF(layout.in_dugout(team, -1.8, layout.NAME.top), layout.in_dugout(team, 5.8, layout.NAME.bottom))
    strip, middle = strip.normalized(), Qt.AlignmentFlag.AlignVCenter
    points = tr("{points} TP").format(points=dugout.training_points) if dugout.training_points else ""
    painter.drawText(strip, middle | Qt.AlignmentFlag.AlignRight, points)
    room = strip.width() - QFontMetricsF(font).horizontalAdvance(points) - 10
    font.setBold(True)
    painter.setFont(font)
    painter.drawText(strip, middle, QFontMetricsF(font).elidedText(dugout.name, Qt.TextElideMode.ElideRight, room))
    cross = layout.in_dugout(team, -1.2, layout.INFIRMARY.bottom - 0.5)
    painter.setPen(QPen(translucent(theme.bad, 0.55), 7, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    for arm in (QPointF(11, 0), QPointF(0, 11)):
        painter.drawLine(cross - arm, cross + arm)
