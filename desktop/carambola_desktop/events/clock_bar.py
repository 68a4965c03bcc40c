"""The round clock and its buttons."""

import time

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from carambola.events import clock
from carambola.events.event import Event
from carambola.events.progress import is_over
from carambola.events.wording import clock_text
from carambola.text import tr
from carambola_desktop.events.part import EventPart
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import Colours, colours
from carambola_desktop.look.widgets import icon_button, label, row, tooltip
from carambola_desktop.page import Host

_LAST_MINUTES = 10 * 60


def clock_colour(seconds: float, running: bool, theme: Colours) -> str:
    if seconds <= 0:
        return theme.bad
    return theme.muted if not running else theme.warning if seconds <= _LAST_MINUTES else theme.text


def paint_clock(face: QLabel, seconds: float, running: bool) -> None:
    face.setText(clock_text(seconds))
    look = f"QLabel {{ color: {clock_colour(seconds, running, colours())} }}"
    if look != face.styleSheet():
        face.setStyleSheet(look)


class ClockBar(EventPart):
    def __init__(self, host: Host, event: Event) -> None:
        super().__init__(host, event)
        self.face = label("", "display")
        self.face.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.face.setAccessibleDescription(tr("Time left in the round"))
        self.start = icon_button("play", tr("Start the clock"), self.start_or_pause)
        less = icon_button("minus", tr("A minute less"), lambda: clock.add_minutes(event, -1))
        more = icon_button("add", tr("A minute more"), lambda: clock.add_minutes(event, 1))
        reset = icon_button("rotate", tr("Reset the clock"), lambda: clock.reset(event))
        self.setLayout(row(self.face, self.start, less, more, reset, spacing=2))
        self._was_left = 0.0
        self._keeper = clock.TimeKeeper(event)

    def start_or_pause(self) -> None:
        clock.start_or_pause(self.document, time.time())

    def refresh(self) -> None:
        running = clock.is_running(self.state)
        name = tr("Pause the clock") if running else tr("Start the clock")
        self.start.setIcon(icon("pause" if running else "play", colours().accent))
        self.start.setAccessibleName(name)
        self.start.setToolTip(tooltip(name))
        self._was_left = 0
        self.tick()

    def keep_time(self) -> None:
        if not self._keeper.keep(time.time(), clock.steady_time()):
            text = tr("This computer's time is earlier than when the round clock was started. Check the time left.")
            self.host.tell(text, "warning")

    def tick(self) -> None:
        left = clock.seconds_left(self.state, time.time())
        paint_clock(self.face, left, clock.is_running(self.state))
        if left <= 0 < self._was_left and not is_over(self.state):
            self.host.tell(tr("Time is up for this round."), "warning")
        self._was_left = left
