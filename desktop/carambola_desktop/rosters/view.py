"""The rosters on screen: a tab for each team over a sortable table that shares its selection with the board."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTabBar, QTableView, QWidget

from carambola.engine.setup import Team
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.widgets import Part, column, literal, row, tooltip
from carambola_desktop.rosters.column import Column
from carambola_desktop.rosters.delegate import RosterDelegate
from carambola_desktop.rosters.model import RosterModel, TeamFilter

_NARROWEST_NAME, _WIDEST_BRIEF = 170, 118
_WIDEST = 320


class _Tabs(QTabBar):
    def minimumTabSizeHint(self, index: int) -> QSize:
        """Long team names give way, not “All”."""
        return super().minimumTabSizeHint(index) if index else self.tabSizeHint(index)


class _Table(QTableView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space edits a cell. Letters, digits and Enter are left to the page, where they are dice and commands."""
        if event.key() == Qt.Key.Key_Space and self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable:
            self.edit(self.currentIndex())
        elif event.text() and event.key() != Qt.Key.Key_Tab and self.state() is not QTableView.State.EditingState:
            event.ignore()
        else:
            super().keyPressEvent(event)


class Rosters(QWidget):
    """`brief` is the narrow form beside the board."""

    def __init__(self, desk: Desk, columns: Sequence[Column], *, brief: bool, corner: Part = None) -> None:
        super().__init__()
        self.desk = desk
        self._brief = brief
        self.model = RosterModel(desk, [each for each in columns if each.brief or each.stretch or not brief])
        self.model.setParent(self)
        self.rows = TeamFilter(self.model)
        self._teams: list[Team] = []
        self._acting: str | None = None
        self._following = False
        self.tabs = _Tabs()
        self.tabs.setAccessibleName(tr("Teams"))
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setProperty("role", "compact")
        self.tabs.currentChanged.connect(self._tab_chosen)
        self.table = self._make_table()
        top = row(self.tabs, corner, spacing=0)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.table, spacing=0))
        desk.changed.connect(self.refresh)
        desk.selection_changed.connect(self._show_selection)
        self.refresh()

    def refresh(self) -> None:
        self._following = True
        self.model.refresh()
        self._following = False
        if (teams := self.desk.state.all(Team)) != self._teams:
            self._fill_tabs(teams)
        acting = self.desk.match.game.standing(self.desk.state).acting
        if acting and acting != self._acting:
            self._show_team(acting)
        self._acting = acting
        self._widen_columns()
        self._show_selection(switch_team=False)

    def _make_table(self) -> QTableView:
        table = _Table()
        table.setObjectName("roster")
        table.setAccessibleName(tr("Rosters"))
        table.setProperty("role", "bare")
        table.setModel(self.rows)
        self._delegate = RosterDelegate(self.rows)
        table.setItemDelegate(self._delegate)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(23 if self._brief else 30)
        header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setMinimumSectionSize(20)
        header.setDefaultSectionSize(20)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        table.setSortingEnabled(True)
        table.selectionModel().selectionChanged.connect(self._row_chosen)
        return table

    def _widen_columns(self) -> None:
        """Columns grow to their texts and never shrink, so the table does not jump as a match goes on."""
        header, metrics = self.table.horizontalHeader(), self.table.fontMetrics()
        for place, each in enumerate(self.model.columns):
            if each.stretch and self._brief:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
                continue
            texts = {self.model.text(each, id) for id in self.model.ids} | {each.title}
            width = max(map(metrics.horizontalAdvance, texts)) + self._delegate.margins(each)
            width = max(width, _NARROWEST_NAME) if each.stretch else width
            width = min(width, _WIDEST_BRIEF if self._brief else _WIDEST)
            if width > header.sectionSize(place):
                header.resizeSection(place, width)

    def _fill_tabs(self, teams: list[Team]) -> None:
        self._teams = teams
        while self.tabs.count():
            self.tabs.removeTab(0)
        self.tabs.addTab(tr("All"))
        for team in teams:
            name = self.desk.team_name(team.id)
            place = self.tabs.addTab(
                QIcon(team_badge(team.colour, 16)), "" if self._brief and len(teams) > 2 else literal(name)
            )
            self.tabs.setTabToolTip(place, tooltip(name))
            self.tabs.setAccessibleTabName(place, name)
        self._acting = None

    def _show_team(self, team: str) -> None:
        self.tabs.setCurrentIndex(next((place for place, each in enumerate(self._teams, 1) if each.id == team), 0))

    def _tab_chosen(self, place: int) -> None:
        self._following = True
        self.rows.show_team(self._teams[place - 1].id if 0 < place <= len(self._teams) else None)
        self._following = False
        self._show_selection(switch_team=False)

    def _row_chosen(self) -> None:
        if not self._following and (rows := self.table.selectionModel().selectedRows()):
            self.desk.select(self.rows.id_at(rows[0]))

    def _show_selection(self, switch_team: bool = True) -> None:
        id = self.desk.selected
        if id in self.model.teams and switch_team and self.rows.team not in (None, self.model.teams[id]):
            self._show_team(self.model.teams[id])
        row = (
            self.rows.mapFromSource(self.model.index(self.model.ids.index(id), 0)).row()
            if id in self.model.teams
            else -1
        )
        self._following = True
        if row < 0:
            self.table.clearSelection()
        elif not self.table.selectionModel().isRowSelected(row):
            self.table.selectRow(row)
        self._following = False
