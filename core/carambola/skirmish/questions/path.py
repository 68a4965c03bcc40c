"""What a projectile meets on its way, and where it ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from carambola.engine.notes import note
from carambola.engine.questions import Facts, Field, FlagField, Question
from carambola.engine.state import State
from carambola.skirmish.geometry.bodies import bodies, body_of
from carambola.skirmish.geometry.course import Course, course_to_piece, course_to_point
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.geometry.placing import rest_along
from carambola.skirmish.pieces import Figure, Scenery, piece, supports
from carambola.skirmish.questions.aiming import Aim, roof_at
from carambola.skirmish.questions.falling import Fall, Landing, standing_on, with_those_seen
from carambola.skirmish.questions.fields import has_board, pieces_field
from carambola.skirmish.whereabouts import load_on


class Obstacle(NamedTuple):
    id: str
    distance: float = 0
    """How far along the course it is met."""


class Path(NamedTuple):
    riders: list[str]
    in_the_way: list[Obstacle]
    leaves_table: bool
    course: Course | None
    """For later questions and for drawing; there is none without a board."""

    def trail(self, stopped_by: Obstacle | None) -> tuple[Point, Point] | None:
        if self.course is None:
            return None
        x, y = self.course.point(stopped_by.distance if stopped_by else self.course.end)
        return self.course.mover.at, (round(x, 3), round(y, 3))


def course_of(state: State, projectile: str, aim: Aim) -> Course:
    mover = body_of(state, projectile)
    roofs = supports(state, piece(state, projectile))
    if isinstance(aim, str):
        roofs += supports(state, piece(state, aim))
        return course_to_piece(mover, body_of(state, aim), tuple(roof.id for roof in roofs))
    if top := roof_at(state, aim, projectile):
        aimed = state.get(Scenery, top.id)
        roofs += [aimed, *supports(state, aimed)]
    return course_to_point(mover, aim, top.top if top else 0.0, tuple(roof.id for roof in roofs))


def _placed(state: State, course: Course | None, ids: Sequence[str]) -> list[Obstacle]:
    return [Obstacle(id, course.distance_to(body_of(state, id)) if course else 0) for id in ids]


@dataclass(slots=True, kw_only=True)
class PathAhead(Question[Path]):
    """Who rides the projectile, who is in its way, and whether it would leave the table."""

    thrower: str
    aim: Aim
    sails_over: bool

    def measure(self) -> Path:
        course = course_of(self.state, self.who, self.aim)
        spared = {*self._never_in_the_way(), *(each.id for each in load_on(self.state, self.who))}
        met = [] if self.sails_over else course.runs_into(bodies(self.state, but=spared))
        in_the_way = [Obstacle(id, distance) for distance, id in met]
        return Path(standing_on(self.state, self.who), in_the_way, course.leaves_table, course)

    def fields(self) -> Sequence[Field]:
        fields: list[Field] = []
        if not self.sails_over:
            spared = self._never_in_the_way()
            fields.append(pieces_field(self.state, "in_the_way", note("in-the-way"), but=spared, scenery=True))
        if self.state.find(Scenery, self.who):
            riders = pieces_field(self.state, "riders", note("who-stood-on", who=self.who), but=(), scenery=False)
            fields.append(FlagField(name="ridden", label=note("ridden", who=self.who), default=False))
            fields.append(replace(riders, when=("ridden", (True,))))
        if has_board(self.state) or not isinstance(self.aim, str):
            fields.append(FlagField(name="leaves_table", label=note("leaves-table"), default=False))
        return fields

    def describe(self, measured: Path) -> Facts:
        return {
            "in_the_way": [obstacle.id for obstacle in measured.in_the_way],
            "ridden": bool(measured.riders),
            "riders": [id for id in measured.riders if not self.state.find(Scenery, id)],
            "leaves_table": measured.leaves_table,
        }

    def interpret(self, facts: Facts) -> Path:
        course = course_of(self.state, self.who, self.aim) if has_board(self.state) else None
        riders = with_those_seen(self.state, self.who, facts.get("riders", ()))
        in_the_way = _placed(self.state, course, [id for id in facts.get("in_the_way", ()) if id not in riders])
        return Path(riders, in_the_way, facts.get("leaves_table", False), course)

    def _never_in_the_way(self) -> set[str]:
        return {self.who, self.thrower, self.aim} if isinstance(self.aim, str) else {self.who, self.thrower}


@dataclass(slots=True, kw_only=True)
class StillInTheWay(Question[list[Obstacle]]):
    """The rest of the path, after some pieces have fallen into it or out of it."""

    course: Course | None
    flown: float
    ahead: list[Obstacle]
    fallen: list[str]
    passed: set[str]

    def measure(self) -> list[Obstacle]:
        assert self.course is not None
        unmoved = [obstacle for obstacle in self.ahead if obstacle.id not in self.fallen]
        rest = self.course.after(self.flown)
        met = rest.runs_into(body_of(self.state, id) for id in self.fallen)
        return sorted(unmoved + [Obstacle(id, self.flown + far) for far, id in met], key=lambda each: each.distance)

    def fields(self) -> Sequence[Field]:
        ahead = [obstacle.id for obstacle in self.ahead]
        label = note("in-the-way")
        return [pieces_field(self.state, "in_the_way", label, but=self.passed, scenery=True, default=ahead)]

    def describe(self, measured: list[Obstacle]) -> Facts:
        return {"in_the_way": [obstacle.id for obstacle in measured]}

    def interpret(self, facts: Facts) -> list[Obstacle]:
        return _placed(self.state, self.course, facts["in_the_way"])


@dataclass(slots=True, kw_only=True)
class RestingPlace(Fall):
    course: Course | None
    stopped_by: Obstacle | None

    def measure(self) -> Landing:
        assert self.course is not None
        distance = self.stopped_by.distance if self.stopped_by else self.course.end
        spot = rest_along(self.course, distance, self.course.mover, bodies(self.state, but=(self.who,)))
        return Landing(spot, max(self.course.mover.bottom - spot.level, 0.0))


@dataclass(slots=True, kw_only=True)
class OnTheLine(Question[list[str]]):
    """The characters that a throw's line passes, and its aim. With miniatures, any that the players go on to name."""

    aim: Aim

    def measure(self) -> list[str]:
        course = course_of(self.state, self.who, self.aim)
        figures = (body for body in course.nearby(bodies(self.state, but=(self.who,))) if not body.is_scenery)
        passed = [body.id for body in figures if course.over(body)]
        return list(dict.fromkeys([*self._aimed(), *passed]))

    def interpret(self, facts: Facts) -> list[str]:
        return list(dict.fromkeys([*self._aimed(), *(each.id for each in self.state.all(Figure))]))

    def _aimed(self) -> list[str]:
        return [self.aim] if isinstance(self.aim, str) and self.state.find(Figure, self.aim) else []
