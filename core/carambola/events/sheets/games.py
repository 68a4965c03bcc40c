"""The games that a sheet's rows describe, whether a row holds one entrant or a whole game."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from carambola.events.sheets.people import full_name
from carambola.events.sheets.result_columns import MOST_SEATS, OF_EACH_SEAT, entrant_named, of_seat
from carambola.events.sheets.seats import goal_in
from carambola.files.spreadsheets.tables import Problem, Row, Table
from carambola.text import tr


@dataclass
class Game:
    round: int
    label: int | str | None
    rows: list[Row] = field(default_factory=list)
    """One for each seat. Its `seat` counts the entrants of a row from 1."""
    called_a_bye: bool = False
    problems: list[Problem] = field(default_factory=list)


def entrant_key(row: Row) -> str:
    name: str = row.values["entrant"]
    return unicodedata.normalize("NFKC", name).casefold()


def seats_of(sheet: Table) -> list[int]:
    return [seat for seat in range(1, MOST_SEATS + 1) if sheet.has(of_seat("entrant", seat))]


def games_in(sheet: Table) -> list[Game]:
    """In the order of the rounds. A game against "Bye" is a bye, and so is an entrant's row with no table."""
    games = _a_game_to_a_row(sheet) if sheet.has("entrant_2") else _an_entrant_to_a_row(sheet)
    return sorted((game for game in games if game.rows or game.problems), key=lambda game: game.round)


def _an_entrant_to_a_row(sheet: Table) -> Iterator[Game]:
    games: dict[tuple[int, object], Game] = {}
    for row in sheet.rows:
        round, label = row.values["round"], row.values.get("table")
        game = games.setdefault((round, (row.at,) if label is None else label), Game(round, label))
        seat = _seat(row, 1)
        game.rows += [seat] if seat.values["entrant"] else []
        said_so = any(row.values.get(name, 0) is None for name in ("table", "score"))
        game.called_a_bye |= said_so or not seat.values["entrant"]
    return iter(games.values())


def _a_game_to_a_row(sheet: Table) -> Iterator[Game]:
    numbers = seats_of(sheet)
    goals = [goal_in(sheet.heading(sheet.assigned.index(of_seat("entrant", seat)))) for seat in numbers]
    games: dict[tuple[int, frozenset[str]], Game] = {}
    tables: set[tuple[int, object]] = set()
    for row in sheet.rows:
        game = _game(sheet, row, [_seat(row, seat, goal) for seat, goal in zip(numbers, goals, strict=True)])
        first = games.setdefault((game.round, frozenset(map(entrant_key, game.rows))), game)
        if first is not game and game.rows and entrant_key(first.rows[0]) != entrant_key(game.rows[0]):
            _take_mirror(sheet, first, game)
            continue
        if (game.round, game.label) in tables:
            game.label = None
        tables.add((game.round, game.label))
        yield game


def _seat(row: Row, seat: int, goal: str = "") -> Row:
    others = OF_EACH_SEAT if seat > 1 else ()
    values = {name: value for name, value in row.values.items() if name not in others}
    values |= {name: row.values[own] for name in others if (own := of_seat(name, seat)) in row.values}
    name = full_name(values if seat == 1 else values | {"second_surname": ""})
    values |= {"entrant": entrant_named(name), "typed": name, "seat": seat} | ({"goal": goal} if goal else {})
    return Row(row.at, values, row.unused)


def _game(sheet: Table, row: Row, seats: list[Row]) -> Game:
    game = Game(row.values["round"], row.values.get("table"), [seat for seat in seats if seat.values["entrant"]])
    game.called_a_bye = any(seat.values["typed"] and not seat.values["entrant"] for seat in seats)
    if scores := row.values.get("scores"):
        scoring = seats if len(scores) == len(seats) else game.rows
        if len(scores) != len(scoring):
            cause = tr("it needs one score for each entrant, as in 12-8")
            game.problems.append(sheet.problem_at(row, "scores", cause))
        for seat, score in zip(scoring, scores, strict=False):
            seat.values["score"] = score
    for seat in seats:
        if seat.values.get("score") and not seat.values["typed"]:
            column = of_seat("entrant", seat.values["seat"])
            game.problems.append(sheet.problem_at(row, column, tr("there is a score, but no name")))
    return game


def _take_mirror(sheet: Table, game: Game, mirror: Game) -> None:
    """A sheet may list each game once for each of its entrants, from that entrant's side."""
    seats = {entrant_key(seat): seat for seat in game.rows}
    game.problems += mirror.problems
    for again in mirror.rows:
        seat = seats[entrant_key(again)]
        if len({each.values.get("score") for each in (seat, again)} - {None}) > 1:
            cause = tr("row {row} gives {name} another score in this game")
            cause = cause.format(row=sheet.row_label(seat.at), name=seat.values["entrant"])
            game.problems.append(sheet.problem_at(again, of_seat("score", again.values["seat"]), cause))
        seat.values.update({name: value for name, value in again.values.items() if seat.values.get(name) is None})
        seat.values["mirrored"] = True
