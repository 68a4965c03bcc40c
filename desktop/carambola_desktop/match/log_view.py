"""The log: each deed's headline and entries, in the user's language. A click on a headline shows that moment."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextOption,
)
from PySide6.QtWidgets import QTextEdit

from carambola.engine.document import Deed
from carambola.engine.notes import Note
from carambola.engine.setup import Team
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import MEDIUM, SMALL, colours
from carambola_desktop.match.log_lines import log_lines

_BATCH = 40
"""How many deeds are worded at first, and again each time the top is reached, so a long match opens at once."""
_PLAIN, _CLOSED, _OPEN = "·", "▸", "▾"
_FOLDING, _DETAIL = 1, 2
"""The kinds of block."""


class LogView(QTextEdit):
    def __init__(self, desk: Desk, *, latest_only: bool = False) -> None:
        """With `latest_only` it lists the entries of the last deed, from the top, and never looks back."""
        super().__init__()
        self.desk = desk
        self._latest_only = latest_only
        self._first = max(len(desk.match.done) - _BATCH, 0)
        self._deeds: list[Deed] = []
        self._ends: list[int] = []
        """Where the text of each deed on show ends."""
        self._names: dict[object, str | None] = {}
        self._writing = False
        self._all_open = False
        self._headline, self._entry, self._detail = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        self._headline.setFontWeight(QFont.Weight.DemiBold)
        self._detail.setForeground(QColor(colours().muted))
        self._detail.setProperty(QTextFormat.Property.FontPixelSize, 11)
        self._headline_block, self._entry_block, self._detail_block = (QTextBlockFormat() for _ in range(3))
        self._headline_block.setTopMargin(SMALL)
        self._entry_block.setTopMargin(2)
        self._entry_block.setLeftMargin(MEDIUM)
        self._entry_block.setTextIndent(-MEDIUM)
        self._entry_block.setTabPositions([QTextOption.Tab(MEDIUM, QTextOption.TabType.LeftTab)])
        self._detail_block.setLeftMargin(MEDIUM + SMALL)
        self.document().setDocumentMargin(0)
        self.setObjectName("log")
        self.setAccessibleName(tr("Log"))
        self.setProperty("role", "bare")
        self.setPlaceholderText(
            tr("Everything that happens is listed here. Click a heading to see the board as it was.")
        )
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        desk.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        if self._latest_only:
            self.clear()
            self._insert_lines(QTextCursor(self.document()), self.desk.entries if self.desk.idle else ())
            self.moveCursor(QTextCursor.MoveOperation.Start)
            return
        self._writing = True
        done, looking_at = self.desk.match.done, self.desk.looking_at
        first = min(self._first, max(len(done) - _BATCH, 0), max((looking_at or len(done)) - 1, 0))
        if self._renamed() or (first < self._first and (looking_at or len(done) <= self._first)):
            self._first, self._deeds, self._ends = first, [], []
        self._write()
        if looking_at is None:
            self.setExtraSelections([])
            self.setTextCursor(_last_shown(self.document().lastBlock()))
        else:
            self._highlight(looking_at - self._first - 1)
        self._writing = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._writing = True
        super().resizeEvent(event)
        self.ensureCursorVisible()
        self._writing = False

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() is not Qt.MouseButton.LeftButton or self.textCursor().hasSelection():
            return
        pointed = self.cursorForPosition(event.position().toPoint())
        if (line := pointed.block()).userState() == _FOLDING:
            self._fold(line, opened=not line.next().isVisible())
        elif line.userState() != _DETAIL and not self._latest_only:
            place = bisect_right(self._ends, pointed.position() - 1)
            self.desk.look_at(self._first + place + 1 if place < len(self._deeds) else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.open_all(not self._all_open)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        text = tr("Close every line") if self._all_open else tr("Open every line")
        menu.addAction(text, lambda: self.open_all(not self._all_open))
        menu.popup(event.globalPos())

    def open_all(self, opened: bool) -> None:
        """It holds for the lines to come as well."""
        self._all_open, self._deeds, self._ends = opened, [], []
        self.refresh()

    def _renamed(self) -> bool:
        match = self.desk.match
        names: dict[object, str | None] = {
            id: match.game.piece_name(match.state, id) for id in match.game.statuses(match.state)
        }
        names |= {(Team, team.id): team.name for team in match.state.all(Team)}
        renamed = any(names.get(id, name) != name for id, name in self._names.items())
        self._names = names
        return renamed

    def _write(self) -> None:
        """Rewrites only what follows the last deed that is still the same."""
        match = self.desk.match
        while self._deeds and not _is_at(match.done, self._first + len(self._deeds) - 1, self._deeds[-1]):
            del self._deeds[-1], self._ends[-1]
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.setPosition(self._ends[-1] if self._ends else 0)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        kind, shown = (kept := self.document().findBlock(cursor.anchor())).userState(), kept.isVisible()
        cursor.removeSelectedText()
        cursor.block().setUserState(kind)
        cursor.block().setVisible(shown)
        for deed in match.done[self._first + len(self._deeds) :]:
            if self.desk.words.is_listed(deed.headline):
                self._insert(cursor, deed.headline, deed.entries)
            self._deeds.append(deed)
            self._ends.append(cursor.position())
        if match.run:
            self._insert(cursor, match.run.action.headline(), match.run.play.entries)
        cursor.endEditBlock()

    def _insert(self, cursor: QTextCursor, headline: Note, entries: Sequence[Note]) -> None:
        words = self.desk.words
        if cursor.position():
            cursor.insertBlock()
        cursor.setBlockFormat(self._headline_block if cursor.position() else QTextBlockFormat())
        _write_block(cursor, words.say_briefly(headline), self._headline)
        self._insert_lines(cursor, entries)

    def _insert_lines(self, cursor: QTextCursor, entries: Sequence[Note]) -> None:
        for line in log_lines(self.desk.words, entries):
            if cursor.position():
                cursor.insertBlock()
            cursor.setBlockFormat(self._entry_block)
            sign = _PLAIN if not line.details else _OPEN if self._all_open else _CLOSED
            _write_block(cursor, f"{sign}\t{line.text}", self._entry, _FOLDING if line.details else 0)
            for detail in line.details:
                cursor.insertBlock(self._detail_block)
                _write_block(cursor, detail, self._detail, _DETAIL, shown=self._all_open)

    def _fold(self, line: QTextBlock, *, opened: bool) -> None:
        last = line
        while last.next().userState() == _DETAIL:
            last = last.next()
            last.setVisible(opened)
        sign = QTextCursor(line)
        sign.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor)
        sign.insertText(_OPEN if opened else _CLOSED)
        self.document().markContentsDirty(line.position(), last.position() + last.length() - line.position())

    def _highlight(self, place: int) -> None:
        if not 0 <= place < len(self._ends):
            self.setExtraSelections([])
            return
        place = self._ends.index(self._ends[place])  # a deed with no line of its own keeps the one before marked
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._ends[place])
        self.setTextCursor(_last_shown(cursor.block()))
        cursor.setPosition(self._ends[place - 1] + 1 if place else 0, QTextCursor.MoveMode.KeepAnchor)
        mark: Any = QTextEdit.ExtraSelection()  # its fields are missing from the stubs
        mark.cursor = cursor
        mark.format.setBackground(QColor(colours().accent_soft))
        mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        self.setExtraSelections([mark])

    def _scrolled(self, value: int) -> None:
        if value == 0 and self._first > 0 and not self._latest_only and not self._writing and self.isVisible():
            self._writing = True
            earlier = min(_BATCH, self._first)
            self._first, self._deeds, self._ends = self._first - earlier, [], []
            self._write()
            was_first = self.document().findBlock(self._ends[earlier - 1] + 1)
            self.verticalScrollBar().setValue(int(self.document().documentLayout().blockBoundingRect(was_first).top()))
            self._writing = False


def _write_block(cursor: QTextCursor, text: str, look: QTextCharFormat, kind: int = 0, *, shown: bool = True) -> None:
    cursor.insertText(text.replace("\n", "\N{LINE SEPARATOR}"), look)
    cursor.block().setUserState(kind)
    cursor.block().setVisible(shown)


def _last_shown(block: QTextBlock) -> QTextCursor:
    """The end of that block or, if it is folded away, of its line."""
    while not block.isVisible() and block.previous().isValid():
        block = block.previous()
    cursor = QTextCursor(block)
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
    return cursor


def _is_at(deeds: Sequence[Deed], place: int, deed: Deed) -> bool:
    return place < len(deeds) and deeds[place] is deed
