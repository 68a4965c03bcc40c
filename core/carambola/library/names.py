"""Numbering the copies of a name."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from carambola import limits


def free_name(name: str, taken: Iterable[str]) -> str:
    names = set(taken)
    return next(each for each in numbered(name) if each not in names)


def numbered(name: str) -> Iterator[str]:
    """The name itself, then "Name (2)" and so on. A copy of "Name (2)" is not "Name (2) (2)"."""
    yield name
    stem = re.sub(r" \(\d{1,3}\)$", "", name)[: limits.NAME_LENGTH - 8]
    yield from (f"{stem} ({number})" for number in count(2))
