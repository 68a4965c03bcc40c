"""A card's attacks, on two lines if they do not fit on one and the card has the height."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from carambola_desktop.look.theme import TINY
from carambola_desktop.skirmish.keeper.attack_chip import HEIGHT, AttackChip

SECOND_LINE = HEIGHT + 2


class AttackRows(QWidget):
    crowding_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.chips: list[AttackChip] = []
        self._crowded = False
        self.setMinimumHeight(HEIGHT)
        self.setMaximumHeight(HEIGHT)

    def show_chips(self, chips: list[AttackChip]) -> None:
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        self.chips = chips
        for chip in chips:
            chip.setParent(self)
            chip.show()
        self._arrange()

    def sizeHint(self) -> QSize:
        return QSize(0, self.maximumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        chips = self.chips
        if (crowded := len(chips) > 1 and _width_of(chips) > self.width()) != self._crowded:
            self._crowded = crowded
            self.setMaximumHeight(HEIGHT + SECOND_LINE * crowded)
            self.crowding_changed.emit(crowded)
        if crowded and self.height() >= HEIGHT + SECOND_LINE:
            cut = min(range(1, len(chips)), key=lambda at: max(_width_of(chips[:at]), _width_of(chips[at:])))
            self._line_up(chips[:cut], 0)
            self._line_up(chips[cut:], SECOND_LINE)
        else:
            self._line_up(chips, (self.height() - HEIGHT) // 2)

    def _line_up(self, chips: Sequence[AttackChip], top: int) -> None:
        """The longest names are the ones to be shortened."""
        room, widths = self.width() - TINY * (len(chips) - 1), {}
        for done, chip in enumerate(sorted(chips, key=lambda each: each.sizeHint().width())):
            widths[chip] = min(chip.sizeHint().width(), room // (len(chips) - done))
            room -= widths[chip]
        left = 0
        for chip in chips:
            chip.setGeometry(left, top, widths[chip], HEIGHT)
            left += widths[chip] + TINY


def _width_of(chips: Sequence[AttackChip]) -> int:
    return sum(chip.sizeHint().width() + TINY for chip in chips) - TINY
