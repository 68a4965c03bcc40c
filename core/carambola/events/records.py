"""What an event stores. The kinds and field names here are in users' files: never rename one."""

import datetime
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from carambola.engine.game import Roster
from carambola.engine.values import NUMERIC, Id, Name, Record, Text, Value

MOST_ENTRANTS = 1024
MOST_ROUNDS = 99
MOST_SCORE = 9999
MOST_POINTS = 999
MOST_MINUTES = 999
MOST_SEED = 999_999_999
LAST_TABLE = 9999
MOST_LIMIT = 999_999

RoundNumber = Annotated[int, Field(ge=1, le=MOST_ROUNDS), NUMERIC]
TableNumber = Annotated[int, Field(ge=1, le=LAST_TABLE), NUMERIC]
Score = Annotated[int | float, Field(ge=-MOST_SCORE, le=MOST_SCORE, multiple_of=0.5), NUMERIC]
"""Whole, or with a half, as in a sheet that scores games 1, ½ and 0."""
Points = Annotated[float, Field(ge=-MOST_POINTS, le=MOST_POINTS), NUMERIC]
Count = Annotated[int, Field(ge=0, le=MOST_SEED), NUMERIC]
Seconds = Annotated[float, Field(ge=-1e11, le=1e11), NUMERIC]


class System(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    LEAGUE = "league"
    KNOCK_OUT = "knock-out"


class Basis(StrEnum):
    """What an entrant's event points are."""

    RESULTS = "results"
    SCORED = "scored"
    AVERAGE = "average"
    PLACING = "placing"


class TieBreak(StrEnum):
    SCORED = "scored"
    DIFFERENCE = "difference"
    SCHEDULE = "schedule"
    HEAD_TO_HEAD = "head-to-head"
    WINS = "wins"


class Details(Record):
    kind = "event"

    game: Id
    key: Annotated[str, Field(pattern=r"^[0-9a-z]{1,32}$")]
    """Tells this event's matches from another's."""
    title: Name = ""
    system: System
    rounds: RoundNumber | None = None
    """Before any cut. None leaves it to the size of the field."""
    cut: Annotated[int, Field(ge=0, le=MOST_ENTRANTS), NUMERIC] = 0
    """How many go on to a knock-out after those rounds."""
    minutes: Annotated[int, Field(ge=1, le=MOST_MINUTES), NUMERIC] = 90
    seed: Count = 1
    odds: bool = True
    date: datetime.date | None = None
    venue: Name = ""
    limit: Annotated[int, Field(ge=0, le=MOST_LIMIT), NUMERIC] = 0
    """Of a list's cost, in the game's own unit. With 0, each list keeps its own."""
    clubs_apart: Annotated[int, Field(ge=0, le=MOST_ROUNDS), NUMERIC] = 1
    """For how many rounds, from the first."""
    third_place: bool = False
    drawn_in_advance: bool = False
    """A league is seated without regard to the standings, so that its fixtures can be printed."""
    on_screen: bool = True
    automatic_dice: bool = False
    """How the tables were last sent to be played."""
    table_names: Annotated[tuple[Name, ...], Field(max_length=MOST_ENTRANTS)] = ()
    """From table 1 on."""
    scenarios: Annotated[tuple[Name, ...], Field(max_length=MOST_ROUNDS)] = ()
    """From round 1 on: each is one of the game's, or empty."""


class Scoring(Record):
    kind = "scoring"

    basis: Basis = Basis.RESULTS
    win: Points = 3
    draw: Points = 1
    loss: Points = 0
    bye: Points = 3
    bye_score: Annotated[int, Field(ge=-MOST_SCORE, le=MOST_SCORE), NUMERIC] = 0
    """Also the score of whoever wins by forfeit, unless one is typed."""
    draw_margin: Annotated[int, Field(ge=0, le=MOST_SCORE), NUMERIC] = 0
    bye_as_winners: bool = False
    """A bye or a win by forfeit scores the average of its round's winners, and `bye_score` only until there is one."""
    of_three: tuple[Points, Points, Points] = (4, 2.5, 1)
    of_four: tuple[Points, Points, Points, Points] = (4, 3, 2, 1)
    """Event points by placing at a table of that size."""
    tie_breaks: Annotated[tuple[TieBreak, ...], Field(max_length=len(TieBreak))] = ()


class Entrant(Record):
    kind = "entrant"

    id: Annotated[str, Field(pattern=r"^[0-9a-z]{1,12}$")]
    name: Id
    club: Name = ""
    team: Name = ""
    absent: tuple[RoundNumber, ...] = ()
    out_from: Annotated[int, Field(ge=1, le=MOST_ROUNDS + 1), NUMERIC] | None = None
    """The first round after dropping out."""
    notes: Text = ""
    """For the organiser alone, such as a sign-up sheet's email and payment. Never printed or published."""
    table: TableNumber | None = None
    """Where they always play."""

    def attends(self, round: int) -> bool:
        return round not in self.absent and (self.out_from is None or round < self.out_from)


class Source(StrEnum):
    """How an entrant came by a list."""

    TEAM_NAME = "team-name"
    LIBRARY = "library"
    FILE = "file"


class Lineup(Record):
    """An entrant's list: a copy of a team, under the entrant's id, so that the event needs no library."""

    kind = "lineup"

    roster: Roster
    source: Source = Source.TEAM_NAME


class Round(Record):
    kind = "round"

    number: RoundNumber
    knock_out: bool = False
    draw: Count = 0
    """How many times it was paired again. With the seed, it decides the lots."""
    sent_to: Text = ""
    """The folder that its matches were written to."""


class Scorer(Value):
    name: Name
    points: Score


class Seat(Value):
    entrant: Id
    goal: Name = ""
    score: Score | None = None
    forfeit: bool = False
    penalty: Points = 0
    """Event points taken away."""
    wins_tie: bool = False
    """Goes through from a knock-out table that ended level."""
    scorers: tuple[Scorer, ...] = ()
    """Who in the team made the score, if it came from a match."""

    def unplayed(self) -> "Seat":
        return self.but(score=None, forfeit=False, wins_tie=False, scorers=())


class Table(Record):
    """One game of one round. A bye is a table of one."""

    kind = "table"

    round: RoundNumber
    number: TableNumber
    seats: Annotated[tuple[Seat, ...], Field(min_length=1)]
    bracket: Count = 0
    """Its place in a knock-out bracket, from the top."""
    for_third: bool = False
    """Played beside the final, by those who lost just before it."""

    @property
    def is_bye(self) -> bool:
        return len(self.seats) == 1

    @property
    def entrants(self) -> tuple[str, ...]:
        return tuple([seat.entrant for seat in self.seats])

    @property
    def started(self) -> bool:
        """Whether any of its result is in, which fixes who sits at it."""
        return not self.is_bye and any(seat.score is not None or seat.forfeit for seat in self.seats)

    @property
    def finished(self) -> bool:
        playing = [seat for seat in self.seats if not seat.forfeit]
        return len(playing) < 2 or all(seat.score is not None for seat in playing)

    def seat_of(self, entrant: str) -> Seat:
        return self.seats[self.entrants.index(entrant)]


class Clock(Record):
    kind = "clock"

    spent: Seconds = 0
    """Before it was last started."""
    started: Seconds | None = None
    """The time of day, so that it runs on while the program is closed."""


def plain(value: float) -> int | float:
    """So that a whole number is written as 3, not 3.0."""
    return int(value) if value == int(value) else value


def new_table(round: int, number: int, seats: tuple[Seat, ...], bracket: int = 0) -> Table:
    return Table(id=f"{round}-{number}", round=round, number=number, seats=seats, bracket=bracket)
