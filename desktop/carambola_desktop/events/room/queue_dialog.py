"""The results that players have sent, waiting for the organiser."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from carambola.events import wording
from carambola.events.event import Event
from carambola.events.queries import last_round, shown_names
from carambola.events.records import Seat, Table
from carambola.events.results import unlikely_score
from carambola.events.room_records import Report
from carambola.room import reports
from carambola.room.reports import Doubt, Waiting
from carambola.text import tr
from carambola_desktop.events.grid import Cell, Fill, Grid, Heading
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.widgets import STRETCH, button, key_name, label, row
from carambola_desktop.problems import problem_with

ACCEPT_ALL_KEY = "Ctrl+Shift+U"
_SIZE = (1040, 480)


class QueueDialog(Dialog):
    def __init__(self, parent: QWidget, event: Event) -> None:
        self._event = event
        self.waiting: list[Waiting] = []
        self.grid = Grid(tr("Results from phones"), tr("No result is waiting."))
        self.one = button(tr("Accept"), lambda: self._decide(lambda report: reports.accept(event, [report])))
        self.discard = button(tr("Discard"), lambda: self._decide(lambda report: reports.discard(event, report)))
        self.all = button(tr("Accept all"), lambda: self._attempt(lambda: reports.accept_all(event)))
        keys = tr("Enter accepts the selected result and Delete discards it. A accepts all but those that are flagged.")
        super().__init__(
            parent,
            tr("Results from phones"),
            self.grid,
            label(keys, "muted", wrap=True),
            accept=tr("Close"),
            beside=(row(self.one, self.discard, self.all), STRETCH),
        )
        for key, target in (
            *((key, self.one) for key in ("Return", "Enter")),
            *((key, self.discard) for key in ("Delete", "Backspace")),
            *((key, self.all) for key in ("A", ACCEPT_ALL_KEY)),
        ):
            QShortcut(QKeySequence(key), self, target.click).setAutoRepeat(False)
        self.all.setToolTip(key_name(ACCEPT_ALL_KEY))
        stop_following = event.subscribe(self.refresh)
        self.destroyed.connect(lambda: stop_following())
        self.resize(*_SIZE)
        self.refresh()
        self.grid.setFocus()

    def refresh(self) -> None:
        """The selection stays on its report as others arrive."""
        state, line = self._event.state, max(self.grid.line, 0)
        selected = [each.report for each in self.waiting[line : line + 1]]
        self.waiting, names = reports.queue(state), shown_names(state)
        headings = [
            Heading(tr("Table"), 140),
            Heading(tr("Entrants")),
            Heading(tr("Result"), 130, "centre"),
            Heading(tr("To check"), 330),
        ]
        self.grid.fill(headings, [self._cells(each, names) for each in self.waiting])
        same = (place for place, each in enumerate(self.waiting) if each.report in selected)
        self.grid.go_to(next(same, min(line, len(self.waiting) - 1)))
        for each in (self.one, self.discard):
            each.setEnabled(bool(self.waiting))
        self.all.setEnabled(any(each.doubt is None for each in self.waiting))

    def _cells(self, waiting: Waiting, names: Mapping[str, str]) -> list[Cell]:
        report, doubt = waiting
        where = tr("Table {table}").format(table=report.table)
        if report.round != last_round(self._event.state):
            where = tr("Round {round}").format(round=report.round) + f" · {where}"
        who = " – ".join(names.get(seat.entrant, "?") for seat in report.seats)
        fill: Fill = "warning_soft" if doubt else ""
        return [
            Cell(where, bold=True, fill=fill),
            Cell(who, fill=fill),
            Cell(_scores(report.seats), bold=True, fill=fill),
            Cell(self._flag(report, doubt) if doubt else "", "warning", fill=fill),
        ]

    def _flag(self, report: Report, doubt: Doubt) -> str:
        state = self._event.state
        match doubt:
            case Doubt.PAIRED_AGAIN:
                return tr("That table has been paired differently since.")
            case Doubt.OTHER_RESULT:
                scores = _scores(state.get(Table, report.table_id).seats)
                return tr("Differs from the recorded result, {scores}.").format(scores=scores)
            case Doubt.OTHER_REPORT:
                return tr("This table has sent different results.")
            case Doubt.UNLIKELY:
                return unlikely_score(state, report.seats)

    def _decide(self, decision: Callable[[Report], object]) -> None:
        self._attempt(lambda: decision(self.waiting[self.grid.line].report))

    def _attempt(self, change: Callable[[], object]) -> None:
        self.problem.hide()
        if problem := problem_with(change):
            self.complain(problem)
        self.grid.setFocus()


def _scores(seats: Sequence[Seat]) -> str:
    return " – ".join(wording.score_text(seat) or "·" for seat in seats)
