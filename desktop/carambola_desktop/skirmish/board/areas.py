"""What powers leave on the table: areas around a character, and dropped tokens."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsScene

from carambola.skirmish.characters import Character
from carambola.skirmish.effects.oddities import TOKEN_RADIUS
from carambola.skirmish.geometry.bodies import body_of
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.pieces import TimedModifier
from carambola_desktop.board.scene import TOKEN_LAYER
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import team_colour, translucent
from carambola_desktop.skirmish.board.units import INCH, to_scene


class Areas:
    def __init__(self, scene: QGraphicsScene, desk: Desk) -> None:
        self._scene, self._desk = scene, desk
        self.discs: dict[tuple[Point, float, int, bool], QGraphicsEllipseItem] = {}
        """By centre, radius, the team's colour and whether it is a token."""

    def draw(self) -> None:
        state, wanted = self._desk.state, set()
        for timed in state.all(TimedModifier):
            if not (timed.area or timed.at) or not (holder := Character(state, timed.who)).in_play:
                continue
            colour = self._desk.team_colour(holder.team) or 0
            if timed.area:
                body = body_of(state, timed.who)
                wanted.add((body.at, body.outline.radius + timed.area.inches, colour, False))
            elif timed.at:
                wanted.add((timed.at, TOKEN_RADIUS, colour, True))
                if power := holder.power_named(timed.name):
                    wanted.add((timed.at, TOKEN_RADIUS + power.amount, colour, False))
        for gone in self.discs.keys() - wanted:
            self._scene.removeItem(self.discs.pop(gone))
        for new in wanted - self.discs.keys():
            self.discs[new] = _disc(*new)
            self._scene.addItem(self.discs[new])


def _disc(centre: Point, inches: float, team: int, is_token: bool) -> QGraphicsEllipseItem:
    radius, colour = inches * INCH, team_colour(team)
    disc = QGraphicsEllipseItem(-radius, -radius, 2 * radius, 2 * radius)
    pen = QPen(QColor("white"), 1.5) if is_token else QPen(translucent(colour, 0.7), 1.2, Qt.PenStyle.DotLine)
    pen.setCosmetic(True)
    disc.setPen(pen)
    disc.setBrush(translucent(colour, 0.9 if is_token else 0.07))
    disc.setPos(to_scene(centre))
    disc.setZValue(TOKEN_LAYER - (0.7 if is_token else 0.8))
    disc.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
    return disc
