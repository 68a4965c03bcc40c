"""The few numbers that belong to a whole team, in one line."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from carambola.engine.game import Roster
from carambola_desktop.look.forms import Input
from carambola_desktop.look.widgets import label, row, tooltip


class TeamSettings(QWidget):
    changed = Signal(object)
    """With the changed field and its value."""

    def __init__(self, inputs: Sequence[Input]) -> None:
        super().__init__()
        self.editors = {each.name: each.editor(partial(self._announce, each.name)) for each in inputs}
        parts: list[QWidget] = []
        for each in inputs:
            widget = self.editors[each.name].widget
            widget.setAccessibleName(each.label)
            widget.setToolTip(tooltip(each.tip))
            if isinstance(widget, QAbstractSpinBox):
                widget.setKeyboardTracking(False)
            parts += [label(each.label, "muted"), widget]
        self.setLayout(row(*parts))

    def show_team(self, team: Roster) -> None:
        for name, editor in self.editors.items():
            with QSignalBlocker(editor.widget):
                editor.write(getattr(team, name))

    def _announce(self, name: str) -> None:
        self.changed.emit({name: self.editors[name].read()})
