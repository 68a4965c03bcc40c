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

_HEIGHT = 20


class MoveChips(QWidget):
    def __init__(self, id: str, move: Callable[[int], object]) -> None:
        super().__init__()
        self._id, self._move = id, move
        self.chips: list[QPushButton] = []
        self._row = row(spacing=2)
        self.setLayout(self._row)

    def show_speeds(self, character: Character) -> None:
        speeds, theme = character.speeds, colours()
        while len(self.chips) < len(speeds):
            self._add(len(self.chips) + 1)
        for cost, chip in enumerate(self.chips, 1):
            chip.setVisible(cost <= len(speeds))
            if cost <= len(speeds):
                name = DOT.join((tr("Move up to {inches}″").format(inches=speeds[cost - 1]), pow_text(cost)))
                chip.setText(f"{'→ ' * (cost == 1)}{speeds[cost - 1]}″")
                chip.setAccessibleName(name)
                chip.setToolTip(tooltip(name))
                ink = theme.faint if why_no_move(character, cost) else theme.text
                if chip.styleSheet() != (style := f"QPushButton {{ padding: 0 4px; min-width: 0; color: {ink} }}"):
                    chip.setStyleSheet(style)

    def _add(self, cost: int) -> None:
        chip = button("", partial(self._move, cost))
        chip.setObjectName(f"move-{self._id}-{cost}")
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chip.setFixedHeight(_HEIGHT)
        self.chips.append(chip)
        self._row.addWidget(chip)
