"""Whom an attack reaches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from carambola.engine.answers import Answer
from carambola.engine.notes import note
from carambola.engine.questions import Facts, Field, Question
from carambola.skirmish.geometry.bodies import CONTACT, ROUNDING, bodies, body_of, scenery_bodies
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
    in_sight: bool = False

    def measure(self) -> list[str]:
        centre, scenery = body_of(self.state, self.who), scenery_bodies(self.state)
        figures = (body for body in bodies(self.state, but=(self.who,)) if not body.is_scenery)
        near = (body for body in figures if centre.gap_to(body) <= self.inches + ROUNDING)
        return [body.id for body in near if not self.in_sight or can_see(centre, body, scenery)]

    def fields(self) -> Sequence[Field]:
        field = pieces_field(self.state, "caught", note("caught"), but=(self.who,), scenery=False)
        if not has_board(self.state):
            return [field]
        centre = body_of(self.state, self.who)
        nearest_first = sorted(field.candidates, key=lambda id: centre.gap_to(body_of(self.state, id)))
        return [replace(field, candidates=nearest_first)]

    def describe(self, measured: list[str]) -> Facts:
        return {"caught": measured}

    def interpret(self, facts: Facts) -> list[str]:
        return list(facts["caught"])


@dataclass(slots=True, kw_only=True)
class UnderTemplate(Around):
    """The template's shape is not known, so the players always say who is under it."""

    def automatic(self, has_board: bool) -> Answer | None:
        return None
