"""Choosing a pairing that leaves the planned rounds clean: with no rematch and no second bye."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from carambola.events.pairing.field import Field, Group
from carambola.events.pairing.timetables import OutOfSteps, Pair, Search

EXACT_UP_TO = 10
_STEPS_IF_SMALL, _STEPS = 3_000_000, 300_000
_SEATS_AHEAD = 400
_PAIRS_WEIGHED = 10_000


def far_sighted(field: Field, best: list[Group], next_best: Iterator[list[Group]]) -> list[Group]:
    """The first of these pairings that keeps the most of the coming rounds clean."""
    everyone = list(dict.fromkeys(id for group in (field.ranked, *field.seated, *field.ahead) for id in group))
    ahead = [each for each in field.ahead if len(each) > 1][: _SEATS_AHEAD // len(everyone)]
    if _has_room(field, everyone, ahead):
        return best
    small = len(everyone) <= EXACT_UP_TO
    outlook = _Outlook(field, everyone, _STEPS_IF_SMALL if small else _STEPS)
    others = next_best if small else islice(next_best, _PAIRS_WEIGHED // len(everyone) ** 2)
    with suppress(OutOfSteps):
        for count in range(1, len(ahead) + 1):
            rounds = ahead[:count]
            if outlook.stays_clean(best, rounds):
                continue
            possible = outlook.clean_start(rounds)
            if possible is None and outlook.stays_clean([], [field.ranked]):
                break
            best, before = possible or best, best
            best = next((each for each in others if outlook.stays_clean(each, rounds)), best)
            if best is before:
                break
    return best


def _has_room(field: Field, everyone: Sequence[str], ahead: Sequence[Collection[str]]) -> bool:
    """By Dirac's theorem, a round can be paired if each entrant is still a stranger to half of its field."""
    met, byes = field.history.met, field.history.byes
    known = max(max(len(met[id]) + bool(byes[id]) for id in everyone), sum(bool(byes[id]) for id in everyone))
    return all(known + rounds < (len(each) + 1) // 2 for rounds, each in enumerate(ahead, 1))


class _Outlook:
    """Puts the question to the search in its own terms, in which the bye is the last entrant."""

    def __init__(self, field: Field, everyone: Sequence[str], steps: int) -> None:
        self._field, self._everyone = field, everyone
        self._number = {id: number for number, id in enumerate(everyone)}
        self._bye = len(everyone)
        met, byes = field.history.met, field.history.byes
        strangers = [
            self._set([other for other in everyone if other != id and other not in met[id]])
            | (not byes[id]) << self._bye
            for id in everyone
        ]
        self._search = Search([*strangers, self._set([id for id in everyone if not byes[id]])], steps)

    def stays_clean(self, groups: Sequence[Group], rounds: Sequence[Collection[str]]) -> bool:
        return self._timetable(groups, rounds) is not None

    def clean_start(self, rounds: Sequence[Collection[str]]) -> list[Group] | None:
        """Some clean pairing of this round that keeps those rounds clean too."""
        games = self._timetable([], [self._field.ranked, *rounds])
        first = (games or [])[: (len(self._field.ranked) + 1) // 2]
        return [tuple(self._everyone[each] for each in pair if each != self._bye) for pair in first] or None

    def _timetable(self, groups: Sequence[Group], rounds: Sequence[Collection[str]]) -> list[Pair] | None:
        played = [
            (self._number[one], self._number[other[0]] if other else self._bye)
            for one, *other in (*groups, *self._field.seated)
        ]
        return self._search.timetable([self._set(each) | (len(each) % 2) << self._bye for each in rounds], played)

    def _set(self, ids: Collection[str]) -> int:
        return sum(1 << self._number[id] for id in ids)
