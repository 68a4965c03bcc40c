"""The list of what the library holds for one game."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTabBar, QTreeWidget, QTreeWidgetItem, QWidget

from carambola.engine.game import Roster
from carambola.files.teams import sample_rosters
from carambola.games import GAME_TITLES
from carambola.library.games import shelf_for
from carambola.library.store import KeptMember, KeptNotes, KeptTeam, Library
from carambola.text import tr, unaccented
from carambola_desktop.games import shelf_ui_for
from carambola_desktop.library.filters import found_in, search_box
from carambola_desktop.library.groups import published_team
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import colours
from carambola_desktop.look.widgets import Part, column, literal, tooltip

_WIDTH = 244


class Place(NamedTuple):
    game: str
    kind: Literal["loose", "team", "sample", "published", "notes"]
    id: str = ""
    """A record's id, or a sample's position."""


class Sidebar(QWidget):
    chosen = Signal(object)

    def __init__(self, library: Library, *buttons: Part) -> None:
        super().__init__()
        self._library = library
        self._place = Place(next(iter(GAME_TITLES)), "loose")
        self._places: list[Place | None] = []
        self.games, self.search, self.list = QTabBar(), search_box(tr("Search the teams")), QTreeWidget()
        self.games.setAccessibleName(tr("Game"))
        self.games.setDrawBase(False)
        for title in GAME_TITLES.values():
            self.games.addTab(literal(tr(title)))
        self.list.setAccessibleName(tr("Teams"))
        self.list.setColumnCount(2)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setStyleSheet("QTreeView::item { padding: 4px 2px; }")
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.setLayout(column(self.games, *buttons, self.search, self.list))
        self.setFixedWidth(_WIDTH)
        self.games.currentChanged.connect(lambda index: self.chosen.emit(self.first_place(list(GAME_TITLES)[index])))
        self.search.textChanged.connect(lambda: self.show_place(self._place))
        self.list.currentItemChanged.connect(self._choose)

    def first_place(self, game: str) -> Place:
        if teams := self._library.kept(KeptTeam, game):
            return Place(game, "team", teams[-1].id)
        if self._library.kept(KeptMember, game) or not sample_rosters(game):
            return Place(game, "loose")
        return Place(game, "sample", "0")

    def show_place(self, place: Place) -> None:
        self._place, scrolled = place, self.list.verticalScrollBar().value()
        with QSignalBlocker(self.games), QSignalBlocker(self.list):
            self.games.setCurrentIndex(list(GAME_TITLES).index(place.game))
            self.list.selectionModel().clear()  # or Qt moves the current row, and measures them all, for each removal
            self.list.clear()
            self._places = []
            self._fill(place.game)
            self.list.doItemsLayout()
            self.list.verticalScrollBar().setValue(scrolled)
            if place in self._places and (item := self.list.topLevelItem(self._places.index(place))):
                self.list.setCurrentItem(item)

    def _fill(self, game: str) -> None:
        loose = len(self._library.kept(KeptMember, game))
        self._add(Place(game, "loose"), shelf_ui_for(game).nouns().all, "book", str(loose))
        if (published := published_team(game)).members:
            self._add(Place(game, "published"), published.name, "book", str(len(published.members)))
        own = sorted(self._library.kept(KeptTeam, game), key=lambda record: unaccented(record.name).casefold())
        self._add_teams(tr("Your teams"), {Place(game, "team", record.id): record.team for record in own})
        samples = {Place(game, "sample", str(index)): team for index, team in enumerate(sample_rosters(game))}
        self._add_teams(tr("Sample teams"), samples)
        notes = [each for each in self._library.kept(KeptNotes, game) if found_in(self.search.text(), [each.text])]
        if notes:
            self._add(None, tr("Catalogue notes"))
        for each in notes:
            self._add(Place(game, "notes", each.id), each.title, "file")

    def _add_teams(self, heading: str, teams: dict[Place, Roster]) -> None:
        search = self.search.text()
        found = [
            each for each, team in teams.items() if found_in(search, [team.name, *(one.name for one in team.members)])
        ]
        if found:
            self._add(None, heading)
        for place in found:
            verdict = shelf_for(place.game).verdict(teams[place])
            item = self._add(place, teams[place].name, "warning" if verdict.faults else "team", str(verdict.cost))
            item.setToolTip(0, tooltip("\n".join((teams[place].name, verdict.summary, *verdict.faults))))

    def _add(self, place: Place | None, text: str, icon_name: str = "", detail: str = "") -> QTreeWidgetItem:
        item = QTreeWidgetItem(self.list, [text, detail])
        self._places.append(place)
        item.setForeground(1, QColor(colours().muted))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if place is None:
            font = self.list.font()
            font.setBold(True)
            item.setFont(0, font)
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            item.setForeground(0, QColor(colours().muted))
        else:
            item.setIcon(0, icon(icon_name, colours().warning if icon_name == "warning" else colours().muted))
        return item

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item and (place := self._places[self.list.indexOfTopLevelItem(item)]):
            self._place = place
            self.chosen.emit(place)
