"""A choice among a few options, all on show, so that it takes one click."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QButtonGroup, QWidget

from carambola_desktop.look.widgets import STRETCH, button, row


class Chips(QWidget):
    def __init__(self, options: Sequence[tuple[Any, str]]) -> None:
        super().__init__()
        self._values = [value for value, _ in options]
        self.group = QButtonGroup(self)
        for index, (_, text) in enumerate(options):
            chip = button(text, role="chip")
            chip.setCheckable(True)
            chip.setChecked(index == 0)
            self.group.addButton(chip, index)
        self.setLayout(row(*self.group.buttons(), STRETCH, spacing=2))

    def value(self) -> Any:
        return self._values[self.group.checkedId()]

    def set_value(self, value: object) -> None:
        if value in self._values:
            self.group.button(self._values.index(value)).setChecked(True)
