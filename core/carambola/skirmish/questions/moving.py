"""How a character gets somewhere, walking or pushed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from carambola.engine.notes import note
from carambola.engine.questions import Facts, Field, FlagField, Question
from carambola.skirmish.geometry.bodies import (
    CONTACT,
    ROUNDING,
    Body,
    bodies,
    body_of,
    obstacles,
    surface_under,
    upright,
)
from carambola.skirmish.geometry.course import course_to_point
from carambola.skirmish.geometry.outlines import DOT, Point, heading_to
from carambola.skirmish.geometry.placing import Spot, drop, is_clear, is_on_table, nearest_clear, spot_on
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Figure
from carambola.skirmish.questions.falling import Landing
from carambola.skirmish.questions.fields import has_board, inches_field, pieces_field


class Way(NamedTuple):
    distance: float
    climbs: bool
    spot: Spot | None
    trail: tuple[Point, ...] = ()


class Shoved(NamedTuple):
    meets: list[str]
    landing: Landing
    trail: tuple[Point, ...] = ()


@dataclass(slots=True, kw_only=True)
class Route(Question[Way]):
    """Straight legs through some points, ending on the highest surface at the last, wherever the base fits."""

    through: tuple[Point, ...]
    through_scenery: bool = False
    squeezes: bool = False
    """It may end in a gap that is too narrow for its base."""

    def measure(self) -> Way:
        walker, others = upright(self.state, self.who), obstacles(self.state, but=(self.who,))
        goal = self.through[-1]
        wanted = spot_on(surface_under(goal, others), goal)
        spot = nearest_clear(walker, wanted, others)
        if self.squeezes and math.dist(spot.at, goal) > walker.outline.radius + CONTACT:
            figures = [body for body in others if not body.is_scenery]
            spot = wanted if is_clear(walker, wanted, figures) and is_on_table(walker, goal) else spot
        trail = (walker.at, *self.through[:-1], spot.at)
        distance = sum(math.dist(*leg) for leg in pairwise(trail))
        legs = () if self.through_scenery else pairwise(trail)
        levels = [walker.bottom, *(level for leg in legs for level in _levels(walker, *leg, others))]
        safe_drop = self.state.get(HouseRules).safe_fall
        steps = (after - before for before, after in pairwise([*levels, spot.level]))
        climbs = any(rise > ROUNDING or -rise > safe_drop + ROUNDING for rise in steps)
        return Way(round(distance, 3), climbs, spot, trail)

    def fields(self) -> Sequence[Field]:
        return [
            inches_field("distance", note("distance-moved"), 0),
            FlagField(name="climbs", label=note("climbs"), default=False),
        ]

    def describe(self, measured: Way) -> Facts:
        return {"distance": round(measured.distance, 2), "climbs": measured.climbs}

    def interpret(self, facts: Facts) -> Way:
        way = self.measure() if has_board(self.state) else Way(0, False, None)
        return way._replace(distance=facts["distance"], climbs=facts["climbs"])


def _levels(walker: Body, start: Point, end: Point, others: Sequence[Body]) -> list[float]:
    """The height underfoot along one leg, each time that it may change."""
    leg = course_to_point(walker.moved(start, 0.0), end, 0.0)
    scenery = leg.nearby(body for body in others if body.is_scenery)
    edges = sorted({0.0, leg.end, *(edge for body in scenery for stretch in leg.over(body, DOT) for edge in stretch)})
    middles = (leg.point((near + far) / 2) for near, far in pairwise(edges) if far - near > 0.01)
    return [spot_on(surface_under(point, scenery), point).level for point in middles]


@dataclass(slots=True, kw_only=True)
class RoomToStand(Question[Spot | None]):
    """A throw can leave a figure lying under a base that overhangs low scenery."""

    def measure(self) -> Spot | None:
        figure, body = self.state.get(Figure, self.who), upright(self.state, self.who)
        return nearest_clear(body, Spot(figure.at, figure.on, body.bottom), bodies(self.state, but=(self.who,)))

    def interpret(self, facts: Facts) -> Spot | None:
        return None


@dataclass(slots=True, kw_only=True)
class Shove(Question[Shoved]):
    """Straight away from the attacker, or toward it, until something stops it or the table ends."""

    attacker: str
    inches: int
    toward: bool = False
    passes: Callable[[str], bool]
    """Whether it goes on through a piece that it meets."""

    def measure(self) -> Shoved:
        mover, others = body_of(self.state, self.who), bodies(self.state, but=(self.who,))
        other = body_of(self.state, self.attacker)
        dx, dy = heading_to(other.at, mover.at)
        inches = -min(self.inches, mover.distance_to(other)) if self.toward else self.inches
        course = course_to_point(mover, (mover.at[0] + dx * inches, mover.at[1] + dy * inches), mover.bottom)
        met = course.runs_into(others)
        meets = self._until_stopped([id for _, id in met])
        distance = met[len(meets) - 1][0] if meets and not self.passes(meets[-1]) else course.end
        there = upright(self.state, self.who).moved(course.point(distance), mover.bottom)
        spot = drop(there, obstacles(self.state, but=(self.who,)))
        return Shoved(meets, Landing(spot, mover.bottom - spot.level), (mover.at, spot.at))

    def fields(self) -> Sequence[Field]:
        if self.toward:
            return ()
        return [
            pieces_field(self.state, "meets", note("meets"), but=(self.who,), scenery=True),
            inches_field("drop", note("drop", who=self.who), 0),
        ]

    def describe(self, measured: Shoved) -> Facts:
        return {"meets": measured.meets, "drop": round(measured.landing.drop, 2)}

    def interpret(self, facts: Facts) -> Shoved:
        seen = self.measure() if has_board(self.state) else Shoved([], Landing(None, 0))
        meets = self._until_stopped(facts.get("meets", []))
        return Shoved(meets, Landing(seen.landing.spot, facts.get("drop", 0)), seen.trail)

    def _until_stopped(self, met: list[str]) -> list[str]:
        return met[: next((count for count, id in enumerate(met, 1) if not self.passes(id)), len(met))]
