"""Choosing whom to swap seats with, seeing beforehand what each swap would clash with."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from carambola.events import wording
from carambola.events.clashes import Clash, Clashes, Fault
from carambola.events.event import Event
from carambola.events.queries import shown_names, simplified, tables_of
from carambola.events.records import Seat, Table
from carambola.events.seating import move, swap, swapped, tables_with_room
from carambola.text import tr
from carambola_desktop.events.grid import Cell, Grid, Heading, Ink
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import PickBox
from carambola_desktop.look.widgets import card, label, row
from carambola_desktop.problems import problem_with


class _Option(NamedTuple):
    name: str
    table: Table
    clashes: list[Clash]
    take: Callable[[], None]


class SwapDialog(Dialog):
    def __init__(self, parent: QWidget, event: Event, table: Table, entrant: str) -> None:
        self._event, self._table, self._names = event, table, shown_names(event.state)
        self._options: list[_Option] = []
        self.shown: list[_Option] = []
        self.who = PickBox([(id, self._names[id]) for id in table.entrants])
        self.who.setAccessibleName(tr("Entrant"))
        self.who.set_value(entrant)
        self.search = QLineEdit(placeholderText=tr("Type a name"))
        self.search.setAccessibleName(tr("Type a name"))
        self.grid = Grid(tr("Entrants"), tr("Nobody of that name is at a table with no result."))
        super().__init__(
            parent,
            tr("Swap seats"),
            row(self.who, label(tr("swaps with")), self.search),
            card(self.grid, margin=2),
            accept=tr("Swap"),
            on_accept=lambda: problem_with(self.shown[self.grid.line].take) if self.shown else tr("Choose an entrant."),
        )
        self.resize(760, 500)
        self.who.currentIndexChanged.connect(self._list)
        self.search.textChanged.connect(self._filter)
        self.grid.doubleClicked.connect(self.accept)
        for key, step in ((Qt.Key.Key_Down, 1), (Qt.Key.Key_Up, -1)):
            QShortcut(key, self.search, partial(self._step, step)).setContext(Qt.ShortcutContext.WidgetShortcut)
        self._list()
        self.search.setFocus()

    def _list(self) -> None:
        self._options = list(self._choices(self.who.value()))
        self._filter()

    def _choices(self, own: str) -> Iterator[_Option]:
        state, round = self._event.state, self._table.round
        clashes, roomy = Clashes(state, round), tables_with_room(state, round)
        for table in (each for each in tables_of(state, round) if not each.started):
            for other in table.entrants:
                if other != own:
                    found = [clash for after in swapped(state, round, own, other) for clash in clashes.at(after)]
                    found = [clash for clash in found if {own, other} & {*clash.entrants}]
                    yield _Option(self._names[other], table, found, partial(swap, self._event, round, own, other))
            if table in roomy and table != self._table:
                joined = table.but(seats=(*table.seats, Seat(entrant=own)))
                found = [clash for clash in clashes.at(joined) if own in clash.entrants]
                yield _Option(tr("(an empty seat)"), table, found, partial(move, self._event, own, table))

    def _filter(self) -> None:
        wanted = simplified(self.search.text())
        found = (option for option in self._options if wanted in simplified(option.name))
        self.shown = sorted(found, key=lambda option: option.table == self._table)
        headings = [Heading(tr("Entrant"), 220), Heading(tr("Now at"), 90), Heading(tr("After the swap"))]
        self.grid.fill(headings, [self._row(option) for option in self.shown])
        self.grid.go_to(0, 0)

    def _row(self, option: _Option) -> list[Cell]:
        clashes = sorted(option.clashes, key=lambda clash: clash.fault.value)
        verdict = Cell(tr("No clash"), "good")
        if clashes:
            ink: Ink = "muted" if clashes[0].fault is Fault.SAME_TABLE else "warning"
            verdict = Cell(
                wording.clash_text(clashes[:1], self._names), ink, tip=wording.clash_text(clashes, self._names)
            )
        return [Cell(option.name, bold=True), Cell(wording.table_title(option.table)), verdict]

    def _step(self, step: int) -> None:
        self.grid.go_to(min(max(self.grid.line + step, 0), len(self.shown) - 1))
