"""Plays the start page's finished match through the real rules: `python tests/support/brutal_ball_example.py`."""

from random import Random

from carambola.brutal_ball import pitch
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.movement import move_refusals
from carambola.brutal_ball.records import Ball, HouseRules, Player, Turn, ball_held_by, profile_of
from carambola.brutal_ball.routes import Routes
from carambola.brutal_ball.throwing import Kick, Throw
from carambola.brutal_ball.turns import EndTurn
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.files.opening import encode
from carambola.files.teams import sample_rosters
from carambola_resources import ROOT

SHIRTS = {"Real Mandrágora": (1, 4, 5, 7, 9), "Sporting Tornado": (1, 2, 3, 6, 10)}


def play(seed: int) -> Match:
    rosters = [
        sheet.but(members=tuple(each for each in sheet.members if each.number in SHIRTS[sheet.name]))
        for sheet in sample_rosters(GAME.name)
        if sheet.name in SHIRTS
    ]
    title = " – ".join(sheet.name for sheet in rosters)
    plan = MatchPlan(rosters=rosters, house_rules=HouseRules(), title=title, options={"short": True})
    match = Match(GAME, GAME.new_match(plan))
    match.rng = Random(seed)
    while not (turn := match.state.get(Turn)).finished:
        team = [each.id for each in match.state.all(Player) if each.team == turn.team]
        for who in sorted(team, key=lambda who: -profile_of(match.state, who).move):
            for tactic in (_run, _run_on, _hit):
                if (action := tactic(match.state, who)) and not action.refusals(match.state):
                    _play_out(match, action)
        _play_out(match, EndTurn())
    return match


def _play_out(match, action):
    match.begin(action)
    if match.step:
        match.roll_to_end()


def _rivals(state, who):
    return [each for each in state.all(Player) if each.at and each.team != state.get(Player, who).team]


def _goal(state, who):
    return pitch.GOAL_SQUARES["south" if state.get(Player, who).team == "north" else "north"][1]


def _run(state, who):
    """Carriers make for the goal, the quick for a ball, and the rest for a rival carrier."""
    if move_refusals(state, who):
        return None
    routes = Routes(state, who, sprint=0)
    here = state.get(Player, who).at or pitch.GOAL_SQUARES[state.get(Player, who).team][1]
    carriers = [each.at for each in _rivals(state, who) if ball_held_by(state, each.id)]
    balls = [ball.at for ball in state.all(Ball) if ball.at]
    wanted = (balls or carriers) if profile_of(state, who).ball > 5 else (carriers or [pitch.CENTRE])
    aim = min(wanted or [pitch.CENTRE], key=lambda square: pitch.distance(square, here))
    aim = _goal(state, who) if ball_held_by(state, who) else aim
    ends = [square for square in routes.to if square in pitch.PITCH or square == aim]
    best = min(ends, key=lambda end: (pitch.distance(end, aim), len(routes.to[end].path)), default=here)
    return routes.move_to(best) if pitch.distance(best, aim) < pitch.distance(here, aim) else None


def _run_on(state, who):
    return _run(state, who) if ball_held_by(state, who) else None


def _hit(state, who):
    if ball := ball_held_by(state, who):
        last_chance = state.get(Turn).round == state.get(HouseRules).rounds
        return Throw(by=who, projectile=ball.id, at=_goal(state, who)) if last_chance else None
    here = state.get(Player, who).at
    for projectile in (each.subject for each in GAME.prospects(state, who) if each.name == "kick"):
        others = [each.at for each in _rivals(state, who) if each.id != projectile]
        if others and projectile in [each.id for each in _rivals(state, who)]:
            return Kick(by=who, projectile=projectile, at=min(others, key=lambda at: pitch.distance(at, here)))
    return next((way for each in GAME.prospects(state, who) if each.name == "block" for way in each.actions()), None)


def is_worth_showing(match: Match) -> bool:
    codes = [entry.code for deed in match.done for entry in deed.entries]
    standing = GAME.standing(match.state)
    close = len(standing.winners) == 1 and min(standing.scores.values()) > 0
    return close and codes.count("try") >= 3 and {"hit", "injured"} <= set(codes)


if __name__ == "__main__":
    finished = next(filter(is_worth_showing, map(play, range(500))))
    (ROOT / "examples" / GAME.name / "short-match.carambola").write_bytes(b"".join(encode(finished)))
    print(dict(GAME.standing(finished.state).scores), len(finished.done), "actions")
