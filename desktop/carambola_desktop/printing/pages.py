"""Pages being filled from the top, before anything is painted, so that each can say how many there are."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

Paint: TypeAlias = Callable[[QPainter, QRectF], object]
"""Draws within a box. The painter's state is restored afterwards."""


class Pages:
    def __init__(self, area: QRectF) -> None:
        self.area = area
        self.all: list[list[tuple[Paint, QRectF]]] = [[]]
        self._top = area.top()
        self._leading = 0
        """How many of the last things placed must stay with whatever comes next."""

    @property
    def room(self) -> float:
        return self.area.bottom() - self._top

    def turn(self) -> None:
        """Goes to a fresh page, unless this is one."""
        self._leading = 0
        if self.all[-1]:
            self.all.append([])
            self._top = self.area.top()

    def skip(self, height: float) -> None:
        if self.all[-1]:
            self._top += height

    def make_room(self, height: float) -> None:
        """Turns the page if that much does not fit, taking along any heading that would be left at its foot."""
        page = self.all[-1]
        if height <= self.room + 0.01 or self._leading == len(page):
            return
        moved = page[len(page) - self._leading :]
        del page[len(page) - self._leading :]
        shift = self.area.top() - (moved[0][1].top() if moved else self._top)
        self.all.append([(paint, box.translated(0, shift)) for paint, box in moved])
        self._top += shift

    def place(self, height: float, paint: Paint, *, leads: bool = False) -> None:
        """A band across the page."""
        self.make_room(height)
        height = min(height, self.room)
        self.all[-1].append((paint, QRectF(self.area.left(), self._top, self.area.width(), height)))
        self._top += height
        self._leading = self._leading + 1 if leads else 0
