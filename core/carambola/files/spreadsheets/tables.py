"""A grid read as rows of values, with everything that is wrong or left out named by its place."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.asides import Asides
from carambola.files.spreadsheets.cells import SPREADSHEET_ERROR, BadCell, folded, quoted
from carambola.files.spreadsheets.columns import Column, HeaderMatcher
from carambola.files.spreadsheets.grids import Book, Grid, column_letter
from carambola.files.spreadsheets.headers import likeliest_header, matched
from carambola.text import tr, trn

_LISTED_PROBLEMS = 20
_SAMPLE_ROWS = 300
_NOT_GIVEN = ("-", "–", "—", "na")


class Row(NamedTuple):
    at: int
    """Its row in the grid, from 0."""
    values: dict[str, Any]
    """By column name, without the blank cells."""
    unused: dict[str, str]
    """The filled cells of columns that have no meaning, by header."""


class Problem(NamedTuple):
    cause: str
    row: int | None = None
    position: int | None = None


@dataclass(frozen=True)
class Table:
    """Immutable: each correction gives a new one. A kind of sheet with habits of its own is a subclass."""

    book: Book
    grid: Grid
    columns: Sequence[Column]
    header: int | None
    """The row of headers, if there is one."""
    assigned: tuple[str | None, ...]
    """For each position, the name of its column."""
    chosen: dict[int, bool] = field(default_factory=dict)
    """Rows that the user took or left out, overruling the guess."""

    @classmethod
    def of(cls, book: Book, columns: Sequence[Column], *, sheet: str | None = None, in_order: bool = False) -> Self:
        """Finds the sheet, the separator and the row of headers that fit the columns best.

        With `in_order`, cells that have no headers are taken to follow the order of `columns`. Text with no headers
        is split in the way that divides the most rows.
        """
        grids = [grid for grid in book.grids if sheet is None or grid.name == sheet]
        if found := likeliest_header(grids, HeaderMatcher(columns)):
            return cls(book, found[0], columns, None, ()).with_header(found[1])
        ways = (grid for grid in grids if grid.name == grids[0].name and not grid.needs_headers)
        grid = max(ways, key=lambda grid: sum(len(row) > 1 for row in grid.rows))
        names = [column.name for column in columns] if in_order else []
        assigned = tuple(names[position] if position < len(names) else None for position in range(grid.width))
        return cls(book, grid, columns, None, assigned)

    def on_sheet(self, name: str) -> Self:
        return self.of(self.book, self.columns, sheet=name)

    def reassigned(self, position: int, name: str | None) -> Self:
        """Gives a position that meaning, taking it from any other."""
        others = [None if each == name else each for each in self.assigned]
        return replace(self, assigned=(*others[:position], name, *others[position + 1 :]))

    def with_row(self, row: int, *, taken: bool) -> Self:
        return replace(self, chosen=self.chosen | {row: taken})

    def with_cell(self, row: int, position: int, text: str) -> Self:
        cells = [*self.grid.rows[row], *[""] * (position + 1 - len(self.grid.rows[row]))]
        cells[position] = text.strip()
        rows = (*self.grid.rows[:row], tuple(cells), *self.grid.rows[row + 1 :])
        return replace(self, grid=replace(self.grid, rows=rows))

    def with_header(self, row: int | None) -> Self:
        """Reads that row as the headers; with None, every row is data and the columns keep their meanings."""
        if row is None:
            return replace(self, header=None)
        return replace(self, header=row, assigned=matched(self.grid, row, HeaderMatcher(self.columns)))

    def heading(self, position: int) -> str:
        return "" if self.header is None else self.grid.cell(self.header, position)

    @property
    def unused_label(self) -> str:
        """What becomes of a column that has no meaning."""
        return tr("(not used)")

    def has(self, name: str) -> bool:
        return name in self.assigned

    def cell(self, row: int, position: int) -> str:
        """Its own text, or what it shares with a cell above."""
        return self.grid.cell(row, position) or self.inherited.get((row, position), "")

    def sample(self, position: int) -> list[str]:
        """The filled cells at the top of a column, to tell what it holds."""
        return [cell for row in self.body[:_SAMPLE_ROWS] if (cell := self.grid.cell(row, position))]

    @cached_property
    def inherited(self) -> dict[tuple[int, int], str]:
        """By row and position, the text of blank cells that stand for one above."""
        return self._inherited()

    @cached_property
    def body(self) -> list[int]:
        """The filled rows below the headers, taken or not."""
        first = 0 if self.header is None else self.header + 1
        return [index for index in range(first, len(self.grid.rows)) if any(self.grid.rows[index])]

    @cached_property
    def left_out(self) -> frozenset[int]:
        """Totals, remarks, repeated headers, and what the user unticked."""
        return frozenset(index for index in self.body if not self.chosen.get(index, index not in self._guessed_out))

    @cached_property
    def taken(self) -> list[int]:
        return [index for index in self.body if index not in self.left_out]

    @property
    def rows(self) -> list[Row]:
        """Those without a bad cell. Import through `checked`, so that nothing is half imported."""
        return self._read[0]

    @property
    def problems(self) -> list[Problem]:
        return self._read[1]

    @property
    def warnings(self) -> list[str]:
        warnings = list(self.book.warnings)
        read = self.grid.sheets
        if others := [name for name in self.book.own_sheet_names if name not in read]:
            text = tr("The sheet “{name}” was read, and not: {others}.")
            warnings.append(text.format(name=self.grid.name, others=", ".join(others)))
        if unused := self._unused_headings():
            warnings.append(self._say_unused(", ".join(unused)))
        passed_over = self._passed_over()
        for index in passed_over[:_LISTED_PROBLEMS]:
            text = tr("Row {row} was left out as a total, heading or remark: “{text}”.")
            warnings.append(text.format(row=self.row_label(index), text=quoted(" ".join(self.grid.rows[index]))))
        if more := passed_over[_LISTED_PROBLEMS:]:
            warnings.append(trn("{n} more row was left out.", "{n} more rows were left out.", len(more)))
        return warnings

    def checked(self) -> list[Row]:
        """Every row, or UnusableFile naming the bad cells."""
        if not self.problems:
            return self.rows
        first, *others = self.problems
        lines = [first.cause, *map(self.describe, others[:_LISTED_PROBLEMS])]
        if (more := len(others) - _LISTED_PROBLEMS) > 0:
            lines.append(trn("and {n} more problem", "and {n} more problems", more))
        raise UnusableFile(self.book.path, "; ".join(lines), self.place(first.row, first.position))

    def problem_at(self, row: Row, name: str, cause: str) -> Problem:
        """For a caller's own checks, such as a repeated name."""
        return Problem(cause, row.at, self.assigned.index(name) if self.has(name) else None)

    def missing(self, titles: Sequence[str]) -> Problem:
        text = trn("this column was not found: {names}", "these columns were not found: {names}", len(titles))
        return Problem(text.format(names=", ".join(titles)), self.header)

    def describe(self, problem: Problem) -> str:
        place = self.place(problem.row, problem.position)
        return f"{place}: {problem.cause}" if place else problem.cause

    def place(self, row: int | None, position: int | None = None) -> str:
        """As the spreadsheet labels it: row 4, column C (Agility)."""
        origin = self.grid.origin(row or 0)
        parts = [tr("sheet “{name}”").format(name=origin.sheet)] if len(self.book.own_sheet_names) > 1 else []
        if row is not None:
            parts.append(tr("row {row}").format(row=origin.row + 1))
        if position is not None and (own := origin.position(position)) is not None:
            heading = f" ({quoted(self.heading(position))})" if self.heading(position) else ""
            parts.append(tr("column {letter}").format(letter=column_letter(own)) + heading)
        return ", ".join(parts)

    def row_label(self, row: int) -> str:
        """Its number in the spreadsheet, with its sheet if several were read."""
        origin = self.grid.origin(row)
        return f"{origin.row + 1} ({origin.sheet})" if len(self.grid.sheets) > 1 else str(origin.row + 1)

    def _inherited(self) -> dict[tuple[int, int], str]:
        shared = (position for position, column in enumerate(self._meanings) if column and column.shared)
        return {(row, position): text for position in shared for row, text in self.grid.merged_into(position)}

    def _not_data(self) -> Iterator[int]:
        needed = [position for position, column in enumerate(self._meanings) if column and column.filled]
        return iter(Asides(self.grid, self.header, self.body, needed, lambda at: not self._row(at, self.grid.cell)[1]))

    def _passed_over(self) -> list[int]:
        """The rows to tell the user of."""
        return sorted(self.left_out - set(self.chosen))

    def _unused_headings(self) -> list[str]:
        return list(dict.fromkeys(heading for row in self.rows for heading in row.unused))

    def _say_unused(self, headings: str) -> str:
        return tr("Columns that were not understood: {names}.").format(names=headings)

    @cached_property
    def _guessed_out(self) -> frozenset[int]:
        return frozenset(self._not_data())

    @cached_property
    def _in_force(self) -> list[Column]:
        excused = [column for column in self.columns if column.unless and self.has(column.unless)]
        return [replace(each, required=False, filled=False) if each in excused else each for each in self.columns]

    @cached_property
    def _meanings(self) -> list[Column | None]:
        by_name = {column.name: column for column in self._in_force}
        return [by_name.get(name or "") for name in self.assigned]

    @cached_property
    def _read(self) -> tuple[list[Row], list[Problem]]:
        rows, problems = [], list(self._column_problems())
        for index in self.taken:
            row, faults = self._row(index, self.cell)
            problems += faults
            if not faults:
                rows.append(row)
        if not self.taken and not problems:
            problems.append(Problem(tr("there are no rows to import")))
        return rows, problems

    def _column_problems(self) -> Iterator[Problem]:
        if missing := [column.label for column in self._in_force if column.required and not self.has(column.name)]:
            yield self.missing(missing)
        seen: Counter[str] = Counter()
        for position, column in enumerate(self._meanings):
            seen[column.name if column else ""] += 1
            if column and seen[column.name] > 1:
                yield Problem(tr("two columns are both “{name}”").format(name=column.label), self.header, position)

    def _row(self, index: int, cell: Callable[[int, int], str]) -> tuple[Row, list[Problem]]:
        row, problems = Row(index, {}, {}), []
        for position, column in enumerate(self._meanings):
            text = cell(index, position)
            try:
                if column and (text or column.filled):
                    row.values[column.name] = _value(column, text)
                elif text and self._overflows(position):
                    raise BadCell(tr("this row has more cells than the headers; a name with a comma needs quotes"))
                elif text:
                    row.unused[quoted(self.heading(position)) or column_letter(position)] = text
            except BadCell as error:
                if not column or column.filled or column.required or not _is_placeholder(text):
                    problems.append(Problem(str(error), index, position))
        return row, problems

    def _overflows(self, position: int) -> bool:
        return self.grid.delimited and self.header is not None and position >= len(self.grid.rows[self.header])


understand = Table.of


def _is_placeholder(text: str) -> bool:
    return folded(text) in _NOT_GIVEN and not SPREADSHEET_ERROR.fullmatch(text)


def _value(column: Column, text: str) -> object:
    if not text:
        raise BadCell(tr("it cannot be empty"))
    if SPREADSHEET_ERROR.fullmatch(text):
        raise BadCell(tr("the spreadsheet shows an error here: {text}").format(text=text))
    # After an apostrophe, what looks like an error is text.
    return column.read(text[1:] if SPREADSHEET_ERROR.fullmatch(text.lstrip("'")) else text)
