"""A character's three Endurance zones as boxes to cross off."""

from collections.abc import Callable
from itertools import accumulate

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from carambola.text import tr
from carambola_desktop.look.theme import colours, translucent
from carambola_desktop.look.widgets import tooltip

_BOX, _GAP, _ZONE_GAP = 17, 2, 6
_SMALLEST_CROSSED = 7


class Boxes(QWidget):
    def __init__(self, hurt: Callable[[int], object]) -> None:
        """`hurt` takes the damage to add, or below zero to heal."""
        super().__init__()
        self._hurt = hurt
        self.zones: tuple[int, ...] = ()
        self.damage = 0
        self._pointed: int | None = None
        self.setFixedHeight(_BOX)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Endurance"))
        self.setToolTip(tooltip(tr("Click a box to mark the damage up to it. Click the last marked box to clear it.")))

    def show_damage(self, zones: tuple[int, ...], damage: int) -> None:
        self.zones, self.damage = zones, min(damage, sum(zones))
        self.update()

    def box(self, index: int) -> QRectF:
        pitch = min((self.width() - 2 * _ZONE_GAP) / sum(self.zones), _BOX + _GAP)
        return QRectF(index * pitch + self._zone_of(index) * _ZONE_GAP, 0, max(pitch - _GAP, pitch / 2), _BOX)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed = self._box_at(event.position().x())
        self.setCursor(Qt.CursorShape.ArrowCursor if self._pointed is None else Qt.CursorShape.PointingHandCursor)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self._box_at(event.position().x())
        if index is None or event.button() is not Qt.MouseButton.LeftButton:
            event.ignore()
        else:
            self._hurt(index + 1 - self.damage or -1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It counts as one click, or its second half would take the first back."""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(sum(self.zones)):
                box = self.box(index).adjusted(0.5, 0.5, -0.5, -0.5)
                colour, lost = (theme.good, theme.warning, theme.bad)[self._zone_of(index)], index < self.damage
                about_to_go = self._pointed is not None and index <= self._pointed
                painter.setPen(QColor(theme.text if index == self._pointed else theme.line if lost else colour))
                painter.setBrush(translucent(colour, 0 if lost else 0.15 if about_to_go else 0.6))
                painter.drawRoundedRect(box, 3, 3)
                if lost and box.width() >= _SMALLEST_CROSSED:
                    cross = box.adjusted(3, 4, -3, -4)
                    painter.setPen(QPen(QColor(theme.muted), 1.5))
                    painter.drawLine(cross.topLeft(), cross.bottomRight())
                    painter.drawLine(cross.topRight(), cross.bottomLeft())

    def _zone_of(self, index: int) -> int:
        return sum(index >= end for end in accumulate(self.zones))

    def _box_at(self, x: float) -> int | None:
        return next((index for index in range(sum(self.zones)) if x <= self.box(index).right() + _GAP), None)
