"""Section 8: activations, movement, the ball, contact, turns and the result."""

from random import Random

import pytest

from carambola.brutal_ball import by_hand, prospects
from carambola.brutal_ball.contact import Block
from carambola.brutal_ball.free_check import FreeCheck
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.movement import Move, StandUp
from carambola.brutal_ball.records import (
    INFIRMARY,
    Ball,
    BallState,
    Coach,
    Condition,
    Fixture,
    HouseRules,
    Pace,
    Player,
    Policy,
    Turn,
    put_out_of_play,
    take_off,
)
from carambola.brutal_ball.routes import Routes, risk_of
from carambola.brutal_ball.sheets import Profile, Sheet
from carambola.brutal_ball.throwing import Kick, Pass, Throw
from carambola.brutal_ball.turns import EndTurn, NextRound
from carambola.engine.answers import Answer, ImpossibleAnswer
from carambola.engine.driver import Run
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.setup import Setup
from support.brutal_ball_tables import codes, east, held, loose, match_state, played, player, pools, where

ANA = player("ana", "west", 5, 10)


def is_over(run, who="ana"):
    return who in run.state.get(Turn).activated


def new_match(teams=2, **plan):
    sheet = Sheet(name="Team", members=(Profile(name="A", size="large"), Profile(name="B", number=1)))
    return GAME.new_match(MatchPlan(rosters=[sheet] * teams, house_rules=HouseRules(), **plan))


def test_teams_take_their_goals_and_play_clockwise():
    assert list(GAME.standing(new_match()).scores) == ["north", "south"]
    state = new_match(3, options={"goals": ["west", "south", "east"], "short": True})
    assert list(GAME.standing(state).scores) == ["west", "south", "east"]
    assert [each.number for each in GAME.rosters(state)["west"].members] == [2, 1]
    order = [(state := played(state, EndTurn()).state).get(Turn) for _ in range(3)]
    assert [(turn.round, turn.team) for turn in order] == [(1, "south"), (1, "west"), (2, "east")]
    assert (state.get(HouseRules).rounds, state.get(Fixture).side) == (4, 5)


def test_a_player_comes_on_by_his_goal_unless_the_side_is_full():
    state = new_match()
    assert max(y for _, y in Routes(state, "north-1", sprint=0).to) == 7
    state = played(state, Move(by="north-1", path=[(10, 0), (10, 1)])).state
    assert where(state, "north-1") == ("standing", 10, 1)
    assert codes(state, Move(by="south-1", path=[(10, 20)])) == ["not-his-turn"]
    state.update(Fixture, side=1)
    assert codes(state, Move(by="north-2", path=[(9, 0)])) == ["pitch-full"]


def test_acting_with_another_player_ends_the_activation():
    state = played(match_state(ANA, player("bea", "west", 5, 12)), east(2)).state
    assert not codes(state, east(1, start=7))
    state = played(state, Move(by="bea", path=[(6, 12)])).state
    assert codes(state, east(1, start=7)) == ["already-activated"]


def test_a_run_never_turns_sharply():
    state = played(match_state(ANA), Move(by="ana", path=[(5, 9), (5, 10)])).state
    assert not codes(state, east(4)) and codes(state, east(5)) == ["too-sharp"]
    assert {route.pace for route in Routes(state, "ana").to.values()} == {Pace.MOVING}


@pytest.mark.parametrize(
    ("dice", "ana", "over"),
    [
        ("sprint ana 1 0", ("standing", 16, 10), False),
        ("sprint ana 1 1", ("standing", 14, 10), True),
        ("sprint ana 0 2; wound ana 0 0", ("prone", 13, 10), True),
    ],
)
def test_a_sprint(dice, ana, over):
    run = played(match_state(ANA), east(11), dice)
    assert (where(run.state, "ana"), is_over(run), pools(run, "sprint")) == (ana, over, [((0, 2), (3, 0))])
    assert codes(run.state, east(1, start=ana[1]))


@pytest.mark.parametrize(
    ("squares", "dice", "pace", "ball", "over"),
    [
        (6, "pick-up ana 1 0", 1, "ana", False),
        (7, "pick-up ana 0 0", 2, "ana", True),
        (9, "sprint ana 1 0; pick-up ana 0 2; drop ball 2; drop ball 4", 3, ("loose", 15, 9), True),
    ],
)
def test_picking_up(squares, dice, pace, ball, over):
    run = played(match_state(ANA, loose("ball", 5 + squares, 10)), east(squares), dice)
    assert (where(run.state, "ball"), is_over(run), pools(run, "pick-up")) == (ball, over, [((6, 0), (pace, 0))])


@pytest.mark.parametrize(
    ("dice", "ana"),
    [("1 0", ("standing", 8, 10)), ("0 0", ("standing", 6, 10)), ("0 1; wound ana 1 0", ("prone", 6, 10))],
)
def test_crossing_a_team_mate(dice, ana):
    run = played(match_state(ANA, player("bea", "west", 7, 10)), east(3), f"cross ana {dice}")
    assert (where(run.state, "ana"), pools(run, "cross")) == (ana, [((5, 0), (1, 0))])


@pytest.mark.parametrize("obstacle", [player("orc", "east", 7, 10, state="prone"), loose("ball", 7, 10)])
def test_crossing_a_prone_player_or_a_ball_is_agility_against_one_d6(obstacle):
    assert pools(played(match_state(ANA, obstacle), east(3), "cross ana 1 0"), "cross") == [((5, 0), (1, 0))]


@pytest.mark.parametrize(
    ("dice", "posture", "over"), [("1 0", "standing", 0), ("0 0", "standing", 1), ("0 1", "prone", 1)]
)
def test_standing_up_beside_a_rival(dice, posture, over):
    state = match_state(ANA | {"state": "prone"}, player("orc", "east", 5, 9))
    run = played(state, StandUp(by="ana"), f"stand-up ana {dice}")
    assert (where(run.state, "ana")[0], is_over(run)) == (posture, over)


def test_every_tackle_of_a_turn_faces_the_same_agility_roll():
    state = match_state(ANA, held("ball", "ana"), player("orc", "east", 5, 9), player("elf", "north", 8, 11))
    with pytest.raises(Exception, match="only one side rolls"):
        played(state, east(5), "tackle orc 0 1; tackle elf 3 0")
    run = played(state, east(5), "tackle orc 0 1; tackle elf 4 1; wound ana 0 0; drop ball 2")
    assert (where(run.state, "ana"), where(run.state, "ball")) == (("prone", 9, 10), ("loose", 9, 9))
    assert pools(run, "wound") == [((0, 5), (1, 4))] and run.state.get(Turn).tacklers == ("orc", "elf")


def test_the_safest_route_goes_round_a_zone_and_waypoints_overrule_it():
    state = match_state(ANA, player("orc", "east", 8, 10))
    assert risk_of(state, Routes(state, "ana").move_to((11, 10))) == 0
    through = Routes(state, "ana", [(8, 9)]).move_to((11, 10))
    assert (8, 9) in through.path and risk_of(state, through) > 0.2
    state.update(Coach, "east", tackle=Policy.NEVER)
    assert risk_of(state, through) == 0


def test_the_risk_shown_is_the_risk_played():
    rivals = [player("orc", "east", 5, 9), player("elf", "north", 8, 11)]
    state, move, rng = match_state(ANA, player("bea", "west", 11, 10), *rivals), east(9), Random(3)
    runs = [Run(state, move).play_out(rng) for _ in range(1500)]
    failures = sum(is_over(run) or where(run.state, "ana") != ("standing", 14, 10) for run in runs)
    assert risk_of(state, move) == pytest.approx(failures / len(runs), abs=0.03)


def test_every_route_offered_is_legal():
    state = match_state(ANA, player("bea", "west", 6, 10), player("orc", "east", 7, 11), loose("ball", 7, 8))
    routes = Routes(state, "ana")
    assert len(routes.to) > 300 and not any(routes.move_to(square).refusals(state) for square in routes.to)


def test_a_try_scores_three_and_sends_him_to_the_bench():
    state = played(match_state(player("ana", "west", 19, 10), held("ball", "ana")), east(2, start=19)).state
    assert (where(state, "ana"), where(state, "ball")) == ("bench", "goal")
    assert GAME.standing(state).scores == {"north": 0, "east": -1, "south": 0, "west": 3}


def test_a_block_counts_support_and_a_charge():
    others = [player("orc", "east", 13, 10), player("bea", "west", 14, 11), player("elf", "east", 12, 11)]
    state = played(match_state(ANA, *others), east(7)).state
    run = played(state, Block(by="ana", target="orc"), "block ana 3 0; wound orc 0 1")
    assert pools(run, "block") == [((6, 2), (6, 0))] and pools(run, "wound") == [((0, 5), (1, 4))]
    assert where(run.state, "orc") == "stunned"
    assert [each.why_not[0].code for each in GAME.prospects(run.state, "ana") if each.name == "block"] == [
        "already-blocked"
    ]
    assert where(played(state, Block(by="ana", target="orc"), "block ana 1 0").state, "orc") == ("standing", 14, 10)
    assert is_over(played(state, Block(by="ana", target="orc"), "block ana 0 0"))


def test_a_pass_is_caught_or_cut_off():
    state = match_state(ANA, held("ball", "ana"), player("bea", "west", 11, 12), player("orc", "east", 8, 11))
    toss = Pass(by="ana", projectile="ball", to="bea")
    caught = played(state, toss, "throw ana 1 0; catch bea 0 0")
    assert (where(caught.state, "ball"), is_over(caught, "bea"), is_over(caught)) == ("bea", True, False)
    assert pools(caught, "catch") == [((5, 0), (2, 0))]
    assert where(played(state, toss, "throw ana 1 0; cut-off orc orc; intercept-flight orc 1 0").state, "ball") == "orc"


def test_a_turn_opens_with_the_infirmary_and_a_round_with_the_returning_balls():
    state = match_state(*(player(id, "north", 8 + n, 3) for n, id in enumerate("abcd")), loose("ball", 9, 9))
    for id, box in zip("abcd", INFIRMARY, strict=True):
        take_off(state, id, box)
    put_out_of_play(state, "ball", BallState.STANDS)
    run = played(state, EndTurn(), "drop ball 4; recover a 0 0; recover b 1 0; recover c 0 0")
    assert [where(run.state, id) for id in "abcd"] == ["bench", "bench", "concussed", "incapacitated"]
    assert [against for _, against in pools(run, "recover")] == [(0, 1), (0, 2), (0, 3)]
    assert where(run.state, "ball") == ("loose", 11, 10)


def test_a_league_match_may_be_drawn_and_a_knock_out_may_not():
    state = new_match(board=False)
    state.update(Turn, round=8)
    assert GAME.standing(played(state, NextRound()).state).winners == ("north", "south")
    state.update(Fixture, knock_out=True)
    state = played(state, NextRound()).state
    assert (state.get(Turn).round, state.get(Turn).finished) == (9, False)
    by_hand.add_points(state, "south", 1)
    assert GAME.standing(played(state, NextRound()).state).winners == ("south",)


def test_a_training_point_adds_four_dx_or_rolls_again_and_does_not_come_back():
    match = Match(GAME, match_state(ANA, player("orc", "east", 6, 10), training=1))
    match.begin(Block(by="ana", target="orc"))
    with pytest.raises(ImpossibleAnswer):
        match.answer(Answer(sixes=(0, 0), spends=("train-own",), reroll="reroll-own"))
    match.answer(Answer(sixes=(1, 0), spends=("train-own",)))
    assert pools(match.latest_run(), "block") == [((5, 4), (5, 0))]
    [(taken, offer)] = match.rerolls()
    match.reroll(taken, offer)
    match.answer(Answer(sixes=(1, 2)))
    assert [match.state.get(Coach, team).training_points for team in ("west", "east")] == [0, 0]
    assert where(match.state, "orc") == ("standing", 6, 10)


@pytest.mark.parametrize(("sixes", "offered"), [((1, 0), []), ((0, 0), ["west"]), ((0, 1), ["west"])])
def test_a_re_roll_is_offered_only_if_it_could_do_better(sixes, offered):
    match = Match(GAME, match_state(ANA, loose("ball", 6, 10), training=1))
    match.begin(east(1))
    match.answer(Answer(choice=Pace.MOVING))
    match.answer(Answer(sixes=sixes))
    assert [offer.owner for _, offer in match.rerolls()] == offered


def test_the_bench_counts_as_yet_to_act_only_while_there_is_room():
    state = new_match()
    assert prospects.activations_left(state) == 2
    state.update(Fixture, side=1)
    assert prospects.activations_left(state) == 1


def test_automatic_dice_stop_only_for_what_is_set_to_ask():
    state = match_state(ANA, player("orc", "east", 5, 9), training=2)
    state.update(Setup, automatic_dice=True)
    (match := Match(GAME, state)).begin(east(3))
    assert match.step.name == "may-tackle"
    state.update(Coach, "east", tackle=Policy.ALWAYS)
    (match := Match(GAME, state)).begin(east(3))
    assert match.step is None
    state.update(Coach, "west", stop_for_training=True)
    (match := Match(GAME, state)).begin(east(3))
    assert match.step.name == "tackle"


@pytest.mark.parametrize(("size", "house"), [("medium", False), ("burly", True)])
def test_a_slam_says_when_it_rests_on_a_house_rule(size, house):
    pieces = player("ana", "west", 5, 10, "huge"), player("bea", "west", 6, 10, size)
    state = match_state(
        *pieces, player("orc", "east", 9, 10, state="prone"), player("elf", "east", 10, 10, state="prone")
    )
    dice = "throw ana 1 0; slam orc 1 0; slam bea 0 0; bounce orc 4; slam elf 0 1; slam orc 0 1"
    run = played(state, Throw(by="ana", projectile="bea", at=(9, 10)), dice)
    assert [taken.step.rests_on_house_rule() for taken in run.trail if taken.step.name == "slam"] == [
        house,
        False,
        True,
        True,
    ]


def test_a_free_check_logs_its_level():
    match = Match(GAME, new_match())
    match.begin(FreeCheck(name="Foul", team="north", pool=(3, 1), against=(2, 0)))
    match.answer(Answer(sixes=(3, 1)))
    assert match.done[-1].entries[-1].args == {"name": "Foul", "result": "success", "level": 2}


def test_with_no_board_the_players_answer_for_the_table():
    match = Match(GAME, new_match(board=False))
    match.state.update(Player, "north-1", state=Condition.PRONE)
    match.begin(Kick(by="north-1", projectile="north-2"))
    asked = []
    for answer in (
        Answer(facts={"distance": 5, "rivals": 1}),
        Answer(sixes=(1, 0)),
        Answer(facts={"meets": "player", "player": "south-2"}),
        Answer(choice="take"),
        Answer(sixes=(0, 0)),
        Answer(sixes=(1, 0)),
        Answer(facts={"meets": "wall"}),
        Answer(sixes=(0, 2)),
        Answer(facts={"rivals": 2}),
        Answer(sixes=(1, 0)),
    ):
        asked.append(match.step.name)
        match.answer(answer)
    assert " ".join(asked) == "range throw target react slam slam bounce-meets slam rivals land"
    run = match.latest_run()
    assert (pools(run, "throw"), pools(run, "land")) == ([((5, 0), (4, 4))], [((5, 0), (0, 4))])
    assert where(match.state, "south-2") == "concussed"


def without_a_board(*answers, carrier):
    match = Match(GAME, new_match(board=False))
    by_hand.set_carrying(match.state, carrier, True)
    match.begin(Kick(by="north-1", projectile="north-2"))
    opening = {}, (1, 0), {"meets": "player", "player": "south-1"}, "take", (1, 0), (0, 0)
    for each in (*opening, *answers):
        match.answer(Answer(**{{dict: "facts", tuple: "sixes", str: "choice"}[type(each)]: each}))
    assert match.step is None
    return match.state


def test_with_no_board_a_push_can_end_in_a_goal():
    state = without_a_board({"into-goal": "pushed", "player": "south-2", "goal": "north"}, carrier="south-2")
    assert dict(GAME.standing(state).scores) == {"north": -1, "south": 3}
    state = without_a_board({"into-goal": "himself", "goal": "south"}, carrier="north-2")
    assert dict(GAME.standing(state).scores) == {"north": 0, "south": -1} and where(state, "north-2") == "bench"


@pytest.mark.parametrize(
    ("facts", "ball", "score"), [({}, "loose", 0), ({"ends": "goal", "goal": "south"}, "goal", -1)]
)
def test_with_no_board_a_dropped_ball_can_end_in_a_goal(facts, ball, score):
    state = without_a_board({}, facts, carrier="north-2")
    assert (where(state, "ball-4"), state.get(Coach, "south").score) == (ball, score)
    assert where(played(state, NextRound()).state, "ball-4") == "loose"


def test_the_players_can_overrule_what_the_board_says_is_hit():
    match = Match(GAME, match_state(ANA, held("ball", "ana"), player("orc", "east", 9, 12, state="prone")))
    match.begin(Throw(by="ana", projectile="ball", at=(9, 10)))
    match.answer(Answer(sixes=(1, 0)))
    target = next(each for each in match.measurements() if each.question.name == "target")
    match.correct({target.key: Answer(facts={"meets": "player", "player": "orc"}, overrule={"board": 1})})
    assert (match.step.name, match.step.who) == ("slam", "orc")


def test_hand_edits_leave_every_piece_in_a_legal_place():
    state = match_state(ANA, held("ball", "ana"), player("bea", "west", 8, 8))
    by_hand.set_condition(state, "ana", Condition.STUNNED)
    assert where(state, "ball") == ("loose", 5, 10)
    by_hand.place(state, "ball", (8, 8))
    by_hand.set_condition(state, "ana", Condition.PRONE)
    assert (where(state, "ball"), where(state, "ana")) == ("bea", ("prone", 0, 9))
    by_hand.remove(state, "bea")
    assert state.get(Ball, "ball").at and not GAME.faults(state)
