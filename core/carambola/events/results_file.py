"""What `carambola read` and `carambola event` print. The fields are a public contract: add, but never rename."""

from pathlib import Path
from typing import Any

from carambola.engine.document import IllegalChange
from carambola.engine.state import State
from carambola.events.event import Event, change_settings, usual_details
from carambola.events.games import EVENT_GAMES
from carambola.events.importing import import_event
from carambola.events.queries import is_knock_out, last_round, shown_names, tables_of
from carambola.events.records import MOST_ROUNDS, Entrant, Round, Table, plain
from carambola.events.results_sheet import results_sheet
from carambola.events.rounds import pair_next_round
from carambola.events.sheets.games import games_in
from carambola.events.sheets.seats import names_a_seat
from carambola.events.sign_up_updates import intake
from carambola.events.sign_ups import sign_up_sheet
from carambola.events.standings import standings
from carambola.files.errors import UnusableFile
from carambola.text import tr

_TELLING_COLUMNS = ("round", "table", "score")


def is_results(path: Path) -> bool:
    """True even if a column is missing, so that the user is told which."""
    try:
        sheet = results_sheet(path)
    except UnusableFile:
        return False
    second = sheet.heading(sheet.assigned.index("entrant_2")) if sheet.has("entrant_2") else ""
    games = sheet.has("entrant_2") and (sheet.has("round") or (names_a_seat(second) and sheet.has("score_2")))
    return games or sum(map(sheet.has, _TELLING_COLUMNS)) >= 2


def results_report(path: Path) -> dict[str, Any]:
    sheet = results_sheet(path)
    largest = max(EVENT_GAMES, key=lambda name: EVENT_GAMES[name].table_size)
    event, warnings = import_event(sheet, usual_details(largest), everyone=True)
    return {
        "kind": "results",
        "warnings": warnings,
        "entrants": [entrant.name for entrant in event.state.all(Entrant)],
        "rounds": last_round(event.state),
        "games": len(games_in(sheet)),
        "results": _results(event.state),
    }


def sign_ups_report(path: Path) -> dict[str, Any]:
    sheet = sign_up_sheet(path)
    sheet.checked()
    taken = intake(sheet)
    return {
        "kind": "sign-ups",
        "warnings": [*sheet.warnings, *taken.remarks],
        "entrants": [each._asdict() for each in taken.new],
    }


def event_report(event: Event) -> dict[str, Any]:
    details = event.details
    return {
        "kind": "event",
        "warnings": [],
        "game": details.game,
        "title": details.title,
        "system": details.system.value,
        "entrants": list(shown_names(event.state).values()),
        "rounds": last_round(event.state),
        "results": _results(event.state),
        "standings": _standings(event.state),
    }


def standings_report(
    path: Path, game_name: str, *, seed: int = 1, everyone: bool = False, rounds: int | None = None
) -> dict[str, Any]:
    """With `everyone`, those who missed the last round are paired too. With `rounds`, the pairing looks ahead."""
    event, warnings = import_event(results_sheet(path), usual_details(game_name).edited(seed=seed), everyone=everyone)
    ranking, next_round = _standings(event.state), last_round(event.state) + 1
    change_settings(event, event.details.edited(rounds=rounds or min(next_round, MOST_ROUNDS)))
    if rounds and rounds < next_round and not is_knock_out(event.state, next_round - 1):
        warnings.append(tr("The planned rounds have all been paired, so this is an extra one."))
    try:
        pair_next_round(event, extra=True)
    except IllegalChange as error:
        warnings.append(str(error))
    names = shown_names(event.state)
    tables = [[names[id] for id in table.entrants] for table in tables_of(event.state, next_round)]
    return {"standings": ranking, "next_round": tables, "warnings": warnings}


def _standings(state: State) -> list[dict[str, Any]]:
    names = shown_names(state)
    return [
        {
            "rank": line.rank,
            "entrant": names[line.entrant.id],
            "points": plain(line.points),
            "scored": plain(line.scored),
        }
        for line in standings(state)
    ]


def _results(state: State) -> list[dict[str, Any]]:
    names = shown_names(state)
    tables: list[Table] = [table for round in state.all(Round) for table in tables_of(state, round.number)]
    return [
        {"round": table.round, "table": table.number, "entrant": names[seat.entrant], "score": seat.score}
        | ({"forfeit": True} if seat.forfeit else {})
        for table in tables
        for seat in table.seats
    ]
