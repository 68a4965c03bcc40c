"""An event's data in words."""

import datetime
from collections.abc import Mapping, Sequence
from math import ceil

from carambola.engine.notes import Note
from carambola.engine.state import State
from carambola.events.clashes import Clash, Fault
from carambola.events.games import EVENT_GAMES
from carambola.events.outcomes import Outcome, Verdict, outcomes
from carambola.events.progress import planned_rounds
from carambola.events.queries import bracket_of, event_game, is_knock_out, table_name
from carambola.events.records import Basis, Details, Scoring, Seat, System, Table, TieBreak
from carambola.events.standings import Criterion, Lead, Line, reason
from carambola.events.typed_results import FORFEIT
from carambola.text import later, number, tr, trc, trn

SYSTEMS = {
    System.SWISS: later("Swiss"),
    System.ROUND_ROBIN: later("Round robin"),
    System.LEAGUE: later("League"),
    System.KNOCK_OUT: later("Knock-out"),
}
BASES = {
    Basis.RESULTS: later("Wins, draws and losses"),
    Basis.SCORED: later("Total points scored"),
    Basis.AVERAGE: later("Average points a match"),
    Basis.PLACING: later("By placing at the table"),
}
CRITERIA: dict[Criterion, str] = {
    Lead.KNOCK_OUT: later("Progress in the knock-out"),
    Lead.POINTS: later("Event points"),
    TieBreak.SCORED: later("Points scored"),
    TieBreak.DIFFERENCE: later("Score difference"),
    TieBreak.SCHEDULE: later("Strength of schedule"),
    TieBreak.HEAD_TO_HEAD: later("Head to head"),
    TieBreak.WINS: later("Games won"),
}
MEANINGS = {
    TieBreak.SCORED: later("The entrant's scores, added up."),
    TieBreak.DIFFERENCE: later("Each score less the opponent's, or less the opponents' average, added up."),
    TieBreak.SCHEDULE: later("The event points that the entrant's opponents earn in a game, on average."),
    TieBreak.HEAD_TO_HEAD: later("Wins less losses among those who are tied. Skipped unless they have all met."),
    TieBreak.WINS: later("Byes count as wins."),
}
_CLASHES = {
    Fault.NOT_THROUGH: later("{0} did not win in round {round}."),
    Fault.NOT_BEATEN: later("{0} did not lose a semi-final."),
    Fault.NOT_OWN_TABLE: later("{0} has a fixed table, and it is another."),
    Fault.REMATCH: later("{0} and {1} met in round {round}."),
    Fault.SECOND_BYE: later("{0} had a bye in round {round}."),
    Fault.SAME_CLUB: later("{0} and {1} are from the same club."),
    Fault.SAME_TABLE: later("{0} has played at this table before."),
}
CLASH_LABELS = {
    Fault.NOT_THROUGH: later("Not qualified"),
    Fault.NOT_BEATEN: later("Not qualified"),
    Fault.NOT_OWN_TABLE: later("Not their table"),
    Fault.REMATCH: later("Rematch"),
    Fault.SECOND_BYE: later("Second bye"),
    Fault.SAME_CLUB: later("Same club"),
    Fault.SAME_TABLE: later("Same table"),
}
_DEEDS = {
    "event.settings": later("Change the event's settings"),
    "event.entered": later("Add entrants"),
    "event.entrant-edited": later("Edit {name}"),
    "event.entrants-removed": later("Remove entrants"),
    "event.attendance": later("Attendance in round {round}"),
    "event.dropped": later("Drop out"),
    "event.came-back": later("Come back"),
    "event.paired": later("Pair round {round}"),
    "event.paired-again": later("Pair round {round} again"),
    "event.round-removed": later("Remove round {round}"),
    "event.swapped": later("Swap {one} and {other}"),
    "event.moved": later("Move {name} to table {table}"),
    "event.result": later("Result of table {table}, round {round}"),
    "event.match-result": later("Result of table {table}, round {round}"),
    "event.result-cleared": later("Clear table {table}, round {round}"),
    "event.lists": later("Change lists"),
    "event.sent": later("Send the tables of round {round}"),
    "event.collected": later("Collect the results of round {round}"),
    "season.settings": later("Change the season's settings"),
    "season.events": later("Add or update events"),
    "season.event-removed": later("Remove an event"),
    "season.joined": later("Join {one} and {other}"),
    "season.separated": later("Separate {name}"),
    "event.clock-started": later("Start the clock"),
    "event.clock-paused": later("Pause the clock"),
    "event.clock-set": later("Set the clock"),
    "event.reports-accepted": later("Accept all results from phones"),
    "event.report-discarded": later("Discard a result of table {table}, round {round}"),
}
_STAGES = {1: later("Final"), 2: later("Semi-finals"), 4: later("Quarter-finals")}


def event_title(state: State) -> str:
    return state.get(Details).title or tr("Event")


def round_title(state: State, round: int) -> str:
    if is_knock_out(state, round):
        tables, size = len(bracket_of(state, round)), event_game(state).table_size
        if size > 2 and tables <= size:
            return tr("Final table") if tables == 1 else tr("Semi-finals")
        if size == 2 and tables in _STAGES:
            return tr(_STAGES[tables])
    return tr("Round {round}").format(round=round)


def round_of_rounds(state: State, round: int) -> str:
    if is_knock_out(state, round):
        return round_title(state, round)
    return tr("Round {round} of {rounds}").format(round=round, rounds=planned_rounds(state))


def scoring_origin(game: str, scoring: Scoring) -> str:
    origins = (
        tr(preset.origin) for preset in EVENT_GAMES[game].presets if preset.scoring == scoring.but(bye_as_winners=False)
    )
    return next(origins, tr("This scoring is the organiser's own."))


def cut_title(table_size: int, entrants: int) -> str:
    if table_size > 2 and entrants <= table_size:
        return tr("Final table of {count}").format(count=entrants)
    return tr("Top {count}").format(count=entrants)


def table_title(table: Table) -> str:
    return tr("Bye") if table.is_bye else tr("Table {table}").format(table=table.number)


def table_remark(state: State, table: Table) -> str:
    """What else tells a table apart: its name, and that it is for third place."""
    name = "" if table.is_bye else table_name(state, table.number)
    return dotted(name, tr("Third place") if table.for_third else "")


def table_label(state: State, table: Table) -> str:
    """3, or 3 (The docks)."""
    remark = table_remark(state, table)
    return f"{table.number} ({remark})" if remark else str(table.number)


def match_title(state: State, table: Table) -> str:
    round = tr("Third place") if table.for_third else round_title(state, table.round)
    return dotted(round, table_title(table), table_name(state, table.number))


def occasion(state: State) -> str:
    """The event's title, date and venue."""
    details = state.get(Details)
    return dotted(event_title(state), date_text(details.date), details.venue)


def date_text(date: datetime.date | None) -> str:
    if date is None:
        return ""
    months = tr("January February March April May June July August September October November December").split()
    return tr("{day} {month} {year}").format(day=date.day, month=months[date.month - 1], year=date.year)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def goal_title(state: State, seat: Seat) -> str:
    return tr(event_game(state).goals.get(seat.goal, ""))


def rivals(table: Table, entrant: str, names: Mapping[str, str]) -> str:
    return ", ".join(names[id] for id in table.entrants if id != entrant)


def whereabouts(state: State, table: Table, entrant: str, names: Mapping[str, str]) -> str:
    if table.is_bye:
        return tr("{name} has a bye.").format(name=names[entrant])
    goal = goal_title(state, table.seat_of(entrant))
    text = (
        tr("{name}: table {table}, {goal}, against {rivals}.")
        if goal
        else tr("{name}: table {table}, against {rivals}.")
    )
    return text.format(
        name=names[entrant], table=table_label(state, table), goal=goal, rivals=rivals(table, entrant, names)
    )


def score_text(seat: Seat) -> str:
    return FORFEIT.upper() if seat.forfeit else "" if seat.score is None else number(seat.score)


def score_line(table: Table, names: Mapping[str, str]) -> str:
    scores = " – ".join(f"{names[seat.entrant]} {score_text(seat)}".rstrip() for seat in table.seats)
    return f"{table_title(table)}: {scores}"


def result_line(state: State, table: Table, names: Mapping[str, str]) -> str:
    """Table 3: Ana 12 – Luis 8. Ana wins."""
    knock_out = is_knock_out(state, table.round)
    found = {each.verdict: each.seat.entrant for each in outcomes(table, state.get(Scoring), knock_out)}
    verdict = ""
    if Verdict.WIN in found:
        verdict = tr("{name} wins.").format(name=names[found[Verdict.WIN]])
    elif Verdict.DRAW in found:
        verdict = tr("Level: say who goes through.") if knock_out else tr("A draw.")
    return f"{score_line(table, names)}. {verdict}".rstrip()


def verdict_text(outcome: Outcome) -> str:
    return {
        Verdict.WIN: trc("result", "Win"),
        Verdict.DRAW: trc("result", "Draw"),
        Verdict.LOSS: trc("result", "Loss"),
        Verdict.BYE: tr("Bye"),
        Verdict.FORFEIT: tr("Forfeit"),
    }[outcome.verdict]


def clash_text(clashes: Sequence[Clash], names: Mapping[str, str]) -> str:
    return " ".join(
        tr(_CLASHES[each.fault]).format(*(names[id] for id in each.entrants), round=each.round) for each in clashes
    )


def deed_text(headline: Note) -> str:
    try:
        return tr(_DEEDS[headline.code]).format_map(headline.args)
    except KeyError:  # a file may have been edited by hand
        return ""


def clock_text(seconds: float) -> str:
    """Counts up with a plus once time has run out."""
    minutes, rest = divmod(abs(ceil(seconds)), 60)
    hours, minutes = divmod(minutes, 60)
    return "+" * (ceil(seconds) < 0) + (f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes:02}:{rest:02}")


def entrant_count(count: int) -> str:
    return trn("{n} entrant", "{n} entrants", count)


def figure(line: Line, criterion: Criterion) -> str:
    if (value := line.values.get(criterion)) is None:
        return ""
    return signed(value) if criterion in (TieBreak.DIFFERENCE, TieBreak.HEAD_TO_HEAD) else number(value)


def signed(value: float) -> str:
    return "+" * (value > 0) + number(value)


def why(above: Line, below: Line, scoring: Scoring) -> str:
    level_on, decided_by = reason(above, below, scoring)
    level = tr("Level on: {criteria}.").format(criteria=", ".join(tr(CRITERIA[each]).lower() for each in level_on))
    if decided_by is None:
        return level
    if decided_by is Lead.KNOCK_OUT:
        return tr("Decided by the knock-out.")
    figures = [figure(line, decided_by) for line in (above, below)]
    if figures[0] == figures[1]:
        figures = [number(line.values[decided_by], 6) for line in (above, below)]
    decided = tr("{criterion}: {higher} against {lower}.")
    decided = decided.format(criterion=tr(CRITERIA[decided_by]), higher=figures[0], lower=figures[1])
    return f"{level}\n{decided}" if level_on else decided
