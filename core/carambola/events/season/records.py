"""What a season stores. The kinds and field names here are in users' files: never rename one."""

import datetime
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from carambola.engine.values import NUMERIC, Id, Name, Record, Text, Value
from carambola.events.records import MOST_ENTRANTS, Count

MOST_EVENTS = 99

Total = Annotated[float, Field(ge=-1e9, le=1e9), NUMERIC]


class Worth(StrEnum):
    """What an event gives each entrant in the season."""

    POINTS = "points"
    PLACE = "place"


class Rules(Record):
    kind = "season"

    title: Name = ""
    worth: Worth = Worth.POINTS
    best: Annotated[int, Field(ge=0, le=MOST_EVENTS), NUMERIC] = 0
    """How many of each person's results count. With 0, all do."""


class Tally(Value):
    """What one character or player scored in an event."""

    name: Name
    points: Total


class Finish(Value):
    name: Id
    club: Name = ""
    rank: Count
    points: Total
    scored: Total
    scorers: tuple[Tally, ...] = ()


class Stage(Record):
    """A copy of an event's standings, so that the season needs no other file."""

    kind = "stage"

    key: Id
    game: Id
    title: Name = ""
    date: datetime.date | None = None
    venue: Name = ""
    path: Text = ""
    """Of the event's file, if it is known."""
    over: bool = True
    finishes: Annotated[tuple[Finish, ...], Field(max_length=MOST_ENTRANTS)] = ()


class Alias(Record):
    """The organiser's word that the person whose key is its id is also another."""

    kind = "alias"

    person: str


class Namesakes(Record):
    """The organiser's word that the name whose key is its id is a different person in each club."""

    kind = "namesakes"
