"""Narrowing a list of members by a search and a tag."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from carambola.engine.game import Member
from carambola.files.spreadsheets.cells import folded
from carambola.library.shelf import Shelf
from carambola.text import tr
from carambola_desktop.look.forms import PickBox
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import TINY, colours
from carambola_desktop.look.widgets import row


def search_box(name: str) -> QLineEdit:
    box = QLineEdit()
    box.setPlaceholderText(name)
    box.setAccessibleName(name)
    box.setAcceptDrops(False)
    box.setClearButtonEnabled(True)
    box.addAction(icon("search", colours().muted), QLineEdit.ActionPosition.LeadingPosition)
    return box


def found_in(search: str, texts: Iterable[str]) -> bool:
    """Every word of the search, in any order, with no regard to case or accents."""
    haystack = [folded(text) for text in texts]
    return all(any(folded(word) in text for text in haystack) for word in search.split())


class MemberFilter(QWidget):
    changed = Signal()

    def __init__(self, shelf: Shelf[Any, Any]) -> None:
        super().__init__()
        self._shelf = shelf
        self.search = search_box(tr("Search"))
        self.tag = PickBox()
        self.tag.setAccessibleName(tr("Filter"))
        self.setLayout(row(self.search, self.tag, spacing=TINY))
        self.search.textChanged.connect(lambda: self.changed.emit())
        self.tag.currentIndexChanged.connect(lambda: self.changed.emit())

    def offer(self, members: Iterable[Member]) -> None:
        chosen, tags = self.tag.value(), sorted({tag for member in members for tag in self._shelf.tags(member)})
        with QSignalBlocker(self.tag):
            self.tag.set_options([(None, tr("Show all")), *((tag, tag) for tag in tags)])
            self.tag.setMinimumContentsLength(8)
            self.tag.set_value(chosen)

    def clear(self) -> None:
        self.search.clear()
        self.tag.set_value(None)

    def admits(self, member: Member, *more: str) -> bool:
        tags = self._shelf.tags(member)
        if self.tag.value() not in (None, *tags):
            return False
        return found_in(self.search.text(), (member.name, *tags, *self._shelf.keywords(member), *more))
