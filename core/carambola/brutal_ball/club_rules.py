"""What a club that owns the book can add to its house rules: named checks, and the events table."""

import re
from enum import StrEnum
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from carambola import limits
from carambola.engine.values import NUMERIC, Name, Text, Value
from carambola.text import tr

MOST_CHECKS = 30
PoolSize = Annotated[int, Field(ge=0, le=limits.DICE_IN_A_POOL), NUMERIC]
Basis = Literal[
    "move", "run", "charge", "block", "tackle", "strength", "agility", "toughness", "ball", "throw", "catch",
    "size", "fans", "staff",
]  # fmt: skip
_TYPED_ROW = re.compile(r"(\d{1,4}+)(?:\s*(?:[-–—]|\.\.|a|to)\s*(\d{1,4}+))?+[\s.:)\-–—]+(\S.*)")


class ClubPool(Value):
    attribute: Basis | None = None
    in_dx: bool = False
    """Whether the attribute is rolled in DX."""
    d6: PoolSize = 0
    dx: PoolSize = 0


class Upshot(StrEnum):
    """What a result records, besides its line in the log."""

    NOTHING = "nothing"
    ACTION_OVER = "action-over"
    DROPS_BALL = "drops-ball"
    KNOCKED_DOWN = "knocked-down"
    INJURED = "injured"
    SENT_OFF = "sent-off"
    OTHER_KNOCKED_DOWN = "other-knocked-down"
    OTHER_INJURED = "other-injured"


class ClubCheck(Value):
    name: Annotated[Name, Field(min_length=1)]
    own: ClubPool
    against: ClubPool
    """Its attribute is another player's."""
    counts_rivals: bool = False
    success: Upshot = Upshot.NOTHING
    tie: Upshot = Upshot.NOTHING
    failure: Upshot = Upshot.NOTHING

    @property
    def is_opposed(self) -> bool:
        upshots = {self.success, self.tie, self.failure}
        return bool(self.against.attribute or upshots & {Upshot.OTHER_KNOCKED_DOWN, Upshot.OTHER_INJURED})


class EventRow(Value):
    low: Annotated[int, NUMERIC]
    high: Annotated[int, NUMERIC]
    text: Text

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class EventTable(Value):
    dice: Annotated[int, Field(ge=1, le=9), NUMERIC] = 2
    sides: Annotated[int, Field(ge=2, le=100), NUMERIC] = 6
    rows: tuple[EventRow, ...] = ()

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        for row in self.rows:
            if not self.dice <= row.low <= row.high <= self.dice * self.sides:
                cause = tr("{dice}D{sides} cannot show {span}")
                raise ValueError(cause.format(dice=self.dice, sides=self.sides, span=row.span))
        for one, other in pairwise(sorted(self.rows, key=lambda row: row.low)):
            if other.low <= one.high:
                raise ValueError(tr("two events share the result {result}").format(result=other.low))
        return self


def typed_rows(text: str) -> tuple[EventRow, ...]:
    """One event a line, after its result or range: `2-4 Rain`. Raises ValueError with the line that is not."""
    rows = []
    for number, line in enumerate(text.splitlines(), 1):
        if found := _TYPED_ROW.fullmatch(line.strip()):
            low, high, event = found.groups()
            rows.append(EventRow(low=int(low), high=int(high or low), text=event[: limits.TEXT_LENGTH]))
        elif line.strip():
            cause = tr("Line {line} must be a result or a range and then the event, as in “2-4 Rain”.")
            raise ValueError(cause.format(line=number))
    return tuple(rows)
