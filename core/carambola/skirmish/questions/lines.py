"""What lies along a shot."""

from collections.abc import Sequence
from dataclasses import dataclass

from carambola.engine.notes import note
from carambola.engine.questions import Facts, Field, Question
from carambola.skirmish.geometry import lines
from carambola.skirmish.geometry.bodies import bodies, body_of, scenery_bodies
from carambola.skirmish.geometry.detours import way_round
from carambola.skirmish.pieces import Figure, piece, supports
from carambola.skirmish.questions.fields import pieces_field


@dataclass(slots=True, kw_only=True)
class AlongTheShot(Question[list[str]]):
    """The pieces up to some inches behind the target or, with none, the scenery before it."""

    shooter: str
    inches: float = 0

    def measure(self) -> list[str]:
        shooter, target = body_of(self.state, self.shooter), body_of(self.state, self.who)
        if self.inches:
            return lines.behind(shooter, target, self.inches, bodies(self.state, but=(self.who, self.shooter)))
        return lines.between(shooter, target, scenery_bodies(self.state, but=(self.who,)))

    def fields(self) -> Sequence[Field]:
        spared = {self.who, self.shooter, *(() if self.inches else (each.id for each in self.state.all(Figure)))}
        return [pieces_field(self.state, "met", note("on-the-line"), but=spared, scenery=True)]

    def describe(self, measured: list[str]) -> Facts:
        return {"met": measured}

    def interpret(self, facts: Facts) -> list[str]:
        return list(facts["met"])


@dataclass(slots=True, kw_only=True)
class WayRound(Question[float]):
    """How much longer a shot is for going round everything. With miniatures the distance given is that one."""

    target: str
    most: float

    def measure(self) -> float:
        own, target = body_of(self.state, self.who), body_of(self.state, self.target)
        under = (each.id for id in (self.who, self.target) for each in supports(self.state, piece(self.state, id)))
        others = bodies(self.state, but={self.who, self.target, *under})
        floor = min(own.bottom, target.bottom)
        near = tuple(body for body in others if own.is_near(body, self.most) and body.top > floor)
        return min(way_round(own.at, target.at, near) - way_round(own.at, target.at, ()), 999.0)

    def interpret(self, facts: Facts) -> float:
        return 0.0
