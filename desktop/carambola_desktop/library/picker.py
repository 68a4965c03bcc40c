"""Picking members for a team from everything in the library, with the cost kept in view."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from carambola.engine.game import Member, Roster
from carambola.files.spreadsheets.cells import folded
from carambola.files.teams import sample_rosters
from carambola.library.store import Library
from carambola.text import tr, trn
from carambola_desktop.library.filters import MemberFilter, found_in
from carambola_desktop.library.groups import Loose, published_team
from carambola_desktop.library.verdict_view import VerdictView
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.widgets import label
from carambola_desktop.shelf_ui import ShelfUi


class Picker(Dialog):
    def __init__(
        self,
        parent: QWidget,
        ui: ShelfUi[Any, Any],
        library: Library,
        team: Roster,
        then: Callable[[Sequence[Member]], object],
    ) -> None:
        self._shelf, self._team, self._then = ui.shelf, team, then
        self._offered = list(_candidates(library, ui.shelf.game))
        self.filter, self.list, self._verdict = MemberFilter(ui.shelf), QTreeWidget(), VerdictView()
        hint = label(tr("Tick each one, or type part of a name and press Enter."), "muted")
        parts = (self.filter, hint, self.list, self._verdict)
        super().__init__(parent, ui.nouns().pick, *parts, accept=tr("Add"), on_accept=self._add)
        self.resize(760, 620)
        self.list.setAccessibleName(ui.nouns().all)
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setHeaderLabels([tr("Name"), ui.cost_title(), "", tr("Team")])
        self.list.setStyleSheet("QTreeView::item { padding: 3px 0; }")
        self.items = [self._item(member, origin) for member, origin in self._offered]
        self.list.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)
        self.list.setColumnWidth(0, min(max(self.list.columnWidth(0), 220), 300))
        self.filter.offer(member for member, _ in self._offered)
        self.filter.changed.connect(self._narrow)
        self.list.itemChanged.connect(self._recount)
        self.list.itemClicked.connect(lambda item, position: _toggle(item) if position else None)
        self.filter.search.setFocus()
        self._recount()

    def picked(self) -> list[Member]:
        ticks = (item.checkState(0) == Qt.CheckState.Checked for item in self.items)
        return [member for (member, _), ticked in zip(self._offered, ticks, strict=True) if ticked]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ticks the marked match while there is a search, and adds everyone once there is none."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.filter.search.text():
            if (item := self.list.currentItem()) and not item.isHidden():
                _toggle(item)
                self.filter.search.clear()
        elif event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up) and (item := self.list.currentItem()):
            step = self.list.itemBelow if event.key() == Qt.Key.Key_Down else self.list.itemAbove
            self.list.setCurrentItem(step(item) or item)
        else:
            super().keyPressEvent(event)

    def _item(self, member: Member, origin: str) -> QTreeWidgetItem:
        texts = [member.name, str(self._shelf.cost(member)), " · ".join(self._shelf.tags(member)), origin]
        item = QTreeWidgetItem(self.list, texts)
        item.setCheckState(0, Qt.CheckState.Unchecked)
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignCenter)
        return item

    def _narrow(self) -> None:
        for item, (member, origin) in zip(self.items, self._offered, strict=True):
            item.setHidden(not self.filter.admits(member, origin))
        shown = [item for item in self.items if not item.isHidden()]
        if shown and (search := self.filter.search.text()):
            self.list.setCurrentItem(max(shown, key=lambda item: _closeness(search, item.text(0))))

    def _recount(self) -> None:
        picked = self.picked()
        self._verdict.show_verdict(self._shelf.verdict(self._team.but(members=(*self._team.members, *picked))))
        self.accept_button.setText(trn("Add {n} to the team", "Add {n} to the team", len(picked)))
        self.accept_button.setEnabled(bool(picked))

    def _add(self) -> None:
        self._then(self.picked())


def _candidates(library: Library, game: str) -> Iterator[tuple[Member, str]]:
    """Loose members first, then those that are only in teams, each with its team's name."""
    seen = list(Loose(library, game).members().values())
    yield from ((member, "") for member in seen)
    for team in (published_team(game), *library.rosters(game), *sample_rosters(game)):
        for member in team.members:
            if not any(member.name == other.name and member == other for other in seen):
                seen.append(member)
                yield member, team.name


def _closeness(search: str, name: str) -> tuple[bool, bool, bool]:
    """A search for Hulk means the Hulk before the Hulkbuster."""
    whole_words = set(map(folded, search.split())) <= set(map(folded, name.split()))
    return folded(search) == folded(name), whole_words, found_in(search, [name])


def _toggle(item: QTreeWidgetItem) -> None:
    ticked = item.checkState(0) == Qt.CheckState.Checked
    item.setCheckState(0, Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked)
