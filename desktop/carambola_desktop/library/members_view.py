"""The members of a team, or the loose ones: their sheet, and the card of the current one."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from carambola import limits
from carambola.engine.game import Member
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.books import pasted_book
from carambola.files.spreadsheets.cells import BadCell
from carambola.files.spreadsheets.tables import Table, understand
from carambola.library.names import free_name
from carambola.library.sheets import imported_from, stand_ins, team_problems
from carambola.text import tr
from carambola_desktop.library.exports import choose_export, choose_print
from carambola_desktop.library.filters import MemberFilter
from carambola_desktop.library.groups import Group, TeamGroup
from carambola_desktop.library.member_table import MemberTable
from carambola_desktop.library.picker import Picker
from carambola_desktop.library.preview import PreviewDialog
from carambola_desktop.look.theme import MEDIUM, TINY
from carambola_desktop.look.widgets import STRETCH, button, card, column, holder, icon_button, label, row
from carambola_desktop.page import Host
from carambola_desktop.shelf_ui import ShelfUi

_LIST_WIDTH = 290


class MembersView(QWidget):
    import_asked = Signal()

    def __init__(self, host: Host, ui: ShelfUi[Any, Any], group: Group) -> None:
        super().__init__()
        self.host, self.ui, self.group = host, ui, group
        self.editor = ui.editor()
        self.table = MemberTable(ui, by_rows=self.editor is not None)
        self.filter = MemberFilter(ui.shelf)
        self._pick = button(tr("Add from the library…"), self.pick, icon_name="book")
        self._empty_text = label("", "muted", wrap=True)
        self._empty_text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._for_chosen = [
            icon_button("copy", tr("Duplicate the selected"), self.duplicate),
            icon_button("delete", tr("Remove the selected"), self.remove),
        ]
        self._movers = [
            icon_button("up", tr("Move up"), partial(self.move_current, -1)),
            icon_button("down", tr("Move down"), partial(self.move_current, 1)),
        ]
        self._lay_out()
        self.table.rows.edited.connect(lambda key, member: self._put({key: member}))
        self.table.rows.refused.connect(self._refuse)
        self.table.copy_asked.connect(self.copy)
        self.table.paste_asked.connect(self.paste)
        self.table.removal_asked.connect(self.remove)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.selectionModel().currentChanged.connect(self._show_current)
        self.filter.changed.connect(self._narrow)
        if self.editor:
            self.editor.edited.connect(self._edit_current)
            self.editor.refused.connect(self._refuse)

    def show_group(self, group: Group, *, afresh: bool) -> None:
        """Keeps the selection, unless `afresh`."""
        key, at = (None, None) if afresh else (self.table.current_key(), self.table.currentIndex())
        line, position = (at.row(), at.column()) if at else (0, 0)
        self.group, members = group, group.members()
        self.table.rows.show(members)
        self.filter.offer(members.values())
        self.filter.setVisible(group.team is None and bool(members))
        if afresh:
            self.filter.clear()
        if members and (afresh or self.table.current_key() != key or key is None):
            self.table.choose([key if key in members else list(members)[min(max(line, 0), len(members) - 1)]], position)
        self._narrow()
        for each in (self._pick, self._empty_pick, *self._movers):
            each.setVisible(group.team is not None)
        self._empty_import.setVisible(group.team is None)
        nouns = self.ui.nouns()
        self._empty_text.setText(nouns.none_in_library if group.team is None else nouns.none_in_team)
        self._filled.setVisible(bool(members))
        self._empty.setVisible(not members)

    def add_new(self) -> None:
        name = free_name(tr("Unnamed"), (member.name for member in self.table.rows.members))
        self._put({}, [self.ui.shelf.member(name=name)])
        if self.editor:
            self.editor.setFocus(Qt.FocusReason.TabFocusReason)  # which selects the name
        else:
            self.table.setFocus()
            self.table.edit(self.table.currentIndex())

    def pick(self) -> None:
        if team := self.group.team:
            Picker(self, self.ui, self.group.library, team, self._enlist).open()

    def duplicate(self) -> None:
        self._enlist(list(self.table.chosen().values()), as_copies=True)

    def remove(self) -> None:
        if chosen := self.table.chosen():
            self.group.remove(chosen)

    def move_current(self, step: int) -> None:
        if isinstance(self.group, TeamGroup) and (key := self.table.current_key()):
            self.table.choose([self.group.move(key, step)])

    def keep_loose(self) -> None:
        """Copies the selected members out of their team, into the library."""
        self.group.library.put_members(self.group.game, {}, list(self.table.chosen().values()))
        self.host.tell(tr("Copied to “{name}”.").format(name=self.ui.nouns().all), "good")

    def copy(self) -> None:
        QApplication.clipboard().setText(self.table.copied_text())

    def paste(self) -> None:
        try:
            book = pasted_book(QApplication.clipboard().text())
        except UnusableFile:
            self._refuse(tr("There is nothing to paste. Copy some rows in a spreadsheet first."))
            return
        table = understand(book, self.ui.shelf.columns, in_order=True)
        if table.header is not None or not self.table.takes_cells(table.grid):
            check, remarks = partial(team_problems, self.ui.shelf), partial(stand_ins, self.ui.shelf)
            title = tr("Paste from a spreadsheet")
            PreviewDialog(self, title, table, self._add_rows, check=check, remarks=remarks).open()
            return
        try:
            self._put(*self.table.pasted(table.grid))
        except BadCell as error:
            self._refuse(str(error))

    def _lay_out(self) -> None:
        new = button(self.ui.nouns().new, self.add_new, icon_name="add")
        tools = (*self._for_chosen, *self._movers, icon_button("more", tr("More"), self._show_more))
        if self.editor:
            side = holder(column(self._pick, self.filter, self.table, new, row(STRETCH, *tools, spacing=TINY)))
            side.setFixedWidth(_LIST_WIDTH)
            self._filled = holder(row(side, self.editor, spacing=MEDIUM))
        else:
            legend = label(self.ui.legend(), "muted", wrap=True)
            self._filled = holder(column(row(new, self._pick, self.filter, STRETCH, *tools), self.table, legend))
        self._empty_pick = button(tr("Add from the library…"), self.pick, "primary", icon_name="book")
        self._empty_import = button(tr("Import a file…"), self.import_asked.emit, "primary", icon_name="import")
        others = (button(self.ui.nouns().new, self.add_new), button(tr("Paste from a spreadsheet"), self.paste))
        offers = row(STRETCH, self._empty_pick, self._empty_import, *others, STRETCH)
        self._empty = card(STRETCH, self._empty_text, offers, STRETCH, spacing=MEDIUM)
        self.setLayout(column(self._filled, self._empty))

    def _put(self, changed: Mapping[str, Member], added: Sequence[Member] = ()) -> None:
        if self.group.team and len(self.table.rows.members) + len(added) > limits.PIECES:
            cause = tr("a team cannot have more than {count} members").format(count=limits.PIECES)
            self._refuse(f"{self.group.team.name}: {cause}")
        elif keys := self.group.put(changed, added):
            self.filter.clear()
            self.table.choose(keys)

    def _enlist(self, members: Sequence[Member], *, as_copies: bool = False) -> None:
        everyone = list(self.table.rows.members)
        for member in members:
            name = free_name(member.name, (each.name for each in everyone)) if as_copies else member.name
            everyone.append(self.ui.shelf.joining(member.but(name=name), everyone))
        self._put({}, everyone[len(self.table.rows.members) :])

    def _add_rows(self, table: Table) -> None:
        self._put({}, imported_from(self.ui.shelf, table).members)

    def _edit_current(self, member: Member) -> None:
        if key := self.table.current_key():
            self._put({key: member})

    def _refuse(self, text: str) -> None:
        self.host.tell(text, "warning")

    def _narrow(self) -> None:
        for line, member in enumerate(self.table.rows.members):
            self.table.setRowHidden(line, not self.filter.admits(member))
        if self.table.current_key() is None:
            self.table.choose(list(self.table.visible())[:1])
        self._show_current()

    def _show_current(self) -> None:
        key = self.table.current_key()
        for each in (*self._for_chosen, *self._movers):
            each.setEnabled(key is not None)
        if self.editor:
            self.editor.setEnabled(key is not None)
            if key is not None:
                self.editor.show_member(self.table.visible()[key])

    def _show_more(self) -> None:
        self._show_menu(self.table.viewport().mapFromGlobal(self.cursor().pos()))

    def _show_menu(self, point: QPoint) -> None:
        menu, chosen = QMenu(self), list(self.table.chosen().values())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy for a spreadsheet"), self.copy)
        menu.addAction(tr("Paste from a spreadsheet"), self.paste)
        if chosen:
            menu.addSeparator()
            if self.group.team:
                menu.addAction(tr("Keep a copy outside the team"), self.keep_loose)
            subject = (self, self.host, self.ui, chosen[0].name if len(chosen) == 1 else self.ui.nouns().all, chosen)
            menu.addAction(tr("Export the selected…"), lambda: choose_export(*subject))
            menu.addAction(tr("Print the selected…"), lambda: choose_print(*subject))
            menu.addAction(tr("Duplicate the selected"), self.duplicate)
            menu.addAction(tr("Remove the selected"), self.remove)
        menu.popup(self.table.viewport().mapToGlobal(point))
