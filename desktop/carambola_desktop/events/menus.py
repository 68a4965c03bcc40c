"""An event's menus, with its print-outs and exports."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from carambola.engine.state import State
from carambola.events.event import change_settings
from carambola.events.exporting import results_rows, standings_rows
from carambola.events.fixtures import has_fixtures, is_foreseeable
from carambola.events.progress import Next, next_step
from carambola.events.queries import is_knock_out, last_round
from carambola.events.rounds import remove_last_round
from carambola.events.wording import event_title
from carambola.files.spreadsheets.writing import Rows
from carambola.text import tr
from carambola_desktop.events.part import export_rows
from carambola_desktop.events.printouts import FIXTURE_LIST, PRINTOUTS, printouts_of
from carambola_desktop.events.projector import Showing
from carambola_desktop.events.rounds_view import RoundsView
from carambola_desktop.events.season.gathering import add_to_season
from carambola_desktop.look.dialogs import confirm
from carambola_desktop.look.forms import PickBox
from carambola_desktop.look.icons import icon
from carambola_desktop.look.menu import Menu
from carambola_desktop.look.widgets import label, row
from carambola_desktop.printing.dialog import PrintDialog


class EventMenus(QObject):
    part_chosen = Signal(int)
    sign_ups_wanted = Signal()
    lists_wanted = Signal()
    settings_wanted = Signal()
    projector_toggled = Signal()
    showing_chosen = Signal(Showing)
    pairing_wanted = Signal(bool)
    """Whether it is of an extra round."""
    typing_wanted = Signal()
    match_file_wanted = Signal()
    clock_toggled = Signal()

    def __init__(self, page: QWidget, rounds: RoundsView) -> None:
        super().__init__(page)
        self._page, self._rounds, self._host, self._event = page, rounds, rounds.host, rounds.document
        self._on_rounds = False
        self.general, self.round = Menu(tr("Event"), page), Menu(tr("Round"), page)
        self.output = Menu(tr("Print and export"), page)
        for place, title in enumerate((tr("Entrants"), tr("Rounds"), tr("Standings"))):
            _add(self.general, title, partial(self.part_chosen.emit, place), key=f"Ctrl+{place + 1}")
        self.general.addSeparator()
        _add(self.general, tr("Import a sign-up sheet…"), self.sign_ups_wanted.emit, "import")
        _add(self.general, tr("Attach list files…"), self.lists_wanted.emit, "file")
        _add(self.general, tr("Add to a season"), partial(add_to_season, self._host, self._event), "chart")
        _add(self.general, tr("Event settings…"), self.settings_wanted.emit, "settings")
        _add(self.general, tr("Projector"), self.projector_toggled.emit, "screen", "F5")
        shows = Menu(tr("The projector shows"), page)
        self.general.addMenu(shows)
        for showing, title in zip(
            Showing, (tr("Everything in turn"), tr("Pairings"), tr("Standings"), tr("The clock")), strict=True
        ):
            _add(shows, title, partial(self.showing_chosen.emit, showing))
        self.general.addMenu(self.output).setIcon(icon("print"))

        self.pair = _add(
            self.round, tr("Pair the next round"), partial(self.pairing_wanted.emit, False), "next", "Ctrl+R"
        )
        self.extra = _add(self.round, tr("Pair an extra round"), partial(self.pairing_wanted.emit, True), "add")
        self._needing_a_round = [
            _add(self.round, tr("Pair again"), rounds.pair_again, "dice"),
            _add(self.round, tr("Remove the last round…"), self._remove_round, "delete"),
            self.round.addSeparator(),
            _add(self.round, tr("Type a result or find a name"), self.typing_wanted.emit, "search", "Ctrl+F"),
            _add(self.round, tr("Take a result from a match file…"), self.match_file_wanted.emit, "import"),
            _add(self.round, tr("Send all tables…"), rounds.send_tables, "export", "Ctrl+T"),
            _add(self.round, tr("Collect"), rounds.collect_tables, "import", "Ctrl+G"),
        ]
        self._for_a_table = [
            _add(self.round, tr("Result and penalties…"), rounds.edit_result, "edit", "Ctrl+L"),
            _add(self.round, tr("Swap…"), rounds.swap_entrant, "swap", "Ctrl+I"),
            _add(self.round, tr("Play this table"), rounds.play_table, "play", "Ctrl+J"),
        ]
        self.round.addSeparator()
        _add(self.round, tr("Start or pause the clock"), self.clock_toggled.emit, "clock", "Ctrl+K")

        self._prints = {
            kind: _add(self.output, f"{tr(kind)}…", partial(self.print_out, kind), "print") for kind in PRINTOUTS
        }
        next(iter(self._prints.values())).setShortcut(QKeySequence.StandardKey.Print)
        self.output.addSeparator()
        results = _add(
            self.output, tr("Export the results…"), partial(self._export, tr("Results"), results_rows), "export"
        )
        _add(self.output, tr("Export the standings…"), partial(self._export, tr("Standings"), standings_rows), "export")
        self._needing_a_round.append(results)

    def refresh(self, *, on_rounds: bool) -> None:
        state, self._on_rounds = self._event.state, on_rounds
        latest, step = last_round(state), next_step(state)
        self.pair.setEnabled(step is not Next.END)
        self.extra.setEnabled(step in (Next.CUT, Next.END) and not is_knock_out(state, latest))
        for action in self._needing_a_round:
            action.setEnabled(latest > 0)
        for kind, action in self._prints.items():
            action.setEnabled(kind in printouts_of(state))
        self._prints[FIXTURE_LIST].setVisible(has_fixtures(state))
        for action in self._for_a_table:
            action.setEnabled(latest > 0 and on_rounds)

    def print_out(self, kind: str) -> None:
        state = self._event.state
        if kind == FIXTURE_LIST and not is_foreseeable(state) and next_step(state) is Next.ROUND:
            text = tr(
                "This league is seated by the standings, so its later rounds are not known. Draw them now, by lot?"
            )
            confirm(self._page, tr(kind), text, tr("Draw the fixtures in advance"), self._fix_fixtures)
        else:
            self._preview(kind)

    def _fix_fixtures(self) -> None:
        change_settings(self._event, self._event.details.but(drawn_in_advance=True))
        self._preview(FIXTURE_LIST)

    def _preview(self, kind: str) -> None:
        """Of the round on show, or from elsewhere the latest."""
        state = self._event.state
        round = self._rounds.round if self._on_rounds else last_round(state)
        kinds = PickBox([(each, tr(each)) for each in printouts_of(state)])
        kinds.setAccessibleName(tr("Print-out"))
        kinds.set_value(kind)
        kinds.setSizeAdjustPolicy(PickBox.SizeAdjustPolicy.AdjustToContents)
        dialog = PrintDialog(
            self._page, self._host, lambda: PRINTOUTS[kinds.value()](state, round), row(label(tr("Print-out")), kinds)
        )
        kinds.currentIndexChanged.connect(dialog.refresh)
        dialog.open()

    def _export(self, title: str, rows_of: Callable[[State], Rows]) -> None:
        export_rows(self._page, self._host, event_title(self._event.state), title, lambda: rows_of(self._event.state))

    def _remove_round(self) -> None:
        event = self._event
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
