"""Plays the computer's sides through the desk, as a person would, at a pace that can be followed."""

from functools import partial
from random import random

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from carambola.coaching.seats import Cue, cue_in, respond, with_spends
from carambola.engine.answers import Answer
from carambola.engine.steps import Action
from carambola_desktop.coaching.marks import Marks
from carambola_desktop.coaching.thinker import Thinker
from carambola_desktop.desk import Desk

USUAL_PACE = 900
"""Milliseconds for which an action is shown before it is played. A step gets half."""


class Autopilot(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, marks: Marks, *, held: bool) -> None:
        super().__init__(desk)
        self.desk, self._marks = desk, marks
        self.pace = USUAL_PACE
        self.paused = False
        self.cue: Cue | None = None
        self.decided: Action | Answer | None = None
        self.declared = False
        """It has said what it spends on this roll, which now waits for a person."""
        self._held = held and bool(desk.match.done)
        """A match that is opened, undone or taken back waits to be told to go on."""
        self._on_show = False
        self._seen = self._position()
        self._thinker, self._clock = Thinker(self), QElapsedTimer()
        self._thinker.thought.connect(self._decide)
        self._thinker.failed.connect(partial(self.pause, True))
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._play)
        desk.changed.connect(self._follow)

    @property
    def is_waiting(self) -> bool:
        return self.paused or (self._held and self.cue is not None)

    def pause(self, paused: bool) -> None:
        self.paused, self._held = paused, False
        self._restart()

    def set_on_show(self, on_show: bool) -> None:
        """It plays only while it can be watched."""
        self._on_show = on_show
        self._restart()

    def _position(self) -> tuple[int, int, bool]:
        match = self.desk.match
        return match.revision, len(match.done), match.run is not None

    def _follow(self) -> None:
        match, (revision, done, was_acting) = self.desk.match, self._seen
        self._seen = self._position()
        if match.revision != revision:
            cancelled = was_acting and match.run is None and len(match.done) == done
            went_back = match.progress.paused_at is not None if match.progress else bool(match.undone)
            self._held = cancelled or went_back
        self._restart()

    def _restart(self) -> None:
        self._thinker.stop()
        self._delay.stop()
        if isinstance(self.decided, Action):
            self._marks.point_out()
        match = self.desk.match
        self.cue, self.decided, self.declared = cue_in(match), None, False
        if self.cue and self._on_show and not self.is_waiting and self.desk.looking_at is None:
            self._clock.start()
            self._thinker.start(partial(respond, self.cue, random(), match.rng.random()))
        self.changed.emit()

    def _decide(self, decided: Action | Answer | None) -> None:
        self.decided = decided
        if isinstance(decided, Action):
            self._marks.point_out(decided)
            self._delay.start(self.pace)
        elif decided and self.cue and self.cue.wants == "spends":
            self.declared = True
            self.desk.declare(with_spends(self.desk.declared, decided))
        elif decided:
            self._delay.start(max(self.pace // 2 - self._clock.elapsed(), 0))
        self.changed.emit()

    def _play(self) -> None:
        match, decided = self.desk.match, self.decided
        change = (
            partial(match.begin, decided) if isinstance(decided, Action) else partial(match.answer, decided or Answer())
        )
        if not self.desk.attempt(change):
            self.pause(True)
