"""The names beside the pieces."""

from collections.abc import Mapping

from PySide6.QtWidgets import QGraphicsItem

from carambola_desktop.board.tag import Rank, Tag

_LONGEST = 18


class Names:
    """A name with no free place is left out until it is pointed at or the board is zoomed in."""

    def __init__(self, pieces: Mapping[str, QGraphicsItem]) -> None:
        self._pieces = pieces
        self.tags: dict[str, Tag] = {}

    def forget(self, id: str) -> None:
        if tag := self.tags.pop(id, None):
            tag.set_text("")

    def show(self, names: Mapping[str, str]) -> None:
        for id in self.tags.keys() - names.keys():
            self.tags[id].set_text("")
        for id, name in names.items():
            if id not in self.tags:
                self.tags[id] = Tag(self._pieces[id], rank=Rank.NAME)
            self.tags[id].around = self._pieces[id].shape().boundingRect().adjusted(-1, -1, 1, 1)
            self.tags[id].set_text(name)

    def point_out(self, id: str | None) -> None:
        for each, tag in self.tags.items():
            if each != id or not tag.isVisible():
                tag.rank = Rank.READING if each == id else Rank.NAME


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST else name[: _LONGEST - 1] + "…"
