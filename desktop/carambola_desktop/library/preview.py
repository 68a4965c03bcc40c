"""What was understood of a spreadsheet, shown before anything is imported. It serves any list of columns."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTableView, QWidget

from carambola.files.spreadsheets.grids import column_letter
from carambola.files.spreadsheets.tables import Problem, Table
from carambola.text import tr, trn
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import NumberBox, PickBox
from carambola_desktop.look.theme import LARGE, SMALL, colours
from carambola_desktop.look.widgets import STRETCH, Part, label, row, set_role, tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Check = Callable[[Table], Sequence[Problem]]

NO_PARENT = QModelIndex()
_LISTED = 200
_WIDTH = 1320
_WIDEST_COLUMN = 220


class PreviewModel(QAbstractTableModel):
    """The first row holds each column's meaning, and the first column each row's tick."""

    corrected = Signal()

    def __init__(self, table: Table, check: Check | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._check = check
        self._lines = table.body
        self._take(table)

    def replace(self, table: Table) -> None:
        self.beginResetModel()
        self._lines = table.body
        self._take(table)
        self.endResetModel()
        self.corrected.emit()

    def correct(self, table: Table) -> None:
        """For a change that keeps the rows and columns where they are."""
        self._take(table)
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))
        self.corrected.emit()

    def index_of(self, problem: Problem) -> QModelIndex:
        line = self._lines.index(problem.row) + 1 if problem.row in self._lines else 0
        return self.index(line, 0 if problem.position is None else problem.position + 1)

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._lines) + 1

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.table.assigned) + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> str | None:
        if role != Role.DisplayRole or section <= 0:
            return None
        if orientation == Qt.Orientation.Vertical:
            return self.table.row_label(self._lines[section - 1]) if section <= len(self._lines) else None
        return " · ".join(filter(None, (column_letter(section - 1), " ".join(self.table.heading(section - 1).split()))))

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        use = Qt.ItemFlag.ItemIsEditable if index.column() else Qt.ItemFlag.ItemIsUserCheckable
        return Qt.ItemFlag.ItemIsEnabled | (Qt.ItemFlag.ItemIsSelectable | use if index.row() else Qt.ItemFlag(0))

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid() or index.row() == 0:
            return None
        line, position = self._lines[index.row() - 1], index.column() - 1
        left_out, cause = line in self.table.left_out, self._causes.get((line, position))
        if position < 0:
            if role == Role.CheckStateRole:
                return Qt.CheckState.Unchecked if left_out else Qt.CheckState.Checked
            return tr("Import this row") if role == Role.AccessibleTextRole else None
        if role in (Role.DisplayRole, Role.EditRole):
            return self.table.cell(line, position)
        if cause:
            bad, soft = QColor(colours().bad), QColor(colours().bad_soft)
            looks: dict[int, object] = {Role.ToolTipRole: tooltip(cause), Role.ForegroundRole: bad}
            return (looks | {Role.BackgroundRole: soft, Role.FontRole: _bold()}).get(role)
        if role == Role.ForegroundRole and (left_out or self.table.assigned[position] is None):
            return QColor(colours().faint)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid() or index.row() == 0:
            return False
        line = self._lines[index.row() - 1]
        if role == Role.CheckStateRole and index.column() == 0:
            self.correct(self.table.with_row(line, taken=Qt.CheckState(value) == Qt.CheckState.Checked))
        elif role == Role.EditRole and index.column() > 0:
            self.correct(self.table.with_cell(line, index.column() - 1, str(value)))
        else:
            return False
        return True

    def _take(self, table: Table) -> None:
        self.table = table
        self.problems = table.problems or list(self._check(table) if self._check else ())
        self._causes = {(each.row, each.position): each.cause for each in self.problems}


class PreviewDialog(Dialog):
    """`on_import` gets a table with no problems, and may return a message that keeps the dialog open.

    `check` adds the caller's own problems once every cell reads, and `remarks` its own warnings. `above` goes
    beside the choice of sheet.
    """

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        table: Table,
        on_import: Callable[[Table], str | None],
        *,
        check: Check | None = None,
        remarks: Callable[[Table], Sequence[str]] = lambda _: (),
        above: Sequence[Part] = (),
    ) -> None:
        model = PreviewModel(table, check)
        view, notes, verdict = QTableView(), QListWidget(), label("", "good", wrap=True)
        sheets, header = PickBox([(name, name) for name in table.book.sheet_names]), NumberBox(0, 999)
        several = len(table.book.sheet_names) > 1
        choices = (label(tr("Sheet")), sheets) if several else ()
        hint = tr("Say what each column holds. Double-click a cell to correct it, or untick a row to leave it out.")
        super().__init__(
            parent,
            title,
            row(*above, *choices, label(tr("Headers in row")), header, STRETCH),
            label(hint, "muted", wrap=True),
            view,
            notes,
            accept=tr("Import"),
            on_accept=lambda: on_import(model.table),
            beside=(verdict,),
        )
        model.setParent(self)
        self.model, self.view, self.notes, self.verdict = model, view, notes, verdict
        self.sheets, self.header, self._remarks = sheets, header, remarks
        self.pickers: list[PickBox] = []
        self._set_up()
        self.show_table(table)

    def show_table(self, table: Table) -> None:
        self.model.replace(table)
        options = [(None, table.unused_label), *((column.name, column.label) for column in table.columns)]
        self.pickers = [self._picker(position, options) for position in range(len(table.assigned))]
        self.view.resizeColumnsToContents()
        self.view.setColumnWidth(0, LARGE + SMALL)
        for position, picker in enumerate(self.pickers):
            self.view.setIndexWidget(self.model.index(0, position + 1), picker)
            title = dict(options)[table.assigned[position]]
            needed = max(self.view.columnWidth(position + 1), picker.fontMetrics().horizontalAdvance(title) + 40)
            self.view.setColumnWidth(position + 1, min(needed, _WIDEST_COLUMN))
        self._refresh()

    def _set_up(self) -> None:
        self.resize(min(_WIDTH, self.screen().availableGeometry().width() - LARGE), 620)
        self.view.setModel(self.model)
        self.view.setAccessibleName(tr("Cells of the spreadsheet"))
        self.view.setTabKeyNavigation(False)
        self.view.setWordWrap(False)
        self.view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.view.horizontalHeader().setResizeContentsPrecision(50)
        self.notes.setAccessibleName(tr("Problems and remarks"))
        self.notes.setWordWrap(True)
        self.notes.setFixedHeight(96)
        self.verdict.setMinimumWidth(420)
        self.sheets.setAccessibleName(tr("Sheet"))
        self.header.setAccessibleName(tr("Headers in row"))
        self.header.setSpecialValueText("–")
        self.header.setKeyboardTracking(False)
        self.model.corrected.connect(self._refresh)
        self.notes.currentRowChanged.connect(self._go_to_problem)
        self.sheets.activated.connect(self._choose_sheet)
        self.header.valueChanged.connect(self._choose_header)

    def _picker(self, position: int, options: Sequence[tuple[str | None, str]]) -> PickBox:
        picker = PickBox(options)
        picker.setMinimumContentsLength(2)
        picker.setAccessibleName(tr("What column {letter} holds").format(letter=column_letter(position)))
        picker.currentIndexChanged.connect(
            lambda: self.model.correct(self.model.table.reassigned(position, picker.value()))
        )
        return picker

    def _choose_sheet(self) -> None:
        self.show_table(self.model.table.on_sheet(self.sheets.value()))

    def _choose_header(self) -> None:
        line = int(self.header.value())
        self.show_table(self.model.table.with_header(line - 1 if line else None))

    def _go_to_problem(self, place: int) -> None:
        if 0 <= place < min(len(self.model.problems), _LISTED):
            self.view.setCurrentIndex(self.model.index_of(self.model.problems[place]))

    def _refresh(self) -> None:
        table, problems = self.model.table, self.model.problems
        for picker, name in zip(self.pickers, table.assigned, strict=False):
            with QSignalBlocker(picker):
                picker.set_value(name)
        with QSignalBlocker(self.header):
            self.header.setMaximum(len(table.grid.rows))
            self.header.setValue(0 if table.header is None else table.header + 1)
        self.sheets.set_value(table.grid.name)
        self.notes.clear()
        lines = [(table.describe(problem), colours().bad) for problem in problems[:_LISTED]]
        lines += [(warning, colours().warning) for warning in self._remarks(table)]
        lines += [(warning, colours().muted) for warning in table.warnings]
        for text, colour in lines:
            QListWidgetItem(text[:1].upper() + text[1:], self.notes).setForeground(QColor(colour))
        self.notes.setVisible(self.notes.count() > 0)
        if problems:
            verdict = trn("{n} problem to correct first", "{n} problems to correct first", len(problems))
        else:
            verdict = trn("{n} row is ready", "{n} rows are ready", len(table.rows))
        self.verdict.setText(verdict)
        set_role(self.verdict, "bad" if problems else "good")
        self.accept_button.setEnabled(not problems)


def _bold() -> QFont:
    font = QFont()
    font.setBold(True)
    return font
