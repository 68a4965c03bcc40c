"""A character's Speeds on its card: a click pays for a move of that length."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from carambola.skirmish.characters import Character
from carambola.skirmish.moves import why_no_move
from carambola.text import tr
from carambola_desktop.look.theme import colours
from carambola_desktop.look.widgets import button, row, tooltip
from carambola_desktop.skirmish.descriptions import DOT, pow_text

_WIDTH, _HEIGHT = 23, 18
_STYLE = "QPushButton {{ padding: 0; border-radius: 4px; font-size: 12px; font-weight: 600; color: {} }}"


class MoveChips(QWidget):
    def __init__(self, id: str, move: Callable[[int], object]) -> None:
        super().__init__()
        self._id, self._move = id, move
        self.chips: list[QPushButton] = []
        self._row = row(spacing=1)
        self._row.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(self._row)

    def show_speeds(self, character: Character, ink: str) -> None:
        speeds = character.speeds
        while len(self.chips) < len(speeds):
            self._add(len(self.chips) + 1)
        for cost, chip in enumerate(self.chips, 1):
            chip.setVisible(cost <= len(speeds))
            if cost <= len(speeds):
                name = DOT.join((tr("Move up to {inches}″").format(inches=speeds[cost - 1]), pow_text(cost)))
                chip.setText(str(speeds[cost - 1]))
                chip.setAccessibleName(name)
                chip.setToolTip(tooltip(name))
                style = _STYLE.format(colours().muted if why_no_move(character, cost) else ink)
                if chip.styleSheet() != style:
                    chip.setStyleSheet(style)

    def _add(self, cost: int) -> None:
        chip = button("", partial(self._move, cost))
        chip.setObjectName(f"move-{self._id}-{cost}")
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chip.setFixedSize(_WIDTH, _HEIGHT)
        self.chips.append(chip)
        self._row.addWidget(chip)
