"""An event's menus, with its print-outs and exports."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from carambola.engine.state import State
from carambola.events.exporting import results_rows, standings_rows
from carambola.events.progress import Next, next_step
from carambola.events.queries import is_knock_out, last_round
from carambola.events.rounds import remove_last_round
from carambola.files.spreadsheets.writing import Rows, write_spreadsheet
from carambola.text import tr
from carambola_desktop.events.part import attempt
from carambola_desktop.events.printouts import PRINTOUTS
from carambola_desktop.events.projector import Showing
from carambola_desktop.look.dialogs import choose_new_file, confirm
from carambola_desktop.look.forms import PickBox
from carambola_desktop.look.icons import icon
from carambola_desktop.look.widgets import label, row
from carambola_desktop.printing.dialog import PrintDialog

if TYPE_CHECKING:
    from carambola_desktop.events.page import EventPage


_LONGEST_SUGGESTED_NAME = 60


class EventMenus:
    def __init__(self, page: "EventPage") -> None:
        self._page = page
        rounds = page.rounds
        self.event, self.round = QMenu(tr("Event"), page), QMenu(tr("Round"), page)
        self.output = QMenu(tr("Print and export"), page)
        for place, title in enumerate((tr("Entrants"), tr("Rounds"), tr("Standings"))):
            _add(self.event, title, partial(page.show_part, page.parts[place]), key=f"Ctrl+{place + 1}")
        self.event.addSeparator()
        _add(self.event, tr("Import a sign-up sheet…"), page.entrants.choose_sheet, "import")
        _add(self.event, tr("Event settings…"), page.edit_settings, "settings")
        _add(self.event, tr("Projector"), page.toggle_projector, "screen", "F5")
        shows = self.event.addMenu(tr("The projector shows"))
        for showing, title in zip(
            Showing, (tr("Everything in turn"), tr("Pairings"), tr("Standings"), tr("The clock")), strict=True
        ):
            _add(shows, title, partial(page.projector.choose, showing))
        self.event.addMenu(self.output).setIcon(icon("print"))

        self.pair = _add(self.round, tr("Pair the next round"), page.pair_next, "next", "Ctrl+R")
        self.extra = _add(self.round, tr("Pair an extra round"), partial(page.pair_next, extra=True), "add")
        self._needing_a_round = [
            _add(self.round, tr("Pair again"), rounds.pair_again, "dice"),
            _add(self.round, tr("Remove the last round…"), self._remove_round, "delete"),
            self.round.addSeparator(),
            _add(self.round, tr("Type a result or find a name"), page.start_typing, "search", "Ctrl+F"),
            _add(self.round, tr("Take a result from a match file…"), page.matches.choose_file, "import"),
        ]
        self._for_a_table = [
            _add(self.round, tr("Result and penalties…"), rounds.edit_result, "edit", "Ctrl+L"),
            _add(self.round, tr("Swap…"), rounds.swap_entrant, "swap", "Ctrl+I"),
            _add(self.round, tr("Play this table"), rounds.play_table, "play", "Ctrl+J"),
        ]
        self.round.addSeparator()
        _add(self.round, tr("Start or pause the clock"), page.clock.start_or_pause, "clock", "Ctrl+K")

        prints = [_add(self.output, f"{tr(kind)}…", partial(self.print_out, kind), "print") for kind in PRINTOUTS]
        prints[0].setShortcut(QKeySequence.StandardKey.Print)
        self.output.addSeparator()
        results = _add(
            self.output, tr("Export the results…"), partial(self._export, tr("Results"), results_rows), "export"
        )
        _add(self.output, tr("Export the standings…"), partial(self._export, tr("Standings"), standings_rows), "export")
        self._needing_a_round += [*prints[:-1], results]

    def refresh(self) -> None:
        state = self._page.document.state
        latest, step = last_round(state), next_step(state)
        self.pair.setEnabled(step is not Next.END)
        self.extra.setEnabled(step in (Next.CUT, Next.END) and not is_knock_out(state, latest))
        for action in self._needing_a_round:
            action.setEnabled(latest > 0)
        for action in self._for_a_table:
            action.setEnabled(latest > 0 and self._page.front is self._page.rounds)

    def print_out(self, kind: str) -> None:
        """Of the round on show, or from elsewhere the latest."""
        page, state = self._page, self._page.document.state
        round = page.rounds.round if page.front is page.rounds else last_round(state)
        kinds = PickBox([(each, tr(each)) for each in (PRINTOUTS if round else [kind])])
        kinds.setAccessibleName(tr("Print-out"))
        kinds.set_value(kind)
        kinds.setSizeAdjustPolicy(PickBox.SizeAdjustPolicy.AdjustToContents)
        dialog = PrintDialog(
            page, page.host, lambda: PRINTOUTS[kinds.value()](state, round), row(label(tr("Print-out")), kinds)
        )
        kinds.currentIndexChanged.connect(dialog.refresh)
        dialog.open()

    def _export(self, title: str, rows_of: Callable[[State], Rows]) -> None:
        page = self._page

        def write(path: Path) -> None:
            if attempt(page.host, lambda: write_spreadsheet(path, rows_of(page.document.state), title)):
                page.host.tell(tr("Exported to {path}").format(path=path), "good")

        name = f"{page.title()[:_LONGEST_SUGGESTED_NAME]} - {title}.csv"
        choose_new_file(page, title, "CSV (*.csv);;Excel (*.xlsx)", name, write)

    def _remove_round(self) -> None:
        event = self._page.tournament
        title = tr("Remove round {round}").format(round=last_round(event.state))
        text = tr("Its tables and results are removed. Undo brings them back.")
        confirm(self._page, title, text, tr("Remove"), lambda: remove_last_round(event))


def _add(menu: QMenu, text: str, run: Callable[[], object], icon_name: str = "", key: str = "") -> QAction:
    action = menu.addAction(text)
    action.triggered.connect(lambda: run())
    action.setShortcut(key)
    if icon_name:
        action.setIcon(icon(icon_name))
    return action
