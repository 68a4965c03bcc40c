"""A match's optional clocks. They are no part of its history, so that Undo never gives time back."""

from collections import defaultdict
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from carambola.engine.game import Standing
from carambola.engine.match import Match


@dataclass
class Timing:
    round_minutes: int = 0
    side_minutes: int = 0
    """0 for no such clock."""
    each_round: bool = False
    """Whether the round clock starts again with each round of the match, or runs for all of it."""
    running: bool = False
    _spent: float = 0
    _spent_by: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    _seen: tuple[float, Standing] | None = None

    def follow(self, now: float, standing: Standing) -> None:
        """Charges the time since the last call to whoever was acting then. `now` is as `time.monotonic` gives it."""
        if self._seen:
            then, before = self._seen
            if self.running and not before.finished:
                self._spent += now - then
                self._spent_by[before.acting or ""] += now - then
            if self.each_round and standing.round > before.round:
                self._spent = 0
        self._seen = now, standing

    def restart(self) -> None:
        self._spent, self.running = 0, True
        self._spent_by.clear()

    def round_left(self) -> float | None:
        """In seconds, below zero once time is up. None with no such clock."""
        return self.round_minutes * 60 - self._spent if self.round_minutes else None

    def side_left(self, team: str) -> float | None:
        return self.side_minutes * 60 - self._spent_by[team] if self.side_minutes else None


_TIMINGS: WeakKeyDictionary[Match, Timing] = WeakKeyDictionary()


def timing_of(match: Match) -> Timing:
    """It outlives the match's page, which is rebuilt when the language or the theme changes."""
    return _TIMINGS.setdefault(match, Timing())
