"""Everything about one table's result: scores, forfeits, penalties and who goes through a tie."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QRadioButton, QWidget

from carambola.engine.document import IllegalChange
from carambola.events.event import Event
from carambola.events.progress import unsettled
from carambola.events.queries import is_knock_out, shown_names
from carambola.events.records import MOST_POINTS, Seat, Table
from carambola.events.results import clear_result, record_result
from carambola.events.typed_results import is_score, with_score
from carambola.text import tr
from carambola_desktop.events import wording
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import NumberBox
from carambola_desktop.look.theme import LARGE, SMALL
from carambola_desktop.look.widgets import STRETCH, button, card, label
from carambola_desktop.match.desk import problem_with

_FIELD_WIDTH = 72
_NAME_WIDTH = 180


class SeatFields:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self.score = QLineEdit("" if seat.score is None else str(seat.score), alignment=Qt.AlignmentFlag.AlignCenter)
        self.score.setFixedWidth(_FIELD_WIDTH)
        self.forfeit = QCheckBox()
        self.forfeit.toggled.connect(self.score.setDisabled)
        self.forfeit.setChecked(seat.forfeit)
        self.penalty = NumberBox(-MOST_POINTS, MOST_POINTS, decimals=2)
        self.penalty.setValue(seat.penalty)
        self.wins_tie = QRadioButton()
        self.wins_tie.setChecked(seat.wins_tie)

    def seat(self) -> Seat:
        text = self.score.text().strip()
        if text and not is_score(text):
            raise IllegalChange(tr("“{text}” is not a score.").format(text=text))
        seat = with_score(self._seat, text)
        forfeit = seat.forfeit or self.forfeit.isChecked()
        return seat.but(forfeit=forfeit, penalty=self.penalty.value(), wins_tie=self.wins_tie.isChecked())


class ResultDialog(Dialog):
    def __init__(self, parent: QWidget, event: Event, table: Table) -> None:
        self._event, self._table = event, table
        self.fields = [SeatFields(seat) for seat in table.seats]
        hint = tr("A penalty is taken from the event points. A forfeit earns nothing.")
        super().__init__(
            parent,
            f"{wording.round_title(event.state, table.round)} · {wording.table_title(table)}",
            card(self._laid_out()),
            label(hint, "muted", wrap=True),
            accept=tr("Record"),
            on_accept=lambda: problem_with(lambda: record_result(event, table, [each.seat() for each in self.fields])),
            beside=(button(tr("Clear the result"), self._clear, "quiet"), STRETCH) if table.started else (),
        )
        order = [each.score for each in self.fields]
        for before, after in pairwise(order):
            self.setTabOrder(before, after)
        level = table.finished and table in unsettled(event.state, table.round)
        (self.fields[0].wins_tie if level else order[0]).setFocus()
        order[0].selectAll()

    def _laid_out(self) -> QGridLayout:
        grid, names = QGridLayout(), shown_names(self._event.state)
        grid.setHorizontalSpacing(LARGE)
        grid.setVerticalSpacing(SMALL)
        grid.setColumnMinimumWidth(0, _NAME_WIDTH)
        titles = [tr("Score"), tr("Forfeit"), tr("Penalty")]
        titles += [tr("Wins the tie")] * is_knock_out(self._event.state, self._table.round)
        for place, title in enumerate(titles, 1):
            grid.addWidget(label(title, "muted"), 0, place, Qt.AlignmentFlag.AlignHCenter)
        for line, (id, fields) in enumerate(zip(self._table.entrants, self.fields, strict=True), 1):
            grid.addWidget(label(names[id], "heading", wrap=True), line, 0)
            widgets = (fields.score, fields.forfeit, fields.penalty, fields.wins_tie)
            for place, (title, widget) in enumerate(zip(titles, widgets, strict=False), 1):
                widget.setAccessibleName(f"{names[id]}: {title}")
                grid.addWidget(widget, line, place, Qt.AlignmentFlag.AlignHCenter)
        return grid

    def _clear(self) -> None:
        if problem := problem_with(lambda: clear_result(self._event, self._table)):
            self.complain(problem)
        else:
            self.reject()
