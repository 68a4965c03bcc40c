"""Gives each tag of a board a place where it covers no token and no other tag.

Each tag takes the first free place in widening rings around its piece. Names choose among themselves, so that they
keep still as the pointer moves, and give way to whatever else needs their room. A tag with no place is left out.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import tee
from math import hypot
from typing import NamedTuple

from PySide6.QtCore import QLineF, QObject, QPointF, QRect, QRectF, QSizeF, QTimer
from PySide6.QtGui import QRegion, QTransform

from carambola_desktop.board.tag import Rank, Tag, TagScene
from carambola_desktop.board.token import home_of

_GAPS = {Rank.READING: (2, 16, 34, 56, 82, 112), Rank.ODDS: (2, 16, 34, 56, 82), Rank.NAME: (1, 14)}
"""From the piece to each ring, in pixels."""
_CLEARLY_NEARER = 5
_SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1), (0.5, 1), (-0.5, 1), (1, 1), (-1, 1), (1, -1), (-1, -1))


class Ground(NamedTuple):
    """In the scene's units."""

    solid: Sequence[QRectF]
    """What no tag may cover."""
    scenery: Sequence[QRectF]
    """What no name may cover, unless its piece stands there."""


class Place(NamedTuple):
    box: QRectF
    leader: QLineF


class Labels(QObject):
    def __init__(self, scene: TagScene, ground: Callable[[], Ground]) -> None:
        super().__init__(scene)
        self.zoom = 0.0
        """Pixels to a unit of the scene. Unknown until it is on show."""
        self._scene, self._ground = scene, ground
        self._names: _Names | None = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.arrange)
        scene.tags_changed.connect(self._soon.start)

    def arrange(self, seen: QRectF | None = None) -> None:
        """`seen` is the part of the scene to keep within, for a picture."""
        self._soon.stop()
        tags = [each for each in reversed(self._scene.items()) if isinstance(each, Tag) and each.text]
        if not self.zoom or not tags:
            return
        views, whole = self._scene.views(), seen or self._scene.sceneRect()
        in_view = views[0].mapToScene(views[0].viewport().rect()).boundingRect() if views else whole
        to_pixels, ground = QTransform.fromScale(self.zoom, self.zoom), self._ground()
        names = [tag for tag in tags if tag.rank is Rank.NAME]
        key = [(tag, tag.around, _anchor(tag), tag.size) for tag in names], ground, whole, self.zoom
        if self._names is None or key != self._names.key:
            self._names = self._place_names(key, names, ground, whole)
        room, loud = self._names.room, QRegion()
        room.bounds = to_pixels.mapRect(in_view)
        for tag in sorted((tag for tag in tags if tag.rank is not Rank.NAME), key=lambda tag: tag.rank):
            if place := room.for_tag(tag, self._piece(tag), loud, self._names.region):
                loud = loud.united(_inside(place.box))
            self._put(tag, place)
        for tag, box in zip(names, self._names.boxes, strict=True):
            tag.setVisible(box is not None and not loud.intersects(box))

    def _place_names(self, key: object, names: Sequence[Tag], ground: Ground, whole: QRectF) -> "_Names":
        to_pixels = QTransform.fromScale(self.zoom, self.zoom).mapRect
        room = _Room([to_pixels(box) for box in ground.solid], to_pixels(whole))
        scenery = [to_pixels(box) for box in ground.scenery]
        places = list(room.for_names([(tag, self._piece(tag)) for tag in names], scenery))
        for tag, place in zip(names, places, strict=True):
            self._put(tag, place)
        boxes = [_inside(place.box) if place else None for place in places]
        return _Names(key, room, boxes, _region(place.box for place in places if place))

    def _piece(self, tag: Tag) -> QRectF:
        return QTransform.fromScale(self.zoom, self.zoom).mapRect(tag.around.translated(_anchor(tag)))

    def _put(self, tag: Tag, place: Place | None) -> None:
        if place:
            origin = _anchor(tag) * self.zoom
            tag.put(place.box.translated(-origin), place.leader.translated(-origin))
        tag.setVisible(place is not None)


class _Names(NamedTuple):
    """Kept while only the pointer's tags move."""

    key: object
    room: "_Room"
    boxes: Sequence[QRect | None]
    region: QRegion


class _Room:
    """In pixels."""

    def __init__(self, solid: Sequence[QRectF], bounds: QRectF) -> None:
        self.solid, self.bounds = solid, bounds
        self._taken = _region(solid)

    def for_names(self, names: Sequence[tuple[Tag, QRectF]], scenery: Sequence[QRectF]) -> Iterator[Place | None]:
        taken = self._taken
        for tag, piece in names:
            others = _region(box for box in scenery if not box.contains(piece.center()))
            free, again = tee(self._free(tag, piece, _GAPS[Rank.NAME], taken.united(others)))
            place = next((each for each in free if each.leader.isNull()), None) or next(again, None)
            if place:
                taken = taken.united(_inside(place.box))
            yield place

    def for_tag(self, tag: Tag, piece: QRectF, tags: QRegion, names: QRegion) -> Place | None:
        """It spares the names if it can do so close by. A reading covers a token sooner than go unseen."""
        taken, gaps = self._taken.united(tags), _GAPS[tag.rank]
        tries = [(gaps[:2], taken.united(names)), (gaps, taken)]
        if tag.rank is Rank.READING:
            tries += [(gaps, tags), (gaps, QRegion())]
        return next((place for rings, region in tries for place in self._free(tag, piece, rings, region)), None)

    def _free(self, tag: Tag, piece: QRectF, gaps: Sequence[int], taken: QRegion) -> Iterator[Place]:
        is_in_view = self.bounds.contains(piece.center())
        for gap in gaps:
            for box in _ring(piece, tag.size, gap, tag.above):
                if is_in_view and piece.isNull() and gap == gaps[0]:
                    box.moveLeft(max(min(box.left(), self.bounds.right() - box.width()), self.bounds.left()))
                if (self.bounds.contains(box) or not is_in_view) and not taken.intersects(_inside(box)):
                    yield Place(box, QLineF() if gap == gaps[0] and self._is_clear(box, piece) else _leader(piece, box))

    def _is_clear(self, box: QRectF, piece: QRectF) -> bool:
        """Whether nobody would take it for another piece's."""
        if piece.isNull():
            return True
        centre, own = piece.center(), _gap(box, piece)
        return all(_gap(box, other) > own + _CLEARLY_NEARER for other in self.solid if not other.contains(centre))


def _ring(piece: QRectF, size: QSizeF, gap: int, above: bool) -> Iterator[QRectF]:
    across, down = (piece.width() + size.width()) / 2 + gap, (piece.height() + size.height()) / 2 + gap
    for x, y in _SIDES:
        box = QRectF(QPointF(), size)
        box.moveCenter(piece.center() + QPointF(x * across, (-y if above else y) * down))
        yield box


def _leader(piece: QRectF, box: QRectF) -> QLineF:
    """From just inside the piece's rim to the nearest point of the tag."""
    centre = piece.center()
    end = QPointF(min(max(centre.x(), box.left() + 3), box.right() - 3), min(max(centre.y(), box.top()), box.bottom()))
    line = QLineF(centre, end)
    return QLineF(line.pointAt(0.38 * min(piece.width(), piece.height()) / (line.length() or 1)), end)


def _gap(one: QRectF, other: QRectF) -> float:
    across = max(one.left() - other.right(), other.left() - one.right(), 0)
    return hypot(across, max(one.top() - other.bottom(), other.top() - one.bottom(), 0))


def _anchor(tag: Tag) -> QPointF:
    parent = tag.parentItem()
    return home_of(parent) + tag.pos() if parent else tag.pos()


def _region(boxes: Iterable[QRectF]) -> QRegion:
    region = QRegion()
    for box in boxes:
        region = region.united(_inside(box))
    return region


def _inside(box: QRectF) -> QRect:
    return box.toRect().adjusted(1, 1, 0, 0)
