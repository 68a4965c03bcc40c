"""Who stood on something, and how far they fall."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from carambola.engine.notes import note
from carambola.engine.questions import Facts, Field, Question
from carambola.engine.state import State
from carambola.skirmish import rules
from carambola.skirmish.geometry.bodies import bodies, body_of
from carambola.skirmish.geometry.placing import Spot, drop
from carambola.skirmish.pieces import Figure, Scenery, pieces_in_play
from carambola.skirmish.questions.fields import has_board, inches_field, pieces_field
from carambola.skirmish.whereabouts import load_on


class Landing(NamedTuple):
    spot: Spot | None
    drop: float


def standing_on(state: State, id: str) -> list[str]:
    return [each.id for each in pieces_in_play(state) if each.on == id]


def with_those_seen(state: State, id: str, named: Sequence[str]) -> list[str]:
    """The board cannot leave a piece in mid-air, so players can add to who stood on scenery but not take away."""
    return list(dict.fromkeys([*named, *standing_on(state, id)]))


@dataclass(slots=True, kw_only=True)
class StandingOn(Question[list[str]]):
    """Who stood on scenery that has been destroyed."""

    airborne: str

    @classmethod
    def about_scenery(cls, state: State, id: str, airborne: str, stage: str) -> Self:
        rule = rules.COLLAPSE
        return cls(name="standing-on", rule=rule, who=id, owner="", stage=stage, state=state, airborne=airborne)

    def measure(self) -> list[str]:
        return self.interpret({"standing": []})

    def fields(self) -> Sequence[Field]:
        label = note("who-stood-on", who=self.who)
        return [pieces_field(self.state, "standing", label, but=(self.airborne,), scenery=False)]

    def interpret(self, facts: Facts) -> list[str]:
        return [id for id in with_those_seen(self.state, self.who, facts["standing"]) if id != self.airborne]


@dataclass(slots=True, kw_only=True)
class Fall(Question[Landing]):
    """Where a piece ends, and how far below where it was. The players are asked only for the drop."""

    likely_drop: float = 0

    def fields(self) -> Sequence[Field]:
        if not self.state.find(Figure, self.who):
            return ()
        return [inches_field("drop", note("drop", who=self.who), self.likely_drop)]

    def describe(self, measured: Landing) -> Facts:
        return {"drop": round(measured.drop, 2)}

    def interpret(self, facts: Facts) -> Landing:
        return Landing(self.measure().spot if has_board(self.state) else None, facts.get("drop", 0))


@dataclass(slots=True, kw_only=True)
class Drop(Fall):
    """Straight down, off scenery that is gone."""

    absent: tuple[str, ...]

    @classmethod
    def of(cls, state: State, id: str, off: str, *, still_up: tuple[str, ...], stage: str) -> Self:
        return cls(
            name="drop",
            rule=rules.FALL,
            also=(rules.FALL_DAMAGE,),
            who=id,
            owner="",
            stage=stage,
            state=state,
            likely_drop=state.get(Scenery, off).height,
            absent=(id, off, *still_up),
        )

    def measure(self) -> Landing:
        faller = body_of(self.state, self.who)
        load = [each.id for each in load_on(self.state, self.who)]
        spot = drop(faller, bodies(self.state, but={*self.absent, *load}))
        return Landing(spot, max(faller.bottom - spot.level, 0.0))
