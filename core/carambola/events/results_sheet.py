"""A spreadsheet of results, and what stops it from being taken over."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Self, TypeAlias

from carambola.events.games import EVENT_GAMES
from carambola.events.records import MOST_ENTRANTS
from carambola.events.sheets.games import Game, entrant_key, games_in, seats_of
from carambola.events.sheets.people import with_people
from carambola.events.sheets.result_columns import MOST_SEATS, SHEET_COLUMNS, is_bye, of_seat
from carambola.events.sheets.rounds import all_rounds, heading_round
from carambola.events.sheets.seats import is_a_plain_score, names_a_score, names_a_seat, own_score, with_seats
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.books import read_book
from carambola.files.spreadsheets.cells import quoted
from carambola.files.spreadsheets.tables import Problem, Row, Table
from carambola.text import tr

_Cells: TypeAlias = dict[tuple[int, int], str]


class ResultsSheet(Table):
    def with_header(self, row: int | None) -> Self:
        table = super().with_header(row)
        if row is None:
            return table
        table = replace(table, assigned=tuple(None if name == "entrant_2" else name for name in table.assigned))
        if seated := with_seats(table):
            return replace(table, assigned=seated)
        table = replace(table, assigned=with_people(table))
        heading = table.heading(table.assigned.index("score")) if table.has("score") else ""
        if not is_a_plain_score(heading) and (position := own_score(table)) is not None:
            return table.reassigned(position, "score")
        return table

    def _column_problems(self) -> Iterator[Problem]:
        """A game to a row needs no table, so that column is not to blame when the layout cannot be told."""
        scored = [each for each in map(self.heading, range(len(self.assigned))) if names_a_score(each)]
        if not self.body:
            return
        if sum(map(names_a_seat, scored)) > 1 and not (self.has("table") or self.has("entrant_2")):
            cause = tr("each row has several scores ({names}), so it needs a filled column of names for each")
            yield Problem(cause.format(names=quoted(", ".join(scored))), self.header)
        else:
            yield from super()._column_problems()

    def _not_data(self) -> Iterator[int]:
        yield from super()._not_data()
        yield from (row for row in self.body if heading_round(self.grid.rows[row]))

    def _passed_over(self) -> list[int]:
        return [row for row in super()._passed_over() if not heading_round(self.grid.rows[row])]

    def _inherited(self) -> _Cells:
        """A round or a table may be written once, as merged cells are when they are saved as CSV."""
        cells = super()._inherited()
        rounds = self._carried("round", cells)
        tables = {} if self.has("entrant_2") else self._carried("table", cells)
        if tables and not self._writes_tables_once(tables, rounds):
            tables = {}
        return cells | rounds | tables

    def _writes_tables_once(self, tables: _Cells, rounds: _Cells) -> bool:
        """A blank table is otherwise a bye, so the whole sheet has to show the habit."""
        position = self.assigned.index("table")
        round_at = self.assigned.index("round") if self.has("round") else len(self.assigned)
        heads = [row for row in self.taken if (label := self.grid.cell(row, position)) and not is_bye(label)]
        games = {
            (self.grid.cell(row, round_at) or rounds.get((row, round_at)), self.grid.cell(row, position))
            for row in heads
        }
        following = dict(pairwise(self.taken))
        none_alone = all((following.get(row, -1), position) in tables for row in heads)
        return none_alone or (bool(rounds) and len(games) == len(heads))

    def _carried(self, name: str, merged: _Cells) -> _Cells:
        """What each blank cell of a column would take from the last one written, or from a round's heading."""
        if not self.has(name):
            return {}
        position, above, carried = self.assigned.index(name), "", {}
        if name == "table" and any(at == position for _, at in merged):
            return {}
        for row in self.body:
            if round := heading_round(self.grid.rows[row]):
                above = str(round) if name == "round" else ""
            elif row not in self.left_out:
                if own := self.grid.cell(row, position):
                    above = own
                elif above:
                    carried[row, position] = above
        return carried


def results_sheet(path: Path) -> Table:
    return all_rounds(ResultsSheet.of(read_book(path), SHEET_COLUMNS))


def checked_games(sheet: Table, table_size: int) -> list[Game]:
    """Or UnusableFile, naming the first fault."""
    sheet.checked()
    for problem in problems_in(sheet, table_size):
        raise UnusableFile(sheet.book.path, problem.cause, sheet.place(problem.row, problem.position))
    return games_in(sheet)


def problems_in(sheet: Table, table_size: int) -> Iterator[Problem]:
    games = games_in(sheet)
    yield from _seats_without_columns(sheet, games)
    first_rows: dict[tuple[int, str], Row] = {}
    for game in games:
        yield from game.problems
        for row in game.rows:
            if (first := first_rows.setdefault((game.round, entrant_key(row)), row)) is not row:
                cause = tr("{name} is already in round {round}, in row {row}")
                cause = cause.format(name=row.values["entrant"], round=game.round, row=sheet.row_label(first.at))
                yield sheet.problem_at(row, of_seat("entrant", row.values["seat"]), cause)
        if len(game.rows) > table_size:
            cause = tr("table {table} of round {round} has {count} entrants, but at most {most} play at one")
            cause = cause.format(table=game.label or "–", round=game.round, count=len(game.rows), most=table_size)
            yield sheet.problem_at(game.rows[table_size], "table", cause)
    if not sheet.has("entrant_2"):
        yield from _unnumbered(sheet, games)
    if len({name for _, name in first_rows}) > MOST_ENTRANTS:
        yield Problem(tr("it has more than the limit of {count} entrants").format(count=MOST_ENTRANTS))
    if not games:
        yield Problem(tr("there are no rows to import"))


def likeliest_game(sheet: Table) -> str:
    """The one with the smallest tables that hold the sheet's usual table."""
    sizes = sorted(len(game.rows) for game in games_in(sheet) if len(game.rows) > 1) or [0]
    usual = sizes[len(sizes) // 2]
    return min(EVENT_GAMES, key=lambda name: (EVENT_GAMES[name].table_size < usual, EVENT_GAMES[name].table_size))


def _seats_without_columns(sheet: Table, games: list[Game]) -> Iterator[Problem]:
    """A row's second score needs a second entrant, and he needs a score unless he has a row of his own."""
    scored = [seat for seat in range(1, MOST_SEATS + 1) if sheet.has(of_seat("score", seat))]
    needed = {of_seat("entrant", seat) for seat in range(1, max((*scored, *seats_of(sheet)), default=1) + 1)}
    spare = (sheet.heading(position) for position, name in enumerate(sheet.assigned) if name is None)
    nobody_meets = len(games) > 1 and all(len(game.rows) == 1 and not game.called_a_bye for game in games)
    if nobody_meets and any(map(names_a_score, spare)):
        needed.add("entrant_2")
    if not sheet.has("scores"):
        seats = (row.values for game in games for row in game.rows)
        needed |= {of_seat("score", seat["seat"]) for seat in seats if "score" not in seat and not seat.get("mirrored")}
    if missing := [column.label for column in sheet.columns if column.name in needed and not sheet.has(column.name)]:
        yield sheet.missing(missing)


def _unnumbered(sheet: Table, games: list[Game]) -> Iterator[Problem]:
    """Several blank tables in a round are more likely a slip than so many byes."""
    blank = [game for game in games if not sheet.cell(game.rows[0].at, sheet.assigned.index("table"))]
    for before, game in pairwise(blank):
        if before.round == game.round:
            yield sheet.problem_at(game.rows[0], "table", tr("the table is missing; for a bye, write “bye”"))
