"""The players and balls on the pitch."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from carambola.brutal_ball.records import SIZE_RANKS
from carambola.brutal_ball.sheets import Size
from carambola_desktop.board.token import Token, TokenLook, paint_ball
from carambola_desktop.brutal_ball.layout import CELL
from carambola_desktop.look.theme import colours

BALL_LOOK = TokenLook(radius=0.29 * CELL, team=0, text="")


def radius_of(size: Size) -> float:
    return CELL * (0.255 + 0.055 * SIZE_RANKS[size])


class PlayerToken(Token):
    """In the infirmary it carries the number of its box."""

    injury = 0

    def set_injury(self, box: int) -> None:
        if box != self.injury:
            self.injury = box
            self.update()

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        super().paint(painter, option, widget)
        if self.injury:
            badge, font = QRectF(28, -138, 110, 110), QFont(painter.font())
            font.setPixelSize(92)
            painter.setFont(font)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().bad))
            painter.drawRoundedRect(badge, 26, 26)
            painter.setPen(QColor(colours().surface))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self.injury))


class BallToken(Token):
    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        radius = self.look.radius
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.emphasis:
            painter.setPen(QPen(QColor(colours().accent), radius * 0.22))
            painter.drawEllipse(QPointF(), radius * 1.28, radius * 1.28)
        paint_ball(painter, QPointF(), radius)
