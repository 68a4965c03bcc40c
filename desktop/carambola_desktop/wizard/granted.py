"""What was taken for granted about the table in this action, with the way to say otherwise."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import button, label, row
from carambola_desktop.wizard.adjust import AdjustDialog


class Granted(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.text = desk, label("", "muted", wrap=True)
        change = button(tr("Not so…"), self._ask, "link", tip=tr("Be asked about it"))
        change.setObjectName("ask-after-all")
        change.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(self.text, change, spacing=TINY)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        usual = dict.fromkeys(self.desk.words.usual_answer(key.step) for key in self.desk.granted())
        self.text.setText(tr("Assumed: {answers}.").format(answers="; ".join(usual)))
        self.setVisible(bool(usual))

    def _ask(self) -> None:
        first, *others = self.desk.granted()
        if others:
            AdjustDialog(self.desk).open()
        else:
            self.desk.go_back_to(first)
