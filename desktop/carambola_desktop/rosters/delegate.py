"""Draws and edits a roster's cells: gauges, tick boxes and the editor of each column's input."""

from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractItemModel, QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QWidget

from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.forms import Editor, FlagInput, Input
from carambola_desktop.look.pips import MOST_PIPS, health_tone, paint_pip
from carambola_desktop.look.theme import TINY, colours
from carambola_desktop.rosters.column import Column
from carambola_desktop.rosters.model import Index, TeamFilter

CellOption: TypeAlias = Any
"""QStyleOptionViewItem, whose fields are missing from the stubs."""
_BADGE = 12
_PIP = 6
_TICK_BOX = 16
_CLICKS = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick


class RosterDelegate(QStyledItemDelegate):
    def __init__(self, rows: TeamFilter) -> None:
        super().__init__(rows)
        self._rows = rows
        self._roster = rows.roster
        self._editor: Editor | None = None

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        theme, column, id = colours(), self._roster.columns[index.column()], self._rows.id_at(index)
        cell: QRect = option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        table = option.widget  # not `option.state`, whose type costs PySide 8 ms to set up
        if table.selectionModel().isSelected(index):
            painter.fillRect(cell, QColor(theme.accent_soft))
        if table.hasFocus() and table.currentIndex() == index:
            painter.fillRect(cell.adjusted(0, cell.height() - 2, 0, 0), QColor(theme.accent))
        box = cell.adjusted(TINY, 0, -TINY, 0)
        if column.stretch:
            badge = team_badge(self._roster.desk.team_colour(self._roster.teams[id]) or 0)
            painter.drawPixmap(box.x(), box.center().y() - _BADGE // 2 + 1, badge)
            box.adjust(_BADGE + TINY, 0, 0, 0)
        for tone in column.marks(self._roster.state, id)[:MOST_PIPS] if column.marks else ():
            paint_pip(painter, QPointF(box.right() - _PIP + 2, box.center().y() + 1), _PIP, tone)
            box.adjust(0, 0, -2 * _PIP, 0)
        if column.gauge:
            share = column.gauge(self._roster.state, id)
            _paint_gauge(
                painter,
                box,
                share,
                column.gauge_tone(self._roster.state, id) if column.gauge_tone else health_tone(share),
            )
            box.adjust(0, 0, 0, -TINY)
        if _is_tick_box(column):
            _paint_tick_box(painter, cell, bool(column.value(self._roster.state, id)))
        else:
            _paint_text(painter, box, self._roster.text(column, id), left=column.stretch)
        painter.restore()

    def margins(self, column: Column) -> int:
        """The width that a cell needs besides its text."""
        return 3 * TINY + (_BADGE + TINY) * column.stretch

    def editorEvent(self, event: QEvent, model: QAbstractItemModel, option: CellOption, index: Index) -> bool:
        column = self._roster.columns[index.column()]
        if isinstance(event, QMouseEvent) and _is_tick_box(column):
            if event.type() in _CLICKS:
                cell = self._rows.mapToSource(index)
                self._roster.setData(cell, not self._roster.value(cell))
            return True
        return False

    def createEditor(self, parent: QWidget, option: CellOption, index: Index) -> QWidget:
        column = self._roster.columns[index.column()]
        self._editor = (column.input or Input("text", column.title)).editor(lambda: None)
        self._editor.widget.setParent(parent)
        self._editor.widget.setAutoFillBackground(True)
        self._editor.widget.setAccessibleName(column.tip or column.title)
        self._editor.write(self._roster.value_to_edit(self._rows.mapToSource(index)))
        return self._editor.widget

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Filled once, when made, so that a refresh does not wipe what is being typed."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if self._editor and self._editor.widget is editor:
            self._roster.setData(self._rows.mapToSource(index), self._editor.read())

    def updateEditorGeometry(self, editor: QWidget, option: CellOption, index: Index) -> None:
        box = QRect(option.rect)
        box.setWidth(max(box.width(), editor.minimumSizeHint().width()))
        if (parent := editor.parentWidget()) and box.right() > parent.width():
            box.moveRight(parent.width() - 1)
        editor.setGeometry(box)


def _is_tick_box(column: Column) -> bool:
    return isinstance(column.input, FlagInput) and column.write is not None


def _paint_tick_box(painter: QPainter, cell: QRect, ticked: bool) -> None:
    theme, box = colours(), QRectF(0, 0, _TICK_BOX, _TICK_BOX)
    box.moveCenter(QRectF(cell).center())
    painter.setPen(QColor(theme.accent if ticked else theme.faint))
    painter.setBrush(QColor(theme.accent if ticked else theme.surface))
    painter.drawRoundedRect(box, 4, 4)
    if ticked:
        painter.setPen(QPen(QColor(theme.surface), 2))
        painter.drawPolyline([box.topLeft() + QPointF(x, y) for x, y in ((4, 8), (7, 11), (12, 5))])


def _paint_text(painter: QPainter, box: QRect, text: str, *, left: bool) -> None:
    painter.setPen(QColor(colours().text))
    side = Qt.AlignmentFlag.AlignLeft if left else Qt.AlignmentFlag.AlignHCenter
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, text)


def _paint_gauge(painter: QPainter, box: QRect, share: float, tone: str) -> None:
    theme = colours()
    track = QRectF(box.x(), box.center().y() + 7, box.width(), 3)
    painter.fillRect(track, QColor(theme.line))
    track.setWidth(track.width() * min(max(share, 0), 1))
    painter.fillRect(track, QColor(getattr(theme, tone)))
