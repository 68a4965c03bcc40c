"""Results and standings as the rows of a spreadsheet. Their headers are the same in every language."""

from carambola.engine.state import State
from carambola.events.outcomes import Verdict, outcomes, scoring_by_round
from carambola.events.queries import bracket_of, event_game, shown_clubs, shown_names, tables_of
from carambola.events.records import Entrant, Round, TieBreak
from carambola.events.sheets.result_columns import COLUMNS, as_entrant
from carambola.events.standings import Line, standings
from carambola.files.spreadsheets.writing import Cell

_YES = "yes"
_STAGES = {1: "final", 2: "semi-final", 4: "quarter-final"}


def results_rows(state: State) -> list[list[Cell]]:
    """As `carambola event` reads them. An optional column is left out if it would be empty."""
    names, clubs, scoring = shown_names(state), shown_clubs(state), scoring_by_round(state)
    rows: list[dict[str, Cell]] = []
    for round in state.all(Round):
        for table in sorted(tables_of(state, round.number), key=lambda table: round.knock_out * table.bracket):
            found = outcomes(table, scoring[round.number], round.knock_out)
            scored = {each.seat.entrant: each.scored for each in found}
            rows += (
                {
                    "round": round.number,
                    "table": table.number,
                    "entrant": as_entrant(names[seat.entrant]),
                    "score": scored.get(seat.entrant, seat.score),
                    "forfeit": _YES * seat.forfeit,
                    "penalty": seat.penalty or "",
                    "goal": seat.goal,
                    "knock_out": _YES * round.knock_out,
                    "wins_tie": _YES * seat.wins_tie,
                    "club": clubs[seat.entrant],
                    "team": state.get(Entrant, seat.entrant).team,
                }
                for seat in table.seats
            )
    used = [column.name for column in COLUMNS if column.required or any(row[column.name] for row in rows)]
    return [[*used], *([row[name] for name in used] for row in rows)]


def standings_rows(state: State) -> list[list[Cell]]:
    """`won` includes the byes, as on the screen. `knock_out` is there only if the event has reached one."""
    names, clubs, lines = shown_names(state), shown_clubs(state), standings(state)
    has_knock_out = any(line.last_knock_out for line in lines)
    headers = "rank entrant club team points played won drawn lost byes scored difference schedule penalty"
    rows: list[list[Cell]] = [[*headers.split(), *["knock_out"] * has_knock_out]]
    for line in lines:
        results = ((Verdict.WIN, Verdict.BYE), (Verdict.DRAW,), (Verdict.LOSS, Verdict.FORFEIT), (Verdict.BYE,))
        record = [len(line.games), *(line.count(*verdicts) for verdicts in results)]
        figures = [line.scored, line.values[TieBreak.DIFFERENCE], line.values[TieBreak.SCHEDULE], line.penalty]
        who = [names[line.entrant.id], clubs[line.entrant.id], line.entrant.team]
        rows.append([line.rank, *who, line.points, *record, *figures, *[_stage(state, line)] * has_knock_out])
    return rows


def _stage(state: State, line: Line) -> str:
    """How far the entrant has come in the knock-out."""
    if not line.last_knock_out:
        return ""
    if line.for_third:
        return "third-place game"
    tables, size = len(bracket_of(state, line.last_knock_out)), event_game(state).table_size
    if tables == 1 and line.reached > line.last_knock_out:
        return "winner"
    return _STAGES.get(2 if 1 < tables <= size else tables, f"round {line.last_knock_out}")
