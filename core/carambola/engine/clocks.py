"""A match's optional clocks. They are saved with it, but outside its history, so that Undo never gives time back."""

from typing import Annotated

from pydantic import Field

from carambola.engine.game import Standing
from carambola.engine.values import NUMERIC, Id, Value

MOST_MINUTES = 600
_MOST_SECONDS = 1e9
Minutes = Annotated[int, Field(ge=0, le=MOST_MINUTES), NUMERIC]
Seconds = Annotated[float, Field(ge=0, le=_MOST_SECONDS), NUMERIC]


class Clocks(Value):
    round_minutes: Minutes = 0
    side_minutes: Minutes = 0
    """0 for no such clock."""
    each_round: bool = False
    """Whether the round clock starts again with each round of the match, or runs for all of it."""
    round: Annotated[int, Field(ge=0), NUMERIC] = 0
    """The furthest that the match has been, so that a round which is undone and played again gets no new time."""
    spent: Seconds = 0
    spent_by: dict[Id, Seconds] = Field(default_factory=dict)

    @property
    def in_use(self) -> bool:
        return bool(self.round_minutes or self.side_minutes)

    def charged(self, seconds: float, standing: Standing) -> "Clocks":
        """After that long with the match standing so."""
        if standing.finished:
            return self
        spent_by = dict(self.spent_by)
        if standing.acting:
            spent_by[standing.acting] = _plus(spent_by.get(standing.acting, 0), seconds)
        return self.but(spent=_plus(self.spent, seconds), spent_by=spent_by)

    def in_round(self, round: int) -> "Clocks":
        return self.but(round=round, spent=0 if self.each_round else self.spent) if round > self.round else self

    def round_left(self) -> float | None:
        """In seconds, below zero once time is up. None with no such clock."""
        return self.round_minutes * 60 - self.spent if self.round_minutes else None

    def side_left(self, team: str) -> float | None:
        return self.side_minutes * 60 - self.spent_by.get(team, 0) if self.side_minutes else None


def _plus(spent: float, seconds: float) -> float:
    return min(round(spent + seconds, 3), _MOST_SECONDS)
