"""The columns of a results spreadsheet, and the games that its rows describe."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from carambola.events.games import EVENT_GAMES
from carambola.events.records import LAST_TABLE, MOST_ENTRANTS, MOST_POINTS, MOST_ROUNDS, MOST_SCORE, plain
from carambola.events.sign_ups import CLUB, ENTRANT_HEADERS, TEAM
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.books import read_book
from carambola.files.spreadsheets.columns import Column
from carambola.files.spreadsheets.tables import Problem, Row, Table, understand
from carambola.text import later, tr

FORFEITED = "forfeit"
_FORFEIT_WORDS = ("f", "ff", FORFEITED, "noshow", "incomparecencia", "np")
_BYE_WORDS = ("bye", "descanso", "descansa", "libre", "-", "–", "—")
_LABELLED_NUMBER = re.compile(r"(?:r|rd|round|ronda|j|jornada|t|table|m|mesa|#)\.?\s*([0-9]{1,6})", re.IGNORECASE)


def _round(text: str) -> int:
    labelled = _LABELLED_NUMBER.fullmatch(text)
    return cells.whole(1, MOST_ROUNDS)(labelled[1] if labelled else text)


def _table(text: str) -> int | str | None:
    """A number, a name such as "Final", or None for a bye."""
    cells.refuse_date(text)
    labelled = _LABELLED_NUMBER.fullmatch(text)
    try:
        return cells.whole(1, LAST_TABLE)(labelled[1] if labelled else text)
    except cells.BadCell:
        return None if cells.folded(text) in _BYE_WORDS else cells.line(text).casefold()


def _score(text: str) -> float | str | None:
    if cells.folded(text) in _FORFEIT_WORDS:
        return FORFEITED
    if cells.folded(text) in _BYE_WORDS:
        return None
    if (score := cells.decimal(-MOST_SCORE, MOST_SCORE)(text)) % 0.5:
        raise cells.BadCell(
            tr("a score is a whole number or ends in a half, not “{text}”").format(text=cells.quoted(text))
        )
    return plain(score)


def _penalty(text: str) -> float:
    """Sheets write a point taken away as 1 or as -1."""
    return abs(cells.decimal(-MOST_POINTS, MOST_POINTS)(text))


COLUMNS = (
    Column("round", later("Round"), ("ronda", "jornada", "rd", "rnd"), _round, True, True, ("round", "ronda")),
    Column("table", later("Table"), ("mesa", "board", "tablero", "pitch"), _table, True, hints=("table", "mesa")),
    Column("entrant", later("Entrant"), ENTRANT_HEADERS, required=True, filled=True, hints=("entrant", "name")),
    Column(
        "score",
        later("Score"),
        ("puntuación", "marcador", "tantos", "vp", "pv", "scored", "points", "puntos", "result", "resultado"),
        _score,
        required=True,
        hints=("score", "puntuación"),
    ),
    Column("forfeit", later("Forfeit"), ("incomparecencia",), cells.yes_or_no),
    Column("penalty", later("Penalty"), ("penalización", "sanción"), _penalty),
    Column("goal", later("Goal"), ("portería",)),
    Column("knock_out", later("Knock-out"), ("eliminatoria",), cells.yes_or_no),
    Column("wins_tie", later("Wins the tie"), ("gana el desempate",), cells.yes_or_no),
    CLUB,
    TEAM,
)


@dataclass
class Game:
    round: int
    label: int | str | None
    rows: list[Row] = field(default_factory=list)


def results_sheet(path: Path) -> Table:
    return understand(read_book(path), COLUMNS)


def entrant_key(row: Row) -> str:
    name: str = row.values["entrant"]
    return name.casefold()


def games_in(sheet: Table) -> list[Game]:
    """In the order of the rounds. A row with no table is a bye, and so is a game against "Bye"."""
    games: dict[tuple[int, object], Game] = {}
    for row in sheet.rows:
        if cells.folded(row.values["entrant"]) not in _BYE_WORDS[:2]:
            round, label = row.values["round"], row.values.get("table")
            games.setdefault((round, (row.at,) if label is None else label), Game(round, label)).rows.append(row)
    return sorted(games.values(), key=lambda game: game.round)


def checked_games(sheet: Table, table_size: int) -> list[Game]:
    """Or UnusableFile, naming the first fault."""
    sheet.checked()
    for problem in problems_in(sheet, table_size):
        raise UnusableFile(sheet.book.path, problem.cause, sheet.place(problem.row, problem.position))
    return games_in(sheet)


def problems_in(sheet: Table, table_size: int) -> Iterator[Problem]:
    games = games_in(sheet)
    first_rows: dict[tuple[int, str], Row] = {}
    for game in games:
        for row in game.rows:
            if (first := first_rows.setdefault((game.round, entrant_key(row)), row)) is not row:
                cause = tr("{name} is already in round {round}, in row {row}")
                cause = cause.format(name=row.values["entrant"], round=game.round, row=first.at + 1)
                yield sheet.problem_at(row, "entrant", cause)
        if len(game.rows) > table_size:
            cause = tr("table {table} of round {round} has {count} entrants, but at most {most} play at one")
            cause = cause.format(table=game.label, round=game.round, count=len(game.rows), most=table_size)
            yield sheet.problem_at(game.rows[table_size], "table", cause)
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


def _unnumbered(sheet: Table, games: list[Game]) -> Iterator[Problem]:
    """Several blank tables in a round are more likely merged cells, or a slip, than so many byes."""
    blank = [game for game in games if not sheet.grid.cell(game.rows[0].at, sheet.assigned.index("table"))]
    for before, game in pairwise(blank):
        if before.round == game.round:
            yield sheet.problem_at(game.rows[0], "table", tr("the table is missing; for a bye, write “bye”"))
