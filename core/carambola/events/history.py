"""Who has met whom, and sat where, before a round."""

from collections import Counter, defaultdict
from functools import cached_property
from itertools import permutations
from typing import TypeVar

from carambola.engine.state import State
from carambola.events.queries import event_game
from carambola.events.records import Table

T = TypeVar("T")


class History:
    """Everything is by entrant id, and worked out on first use. A game counts once paired, played or not."""

    def __init__(self, state: State, before: int) -> None:
        self._size = event_game(state).table_size
        self._earlier = [(table, table.entrants) for table in state.all(Table) if table.round < before]

    def groups_in(self, round: int) -> list[tuple[str, ...]]:
        """The entrants of each of its tables."""
        return [entrants for table, entrants in self._earlier if table.round == round]

    @cached_property
    def met(self) -> defaultdict[str, dict[str, list[int]]]:
        """The rounds in which each opponent was met."""
        met: defaultdict[str, dict[str, list[int]]] = defaultdict(dict)
        for table, entrants in self._earlier:
            round = table.round
            for one, other in permutations(entrants, 2):
                met[one].setdefault(other, []).append(round)
        return met

    @cached_property
    def byes(self) -> defaultdict[str, list[int]]:
        """Their rounds."""
        return _by_entrant([(entrants, table.round) for table, entrants in self._earlier if len(entrants) == 1])

    @cached_property
    def forfeit_wins(self) -> Counter[str]:
        """Games won because nobody else played."""
        games = (table.seats for table, entrants in self._earlier if len(entrants) > 1)
        came = ([seat.entrant for seat in seats if not seat.forfeit] for seats in games)
        return Counter(each[0] for each in came if len(each) == 1)

    @cached_property
    def tables(self) -> defaultdict[str, list[int]]:
        """The numbers of those played at."""
        return _by_entrant([(entrants, table.number) for table, entrants in self._earlier if len(entrants) > 1])

    @cached_property
    def goals(self) -> defaultdict[str, list[str]]:
        games = (table for table, _ in self._earlier if not table.is_bye)
        return _by_entrant([((seat.entrant,), seat.goal) for table in games for seat in table.seats])

    @cached_property
    def empty_seats(self) -> Counter[str]:
        """Added up over the tables sat at."""
        return Counter(id for _, entrants in self._earlier for id in entrants * (self._size - len(entrants)))


def _by_entrant(facts: list[tuple[tuple[str, ...], T]]) -> defaultdict[str, list[T]]:
    found: defaultdict[str, list[T]] = defaultdict(list)
    for entrants, fact in facts:
        for id in entrants:
            found[id].append(fact)
    return found
