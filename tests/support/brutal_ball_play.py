"""Random Brutal Ball matches and throws, and what must hold of every state."""

from collections import Counter
from functools import partial
from math import dist
from random import Random

from carambola.brutal_ball import pitch
from carambola.brutal_ball.activations import has_turns
from carambola.brutal_ball.board import Board
from carambola.brutal_ball.club_rules import ClubCheck, ClubPool, EventTable, Upshot, typed_rows
from carambola.brutal_ball.free_check import FreeCheck
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.line_up import empty_table
from carambola.brutal_ball.movement import Move
from carambola.brutal_ball.pitch import GOAL_AT, GOAL_SQUARES, PITCH, WALLS, Goal
from carambola.brutal_ball.records import (
    ON_PITCH,
    SIDELINED,
    Activation,
    Ball,
    BallState,
    Coach,
    Condition,
    HouseRules,
    Player,
    Referee,
    Signing,
    Turn,
    ball_held_by,
)
from carambola.brutal_ball.sheets import ATTRIBUTES, Profile, Sheet, Size
from carambola.brutal_ball.throwing import Kick, Throw
from carambola.brutal_ball.together import march
from carambola.brutal_ball.turns import leaders
from carambola.engine.game import MatchPlan
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import Action

SQUARES = sorted(PITCH)
TARGETS = sorted(PITCH | WALLS | GOAL_AT.keys())


def random_house_rules(rng: Random) -> HouseRules:
    if rng.random() < 0.4:
        return HouseRules()
    return HouseRules(
        ball_size=rng.choice([1, 1, 2, 4]),
        charge_hits_on=rng.choice([6, 6, 5]),
        charge_explodes=rng.random() < 0.7,
        segment_length=rng.randint(2, 6),
        dice_per_segment=rng.randint(0, 2),
        kick_dice_per_segment=rng.randint(1, 3),
        intercept_size_gap=rng.randint(0, 3),
        ball_slam_dice=rng.randint(0, 2),
        shot_points=rng.randint(1, 3),
        points_conceded=rng.randint(0, 2),
        rounds=rng.randint(1, 8),
        size_steps=rng.choice([5, 7]),
        second_ball_penalty=rng.randint(0, 3),
        referee=rng.choice([Referee.ON, Referee.ON, *Referee]),
        sending_off_dice=rng.randint(0, 2),
        trick_lasts=rng.choice(["round", "match"]),
        checks=[random_check(rng) for _ in range(rng.randint(0, 2))],
        events=EventTable(rows=typed_rows(rng.choice(["", "2-6 Rain\n9 Riot"]))),
    )


def random_check(rng: Random) -> ClubCheck:
    bases = [None, "size", "fans", "staff", *ATTRIBUTES[:3]]
    pools = {side: ClubPool(attribute=rng.choice(bases), d6=rng.randint(0, 3)) for side in ("own", "against")}
    upshots = {outcome: rng.choice(list(Upshot)) for outcome in ("success", "tie", "failure")}
    return ClubCheck(name="Own check", counts_rivals=rng.random() < 0.5, **pools, **upshots)


def random_profile(rng: Random, name: str) -> Profile:
    stats = {attribute: rng.randint(2, 8) for attribute in ATTRIBUTES}
    return Profile(name=name, size=rng.choice(list(Size)), **stats)


def random_plan(rng: Random) -> MatchPlan:
    rosters = [
        Sheet(
            name=f"Team {team}",
            members=tuple(random_profile(rng, f"Player {team}.{n}") for n in range(rng.randint(5, 13))),
            training_points=rng.randint(0, 4),
            fans=rng.randint(0, 5),
            staff=rng.randint(0, 3),
        )
        for team in range(rng.randint(2, 4))
    ]
    options = {"short": rng.random() < 0.6, "knock_out": rng.random() < 0.3}
    if rng.random() < 0.3:
        options["goals"] = rng.sample([goal.value for goal in Goal], len(rosters))
    return MatchPlan(
        rosters=rosters,
        house_rules=random_house_rules(rng),
        board=rng.random() < 0.8,
        counted=rng.random() < 0.7,
        automatic_dice=rng.random() < 0.3,
        options=options,
    )


def random_action(state: State, rng: Random) -> Action:
    """One of the core's prospects. Players make for the balls and then for the goals, so that sudden death ends."""
    sudden_death = state.get(Turn).round >= state.get(HouseRules).rounds and len(leaders(state)) > 1
    if rng.random() < 0.02:
        teams = [coach.id for coach in state.all(Coach)]
        pools = {side: (rng.randint(0, 5), rng.randint(0, 3)) for side in ("pool", "against")}
        return FreeCheck(name="Foul", team=rng.choice(teams), rival_team=rng.choice([None, *teams]), **pools)
    players, active = list(GAME.actors(state)), state.get(Activation).who
    if has_turns(state) and rng.random() < 0.02 and (together := march(state, players[:4], rng.choice(SQUARES))):
        return together
    if rng.random() < 0.05:  # tricks can be played out of turn
        players = [each.id for each in state.all(Player)]
    rng.shuffle(players)
    players.sort(key=lambda who: not (who == active or ball_held_by(state, who)) or rng.random() < 0.3)
    moves_on = rng.random() < (0.1 if sudden_death else 0.22)
    for who in [""] * moves_on + players[:6] + ["", *players[6:]]:
        if open := [each for each in GAME.prospects(state, who) if not each.why_not]:
            [prospect] = rng.choices(open, [_WEIGHTS.get(each.subject, _WEIGHTS.get(each.name, 1)) for each in open])
            if ways := prospect.actions():
                return _likely_way(state, ways, rng)
    raise AssertionError("nothing can be done")


_WEIGHTS = {"move": 4, "throw": 2, "kick": 2, "end-turn": 4, "next-round": 4, "climb": 3, "cast": 3, "try": 0.5}
_WEIGHTS |= {"trick": 0.03, "trick-by-event": 0.02, "foul": 0.02, "formation": 0.3, "club-check": 0.1, "event": 0.3}
_WEIGHTS |= {"devouring": 0.5, "mesmerism": 0.1, "sorcery": 0.05, "wings": 0.05}


def _likely_way(state, ways, rng):
    if isinstance(ways[0], Move):
        player = state.get(Player, ways[0].by)
        wanted = [*Board(state).balls, rng.choice([*Board(state).players, pitch.CENTRE])]
        if ball_held_by(state, player.id):
            wanted = [GOAL_SQUARES[coach.id][1] for coach in state.all(Coach) if coach.id != player.team]
        goal = min(wanted, key=partial(dist, player.at or GOAL_SQUARES[player.team][1]))
        longest = rng.randint(3, 14)
        return min(ways, key=lambda way: (len(way.path) > longest, dist(way.path[-1], goal)))
    if getattr(ways[0], "at", None):
        aims = rng.choice([Board(state).players, GOAL_AT, GOAL_AT, ()])
        ways = [way for way in ways if way.at in aims] or ways
    return rng.choice(ways)


def random_throw(rng: Random) -> tuple[State, Action]:
    """A crowd around a random square, which is often by a wall or a goal."""
    state = empty_table(Setup(practice=True), random_house_rules(rng))
    centre = rng.choice(rng.choice([SQUARES, sorted(WALLS), list(GOAL_AT)]))
    near = list(pitch.outward_from(centre))[: rng.randint(12, 70)]
    squares = rng.sample(near, rng.randint(3, min(len(near), 44)))
    for coach in state.all(Coach):
        state.put(coach.but(training_points=rng.choice([0, 0, 1, 3])))

    def add_player(id, square, **stats):
        condition = Condition.PRONE if id != "thrower" and rng.random() < 0.2 else Condition.STANDING
        team = rng.choice(list(Goal)).value
        signing = Signing(id=id, profile=random_profile(rng, id).but(**stats))
        state.put(Player(id=id, team=team, state=condition, at=square), signing)

    add_player("thrower", start := squares.pop() if rng.random() < 0.5 else rng.choice(SQUARES), size=Size.HUGE)
    beside = rng.choice(Board(state).free_around(start))
    kind = rng.choice([Throw, Kick])
    if rng.random() < 0.6:
        add_player("projectile", beside, size=rng.choice(list(Size)[:-1]))
        if kind is Throw:
            state.update(Player, "projectile", team=state.get(Player, "thrower").team)
    elif kind is Kick:
        state.put(Ball(id="projectile", at=beside))
    else:
        state.put(Ball(id="projectile", state=BallState.HELD, held_by="thrower"))
    for number, square in enumerate(each for each in squares if each not in (start, beside)):
        if rng.random() < 0.1:
            state.put(Ball(id=f"loose-{number}", at=square))
        else:
            add_player(f"player-{number}", square)
    for player in state.all(Player):
        if player.id != "thrower" and player.state is Condition.STANDING and rng.random() < 0.2:
            state.put(Ball(id=f"ball-of-{player.id}", state=BallState.HELD, held_by=player.id))
    aims = [each for each in TARGETS if pitch.distance(each, centre) <= 2 and each not in (start, beside)]
    return state, kind(by="thrower", projectile="projectile", at=rng.choice(aims))


def check_invariants(state: State) -> None:
    assert not GAME.faults(state), GAME.faults(state)
    on_board, players, balls = state.get(Setup).board, state.all(Player), state.all(Ball)
    squares = [piece.at for piece in (*players, *balls) if piece.at]
    assert len(squares) == len(set(squares)) and set(squares) <= PITCH
    assert not any(piece.aloft for piece in (*players, *balls))
    for player in players:
        assert (player.at is not None) == (on_board and player.state in ON_PITCH), player
    assert max(Counter(ball.held_by for ball in balls if ball.held_by).values(), default=0) <= 2
    for rider in (each for each in players if each.carried_by):
        assert state.get(Player, rider.carried_by).state is Condition.STANDING or not on_board, rider
    for ball in balls:
        assert (ball.at is not None) == (on_board and ball.state is BallState.LOOSE), ball
        assert (ball.held_by is not None) == (ball.state is BallState.HELD), ball
        if ball.held_by:
            condition = state.get(Player, ball.held_by).state
            assert condition in (Condition.STANDING, Condition.CARRIED) if on_board else condition not in SIDELINED, (
                ball
            )
    assert all(coach.training_points >= 0 for coach in state.all(Coach))
    if has_turns(state):
        turn = state.get(Turn)
        assert (turn.team is None) == turn.finished
        assert state.get(Activation).who not in turn.activated
