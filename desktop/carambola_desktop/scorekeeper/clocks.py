"""The faces and buttons of the optional clocks."""

import math
from time import monotonic

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel, QWidget

from carambola.engine.clocks import MOST_MINUTES, Clocks
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import FlagInput, Form, NumberInput
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import TINY, colours
from carambola_desktop.look.widgets import button, icon_button, label, row, tooltip
from carambola_desktop.scorekeeper.timing import timing_of

_TICK_MS = 250


def clock_face(name: str, title: str) -> QLabel:
    face = label("", "title")
    face.setObjectName(name)
    face.setAccessibleName(title)
    face.setToolTip(tooltip(title))
    face.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    face.hide()
    return face


def show_time(face: QLabel, left: float | None, *, running: bool) -> None:
    """Once time is up it counts the time over, in red. A clock that is stopped is grey."""
    face.setVisible(left is not None)
    if left is not None:
        minutes, seconds = divmod(abs(math.ceil(left)), 60)
        face.setText(f"{'+' if left <= -1 else ''}{minutes}:{seconds:02}")
        ink = colours().bad if left <= 0 else colours().text if running else colours().faint
        if face.styleSheet() != (style := f"color: {ink}"):
            face.setStyleSheet(style)


class ClockBar(QWidget):
    ticked = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.timing = desk, timing_of(desk.match)
        self.face = clock_face("round-clock", tr("Round clock"))
        self.pause = icon_button("pause", tr("Pause or resume the clocks"), self._pause_or_resume)
        self.pause.setObjectName("pause-clocks")
        setting = button(tr("Clocks"), self._ask, "quiet", icon_name="clock")
        setting.setObjectName("clocks")
        for each in (self.pause, setting):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row(self.face, self.pause, setting, spacing=TINY))
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.tick)
        desk.changed.connect(self.tick)
        self._show_whether_running()

    def tick(self) -> None:
        match = self.desk.match
        self.timing.follow(match, monotonic())
        show_time(self.face, match.clocks.round_left(), running=self.timing.running)
        self.ticked.emit()

    def _pause_or_resume(self) -> None:
        self.tick()
        self.timing.running = not self.timing.running
        self.desk.match.keep_clocks(self.desk.match.clocks)
        self._show_whether_running()

    def _show_whether_running(self) -> None:
        timing, in_use = self.timing, self.desk.match.clocks.in_use
        self.pause.setVisible(in_use)
        self.pause.setIcon(icon("pause" if timing.running else "play"))
        if in_use and timing.running:
            self._timer.start()
        else:
            self._timer.stop()
        self.tick()

    def _ask(self) -> None:
        match = self.desk.match
        inputs = [
            NumberInput("round_minutes", tr("Minutes on the round clock (0 for none)"), high=MOST_MINUTES),
            FlagInput("each_round", tr("It starts again with each round of the match")),
        ]
        if self.desk.setup.has_turns:
            inputs.append(NumberInput("side_minutes", tr("Minutes for each side (0 for none)"), high=MOST_MINUTES))
        form = Form(inputs, {each.name: getattr(match.clocks, each.name) for each in inputs})

        def start() -> None:
            self.tick()
            self.timing.running = True
            match.keep_clocks(Clocks(**form.values()))
            self._show_whether_running()

        text = tr("The clocks end nothing by themselves. They are saved with the match, which opens with them stopped.")
        hint = label(text, "muted", wrap=True)
        Dialog(self.desk.widget, tr("Clocks"), form, hint, accept=tr("Start from full"), on_accept=start).open()
