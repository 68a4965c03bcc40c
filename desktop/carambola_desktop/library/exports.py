"""Asking where and how a team, or some members, should go: to a file or to paper."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QRadioButton, QWidget

from carambola.engine.game import Member, Roster
from carambola.files.errors import UnusableFile
from carambola.library.exporting import export_members, export_team
from carambola.text import later, tr
from carambola_desktop.look import dialogs
from carambola_desktop.look.forms import PickBox
from carambola_desktop.look.widgets import STRETCH, label, row
from carambola_desktop.page import Host
from carambola_desktop.printing.dialog import PrintDialog
from carambola_desktop.shelf_ui import ShelfUi

_FORMATS = {
    "json": later("A Carambola file, to share with another player (JSON)"),
    "xlsx": later("A workbook for Excel or LibreOffice (XLSX)"),
    "csv": later("Plain rows for any spreadsheet (CSV)"),
}


def choose_export(
    parent: QWidget, host: Host, ui: ShelfUi[Any, Any], name: str, members: Sequence[Member], team: Roster | None = None
) -> None:
    options = {ending: QRadioButton(tr(text)) for ending, text in _FORMATS.items()}
    for option in options.values():
        option.setAccessibleName(option.text())
    options["json"].setChecked(True)
    chosen: list[str] = []

    def write(path: Path) -> None:
        if team:
            export_team(path, ui.shelf.game, team)
        else:
            export_members(path, ui.shelf.game, members)

    def note_choice() -> None:
        chosen.extend(ending for ending, option in options.items() if option.isChecked())

    title = tr("Export “{name}”").format(name=name)
    dialog = dialogs.Dialog(parent, title, *options.values(), accept=tr("Export…"), on_accept=note_choice)
    dialog.accepted.connect(lambda: save_through(parent, host, f"{name}.{chosen[0]}", write))
    dialog.open()


def save_through(parent: QWidget, host: Host, name: str, write: Callable[[Path], None]) -> None:
    def save(path: Path) -> None:
        try:
            write(path)
        except UnusableFile as error:
            dialogs.inform(parent, tr("This could not be exported"), f"{path.name}: {error.cause}")
        else:
            host.tell(tr("Exported to {name}.").format(name=path.name), "good")

    ending = name.rpartition(".")[2]
    dialogs.choose_new_file(parent, tr("Export"), f"{ending.upper()} (*.{ending})", name, save)


def choose_print(
    parent: QWidget, host: Host, ui: ShelfUi[Any, Any], name: str, members: Sequence[Member], team: Roster | None = None
) -> None:
    sheet, cards = (lambda: ui.team_sheet(name, members, team)), (lambda: ui.cards(name, members))
    options = [(sheet, tr("Team sheet")), (cards, tr("Cards"))]
    what = PickBox(options if team else options[::-1])
    what.setAccessibleName(tr("What to print"))
    dialog = PrintDialog(parent, host, lambda: what.value()(), row(label(tr("What to print")), what, STRETCH))
    what.currentIndexChanged.connect(lambda: dialog.refresh())
    dialog.open()
