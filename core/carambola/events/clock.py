"""The round clock. `now` is the time of day in seconds, as `time.time` gives it."""

import sys
import time

from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.setup import EventRound, Setup
from carambola.engine.state import State
from carambola.events.event import Event
from carambola.events.records import Clock, Details

_LEAST_LEAP_SECONDS = 2


def is_running(state: State) -> bool:
    return state.get(Clock).started is not None


def seconds_left(state: State, now: float) -> float:
    """Below zero once time is up."""
    return state.get(Details).minutes * 60 - _spent(state.get(Clock), now)


def start_or_pause(event: Event, now: float) -> None:
    running = is_running(event.state)
    with event.edit(note("event.clock-paused" if running else "event.clock-started")) as play:
        play.state.put(Clock(spent=_spent(play.state.get(Clock), now), started=None if running else now))


def add_minutes(event: Event, minutes: int) -> None:
    with event.edit(note("event.clock-set")) as play:
        play.state.update(Clock, spent=play.state.get(Clock).spent - minutes * 60)


def reset(event: Event) -> None:
    with event.edit(note("event.clock-set")) as play:
        play.state.put(Clock())


def seconds_left_at_table(round: EventRound, now: float) -> float:
    """On the copy of the clock that a table's match carries."""
    return round.seconds - _spent(Clock(started=round.started), now)


def start_at_table(match: Match, now: float) -> None:
    """For a match that was sent before the round began."""
    with match.edit(note("edited-setup")) as play:
        if round := play.state.get(Setup).event_round:
            play.state.update(Setup, event_round=round.but(started=now))


def steady_time() -> float:
    """Seconds that go on while the computer sleeps, and that setting its time does not move."""
    if sys.platform == "win32":
        return time.monotonic()
    return time.clock_gettime(time.CLOCK_BOOTTIME if sys.platform == "linux" else time.CLOCK_MONOTONIC)


class TimeKeeper:
    """Keeps a running clock steady when the computer's time is put back or forward."""

    def __init__(self, event: Event) -> None:
        self._event = event
        self._last: tuple[float | None, float, float] = (None, 0, 0)

    def keep(self, now: float, steady: float) -> bool:
        """`steady` is as `steady_time` gives it. False if the time went back unseen, and some is not counted."""
        started, (was_started, was_now, was_steady) = self._event.state.get(Clock).started, self._last
        leap = (now - was_now) - (steady - was_steady)
        seen = started == was_started and (now < was_now or abs(leap) >= _LEAST_LEAP_SECONDS)
        if started is not None and seen:
            self._event.shift_times(leap)
        elif started is not None and now < started:
            self._event.shift_times(now - started)
        self._last = self._event.state.get(Clock).started, now, steady
        return started is None or seen or now >= started


def _spent(clock: Clock, now: float) -> float:
    """A computer whose own clock was put back must not hand out more time than there was at the start."""
    return clock.spent + (0 if clock.started is None else max(now - clock.started, 0))
