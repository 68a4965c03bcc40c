"""Which table each game is played at, and who takes which goal."""

from collections.abc import Sequence
from itertools import permutations

from carambola.events.history import History
from carambola.events.pairing.field import Group
from carambola.events.pairing.matching import Edge, cheapest_matching
from carambola.events.records import Seat

_REPEAT = 2**32
_REACHES = (2, 4, 12)


def varied_numbers(groups: Sequence[Group], numbers: Sequence[int], history: History) -> list[int]:
    """A number for each game: as few entrants as can be are at a table again, and the order is otherwise kept."""
    count = len(groups)
    used = [[number for id in group for number in history.tables[id]] for group in groups]

    def edges(reach: int) -> list[Edge]:
        return [
            (game, count + place, used[game].count(numbers[place]) * _REPEAT + (game - place) ** 2)
            for game in range(count)
            for place in range(max(game - reach, 0), min(game + reach + 1, count))
        ]

    found = None
    for reach in _REACHES:
        found = found or cheapest_matching(2 * count, [edge for edge in edges(reach) if edge[2] < _REPEAT])
    return [numbers[node - count] for _, node in found or cheapest_matching(2 * count, edges(count)) or ()]


def seats_for(group: Group, goals: Sequence[str], history: History) -> tuple[Seat, ...]:
    """In the order of the goals, each entrant at one used least, and least lately. Two sit face to face."""
    if not goals:
        return tuple(Seat(entrant=id) for id in group)

    def staleness(places: tuple[int, ...]) -> tuple[int, int]:
        had = [(history.goals[id], goals[place]) for id, place in zip(group, places, strict=True)]
        return sum(past.count(goal) for past, goal in had), sum(past[-1:] == [goal] for past, goal in had)

    ways = permutations(range(len(goals)), len(group))
    best = min((way for way in ways if len(way) != 2 or abs(way[0] - way[1]) == len(goals) // 2), key=staleness)
    return tuple(Seat(entrant=id, goal=goals[place]) for place, id in sorted(zip(best, group, strict=True)))
