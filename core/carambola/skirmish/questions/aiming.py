"""How an aim lies from whoever aims at it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from carambola.engine.answers import Answer
from carambola.engine.notes import note
from carambola.engine.questions import Facts, Field, FlagField, Question
from carambola.engine.state import State
from carambola.skirmish.geometry.bodies import Body, bodies, body_of, dot, scenery_bodies, surface_under
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.geometry.sight import can_see
from carambola.skirmish.pieces import Figure
from carambola.skirmish.questions.fields import inches_field
from carambola.skirmish.whereabouts import load_on

Aim: TypeAlias = str | Point
"""A piece or a point. With no board a point's coordinates mean nothing."""


class Sighting(NamedTuple):
    distance: float
    seen: bool


def roof_at(state: State, point: Point, projectile: str) -> Body | None:
    """A point inside other scenery means the top of it."""
    moving = {projectile, *(each.id for each in load_on(state, projectile))}
    return surface_under(point, scenery_bodies(state, but=moving))


def standing_at(state: State, point: Point, projectile: str) -> Body:
    roof = roof_at(state, point, projectile)
    return body_of(state, projectile).moved(point, roof.top if roof else 0.0)


@dataclass(slots=True, kw_only=True)
class EnemyTouched(Question[str | None]):
    """The nearest enemy that an ally would touch at a point. With miniatures the players aim at that enemy instead."""

    point: Point

    def measure(self) -> str | None:
        team = self.state.get(Figure, self.who).team
        there = standing_at(self.state, self.point, self.who)
        touched = [body for body in bodies(self.state) if not body.is_scenery and there.touches(body)]
        enemies = [body for body in touched if self.state.get(Figure, body.id).team != team]
        return min(enemies, key=there.gap_to).id if enemies else None

    def interpret(self, facts: Facts) -> str | None:
        return None


@dataclass(slots=True, kw_only=True)
class Range(Question[Sighting]):
    """How far the aim is, and whether it can be seen."""

    aim: Aim
    likely_distance: float
    projectile: str | None = None
    trusted: bool = False
    """With miniatures it is not asked."""

    def measure(self) -> Sighting:
        viewer = body_of(self.state, self.who)
        if isinstance(self.aim, str):
            measured_to = looked_at = body_of(self.state, self.aim)
        else:
            measured_to, looked_at = dot(self.aim), standing_at(self.state, self.aim, self.projectile or self.who)
        seen = can_see(viewer, looked_at, scenery_bodies(self.state, but=(self.projectile,)))
        return Sighting(round(viewer.distance_to(measured_to), 6), seen)

    def automatic(self, has_board: bool) -> Answer | None:
        return Answer(facts={}) if self.trusted and not has_board else Question.automatic(self, has_board)

    def fields(self) -> Sequence[Field]:
        return [
            inches_field("distance", note("distance"), self.likely_distance),
            FlagField(name="seen", label=note("in-sight"), default=True),
        ]

    def describe(self, measured: Sighting) -> Facts:
        return {"distance": round(measured.distance, 2), "seen": measured.seen}

    def usual(self) -> None:
        return None

    def interpret(self, facts: Facts) -> Sighting:
        return Sighting(facts["distance"], facts["seen"])
