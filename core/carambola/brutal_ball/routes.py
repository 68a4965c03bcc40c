"""Where a player can get to, the safest way there, and its risk, all from the rolls that a move really makes."""

from collections.abc import Sequence
from functools import cache
from math import prod
from typing import NamedTuple, TypeAlias

from carambola.brutal_ball.checks import Check
from carambola.brutal_ball.contact import tackle_roll
from carambola.brutal_ball.ground import Ground, Pace
from carambola.brutal_ball.movement import Move, crossing_roll, sprint_roll
from carambola.brutal_ball.pitch import COMPASS, PITCH, Direction, Square, is_gentle
from carambola.brutal_ball.records import Coach, Policy, team_of
from carambola.engine.answers import Answer, StepKey
from carambola.engine.driver import Run, default_answer
from carambola.engine.state import State
from carambola.engine.steps import Action

_SWERVED: Direction = (0, 0)
_GENTLE = {before: {after for after in COMPASS if is_gentle(before, after)} for before in (None, *COMPASS)}
_GENTLE[_SWERVED] = set()

_Key: TypeAlias = tuple[Square | None, Direction | None, int]
"""A square, the heading there, and how many waypoints have been passed."""
_Trail: TypeAlias = tuple[float, int, tuple[Square, ...]]
"""The chance of getting this far, minus its diagonal steps so that the straightest wins a tie, and the path."""


class Route(NamedTuple):
    path: tuple[Square, ...]
    pace: Pace
    hazards: bool
    """Whether it crosses a piece or invites a tackle."""


class Routes:
    """The safest route to every square, through the waypoints in order, sprinting at most `sprint` squares."""

    def __init__(self, state: State, who: str, waypoints: Sequence[Square] = (), sprint: int = len(PITCH)) -> None:
        self.state, self.who, self.waypoints = state, who, waypoints
        self.ground = ground = Ground(state, who)
        self.to: dict[Square, Route] = {}
        self._scores: dict[Square, tuple[float, int, bool, int]] = {}
        self._exits = cache(self._exits_from)
        self._past_tackle = cache(self._chance_past)
        self._crossing = _chance(crossing_roll(state, who, who))
        start: _Key = (ground.player.at, _SWERVED if ground.so_far.swerved else ground.so_far.heading, 0)
        layer: dict[_Key, _Trail] = {start: (1.0, 0, ())}
        best = {start: 1.0}
        for moved in range(ground.so_far.squares + 1, ground.run + sprint + 1):
            layer = self._step_on(layer, best, may_swerve=moved <= ground.move)
            if not layer:
                break
            self._record(layer, moved)

    def move_to(self, square: Square) -> Move | None:
        route = self.to.get(square)
        return Move(by=self.who, path=route.path) if route else None

    def _step_on(self, layer: dict[_Key, _Trail], best: dict[_Key, float], *, may_swerve: bool) -> dict[_Key, _Trail]:
        """One more square. A longer way to the same square and heading is kept only if it is safer."""
        onward: dict[_Key, _Trail] = {}
        waypoints = self.waypoints
        for (square, heading, passed), (chance, straightness, path) in layer.items():
            gentle = _GENTLE[heading]
            for ahead, turn, safety in self._exits(square):
                smooth = turn is None or turn in gentle
                if not smooth and not may_swerve:
                    continue
                reached = passed + 1 if passed < len(waypoints) and ahead == waypoints[passed] else passed
                key, now = (ahead, turn if smooth else _SWERVED, reached), chance * safety
                if now <= best.get(key, -1) + 1e-12:
                    continue
                score = (now, straightness - 1 if turn and turn[0] and turn[1] else straightness)
                if key not in onward or score > onward[key][:2]:
                    onward[key] = (*score, (*path, ahead))
        best.update((key, trail[0]) for key, trail in onward.items())
        return onward

    def _record(self, layer: dict[_Key, _Trail], moved: int) -> None:
        ground, pace = self.ground, self.ground.pace(moved)
        sprinting = _chance(sprint_roll(self.state, self.who, moved - ground.run)) if pace is Pace.SPRINTING else 1
        for (square, heading, passed), (chance, straightness, path) in layer.items():
            if square and square != ground.player.at and passed == len(self.waypoints) and ground.can_stop_at(square):
                score = (round(chance * sprinting, 9), -moved, heading != _SWERVED, straightness)
                if square not in self._scores or score > self._scores[square]:
                    self._scores[square], self.to[square] = score, Route(path, pace, chance < 1)

    def _exits_from(self, square: Square | None) -> list[tuple[Square, Direction | None, float]]:
        """A piece is crossed on the way out of its square, since stopping on a ball is no crossing."""
        ground = self.ground
        crossing = self._crossing if square and ground.board.occupant(square) else 1
        return [
            (
                ahead,
                square and (ahead[0] - square[0], ahead[1] - square[1]),
                crossing * prod(map(self._past_tackle, ground.left_behind(square, ahead))),
            )
            for ahead in ground.exits(square)
        ]

    def _chance_past(self, rival: str) -> float:
        never = self.state.get(Coach, team_of(self.state, rival)).tackle is Policy.NEVER
        return 1 if never else _chance(tackle_roll(self.state, rival, self.who, self.ground.so_far.evasion))


def _chance(roll: Check) -> float:
    return sum(chance for outcome, chance in roll.chances().items() if outcome in roll.safe)


def risk_of(state: State, action: Action) -> float:
    """The chance that a move does not end as planned, if every rival who may tackle does."""
    return 1 - _goes_well(state, action, {})


def _goes_well(state: State, action: Action, answers: dict[StepKey, Answer]) -> float:
    run = Run(state, action).advance(
        lambda run, step: answers.get(run.key) or (None if step.automatic(True) else default_answer(step))
    )
    if not isinstance(roll := run.step, Check):
        return float(not run.refused)
    safe = [(chance, answer) for chance, answer in roll.branches() if roll.outcome_of(answer) in roll.safe]
    if not roll.opponent:  # any of them leads on in the same way
        safe = [(sum(chance for chance, _ in safe), answer) for _, answer in safe[:1]]
    return sum(chance * _goes_well(state, action, {**answers, run.key: answer}) for chance, answer in safe)
