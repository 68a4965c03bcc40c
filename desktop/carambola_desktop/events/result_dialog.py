"""Everything about one table's result: scores, forfeits, penalties and who goes through a tie."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from carambola.engine.document import IllegalChange
from carambola.events import wording
from carambola.events.event import Event
from carambola.events.outcomes import tied_leaders
from carambola.events.queries import is_knock_out, shown_names
from carambola.events.records import MOST_POINTS, Scoring, Seat, Table
from carambola.events.results import clear_result, record_result, unlikely_score
from carambola.events.typed_results import is_score, with_score
from carambola.text import number, tr
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import NumberBox, PickBox
from carambola_desktop.look.theme import LARGE, SMALL
from carambola_desktop.look.widgets import STRETCH, button, card, label, row
from carambola_desktop.problems import problem_with

_FIELD_WIDTH = 72
_NAME_WIDTH = 180


class SeatFields:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self.score = QLineEdit("" if seat.score is None else number(seat.score), alignment=Qt.AlignmentFlag.AlignCenter)
        self.score.setFixedWidth(_FIELD_WIDTH)
        self.forfeit = QCheckBox()
        self.forfeit.toggled.connect(self.score.setDisabled)
        self.forfeit.setChecked(seat.forfeit)
        self.penalty = NumberBox(-MOST_POINTS, MOST_POINTS, decimals=2)
        self.penalty.setValue(seat.penalty)

    def seat(self) -> Seat:
        """Unplayed while its score cannot be read. A penalty typed as -1 means the same as 1."""
        seat = with_score(self._seat, self.score.text() if is_score(self.score.text()) else "")
        return seat.but(forfeit=seat.forfeit or self.forfeit.isChecked(), penalty=abs(self.penalty.value()))


class ResultDialog(Dialog):
    def __init__(self, parent: QWidget, event: Event, table: Table) -> None:
        self._event, self._table, self._names = event, table, shown_names(event.state)
        self.fields = [SeatFields(seat) for seat in table.seats]
        self._doubted = ""
        self.through = PickBox()
        self.through.setAccessibleName(tr("Who goes through?"))
        self._tie = card(row(label(tr("Who goes through?"), "heading"), self.through), role="warning")
        hint = tr("A penalty is taken from the event points. A forfeit earns nothing.")
        super().__init__(
            parent,
            f"{wording.round_title(event.state, table.round)} · {wording.table_title(table)}",
            card(self._laid_out()),
            self._tie,
            label(hint, "muted", wrap=True),
            accept=tr("Record"),
            on_accept=lambda: problem_with(self._record),
            beside=(button(tr("Clear the result"), self._clear, "quiet"), STRETCH) if table.started else (),
        )
        for before, after in pairwise(each.score for each in self.fields):
            self.setTabOrder(before, after)
        for each in self.fields:
            each.score.textChanged.connect(self._offer_tie)
            each.forfeit.toggled.connect(self._offer_tie)
        self._offer_tie()
        self.through.set_value(next((seat.entrant for seat in table.seats if seat.wins_tie), None))
        self.fields[0].score.selectAll()
        (self.fields[0].score if self._tie.isHidden() else self.through).setFocus()

    def _laid_out(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(LARGE)
        grid.setVerticalSpacing(SMALL)
        grid.setColumnMinimumWidth(0, _NAME_WIDTH)
        titles = (tr("Score"), tr("Forfeit"), tr("Penalty"))
        for place, title in enumerate(titles, 1):
            grid.addWidget(label(title, "muted"), 0, place, Qt.AlignmentFlag.AlignHCenter)
        for line, (id, fields) in enumerate(zip(self._table.entrants, self.fields, strict=True), 1):
            grid.addWidget(label(self._names[id], "heading", wrap=True), line, 0)
            for place, widget in enumerate((fields.score, fields.forfeit, fields.penalty), 1):
                widget.setAccessibleName(f"{self._names[id]}: {titles[place - 1]}")
                grid.addWidget(widget, line, place, Qt.AlignmentFlag.AlignHCenter)
        return grid

    def _offer_tie(self) -> None:
        state, typed = self._event.state, self._table.but(seats=tuple(each.seat() for each in self.fields))
        tied = tied_leaders(typed, state.get(Scoring)) if is_knock_out(state, typed.round) else []
        if self.through.values != [None, *tied]:
            self.through.set_options([(None, tr("Not decided yet")), *((id, self._names[id]) for id in tied)])
        self._tie.setVisible(bool(tied))

    def _record(self) -> None:
        for text in (each.score.text().strip() for each in self.fields):
            if text and not is_score(text):
                raise IllegalChange(tr("“{text}” is not a score.").format(text=text))
        seats = [each.seat() for each in self.fields]
        if (doubt := unlikely_score(self._event.state, seats)) and doubt != self._doubted:
            self._doubted = doubt
            raise IllegalChange(doubt + " " + tr("If it is right, press Record again."))
        record_result(self._event, self._table, [s.but(wins_tie=s.entrant == self.through.value()) for s in seats])

    def _clear(self) -> None:
        if problem := problem_with(lambda: clear_result(self._event, self._table)):
            self.complain(problem)
        else:
            self.reject()
