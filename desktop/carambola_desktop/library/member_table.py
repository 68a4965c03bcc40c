"""The sheet of members: typed into, copied from and pasted into as a spreadsheet is."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from carambola.engine.game import Member
from carambola.files.spreadsheets.cells import BadCell
from carambola.files.spreadsheets.grids import Grid, column_letter
from carambola.files.spreadsheets.writing import Cell, clipboard_text
from carambola.library.sheets import rows_of
from carambola.text import tr
from carambola_desktop.library.member_model import MemberModel
from carambola_desktop.library.preview import Index
from carambola_desktop.shelf_ui import ShelfUi

_ROW_HEIGHT = 28


class _OptionsDelegate(QStyledItemDelegate):
    def __init__(self, options: Sequence[str], parent: QWidget) -> None:
        super().__init__(parent)
        self._options = options

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        box = QComboBox(parent)
        box.addItems(self._options)
        box.activated.connect(lambda: self.commitData.emit(box))
        return box

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        editor.setProperty("currentText", index.data())

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        model.setData(index, editor.property("currentText"))


class MemberTable(QTableView):
    copy_asked = Signal()
    paste_asked = Signal()
    removal_asked = Signal()

    def __init__(self, ui: ShelfUi[Any, Any], *, by_rows: bool) -> None:
        super().__init__()
        self._shelf = ui.shelf
        self.rows = MemberModel(ui, self)
        self.setModel(self.rows)
        self.setAccessibleName(tr("Members"))
        self.setWordWrap(False)
        self.setShowGrid(not by_rows)
        self.setAlternatingRowColors(not by_rows)
        self.setTabKeyNavigation(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setMinimumSectionSize(_ROW_HEIGHT)
        if by_rows:
            self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
            self.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        for position, column in enumerate(self.rows.columns):
            if column.width:
                header.resizeSection(
                    position, max(column.width, self.fontMetrics().horizontalAdvance(column.heading) + 12)
                )
            else:
                header.setSectionResizeMode(position, QHeaderView.ResizeMode.Stretch)
            if column.options:
                self.setItemDelegateForColumn(position, _OptionsDelegate(column.options, self))

    def chosen(self) -> dict[str, Member]:
        """The members with a selected cell, by key."""
        lines = sorted({index.row() for index in self.selectedIndexes() if not self.isRowHidden(index.row())})
        return {self.rows.keys[line]: self.rows.members[line] for line in lines}

    def visible(self) -> dict[str, Member]:
        pairs = enumerate(zip(self.rows.keys, self.rows.members, strict=True))
        return {key: member for line, (key, member) in pairs if not self.isRowHidden(line)}

    def current_key(self) -> str | None:
        line = self.currentIndex().row()
        return self.rows.keys[line] if 0 <= line < len(self.rows.keys) and not self.isRowHidden(line) else None

    def choose(self, keys: Sequence[str], position: int = 0) -> None:
        lines = [self.rows.keys.index(key) for key in keys if key in self.rows.keys]
        if lines:
            self.setCurrentIndex(self.rows.index(lines[0], max(position, 0)))
        if len(lines) > 1:
            selection, flag = QItemSelection(), QItemSelectionModel.SelectionFlag
            for line in lines:
                selection.select(self.rows.index(line, 0), self.rows.index(line, 0))
            self.selectionModel().select(selection, flag.ClearAndSelect | flag.Rows)

    def copied_text(self) -> str:
        """Whole members with their headers if their names are selected; otherwise just the cells."""
        indexes = [index for index in self.selectedIndexes() if not self.isRowHidden(index.row())]
        positions = sorted({index.column() for index in indexes})
        if not indexes or positions[0] == 0:
            return clipboard_text(rows_of(self._shelf, list((self.chosen() or self.visible()).values())))
        lines = sorted({index.row() for index in indexes})
        return clipboard_text([[self._cell(line, position) for position in positions] for line in lines])

    def pasted(self, grid: Grid) -> tuple[dict[str, Member], list[Member]]:
        """The members changed and added by laying cells down from the current one. Raises BadCell."""
        start, keys = self.currentIndex(), list(self.visible())
        below = keys[keys.index(self.rows.keys[start.row()]) :]
        members, changed, added = self.visible(), {}, []
        filled = [line for line, cells in enumerate(grid.rows) if any(cells)]
        for place, line in enumerate(filled):
            member = members[below[place]] if place < len(below) else self._shelf.member(name=tr("Unnamed"))
            for offset in range(grid.width):
                try:
                    member = self.rows.typed(member, start.column() + offset, grid.cell(line, offset))
                except BadCell as error:
                    text = tr("Nothing was pasted. Row {row}, column {letter} ({title}): {cause}.")
                    title, letter = self.rows.title(start.column() + offset), column_letter(offset)
                    raise BadCell(text.format(row=line + 1, letter=letter, title=title, cause=error)) from error
            if place < len(below):
                changed[below[place]] = member
            else:
                added.append(member)
        return changed, added

    def takes_cells(self, grid: Grid) -> bool:
        by_cells = self.selectionBehavior() == QTableView.SelectionBehavior.SelectItems
        return (
            by_cells
            and bool(self.current_key())
            and self.currentIndex().column() + grid.width <= len(self.rows.columns)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_asked.emit()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.paste_asked.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.currentIndex().isValid():
            self._delete()
        else:
            super().keyPressEvent(event)

    def _delete(self) -> None:
        """With a name selected, the member goes; elsewhere, as in a spreadsheet, the cell is emptied."""
        if any(index.column() == 0 for index in self.selectedIndexes()):
            self.removal_asked.emit()
        else:
            self.rows.setData(self.currentIndex(), "")

    def _cell(self, line: int, position: int) -> Cell:
        value = self.rows.columns[position].text(self.rows.members[line])
        return value if isinstance(value, int) else str(value)
