"""One against one: Swiss and round robin, by maximum-weight matching."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeAlias

from carambola.events.pairing.field import Field, Group
from carambola.events.pairing.matching import Edge, cheapest_matching

Mismatch: TypeAlias = Callable[[str, str], int]

# Each cost outweighs any total of those after it, in a field of the largest size.
_REMATCH, _EARLIER_BYE, _MEETING, _BYE_PLACE, _CLUB, _MISMATCH = (2**bits for bits in (100, 92, 74, 62, 52, 22))
_LEVELS, _LEVELS_A_POINT = 1024, 4
_SMALL_FIELD = 64
_REACHES = (5, 48)


def swiss(field: Field, points: Mapping[str, float], lots: Mapping[str, bytes]) -> list[Group]:
    """Opponents are as level on points as can be, and otherwise drawn by lot."""
    spread = max(points.values(), default=0) - min(points.values(), default=0) or 1
    level = {id: round(points[id] * min(_LEVELS_A_POINT, _LEVELS / spread)) for id in field.ranked}
    order = sorted(field.ranked, key=lambda id: (-level[id], lots[id]))
    return _pairs(field, order, field.ranked[::-1], lambda one, other: (level[one] - level[other]) ** 2)


def round_robin(field: Field, circle: Sequence[str], round: int) -> list[Group]:
    """Follows the circle's timetable, and departs from it only as far as absences and hand swaps require."""
    places: list[str | None] = [*circle, *[None] * (len(circle) % 2)]
    turn = (round - 1) % max(len(places) - 1, 1)
    places = [*places[turn:-1], *places[:turn], places[-1]]
    fixture = {id: min(place, len(places) - 1 - place) for place, id in enumerate(places) if id is not None}
    order = sorted(field.ranked, key=fixture.__getitem__)
    due = [fixture[id] for id in order]
    for_bye = sorted(field.ranked, key=lambda id: -due.count(fixture[id]))[::-1]
    return _pairs(field, order, for_bye, lambda one, other: fixture[one] != fixture[other])


def circle_from(first_round: Sequence[Group], others: Sequence[str]) -> list[str]:
    """The order around a circle whose timetable begins with that round. A bye faces the circle's empty place."""
    loose = [*(group[0] for group in first_round if len(group) == 1), *others]
    odd = [loose.pop(0)] if len(loose) % 2 else []
    games = [*(group for group in first_round if len(group) == 2), *zip(loose[::2], loose[1::2], strict=True)]
    return [*odd, *(game[0] for game in games), *(game[1] for game in reversed(games))]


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
    return [tuple(order[node] for node in pair if node < len(order)) for pair in found]


def _edges(field: Field, order: Sequence[str], mismatch: Mismatch, reach: int) -> Iterator[Edge]:
    for place, one in enumerate(order):
        met = field.history.met[one]
        for distance, other in enumerate(order[place + 1 : place + 1 + reach], 1):
            cost = mismatch(one, other) * _MISMATCH + distance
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
