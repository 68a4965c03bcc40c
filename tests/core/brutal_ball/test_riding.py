"""Climbing on, carrying, being thrown and falling off."""

import pytest

from carambola.brutal_ball import by_hand
from carambola.brutal_ball.contact import Block
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.movement import Move
from carambola.brutal_ball.records import Player, passenger_of
from carambola.brutal_ball.riding import Climb, SetDown
from carambola.brutal_ball.throwing import Kick, Throw
from carambola.brutal_ball.turns import EndTurn
from support.brutal_ball_tables import codes, east, held, match_state, played, player, pools, where

ANA, IMP = player("ana", "west", 5, 10, "large"), player("imp", "west", 4, 10, "small")
CLIMB = Climb(by="imp", target="ana")


def mounted(*others, **options):
    return played(match_state(ANA, IMP, *others, **options), CLIMB, "climb imp 1 0").state


@pytest.mark.parametrize(("dice", "imp"), [("1 0", "carried"), ("0 0", ("standing", 4, 10)), ("0 1", ("prone", 4, 10))])
def test_climbing_is_agility_against_one_d6(dice, imp):
    run = played(match_state(ANA, IMP), CLIMB, f"climb imp {dice}")
    assert (where(run.state, "imp"), pools(run, "climb")) == (imp, [((5, 0), (1, 0))])


def test_only_a_bigger_team_mate_with_nobody_on_him_can_be_ridden():
    assert codes(match_state(ANA, IMP), Climb(by="ana", target="imp")) == ["no-mount"]
    assert codes(match_state(ANA | {"team": "east"}, IMP), CLIMB) == ["no-mount"]
    assert codes(mounted(player("elf", "west", 6, 10)), Climb(by="elf", target="ana")) == ["no-mount"]


def test_a_rider_moves_with_his_mount_and_is_thrown_for_a_try():
    state = played(mounted(held("ball", "imp")), east(8)).state
    assert codes(state, Kick(by="ana", projectile="imp", at=(21, 10))) == ["not-in-reach"]
    run = played(state, Throw(by="ana", projectile="imp", at=(21, 10)), "throw ana 1 0; land imp 1 0")
    assert GAME.standing(run.state).scores["west"] == 3 and passenger_of(run.state, "ana") is None


def test_a_rider_lands_when_his_mount_goes_down():
    state = mounted(player("orc", "east", 5, 11))
    run = played(state, east(3), "tackle orc 1 0; land imp 0 0")
    assert (where(run.state, "ana"), where(run.state, "imp")) == (("prone", 6, 10), ("prone", 5, 9))
    assert pools(run, "land") == [((5, 0), (0, 1))]


def test_a_rider_lands_in_the_goal_that_his_mount_enters():
    state = mounted(held("ball", "imp"))
    state.update(Player, "ana", at=(20, 10))
    after = played(state, east(1, 20), "land imp 1 0").state
    assert (where(after, "ana"), where(after, "imp"), GAME.standing(after).scores["west"]) == ("bench", "bench", 3)


def test_a_caught_rival_is_held_until_he_is_put_down():
    state = match_state(ANA, IMP, player("troll", "north", 9, 10, "huge"))
    dice = "throw ana 1 0; react troll intercept; intercept troll 1 0; set-down troll hold"
    state = played(state, Throw(by="ana", projectile="imp", at=(9, 10)), dice).state
    assert codes(state, SetDown(by="imp")) == ["held-fast"] and codes(state, Move(by="imp", path=[(0, 10)])) == [
        "cannot-act"
    ]
    state = played(played(state, EndTurn()).state, SetDown(by="troll"), "set-down troll 9 11").state
    assert where(state, "imp") == ("standing", 9, 11)


def test_with_miniatures_a_rider_gets_off_or_falls_off():
    state = mounted(player("orc", "east", 6, 10), board=False)
    assert where(played(state, SetDown(by="imp")).state, "imp") == "standing"
    run = played(state, Block(by="orc", target="ana"), "block orc 2 0; wound ana 0 0; land imp 0 0")
    assert where(run.state, "imp") == "prone"


@pytest.mark.parametrize("gone", ["ana", "imp"])
def test_removing_either_by_hand_leaves_a_legal_table(gone):
    by_hand.remove(state := mounted(held("ball", "imp")), gone)
    assert not GAME.faults(state) and all(each.at for each in state.all(Player))
