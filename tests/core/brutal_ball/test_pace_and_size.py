"""Charges, declared pace, the tied sprint, the one Agility roll, a second ball and the seven sizes."""

import pytest

from carambola.brutal_ball.checks import Check
from carambola.brutal_ball.contact import Block
from carambola.brutal_ball.miniatures import PickUp, Sprint, Tackle
from carambola.brutal_ball.movement import Charge, Move
from carambola.brutal_ball.records import Turn
from carambola.brutal_ball.routes import Routes
from carambola.brutal_ball.throwing import Kick
from support.brutal_ball_tables import (
    codes,
    east,
    held,
    logged,
    loose,
    match_state,
    played,
    player,
    pools,
    thrown,
    where,
)

ANA, ORC = player("ana", "west", 5, 10), player("orc", "east", 9, 10)
BLOCK = Block(by="ana", target="orc")


def test_three_squares_straight_are_a_charge():
    state = match_state(ANA, ORC, ana={"block": 7, "charge": 3})
    charge = Routes(state, "ana").charge_at("orc")
    assert charge.path == ((6, 10), (7, 10), (8, 10))
    assert pools(played(state, charge, "block ana 1 0"), "block") == [((7, 3), (5, 0))]
    assert pools(played(played(state, east(3)).state, BLOCK, "block ana 1 0"), "block") == [((7, 3), (5, 0))]


@pytest.mark.parametrize("path", [[], [(8, 9), (8, 10)], [(8, 11), (9, 11)]])
def test_standing_still_or_turning_sharply_is_no_charge(path):
    state = match_state(player("ana", "west", 8, 10), ORC)
    state = played(state, Move(by="ana", path=path)).state if path else state
    assert pools(played(state, BLOCK, "block ana 1 0"), "block") == [((5, 0), (5, 0))]


@pytest.mark.parametrize(("charges", "pace", "sharp"), [(True, 2, ["too-sharp"]), (False, 1, [])])
def test_a_charger_counts_as_running(charges, pace, sharp):
    state = played(match_state(ANA, ORC, loose("ball", 9, 11)), east(3)).state
    state = played(state, BLOCK.but(charges=charges), "block ana 1 0").state
    assert codes(state, Move(by="ana", path=[(7, 10)])) == sharp
    assert pools(played(state, Move(by="ana", path=[(9, 11)]), "pick-up ana 1 0"), "pick-up") == [((6, 0), (pace, 1))]


@pytest.mark.parametrize(("pace", "farthest"), [(1, 2), (2, 4), (3, 6)])
def test_the_pace_declared_for_a_pick_up_holds_for_the_turn(pace, farthest):
    run = played(match_state(ANA, loose("ball", 9, 10)), east(4), f"pace ana ={pace}; pick-up ana 1 0")
    assert pools(run, "pick-up") == [((6, 0), (pace, 0))]
    assert not codes(run.state, east(farthest, start=9))
    assert codes(run.state, east(farthest + 1, start=9)) == ([] if pace == 3 else ["over-pace"])
    assert max(len(route.path) for route in Routes(run.state, "ana", sprint=2).to.values()) == farthest


def test_a_declared_walk_is_no_charge():
    state = played(match_state(ANA, ORC, loose("ball", 6, 10)), east(1), "pick-up ana 1 0").state
    assert Routes(state, "ana").charge_at("orc") is None
    assert pools(played(played(state, east(2, 6)).state, BLOCK, "block ana 1 0"), "block") == [((5, 0), (5, 0))]


def test_what_he_does_in_a_tied_sprint_is_harder():
    run = played(match_state(ANA, loose("ball", 15, 10)), east(10), "sprint ana 2 2; pick-up ana 1 0")
    assert pools(run, "pick-up") == [((6, 0), (3, 2))] and logged(run).count("action-over") == 1
    charge = Charge(by="ana", path=east(9).path, target="orc")
    run = played(match_state(ANA, player("orc", "east", 15, 10)), charge, "sprint ana 1 1; block ana 1 0")
    assert pools(run, "block") == [((5, 2), (5, 1))] and run.state.get(Turn).activated == ("ana",)


def test_one_agility_roll_serves_for_standing_up_obstacles_and_tackles_in_that_order():
    state = match_state(ANA | {"state": "prone"}, player("orc", "east", 4, 10), player("bea", "west", 6, 10))
    run = played(state, east(2), "stand-up ana 2 0; cross ana 2 1; tackle orc 1 2")
    assert [each.step.name for each in run.trail if isinstance(each.step, Check)] == ["stand-up", "cross", "tackle"]
    with pytest.raises(Exception, match="only one side rolls"):
        played(state, east(2), "stand-up ana 2 0; cross ana 3 1")


def test_a_second_ball_is_harder_to_pick_up_and_both_drop():
    state = match_state(ANA, ORC, held("one", "ana"), loose("two", 6, 10), loose("three", 7, 10))
    run = played(state, east(1), "pick-up ana 1 0")
    assert pools(run, "pick-up") == [((4, 0), (1, 0))] and (where(run.state, "one"), where(run.state, "two")) == (
        "ana",
        "ana",
    )
    assert codes(run.state, east(1, 6)) == ["bad-path"]
    fallen = played(run.state, east(2, 6), "cross ana 0 1; wound ana 0 0; drop one 2; drop two 6").state
    assert (where(fallen, "one"), where(fallen, "two")) == (("loose", 6, 9), ("loose", 6, 11))


@pytest.mark.parametrize(("big", "small"), [("burly", "medium"), ("stubby", "small")])
def test_who_is_bigger_follows_all_seven_sizes(big, small):
    state = match_state(player("ana", "west", 5, 10, big), player("orc", "east", 6, 10, small))
    assert not codes(state, Kick(by="ana", projectile="orc", at=(9, 9)))
    assert "too-big" in codes(state, Kick(by="orc", projectile="ana", at=(9, 9)))


@pytest.mark.parametrize(("steps", "y"), [(5, 9), (7, 8)])
def test_differences_are_counted_on_five_sizes_or_seven(steps, y):
    pieces = (
        player("ogre", "west", 6, 10, "huge"),
        player("bea", "west", 6, 11),
        ORC | {"size": "burly", "state": "prone"},
    )
    dice = "throw ogre 1 0; slam orc 1 0; slam bea 1 0; bounce bea 2; land bea 1 0"
    result = thrown(pieces, "throw ogre bea 9 10", dice, size_steps=steps)
    assert result["bea"] == ("standing", 9, y) and result.against("slam bea") == [(0, 5)]


def test_a_scorer_goes_to_his_bench_by_a_published_rule():
    state = match_state(player("ana", "west", 20, 10), held("ball", "ana"))
    assert not next(each for each in played(state, east(1, 20)).play.entries if each.code == "to-bench").is_house_rule


def test_with_miniatures_a_block_a_tackle_a_sprint_and_a_pick_up_ask_what_they_need():
    state = match_state(ANA, ORC, loose("ball", 1, 10), board=False)
    run = played(state, BLOCK, "block ana 2 0; wound orc 0 0", stance={"run_up": 2, "support": 1})
    assert pools(run, "block") == [((6, 2), (5, 0))] and where(run.state, "orc") == "prone"
    run = played(state, Tackle(by="ana", target="orc"), "tackle ana 3 2", evasion={"rolled": True, "sixes": 2})
    assert where(run.state, "orc") == "prone"
    run = played(state, Sprint(by="ana"), "sprint ana 0 1; wound ana 0 1", sprint_length={"squares": 3})
    assert pools(run, "sprint") == [((0, 2), (3, 0))] and where(run.state, "ana") == "stunned"
    run = played(state, PickUp(by="ana"), "pace ana =3; pick-up ana 1 0", rivals={"rivals": 1})
    assert pools(run, "pick-up") == [((6, 0), (3, 1))] and where(run.state, "ball") == "ana"
