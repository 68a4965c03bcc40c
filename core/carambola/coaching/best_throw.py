"""The throws that floor most rivals. Every aim gets rough odds, and only those still in the running get better ones."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial
from math import sqrt
from typing import NamedTuple

from carambola.coaching.aims import Aim, aiming_of
from carambola.engine.game import Game, PieceStatus
from carambola.engine.odds.figures import Figure, Odds
from carambola.engine.odds.forecast import FINE, Forecast
from carambola.engine.odds.premises import Given, Premise
from carambola.engine.odds.tree import Ending
from carambola.engine.state import State
from carambola.engine.steps import Action

STANDING = "standing"
HEATS = ((8, None), (32, 90), (128, 30), (500, 10), (1_500, 4))
"""The branches played for each aim, and how many aims get that far."""
FINAL = 4_000
"""The branches played for the winner."""
_PROMISE_WEIGHT = 3
_FLOORED = "floored"


class Throwing(NamedTuple):
    action: Action
    value: Figure
    """The rivals that it floors on average, less the thrower's own side."""
    odds: Odds
    team: str

    def floored(self, *, own: bool) -> float:
        pieces = (each for each in self.odds.pieces.values() if each.before.team)
        return sum(
            (each.before.state == STANDING) - each.states.get(STANDING, Figure()).value
            for each in pieces
            if (each.before.team == self.team) == own
        )


def _floored(team: str, before: Mapping[str, PieceStatus], ending: Ending) -> dict[str, int]:
    count = sum(
        ((was.state == STANDING) - (now.state == STANDING)) * (-1 if was.team == team else 1)
        for id, now in ending.changed
        if (was := before.get(id)) and was.team
    )
    return {_FLOORED: count}


class _Entrant:
    def __init__(self, game: Game, state: State, aim: Aim, team: str, given: Given) -> None:
        self.aim, self.team = aim, team
        self.forecast = Forecast(Premise(game.statuses, state, aim.action, given), extras=partial(_floored, team))
        self.worth = self.forecast.extra(_FLOORED)

    def play(self, branches: int) -> None:
        while self.forecast.branches < branches and self.forecast.refine():
            pass
        self.worth = self.forecast.extra(_FLOORED)

    def hope(self) -> float:
        """The most that it may yet prove to be worth."""
        value, error = self.worth
        return value + error / 2 + (self.aim.promise / sqrt(self.forecast.branches) if error else 0)

    def rank(self) -> tuple[float, float]:
        return -round(self.worth.value, 9), -self.aim.promise


class Race:
    """`run` does the work a little at a time, and `ranking` can be read at any moment."""

    def __init__(self, game: Game, state: State, pieces: Sequence[str], given: Given | None = None) -> None:
        self._game, self._state, self._given = game, state, given or Given()
        self._aims = [aim for who in pieces for aim in aiming_of(game.name).aims(state, who)]
        self._teams = {id: status.team or "" for id, status in game.statuses(state).items()}
        self._entrants: list[_Entrant] = []
        self._alike: dict[_Entrant, list[Aim]] = {}
        """The aims that an entrant stands for, which are played only if they would be listed."""

    def run(self, top: int) -> Iterator[float]:
        """Yields the share done. At its end the first `top`, up to ten, are well measured."""
        aiming, stages, first_of = aiming_of(self._game.name), len(HEATS) + 1, dict[Hashable, _Entrant]()
        for count, aim in enumerate(sorted(self._aims, key=lambda aim: -aim.promise), 1):
            if first := first_of.get(likeness := aiming.likeness(self._state, aim.action)):
                self._alike.setdefault(first, []).append(aim)
            elif entrant := self._enter(aim):
                first_of[likeness] = entrant
            yield count / len(self._aims) / stages
        for heat, (branches, places) in enumerate(HEATS[1:], 1):
            running = sorted(self._entrants, key=lambda each: -round(each.hope(), 9))[:places]
            for count, entrant in enumerate(running, 1):
                entrant.play(branches)
                yield (heat + count / len(running)) / stages
        listed, places = HEATS[-2]
        while self._widen(top) or self._lengthen(min(top, places or top), listed) or self._lengthen(1, FINAL):
            yield 1 - 0.5 / stages

    def ranking(self, top: int | None = None) -> list[Throwing]:
        best = sorted(self._entrants, key=_Entrant.rank)[:top]
        return [Throwing(each.aim.action, each.worth, each.forecast.odds(), each.team) for each in best]

    def values(self) -> list[tuple[Action, float]]:
        aims = ((aim, each) for each in self._entrants for aim in (each.aim, *self._alike.get(each, ())))
        return [(aim.action, each.worth.value) for aim, each in aims]

    def _enter(self, aim: Aim) -> _Entrant | None:
        entrant = _Entrant(self._game, self._state, aim, self._teams[aim.action.actor], self._given)
        entrant.play(round(HEATS[0][0] * (1 + _PROMISE_WEIGHT * aim.promise)))
        if entrant.forecast.refused:
            return None
        self._entrants.append(entrant)
        return entrant

    def _widen(self, top: int) -> bool:
        """Plays an aim that would be listed after the one that stands for it. False if there is none."""
        for entrant in sorted(self._entrants, key=_Entrant.rank)[: top - 1]:
            if waiting := self._alike.get(entrant):
                if alike := self._enter(waiting.pop(0)):
                    alike.play(entrant.forecast.branches + 1)
                return True
        return False

    def _lengthen(self, top: int, branches: int) -> bool:
        """Plays on with a leader that may be there by luck. False if there is none."""
        for entrant in sorted(self._entrants, key=_Entrant.rank)[:top]:
            if entrant.forecast.branches < branches and entrant.worth.error:
                entrant.play(min(2 * entrant.forecast.branches + 1, branches))
                return True
        return False


def best_throws(
    game: Game, state: State, pieces: Sequence[str], top: int, given: Given | None = None
) -> list[Throwing]:
    race = Race(game, state, pieces, given)
    for _ in race.run(top):
        pass
    return race.ranking(top)


def full_odds(game: Game, state: State, action: Action) -> Figure:
    """One throw's value, worked out as finely as the window's odds are."""
    team = game.statuses(state)[action.actor].team or ""
    forecast = Forecast(Premise(game.statuses, state, action), extras=partial(_floored, team))
    while not forecast.has_reached(FINE):
        forecast.refine()
    return forecast.extra(_FLOORED)
