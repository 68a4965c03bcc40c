"""The players and balls on the pitch."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from carambola.brutal_ball.sheets import Size
from carambola.brutal_ball.sizes import ON_SEVEN
from carambola_desktop.board.token import Token, TokenLook, paint_ball
from carambola_desktop.brutal_ball.layout import CELL
from carambola_desktop.look.theme import colours

BALL_LOOK = TokenLook(radius=0.29 * CELL, team=0, text="")
_CORNERS = QPointF(-138, 28), QPointF(28, 28), QPointF(-138, -138)


def radius_of(size: Size) -> float:
    return CELL * (0.272 + 0.037 * ON_SEVEN[size])


class PlayerToken(Token):
    """Off the pitch it carries the number of its infirmary box, or a cross. A dirty trick leaves its sign."""

    injury = 0
    _gone = False
    signs = ""

    def set_badges(self, injury: int, gone: bool, signs: str) -> None:
        if (injury, gone, signs) != (self.injury, self._gone, self.signs):
            self.injury, self._gone, self.signs = injury, gone, signs
            self.update()

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        super().paint(painter, option, widget)
        if self.injury or self._gone:
            _badge(painter, QPointF(28, -138), str(self.injury or "×"), colours().bad)
        for sign, corner in zip(self.signs, _CORNERS, strict=False):
            _badge(painter, corner, sign, colours().text)


def _badge(painter: QPainter, corner: QPointF, text: str, colour: str) -> None:
    box, font = QRectF(corner, QSizeF(110, 110)), QFont(painter.font())
    font.setPixelSize(92)
    painter.setFont(font)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, 26, 26)
    painter.setPen(QColor(colours().surface))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


class BallToken(Token):
    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        radius = self.look.radius
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.emphasis:
            painter.setPen(QPen(QColor(colours().accent), radius * 0.22))
            painter.drawEllipse(QPointF(), radius * 1.28, radius * 1.28)
        paint_ball(painter, QPointF(), radius)
