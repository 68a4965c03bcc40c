"""The one kind of table that an event's views use: rows of ready-made cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from carambola_desktop.look.theme import LARGE, colours
from carambola_desktop.look.widgets import tooltip
from carambola_desktop.rosters.delegate import CellOption

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Ink = Literal["text", "muted", "faint", "accent", "good", "warning", "bad"]
Fill = Literal["", "warning_soft"]

_TOP = QModelIndex()
_ALIGNMENTS = {
    "left": Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft,
    "centre": Qt.AlignmentFlag.AlignCenter,
    "right": Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight,
}
_ROW_HEIGHT = 30
_NARROWEST_NAME = 110
_WHOLE_ROW = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows


class Heading(NamedTuple):
    title: str
    width: int = 0
    """With none, it shares what is left."""
    align: Literal["left", "centre", "right"] = "left"
    tip: str = ""


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    ink: Ink = "text"
    bold: bool = False
    fill: Fill = ""
    tip: str = ""
    ticked: bool | None = None
    outline: Literal["", "line", "faint"] = ""
    """The colour of a box that makes it look like a field."""
    suggestions: Sequence[str] = ()
    change: Callable[[Any], bool] | None = field(default=None, compare=False)
    """Takes the typed text or the tick, and says whether it was accepted."""


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.headings: Sequence[Heading] = ()
        self.rows: list[Sequence[Cell]] = []

    def fill(self, headings: Sequence[Heading], rows: Sequence[Sequence[Cell]]) -> None:
        """Announces only what differs, so that the selection and anything being typed stay."""
        if len(headings) != len(self.headings):
            self.beginResetModel()
            self.headings, self.rows = headings, list(rows)
            self.endResetModel()
            return
        if len(rows) < len(self.rows):
            self.beginRemoveRows(_TOP, len(rows), len(self.rows) - 1)
            del self.rows[len(rows) :]
            self.endRemoveRows()
        elif len(rows) > len(self.rows):
            self.beginInsertRows(_TOP, len(self.rows), len(rows) - 1)
            self.rows += rows[len(self.rows) :]
            self.endInsertRows()
        before, self.rows, self.headings = self.rows, list(rows), headings
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(headings) - 1)
        for line, (old, new) in enumerate(zip(before, rows, strict=True)):
            if old != new:
                self.dataChanged.emit(self.index(line, 0), self.index(line, len(headings) - 1))

    def cell(self, index: Index) -> Cell:
        return self.rows[index.row()][index.column()] if index.isValid() else Cell()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.headings):
            return None
        heading = self.headings[section]
        facts: dict[int, object] = {Role.DisplayRole: heading.title, Role.ToolTipRole: tooltip(heading.tip)}
        return _ALIGNMENTS[heading.align] if role == Role.TextAlignmentRole else facts.get(role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        cell, flags = self.cell(index), Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        use = Qt.ItemFlag.ItemIsEditable if cell.ticked is None else Qt.ItemFlag.ItemIsUserCheckable
        return flags | use if cell.change else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        cell = self.cell(index)
        match role:
            case Role.DisplayRole | Role.EditRole:
                return cell.text
            case Role.ForegroundRole:
                return QColor(getattr(colours(), cell.ink))
            case Role.BackgroundRole if cell.fill:
                return QColor(getattr(colours(), cell.fill))
            case Role.FontRole if cell.bold:
                font = QFont()
                font.setBold(True)
                return font
            case Role.ToolTipRole:
                return tooltip(cell.tip or cell.text)
            case Role.TextAlignmentRole:
                return _ALIGNMENTS[self.headings[index.column()].align]
            case Role.CheckStateRole if cell.ticked is not None:
                return Qt.CheckState.Checked if cell.ticked else Qt.CheckState.Unchecked
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        cell = self.cell(index)
        if cell.change is None or role != (Role.EditRole if cell.ticked is None else Role.CheckStateRole):
            return False
        if cell.ticked is not None:
            return cell.change(Qt.CheckState(value) == Qt.CheckState.Checked)
        return value == cell.text or cell.change(str(value))


class _Editors(QStyledItemDelegate):
    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self._cells = grid.cells

    def initStyleOption(self, option: CellOption, index: Index) -> None:
        super().initStyleOption(option, index)
        option.palette.setColor(option.palette.ColorRole.HighlightedText, index.data(Role.ForegroundRole))

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        super().paint(painter, option, index)
        if (outline := self._cells.cell(index).outline) and not option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(getattr(colours(), outline)))
            painter.drawRoundedRect(option.rect.adjusted(2, 3, -3, -4), 4, 4)

    def createEditor(self, parent: QWidget, option: CellOption, index: Index) -> QWidget:
        if not (suggestions := self._cells.cell(index).suggestions):
            return QLineEdit(parent, alignment=_ALIGNMENTS[self._cells.headings[index.column()].align])
        box = QComboBox(parent, editable=True)
        box.addItems(suggestions)
        return box


class Grid(QTableView):
    def __init__(self, name: str, when_empty: str = "") -> None:
        super().__init__()
        self.cells = GridModel(self)
        self._when_empty = when_empty
        self.setModel(self.cells)
        self.setItemDelegate(_Editors(self))
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setMinimumSectionSize(LARGE)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    @property
    def line(self) -> int:
        """The current row, or -1."""
        return self.currentIndex().row()

    def fill(self, headings: Sequence[Heading], rows: Sequence[Sequence[Cell]]) -> None:
        self.cells.fill(headings, rows)
        self.updateGeometries()

    def go_to(self, line: int, column: int | None = None) -> None:
        index = self.cells.index(line, max(self.currentIndex().column(), 0) if column is None else column)
        self.selectionModel().setCurrentIndex(index, _WHOLE_ROW)

    def updateGeometries(self) -> None:
        """Qt's own stretching would squeeze the names to nothing when there are many rounds."""
        super().updateGeometries()
        headings, metrics = self.cells.headings, self.fontMetrics()
        widths = [each.width and max(each.width, metrics.horizontalAdvance(each.title) + LARGE) for each in headings]
        share = max((self.viewport().width() - sum(widths)) // max(widths.count(0), 1), _NARROWEST_NAME)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width or share)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.cells.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(LARGE, 0, -LARGE, 0), flags, self._when_empty)
