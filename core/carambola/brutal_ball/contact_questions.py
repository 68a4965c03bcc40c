"""What a block or a tackle needs to know of the table."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from carambola.brutal_ball import pitch
from carambola.brutal_ball.arrivals import spot_told, where_it_ends
from carambola.brutal_ball.board import Board, Shove, mates_around
from carambola.brutal_ball.ground import run_up
from carambola.brutal_ball.marks import is_able
from carambola.brutal_ball.pitch import PITCH
from carambola.brutal_ball.questions import square_of
from carambola.brutal_ball.records import Player
from carambola.engine.notes import note
from carambola.engine.questions import Facts, Field, NumberField, Question


class Stance(NamedTuple):
    run_up: int
    """The squares that he has charged; 0 if it is no charge."""
    support: int
    rival_support: int


@dataclass(slots=True, kw_only=True)
class HowTheyStand(Question[Stance]):
    target: str

    def measure(self) -> Stance:
        squares = run_up(self.state, self.who)
        return Stance(squares, self._helpers(self.who, self.target), self._helpers(self.target, self.who))

    def fields(self) -> Sequence[Field]:
        return [
            NumberField(name=name, label=note(f"field.{name}", who=self.who, target=self.target), default=0, high=most)
            for name, most in zip(Stance._fields, (len(PITCH), 7, 7), strict=True)
        ]

    def interpret(self, facts: Facts) -> Stance:
        return Stance(**facts)

    def describe(self, measured: Stance) -> Facts:
        return measured._asdict()

    def _helpers(self, who: str, opponent: str) -> int:
        mates = mates_around(self.state, square_of(self.state, opponent), self.state.get(Player, who))
        return sum(is_able(self.state, mate.id) for mate in mates)


@dataclass(slots=True, kw_only=True)
class PushedBack(Question[Shove | None]):
    """None if a wall, or someone who cannot be moved, is behind."""

    blocker: str
    fixed: Container[str]

    def measure(self) -> Shove | None:
        square = square_of(self.state, self.who)
        return Board(self.state).shove(square, pitch.heading(square_of(self.state, self.blocker), square), self.fixed)

    def fields(self) -> Sequence[Field]:
        return where_it_ends(self.state, self.owner)

    def interpret(self, facts: Facts) -> Shove:
        return Shove(((self.who, spot_told(facts)),))
