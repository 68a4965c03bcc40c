"""Rounds, activations, movement and card attacks."""

import pytest
from pytest import approx

from carambola.engine.answers import Answer
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.steps import Refusal
from carambola.skirmish import edits
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import Attack, Card, Power, Squad, Zone
from carambola.skirmish.characters import Character
from carambola.skirmish.checks import Check
from carambola.skirmish.game import GAME
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.moves import Move, StandUp
from carambola.skirmish.pieces import Condition, Figure, Objective, Scenery, Structure, TimedModifier
from carambola.skirmish.powers import UsePower
from carambola.skirmish.rounds import Award, EndActivation, EndRound, NextRound
from carambola.skirmish.throw import Throw
from carambola.skirmish.turn import Phase, Turn
from support.skirmish_tables import FAIL, HIT, MISS, PASS

PLACES = {"red-1": (10, 18), "red-2": (10, 30), "blue-1": (16, 18), "blue-2": (30, 30)}


def started(red=None, blue=None, *, board=True, **house):
    """Two a side on an empty table, with Red to act. `red` and `blue` change each side's first card."""
    squads = [
        Squad(name=name, members=[Card(name=f"{name} one", **first or {}), Card(name=f"{name} two")])
        for name, first in (("Red", red), ("Blue", blue))
    ]
    plan = MatchPlan(rosters=squads, house_rules=HouseRules(**house), board=board, options={"table": "empty"})
    match = Match.new(GAME, plan)
    if board:
        for id, at in PLACES.items():
            set_by_hand(match, id, at=at)
        do(match, NextRound(), "red", "red")
    return match


def set_by_hand(match, id, **changes):
    with match.edit(note("edited", who=id)) as play:
        edits.set_figure(play.state, id, **changes)


def add_box(match, at, **stats):
    with match.edit(note("added")) as play:
        return edits.add_scenery(
            play.state, Structure(**{"at": at, "rect": (2, 2), "height": 3, "size": 4, "sp": 3} | stats)
        )


def do(match, action, *answers):
    """Each answer is dice, a choice or facts, and they must be exactly what the action asks for."""
    match.begin(action)
    for given in answers:
        kind = "dice" if isinstance(given, list) else "facts" if isinstance(given, dict) else "choice"
        match.answer(Answer(**{kind: tuple(given) if kind == "dice" else given}))
    assert match.step is None


def refused(match, action):
    match.begin(action)
    step = match.step
    match.cancel()
    return [reason.code for reason in step.reasons] if isinstance(step, Refusal) else []


def figure(match, id="red-1"):
    return match.state.get(Figure, id)


def attacker(**attack):
    return {"attacks": [Attack(name="Zap", **{"reach": "ranged", "range": 8, "damage": 4} | attack)]}


ZAP = UseAttack(by="red-1", attack="Zap", at="blue-1")


def test_sides_alternate_and_acting_with_the_other_side_passes_the_turn():
    match = started()
    assert refused(match, Move(by="blue-1", to=(17, 18))) == ["not-their-turn"]
    do(match, Move(by="red-1", to=(11, 18)))
    assert refused(match, Move(by="red-2", to=(11, 30))) == ["not-their-turn"]
    do(match, Move(by="blue-1", to=(17, 18)))
    assert refused(match, EndActivation(by="red-1")) == ["already-activated"]
    do(match, EndActivation(by="red-2"))
    assert GAME.standing(match.state).acting == "blue"
    do(match, EndActivation(by="blue-2"))
    assert match.state.get(Turn).phase is Phase.FINAL


def test_a_side_with_nobody_left_yields_its_turns():
    match = started()
    set_by_hand(match, "blue-1", state="ko")
    set_by_hand(match, "blue-2", damage=14)
    do(match, EndActivation(by="red-1"))
    assert GAME.standing(match.state).acting == "red"


def test_counters_stay_out_until_the_bag_is_empty():
    match = started(initiative_counters=1)
    do(match, NextRound(), "red")
    assert [entry.args["team"] for entry in match.done[-1].entries[-2:]] == ["blue", "red"]
    match.begin(NextRound())
    assert list(match.step.weights) == [1, 1]


def test_the_power_phase_follows_the_zone_after_regeneration_and_carries_nothing_over():
    zones = (Zone(), Zone(changes={"power": -1}), Zone(changes={"power": -3}))
    match = started({"regeneration": 2, "zones": zones})
    set_by_hand(match, "red-1", damage=11, pow=5, has_thrown=True)
    do(match, NextRound(), PASS, "red", "red")
    assert (figure(match).damage, figure(match).pow, figure(match).has_thrown) == (9, 6, False)


def test_the_final_phase_checks_the_wounded_wakes_the_ko_and_ends_effects():
    match = started()
    set_by_hand(match, "red-1", damage=6)
    set_by_hand(match, "red-2", damage=5)
    set_by_hand(match, "blue-1", state="ko")
    with match.edit(note("edited", who="red-1")) as play:
        for rounds in (1, 2, None):
            edits.add_modifier(play.state, "red-1", changes={"stamina": 1}, rounds=rounds)
    do(match, EndRound(), [6, 6], PASS)
    assert (figure(match).state, figure(match, "blue-1").state) == (Condition.KO, Condition.KNOCKED_DOWN)
    assert [entry.args["against"] for entry in match.done[-1].entries if entry.code == "roll.sum"] == [11, 8]
    assert [timed.rounds for timed in match.state.all(TimedModifier)] == [1, None]


@pytest.mark.parametrize(("points", "winners"), [(2, ("blue",)), (0, ("red", "blue"))])
def test_the_match_ends_after_its_last_round_on_victory_points(points, winners):
    match = started(rounds=1)
    do(match, EndRound())
    do(match, Award(team="blue", points=points, reason="The bridge"))
    do(match, NextRound())
    assert GAME.standing(match.state)[-2:] == (True, winners)
    assert refused(match, NextRound()) == ["match-over"]


@pytest.mark.parametrize(
    ("skills", "move", "cost"),
    [
        ((), {"to": (10, 14)}, 1),
        ((), {"to": (10, 13.9)}, 2),
        ((), {"to": (10, 15), "rough": True}, 2),
        (("fly",), {"to": (10, 15), "rough": True}, 1),
        ((), {"to": (7, 18)}, 2),
        ((), {"to": (4, 18)}, 3),
        ((), {"to": (5, 18), "via": ((8, 19.1), (6, 19.1))}, 2),
        (("fly",), {"to": (7, 18)}, 1),
    ],
)
def test_a_move_costs_its_speed_and_its_climb(skills, move, cost):
    match = started({"skills": skills})
    box = add_box(match, (7, 18))
    do(match, Move(by="red-1", **move))
    assert (7 - figure(match).pow, figure(match).at) == (cost, move["to"])
    assert figure(match).on == (box if move["to"] == (7, 18) else None)


def test_one_move_a_round_or_two_if_agile():
    match = started(blue={"skills": ["agile"]})
    assert refused(match, Move(by="red-1", to=(10, 10))) == ["move-too-long"]
    do(match, Move(by="red-1", to=(10, 17)))
    assert refused(match, Move(by="red-1", to=(10, 16))) == ["already-moved"]
    do(match, Move(by="blue-1", to=(17, 18)))
    do(match, Move(by="blue-1", to=(18, 18)))
    assert refused(match, Move(by="blue-1", to=(19, 18))) == ["already-moved"]


def test_a_character_must_stand_up_before_it_moves():
    match = started(stand_up_cost=2)
    set_by_hand(match, "red-1", state="knocked-down")
    assert refused(match, Move(by="red-1", to=(11, 18))) == ["cannot-act"]
    do(match, StandUp(by="red-1"))
    assert (figure(match).state, figure(match).pow) == (Condition.STANDING, 5)


def test_an_attack_rolls_against_its_natures_defense_and_does_not_knock_down():
    match = started(attacker(nature="supernatural"), {"supernatural_defense": 9})
    match.begin(ZAP)
    assert (match.step.target, [offer.name for offer in match.step.spends()]) == (9, ["overload-hit"])
    do(match, ZAP, [2, 2])
    assert (figure(match, "blue-1").damage, figure(match, "blue-1").state) == (4, Condition.STANDING)


@pytest.mark.parametrize(
    ("attack", "reasons"),
    [
        ({"range": 4}, ["too-far"]),
        ({"reach": "melee", "range": 0}, ["not-in-contact"]),
        ({"reach": "melee", "range": 4}, ["out-of-reach"]),
        ({"reach": "melee", "range": 5}, []),
        ({"cost": 8}, ["not-enough-pow"]),
    ],
)
def test_an_attack_needs_its_reach_and_its_cost(attack, reasons):
    assert refused(started(attacker(**attack)), ZAP) == reasons


@pytest.mark.parametrize(
    ("frequency", "this_round", "next_round"),
    [("basic", [], []), ("extraordinary", ["already-used"], []), ("unique", ["used-this-match"], ["used-this-match"])],
)
def test_frequencies(frequency, this_round, next_round):
    match = started(attacker(frequency=frequency))
    do(match, ZAP, MISS)
    assert refused(match, ZAP) == this_round
    do(match, NextRound(), "red", "red")
    assert refused(match, ZAP) == next_round


def test_stun_and_ensnare():
    match = started(attacker(stun=2, ensnare=3))
    do(match, ZAP, HIT)
    assert (figure(match, "blue-1").pow, Character(match.state, "blue-1").speeds) == (5, (1, 4))
    do(match, EndRound())
    assert Character(match.state, "blue-1").speeds == (4, 7)


def test_a_push_stops_at_what_it_meets_and_hurts_both():
    match = started(attacker(push=5))
    box = add_box(match, (20, 18))
    do(match, ZAP, HIT)
    assert figure(match, "blue-1").at == approx((18.41, 18), abs=0.01)
    assert (figure(match, "blue-1").damage, match.state.get(Scenery, box).damage) == (5, 1)


def test_a_push_off_a_roof_is_a_fall():
    match = started(attacker(push=3, damage=1))
    box = add_box(match, (16, 14), height=4)
    set_by_hand(match, "blue-1", at=(16, 14), on=box)
    do(match, ZAP, HIT)
    pushed = figure(match, "blue-1")
    assert (pushed.on, pushed.damage, pushed.state) == (None, 3, Condition.KNOCKED_DOWN)


def test_an_explosive_is_halved_by_agility_except_for_its_own_target():
    match = started(attacker(explosive=2, damage=5))
    set_by_hand(match, "blue-2", at=(18, 18))
    set_by_hand(match, "red-2", at=(16, 21))
    do(match, ZAP, HIT, FAIL, PASS)
    assert [each.damage for each in match.state.all(Figure)] == [0, 5, 5, 2]


def test_a_wave_reaches_those_in_sight_and_a_spray_those_ticked():
    match = started(attacker(reach="wave", range=12))
    add_box(match, (10, 24), rect=(4, 1))
    do(match, ZAP.but(at=None), HIT, PASS)
    assert [each.damage for each in match.state.all(Figure)] == [0, 0, 2, 0]
    match = started(attacker(reach="spray"))
    do(match, ZAP.but(at=None), {"caught": ["blue-2"]}, HIT, FAIL)
    assert [each.damage for each in match.state.all(Figure)] == [0, 0, 0, 4]


@pytest.mark.parametrize(("nature", "destroyed"), [("physical", True), ("mental", False)])
def test_scenery_has_defense_12_and_no_mind(nature, destroyed):
    match = started(attacker(nature=nature))
    box = add_box(match, (10, 12), da=1)
    do(match, ZAP.but(at=box), [3, 4])
    assert match.state.get(Scenery, box).destroyed == destroyed


def test_a_power_out_of_turn_leaves_the_activation_alone():
    match = started(blue={"powers": [Power(name="Shield", cost=3, text="+2 Defense")]})
    do(match, Move(by="red-1", to=(11, 18)))
    do(match, UsePower(by="blue-1", power="Shield"))
    assert (match.state.get(Turn).active, figure(match, "blue-1").pow) == ("red-1", 4)
    assert match.done[-1].entries[-1].args == {"text": "+2 Defense"}


def test_an_incapacitated_carrier_leaves_the_objective_where_he_stood():
    match = started(attacker(damage=14))
    with match.edit(note("added")) as play:
        marker = edits.add_objective(play.state)
        edits.place(play.state, marker, PLACES["blue-1"])
    assert match.state.get(Objective, marker).carrier == "blue-1"
    do(match, ZAP, HIT)
    assert match.state.get(Objective, marker) == Objective(id=marker, at=PLACES["blue-1"], owner="blue")


def test_with_miniatures_pow_uses_and_contact_are_only_reminders():
    match = started({"strength": 4}, board=False)
    set_by_hand(match, "red-1", pow=0)
    throw = Throw(by="red-1", projectile="blue-1", at="blue-2")
    match.begin(throw)
    assert "throw-conditions" in [reminder.code for reminder in match.step.reminders]
    do(match, throw, {"distance": 5}, HIT, MISS)
    do(match, throw, {"distance": 5}, HIT, HIT, {"in_the_way": ["red-2"]}, PASS, {"drop": 4})
    assert [each.damage for each in match.state.all(Figure)] == [0, 0, 3 + 2, 2]
    do(match, NextRound())
    assert GAME.standing(match.state).round == 2


def test_with_miniatures_the_distance_is_still_judged():
    match = started({"strength": 4}, board=False)
    match.begin(Throw(by="red-1", projectile="blue-1", at="blue-2"))
    match.answer(Answer(facts={"distance": 8.5, "seen": False}))
    assert [reason.code for reason in match.step.reasons] == ["too-far", "no-line-of-sight"]


def test_with_miniatures_the_players_name_the_riders_and_their_drop():
    match = started({"strength": 4}, board=False)
    box = add_box(match, (1, 1), height=5)
    do(match, Throw(by="red-1", projectile=box, at=(0, 0)), {}, {"ridden": True, "riders": ["blue-2"]}, {})
    assert (figure(match, "blue-2").damage, figure(match, "blue-2").state) == (2, Condition.KNOCKED_DOWN)


def test_a_scientist_repeats_a_failed_willpower_check_which_changes_nothing_itself():
    match = started(blue={"skills": ["scientific"], "willpower": 9})
    do(match, Check(by="blue-1", attribute="willpower"), [5, 5], [5, 4])
    assert [entry.args.get("result") for entry in match.done[-1].entries] == ["failure", None, "success"]
    assert match.done[-1].changes == ()


def test_a_check_says_why_it_is_rolled():
    match = started()
    set_by_hand(match, "red-1", damage=6)
    set_by_hand(match, "blue-1", state="ko")
    match.begin(EndRound())
    assert [each.code for each in match.step.reminders] == ["ends-round-hurt"]
    match.answer(Answer(dice=tuple(PASS)))
    assert [each.code for each in match.step.reminders] == ["ends-round-ko"]


def test_a_spray_offers_the_nearest_first_and_logs_whom_it_missed():
    match = started({"attacks": [Attack(name="Cone", reach="spray")]})
    match.begin(UseAttack(by="red-1", attack="Cone"))
    assert match.step.fields()[0].candidates == ["blue-1", "red-2", "blue-2"]
    match.answer(Answer(facts={"caught": ["blue-1"]}))
    match.answer(Answer(dice=tuple(MISS)))
    assert (match.done[-1].entries[-1].code, match.done[-1].entries[-1].args["target"]) == ("attack-missed", "blue-1")


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_figure_under_an_overhanging_base_stands_up_clear_of_it(by_hand):
    match = started()
    dais = add_box(match, (12, 18), height=1)
    set_by_hand(match, "red-1", state="knocked-down", at=(10.4, 18))
    set_by_hand(match, "blue-1", at=(11.1, 18), on=dais)
    if by_hand:
        set_by_hand(match, "red-1", state="standing")
    else:
        do(match, StandUp(by="red-1"))
    assert figure(match).at == approx((11.1 - 30 / 25.4, 18), abs=0.01)
