"""What the public may know of an event at one moment, in one language. Templates see nothing else of it."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from carambola.engine.state import State
from carambola.events import wording
from carambola.events.lists import list_of
from carambola.events.outcomes import Verdict, outcomes
from carambola.events.progress import is_over
from carambola.events.queries import (
    is_knock_out,
    last_round,
    scenario_title,
    shown_clubs,
    shown_names,
    simplified,
    table_name,
)
from carambola.events.records import Details, Entrant, Round, Scoring, Table
from carambola.events.standings import standings
from carambola.events.standings_table import figures, reached, standings_title
from carambola.games import GAME_TITLES
from carambola.library.games import shelf_for
from carambola.room.reports import Doubt, queue
from carambola.text import tr

_LEADERS = 5


class Person(NamedTuple):
    id: str
    name: str
    club: str
    team: str


class Place(NamedTuple):
    """A seat at a table."""

    person: Person
    goal: str
    score: str
    verdict: str
    won: bool


class Game(NamedTuple):
    round: int
    number: int
    table_name: str
    places: Sequence[Place]
    is_bye: bool
    finished: bool
    bracket: int
    for_third: bool

    def place_of(self, id: str) -> Place:
        return next(place for place in self.places if place.person.id == id)


class Stage(NamedTuple):
    number: int
    title: str
    scenario: str
    knock_out: bool


class Rank(NamedTuple):
    rank: int
    person: Person
    figures: Sequence[str]
    dropped: bool
    reached: str
    """In the knock-out, which ranks before the points."""


class Ranking(NamedTuple):
    title: str
    columns: Sequence[tuple[str, str]]
    """Each with its meaning."""
    lines: Sequence[Rank]


class TeamList(NamedTuple):
    name: str
    members: Sequence[tuple[str, str, int]]
    """A name, a description and a cost."""
    extras: Sequence[str]
    total: int


class Snapshot:
    """Each part is worked out when first needed, so use it only while its language is spoken."""

    def __init__(self, state: State, *, lists: bool) -> None:
        details = state.get(Details)
        self._state, self.shows_lists = state, lists
        self.title = wording.event_title(state)
        self.occasion = wording.dotted(tr(GAME_TITLES[details.game]), wording.date_text(details.date), details.venue)
        self.round = last_round(state)

    @cached_property
    def is_over(self) -> bool:
        return is_over(self._state)

    @cached_property
    def progress(self) -> str:
        return wording.round_of_rounds(self._state, self.round) if self.round and not self.is_over else ""

    @cached_property
    def people(self) -> dict[str, Person]:
        """By id, in the order of their names."""
        names, clubs = shown_names(self._state), shown_clubs(self._state)
        entrants = sorted(self._state.all(Entrant), key=lambda each: simplified(names[each.id]))
        return {each.id: Person(each.id, names[each.id], clubs[each.id], each.team) for each in entrants}

    @cached_property
    def stages(self) -> dict[int, Stage]:
        state = self._state
        return {
            each.number: Stage(
                each.number, wording.round_title(state, each.number), scenario_title(state, each.number), each.knock_out
            )
            for each in state.all(Round)
        }

    @property
    def has_bracket(self) -> bool:
        return is_knock_out(self._state, self.round)

    @cached_property
    def has_results(self) -> bool:
        return any(table.started for table in self._state.all(Table))

    @cached_property
    def ranking(self) -> Ranking:
        lines = standings(self._state)
        columns = figures(self._state, lines, knock_out=False)
        ranks = [
            Rank(
                line.rank,
                self.people[line.entrant.id],
                [each.of(line) for each in columns],
                bool(line.entrant.out_from),
                reached(self._state, line),
            )
            for line in lines
        ]
        return Ranking(standings_title(self._state), [(each.title, each.meaning) for each in columns], ranks)

    def ranks_around(self, id: str) -> list[Rank]:
        """The leaders, and that entrant between their neighbours."""
        lines = self.ranking.lines
        own = next((place for place, line in enumerate(lines) if line.person.id == id), 0)
        return [*lines[:_LEADERS], *lines[max(own - 1, _LEADERS) : own + 2]]

    def games_in(self, round: int) -> list[Game]:
        tables = (table for table in self._state.all(Table) if table.round == round)
        return sorted(map(self.game, tables), key=lambda game: (game.is_bye, game.number))

    def games_of(self, id: str) -> dict[int, Game]:
        """By round."""
        return {table.round: self.game(table) for table in self._tables_by_entrant.get(id, ())}

    def team_list(self, id: str) -> TeamList | None:
        roster = list_of(self._state, id) if self.shows_lists else None
        if roster is None:
            return None
        shelf = shelf_for(self._state.get(Details).game)
        members = [(each.name, " · ".join(shelf.tags(each)), shelf.cost(each)) for each in roster.members]
        return TeamList(roster.name, members, shelf.extras(roster), shelf.verdict(roster).cost)

    @cached_property
    def reported(self) -> set[tuple[int, int]]:
        """The round and number of each table whose result waits for the organiser."""
        waiting = (each.report for each in queue(self._state) if each.doubt is not Doubt.PAIRED_AGAIN)
        return {(report.round, report.table) for report in waiting}

    @cached_property
    def has_lists(self) -> bool:
        return self.shows_lists and any(list_of(self._state, id) for id in self.people)

    @cached_property
    def _tables_by_entrant(self) -> dict[str, list[Table]]:
        found: dict[str, list[Table]] = {}
        for table in self._state.all(Table):
            for seat in table.seats:
                found.setdefault(seat.entrant, []).append(table)
        return found

    def game(self, table: Table) -> Game:
        state = self._state
        found = {
            each.seat.entrant: each for each in outcomes(table, state.get(Scoring), is_knock_out(state, table.round))
        }
        places = [
            Place(
                self.people[seat.entrant],
                "" if table.is_bye else wording.goal_title(state, seat),
                wording.score_text(seat),
                wording.verdict_text(found[seat.entrant]) if found else "",
                bool(found) and found[seat.entrant].verdict is Verdict.WIN,
            )
            for seat in table.seats
        ]
        name = "" if table.is_bye else table_name(state, table.number)
        return Game(
            table.round, table.number, name, places, table.is_bye, table.finished, table.bracket, table.for_third
        )
