"""Teams to and from the rows of a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from carambola import limits
from carambola.engine.game import Member, Roster
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.cells import BadCell, folded, mostly, quoted, word_set
from carambola.files.spreadsheets.columns import HeaderMatcher
from carambola.files.spreadsheets.grids import Book
from carambola.files.spreadsheets.tables import Problem, Row, Table, understand
from carambola.files.spreadsheets.writing import Cell
from carambola.library.games import shelves
from carambola.library.shelf import TEAM, ImportedTeam, Shelf, another_game
from carambola.text import tr

_TELLING_COLUMNS = 3
"""Fewer could be any list, unless one of them is a stat."""
_OTHER_GAMES_STATS = word_set(
    "ma av pa ar spp ws bs ha hp ld sv oc apl ac w t dex int wis cha con wounds heridas save salvacion armour armor",
    "armadura leadership liderazgo initiative iniciativa morale moral fight shoot courage health salud bravery threat",
    "amenaza dexterity destreza intelligence inteligencia wisdom sabiduria charisma carisma constitution reputation",
    "reputacion rep funding hitpoints",
)
_SURE_SIGNS = word_set("threat amenaza spp apl")
"""One of these is enough. A league might keep a column of Wounds."""
_FIGURE = re.compile(r"""[+-]?\d+\s*["+”″]?""")
_NO_TITLE = re.compile(
    r"```|#[^:]{1,30}:|\W*(generated|exported|printed|updated|generado|exportado|impreso|actualizado)\b", re.I
)
"""The fence around text copied from a chat, or an export's own remark."""


class _Fit(NamedTuple):
    columns: int
    soundness: int
    stats: int


def likeliest_games(book: Book) -> dict[str, Table]:
    """The game whose columns fit best, with its reading: none if it is no team, and several if nothing tells which."""
    tables = {shelf: understand(book, shelf.columns) for shelf in shelves()}
    fits = {shelf: _fit(shelf, table) for shelf, table in tables.items()}
    best = max(fits.values())
    if best.columns < (2 if best.stats else _TELLING_COLUMNS):
        return {}
    return {shelf.game: table for shelf, table in tables.items() if fits[shelf] == best}


def of_another_game(shelf: Shelf[Any, Any], table: Table) -> list[Problem]:
    """A problem if few of this game's stats are there, and others stand in their place."""
    stats, unknown = _fit(shelf, table).stats, [at for at, name in enumerate(table.assigned) if name is None]
    figures = [table.heading(at) for at in unknown if table.heading(at) and mostly(table.sample(at), _FIGURE.fullmatch)]
    telling = sum((key in _OTHER_GAMES_STATS) + (key in _SURE_SIGNS) for key in map(folded, figures))
    if (
        (telling > 1 and stats <= 5)
        or (telling and stats <= 3 and len(figures) > 2)
        or len(figures) > max(2 * stats, 3)
    ):
        return [Problem(another_game(quoted(", ".join(figures))), table.header)]
    return []


def team_problems(shelf: Shelf[Any, Any], table: Table) -> list[Problem]:
    """What is wrong across rows, once each cell reads."""
    problems = of_another_game(shelf, table)
    for rows in _by_team(table.rows).values():
        if len(rows) > limits.PIECES:
            cause = tr("a team cannot have more than {count} members").format(count=limits.PIECES)
            problems.append(Problem(cause, rows[limits.PIECES].at))
        for name in _team_fields(shelf):
            given = [row for row in rows if name in row.values]
            for row in (row for row in given if row.values[name] != given[0].values[name]):
                cause = tr("it belongs to the whole team, and row {row} says otherwise").format(row=given[0].at + 1)
                problems.append(table.problem_at(row, name, cause))
    return problems


def stand_ins(shelf: Shelf[Any, Any], table: Table) -> list[str]:
    """A warning, if any stat has no column."""
    absent = shelf.absent([each for each in table.assigned if each])
    text = tr("These columns are missing, so usual values stand in for them: {names}.")
    return [text.format(names=", ".join(absent))] if absent else []


def imported_from(shelf: Shelf[Any, Any], table: Table) -> ImportedTeam:
    """Raises UnusableFile unless every row can be imported."""
    for problem in of_another_game(shelf, table) or ([] if table.problems else team_problems(shelf, table)):
        raise UnusableFile(table.book.path, problem.cause, table.place(problem.row, problem.position))
    teams, name = _by_team(table.checked()), _title(table)
    labelled = dict(_labelled_values(shelf, table)) if len(teams) == 1 else {}
    rosters = [_roster(shelf, team or name, own, labelled) for team, own in teams.items()]
    members = [member for roster in rosters for member in roster.members]
    warnings = [*table.warnings, *stand_ins(shelf, table)]
    return ImportedTeam(shelf.game, rosters[0].name if len(rosters) == 1 else name, members, warnings, rosters)


def rows_of(shelf: Shelf[Any, Any], members: Sequence[Member], team: Roster | None = None) -> list[list[Cell]]:
    """Headers, then a row for each member. The team's own values are repeated on each, so that it survives sorting."""
    shared = {name: shelf.team_cell(team, name) for name in _team_fields(shelf)} if team else {}
    shared |= {TEAM.name: team.name} if team else {}
    rows = [dict(shelf.cells(member)) | shared for member in members]
    present = rows or [dict(shelf.cells(shelf.member(name=""))) | shared]
    columns = [column for column in shelf.columns if any(column.name in row for row in present)]
    return [[tr(column.title) for column in columns], *([row.get(column.name) for column in columns] for row in rows)]


def _fit(shelf: Shelf[Any, Any], table: Table) -> _Fit:
    names = list({name for name in table.assigned if name and name != TEAM.name})
    return _Fit(len(names), -len(table.problems), len(shelf.absent(())) - len(shelf.absent(names)))


def _team_fields(shelf: Shelf[Any, Any]) -> list[str]:
    return [name for name in shelf.roster.model_fields if name not in Roster.model_fields]


def _by_team(rows: Sequence[Row]) -> dict[str, list[Row]]:
    """A blank team is the one above, as merged cells leave it."""
    teams: dict[str, list[Row]] = {}
    team = ""
    for row in rows:
        team = row.values.get(TEAM.name, team)
        teams.setdefault(team, []).append(row)
    return teams


def _roster(shelf: Shelf[Any, Any], name: str, rows: Sequence[Row], labelled: dict[str, object]) -> Roster:
    fields = _team_fields(shelf)
    shared = labelled | {field: row.values[field] for row in rows for field in fields if field in row.values}
    own = [{key: value for key, value in row.values.items() if key not in (*fields, TEAM.name)} for row in rows]
    roster: Roster = shelf.roster(name=name, members=tuple(map(shelf.member_from, own)), **shared)
    return roster


def _labelled_values(shelf: Shelf[Any, Any], table: Table) -> Iterator[tuple[str, object]]:
    """The team's own values, from a form's heading or footer: "Training points:" and then 2."""
    columns = {column.name: column for column in shelf.columns if column.name in _team_fields(shelf)}
    matcher = HeaderMatcher(list(columns.values()))
    for index in (*range(table.header or 0), *sorted(table.left_out)):
        parts = [part.strip() for cell in table.grid.rows[index] for part in cell.split(":", 1)]
        for label, text in pairwise(filter(None, parts)):
            if matcher.exact_count([label]) and (name := matcher.match([label])[0]) and text[0].isdigit():
                with suppress(BadCell):
                    yield name, columns[name].read(text)


def _title(table: Table) -> str:
    """What follows a cell that says Team, or a line above the headers, or else the file's name."""
    above = [[cell for cell in row if cell] for row in table.grid.rows[: table.header or 0]]
    above = [cells for cells in above if HeaderMatcher(table.columns).exact_count(cells) < 2]
    labelled = (cells[1] for cells in above if len(cells) > 1 and HeaderMatcher([TEAM]).exact_count(cells[:1]))
    lines = (cells[0] for cells in above if len(cells) == 1 and not _NO_TITLE.match(cells[0]))
    title = next(labelled, None) or next(lines, table.book.path.stem)
    return " ".join(title.split())[: limits.NAME_LENGTH]
