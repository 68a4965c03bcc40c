"""Works out the odds of whatever is aimed or in progress, in slices between the window's events."""

from collections.abc import Sequence
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from carambola.engine.odds.forecast import FINE, ROUGH, Forecast
from carambola.engine.odds.premises import Premise
from carambola.engine.steps import Action, Choice
from carambola_desktop.desk import Desk

SLICE = 0.004
_SETTLING_MS = 20
"""How long the aim must rest before any work is done."""
_FIRST_REPORT, _BETWEEN_REPORTS = 0.012, 0.25
_MOST_OPTIONS = 9


class Reckoner(QObject):
    dropped = Signal()
    """The odds last reported no longer hold."""
    reported = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.forecasts: Sequence[Forecast] = ()
        """One, or at a choice one for each option. The first option is the default, so the first is the one to show."""
        self._started: list[Forecast] = []
        self._due = 0.0
        self._is_settling = False
        self._last_aimed: Action | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._work)
        for signal in (desk.changed, desk.aim_changed, desk.declared_changed):
            signal.connect(self.restart)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def restart(self) -> None:
        self.forecasts, self._started = (), []
        self._last_aimed = self._desk.aimed or self._last_aimed
        if self._is_wanted():
            self._is_settling = True
            self._timer.start(0)
        else:
            self._timer.stop()
        self.dropped.emit()

    def _is_wanted(self) -> bool:
        """For throws, and for whatever else a game lets the players aim."""
        desk, match = self._desk, self._desk.match
        action = match.run.action if match.run else desk.aimed
        if action is None or desk.looking_at is not None or not desk.setup.odds:
            return False
        return (action == self._last_aimed or desk.ui.has_odds(action)) and action.fits(match.state)

    def _premises(self) -> list[Premise]:
        desk, match = self._desk, self._desk.match
        if match.run is None:
            return [Premise.aiming(match, desk.aimed)] if desk.aimed else []
        premise = Premise.in_progress(match, desk.declared)
        if isinstance(match.step, Choice) and len(match.step.options) <= _MOST_OPTIONS:
            return [premise.choosing(option.value) for option in match.step.options]
        return [premise]

    def _work(self) -> None:
        if self._is_settling:  # counted from now, so that the repaint for the change comes first
            self._is_settling = False
            self._timer.start(_SETTLING_MS)
            return
        if not self.forecasts:
            premises = self._premises()
            if not self._started:
                self._due = perf_counter() + _FIRST_REPORT
            self._started += map(Forecast, premises[len(self._started) :][:1])  # one option in each slice
            if len(self._started) < len(premises):
                self._timer.start(0)
                return
            self.forecasts = self._started
        elif unfinished := self._unfinished():
            min(unfinished, key=lambda forecast: forecast.branches).work_for(SLICE)
        finished = not self._unfinished()
        if not finished:
            self._timer.start(0)
        if finished or perf_counter() >= self._due:
            self._due = perf_counter() + _BETWEEN_REPORTS
            self.reported.emit()

    def _unfinished(self) -> list[Forecast]:
        return [each for index, each in enumerate(self.forecasts) if not each.has_reached(ROUGH if index else FINE)]
