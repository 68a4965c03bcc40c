"""Powers that answer an attack."""

import pytest

from carambola.engine.driver import Run
from carambola.engine.odds.forecast import Forecast
from carambola.engine.odds.premises import Premise
from carambola.engine.openings import set_habit
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.game import GAME
from carambola.skirmish.rounds import NextRound
from carambola.skirmish.shapes import Bestow, Cancel, Guard, Influence, Relocate
from carambola.skirmish.throw import Throw
from support.card_table import FAIL, HIT, MISS, PASS, TOUCHING, Table, blue, having, plays, power, red, special

SHOT = UseAttack(by="a", attack="Shot", at="b")
USE = ("use", "b", "Gift")


def wary(effect, id="b", x=16, y=18, *, range=0, frequency="basic", **card):
    return blue(id, x, y, powers=[power(effect, use="Reactive", range=range, frequency=frequency)], **card)


@plays("cancel")
def test_a_cancelled_attack_stays_paid_for_and_takes_one_key_and_its_dice():
    table = Table(red("a"), wary(Cancel(check="agility"))).shoot("a", "b", None, USE, ("agility", "b", PASS))
    assert (table.asked, table["a"].pow, table["b"].pow, table["b"].damage) == (["use", "agility"], 7, 8, 0)
    assert table.shoot("a", "b", HIT, USE, ("agility", "b", FAIL)).damage("b") == [2]


@pytest.mark.parametrize(
    "pieces",
    [
        [red("a"), wary(Cancel(natures=["energy"]))],
        [red("a"), wary(Cancel(least_damage=3))],
        [red("a", other=["Symbiote"]), wary(Cancel(unless_attacker_has="symbiote"))],
        [red("a"), wary(Cancel(), pow=0)],
        [red("a"), wary(Cancel(), state="ko")],
        [red("a"), blue("b", 16), wary(Cancel(), "c", 16, 20)],
        [red("a"), blue("b", 16), wary(Cancel(), "c", 16, 24, range=3)],
        [red("a"), blue("b", 16, powers=[special("loner")]), wary(Guard(), "c", 16, 20, range=3)],
        [red("a"), wary(Bestow(influence=having("resistance", 2, "energy")))],
    ],
)
def test_with_nothing_that_applies_there_is_no_extra_step(pieces):
    assert Table(*pieces).shoot("a", "b").asked == ["hit"]


def test_cancelling_a_wave_cancels_it_for_all():
    table = Table(red("a", shot={"reach": "wave", "range": 6}), blue("first", 13), wary(Cancel(ranged_only=True)))
    assert table.shoot("a", None, None, USE).damage("first", "b") == [0, 0]


def test_a_cancel_after_the_hit_waits_for_damage():
    table = Table(red("a"), wary(Cancel(after_the_hit=True), frequency="unique"))
    assert table.shoot("a", "b", MISS).asked == ["hit"]
    assert (table.shoot("a", "b", HIT, USE).asked, table["b"].damage) == (["hit", "use"], 0)


@plays("charged")
def test_what_a_cancel_stores_is_spent_on_the_next_attack_named():
    absorb = Cancel(influence=having("charged", 2, "Shot"), lasts="match")
    table = Table(red("a", endurance=(30, 4, 4)), wary(absorb)).shoot("a", "b", None, USE).shoot("a", "b", None, USE)
    assert [table.shoot("b", "a")["a"].damage for _ in range(2)] == [4, 6]


@plays("extra-type")
def test_a_gain_for_the_next_round_waits_for_it():
    gain = Influence(changes={"power": 3}, traits=having("extra-type", of="fire").traits)
    table = Table(red("a", weakness=["fire"], endurance=(30, 4, 4)), wary(Cancel(influence=gain, lasts="next-round")))
    table.shoot("a", "b", None, USE)
    rounds = [(table.shoot("b", "a")["a"].damage, table.do(NextRound())["b"].pow) for _ in range(3)]
    assert rounds == [(2, 10), (6, 7), (8, 7)]


@plays("guard")
def test_a_guard_takes_a_shot_before_any_other_reaction_and_can_be_thrown_in_a_friends_place():
    table = Table(red("a"), wary(Cancel()), wary(Guard(), "guard", 16, 20, range=2, defense=12))
    table.shoot("a", "b", HIT, ("use", "guard", "Gift"))
    assert (table.asked, table.rolls, table.damage("b", "guard")) == (["use", "hit"], [(17, 12)], [0, 2])
    table = Table(red("a", strength=4), blue("b"), wary(Guard(), "guard", TOUCHING, 20, range=2))
    table.do(Throw(by="a", projectile="b", at=(16, 20)), ("use", "guard", "Gift"), ("grab", "a", HIT))
    assert (table["b"].at, table["guard"].at) == ((TOUCHING, 18), (16, 20))


def test_of_two_shields_the_one_that_bears_on_the_attack_is_taken_unasked():
    either = Bestow(influence=having("resistance", 2, "physical"), alternative=having("resistance", 2, "energy"))
    table = Table(red("a", shot={"nature": "energy"}), wary(either)).shoot("a", "b", HIT, USE)
    assert (table.asked, table["b"].damage) == (["use", "hit"], 0)
    assert (
        Table(red("a", shot={"nature": "energy"}), wary(either))
        .shoot("a", "b", HIT, USE, ("choose", "b", "physical"))["b"]
        .damage
        == 2
    )


def test_a_shield_is_offered_to_one_caught_by_an_explosion():
    shield = Bestow(influence=having("resistance", 2, "physical"))
    table = Table(red("a", shot={"text": "Explosive/2"}), blue("aim", 16, 20), wary(shield))
    assert table.shoot("a", "aim", HIT, USE, ("agility", "b", FAIL)).damage("aim", "b") == [2, 0]


@plays("immovable")
def test_an_immovable_target_ends_a_grab_and_ignores_a_push():
    table = Table(red("a", strength=4, blow={"push": 3}), wary(Bestow(influence=having("immovable")), x=TOUCHING))
    table.do(Throw(by="a", projectile="b", at=(16, 18)), USE).blow("a", "b")
    assert (table["a"].pow, table["b"].at, table["b"].damage) == (5, (TOUCHING, 18), 2)


def test_an_attack_is_lost_only_if_its_target_gets_out_of_reach():
    def table(**setup):
        return Table(red("a"), wary(Relocate(how="place")), **setup)

    assert table().shoot("a", "b", None, USE, ("choose", "b", [30, 18]))["a"].pow == 7
    assert table().shoot("a", "b", HIT, USE, ("choose", "b", [18, 18])).damage("b") == [2]
    facts = {"range": {}, "still-in-reach": {"reaches": False}}
    assert table(board=False).shoot("a", "b", None, USE, facts=facts).asked == ["range", "use", "still-in-reach"]


@plays("counter")
def test_a_counter_comes_after_a_melee_attack_even_if_it_misses():
    table = Table(red("a"), blue("b", powers=[special("counter", 1, cost=1)]))
    assert (table.blow("a", "b", MISS, USE)["a"].damage, table["b"].pow) == (1, 8)


@plays("decoy")
def test_a_decoy_moves_if_the_attacker_fails_its_check():
    table = Table(red("a"), blue("b", powers=[special("decoy", 2, cost=2)]))
    assert table.blow("a", "b", HIT, USE, ("willpower", "a", PASS)).damage("b") == [2]
    table.blow("a", "b", None, USE, ("willpower", "a", FAIL), ("choose", "b", [13, 18]))
    assert (table["b"].at, table["b"].damage) == ((13, 18), 2)


@pytest.mark.parametrize(
    ("habit", "step", "hurt"),
    [(None, "use", 21 / 64), ("never", "hit", 21 / 64), ("always", "agility", 21 / 64 * 36 / 64)],
)
def test_a_habit_answers_and_counts_in_the_odds(habit, step, hurt):
    state = Table(red("a"), wary(Cancel(check="agility"))).state
    set_habit(state, "b", "Gift", habit)
    forecast = Forecast(Premise(GAME.statuses, state, SHOT))
    forecast.work_for(5)
    assert Run(state, SHOT).replay({}).step.name == step
    assert forecast.odds().pieces["b"].hurt.value == pytest.approx(hurt)


def test_the_windows_odds_count_on_a_free_die_again():
    forecast = Forecast(Premise(GAME.statuses, Table(red("a", other=["Sharpshooter"]), blue("b", 16)).state, SHOT))
    forecast.work_for(5)
    faces = range(1, 9)
    hits = sum(a + b >= 11 or max(a, b) + c >= 11 for a in faces for b in faces for c in faces)
    assert forecast.odds().pieces["b"].hurt.value == pytest.approx(hits / 8**3)
