"""The odds as they are shown: each figure with its error."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from carambola.engine.game import PieceStatus
from carambola.engine.notes import Note, Rule

Square: TypeAlias = tuple[int, int]


class Figure(NamedTuple):
    value: float = 0.0
    error: float = 0.0
    """Half the width of its 95% confidence interval; 0 when it is exact."""


class PieceOdds(NamedTuple):
    before: PieceStatus
    states: Mapping[str, Figure]
    """The chance of each end state."""
    hurt: Figure = Figure()
    """The chance that it takes any harm."""

    @property
    def stays(self) -> Figure:
        """The chance that it ends in the state in which it began."""
        return self.states.get(self.before.state, Figure())

    @property
    def at_stake(self) -> float:
        return max(1 - self.stays.value, self.hurt.value)


@dataclass(frozen=True, kw_only=True)
class Odds:
    pieces: Mapping[str, PieceOdds]
    """Those whose state or harm may change."""
    harm: Mapping[str, Figure]
    """What the action is expected to add to each team's harm, for the teams that may suffer any."""
    squares: Mapping[Square, Figure]
    """Where the projectile ends."""
    house_rules: tuple[Rule, ...]
    unapplied: tuple[Note, ...] = ()
    """Rules left to the players that may bear on the action, and that these figures ignore."""
    assumed: tuple[str, ...] = ()
    """With no board: the steps, by name, whose usual answer these figures take for granted."""
    sampled: float
    """The share of the probability that is sampled rather than followed exactly."""
    error: float
    """The largest error of any chance."""
    cut_short: float
    """The chance of reaching a question that has no usual answer. What would follow it is not counted."""

    @property
    def exact(self) -> bool:
        return self.sampled == 0 and not self.unapplied
