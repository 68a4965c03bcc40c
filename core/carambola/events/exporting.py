"""Results and standings as the rows of a spreadsheet. Their headers are the same in every language."""

from carambola.engine.state import State
from carambola.events.outcomes import Verdict, outcomes
from carambola.events.queries import shown_names, tables_of
from carambola.events.records import Entrant, Round, Scoring, TieBreak
from carambola.events.sheets.result_columns import COLUMNS, as_entrant
from carambola.events.standings import standings
from carambola.files.spreadsheets.writing import Cell

_YES = "yes"


def results_rows(state: State) -> list[list[Cell]]:
    """As `carambola event` reads them. An optional column is left out if it would be empty."""
    names, scoring = shown_names(state), state.get(Scoring)
    rows: list[dict[str, Cell]] = []
    for round in state.all(Round):
        for table in sorted(tables_of(state, round.number), key=lambda table: round.knock_out * table.bracket):
            scored = {each.seat.entrant: each.scored for each in outcomes(table, scoring, round.knock_out)}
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
                    "club": state.get(Entrant, seat.entrant).club,
                    "team": state.get(Entrant, seat.entrant).team,
                }
                for seat in table.seats
            )
    used = [column.name for column in COLUMNS if column.required or any(row[column.name] for row in rows)]
    return [[*used], *([row[name] for name in used] for row in rows)]


def standings_rows(state: State) -> list[list[Cell]]:
    names = shown_names(state)
    headers = "rank entrant club team points played won drawn lost byes scored difference schedule penalty"
    rows: list[list[Cell]] = [[*headers.split()]]
    for line in standings(state):
        results = ((Verdict.WIN,), (Verdict.DRAW,), (Verdict.LOSS, Verdict.FORFEIT), (Verdict.BYE,))
        record = [len(line.games), *(line.count(*verdicts) for verdicts in results)]
        figures = [line.scored, line.values[TieBreak.DIFFERENCE], line.values[TieBreak.SCHEDULE], line.penalty]
        who = [names[line.entrant.id], line.entrant.club, line.entrant.team]
        rows.append([line.rank, *who, line.points, *record, *figures])
    return rows
