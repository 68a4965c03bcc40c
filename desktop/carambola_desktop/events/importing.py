"""Previews of a sign-up sheet and of a sheet of results."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from carambola import limits
from carambola.engine.state import State
from carambola.events.entrants import SignUp, name_key
from carambola.events.event import usual_details
from carambola.events.games import EVENT_GAMES
from carambola.events.importing import import_event
from carambola.events.records import Entrant
from carambola.events.results_sheet import likeliest_game, problems_in, results_sheet
from carambola.events.sign_ups import sign_up_in
from carambola.files.spreadsheets.books import SUFFIXES
from carambola.files.spreadsheets.tables import Table
from carambola.games import GAME_TITLES
from carambola.text import tr, trn
from carambola_desktop.events.part import attempt
from carambola_desktop.library.preview import PreviewDialog
from carambola_desktop.look.forms import PickBox
from carambola_desktop.look.widgets import label
from carambola_desktop.page import Host
from carambola_desktop.problems import problem_with


def spreadsheet_kinds() -> str:
    return tr("Spreadsheets") + f" (*{' *'.join(SUFFIXES)});;" + tr("All files") + " (*)"


def game_picker(game: str) -> PickBox:
    picker = PickBox([(name, tr(GAME_TITLES[name])) for name in EVENT_GAMES])
    picker.setAccessibleName(tr("Game"))
    picker.set_value(game)
    return picker


class SignUpsDialog(PreviewDialog):
    """Rows whose name is already entered start unticked, so that a sheet can be imported again as it grows."""

    def __init__(self, parent: QWidget, state: State, sheet: Table, add: Callable[[Sequence[SignUp]], bool]) -> None:
        seen, repeats = {name_key(entrant.name) for entrant in state.all(Entrant)}, 0
        for line in sheet.rows if sheet.has("entrant") else ():
            if (key := name_key(sign_up_in(line).name)) in seen:
                sheet, repeats = sheet.with_row(line.at, taken=False), repeats + 1
            seen.add(key)
        remark = trn("{n} repeated name is unticked.", "{n} repeated names are unticked.", repeats)

        def take(table: Table) -> str | None:
            return None if add([sign_up_in(line) for line in table.checked()]) else tr("Nobody was added.")

        super().__init__(parent, tr("Add entrants"), sheet, take, above=[label(remark, "warning")] * bool(repeats))


class ResultsDialog(PreviewDialog):
    def __init__(self, parent: QWidget, host: Host, sheet: Table) -> None:
        game = game_picker(next(iter(EVENT_GAMES)) if sheet.problems else likeliest_game(sheet))
        everyone = QCheckBox(tr("Keep those who missed the last round"))

        def take(table: Table) -> None:
            details = usual_details(game.value()).edited(title=table.book.path.stem[: limits.NAME_LENGTH])
            event, warnings = import_event(table, details, everyone=everyone.isChecked())
            host.show_document(event)
            if unseen := [warning for warning in warnings if warning not in table.warnings]:
                host.tell("\n".join(unseen), "warning")

        super().__init__(
            parent,
            tr("Take over an event from its results"),
            sheet,
            lambda table: problem_with(lambda: take(table)),
            check=lambda table: list(problems_in(table, EVENT_GAMES[game.value()].table_size)),
            above=(label(tr("Game")), game, everyone),
        )
        self.game, self.everyone = game, everyone
        game.currentIndexChanged.connect(lambda: self.model.correct(self.model.table))


def import_results(parent: QWidget, host: Host, path: Path) -> None:
    attempt(host, lambda: ResultsDialog(parent, host, results_sheet(path)).open())
