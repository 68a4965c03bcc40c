"""The names beside the pieces, kept off the tokens and off each other."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QRegion, QTransform
from PySide6.QtWidgets import QGraphicsItem

from carambola_desktop.board.tag import Tag

_LONGEST = 18
_GAP = 2


class Named(NamedTuple):
    text: str
    centre: QPointF
    box: QRectF
    """The piece's extent around its centre."""


class Names:
    """A name with no free side is left out until the board is zoomed in: the token's letters and tip remain."""

    def __init__(self, pieces: Mapping[str, QGraphicsItem]) -> None:
        self._pieces = pieces
        self.tags: dict[str, Tag] = {}
        self._shown: object = None

    def forget(self, id: str) -> None:
        self.tags.pop(id, None)
        self._shown = None

    def show(self, named: Mapping[str, Named], keep_clear: Sequence[QRectF], zoom: float) -> None:
        """The first in `named` choose first. `zoom` is pixels to a unit of the scene."""
        if (named, keep_clear, zoom) == self._shown:
            return
        self._shown = (named, keep_clear, zoom)
        to_pixels, taken = QTransform.fromScale(zoom, zoom), QRegion()
        for box in keep_clear:
            taken = taken.united(_inside(to_pixels.mapRect(box)))
        for id in self.tags.keys() - named.keys():
            self.tags[id].hide()
        for id, (text, centre, box) in named.items():
            if id not in self.tags:
                self.tags[id] = Tag(self._pieces[id])
            tag = self.tags[id]
            tag.set_text(text)
            for place in _places(to_pixels.mapRect(box), tag.boundingRect()):
                if not taken.intersects(room := _inside(tag.boundingRect().translated(centre * zoom + place))):
                    taken = taken.united(room)
                    tag.setPos(place * (1 / zoom))
                    break
            else:
                tag.hide()


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST else name[: _LONGEST - 1] + "…"


def _places(piece: QRectF, tag: QRectF) -> Iterator[QPointF]:
    """Above comes last, since the odds go there."""
    yield QPointF(0, piece.bottom())
    yield QPointF(piece.right() - tag.left() + _GAP, -tag.center().y())
    yield QPointF(piece.left() - tag.right() - _GAP, -tag.center().y())
    yield QPointF(piece.left() - tag.left(), piece.bottom())
    yield QPointF(piece.right() - tag.right(), piece.bottom())
    yield QPointF(0, piece.top() - tag.bottom() - _GAP)


def _inside(box: QRectF) -> QRect:
    return box.toRect().adjusted(1, 1, -1, -1)
