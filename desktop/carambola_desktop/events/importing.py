"""Previews of a sign-up sheet and of a sheet of results."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from carambola import limits
from carambola.engine.state import State
from carambola.events.entrants import SignUp
from carambola.events.event import usual_details
from carambola.events.games import EVENT_GAMES
from carambola.events.importing import import_event
from carambola.events.records import Entrant
from carambola.events.results_sheet import likeliest_game, problems_in, results_sheet
from carambola.events.sheets.doubts import doubts
from carambola.events.sign_up_updates import Intake, intake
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
    """A sheet can be imported again as it grows: rows with no news start unticked, and the others update."""

    def __init__(
        self, parent: QWidget, state: State, sheet: Table, add: Callable[[Sequence[SignUp], Mapping[str, SignUp]], bool]
    ) -> None:
        entered = state.all(Entrant)
        first = intake(sheet, entered)
        repeats = PickBox([(True, tr("Update that entrant")), (False, tr("Add another entrant"))])
        repeats.setAccessibleName(tr("For a repeated name"))
        repeats.setMinimumContentsLength(len(repeats.itemText(0)))
        remark = trn("{n} repeated name is unticked.", "{n} repeated names are unticked.", len(first.known))

        def planned(table: Table) -> Intake:
            return intake(table, entered, update=repeats.value())

        def take(table: Table) -> str | None:
            plan = planned(table)
            return None if add(plan.new, plan.updates) else tr("Nobody was added.")

        super().__init__(
            parent,
            tr("Add entrants"),
            replace(sheet, chosen=sheet.chosen | dict.fromkeys(first.known, False)),
            take,
            remarks=lambda table: planned(table).remarks,
            above=[label(tr("For a repeated name")), repeats, *[label(remark, "warning")] * bool(first.known)],
        )
        self.repeats = repeats
        repeats.currentIndexChanged.connect(lambda: self.model.correct(self.model.table))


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
            remarks=lambda table: [] if table.problems else doubts(table),
            above=(label(tr("Game")), game, everyone),
        )
        self.game, self.everyone = game, everyone
        game.currentIndexChanged.connect(lambda: self.model.correct(self.model.table))


def import_results(parent: QWidget, host: Host, path: Path) -> None:
    attempt(host, lambda: ResultsDialog(parent, host, results_sheet(path)).open())
