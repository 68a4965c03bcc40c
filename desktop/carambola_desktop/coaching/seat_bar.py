"""The strip above the side panel in a match with computer sides: what it is doing, its pace, and pause."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame

from carambola.coaching.seats import seats
from carambola.engine.steps import Action
from carambola.text import tr
from carambola_desktop.coaching.autopilot import USUAL_PACE, Autopilot
from carambola_desktop.coaching.words import proposed
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import button, column, icon_button, literal, row, set_role


class SeatBar(QFrame):
    def __init__(self, pilot: Autopilot, edit_seats: Callable[[], object]) -> None:
        super().__init__()
        self.pilot = pilot
        self.doing = ElidedLabel()
        self.pause_button = button("", lambda: pilot.pause(not pilot.is_waiting))
        self.pause_button.setObjectName("pause-computer")
        self.pace = QComboBox()
        self.pace.setAccessibleName(tr("The computer's pace"))
        for text, milliseconds in ((tr("Slow"), 2 * USUAL_PACE), (tr("Steady"), USUAL_PACE), (tr("Fast"), 120)):
            self.pace.addItem(text, milliseconds)
        self.pace.setCurrentIndex(1)
        self.pace.currentIndexChanged.connect(self._set_pace)
        who = icon_button("swap", tr("Who plays: take a side over, or hand it to the computer"), edit_seats)
        for each in (self.pause_button, self.pace, who):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        controls = row(self.pause_button, self.pace, who, spacing=TINY)
        controls.setStretch(0, 1)
        self.setLayout(column(self.doing, controls, spacing=TINY, margin=SMALL))
        pilot.changed.connect(self.refresh)

    def refresh(self) -> None:
        pilot, match = self.pilot, self.pilot.desk.match
        self.setVisible(bool(seats(match.state)) and not match.game.standing(match.state).finished)
        set_role(self, "warning" if pilot.is_waiting else "info" if pilot.cue and not pilot.declared else "card")
        text = tr("Let it play on") if pilot.is_waiting else tr("Pause the computer")
        if self.pause_button.accessibleName() != text:
            self.pause_button.setText(literal(text))
            self.pause_button.setAccessibleName(text)
            self.pause_button.setIcon(icon("play" if pilot.is_waiting else "pause"))
        self.doing.setText(self._doing())

    def _set_pace(self) -> None:
        self.pilot.pace = self.pace.currentData()

    def _doing(self) -> str:
        pilot, desk = self.pilot, self.pilot.desk
        if pilot.is_waiting:
            return tr("The computer is paused.")
        if pilot.cue is None:
            return tr("Your move.")
        if pilot.declared:
            return tr("It has chosen what to spend. Your roll.")
        if isinstance(pilot.decided, Action):
            return proposed(desk, pilot.decided)
        doing = tr("{team} is thinking…") if pilot.cue.wants == "action" else tr("{team} is playing…")
        return doing.format(team=desk.team_name(pilot.cue.team))
