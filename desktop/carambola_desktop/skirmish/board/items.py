"""The things on the table: figures, scenery and objective markers."""

from base64 import b64decode
from functools import lru_cache

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from carambola.skirmish.cards import base_radius
from carambola.skirmish.characters import Character
from carambola.skirmish.pieces import Condition, Scenery
from carambola.skirmish.turn import Phase, Turn
from carambola_desktop.board.token import BALL_COLOUR, GLIDE_MS, TokenLook, initials
from carambola_desktop.look.badges import team_shape
from carambola_desktop.look.theme import colours, team_colour, translucent
from carambola_desktop.skirmish.board.scenery_art import paint_scenery
from carambola_desktop.skirmish.board.units import INCH, outline_path
from carambola_desktop.skirmish.columns import health, zone_tone
from carambola_desktop.skirmish.lasting_words import marks

MARKER_RADIUS = 0.55
_SHADOW_PER_INCH, _LONGEST_SHADOW = 1.3, 9


def token_look(character: Character, colour: int) -> TokenLook:
    figure, turn = character.figure, character.state.get(Turn)
    return TokenLook(
        radius=base_radius(character.card) * INCH,
        team=colour,
        text=initials(character.card.name),
        posture="out" if character.is_ko else "down" if figure.state is Condition.KNOCKED_DOWN else "up",
        health=health(character.state, character.id),
        health_tone=zone_tone(character.state, character.id),
        marks=marks(character.state, character.id),
        spent=figure.activated and turn.active != figure.id and turn.phase is Phase.ACTION,
        photo=_photo(character.card.photo),
    )


@lru_cache(maxsize=64)
def _photo(encoded: str) -> QPixmap | None:
    try:
        picture = b64decode(encoded)
    except ValueError:
        return None
    pixmap = QPixmap()
    return pixmap if picture and pixmap.loadFromData(picture) else None


class PieceItem(QGraphicsObject):
    """What scenery and markers share with tokens: a halo when selected or concerned."""

    def __init__(self) -> None:
        super().__init__()
        self.emphasis = ""
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_emphasis(self, emphasis: str) -> None:
        if emphasis != self.emphasis:
            self.emphasis = emphasis
            self.update()

    def boundingRect(self) -> QRectF:
        return self.shape().boundingRect().adjusted(-5, -5, _LONGEST_SHADOW + 1, _LONGEST_SHADOW + 1)

    def paint_halo(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.emphasis:
            pen = QPen(QColor(colours().accent if self.emphasis == "selected" else BALL_COLOUR), 8)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(self.shape(), pen)


class SceneryItem(PieceItem):
    def __init__(self, scenery: Scenery) -> None:
        super().__init__()
        self.scenery = scenery
        self._outline = outline_path(scenery.outline)
        self._bounds = super().boundingRect()

    def set_scenery(self, scenery: Scenery) -> None:
        if scenery is not self.scenery and scenery.but(at=self.scenery.at) != self.scenery:
            self.prepareGeometryChange()
            self._outline = outline_path(scenery.outline)
            self._bounds = super().boundingRect()
            self.update()
        self.scenery = scenery

    def shatter(self, at: QPointF) -> None:
        """Flies there, fades and goes."""
        start = self.pos()

        def show(progress: float) -> None:
            self.setPos(start + (at - start) * min(progress * 1.6, 1))
            self.setOpacity(min(2.5 * (1 - progress), 1))

        flight = QVariantAnimation(self, duration=2 * GLIDE_MS, easingCurve=QEasingCurve(QEasingCurve.Type.OutQuad))
        flight.setStartValue(0.0)
        flight.setEndValue(1.0)
        flight.valueChanged.connect(show)
        flight.finished.connect(self.deleteLater)
        flight.start()

    def shape(self) -> QPainterPath:
        return self._outline

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        scenery = self.scenery
        self.paint_halo(painter)
        shadow = min(scenery.height * _SHADOW_PER_INCH, _LONGEST_SHADOW)
        painter.fillPath(self._outline.translated(shadow * 0.7, shadow), translucent("black", 0.17))
        paint_scenery(painter, scenery, scenery.type)
        self._paint_size(painter)

    def _paint_size(self, painter: QPainter) -> None:
        """Its Size says who can lift it. The disc turns amber once it is damaged."""
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(BALL_COLOUR) if self.scenery.damage else translucent("white", 0.75))
        painter.drawEllipse(QPointF(), 6.5, 6.5)
        font = QFont(painter.font())
        font.setPixelSize(11)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor("#20242a"))
        painter.drawText(QRectF(-10, -10, 20, 20), Qt.AlignmentFlag.AlignCenter, str(self.scenery.size))


class MarkerItem(PieceItem):
    """A flag on a disc, which takes its owner's colour and shape."""

    def __init__(self) -> None:
        super().__init__()
        self._owner: int | None = None

    def set_owner(self, colour: int | None) -> None:
        if colour != self._owner:
            self._owner = colour
            self.update()

    def shape(self) -> QPainterPath:
        radius = MARKER_RADIUS * INCH
        return team_shape(self._owner or 0, QRectF(-radius, -radius, 2 * radius, 2 * radius))

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        self.paint_halo(painter)
        colour = QColor(colours().muted) if self._owner is None else team_colour(self._owner)
        painter.setBrush(QColor(colours().surface))
        painter.setPen(QPen(colour, 2))
        painter.drawPath(self.shape())
        painter.setBrush(QColor(BALL_COLOUR) if self._owner is None else colour)
        painter.setPen(QPen(colour, 1.3))
        painter.drawPolygon(QPolygonF([QPointF(-3, 7), QPointF(-3, -7), QPointF(7, -3), QPointF(-3, 1)]))
