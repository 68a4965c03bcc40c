"""Where a match stands: its round and phase, whose turn it is, and the score."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.values import NUMERIC, Id, Record, Stat

MOST_POINTS = 9999
Points = Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS), NUMERIC]


class Phase(StrEnum):
    """Where play waits. The Power and Initiative phases run as a round starts."""

    DEPLOYMENT = "deployment"
    ACTION = "action"
    FINAL = "final"
    OVER = "over"


class Turn(Record):
    kind = "turn"

    round: Stat = 1
    phase: Phase = Phase.ACTION
    acting: Id | None = None
    """The team whose activation it is."""
    active: Id | None = None
    """The character in mid-activation."""
    bag: dict[Id, Stat] = Field(default_factory=dict)
    """Initiative counters not yet drawn, by team."""
    passes: dict[Id, Stat] = Field(default_factory=dict)
    """Those left this round, by team."""


class Score(Record):
    """A team's Victory Points, under its id."""

    kind = "score"

    id: Id
    points: Points = 0


def keeps_count(state: State) -> bool:
    """Whether POW and uses are tracked. In a Quick throw they are the players' business."""
    setup = state.get(Setup)
    return setup.board or setup.has_turns


def takes_turns(state: State) -> bool:
    return state.get(Setup).has_turns
