"""The page of a match that an event opened: it adds the round clock, and how to return the result."""

import time
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QVBoxLayout

from carambola.engine.match import Match
from carambola.engine.setup import Setup
from carambola.events import clock
from carambola.events.event import Event
from carambola.events.queries import last_round
from carambola.events.wording import dotted
from carambola.text import tr
from carambola_desktop.events.clock_bar import paint_clock
from carambola_desktop.look.dialogs import confirm
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.theme import MEDIUM, SMALL
from carambola_desktop.look.widgets import button, card, key_name, label, row, set_role
from carambola_desktop.match.page import MatchPage
from carambola_desktop.page import Host

_TICK_MS = 250


class TablePage(MatchPage):
    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        self.face = label("", "heading")
        self.face.setAccessibleDescription(tr("Time left in the round"))
        self.start = button(tr("Start the clock"), lambda: clock.start_at_table(match, time.time()), "link")
        self.way_back = ElidedLabel()
        self.end = button(tr("End the match now"), self._ask_to_end, "link")
        self.end.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        parts = row(self.face, self.start, self.way_back, self.end, spacing=MEDIUM)
        parts.setStretch(2, 1)
        parts.setContentsMargins(SMALL, 0, SMALL, 0)
        self.bar = card(parts, role="inset", margin=2)
        layout = self.layout()
        assert isinstance(layout, QVBoxLayout)
        layout.insertWidget(1, self.bar)
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self.tick)
        self._ticker.start()
        self.tick()

    def release(self) -> None:
        super().release()
        self._ticker.stop()

    def tick(self) -> None:
        """Where the event is open, its own clock is the one that counts."""
        setup = self.match.state.get(Setup)
        key, _, rest = setup.event_table.partition("/")
        event = next(
            (each for each in self.host.documents() if isinstance(each, Event) and each.details.key == key), None
        )
        carried = None if event else setup.event_round
        live = event if event and rest.startswith(f"{last_round(event.state)}/") else None
        finished = self.match.game.standing(self.match.state).finished
        left = None
        if live:
            paint_clock(self.face, left := clock.seconds_left(live.state, time.time()), clock.is_running(live.state))
        elif carried:
            left = clock.seconds_left_at_table(carried, time.time())
            paint_clock(self.face, left, carried.started is not None)
        is_late = left is not None and left <= 0 and not finished
        self.face.setVisible(left is not None and not finished)
        self.end.setVisible(setup.board and not finished)  # the scorekeeper has its own
        self.end.setEnabled(self.desk.idle)
        self.start.setVisible(carried is not None and carried.started is None and not finished)
        if event:
            text = tr("The result comes back to the event when the match ends.")
        elif finished:
            text = tr("The match has ended. Save it ({key}) and return the file to the organiser's folder.")
        else:
            text = tr("When the match ends, save it ({key}) and return the file to the organiser's folder.")
        text = text.format(key=key_name(QKeySequence.StandardKey.Save))
        lead = tr("Time is up for this round.") if is_late else carried.event if carried else ""
        self.way_back.setText(f"{lead} {text}" if is_late else dotted(lead, text))
        set_role(self.bar, "good" if finished and not event else "warning" if is_late else "inset")

    def _ask_to_end(self) -> None:
        end = partial(self.desk.begin, self.controls.keeper().end_match)
        text = tr("The score stands as it is. Undo takes this back.")
        confirm(self, tr("End the match now"), text, tr("End the match"), end)
