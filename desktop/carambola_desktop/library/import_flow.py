"""From a file to the library: spreadsheets by way of the preview, everything else directly."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.grids import Book
from carambola.files.spreadsheets.tables import Table, understand
from carambola.games import GAME_TITLES
from carambola.library.games import shelf_for
from carambola.library.importing import read_source
from carambola.library.salvage import rescued_import
from carambola.library.sheets import imported_from, likeliest_games, of_another_game, stand_ins, team_problems
from carambola.library.shelf import ImportedTeam
from carambola.text import tr
from carambola_desktop.library.preview import PreviewDialog
from carambola_desktop.look import dialogs
from carambola_desktop.look.forms import PickBox
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import card, column, icon_button, label, row

_REMARKS_HEIGHT = 58


def import_file(parent: QWidget, path: Path, game: str, then: Callable[[ImportedTeam], None]) -> None:
    """`game` is tried for a spreadsheet whose headers do not tell."""
    try:
        source = read_source(path)
    except UnusableFile as error:
        text = ": ".join(filter(None, (error.path.name, error.place, error.cause)))
        if whole := rescued_import(path):
            text = f"{text}.\n\n{whole.warnings[0]}"
            dialogs.confirm(parent, tr("This file is damaged"), text, tr("Import what is whole"), lambda: then(whole))
        else:
            dialogs.inform(parent, tr("Nothing was imported"), f"{text}.")
        return
    if isinstance(source, Book):
        _preview(parent, source, game, then)
    else:
        then(source)


class ImportReport(QFrame):
    """What the latest imports brought and what was not understood. It stays until it is closed."""

    def __init__(self) -> None:
        super().__init__()
        self.headline, self.remarks = label("", "heading", wrap=True), QPlainTextEdit()
        self.remarks.setReadOnly(True)
        self.remarks.setTabChangesFocus(True)
        self.remarks.setFixedHeight(_REMARKS_HEIGHT)
        self.remarks.setAccessibleName(tr("Problems and remarks"))
        top = row(self.headline, icon_button("close", tr("Close"), self.dismiss))
        self.setLayout(column(card(top, self.remarks, role="info", spacing=TINY, margin=SMALL)))
        self.hide()

    def add(self, name: str, warnings: list[str]) -> None:
        text = tr("Imported “{name}”, with these remarks:") if self.isHidden() else tr("Imported, with these remarks:")
        self.headline.setText(text.format(name=name))
        self.remarks.setPlainText("\n".join(dict.fromkeys((*warnings, *self.remarks.toPlainText().splitlines()))))
        self.show()

    def dismiss(self) -> None:
        self.remarks.clear()
        self.hide()


def _preview(parent: QWidget, book: Book, game: str, then: Callable[[ImportedTeam], None]) -> None:
    games = PickBox([(name, tr(title)) for name, title in GAME_TITLES.items()])
    games.setAccessibleName(tr("Game"))
    likeliest = likeliest_games(book)
    games.set_value(game if game in likeliest else next(iter(likeliest), game))
    into = PickBox([(True, tr("A team")), (False, tr("Loose members"))])
    into.setAccessibleName(tr("Import as"))

    def reading() -> Table:
        return understand(book, shelf_for(games.value()).columns, in_order=True)

    def take(table: Table) -> None:
        imported = imported_from(shelf_for(games.value()), table)
        to_correct = stand_ins(shelf_for(games.value()), table)
        then(replace(imported, warnings=to_correct, rosters=imported.rosters if into.value() else ()))

    def remarks(table: Table) -> list[str]:
        """Another game's roster is a problem, which bad cells would hide."""
        shelf = shelf_for(games.value())
        hidden = [problem.cause for problem in of_another_game(shelf, table) if table.problems]
        return [*hidden, *stand_ins(shelf, table)]

    dialog = PreviewDialog(
        parent,
        tr("Import “{name}”").format(name=book.path.name),
        reading(),
        take,
        check=lambda table: team_problems(shelf_for(games.value()), table),
        remarks=remarks,
        above=(label(tr("Game")), games, label(tr("Import as")), into),
    )
    games.currentIndexChanged.connect(lambda: dialog.show_table(reading()))
    dialog.open()
