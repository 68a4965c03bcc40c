"""Where dice are typed: one digit a die, or a count of sixes, and the last digit answers."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from carambola.text import tr
from carambola_desktop.look.theme import SMALL, colours

_SIDE = 42
_CAPTION = 16


class Box(NamedTuple):
    low: int
    high: int | None
    caption: str = ""
    settled: int | None = None
    """Its value when there is nothing to roll for it."""

    def takes(self, value: int) -> bool:
        return self.low <= value and (self.high is None or value <= self.high)


class DiceEntry(QWidget):
    changed = Signal()
    completed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes: Sequence[Box] = ()
        self.values: list[int | None] = []
        self.current = 0
        self.setObjectName("dice")
        self.setAccessibleName(tr("Dice"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def start(self, boxes: Sequence[Box], values: Sequence[int] = ()) -> None:
        """Values that fit are filled in, to be accepted or typed over."""
        fit = len(values) == len(boxes) and all(map(Box.takes, boxes, values))
        self.boxes = boxes
        self.values = [values[i] if fit and box.settled is None else box.settled for i, box in enumerate(boxes)]
        self.current = next(iter(self._open()), 0)
        self.setFixedHeight(_SIDE + (_CAPTION if any(box.caption for box in boxes) else 0))
        self._touch()

    def complete(self) -> tuple[int, ...] | None:
        values = tuple(value for value in self.values if value is not None)
        return values if len(values) == len(self.values) else None

    def takes(self, value: int) -> bool:
        return self.current in self._open() and self.boxes[self.current].takes(value)

    def enter(self, value: int) -> None:
        self.values[self.current] = value
        later = [index for index in self._open() if index > self.current]
        empty = [index for index in self._open() if self.values[index] is None]
        self.current = next(iter(later or empty), self.current)
        self._touch()
        if not later and not empty:
            self.completed.emit()

    def nudge(self, change: int) -> None:
        """Counts up or down without answering, which is how ten sixes or more are entered."""
        value = (self.values[self.current] or 0) + change if self.values else -1
        if self.takes(value):
            self.values[self.current] = value
            self._touch()

    def move_by(self, places: int) -> None:
        if self.current + places in self._open():
            self.current += places
            self._touch()

    def erase(self) -> bool:
        """Takes back the last digit typed, if there is one."""
        typed = [index for index in self._open() if index < self.current]
        if typed:
            self.current = typed[-1]
            self.values[self.current] = None
            self._touch()
        return bool(typed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.nudge(1 if event.key() == Qt.Key.Key_Up else -1)
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.move_by(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in self._open():
            if self._rect(index).contains(event.position()):
                self.move_by(index - self.current)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, small, large = colours(), self.font(), self.font()
        small.setPixelSize(11)
        large.setPixelSize(21)
        large.setBold(True)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (box, value) in enumerate(zip(self.boxes, self.values, strict=True)):
                rect, settled = self._rect(index), box.settled is not None
                current = index == self.current and not settled
                painter.setPen(QPen(QColor(theme.accent if current else theme.line), 2))
                painter.setBrush(QColor(theme.accent_soft if current else theme.raised if settled else theme.surface))
                painter.drawRoundedRect(rect, 8, 8)
                painter.setFont(large)
                painter.setPen(QColor(theme.faint if settled or value is None else theme.text))
                painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, "?" if value is None else str(value))
                painter.setFont(small)
                painter.setPen(QColor(theme.muted))
                caption = painter.fontMetrics().elidedText(box.caption, Qt.TextElideMode.ElideRight, int(rect.width()))
                painter.drawText(QRectF(rect.x(), 0, rect.width(), _CAPTION), Qt.AlignmentFlag.AlignHCenter, caption)

    def _open(self) -> list[int]:
        return [index for index, box in enumerate(self.boxes) if box.settled is None]

    def _rect(self, index: int) -> QRectF:
        widest = self.width() if self.boxes[index].caption else _SIDE + SMALL
        pitch = min(widest, (self.width() + SMALL) / len(self.boxes))
        return QRectF(index * pitch + 1, self.height() - _SIDE + 1, max(pitch - SMALL - 2, 4), _SIDE - 2)

    def _touch(self) -> None:
        self.setAccessibleDescription(" ".join("?" if value is None else str(value) for value in self.values))
        self.update()
        self.changed.emit()
