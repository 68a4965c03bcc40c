"""Whom an attack reaches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from shapely import Geometry

from carambola.engine.answers import Answer
from carambola.engine.notes import note
from carambola.engine.questions import Facts, Field, FlagField, Question
from carambola.skirmish.geometry.bodies import CONTACT, ROUNDING, Body, bodies, body_of, scenery_bodies
from carambola.skirmish.geometry.lines import corners_of, is_under, template
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.geometry.sight import can_see
from carambola.skirmish.questions.fields import has_board, pieces_field


@dataclass(slots=True, kw_only=True)
class WithinReach(Question[bool]):
    """Contact, or a melee attack's stated reach both across and up. With miniatures this is taken on trust."""

    other: str
    reach: float = 0

    def measure(self) -> bool:
        own, other = body_of(self.state, self.who), body_of(self.state, self.other)
        across, up = own.gap_to(other), own.height_between(other)
        return across <= max(self.reach, CONTACT) + ROUNDING and up <= self.reach + ROUNDING

    def interpret(self, facts: Facts) -> bool:
        return True


@dataclass(slots=True, kw_only=True)
class Around(Question[list[str]]):
    """The characters within some inches of a piece."""

    inches: float
    sees: Callable[[str, float, bool], bool] | None = None
    """Whether one at some distance is reached, given whether the line to it is clear. With none, all are."""
    likely: tuple[str, ...] = ()

    def measure(self) -> list[str]:
        centre = body_of(self.state, self.who)
        return self._reached(centre, lambda body: centre.gap_to(body) <= self.inches + ROUNDING)

    def fields(self) -> Sequence[Field]:
        field = pieces_field(self.state, "caught", note("caught"), but=(self.who,), scenery=False, default=self.likely)
        if not has_board(self.state):
            return [field]
        centre = body_of(self.state, self.who)
        nearest_first = sorted(field.candidates, key=lambda id: centre.gap_to(body_of(self.state, id)))
        return [replace(field, candidates=nearest_first)]

    def describe(self, measured: list[str]) -> Facts:
        return {"caught": measured}

    def interpret(self, facts: Facts) -> list[str]:
        return list(facts["caught"])

    def _reached(self, centre: Body, covers: Callable[[Body], bool]) -> list[str]:
        sees, scenery = self.sees, scenery_bodies(self.state)
        near = (body for body in bodies(self.state, but=(self.who,)) if not body.is_scenery and covers(body))
        return [b.id for b in near if sees is None or sees(b.id, centre.distance_to(b), can_see(centre, b, scenery))]


@dataclass(slots=True, kw_only=True)
class UnderTemplate(Around):
    """With nothing to lay the template toward, the players say who is under it."""

    width: float
    toward: Point | None

    def automatic(self, has_board: bool) -> Answer | None:
        return Around.automatic(self, has_board) if self.toward else None

    def measure(self) -> list[str]:
        return self._reached(body_of(self.state, self.who), partial(is_under, self._template())) if self.toward else []

    def outline(self) -> list[Point]:
        """For drawing."""
        return corners_of(self._template()) if self.toward else []

    def _template(self) -> Geometry:
        assert self.toward is not None
        return template(body_of(self.state, self.who), self.toward, self.inches, self.width)


@dataclass(slots=True, kw_only=True)
class StillInReach(Question[bool]):
    """Whether an attack still reaches a target that has moved."""

    test: Callable[[], bool]

    def measure(self) -> bool:
        return self.test()

    def fields(self) -> Sequence[Field]:
        return [FlagField(name="reaches", label=note("still-reaches"), default=False)]

    def describe(self, measured: bool) -> Facts:
        return {"reaches": measured}

    def interpret(self, facts: Facts) -> bool:
        return bool(facts["reaches"])


@dataclass(slots=True, kw_only=True)
class Near(Question[bool]):
    """Whether another character is within some inches, for a rule that works by itself and so cannot be trusted to."""

    other: str
    inches: float

    def measure(self) -> bool:
        return body_of(self.state, self.who).gap_to(body_of(self.state, self.other)) <= self.inches + ROUNDING

    def fields(self) -> Sequence[Field]:
        return [FlagField(name="near", label=note("is-near", who=self.other, inches=self.inches), default=False)]

    def interpret(self, facts: Facts) -> bool:
        return bool(facts["near"])
