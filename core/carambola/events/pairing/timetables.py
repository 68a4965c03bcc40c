"""The search for rounds of one against one in which nobody meets twice. A bye is one more opponent."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

Pair: TypeAlias = tuple[int, int]


class OutOfSteps(Exception):
    """The search gave up, so nothing is known."""


class Search:
    """Entrants are numbers, and a set of them is a bit for each. All its searches share one allowance of steps."""

    def __init__(self, strangers: Sequence[int], steps: int) -> None:
        """`strangers` has, for each entrant, the set of those whom they may still meet."""
        self._strangers = strangers
        self._steps = steps
        self._dead_ends: set[tuple[tuple[int, ...], tuple[int, ...]]] = set()

    def timetable(self, fields: Sequence[int], after: Iterable[Pair] = ()) -> list[Pair] | None:
        """The games of one round for each field, once those of `after` are played. None if there is none.

        The first field's games come first. Of the rest, unusual fields leave the least choice, so they are tried early.
        """
        free = list(self._strangers)
        for one, other in after:
            free[one] &= ~(1 << other)
            free[other] &= ~(1 << one)
        return self._rounds(free, (*fields[:1], *sorted(fields[1:], key=fields.count)))

    def _rounds(self, free: list[int], fields: tuple[int, ...]) -> list[Pair] | None:
        if not fields:
            return []
        position = tuple(free), fields
        if position in self._dead_ends or _is_hopeless(free, fields):
            return None
        if (found := self._games(free, fields[0], fields[1:])) is None:
            self._dead_ends.add(position)
        return found

    def _games(self, free: list[int], unseated: int, later: tuple[int, ...]) -> list[Pair] | None:
        """Whoever has the fewest opponents left is seated first."""
        if not unseated:
            return self._rounds(free, later)
        self._steps -= unseated.bit_count()
        if self._steps < 0:
            raise OutOfSteps
        one = min(members(unseated), key=lambda each: (free[each] & unseated).bit_count())
        for other in members(free[one] & unseated):
            left = free.copy()
            left[one] ^= 1 << other
            left[other] ^= 1 << one
            if (rest := self._games(left, unseated ^ (1 << one) ^ (1 << other), later)) is not None:
                return [(one, other), *rest]
        return None


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def _is_hopeless(free: Sequence[int], fields: Sequence[int]) -> bool:
    """Whether someone has too few strangers for their rounds, or is needed by more than they have rounds for."""
    own = [[field for field in fields if field >> one & 1] for one in range(len(free))]
    within_reach = [strangers & reduce(or_, rounds, 0) for strangers, rounds in zip(free, own, strict=True)]
    spare = [strangers.bit_count() - len(rounds) for strangers, rounds in zip(within_reach, own, strict=True)]
    needy = sum(1 << one for one, count in enumerate(spare) if not count)
    return min(spare) < 0 or any((each & needy).bit_count() > len(own[one]) for one, each in enumerate(within_reach))
