"""The pieces of every team as a table, read from the state on show and edited through the gateway."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSortFilterProxyModel, Qt

from carambola.engine.notes import note
from carambola.engine.steps import Play
from carambola.text import number, tr, unaccented
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.widgets import tooltip
from carambola_desktop.rosters.column import Column

Index: TypeAlias = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_TOP = QModelIndex()
_DISPLAY, _EDIT, _DECORATION, _TIP = map(int, (Role.DisplayRole, Role.EditRole, Role.DecorationRole, Role.ToolTipRole))
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable


class RosterModel(QAbstractTableModel):
    def __init__(self, desk: Desk, columns: Sequence[Column]) -> None:
        super().__init__(desk)
        self.desk = desk
        self.columns = columns
        self.ids: list[str] = []
        self.teams: dict[str, str] = {}
        self.state = desk.state
        self.refresh()

    def refresh(self) -> None:
        state = self.desk.state
        teams = {id: status.team for id, status in self.desk.match.game.statuses(state).items() if status.team}
        if list(teams.items()) != list(self.teams.items()):
            self.beginResetModel()
            self.state, self.teams, self.ids = state, teams, list(teams)
            self.endResetModel()
        elif state is not self.state:
            self.state = state
            if self.ids:
                self.dataChanged.emit(self.index(0, 0), self.index(len(self.ids) - 1, len(self.columns) - 1))

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation is Qt.Orientation.Vertical or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        if role == Role.TextAlignmentRole and column.stretch:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        if role == _TIP:
            return tooltip(column.tip or column.title)
        return column.title if role == _DISPLAY else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE if self.columns[index.column()].write else _READ_ONLY

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _EDIT, _DECORATION, _TIP) or not index.isValid():
            return None
        column, id = self.columns[index.column()], self.ids[index.row()]
        if role == _DECORATION:
            return team_badge(self.desk.team_colour(self.teams[id]) or 0) if column.stretch else None
        if role == _TIP:
            return tooltip(
                "\n".join((self.text(column, id), *(column.details(self.state, id) if column.details else ())))
            )
        return self.text(column, id)

    def value(self, index: Index) -> Any:
        """Kept out of `data`, where Qt would turn tuples and enums into other things."""
        return self.columns[index.column()].value(self.state, self.ids[index.row()])

    def value_to_edit(self, index: Index) -> Any:
        """An edit comes before any action in progress, so it starts from the value before it."""
        return self.columns[index.column()].value(
            self.desk.before_the_action(lambda: self.desk.state), self.ids[index.row()]
        )

    def text(self, column: Column, id: str) -> str:
        if column.text:
            return column.text(self.state, id)
        value = column.value(self.state, id)
        if isinstance(value, bool):
            return tr("yes") if value else ""
        return number(value) if isinstance(value, float) else "" if value is None else str(value)

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if role != _EDIT or not index.isValid() or value == self.value_to_edit(index):
            return False
        column, id = self.columns[index.column()], self.ids[index.row()]

        def change(play: Play) -> None:
            if column.write:
                column.write(play.state, id, value)
                play.entries += self.desk.match.changed_in(play.state)

        return self.desk.edit(note("edited", who=id), change)


class TeamFilter(QSortFilterProxyModel):
    """Sorts by value, not by text, and shows one team or all."""

    def __init__(self, roster: RosterModel) -> None:
        super().__init__(roster)
        self.roster = roster
        self.team: str | None = None
        self.setSourceModel(roster)

    def show_team(self, team: str | None) -> None:
        if team != self.team:
            self.team = team
            self.invalidate()

    def id_at(self, index: Index) -> str:
        return self.roster.ids[self.mapToSource(index).row()]

    def filterAcceptsRow(self, source_row: int, source_parent: Index) -> bool:
        return self.team in (None, self.roster.teams[self.roster.ids[source_row]])

    def lessThan(self, source_left: Index, source_right: Index) -> bool:
        return _sort_key(self.roster.value(source_left)) < _sort_key(self.roster.value(source_right))


def _sort_key(value: object) -> tuple[float, str]:
    if isinstance(value, int | float):
        return value, ""
    return 0, unaccented(str(value)).casefold()
