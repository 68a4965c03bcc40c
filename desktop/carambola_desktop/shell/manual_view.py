"""One page of the manual, set in the theme."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QImageReader,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from carambola_desktop.look.theme import LARGE, MEDIUM, SMALL, TINY, colours
from carambola_desktop.shell.manual_pages import anchor_for, folded

_WIDEST_PICTURE = 700
_LINE_HEIGHT = 125


class ManualView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.page = Path()
        self._headings: dict[str, int] = {}
        self.setOpenLinks(False)
        self.document().setUndoRedoEnabled(False)

    def show_page(self, page: Path) -> None:
        if page == self.page:
            return
        self.page = page
        document = self.document()
        document.setBaseUrl(QUrl.fromLocalFile(f"{page.parent}/"))
        document.setMarkdown(page.read_text(encoding="utf-8"))
        document.setDocumentMargin(LARGE)
        batch = QTextCursor(document)
        batch.beginEditBlock()
        taken: set[str] = set()
        self._headings = {}
        for block in self._blocks():
            if block.blockFormat().headingLevel():
                self._headings[anchor_for(block.text(), taken)] = block.position()
            self._set_block(block)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _set_table(frame)
        batch.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def go_to(self, anchor: str, query: str = "") -> None:
        """Scrolls to a heading and marks the words, bringing the first that follows it into view."""
        start = self._headings.get(anchor, 0)
        marks = [self._mark(block, match) for block in self._blocks() for match in _matches(block.text(), query)]
        self.setExtraSelections([_highlighted(mark) for mark in marks])
        document = self.document()
        top = document.documentLayout().blockBoundingRect(document.findBlock(start)).top()
        document.size()  # finishes the layout, which gives the scroll bar its range
        self.verticalScrollBar().setValue(int(top) - MEDIUM if start else 0)
        first = next((mark for mark in marks if mark.position() >= start), None)
        if first is not None and (below := self.cursorRect(first).bottom()) > self.viewport().height():
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + below - self.viewport().height() // 3)

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def _mark(self, block: QTextBlock, span: tuple[int, int]) -> QTextCursor:
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + span[0])
        cursor.setPosition(block.position() + span[1], QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _set_block(self, block: QTextBlock) -> None:
        cursor, format = QTextCursor(block), block.blockFormat()
        if format.hasProperty(QTextFormat.Property.BlockCodeLanguage):
            format.setBackground(QColor(colours().raised))
            format.setNonBreakableLines(False)
        elif format.headingLevel():
            format.setTopMargin(LARGE if block.position() else 0)
            format.setBottomMargin(SMALL)
        elif cursor.currentTable() is None:
            format.setTopMargin(0)
            format.setBottomMargin(TINY if block.textList() else SMALL)
        has_picture = False
        for span, look in list(_runs(block)):
            text = self._mark(block, span)
            if look.isImageFormat():
                has_picture, picture = True, look.toImageFormat()
                natural = QImageReader(str(self.page.parent / picture.name())).size().width()
                picture.setWidth(min(natural, _WIDEST_PICTURE))
                text.setCharFormat(picture)
            elif look.isAnchor():
                link = QTextCharFormat()
                link.setForeground(QColor(colours().accent))
                text.mergeCharFormat(link)
        if not has_picture:
            format.setLineHeight(_LINE_HEIGHT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        cursor.setBlockFormat(format)


def _runs(block: QTextBlock) -> Iterator[tuple[tuple[int, int], QTextCharFormat]]:
    run = block.begin()
    while not run.atEnd():
        start = run.fragment().position() - block.position()
        yield (start, start + run.fragment().length()), run.fragment().charFormat()
        run += 1


def _matches(text: str, query: str) -> list[tuple[int, int]]:
    words = "|".join(map(re.escape, folded(query).split()))
    return [match.span() for match in re.finditer(words, folded(text))] if words else []


def _highlighted(cursor: QTextCursor) -> QTextEdit.ExtraSelection:
    format = QTextCharFormat()
    format.setBackground(QColor(colours().warning_soft))
    format.setForeground(QColor(colours().warning))
    selection = QTextEdit.ExtraSelection()
    selection.cursor, selection.format = cursor, format  # type: ignore[attr-defined, unused-ignore]
    return selection


def _set_table(table: QTextTable) -> None:
    format = table.format()
    format.setBorder(1)
    format.setBorderBrush(QColor(colours().line))
    format.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    format.setBorderCollapse(True)
    format.setCellSpacing(0)
    format.setCellPadding(TINY + 1)
    format.setBottomMargin(MEDIUM)
    table.setFormat(format)
    for index in range(table.columns()):
        cell = table.cellAt(0, index)
        shaded = cell.format()
        shaded.setBackground(QColor(colours().raised))
        shaded.setFontWeight(QFont.Weight.Bold)
        cell.setFormat(shaded)
