"""Cells as text, before any column is given a meaning."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from carambola.files.errors import UnusableFile
from carambola.text import tr

ROWS = 50_000
COLUMNS = 250
CELLS = 10 * ROWS
SHEETS = 100

_BLANKS = "".join(map(chr, range(0x21))) + "\x7f\x85\xa0\u2007\u202f\u3000\u200b\u2060\ufeff"


class Merge(NamedTuple):
    """Cells merged down a column, from 0 and with both ends included."""

    position: int
    top: int
    bottom: int


class Origin(NamedTuple):
    """Where a row is in the user's file."""

    sheet: str
    row: int
    positions: Mapping[int, int] | None = None

    def position(self, position: int) -> int | None:
        return position if self.positions is None else self.positions.get(position)


@dataclass(frozen=True)
class Grid:
    """A sheet of a workbook, or one way of splitting a text. Rows may differ in length."""

    rows: tuple[tuple[str, ...], ...]
    name: str = ""
    delimited: bool = False
    """True for split text, where a row longer than the header has been split in the wrong place."""
    hidden: bool = False
    needs_headers: bool = False
    """An unlikely way of splitting, which only its headers can vouch for."""
    merges: tuple[Merge, ...] = ()
    origins: tuple[Origin, ...] = ()
    """For each row of a grid that was put together from others."""

    @cached_property
    def sheets(self) -> list[str]:
        return list(dict.fromkeys(origin.sheet for origin in self.origins)) or [self.name]

    @cached_property
    def width(self) -> int:
        return max((index + 1 for row in self.rows for index, cell in enumerate(row) if cell), default=0)

    def cell(self, row: int, position: int) -> str:
        cells = self.rows[row]
        return cells[position] if position < len(cells) else ""

    def origin(self, row: int) -> Origin:
        return self.origins[row] if self.origins else Origin(self.name, row)

    def merged_into(self, position: int) -> Iterator[tuple[int, str]]:
        """Each row that a merged cell of this column covers, with that cell's text."""
        reached = 0
        for _, top, bottom in sorted(merge for merge in self.merges if merge.position == position):
            for row in range(max(top, reached) + 1, min(bottom + 1, len(self.rows))):
                yield row, self.cell(top, position)
            reached = max(reached, bottom)


@dataclass(frozen=True)
class Book:
    """Everything that a file could mean, likeliest first."""

    path: Path
    grids: tuple[Grid, ...]
    warnings: tuple[str, ...] = ()

    @property
    def sheet_names(self) -> list[str]:
        return list(dict.fromkeys(grid.name for grid in self.grids))

    @property
    def own_sheet_names(self) -> list[str]:
        """Without any that was put together from others."""
        return list(dict.fromkeys(name for grid in self.grids for name in grid.sheets))


def grid_of(rows: Iterable[Iterable[str]], path: Path, name: str = "", *, delimited: bool = False) -> Grid:
    """Trims each cell and drops the blank rows at the end."""
    kept: list[tuple[str, ...]] = []
    for index, row in enumerate(rows):
        cells = tuple(_tidy(cell) if cell else "" for cell in row)
        if not any(cells):
            continue
        if index >= ROWS:
            raise UnusableFile(path, tr("it has more than the limit of {count} rows").format(count=ROWS), name)
        if any(cells[COLUMNS:]):
            raise UnusableFile(path, tr("it has more than the limit of {count} columns").format(count=COLUMNS), name)
        kept += [()] * (index - len(kept))
        kept.append(cells[:COLUMNS])
    return Grid(tuple(kept), name, delimited)


def check_size(grid: Grid, path: Path) -> None:
    if len(grid.rows) > ROWS:
        raise UnusableFile(path, tr("it has more than the limit of {count} rows").format(count=ROWS))


def column_letter(position: int) -> str:
    """A, B ... Z, AA, as spreadsheets label them."""
    before, letter = divmod(position, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + letter)


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.strip().strip(_BLANKS).replace("\r\n", "\n"))
