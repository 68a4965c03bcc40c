"""What is wrong with a table, for the organiser to mend or accept."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from carambola.engine.state import State
from carambola.events.history import History
from carambola.events.progress import beaten_semi_finalists, still_in
from carambola.events.queries import club_key, event_game, is_knock_out, keeps_clubs_apart, tables_of
from carambola.events.records import Entrant, Table


class Fault(Enum):
    NOT_THROUGH = auto()
    NOT_BEATEN = auto()
    REMATCH = auto()
    SECOND_BYE = auto()
    SAME_CLUB = auto()
    NOT_OWN_TABLE = auto()
    SAME_TABLE = auto()


class Clash(NamedTuple):
    fault: Fault
    entrants: tuple[str, ...]
    round: int = 0
    """When it last happened."""


class Clashes:
    """For the tables of one round, as they are or as a swap would leave them."""

    def __init__(self, state: State, round: int) -> None:
        self._state = state
        self._history = History(state, round)
        self._knock_out = is_knock_out(state, round)
        self._through = still_in(state, round) if is_knock_out(state, round - 1) else None
        self._beaten = beaten_semi_finalists(state, round)
        self._clubs_apart = keeps_clubs_apart(state, round)
        games = sum(not table.is_bye for table in tables_of(state, round))
        self._varies_tables = event_game(state).varies_tables and round <= games  # or else nobody has a new one left

    def at(self, table: Table) -> list[Clash]:
        """The gravest first."""
        return sorted((*self._of_pairs(table), *self._of_entrants(table)), key=lambda clash: clash.fault.value)

    def _of_pairs(self, table: Table) -> Iterator[Clash]:
        for pair in combinations(table.entrants, 2):
            one, other = (club_key(self._state.get(Entrant, id).club) for id in pair)
            if self._clubs_apart and one and one == other:
                yield Clash(Fault.SAME_CLUB, pair)
            if not self._knock_out and (rounds := self._history.met[pair[0]].get(pair[1])):
                yield Clash(Fault.REMATCH, pair, rounds[-1])

    def _of_entrants(self, table: Table) -> Iterator[Clash]:
        fixed = {id: self._state.get(Entrant, id).table for id in table.entrants}
        by_chance = not table.is_bye and table.number not in fixed.values()
        for id in table.entrants:
            if table.for_third and id not in self._beaten:
                yield Clash(Fault.NOT_BEATEN, (id,), table.round - 1)
            if not table.for_third and self._through is not None and id not in self._through:
                yield Clash(Fault.NOT_THROUGH, (id,), table.round - 1)
            if not table.is_bye and fixed[id] not in (None, table.number):
                yield Clash(Fault.NOT_OWN_TABLE, (id,))
            if self._knock_out:
                continue
            if table.is_bye and (byes := self._history.byes[id]):
                yield Clash(Fault.SECOND_BYE, (id,), byes[-1])
            if by_chance and self._varies_tables and table.number in self._history.tables[id]:
                yield Clash(Fault.SAME_TABLE, (id,))
