"""What the readers of workbooks have in common: values as text, and the limits."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.cells import SPREADSHEET_ERROR
from carambola.files.spreadsheets.delimited import without_guard
from carambola.files.spreadsheets.grids import CELLS, ROWS, SHEETS, Grid, Merge, grid_of
from carambola.text import tr


class Sheets:
    """Collects a workbook's grids. A stray cell far beyond the last row or column that is allowed is not seen."""

    def __init__(self, path: Path, count: int) -> None:
        if count > SHEETS:
            raise UnusableFile(path, tr("it has more than the limit of {count} sheets").format(count=SHEETS))
        self._path = path
        self._grids: list[Grid] = []
        self._cells = 0

    def add(self, name: str, rows: Iterable[Sequence[str]], merges: Sequence[Merge], *, hidden: bool) -> None:
        """`merges` may be filled as the rows are read."""
        grid = grid_of(self._counted(islice(rows, ROWS + 1)), self._path, name)
        self._grids.append(replace(grid, hidden=hidden, merges=tuple(merges)))

    def visible_first(self) -> list[Grid]:
        return sorted(self._grids, key=lambda grid: grid.hidden)

    def _counted(self, rows: Iterable[Sequence[str]]) -> Iterator[Sequence[str]]:
        for row in rows:
            self._cells += len(row) - row.count("") + len(row) // 32  # gaps cost memory too
            if self._cells > CELLS:
                raise UnusableFile(self._path, tr("it has more than the limit of {count} cells").format(count=CELLS))
            yield row


def as_text(value: object) -> str:
    """Of a cell that is not an error."""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    text = "" if value is None else without_guard(str(value))
    return f"'{text}" if SPREADSHEET_ERROR.fullmatch(text) else text
