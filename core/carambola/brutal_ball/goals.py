"""Goals and stands: tries, shots, points conceded and balls out of play."""

from carambola.brutal_ball import rules
from carambola.brutal_ball.board import Meets, Spot
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.records import (
    INFIRMARY,
    BallState,
    Coach,
    Condition,
    HouseRules,
    Player,
    ball_held_by,
    is_player,
    put_at,
    put_out_of_play,
    take_off,
    team_of,
)
from carambola.engine.state import State
from carambola.engine.steps import Play

TRY_POINTS = 3


def is_rivals_goal(state: State, goal: str, team: str) -> bool:
    """With fewer than four teams, a goal that is nobody's gives no points."""
    return goal != team and state.find(Coach, goal) is not None


def would_be_a_try(state: State, who: str, goal: str) -> bool:
    """If he got there on his feet."""
    return ball_held_by(state, who) is not None and is_rivals_goal(state, goal, team_of(state, who))


def come_to_rest(incident: Incident, piece: str, spot: Spot) -> None:
    """A piece stops in an empty square or in a goal."""
    in_goal = spot.meets is Meets.GOAL
    put_at(incident.state, piece, spot.square, aloft=in_goal)
    if not in_goal:
        return
    if not is_player(incident.state, piece):
        ball_in_goal(incident.play, piece, spot.who)
    elif piece == incident.projectile:
        incident.projectile_goal = spot.who
    else:
        player_in_goal(incident, piece, spot.who)


def player_in_goal(incident: Incident, who: str, goal: str) -> None:
    play, state = incident.play, incident.state
    player = state.get(Player, who)
    on_his_feet = player.state is not Condition.PRONE and player.state not in INFIRMARY
    if scores := on_his_feet and would_be_a_try(state, who, goal):
        _score(state, player.team, TRY_POINTS)
        play.log("try", rules.TRY, who=who, team=player.team, points=TRY_POINTS)
    for ball in incident.balls_with(who):
        incident.loose.pop(ball, None)
        ball_in_goal(play, ball, goal)
    if player.state not in INFIRMARY:
        incident.unseat(who, goal)
        take_off(state, who, Condition.BENCH)
        play.log("to-bench", rules.TRY if scores else rules.INTO_A_GOAL, who=who)


def score_shot(play: Play, thrower: str, goal: str) -> None:
    team, points = team_of(play.state, thrower), play.state.get(HouseRules).shot_points
    if is_rivals_goal(play.state, goal, team):
        _score(play.state, team, points)
        play.log("shot-scored", rules.SHOT, who=thrower, team=team, points=points)


def ball_in_goal(play: Play, ball: str, goal: str) -> None:
    put_out_of_play(play.state, ball, BallState.GOAL)
    if play.state.find(Coach, goal):
        points = play.state.get(HouseRules).points_conceded
        _score(play.state, goal, -points)
        play.log("conceded", rules.CONCEDED, who=ball, team=goal, points=points)
    else:
        play.log("in-empty-goal", rules.CONCEDED, who=ball)


def ball_in_stands(play: Play, ball: str) -> None:
    put_out_of_play(play.state, ball, BallState.STANDS)
    play.log("in-stands", rules.STANDS, who=ball)


def _score(state: State, team: str, points: int) -> None:
    state.update(Coach, team, score=state.get(Coach, team).score + points)
