"""Tables of more than two: no repeat opponents if it can be, short tables shared fairly, then by standing."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from carambola.events.pairing.field import Field, Group

Costs: TypeAlias = NDArray[np.int64]
Seating: TypeAlias = Sequence[tuple[int, ...]]

EXACT_UP_TO = 16
_REPEAT, _SHORT_AGAIN, _MEETING, _CLUB = 10**15, 10**11, 10**8, 10**7
_PILING_UP = 16 * 10**9
_FORBIDDEN = 2**62
_MOVERS = 64
_PATIENCE = 30
_PATIENCE_WITH_REPEATS = 600


def table_sizes(entrants: int, size: int) -> list[int]:
    """As few tables as hold them, as even as can be: at four a table, ten sit 4 + 3 + 3 and five sit 3 + 2."""
    tables = -(-entrants // size)
    return [entrants // tables + (index < entrants % tables) for index in range(tables)]


def league(field: Field, size: int) -> list[Group]:
    """The best seating there is for a small field, and the best that a search finds for a larger one.

    Once repeats cannot be avoided, each further meeting of a pair, and each further short table for an entrant, costs
    far more than the one before, which spreads both.
    """
    sizes = table_sizes(len(field.ranked), size)
    places = np.arange(len(field.ranked), dtype=np.int64)
    met, apart = _meetings(field), (places[:, None] - places) ** 2 + _club_mates(field) * _CLUB
    short = np.array([field.history.empty_seats[id] for id in field.ranked], dtype=np.int64)

    def solve(together: Costs, at_short: Costs, repeat: int) -> Seating:
        if len(places) <= EXACT_UP_TO:
            return _best_seating(together + apart, at_short - places, sizes)
        return _searched_seating(together + apart, at_short - places, sizes, repeat)

    seating = solve((met > 0) * _REPEAT + met * _MEETING, short * _SHORT_AGAIN, _REPEAT)
    if any(met[pair] for table in seating for pair in combinations(table, 2)) and max(met.max(), short.max()) > 1:
        seating = solve(met**3 * _PILING_UP, (short**3 - short) * _PILING_UP + short * _PILING_UP // 16, _PILING_UP)
    return [tuple(field.ranked[place] for place in table) for table in seating]


def _meetings(field: Field) -> Costs:
    place_of = {id: place for place, id in enumerate(field.ranked)}
    met = np.zeros((len(place_of), len(place_of)), dtype=np.int64)
    for id, place in place_of.items():
        for other, rounds in field.history.met[id].items():
            if other in place_of:
                met[place, place_of[other]] = len(rounds)
    return met


def _club_mates(field: Field) -> Costs:
    mates = np.zeros((len(field.ranked), len(field.ranked)), dtype=np.int64)
    for one, other in combinations([place for place, id in enumerate(field.ranked) if id in field.clubs], 2):
        mates[one, other] = mates[other, one] = field.club_mates(field.ranked[one], field.ranked[other])
    return mates


def _best_seating(together: Costs, short: Costs, sizes: Sequence[int]) -> Seating:
    """`together` is the cost of each two sharing a table, and `short` of each facing an empty seat."""
    pair_costs: list[list[int]] = together.tolist()
    short_costs: list[int] = short.tolist()
    tables_led_by: dict[tuple[int, int], list[tuple[int, int, tuple[int, ...]]]] = {}
    for size in set(sizes):
        for table in combinations(range(len(short_costs)), size):
            cost = sum(pair_costs[one][other] for one, other in combinations(table, 2))
            cost += sum(short_costs[place] + len(short_costs) for place in table) * (sizes[0] - size)
            tables_led_by.setdefault((1 << table[0], size), []).append((cost, sum(1 << p for p in table), table))
    for tables in tables_led_by.values():
        tables.sort()

    @cache
    def best(unseated: int, left: tuple[int, ...]) -> tuple[int, Seating]:
        """`unseated` has a bit for each entrant; the first of them must sit at one of the tables that are left."""
        found: tuple[int, Seating] = (_FORBIDDEN if left else 0, ())
        for size in sorted(set(left)):
            rest = left[: left.index(size)] + left[left.index(size) + 1 :]
            for cost, bits, table in tables_led_by.get((unseated & -unseated, size), ()):
                if cost >= found[0]:
                    break
                if bits & unseated == bits:
                    more, seating = best(unseated ^ bits, rest)
                    if cost + more < found[0]:
                        found = cost + more, (table, *seating)
        return found

    return best((1 << len(short_costs)) - 1, tuple(sizes))[1]


def _searched_seating(together: Costs, short: Costs, sizes: Sequence[int], repeat: int) -> Seating:
    """Tabu search from the order of the standings: it makes the best swap that does not undo a recent one."""
    everyone = np.arange(len(short))
    at = np.repeat(np.arange(len(sizes)), sizes)
    cost_at = np.stack([together[:, at == t].sum(axis=1) + short * (sizes[0] - n) for t, n in enumerate(sizes)], axis=1)
    barred_until = np.zeros_like(cost_at)
    best, above_best, turn, give_up = at.copy(), 0, 0, _PATIENCE_WITH_REPEATS
    while turn < give_up:
        turn += 1
        own = cost_at[everyone, at]
        movers = np.argsort(-own, kind="stable")[:_MOVERS]
        if own[movers[0]] >= repeat and turn % 2:
            movers = movers[own[movers] >= repeat]
        change = cost_at[movers][:, at] + cost_at[:, at[movers]].T - own[movers, None] - own - 2 * together[movers]
        barred = (barred_until[movers][:, at] > turn) | (turn < barred_until[:, at[movers]].T)
        change[(at[movers, None] == at) | (barred & (change >= -above_best))] = _FORBIDDEN
        row, other = divmod(int(change.argmin()), len(at))
        if change[row, other] == _FORBIDDEN:
            continue
        one = int(movers[row])
        barred_until[[one, other], at[[one, other]]] = turn + 5 + turn % 7
        cost_at[:, at[one]] += together[other] - together[one]
        cost_at[:, at[other]] += together[one] - together[other]
        at[[one, other]] = at[[other, one]]
        above_best += int(change[row, other])
        if above_best < 0:
            repeats = cost_at[everyone, at].max() >= repeat
            best, above_best, give_up = at.copy(), 0, turn + (_PATIENCE_WITH_REPEATS if repeats else _PATIENCE)
    return [tuple(int(place) for place in np.flatnonzero(best == table)) for table in range(len(sizes))]
