"""The log: each deed's headline and entries, in the user's language. A click on a line shows that moment."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QMouseEvent,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QTextEdit

from carambola.engine.document import Deed
from carambola.engine.notes import Note
from carambola.engine.setup import Team
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import SMALL, colours

_BATCH = 40
"""How many deeds are worded at first, and again each time the top is reached, so a long match opens at once."""


class LogView(QTextEdit):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._first = max(len(desk.match.done) - _BATCH, 0)
        self._deeds: list[Deed] = []
        self._ends: list[int] = []
        """Where the text of each deed on show ends."""
        self._names: dict[object, str | None] = {}
        self._writing = False
        self._headline, self._entry, self._house = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        self._headline.setFontWeight(QFont.Weight.DemiBold)
        self._entry.setForeground(QColor(colours().muted))
        self._house.setForeground(QColor(colours().warning))
        self._headline_block, self._entry_block = QTextBlockFormat(), QTextBlockFormat()
        self._headline_block.setTopMargin(SMALL)
        self._entry_block.setTopMargin(2)
        self._entry_block.setLeftMargin(SMALL)
        self._entry_block.setTextIndent(-SMALL)
        self.document().setDocumentMargin(0)
        self.setObjectName("log")
        self.setAccessibleName(tr("Log"))
        self.setProperty("role", "bare")
        self.setPlaceholderText(tr("Everything that happens is listed here. Click a line to see the board as it was."))
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        desk.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._writing = True
        done, looking_at = self.desk.match.done, self.desk.looking_at
        first = min(self._first, max(len(done) - _BATCH, 0), max((looking_at or len(done)) - 1, 0))
        if self._renamed() or (first < self._first and (looking_at or len(done) <= self._first)):
            self._first, self._deeds, self._ends = first, [], []
        self._write()
        if looking_at is None:
            self.setExtraSelections([])
            self.moveCursor(QTextCursor.MoveOperation.End)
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
        if event.button() is Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            place = bisect_right(self._ends, self.cursorForPosition(event.position().toPoint()).position() - 1)
            self.desk.look_at(self._first + place + 1 if place < len(self._deeds) else None)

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
        cursor.removeSelectedText()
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
            cursor.insertBlock(self._headline_block)
        cursor.insertText(words.say_marked(headline), self._headline)
        for entry in entries:
            cursor.insertBlock(self._entry_block)
            cursor.insertText(f"· {words.say_marked(entry)}", self._house if entry.is_house_rule else self._entry)

    def _highlight(self, place: int) -> None:
        if not 0 <= place < len(self._ends):
            self.setExtraSelections([])
            return
        place = self._ends.index(self._ends[place])  # a deed with no line of its own keeps the one before marked
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._ends[place])
        self.setTextCursor(cursor)
        cursor.setPosition(self._ends[place - 1] + 1 if place else 0, QTextCursor.MoveMode.KeepAnchor)
        mark: Any = QTextEdit.ExtraSelection()  # its fields are missing from the stubs
        mark.cursor = cursor
        mark.format.setBackground(QColor(colours().accent_soft))
        mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        self.setExtraSelections([mark])

    def _scrolled(self, value: int) -> None:
        if value == 0 and self._first > 0 and not self._writing and self.isVisible():
            self._writing = True
            earlier = min(_BATCH, self._first)
            self._first, self._deeds, self._ends = self._first - earlier, [], []
            self._write()
            was_first = self.document().findBlock(self._ends[earlier - 1] + 1)
            self.verticalScrollBar().setValue(int(self.document().documentLayout().blockBoundingRect(was_first).top()))
            self._writing = False


def _is_at(deeds: Sequence[Deed], place: int, deed: Deed) -> bool:
    return place < len(deeds) and deeds[place] is deed
