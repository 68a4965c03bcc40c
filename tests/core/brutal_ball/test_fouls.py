"""The three offences, the referee's three settings, and matches saved before there was a referee."""

from pathlib import Path

import pytest

from carambola.brutal_ball.contact import Block
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.movement import Move
from carambola.brutal_ball.records import Condition, Fixture, HouseRules, Referee, take_off
from carambola.brutal_ball.referee import CallFoul
from carambola.brutal_ball.throwing import Kick, Throw
from carambola.brutal_ball.turns import EndTurn
from carambola.engine.answers import Answer
from carambola.engine.match import Match
from carambola.files.opening import open_file
from support.brutal_ball_tables import codes, east, held, logged, match_state, played, player, pools, thrown, where

OGRE, IMP = player("ogre", "west", 5, 10, "huge"), player("imp", "east", 6, 10, "tiny")
KICK, FLIGHT = Kick(by="ogre", projectile="imp", at=(12, 10)), "throw ogre 1 0; land imp 1 0"
DATA = Path(__file__).with_name("data")


def test_kicking_a_rival_is_size_abuse_and_a_six_sends_him_off_without_his_ball():
    state = match_state(OGRE, IMP, held("ball", "ogre"), referee="on")
    assert where(played(state, KICK, f"{FLIGHT}; sending-off ogre 0 0").state, "ogre") == ("standing", 5, 10)
    after = played(state, KICK, f"{FLIGHT}; sending-off ogre 1 0; drop ball 2").state
    assert (where(after, "ogre"), where(after, "ball")) == ("sent-off", ("loose", 5, 9))
    assert [each.name for each in GAME.rosters(after)["west"].members] == ["ogre"]
    assert not [each for each in GAME.prospects(after, "ogre") if not each.why_not]
    for _ in range(4):
        after = played(after, EndTurn()).state
    assert codes(after, Move(by="ogre", path=[(0, 10)])) == ["cannot-act"]


def test_kicking_a_team_mate_is_no_foul():
    assert "offence" not in logged(played(match_state(OGRE, IMP | {"team": "west"}, referee="on"), KICK, FLIGHT))


@pytest.mark.parametrize(("referee", "notes"), [("remind", ["offence", "referee-due"]), ("off", [])])
def test_a_referee_who_only_reminds_or_is_absent_rolls_nothing(referee, notes):
    run = played(match_state(OGRE, IMP, referee=referee), KICK, FLIGHT)
    assert [code for code in logged(run) if code in ("offence", "referee-due")] == notes


def test_intercepting_a_rival_is_size_abuse_but_holding_and_throwing_him_later_is_not():
    state = match_state(OGRE, IMP | {"team": "west"}, player("troll", "north", 12, 10, "large"), referee="on")
    dice = "throw ogre 1 0; react troll intercept; intercept troll 1 0; set-down troll hold; sending-off troll 0 0"
    state = played(played(state, KICK, dice).state, EndTurn()).state
    assert "offence" not in logged(
        played(state, Throw(by="troll", projectile="imp", at=(9, 9)), "throw troll 1 0; land imp 1 0")
    )


def test_a_training_point_on_a_block_is_aggression_for_the_blocker_alone():
    state, block = match_state(OGRE, IMP, referee="on", training=1), Block(by="ogre", target="imp")
    run = played(state, block, "train-own ogre yes; block ogre 1 0; sending-off ogre 1 0")
    assert (where(run.state, "ogre"), where(run.state, "imp")) == ("sent-off", ("standing", 7, 10))
    assert "offence" not in logged(played(state, block, "train-against imp yes; block ogre 1 0"))


def test_a_training_point_on_a_tackle_is_aggression():
    state = match_state(player("ana", "west", 5, 10), player("orc", "east", 4, 10), referee="on", training=1)
    run = played(state, east(2), "train-own orc yes; tackle orc 0 1; sending-off orc 1 0")
    assert (where(run.state, "orc"), where(run.state, "ana")) == ("sent-off", ("standing", 7, 10))


@pytest.mark.parametrize(("noticed", "imp"), [(True, "sent-off"), (False, ("standing", 0, 10))])
def test_one_player_too_many_is_sent_off_with_no_roll_if_a_rival_notices(noticed, imp):
    state = match_state(OGRE, IMP | {"team": "west"}, referee="on")
    take_off(state, "imp", Condition.BENCH)
    state.update(Fixture, side=1)
    (match := Match(GAME, state)).begin(Move(by="imp", path=[(0, 10)]))
    match.answer(match.step.waiver())
    match.answer(Answer(choice=noticed))
    assert match.step is None and where(match.state, "imp") == imp


@pytest.mark.parametrize(("offence", "dice"), [("too-many", ""), ("size-abuse", "sending-off imp 2 0")])
def test_with_miniatures_the_coaches_call_a_foul(offence, dice):
    state = match_state(OGRE, IMP, referee="on", board=False)
    state.update(HouseRules, sending_off_dice=2)
    assert where(played(state, CallFoul(by="imp", offence=offence), dice).state, "imp") == "sent-off"


def test_a_situation_has_a_referee_only_if_it_says_so_and_a_new_match_has_one():
    assert thrown([OGRE, IMP], "kick ogre imp 12 10", FLIGHT)["ogre"] == ("standing", 5, 10)
    result = thrown([OGRE, IMP], "kick ogre imp 12 10", f"{FLIGHT}; sending-off ogre 1 0", referee="on")
    assert result["ogre"] == "sent-off" and result.output["rolls"][-1]["pool"] == (1, 0)
    assert GAME.house_rules().referee is Referee.ON


def test_a_kick_saved_by_the_release_in_mid_flight_ends_with_no_referee():
    opened = open_file(DATA / "released-mid-kick.carambola")
    match = opened.document
    assert (list(opened.warnings), match.step.name, match.state.get(HouseRules).referee) == ([], "land", "off")
    match.answer(Answer(sixes=(1, 0)))
    assert match.step is None and where(match.state, "ogre") == ("standing", 5, 10)


def test_a_pick_up_saved_by_the_release_keeps_its_dice_although_pace_is_now_asked():
    opened = open_file(DATA / "released-mid-pick-up.carambola")
    match = opened.document
    assert (list(opened.warnings), match.step.name, pools(match.run, "pick-up")) == ([], "drop", [((6, 0), (1, 0))])
