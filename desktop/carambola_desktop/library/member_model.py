"""The members of a group as the rows of a sheet."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor

from carambola.engine.game import Member
from carambola.files.spreadsheets.cells import BadCell
from carambola.text import tr
from carambola_desktop.library.preview import NO_PARENT, Index, Role
from carambola_desktop.look.theme import colours
from carambola_desktop.look.widgets import tooltip
from carambola_desktop.shelf_ui import ShelfUi


class MemberModel(QAbstractTableModel):
    edited = Signal(str, object)
    refused = Signal(str)

    def __init__(self, ui: ShelfUi[Any, Any], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.columns = ui.columns()
        self.keys: list[str] = []
        self.members: list[Member] = []
        self._described = {column.name: column for column in ui.shelf.columns}

    def show(self, members: Mapping[str, Member]) -> None:
        if list(members) == self.keys:
            self.members = list(members.values())
            if members:
                self.dataChanged.emit(self.index(0, 0), self.index(len(members) - 1, len(self.columns) - 1))
        else:
            self.beginResetModel()
            self.keys, self.members = list(members), list(members.values())
            self.endResetModel()

    def title(self, position: int) -> str:
        return tr(self._described[self.columns[position].name].title)

    def typed(self, member: Member, position: int, text: str) -> Member:
        """The member with that text in that column. Raises BadCell."""
        column, text = self._described[self.columns[position].name], text.strip()
        if not self.columns[position].editable:
            return member
        if not text and column.filled:
            raise BadCell(tr("it cannot be empty"))
        value = column.read(text) if text else type(member).model_fields[column.name].default
        return member.edited(**{column.name: value})

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.members)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical or not 0 <= section < len(self.columns):
            return None
        title = self.title(section)
        looks: dict[int, object] = {Role.DisplayRole: self.columns[section].heading, Role.AccessibleTextRole: title}
        return (looks | {Role.ToolTipRole: tooltip(title), Role.TextAlignmentRole: self._alignment(section)}).get(role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.isValid() and self.columns[index.column()].editable
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag.NoItemFlags)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        column = self.columns[index.column()]
        if role in (Role.DisplayRole, Role.EditRole):
            return str(column.text(self.members[index.row()]))
        if role == Role.ToolTipRole and not column.width:
            return tooltip(str(column.text(self.members[index.row()])))
        if role == Role.ForegroundRole and not column.editable:
            return QColor(colours().muted)
        return self._alignment(index.column()) if role == Role.TextAlignmentRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid() or role != Role.EditRole or value == self.data(index):
            return False
        member = self.members[index.row()]
        try:
            self.edited.emit(self.keys[index.row()], self.typed(member, index.column(), str(value)))
        except BadCell as error:
            self.refused.emit(f"{member.name}, {self.title(index.column())}: {error}")
            return False
        return True

    def _alignment(self, position: int) -> int:
        across = Qt.AlignmentFlag.AlignHCenter if self.columns[position].width else Qt.AlignmentFlag.AlignLeft
        return (across | Qt.AlignmentFlag.AlignVCenter).value
