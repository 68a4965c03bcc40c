"""One against one: Swiss and round robin, by maximum-weight matching."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import TypeAlias

from carambola.events.pairing.field import Field, Group
from carambola.events.pairing.look_ahead import far_sighted
from carambola.events.pairing.matching import Edge, cheapest_matching, matchings_by_cost

Mismatch: TypeAlias = Callable[[str, str], int]

# Each cost outweighs any total of those after it, in a field of the largest size.
_REMATCH, _EARLIER_BYE, _MEETING = 2**108, 2**100, 2**82
_BYE_PLACE, _CLUB, _MISMATCH, _DOWN_AGAIN = 2**70, 2**60, 2**30, 2**20
_LEVELS, _LEVELS_A_POINT = 1024, 4
_SMALL_FIELD = 64
_REACHES = (5, 48)


def swiss(
    field: Field, points: Mapping[str, float], lots: Mapping[str, bytes], paired_down: Container[str] = ()
) -> list[Group]:
    """Opponents are as level on points as can be. Then those `paired_down` last time are spared, and lots decide."""
    spread = max(points.values(), default=0) - min(points.values(), default=0) or 1
    level = {id: round(points[id] * min(_LEVELS_A_POINT, _LEVELS / spread)) for id in field.ranked}
    order = sorted(field.ranked, key=lambda id: (-level[id], lots[id]))

    def mismatch(upper: str, lower: str, spared: Container[str] = ()) -> int:
        gap = level[upper] - level[lower]
        return gap and gap**2 * _MISMATCH + (upper in spared) * _DOWN_AGAIN

    def down_again(groups: Sequence[Group]) -> int:
        return sum(
            id in paired_down and level[id] > min(map(level.__getitem__, each)) for each in groups for id in each
        )

    for_bye = sorted(field.ranked, key=lambda id: -field.history.forfeit_wins[id])[::-1] if len(order) % 2 else []
    sparing = _pairs(field, order, for_bye, partial(mismatch, spared=paired_down))
    if not paired_down or len(order) > _SMALL_FIELD:
        return sparing
    return min(_pairs(field, order, for_bye, mismatch), sparing, key=down_again)  # the lots stand unless one is spared


def round_robin(field: Field, circle: Sequence[str], round: int) -> list[Group]:
    """Follows the circle's timetable, and departs from it only as far as absences and hand swaps require."""
    if _keeps_to_timetable(field, circle, round):
        field = replace(field, ahead=())
    fixture = _fixtures(circle, round)
    order = sorted(field.ranked, key=fixture.__getitem__)
    due = [fixture[id] for id in order]
    for_bye = sorted(field.ranked, key=lambda id: -due.count(fixture[id]))[::-1]
    return _pairs(field, order, for_bye, lambda one, other: (fixture[one] != fixture[other]) * _MISMATCH)


def circle_from(first_round: Sequence[Group], others: Sequence[str]) -> list[str]:
    """The order around a circle whose timetable begins with that round. A bye faces the circle's empty place."""
    loose = [*(group[0] for group in first_round if len(group) == 1), *others]
    odd = [loose.pop(0)] if len(loose) % 2 else []
    games = [*(group for group in first_round if len(group) == 2), *zip(loose[::2], loose[1::2], strict=True)]
    return [*odd, *(game[0] for game in games), *(game[1] for game in reversed(games))]


def _fixtures(circle: Sequence[str], round: int) -> dict[str, int]:
    """The same number for the two who are due to meet."""
    places: list[str | None] = [*circle, *[None] * (len(circle) % 2)]
    turn = (round - 1) % max(len(places) - 1, 1)
    places = [*places[turn:-1], *places[:turn], places[-1]]
    return {id: min(place, len(places) - 1 - place) for place, id in enumerate(places) if id is not None}


def _keeps_to_timetable(field: Field, circle: Sequence[str], round: int) -> bool:
    """Whether every game so far was the one due, and everyone is expected to the end."""
    due = [_fixtures(circle, number) for number in range(1, round)]
    met = ((id, other, rounds) for id in circle for other, rounds in field.history.met[id].items())
    as_due = all(due[number - 1][one] == due[number - 1][other] for one, other, rounds in met for number in rounds)
    return as_due and all(len(each) == len(circle) for each in (field.ranked, *field.ahead))


def _pairs(field: Field, order: Sequence[str], for_bye: Sequence[str], mismatch: Mismatch) -> list[Group]:
    """`order` puts likely opponents near each other; `for_bye` is who should get a bye first.

    A large field is first tried with only near neighbours and no faults. That is far quicker, and if it seats
    everyone, no pairing has fewer rematches or a fairer bye. Otherwise every pairing is weighed.
    """
    nodes = len(order) + len(order) % 2
    byes = _bye_edges(field, order, for_bye)
    found = None
    for reach in _REACHES if len(order) > _SMALL_FIELD else ():
        faultless = [edge for edge in _edges(field, order, mismatch, reach) if edge[2] < _CLUB]
        if found := cheapest_matching(nodes, faultless + [(node, bye, 0) for node, bye, _ in byes[:1]]):
            break
    found = found or cheapest_matching(nodes, [*_edges(field, order, mismatch, len(order)), *byes]) or []

    def groups(pairs: Sequence[tuple[int, int]]) -> list[Group]:
        return [tuple(order[node] for node in pair if node < len(order)) for pair in pairs]

    def as_faultless() -> Iterator[list[Group]]:
        ranked = matchings_by_cost(nodes, [*_edges(field, order, mismatch, len(order)), *byes])
        least, best = next(ranked)
        yield groups(best)
        for _, pairs in takewhile(lambda each: each[0] // _MEETING == least // _MEETING, ranked):
            yield groups(pairs)

    return far_sighted(field, groups(found), as_faultless()) if field.ahead else groups(found)


def _edges(field: Field, order: Sequence[str], mismatch: Mismatch, reach: int) -> Iterator[Edge]:
    for place, one in enumerate(order):
        met = field.history.met[one]
        for distance, other in enumerate(order[place + 1 : place + 1 + reach], 1):
            cost = mismatch(one, other) + distance
            if other in met:
                cost += _REMATCH + len(met[other]) * _MEETING
            if field.clubs and field.club_mates(one, other):
                cost += _CLUB
            yield place, place + distance, cost


def _bye_edges(field: Field, order: Sequence[str], for_bye: Sequence[str]) -> list[Edge]:
    """Cheapest first; none in an even field."""
    if len(order) % 2 == 0:
        return []
    node = {id: place for place, id in enumerate(order)}
    costs = {id: len(field.history.byes[id]) * _EARLIER_BYE + turn * _BYE_PLACE for turn, id in enumerate(for_bye)}
    return [(node[id], len(order), costs[id]) for id in sorted(costs, key=costs.__getitem__)]
