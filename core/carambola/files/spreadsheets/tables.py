"""A grid read as rows of values, with everything that is wrong or left out named by its place."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.cells import BadCell, folded, quoted
from carambola.files.spreadsheets.columns import Column, HeaderMatcher
from carambola.files.spreadsheets.grids import Book, Grid, column_letter
from carambola.text import tr, trn

_HEADER_ROWS = 40
_LISTED_PROBLEMS = 20
_TOTAL = re.compile(
    r"(grand |sub-? ?)?(totals?|totales|sum|suma|average|promedio)( general| team| equipo| del equipo)?\b[\W\d]*", re.I
)
_REMARK = re.compile(
    r"#\D|//|\*|-{3}|(generated|exported|printed|updated|generado|exportado|impreso|actualizado|end of|fin del?)\b"
    r"|(notes?|notas?|source|fuente)\s*:|(page|página)\s+\d|\(?\d+ (rows|records|filas|registros)",
    re.I,
)
_NOT_GIVEN = ("-", "–", "—", "na")
_SPREADSHEET_ERROR = re.compile(r"#[¡¿]?(REF|N/A|N/D|DIV/0|VALUE|VALOR|NAME|NOMBRE|NUM|NULL|NULO)[!?]?")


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
    """Immutable: each correction gives a new one."""

    book: Book
    grid: Grid
    columns: Sequence[Column]
    header: int | None
    """The row of headers, if there is one."""
    assigned: tuple[str | None, ...]
    """For each position, the name of its column."""
    chosen: dict[int, bool] = field(default_factory=dict)
    """Rows that the user took or left out, overruling the guess."""

    def reassigned(self, position: int, name: str | None) -> "Table":
        """Gives a position that meaning, taking it from any other."""
        others = [None if each == name else each for each in self.assigned]
        return replace(self, assigned=(*others[:position], name, *others[position + 1 :]))

    def with_row(self, row: int, *, taken: bool) -> "Table":
        return replace(self, chosen=self.chosen | {row: taken})

    def with_cell(self, row: int, position: int, text: str) -> "Table":
        cells = [*self.grid.rows[row], *[""] * (position + 1 - len(self.grid.rows[row]))]
        cells[position] = text.strip()
        rows = (*self.grid.rows[:row], tuple(cells), *self.grid.rows[row + 1 :])
        return replace(self, grid=replace(self.grid, rows=rows))

    def with_header(self, row: int | None) -> "Table":
        """Reads that row as the headers; with None, every row is data and the columns keep their meanings."""
        if row is None:
            return replace(self, header=None)
        return replace(self, header=row, assigned=_matched(self.grid, row, HeaderMatcher(self.columns)))

    def heading(self, position: int) -> str:
        return "" if self.header is None else self.grid.cell(self.header, position)

    def has(self, name: str) -> bool:
        return name in self.assigned

    @cached_property
    def body(self) -> list[int]:
        """The filled rows below the headers, taken or not."""
        first = 0 if self.header is None else self.header + 1
        return [index for index in range(first, len(self.grid.rows)) if any(self.grid.rows[index])]

    @cached_property
    def left_out(self) -> frozenset[int]:
        """Totals, remarks, repeated headers, and what the user unticked."""
        guessed = set(self._not_data())
        return frozenset(index for index in self.body if not self.chosen.get(index, index not in guessed))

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
        if len(self.book.sheet_names) > 1:
            others = ", ".join(name for name in self.book.sheet_names if name != self.grid.name)
            text = tr("The sheet “{name}” was read, and not: {others}.")
            warnings.append(text.format(name=self.grid.name, others=others))
        if unused := dict.fromkeys(heading for row in self.rows for heading in row.unused):
            warnings.append(tr("Columns that were not understood: {names}.").format(names=", ".join(unused)))
        for index in sorted(self.left_out - set(self.chosen))[:_LISTED_PROBLEMS]:
            text = tr("Row {row} was left out as a total, heading or remark: “{text}”.")
            warnings.append(text.format(row=index + 1, text=quoted(" ".join(self.grid.rows[index]))))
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

    def describe(self, problem: Problem) -> str:
        place = self.place(problem.row, problem.position)
        return f"{place}: {problem.cause}" if place else problem.cause

    def place(self, row: int | None, position: int | None = None) -> str:
        """As the spreadsheet labels it: row 4, column C (Agility)."""
        parts = [tr("sheet “{name}”").format(name=self.grid.name)] if len(self.book.sheet_names) > 1 else []
        if row is not None:
            parts.append(tr("row {row}").format(row=row + 1))
        if position is not None:
            heading = f" ({quoted(self.heading(position))})" if self.heading(position) else ""
            parts.append(tr("column {letter}").format(letter=column_letter(position)) + heading)
        return ", ".join(parts)

    @cached_property
    def _meanings(self) -> list[Column | None]:
        by_name = {column.name: column for column in self.columns}
        return [by_name.get(name or "") for name in self.assigned]

    @cached_property
    def _read(self) -> tuple[list[Row], list[Problem]]:
        rows, problems = [], list(self._column_problems())
        taken = [index for index in self.body if index not in self.left_out]
        for index in taken:
            row, faults = self._row(index)
            problems += faults
            if not faults:
                rows.append(row)
        if not taken and not problems:
            problems.append(Problem(tr("there are no rows to import")))
        return rows, problems

    def _column_problems(self) -> Iterator[Problem]:
        if missing := [tr(column.title) for column in self.columns if column.required and not self.has(column.name)]:
            text = trn("this column was not found: {names}", "these columns were not found: {names}", len(missing))
            yield Problem(text.format(names=", ".join(missing)), self.header)
        seen: Counter[str] = Counter()
        for position, column in enumerate(self._meanings):
            seen[column.name if column else ""] += 1
            if column and seen[column.name] > 1:
                yield Problem(tr("two columns are both “{name}”").format(name=tr(column.title)), self.header, position)

    def _row(self, index: int) -> tuple[Row, list[Problem]]:
        row, problems = Row(index, {}, {}), []
        for position, column in enumerate(self._meanings):
            text = self.grid.cell(index, position)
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

    def _not_data(self) -> Iterator[int]:
        headers = None if self.header is None else [folded(cell) for cell in self.grid.rows[self.header] if cell]
        at_the_end = True
        for index in reversed(self.body):
            cells = [cell for cell in self.grid.rows[index] if cell]
            repeated = headers is not None and len(cells) == len(headers) and list(map(folded, cells)) == headers
            if repeated or self._is_aside(index, cells, at_the_end):
                yield index
            else:
                at_the_end = False

    def _is_aside(self, index: int, cells: list[str], at_the_end: bool) -> bool:
        """Among the data, only what could not be a row is passed over; below it, whatever reads like a footer."""
        if all(set(cell) <= set("-=_:") for cell in cells) or self._is_unused_line(index):
            return True
        labelled = _TOTAL.fullmatch(cells[0]) or _REMARK.match(cells[0])
        apart = index > 0 and not any(self.grid.rows[index - 1])
        if not labelled and not (apart and at_the_end and len(cells) == 1):
            return False
        if not self._row(index)[1]:
            sentence = len(cells) == 1 and " " in cells[0]
            sums = bool(_TOTAL.fullmatch(cells[0])) and not any(map(str.isalpha, "".join(cells[1:])))
            return bool(labelled) and at_the_end and (sentence or sums)
        return bool(_TOTAL.fullmatch(cells[0])) or len(cells) <= 2

    def _is_unused_line(self, index: int) -> bool:
        """A form's spare line has its number and its formulas, and nothing that a row needs."""
        needed = [position for position, column in enumerate(self._meanings) if column and column.filled]
        if len(needed) < 2 or any(self.grid.cell(index, position) for position in needed):
            return False
        return not any(map(str.isalpha, "".join(self.grid.rows[index])))


def understand(book: Book, columns: Sequence[Column], *, sheet: str | None = None, in_order: bool = False) -> Table:
    """Finds the sheet, the separator and the row of headers that fit the columns best.

    With `in_order`, cells that have no headers are taken to follow the order of `columns`.
    """
    matcher = HeaderMatcher(columns)
    grids = [grid for grid in book.grids if sheet is None or grid.name == sheet]
    candidates = [(grid, row) for grid in grids for row in range(min(len(grid.rows), _HEADER_ROWS))]
    scored = [(score, grid, row) for grid, row in candidates if (score := _header_score(grid, row, matcher))[0]]
    if scored:
        _, grid, row = max(scored, key=lambda each: (not each[1].hidden, each[0]))
        return Table(book, grid, columns, row, _matched(grid, row, matcher))
    names = [column.name for column in columns] if in_order else []
    assigned = tuple(names[position] if position < len(names) else None for position in range(grids[0].width))
    return Table(book, grids[0], columns, None, assigned)


def _header_score(grid: Grid, row: int, matcher: HeaderMatcher) -> tuple[int, bool]:
    cells: Sequence[str] = grid.rows[row]
    if matcher.exact_count(cells) > 1:
        cells = _headers(grid, row, matcher)
    found, filled = len(set(matcher.match(cells)) - {None}), sum(map(bool, cells))
    exact = matcher.exact_count(cells)
    if not exact and found < 2 and any(map(any, grid.rows[:row])):
        return 0, False  # "Clu" halfway down a list of names is a name
    if not exact and filled == 1 and len(folded("".join(cells))) < 8:
        return 0, False
    return found + exact, filled > 1


def _matched(grid: Grid, row: int, matcher: HeaderMatcher) -> tuple[str | None, ...]:
    headers = _headers(grid, row, matcher)
    return matcher.match([*headers, *[""] * grid.width][: grid.width])


def _headers(grid: Grid, row: int, matcher: HeaderMatcher) -> list[str]:
    """Headers may take two rows: a blank under a merged cell is that cell, and a 1 under Endurance is Endurance 1."""
    headers, group = [], ""
    for own, upper in zip_longest(grid.rows[row], grid.rows[row - 1] if row else (), fillvalue=""):
        group = upper or group
        whole = f"{group} {own}" if own else upper
        headers.append(whole if matcher.exact_count([whole]) and not matcher.exact_count([own]) else own)
    return headers


def _is_placeholder(text: str) -> bool:
    return folded(text) in _NOT_GIVEN and not _SPREADSHEET_ERROR.fullmatch(text)


def _value(column: Column, text: str) -> object:
    if not text:
        raise BadCell(tr("it cannot be empty"))
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise BadCell(tr("the spreadsheet shows an error here: {text}").format(text=text))
    return column.read(text)
