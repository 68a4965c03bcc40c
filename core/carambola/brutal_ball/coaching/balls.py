"""What the balls are likely to bring each team: those held, those loose, and all of them once they return."""

from collections.abc import Callable
from functools import cache
from math import exp
from typing import NamedTuple

from carambola.brutal_ball.coaching.runners import Field, Runner
from carambola.brutal_ball.goals import TRY_POINTS
from carambola.brutal_ball.pitch import CENTRE, GOAL_SQUARES, Square, distance
from carambola.brutal_ball.records import Ball, HouseRules
from carambola.brutal_ball.throwing import segments_for
from carambola.engine.dice import margin_chances, sixes_chances
from carambola.engine.state import State, derived_from

_RUNS_IN, _PAST_A_MARKER = 0.75, 0.78
_KEPT_FROM_A_RIVAL, _KEPT_WITH_A_GUARD, _KEPT_FROM_A_KICK = 0.89, 0.93, 0.55
_KEPT_A_TURN, _LEAST_KEPT = 0.8, 0.4
"""A carrier's chance of still having the ball after the rivals' turns."""
_GETS_THERE_FIRST, _GOES_ON = 0.65, 0.6
_A_SECOND_BALL = 0.4
_TOO_LATE = 0.05
"""What is left of a ball's worth when there is no turn in which to score it."""
_A_RETURN = 2.0
"""What a ball that has come back to the centre brings, in each round, to the team that takes it."""
_USUALLY_TAKEN, _TAKEN_AT_MOST = 0.55, 0.75
"""The share of the returned balls that a team takes, of those that the teams before it have left."""
_TURNS_FORESEEN = 3


class _Hold(NamedTuple):
    """A ball in a player's hands, now or once he has fetched it."""

    runner: Runner
    at: Square
    turn: int
    """Of his team's: 0 is the one in progress."""
    goes_on: float
    """His chance of acting further in that turn."""
    squares: int
    """Those left to him in it."""
    kept: float
    markers: int


def from_the_balls(state: State, field: Field) -> dict[str, float]:
    return _Reckoning(state, field).points


@cache
def to_goal(square: Square, goal: str) -> int:
    return min(distance(square, each) for each in GOAL_SQUARES[goal])


@cache
def _nearest_goal(square: Square, team: str, teams: tuple[str, ...]) -> tuple[int, str]:
    return min(((to_goal(square, goal), goal) for goal in teams if goal != team), default=(99, team))


@derived_from(HouseRules)
def _shooting(state: State) -> Callable[[int, int, int], float]:
    house, table = state.get(HouseRules), state.copy()

    @cache
    def chance(throw: int, squares: int, markers: int) -> float:
        against = sixes_chances(segments_for(table, squares) * house.dice_per_segment, markers, house.charge_die)
        return margin_chances(sixes_chances(throw, 0, house.charge_die), against, 0, 1).get(1, 0.0)

    return chance


class _Reckoning:
    def __init__(self, state: State, field: Field) -> None:
        house, balls = state.get(HouseRules), state.all(Ball)
        self.field, self.teams = field, tuple(field.sides)
        self.shooting, self.shot_points, self.conceded = _shooting(state), house.shot_points, house.points_conceded
        self.points = dict.fromkeys(self.teams, 0.0)
        self.busy = {ball.held_by for ball in balls}
        self.outs = [0.0] * (_TURNS_FORESEEN + 1)
        """How many balls go out of play in this round, and in each that follows."""
        out = sum(not ball.held_by and not ball.at for ball in balls)
        self.returns = self._returns(max(out + 0.35 * (len(balls) - out), 1))
        self.outs[0] += out
        for team, side in field.sides.items():
            for runner in side.runners:
                if runner.id in self.busy:
                    held = sum(ball.held_by == runner.id for ball in balls)
                    self._count_carrier(team, runner, 1 + _A_SECOND_BALL * (held - 1))
                    self.outs[1] += (1 - _A_SECOND_BALL) * (held - 1)
        for ball in balls:
            if ball.at:
                self._count_loose(ball.at)
        for team, worths in self.returns.items():
            self.points[team] += sum(count * worth for count, worth in zip(self.outs, worths, strict=True))

    def _returns(self, supply: float) -> dict[str, list[float]]:
        """What a ball brings each team afterwards, by the round in which it goes out. The first to play gets most."""
        field, returns, left, usually_left = self.field, {}, 1.0, 1.0
        for team, side in field.sides.items():
            hands = 0.0
            for each in side.runners if field.rounds_after else ():
                if each.id not in self.busy:
                    moves = field.now.get(each.id, 0) + each.reach * side.is_to_come
                    gap = distance(each.at, CENTRE) - 1 - 0.7 * moves
                    hands += 1.0 if gap <= 0 else max(1 - 0.8 * gap / each.reach, 0.0)
            soon, later = left * _TAKEN_AT_MOST * (1 - exp(-hands / (supply * left))), usually_left * _USUALLY_TAKEN
            left, usually_left = left - soon, usually_left - later
            rounds = [_A_RETURN * later * max(field.rounds_after - nth, 0) for nth in range(_TURNS_FORESEEN + 1)]
            rounds[0] += _A_RETURN * (soon - later) * bool(field.rounds_after)
            returns[team] = rounds
        return returns

    def _count_carrier(self, team: str, carrier: Runner, share: float) -> None:
        field, at = self.field, carrier.at
        guarded = any(each.standing and distance(each.at, at) == 1 for each in field.sides[team].runners)
        markers, kept = 0, 1.0
        for other, side in field.sides.items():
            for rival in side.runners if other != team else ():
                gap = distance(rival.at, at)
                markers += rival.standing and gap == 1
                if gap <= max(rival.reach * bool(side.turns), field.now.get(rival.id, -1) + 1):
                    blocked = _KEPT_WITH_A_GUARD if guarded else _KEPT_FROM_A_RIVAL
                    kept *= _KEPT_FROM_A_KICK if rival.size > carrier.size else blocked
        now = field.now.get(carrier.id)
        hold = _Hold(carrier, at, 0, float(now is not None), now or 0, max(kept, _LEAST_KEPT), markers)
        self._credit(team, hold, share)

    def _count_loose(self, at: Square) -> None:
        """Each team sends whoever gets there soonest, and the sooner has the better chance."""
        claims, now = [], self.field.now
        for team, side in self.field.sides.items():
            soonest = None
            for each in side.runners:
                if each.id not in self.busy:
                    gap = distance(each.at, at) - now.get(each.id, 0)
                    turns = max(-(-gap // each.reach), each.id not in now)
                    if soonest is None or (turns, gap) < soonest[:2]:
                        soonest = turns, gap, each
            if soonest and soonest[0] <= side.turns:
                claims.append((soonest[0] and side.wait + (soonest[0] - 1) * len(self.teams), team, *soonest))
        unclaimed = 1.0
        for _, team, turns, gap, runner in sorted(claims):
            share = unclaimed * _GETS_THERE_FIRST * _KEPT_A_TURN ** max(turns - 1, 0)
            spare = max(turns * runner.reach - gap, 0) * 3 // 4
            self._credit(team, _Hold(runner, at, turns, _GOES_ON, spare, _KEPT_A_TURN, 0), share)
            unclaimed -= share
            if turns <= 1:
                self.busy.add(runner.id)
        self.outs[2] += unclaimed

    def _credit(self, team: str, hold: _Hold, share: float) -> None:
        """By the best moment for a try or a shot."""
        runner, at, turn, likelihood, squares, kept, markers = hold
        side, returns, conceded = self.field.sides[team], self.returns, self.conceded
        away, goal = _nearest_goal(at, team, self.teams)
        best = -1e9, 0.0, 0, 0
        for nth in range(turn, max(min(side.turns, _TURNS_FORESEEN), turn + 1) + 1):
            if likelihood:
                if squares >= away:
                    chance, points = _RUNS_IN * _PAST_A_MARKER**markers, TRY_POINTS
                else:
                    chance, points = self.shooting(runner.throw, away - squares, markers), self.shot_points
                chance *= likelihood if nth <= side.turns else likelihood * _TOO_LATE
                goes_out = min(nth and nth - side.is_to_come, _TURNS_FORESEEN)
                afterwards = returns[team][goes_out] - returns[goal][goes_out]
                best = max(best, (chance * (points + conceded) + afterwards, chance, points, goes_out))
            likelihood, squares = kept * _KEPT_A_TURN ** (nth - turn), squares + runner.reach
        _, chance, points, goes_out = best
        self.points[team] += share * chance * points
        self.points[goal] -= share * chance * conceded
        self.outs[goes_out] += share
