"""A piece on a board, drawn as a game token."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from carambola_desktop.look.badges import team_shape
from carambola_desktop.look.pips import health_tone, paint_pip
from carambola_desktop.look.theme import colours, team_colour, translucent
from carambola_desktop.look.widgets import tooltip

BALL_COLOUR = "#f4a62a"
GLIDE_MS = 320
_UNIT = 100
"""Tokens are drawn with this radius, then scaled."""
_INK = QColor("#1c1f24")
_WHITE = QColor("white")
_LITTLE_WORDS = ("the", "of", "and", "el", "la", "los", "las", "de", "del", "y")
_BARS = {"good": "#5fd07f", "warning": "#f2c14e", "bad": "#ff6b5e"}
_PIP_RADIUS = 7
_PIPS = (QPointF(-78, -78), QPointF(78, -78), QPointF(-78, 30))
_RIMS = (Qt.PenStyle.NoPen, Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


@dataclass(frozen=True, kw_only=True)
class TokenLook:
    radius: float
    team: int
    """The team's colour index."""
    text: str
    """A number or initials."""
    tip: str = ""
    posture: Literal["up", "down", "out"] = "up"
    """Knocked down is barred and pale; out is grey and says KO."""
    health: float | None = None
    health_tone: str = ""
    """The bar's colour, if it does not simply follow its length."""
    marks: tuple[str, ...] = ()
    """The tone of each thing that is in force on it."""
    carrying: bool = False
    spent: bool = False
    """It has acted."""
    photo: QPixmap | None = None


class Token(QGraphicsObject):
    def __init__(self, id: str, look: TokenLook) -> None:
        super().__init__()
        self.id = id
        self.look = look
        self.emphasis: Literal["", "concerned", "selected"] = ""
        self.destination: QPointF | None = None
        self._glide: QVariantAnimation | None = None
        self.setToolTip(tooltip(look.tip))
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_look(self, look: TokenLook) -> None:
        if look != self.look:
            self.prepareGeometryChange()
            self.look = look
            self.setToolTip(tooltip(look.tip))
            self.update()

    def set_emphasis(self, emphasis: Literal["", "concerned", "selected"]) -> None:
        if emphasis != self.emphasis:
            self.emphasis = emphasis
            self.update()

    def place(self, point: QPointF) -> None:
        if self._glide:
            self._glide.stop()
        self.destination = point
        self.setPos(point)

    def glide(self, point: QPointF, via: Sequence[QPointF] = ()) -> None:
        """Moves there briefly. Input never waits for it."""
        if point == self.destination and (self._glide_is_running() or point == self.pos()):
            return
        route = [self.pos(), *via, point]
        lengths = [QLineF(*leg).length() for leg in pairwise(route)]
        if self.destination is None or not sum(lengths):
            self.place(point)
            return
        self.destination = point
        if self._glide is None:
            self._glide = QVariantAnimation(
                self, duration=GLIDE_MS, easingCurve=QEasingCurve(QEasingCurve.Type.OutQuad)
            )
            self._glide.valueChanged.connect(self._glide_to)
        self._glide.stop()
        self._glide.setKeyValues([(sum(lengths[:index]) / sum(lengths), stop) for index, stop in enumerate(route)])
        self._glide.start()

    def boundingRect(self) -> QRectF:
        reach = self.look.radius * 1.42
        return QRectF(-reach, -reach, 2 * reach, 2 * reach)

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addEllipse(QPointF(), self.look.radius, self.look.radius)
        return path

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(self.look.radius / _UNIT, self.look.radius / _UNIT)
        if self.emphasis:
            theme = colours()
            halo = QColor(theme.accent) if self.emphasis == "selected" else translucent(BALL_COLOUR, 0.9)
            pixel = min(1 / painter.transform().m11(), 8)
            _disc(painter, QPointF(), _UNIT + 5 * pixel, halo)
            _disc(painter, QPointF(), _UNIT + 1.5 * pixel, QColor(theme.surface))
        paint_token(painter, self.look)

    def _glide_to(self, point: QPointF) -> None:
        if self._glide_is_running():
            self.setPos(point)

    def _glide_is_running(self) -> bool:
        return self._glide is not None and self._glide.state() is QVariantAnimation.State.Running


def home_of(item: QGraphicsItem) -> QPointF:
    """Where it is, or where it is gliding to: input never waits for an animation."""
    return (item.destination if isinstance(item, Token) else None) or item.pos()


def initials(name: str) -> str:
    """Of the name itself, without an article before it or an epithet after it."""
    words = re.findall(r"\w[\w’']*", name) or name.split()
    if len(words) > 1 and words[0].casefold() in _LITTLE_WORDS:
        del words[0]
    if len(words) > 1 and words[1].casefold() not in _LITTLE_WORDS:
        return (words[0][0] + words[1][0]).upper()
    return "".join(words[:1])[:2]


def paint_token(painter: QPainter, look: TokenLook) -> None:
    """Draws it around the origin with a radius of 100."""
    colour = QColor("#7a7f87") if look.posture == "out" else team_colour(look.team)
    down = look.posture == "down"
    painter.setOpacity(0.55 if look.spent else 1)
    _disc(painter, QPointF(3, 7), _UNIT, translucent("black", 0.22))
    _disc(painter, QPointF(), _UNIT, team_colour(look.team).darker(135))
    _disc(painter, QPointF(), 88, QColor("#f3eee6") if down else colour)
    if look.photo is not None and look.posture == "up":
        _photo(painter, look.photo)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour if down else _WHITE, 9, _RIMS[look.team % 4], Qt.PenCapStyle.FlatCap))
    painter.drawEllipse(QPointF(), 80, 80)
    if down:
        painter.setPen(QPen(translucent(colour, 0.5), 26, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
        painter.drawLine(QPointF(-62, 62), QPointF(62, -62))
    if look.photo is None or look.posture != "up":
        _letters(painter, "KO" if look.posture == "out" else look.text, _INK if down else _WHITE)
    painter.setOpacity(1)
    if look.health is not None and look.health < 1:
        _health(painter, look.health, look.health_tone or health_tone(look.health))
    for centre, tone in zip(_PIPS, dict.fromkeys(look.marks), strict=False):
        paint_pip(painter, centre, min(max(_PIP_RADIUS * _UNIT / look.radius, 34), 58), tone)
    if look.carrying:
        paint_ball(painter, QPointF(76, -76), 50)


def paint_ball(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.setPen(QPen(_INK, radius * 0.14))
    painter.setBrush(QColor(BALL_COLOUR))
    painter.drawEllipse(centre, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(_INK, radius * 0.1))
    painter.drawEllipse(centre, radius * 0.42, radius)
    painter.drawLine(centre - QPointF(radius, 0), centre + QPointF(radius, 0))


def _disc(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)


def _photo(painter: QPainter, photo: QPixmap) -> None:
    side = min(photo.width(), photo.height())
    painter.save()
    painter.setClipPath(team_shape(0, QRectF(-76, -76, 152, 152)))
    painter.drawPixmap(QRectF(-76, -76, 152, 152), photo, QRectF((photo.width() - side) / 2, 0, side, side))
    painter.restore()


def _letters(painter: QPainter, text: str, colour: QColor) -> None:
    font = QFont(painter.font())
    font.setBold(True)
    font.setPixelSize(110 if len(text) < 2 else 88 if len(text) == 2 else 60)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(QRectF(-_UNIT, -_UNIT, 2 * _UNIT, 2 * _UNIT), Qt.AlignmentFlag.AlignCenter, text)


def _health(painter: QPainter, health: float, tone: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_INK)
    painter.drawRoundedRect(QRectF(-86, 74, 172, 42), 16, 16)
    painter.setBrush(QColor(_BARS[tone]))
    painter.drawRoundedRect(QRectF(-78, 82, 156 * max(health, 0.04), 26), 10, 10)
