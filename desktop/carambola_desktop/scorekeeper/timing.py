"""Runs a match's clocks. Whether they are running is not saved, so a match opens with them stopped."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from carambola.engine.game import Standing
from carambola.engine.match import Match

_SAVED_EVERY = 5
"""Seconds, when nothing else changes."""


@dataclass
class Timing:
    running: bool = False
    _seen: tuple[float, Standing] | None = None
    _unsaved: float = 0

    def follow(self, match: Match, now: float) -> None:
        """Charges the time since the last call to whoever was acting then. `now` is as `time.monotonic` gives it."""
        seen, standing = self._seen, match.game.standing(match.live_state)
        self._seen = now, standing
        if not match.clocks.in_use:
            return
        if seen and self.running and not seen[1].finished:
            match.clocks = match.clocks.charged(now - seen[0], seen[1])
            self._unsaved += now - seen[0]
        match.clocks = match.clocks.in_round(standing.round)
        if self._unsaved >= _SAVED_EVERY:
            self._unsaved = 0
            match.keep_clocks(match.clocks)


_TIMINGS: WeakKeyDictionary[Match, Timing] = WeakKeyDictionary()


def timing_of(match: Match) -> Timing:
    """It outlives the match's page, which is rebuilt when the language or the theme changes."""
    return _TIMINGS.setdefault(match, Timing())
