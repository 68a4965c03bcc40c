"""What each team can expect to end with: its score, the balls that it holds or can reach, and its players."""

from functools import cache
from math import exp, sqrt
from typing import NamedTuple

from carambola.brutal_ball.goals import TRY_POINTS
from carambola.brutal_ball.line_up import clockwise
from carambola.brutal_ball.pitch import GOAL_SQUARES, Square, distance
from carambola.brutal_ball.records import (
    Activation,
    Ball,
    Coach,
    Condition,
    Fixture,
    HouseRules,
    Player,
    Turn,
    profile_of,
)
from carambola.brutal_ball.sheets import Profile
from carambola.brutal_ball.throwing import segments_for
from carambola.coaching.tactics import Outlook
from carambola.engine.dice import ChargeDie, margin_chances, sixes_chances
from carambola.engine.state import State

_FITNESS = {
    Condition.STANDING: 1.0,
    Condition.CARRIED: 0.8,
    Condition.PRONE: 0.7,
    Condition.BENCH: 0.75,
    Condition.STUNNED: 0.5,
    Condition.CONCUSSED: 0.35,
    Condition.UNCONSCIOUS: 0.25,
}
_A_SIDE_A_TURN = 1.6
"""The points that a whole fit side is worth, for each of its next few turns."""
_TRAINING_POINT = 0.45
_RUNS_IN = 0.85
_PAST_A_MARKER = 0.75
_KEPT_FROM_A_RIVAL, _KEPT_WITH_A_GUARD, _KEPT_A_TURN, _LEAST_KEPT = 0.8, 0.87, 0.72, 0.5
"""A carrier's chance of still having the ball after the rivals' turns."""
_GETS_THERE_FIRST = 0.5
_A_SECOND_BALL = 0.4
_TOO_LATE = 0.05
"""What is left of a ball's worth when there is no turn in which to score it."""
_DOUBT, _LEAST_DOUBT = 1.5, 0.15


class _Runner(NamedTuple):
    id: str
    at: Square
    profile: Profile
    standing: bool
    reach: int
    """The squares that he covers in a turn."""
    now: int | None
    """Those left to him in this turn, if he may still act in it."""


@cache
def to_goal(square: Square, goal: str) -> int:
    return min(distance(square, each) for each in GOAL_SQUARES[goal])


@cache
def _success(own: int, normal: int, charge: int, die: ChargeDie) -> float:
    return margin_chances(sixes_chances(own, 0, die), sixes_chances(normal, charge, die), 0, 1).get(1, 0.0)


class _Reckoning:
    def __init__(self, state: State, resting: str) -> None:
        self.state, self.house, self.turn = state, state.get(HouseRules), state.get(Turn)
        coaches = state.all(Coach)
        self.points = {coach.id: float(coach.score) for coach in coaches}
        order = clockwise(list(self.points))
        at = order.index(self.turn.team) if self.turn.team else -1
        later = max(self.house.rounds - self.turn.round, 0)
        self.turns = {team: later + (place > at) for place, team in enumerate(order)}
        """Those yet to begin."""
        self.wait = {team: (place - at) % len(order) or len(order) for place, team in enumerate(order)}
        self.runners: dict[str, list[_Runner]] = {team: [] for team in order}
        self.to_act = 0
        self._count_players(resting)
        for coach in coaches:
            useful = min(coach.training_points, 1.5 * self.turns[coach.id] + 0.1)
            self.points[coach.id] += _TRAINING_POINT * useful

    def _count_players(self, resting: str) -> None:
        state, turn, side, active = self.state, self.turn, self.state.get(Fixture).side, self.state.get(Activation)
        fitness: dict[str, list[float]] = {team: [] for team in self.points}
        players = state.all(Player)
        room = {team: side - sum(p.team == team and p.at is not None for p in players) for team in self.points}
        for player in players:
            team, benched = player.team, player.state is Condition.BENCH
            fitness[team].append(_FITNESS.get(player.state, 0.0))
            room[team] -= benched
            at = GOAL_SQUARES[team][1] if benched and room[team] >= 0 else player.at
            if at is None:
                continue
            profile, standing = profile_of(state, player.id), player.state is Condition.STANDING
            reach = max(profile.move + profile.run - (not standing and not benched) * 3, 1)
            now = reach if team == turn.team and player.id != resting and player.id not in turn.activated else None
            if now and active.who == player.id:
                now = 0 if active.halted else max(reach - active.squares, 0)
            self.to_act += now is not None
            self.runners[team].append(_Runner(player.id, at, profile, standing, reach, now))
        for team, each in fitness.items():
            fielded = sum(sorted(each, reverse=True)[:side]) + 0.1 * sum(each)
            turns = self.turns[team] + (self.to_act / side if team == turn.team else 0)
            self.points[team] += _A_SIDE_A_TURN * (4 * (1 - exp(-turns / 4)) + 0.1) * fielded / side

    def count_balls(self) -> None:
        holders = {each.id: (team, each) for team, runners in self.runners.items() for each in runners}
        busy = {ball.held_by for ball in self.state.all(Ball)}
        counted = set()
        for ball in self.state.all(Ball):
            if ball.held_by in holders:
                self._count_carrier(*holders[ball.held_by], _A_SECOND_BALL if ball.held_by in counted else 1.0)
                counted.add(ball.held_by)
            elif ball.at:
                self._count_loose(ball.at, busy)

    def _count_carrier(self, team: str, carrier: _Runner, share: float) -> None:
        guarded = any(each.standing and distance(each.at, carrier.at) == 1 for each in self.runners[team])
        markers, kept = 0, 1.0
        for side, runners in self.runners.items():
            for rival in runners if side != team else ():
                gap = distance(rival.at, carrier.at)
                markers += rival.standing and gap == 1
                if gap <= rival.reach and (rival.now is not None or self.turns[side]):
                    kept *= _KEPT_WITH_A_GUARD if guarded else _KEPT_FROM_A_RIVAL
        self._credit(team, carrier, self.turns[team], share, max(kept, _LEAST_KEPT), markers)

    def _count_loose(self, at: Square, busy: set[str | None]) -> None:
        """Each team sends whoever gets there soonest, and the sooner has the better chance."""
        claims = []
        for team, runners in self.runners.items():
            arrivals = []
            for each in (each for each in runners if each.id not in busy):
                gap = distance(each.at, at) - (each.now or 0)
                turns = max(-(-gap // each.reach), each.now is None)
                arrivals.append((turns, gap, each))
            if arrivals:
                turns, gap, runner = min(arrivals, key=lambda arrival: arrival[:2])
                claims.append((turns and self.wait[team] + (turns - 1) * len(self.wait), team, turns, gap, runner))
        unclaimed = 1.0
        for _, team, turns, gap, runner in sorted(claims, key=lambda claim: claim[:2]):
            if turns <= self.turns[team]:
                share = unclaimed * _GETS_THERE_FIRST * _KEPT_A_TURN ** max(turns - 1, 0)
                spare = max(turns * runner.reach - gap, 0) // 2
                self._credit(team, runner._replace(at=at, now=spare), self.turns[team] - turns, share, _KEPT_A_TURN, 0)
                unclaimed -= share
                if turns <= 1:
                    busy.add(runner.id)

    def _credit(self, team: str, carrier: _Runner, turns: int, share: float, kept: float, markers: int) -> None:
        """The best of his ways to score: a try or a shot, at any goal, in this turn or one of the next two."""
        house, conceded = self.house, self.house.points_conceded
        moments = [] if carrier.now is None else [(1.0, carrier.now)]
        for nth in range(2):
            squares = (carrier.now or 0) + (nth + 1) * carrier.reach
            moments.append((kept * _KEPT_A_TURN**nth * (1 if nth < turns else _TOO_LATE), squares))
        best = 0.0, 0.0, 0, team
        for goal in (each for each in self.points if each != team):
            away = to_goal(carrier.at, goal)
            for likelihood, squares in moments:
                if squares >= away:
                    chance, points = _RUNS_IN * _PAST_A_MARKER**markers, TRY_POINTS
                else:
                    against = segments_for(self.state, away - squares) * house.dice_per_segment
                    chance, points = (
                        _success(carrier.profile.throw, against, markers, house.charge_die),
                        house.shot_points,
                    )
                chance *= likelihood
                best = max(best, (chance * (points + conceded), chance, points, goal))
        _, chance, points, goal = best
        self.points[team] += share * chance * points
        self.points[goal] -= share * chance * conceded


def outlook(state: State, resting: str) -> Outlook:
    if state.get(Turn).finished:
        return Outlook({coach.id: coach.score for coach in state.all(Coach)}, _LEAST_DOUBT)
    reckoning = _Reckoning(state, resting)
    reckoning.count_balls()
    this_turn = reckoning.to_act / state.get(Fixture).side
    rounds = (sum(reckoning.turns.values()) + this_turn) / len(reckoning.turns)
    return Outlook(reckoning.points, _LEAST_DOUBT + _DOUBT * sqrt(rounds))
