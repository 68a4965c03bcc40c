"""Results that players report, and the organiser's queue of them."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from carambola.engine.document import IllegalChange
from carambola.engine.notes import note
from carambola.engine.state import State
from carambola.events.event import Event
from carambola.events.records import Seat, Table
from carambola.events.results import unlikely_score
from carambola.events.room_records import Decision, Report
from carambola.text import tr

MOST_FOR_A_TABLE = 8


class Receipt(Enum):
    """What became of a report."""

    WAITING = auto()
    DIFFERS = auto()
    RECORDED = auto()
    REPEATED = auto()
    TOO_MANY = auto()
    NOT_KEPT = auto()


class Doubt(Enum):
    """Why a report needs a look, and is left out when all are accepted."""

    PAIRED_AGAIN = auto()
    OTHER_RESULT = auto()
    OTHER_REPORT = auto()
    UNLIKELY = auto()


class Waiting(NamedTuple):
    report: Report
    doubt: Doubt | None


def queue(state: State) -> list[Waiting]:
    """Oldest first, but with each table's together. One that only repeats the recorded result needs no decision."""
    by_table: dict[str, list[Report]] = {}
    for report in state.all(Report):
        if _waits(state, report):
            by_table.setdefault(report.table_id, []).append(report)
    return [Waiting(each, _doubt(state, each, reports)) for reports in by_table.values() for each in reports]


def waiting_at(state: State, table: Table) -> list[Report]:
    return [report for report in _reports_of(state, table) if _waits(state, report)]


def reason_to_ignore(state: State, table: Table) -> Receipt | None:
    """`table` holds the reported result."""
    recorded = state.find(Table, table.id)
    if recorded and _result(recorded.seats) == _result(table.seats):
        return Receipt.RECORDED
    if any(_result(each.seats) == _result(table.seats) for each in waiting_at(state, table)):
        return Receipt.REPEATED
    return Receipt.TOO_MANY if len(_reports_of(state, table)) >= MOST_FOR_A_TABLE else None


def receive(event: Event, table: Table, *, accepting: bool = False) -> Receipt:
    """`table` holds the reported result. Even when `accepting`, a report never replaces a result or a rival."""
    if reason := reason_to_ignore(event.state, table):
        return reason
    id = next(id for n in count(1) if not event.state.find(Report, id := f"{table.id}-{n}"))
    seats = tuple(Seat(entrant=seat.entrant, score=seat.score, forfeit=seat.forfeit) for seat in table.seats)
    report = Report(id=id, round=table.round, table=table.number, seats=seats)
    event.keep_outside_history(report)
    doubt = _doubt(event.state, report, waiting_at(event.state, table))
    if doubt in (Doubt.OTHER_RESULT, Doubt.OTHER_REPORT):
        return Receipt.DIFFERS
    if accepting and doubt is not Doubt.PAIRED_AGAIN:
        accept(event, [report])
        return Receipt.RECORDED
    return Receipt.WAITING


def accept(event: Event, reports: Sequence[Report]) -> None:
    """One step for Undo. Penalties stay, and the other reports of those tables are discarded."""
    headline = note("event.reports-accepted")
    if len(reports) == 1:
        headline = note("event.result", round=reports[0].round, table=reports[0].table)
    with event.edit(headline) as play:
        for report in reports:
            if (table := _table_of(play.state, report)) is None:
                raise IllegalChange(tr("That table has been paired differently since."))
            play.state.put(*(Decision(id=each.id, accepted=False) for each in waiting_at(play.state, table)))
            told = {seat.entrant: seat for seat in report.seats}
            seats = tuple(
                seat.unplayed().but(score=told[seat.entrant].score, forfeit=told[seat.entrant].forfeit)
                for seat in table.seats
            )
            play.state.put(table.but(seats=seats), Decision(id=report.id, accepted=True))


def accept_all(event: Event) -> int:
    """Those that raise no doubt. Returns how many."""
    clear = [each.report for each in queue(event.state) if each.doubt is None]
    accept(event, clear)
    return len(clear)


def discard(event: Event, report: Report) -> None:
    with event.edit(note("event.report-discarded", round=report.round, table=report.table)) as play:
        play.state.put(Decision(id=report.id, accepted=False))


def _result(seats: Sequence[Seat]) -> dict[str, tuple[float | None, bool]]:
    return {seat.entrant: (seat.score, seat.forfeit) for seat in seats}


def _reports_of(state: State, table: Table) -> list[Report]:
    found = (each for each in state.all(Report) if each.table == table.number and each.round == table.round)
    return [each for each in found if {seat.entrant for seat in each.seats} == set(table.entrants)]


def _table_of(state: State, report: Report) -> Table | None:
    table = state.find(Table, report.table_id)
    return table if table and set(table.entrants) == {seat.entrant for seat in report.seats} else None


def _waits(state: State, report: Report) -> bool:
    if state.find(Decision, report.id):
        return False
    table = state.find(Table, report.table_id)
    return table is None or _result(table.seats) != _result(report.seats)


def _doubt(state: State, report: Report, at_its_table: Sequence[Report]) -> Doubt | None:
    table = _table_of(state, report)
    if table is None:
        return Doubt.PAIRED_AGAIN
    if table.started:
        return Doubt.OTHER_RESULT
    if any(each.id != report.id and _table_of(state, each) for each in at_its_table):
        return Doubt.OTHER_REPORT
    return Doubt.UNLIKELY if unlikely_score(state, report.seats) else None
