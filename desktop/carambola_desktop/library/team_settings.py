"""The few numbers that belong to a whole team, in one line."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from carambola.engine.game import Roster
from carambola.text import tr
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import Form, Input
from carambola_desktop.look.widgets import button, label, row, tooltip
from carambola_desktop.shelf_ui import TeamDialog


class TeamSettings(QWidget):
    changed = Signal(object)
    """With the changed fields and their values."""

    def __init__(self, inputs: Sequence[Input], more: Sequence[Input] = (), own: TeamDialog | None = None) -> None:
        super().__init__()
        self._more = more
        self._team: Roster | None = None
        self.editors = {each.name: each.editor(partial(self._announce, each.name)) for each in inputs}
        parts: list[QWidget] = []
        for each in inputs:
            widget = self.editors[each.name].widget
            widget.setAccessibleName(each.label)
            widget.setToolTip(tooltip(each.tip))
            if isinstance(widget, QAbstractSpinBox):
                widget.setKeyboardTracking(False)
            parts += [label(each.label, "muted"), widget]
        if own:
            parts.append(button(own.title, partial(self._open, own)))
        if more:
            parts.append(button(tr("Details…"), self._ask_for_more))
            parts[-1].setObjectName("team-details")
        self.setLayout(row(*parts))

    def show_team(self, team: Roster) -> None:
        self._team = team
        for name, editor in self.editors.items():
            with QSignalBlocker(editor.widget):
                editor.write(getattr(team, name))

    def _ask_for_more(self) -> None:
        assert self._team is not None
        form, title = Form(self._more, dict(self._team), above=True), self._team.name
        dialog = Dialog(self, title, form, accept=tr("Apply"), on_accept=lambda: None)
        dialog.accepted.connect(lambda: self.changed.emit(form.values()))
        dialog.open()

    def _open(self, own: TeamDialog) -> None:
        own.make(self, self._team, lambda team: self.changed.emit(dict(team))).open()

    def _announce(self, name: str) -> None:
        self.changed.emit({name: self.editors[name].read()})
