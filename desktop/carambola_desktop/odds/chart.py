"""A bar for each piece, divided by its end states."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from carambola.text import percent, tr
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.theme import TINY, colours
from carambola_desktop.odds.shades import ink_on

_ROW_HEIGHT, _GAP = 19, 2
_WIDEST_NAME, _BADGE_SIZE = 96, 11


class Bar(NamedTuple):
    name: str
    team_colour: int | None
    parts: Sequence[tuple[float, QColor]]


class StateChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self.setAccessibleName(tr("Chance of each end state"))

    def show_bars(self, bars: Sequence[Bar], rows: int) -> None:
        """`rows` is how many to keep room for."""
        self.bars = bars
        self.setFixedHeight(rows * _ROW_HEIGHT)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        font = QFont()
        font.setPixelSize(11)
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            metrics = painter.fontMetrics()
            names = [metrics.elidedText(bar.name, Qt.TextElideMode.ElideRight, _WIDEST_NAME) for bar in self.bars]
            names_end = max(map(metrics.horizontalAdvance, names), default=0) + 1
            left = names_end + _BADGE_SIZE + 2 * TINY
            for place, (bar, name) in enumerate(zip(self.bars, names, strict=True)):
                top, height = place * _ROW_HEIGHT + _GAP, _ROW_HEIGHT - 2 * _GAP
                painter.setPen(QColor(colours().text))
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(QRectF(0, top, names_end, height), right, name)
                if bar.team_colour is not None:
                    corner = QPointF(names_end + TINY, top + (height - _BADGE_SIZE) / 2)
                    painter.drawPixmap(corner, team_badge(bar.team_colour, _BADGE_SIZE))
                _paint_parts(painter, QRectF(left, top, self.width() - left, height), bar)


def _paint_parts(painter: QPainter, room: QRectF, bar: Bar) -> None:
    left = room.left()
    for chance, shade in bar.parts:
        width, text = chance * room.width(), percent(chance)
        part = QRectF(left, room.top(), max(width - 1, 0), room.height())
        painter.fillRect(part, shade)
        if painter.fontMetrics().horizontalAdvance(text) < part.width():
            painter.setPen(ink_on(shade))
            painter.drawText(part, Qt.AlignmentFlag.AlignCenter, text)
        left += width
