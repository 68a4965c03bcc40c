"""A sign-up sheet, or a list of names from the clipboard."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

from carambola import limits
from carambola.events.entrants import SignUp
from carambola.events.sheets import people
from carambola.events.sheets.name_lists import headings_among, unnumbered, without_mark
from carambola.files.spreadsheets.books import pasted_book, read_book
from carambola.files.spreadsheets.cells import folded, mostly, quoted, word_set
from carambola.files.spreadsheets.columns import Column, HeaderMatcher
from carambola.files.spreadsheets.grids import Book, Grid, column_letter
from carambola.files.spreadsheets.tables import Row, Table
from carambola.text import later, tr

_COLUMNS = (
    Column("entrant", later("Entrant"), people.ENTRANT_HEADERS, required=True, filled=True, hints=("name", "nombre")),
    people.CLUB,
    people.TEAM,
    people.SURNAME,
    people.SECOND_SURNAME,
)
_FORM_HEADERS = word_set(
    "timestamp marcatemporal starttime horadeinicio email emailaddress correo correoelectronico phone telefono",
    "direcciondecorreoelectronico paid pagado nickname apodo username",
)
_TIMES = word_set(
    "timestamp marcatemporal starttime completiontime lastmodifiedtime horadeinicio horadefinalizacion",
    "horadelaultimamodificacion",
)
_NEVER_A_NAME = word_set("name nombre names nombres players jugadores participants participantes entrants inscritos")
_HEADER_ROWS = 10


class SignUpSheet(Table):
    @classmethod
    def of(cls, book: Book, columns: Sequence[Column], *, sheet: str | None = None, in_order: bool = True) -> Self:
        table = super().of(book, columns, sheet=sheet, in_order=in_order)
        if table.header is not None and table._has_true_headers():
            return table
        for row, cells in enumerate(table.grid.rows[:_HEADER_ROWS]):
            if not _FORM_HEADERS & set(map(folded, cells)) or any(map(people.email_in, cells)):
                continue
            form = table.with_header(row)
            if form.has("entrant") or (row == 0 and not form._repeats_below(cells)):
                return form
        return replace(table, header=None)._in_order()

    def with_header(self, row: int | None) -> Self:
        table = super().with_header(row)
        return table if row is None else replace(table, assigned=people.with_people(table))

    @property
    def unused_label(self) -> str:
        return tr("(notes)")

    def cell(self, row: int, position: int) -> str:
        return self._names.get((row, position)) or super().cell(row, position)

    @cached_property
    def _typed(self) -> dict[tuple[int, int], str]:
        """The cells of the column of names."""
        positions = [self.assigned.index("entrant")] if self.has("entrant") else []
        return {(row, at): cell for at in positions for row in self.body if (cell := self.grid.cell(row, at))}

    @cached_property
    def _names(self) -> dict[tuple[int, int], str]:
        return dict(zip(self._typed, unnumbered(list(self._typed.values())), strict=True))

    def _not_data(self) -> Iterator[int]:
        yield from super()._not_data()
        rows = [row for row, _ in self._typed]
        headings = {rows[index] for index in headings_among(list(self._typed.values()))}
        if self.header is None and rows and people.is_a_lists_title(next(iter(self._typed.values()))):
            headings.add(rows[0])
        for row in self.body:
            cells = [cell for cell in self.grid.rows[row] if cell]
            free_number = self.has("entrant") and cells[0].rstrip(".)").isdecimal() and not self._row_has_name(row)
            if len(cells) == 1 and (row in headings or free_number):
                yield row

    def _row_has_name(self, row: int) -> bool:
        return (row, self.assigned.index("entrant")) in self._typed

    def _passed_over(self) -> list[int]:
        return [*(row for row in range(self.header or 0) if any(self.grid.rows[row])), *super()._passed_over()]

    def _unused_headings(self) -> list[str]:
        filled = (at for at in _positions_of_notes(self) if any(self.grid.cell(row, at) for row in self.taken))
        return [quoted(self.heading(position)) or column_letter(position) for position in filled]

    def _say_unused(self, headings: str) -> str:
        return tr("Kept as notes on each entrant: {names}.").format(names=headings)

    def _repeats_below(self, cells: Sequence[str]) -> bool:
        """As "Paid" does when it is an answer."""
        return any(cell and cell in self.sample(position) for position, cell in enumerate(cells))

    def _has_true_headers(self) -> bool:
        """The rows "Ana, Club Vigo" and, halfway down, "Coach" have a header's word in them, but are entrants."""
        cells = self.grid.rows[self.header or 0]
        exact = HeaderMatcher(_COLUMNS).exact_count(cells)
        if exact > 1 or (self.has("entrant") and sum(map(bool, cells)) > 2):
            return True
        above = [next(filter(people.is_wording, row), "") for row in self.grid.rows[: self.header or 0]]
        if above and above[-1] and mostly(above, people.looks_like_a_name):
            named = self.has("entrant") and folded(self.heading(self.assigned.index("entrant"))) in _NEVER_A_NAME
            alike = sum(map(bool, self.grid.rows[len(above) - 1])) >= sum(map(bool, cells)) or not self.has("entrant")
            return not alike or (named and len(above) < 3)
        return self.has("entrant") or bool(exact)

    def _in_order(self) -> Self:
        """The name, club and team are the first columns of words, past any numbers, dates and addresses."""
        positions = range(self.grid.width)
        samples = [self.sample(position) for position in positions]
        wordy = [at for at in positions if mostly(samples[at], people.is_wording)] or [
            at for at in positions if samples[at]
        ]
        in_order = [at for at in positions if wordy and at >= wordy[0] and (at in wordy or not samples[at])]
        names = dict(zip(in_order, ("entrant", "club", "team", "surname"), strict=False))
        return replace(self, assigned=tuple(map(names.get, positions)))


def sign_up_sheet(path: Path) -> Table:
    return SignUpSheet.of(read_book(path), _COLUMNS)


def pasted_sheet(text: str) -> Table:
    """A name to a line, with the club and the team after it if wanted."""
    return SignUpSheet.of(pasted_book(text), _COLUMNS)


def sign_up_in(row: Row) -> SignUp:
    return _sign_up(row.values)


def notes_by_row(sheet: Table) -> dict[int, str]:
    """The cells of the columns that are not ours, each after its header."""
    headings = {at: " ".join(sheet.heading(at).split()).rstrip(":") for at in _positions_of_notes(sheet)}
    notes = {}
    for row in sheet.taken:
        cells = ((heading, " ".join(sheet.grid.cell(row, at).split())) for at, heading in headings.items())
        notes[row] = "\n".join(f"{heading}: {text}" if heading else text for heading, text in cells if text)
    return {row: text[: limits.TEXT_LENGTH] for row, text in notes.items()}


def _positions_of_notes(sheet: Table) -> list[int]:
    """A list's own numbering is no note, and a form's times matter least."""
    numbered = len(sheet.heading(0)) < 4 and mostly(sheet.sample(0), lambda cell: cell.rstrip(".)").isdecimal())
    unused = (at for at, name in enumerate(sheet.assigned) if name is None and (at or not numbered))
    return sorted(unused, key=lambda at: folded(sheet.heading(at)) in _TIMES)


def typed_sign_ups(text: str) -> list[SignUp]:
    """One to a line, under headers or not. A list's own numbers or bullets are not part of the names."""
    lines = unnumbered([line.strip(" ") for line in text.splitlines() if line.strip()])
    lines = [without_mark(line).strip(" ") for line in lines]
    if not lines:
        return []
    grid = Grid(tuple(tuple(_parts(line)) for line in lines))
    sheet = SignUpSheet(Book(Path(), (grid,)), grid, _COLUMNS, None, ()).with_header(0)
    if sheet.has("entrant") and (
        HeaderMatcher(_COLUMNS).exact_count([sheet.heading(sheet.assigned.index("entrant"))])
        or _FORM_HEADERS & set(map(folded, grid.rows[0]))
    ):
        rows = [dict(zip((name or "" for name in sheet.assigned), cells, strict=False)) for cells in grid.rows[1:]]
    else:
        if len(lines) > 1 and all(len(cells) > 1 and cells[0].isdecimal() for cells in grid.rows):
            lines = [_parts(line, 1)[1] for line in lines]
        rows = [dict(zip(("entrant", "club", "team"), _parts(line, 2), strict=False)) for line in lines]
    return [sign_up for row in rows if (sign_up := _sign_up(row)) != SignUp("")]


def _parts(line: str, most_splits: int = -1) -> list[str]:
    separator = next((each for each in "\t;" if each in line), ",")
    return [part.strip() for part in line.split(separator, most_splits)]


def _sign_up(values: Mapping[str, str]) -> SignUp:
    return SignUp(without_mark(people.full_name(values)), values.get("club", ""), values.get("team", ""))
