"""The records that every match has, whatever its game."""

from datetime import date
from typing import Annotated

from pydantic import Field

from carambola.engine.values import NUMERIC, Id, Name, Record, Value


class EventRound(Value):
    """What a table's laptop knows of the event that its match came from."""

    event: Name = ""
    seconds: Annotated[float, Field(ge=-1e12, le=1e12), NUMERIC]
    """Left on the round clock when it was last started."""
    started: Annotated[float, Field(ge=-1e12, le=1e12), NUMERIC] | None = None
    """The time of day. None while the clock is stopped."""


class Setup(Record):
    kind = "setup"

    title: Name = ""
    played_on: date | None = None
    """The day on which it was begun, if that is known."""
    board: bool = True
    """False when the miniatures are the truth and the players answer questions about the table."""
    counted: bool = False
    """With miniatures, whether turns and what they cost are kept. If not, they are left to the players."""
    practice: bool = False
    """A table for trying throws: no turns and no end."""
    automatic_dice: bool = False
    odds: bool = True
    event_table: Name = ""
    """Set by an event on a match that it opened, to know the result when it comes back."""
    event_round: EventRound | None = None

    @property
    def has_turns(self) -> bool:
        return (self.board or self.counted) and not self.practice


class Team(Record):
    kind = "team"

    id: Id
    name: Name
    colour: Annotated[int, Field(ge=0), NUMERIC] = 0
    """An index into the theme's team colours and patterns."""
