"""What a caller expects of a sheet, and how its headers are recognised."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from carambola.files.spreadsheets.cells import folded, line
from carambola.text import tr

_BRACKETS = re.compile(r"[(\[](.*?)[)\]]")
_SHORTEST_ABBREVIATION = 3
_LONGEST_HEADER = 200
_EXACT, _PART, _ABBREVIATED, _HINTED = range(4)


@dataclass(frozen=True)
class Column:
    name: str
    """Its key in each row's values. It is also recognised as a header."""
    title: str
    """In English, marked with `later`."""
    aliases: tuple[str, ...] = ()
    """Other headers, best first, the Spanish title among them. Case, accents and punctuation do not count."""
    read: Callable[[str], object] = line
    """See `cells`. A blank cell is not read, and is left out of its row's values."""
    required: bool = False
    """The sheet must have this column."""
    filled: bool = False
    """If the sheet has this column, no row may leave it blank."""
    hints: tuple[str, ...] = ()
    """Words that give it away within a longer header, such as a form's question, if no other header fits."""
    unless: str = ""
    """A sheet that has this other column need neither have nor fill this one."""
    shared: bool = False
    """A merged cell counts for every row that it spans."""
    number: int = 0
    """Of a column that repeats another, as Score 2 does. Only its aliases are recognised as headers."""

    @property
    def label(self) -> str:
        return f"{tr(self.title)} {self.number}" if self.number else tr(self.title)


class HeaderMatcher:
    def __init__(self, columns: Sequence[Column]) -> None:
        self._columns = columns
        self._spellings: dict[str, tuple[int, str]] = {}
        self._otherwise: dict[str, str] = {}
        """The second meaning of a header that two columns share, for when a better header takes the first."""
        for column in columns:
            own = () if column.number else (column.title, column.name)
            for rank, word in enumerate((*own, *column.aliases)):
                if self._spellings.setdefault(folded(word), (rank, column.name))[1] != column.name:
                    self._otherwise.setdefault(folded(word), column.name)
        for column in (column for column in columns if not column.number):
            self._spellings.setdefault(folded(tr(column.title)), (0, column.name))

    def match(self, headers: Sequence[str]) -> tuple[str | None, ...]:
        """Each header's column. Where two fit one column the better takes it; equals both do, to be reported."""
        fits = [self._fit(header) if 0 < len(header) <= _LONGEST_HEADER else None for header in headers]
        best: dict[str, tuple[int, int, int]] = {}
        for position, fit in enumerate(fits):
            if fit:
                way, rank, name = fit
                best[name] = min(best.get(name, (way, rank, position)), (way, rank, position))
        free = {spelling: name for spelling, name in self._otherwise.items() if name not in best}
        return tuple(
            fit[2] if fit and folded(header) == folded(headers[best[fit[2]][2]]) else free.get(folded(header))
            for header, fit in zip(headers, fits, strict=True)
        )

    def exact_count(self, headers: Sequence[str]) -> int:
        """How many columns are named outright."""
        return len({found[1] for header in headers if (found := self._spellings.get(folded(header)))})

    def _fit(self, header: str) -> tuple[int, int, str] | None:
        key = folded(header)
        if key in self._spellings:
            return _EXACT, *self._spellings[key]
        for part in (_BRACKETS.sub("", header), *_BRACKETS.findall(header)):
            if folded(part) in self._spellings:
                return _PART, *self._spellings[folded(part)]
        if len(key) >= _SHORTEST_ABBREVIATION:
            names = {name for spelling, (_, name) in self._spellings.items() if spelling.startswith(key)}
            if len(names) == 1:
                return _ABBREVIATED, 0, names.pop()
        words = {folded(word) for word in re.findall(r"\w+", header)}
        if words <= self._spellings.keys() and len(names := {self._spellings[word][1] for word in words}) == 1:
            return _PART, 0, names.pop()  # MO - Movimiento
        hinted = [column.name for column in self._columns if words & set(map(folded, column.hints))]
        # "Name of your club" is the club: a later column is the more particular.
        return (_HINTED, 0, hinted[-1]) if hinted else None
