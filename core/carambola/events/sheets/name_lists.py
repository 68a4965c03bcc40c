"""A list of names as people type one: numbered, bulleted, and with headings among the names."""

import re
from collections.abc import Sequence
from itertools import pairwise

from carambola.files.spreadsheets.cells import mostly

_MARK = re.compile(r"^ *(?:[0-9]{1,4} ?[.)-]+|[-*•])\s+\u2060?")
_NUMBERED = re.compile(r"[#(]?([0-9]{1,4})(?:[ºª°]|(?=[\s.):–-])|$)[\s.):ºª–\u2060-]*(.*)", re.S)


def without_mark(line: str) -> str:
    return _MARK.sub("", line)


def unnumbered(lines: Sequence[str]) -> list[str]:
    """Without their numbers, however those are written, if they count up. Otherwise "7 Samurai" is a name."""
    found = [_NUMBERED.fullmatch(line) for line in lines]
    numbers = [int(each[1]) for each in found if each]
    steps = [after - before for before, after in pairwise(numbers)]
    counts_up = 2 * steps.count(1) > len(steps) and mostly(lines, _NUMBERED.fullmatch)
    if not counts_up or not any(each[2] for each in found if each):
        return list(lines)
    return [each[2] if each else line for line, each in zip(lines, found, strict=True)]


def headings_among(lines: Sequence[str]) -> set[int]:
    """The places of the lines that name nobody: "Reserves:", a number still free, or the title of a numbered list."""
    names = unnumbered(lines)
    first = next((index for index, line in enumerate(lines) if line != names[index]), 0)
    title = range(first if lines and re.match(r"\D*1\b|\D*1\D", lines[first]) else 0)
    return {
        index
        for index, name in enumerate(names)
        if index in title or name.endswith(":") or (name != lines[index] and not name)
    }
