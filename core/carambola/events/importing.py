"""Taking over an event that was begun in a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from carambola.engine.state import State
from carambola.events.entrants import listed, repeated_names
from carambola.events.event import Event, new_event
from carambola.events.games import EVENT_GAMES
from carambola.events.history import History
from carambola.events.pairing.places import seats_for
from carambola.events.progress import beaten_semi_finalists, usual_rounds
from carambola.events.records import MOST_ROUNDS, Details, Entrant, Round, Scoring, Seat, System, Table, new_table
from carambola.events.results_sheet import checked_games
from carambola.events.sheets.doubts import doubts
from carambola.events.sheets.games import Game, entrant_key
from carambola.events.sheets.result_columns import FORFEITED
from carambola.files.spreadsheets import tables
from carambola.files.spreadsheets.cells import folded
from carambola.text import tr


class Imported(NamedTuple):
    event: Event
    warnings: list[str]


def import_event(
    sheet: tables.Table, details: Details, scoring: Scoring | None = None, *, everyone: bool = False
) -> Imported:
    """Whoever missed the last round has dropped out, unless it is a league or `everyone` stays in."""
    description = EVENT_GAMES[details.game]
    games = checked_games(sheet, description.table_size)
    state = new_event(details, scoring).state
    entrants = _entrants(games, stay_in=everyone or details.system is System.LEAGUE)
    knock_outs = [game.round for game in games if any(row.values.get("knock_out") for row in game.rows)]
    state.put(*entrants.values())
    for number in range(1, games[-1].round + 1):
        state.put(Round(id=str(number), number=number, knock_out=number >= min(knock_outs, default=number + 1)))
        state.put(*_tables(state, [game for game in games if game.round == number], entrants, description.goals))
    state.put(_planned(state, details))
    return Imported(Event(state), [*sheet.warnings, *doubts(sheet), *_warnings(state, games)])


def _entrants(games: Sequence[Game], *, stay_in: bool) -> dict[str, Entrant]:
    """Numbered by name, so that the next draw does not depend on the order of the rows."""
    rows: dict[str, list[tables.Row]] = {}
    for game in games:
        for row in game.rows:
            rows.setdefault(entrant_key(row), []).append(row)
    latest = games[-1].round
    entrants = {}
    for id, key in enumerate(sorted(rows), 1):
        played = [row.values["round"] for row in rows[key]]
        last = latest if stay_in else played[-1]
        told = {name: value for row in reversed(rows[key]) for name, value in row.values.items()}
        entrants[key] = Entrant(
            id=str(id),
            name=told["entrant"],
            club=told.get("club", ""),
            team=told.get("team", ""),
            absent=tuple(round for round in range(1, last + 1) if round not in played),
            out_from=None if last == latest else last + 1,
        )
    return entrants


def _tables(
    state: State, games: Sequence[Game], entrants: Mapping[str, Entrant], goals: Mapping[str, str]
) -> Iterator[Table]:
    taken = {game.label for game in games}
    spare = (number for number in count(1) if number not in taken)
    goal_named = {folded(word): goal for goal, title in goals.items() for word in (goal, tr(title))}
    unknown = History(state, 0)
    beaten = {*beaten_semi_finalists(state, games[0].round)} if len(games) == 2 else None
    for bracket, game in enumerate(games):
        ids = tuple(entrants[entrant_key(row)].id for row in game.rows)
        named = [goal_named.get(folded(row.values.get("goal", "")), "") for row in game.rows]
        if len(set(named) - {""}) < len(ids):
            named = [seat.goal for seat in seats_for(ids, list(goals), unknown)]
        seats = [_seat(*each) for each in zip(ids, named, game.rows, strict=True)]
        seats.sort(key=lambda seat: [*goals, ""].index(seat.goal))
        number = game.label if isinstance(game.label, int) else next(spare)
        yield new_table(game.round, number, tuple(seats), bracket).but(for_third=set(ids) == beaten)


def _seat(entrant: str, goal: str, row: tables.Row) -> Seat:
    forfeit = row.values.get("score") == FORFEITED or row.values.get("forfeit", False)
    return Seat(
        entrant=entrant,
        goal=goal,
        score=None if forfeit else row.values.get("score"),
        forfeit=forfeit,
        penalty=row.values.get("penalty", 0),
        wins_tie=row.values.get("wins_tie", False),
    )


def _planned(state: State, details: Details) -> Details:
    """A sheet does not say how many rounds were meant, so there is room for at least one more."""
    rounds = state.all(Round)
    if rounds[0].knock_out:
        return details.but(system=System.KNOCK_OUT)
    if len(rounds) < usual_rounds(state) or rounds[-1].knock_out:
        return details
    return details.but(rounds=min(len(rounds) + 1, MOST_ROUNDS))


def _warnings(state: State, games: Sequence[Game]) -> Iterator[str]:
    spellings = {row.values["entrant"] for game in games for row in game.rows}
    names = [entrant.name for entrant in state.all(Entrant)]
    played = {game.round for game in games}
    unfinished = [table for table in state.all(Table) if not table.finished]
    place = tr("round {round}, table {table}")
    for text, items in (
        (tr("Missed the last round, so taken to have dropped out: {names}."), _dropped(state)),
        (tr("Read as the same entrant as another spelling: {names}."), sorted(spellings - set(names))),
        (tr("These names are alike, but were read as different entrants: {names}."), sorted(repeated_names(names))),
        (
            tr("No rows were found for these rounds: {names}."),
            [str(n) for n in range(1, max(played)) if n not in played],
        ),
        (
            tr("A score is missing, so these games do not count yet: {names}."),
            [place.format(round=table.round, table=table.number) for table in unfinished],
        ),
    ):
        if items:
            yield text.format(names=listed(items))


def _dropped(state: State) -> list[str]:
    knocked_out = state.all(Round)[-1].knock_out
    return [entrant.name for entrant in state.all(Entrant) if entrant.out_from and not knocked_out]
