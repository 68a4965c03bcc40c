"""What each team can expect to end with: its score, its players, and the balls that it holds or can reach."""

from math import exp, sqrt

from carambola.brutal_ball.coaching.balls import from_the_balls
from carambola.brutal_ball.coaching.runners import Field
from carambola.brutal_ball.records import Coach, Turn
from carambola.coaching.tactics import Outlook
from carambola.engine.state import State

_A_SIDE_A_TURN = 1.1
"""The points that a whole fit side is worth, for each of its next few turns."""
_TRAINING_POINT = 0.8
_DOUBT, _LEAST_DOUBT = 3.3, 0.15


def outlook(state: State, resting: str) -> Outlook:
    coaches = state.all(Coach)
    if state.get(Turn).finished:
        return Outlook({coach.id: coach.score for coach in coaches}, _LEAST_DOUBT)
    field = Field(state, resting)
    points, all_turns = from_the_balls(state, field), 0.0
    for coach in coaches:
        side = field.sides[coach.id]
        turns = side.turns + side.to_act
        points[coach.id] += coach.score + _TRAINING_POINT * min(coach.training_points, 1.3 * turns + 0.1)
        points[coach.id] += _A_SIDE_A_TURN * (4 * (1 - exp(-turns / 4)) + 0.1) * side.fitness
        all_turns += turns
    rounds = all_turns / len(coaches)
    return Outlook(points, _LEAST_DOUBT + _DOUBT * rounds / sqrt(rounds + 0.7))
