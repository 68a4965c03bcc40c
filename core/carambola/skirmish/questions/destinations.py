"""Where a power would put a character."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from carambola.engine.questions import Facts, Question
from carambola.skirmish.geometry.bodies import (
    CONTACT,
    Body,
    body_of,
    obstacles,
    scenery_bodies,
    surface_under,
    upright,
)
from carambola.skirmish.geometry.detours import way_round
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.geometry.placing import Spot, nearest_clear, set_against, spot_on
from carambola.skirmish.geometry.sight import can_see
from carambola.skirmish.pieces import Figure
from carambola.skirmish.questions.moving import Route

_DIRECTIONS = 12


class Arrival(NamedTuple):
    spot: Spot | None = None
    distance: float = 0
    fits: bool = True
    seen: bool = True
    touches_an_enemy: bool = False


@dataclass(slots=True, kw_only=True)
class Destination(Question[Arrival]):
    """With miniatures the players move the figure, and are trusted."""

    to: Point
    on_foot: Route | None = None
    """For one who cannot climb for free: it goes round scenery, or counts the height."""
    looks: bool = False
    leaving_too: tuple[str, ...] = ()

    def measure(self) -> Arrival:
        mover, others = upright(self.state, self.who), obstacles(self.state, but=(self.who, *self.leaving_too))
        spot = nearest_clear(mover, spot_on(surface_under(self.to, others), self.to), others)
        there, team = mover.moved(spot.at, spot.level), self.state.get(Figure, self.who).team
        enemies = (body for body in others if not body.is_scenery and self.state.get(Figure, body.id).team != team)
        return Arrival(
            spot,
            round(self._distance(mover, spot, others), 3),
            fits=math.dist(spot.at, self.to) <= CONTACT,
            seen=not self.looks or can_see(mover, there, scenery_bodies(self.state, but=(spot.on,))),
            touches_an_enemy=any(map(there.touches, enemies)),
        )

    def interpret(self, facts: Facts) -> Arrival:
        return Arrival()

    def _distance(self, mover: Body, spot: Spot, others: list[Body]) -> float:
        straight = math.dist(mover.at, spot.at)
        if self.on_foot is None or not self.on_foot.measure().climbs:
            return straight
        if spot.level or mover.bottom:
            return straight + abs(spot.level - mover.bottom)
        walls = tuple(body for body in others if body.is_scenery and mover.is_near(body, 2 * straight))
        return min(way_round(mover.at, spot.at, walls, mover.outline.radius), 999.0)


@dataclass(slots=True, kw_only=True)
class SpotBeside(Question[Spot | None]):
    """Where it can stand in contact with another piece, as near to a point as can be. None if there is no room."""

    other: str
    near: Point

    def measure(self) -> Spot | None:
        mover, other = upright(self.state, self.who), body_of(self.state, self.other)
        others = obstacles(self.state, but=(self.who,))
        tries = sorted(ring(other.at, other.outline.reach + 1), key=lambda point: math.dist(point, self.near))
        for point in (self.near, *tries):
            at = set_against(mover.moved(point, other.bottom), other)
            spot = nearest_clear(mover, spot_on(surface_under(at, others, other.bottom), at), others)
            if mover.moved(spot.at, spot.level).touches(other):
                return spot
        return None

    def interpret(self, facts: Facts) -> Spot | None:
        return None


def ring(centre: Point, radius: float, count: int = _DIRECTIONS) -> list[Point]:
    angles = (math.tau * index / count for index in range(count))
    return [(round(centre[0] + radius * math.cos(a), 3), round(centre[1] + radius * math.sin(a), 3)) for a in angles]
