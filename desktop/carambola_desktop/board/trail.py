"""The trail of the latest deed: an arrow for each leg, a number for each impact, a cross where the injured stood."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from carambola_desktop.look.theme import colours, team_colour, translucent

_SIGN = 7.5
"""The radius of a number or a cross, in pixels."""
_CORNERS = (QPointF(-1, -1), QPointF(-1, 1), QPointF(1, 1), QPointF(1, -1))


class Spot(NamedTuple):
    who: str
    """Empty for a wall."""
    at: QPointF
    radius: float


class Fallen(NamedTuple):
    spot: Spot
    letters: str
    colour: int | None


class Chain(NamedTuple):
    legs: Sequence[Sequence[QPointF]] = ()
    impacts: Sequence[Spot] = ()
    fallen: Sequence[Fallen] = ()
    """Those who have left the board."""
    piece_radius: float = 0
    """An arrow's head stops this short of its end, so as to be seen beside whatever is there."""


class Trail:
    def __init__(self) -> None:
        self.chain, self.zoom = Chain(), 1.0
        self.lines, self.signs = _Layer(self, under=True), _Layer(self, under=False)

    def show(self, chain: Chain, zoom: float) -> None:
        if (chain, zoom) != (self.chain, self.zoom):
            self.chain, self.zoom = chain, zoom
            extent, margin = self.extent(), chain.piece_radius + 4 * _SIGN / zoom
            for layer in (self.lines, self.signs):
                layer.cover(QRectF() if extent is None else extent.adjusted(-margin, -margin, margin, margin))

    def extent(self) -> QRectF | None:
        spots = (*self.chain.impacts, *(each.spot for each in self.chain.fallen))
        points = [point for leg in self.chain.legs for point in leg]
        points += [spot.at + corner * spot.radius for spot in spots for corner in _CORNERS]
        return QPolygonF(points).boundingRect() if points else None

    def sign_places(self) -> Iterator[tuple[int, QRectF]]:
        """Each impact's number, or 0 for a cross, at a corner of its piece that no other sign has."""
        signs = [*enumerate(self.chain.impacts, 1), *((0, each.spot) for each in self.chain.fallen)]
        radius, taken = _SIGN / self.zoom, list[QRectF]()
        for number, spot in signs:
            reach = max(spot.radius * 0.85, radius)
            places = [_disc(spot.at + corner * reach, radius) for corner in (_CORNERS if number else _CORNERS[::-1])]
            taken.append(next((each for each in places if not any(map(each.intersects, taken))), places[0]))
            yield number, taken[-1]


class _Layer(QGraphicsItem):
    def __init__(self, trail: Trail, *, under: bool) -> None:
        super().__init__()
        self._trail, self._under, self._bounds = trail, under, QRectF()

    def cover(self, bounds: QRectF) -> None:
        self.prepareGeometryChange()
        self._bounds = bounds
        self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        chain, zoom = self._trail.chain, self._trail.zoom
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(1 / zoom, 1 / zoom)
        legs = [[point * zoom for point in leg] for leg in chain.legs if len(leg) > 1]
        if self._under:
            painter.setPen(QPen(translucent(colours().text, 0.7), 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            for leg in legs:
                painter.drawPolyline(leg)
            for fallen in chain.fallen:
                _paint_outline(painter, fallen, zoom)
            return
        for leg in legs:
            if (line := QLineF(*leg[-2:])).length() > 1:
                short = min(chain.piece_radius * zoom / line.length(), 0.4)
                _paint_head(painter, QLineF(line.p1(), line.pointAt(1 - short)), 9)
        for number, place in self._trail.sign_places():
            if number:
                paint_number(painter, place.center() * zoom, number)
            else:
                _paint_cross(painter, place.center() * zoom)


def paint_arrow(painter: QPainter, start: QPointF, end: QPointF, head: float) -> None:
    line = QLineF(start, end)
    painter.drawLine(start, line.pointAt(1 - head / 2 / line.length()))
    _paint_head(painter, line, head)


def paint_number(painter: QPainter, at: QPointF, number: int) -> None:
    theme, font = colours(), QFont()
    font.setBold(True)
    font.setPixelSize(11 if number < 10 else 9)
    painter.setPen(QPen(QColor(theme.surface), 1))
    painter.setBrush(QColor(theme.text))
    painter.drawEllipse(at, _SIGN, _SIGN)
    painter.setFont(font)
    painter.drawText(_disc(at, _SIGN), Qt.AlignmentFlag.AlignCenter, str(number))


def _paint_head(painter: QPainter, line: QLineF, size: float) -> None:
    unit = line.unitVector()
    back, side = QPointF(unit.dx(), unit.dy()) * size, QPointF(-unit.dy(), unit.dx()) * size * 0.5
    painter.setPen(QPen(QColor(colours().surface), 0.8))
    painter.setBrush(QColor(colours().text))
    painter.drawPolygon([line.p2(), line.p2() - back + side, line.p2() - back - side])


def _paint_cross(painter: QPainter, at: QPointF) -> None:
    painter.setPen(QPen(QColor(colours().bad), 1))
    painter.setBrush(QColor(colours().surface))
    painter.drawEllipse(at, _SIGN - 1, _SIGN - 1)
    painter.setPen(QPen(QColor(colours().bad), 2.6, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    painter.drawLines([QLineF(at - arm, at + arm) for arm in (QPointF(4.5, 0), QPointF(0, 4.5))])


def _paint_outline(painter: QPainter, fallen: Fallen, zoom: float) -> None:
    colour = QColor(colours().muted) if fallen.colour is None else team_colour(fallen.colour)
    disc, font = _disc(fallen.spot.at * zoom, fallen.spot.radius * zoom), QFont()
    font.setPixelSize(max(int(disc.height() * 0.5), 1))
    painter.setPen(QPen(colour, 1.5, Qt.PenStyle.DashLine))
    painter.setBrush(translucent(colours().surface, 0.85))
    painter.drawEllipse(disc)
    painter.setFont(font)
    painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, fallen.letters)


def _disc(at: QPointF, radius: float) -> QRectF:
    return QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
