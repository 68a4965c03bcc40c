"""The effects written on attacks."""

import pytest

from carambola.skirmish.activations import Activate
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.moves import why_no_move
from carambola.skirmish.rounds import NextRound
from carambola.skirmish.shapes import Heal
from support.card_table import FAIL, HIT, MISS, PASS, TOUCHING, Table, blue, plays, power, red, special, wall


def armed(text, attack="blow", **fields):
    return red("a", **{attack: {"text": text} | fields})


@plays("stun", "metallic")
def test_stun_takes_one_less_from_the_metallic():
    table = Table(armed("Stun/2"), blue("b"), blue("tin", 8.8, other=["Metallic"]))
    assert (table.blow("a", "b")["b"].pow, table.blow("a", "tin")["tin"].pow) == (7, 8)


@plays("distract", "awkwardness", "dazzle", "ensnare")
def test_lowered_defenses_stack_and_end_as_the_target_activates_but_ensnare_lasts_the_round():
    table = Table(armed("Distract/1, Awkwardness/2, Dazzle/3, Ensnare/4", damage=0), blue("b"))

    def now():
        target = table.character("b")
        return [*map(target.stat, ("defense", "energy_defense", "mental_defense")), target.speeds]

    table.blow("a", "b").blow("a", "b")
    assert now() == [14, 12, 10, (0, 0)]
    assert why_no_move(table.character("b"))[0].code == "no-speed"
    table.do(Activate(by="b"))
    assert now() == [16, 16, 16, (0, 0)]
    table.do(NextRound())
    assert now() == [16, 16, 16, (4, 7)]


@plays("knocked-down")
def test_effects_apply_through_resistance_but_not_through_immunity():
    table = Table(armed("Knocked Down"), blue("b", resistance={"physical": 2}), blue("c", 8.8, immunity=["physical"]))
    assert (table.blow("a", "b")["b"].state, table.blow("a", "c")["c"].state) == ("knocked-down", "standing")


@plays("quake", "ducks-all")
def test_a_quake_floors_only_those_who_fail_to_duck():
    pieces = blue("quick", 12), blue("slow", 8), blue("tumbler", 10, 20, powers=[special("ducks-all")])
    table = Table(armed("Quake", reach="wave", range=3), *pieces)
    checks = ("agility", "quick", PASS), ("agility", "slow", FAIL), ("agility", "tumbler", PASS)
    table.blow("a", None, HIT, ("hit", "a", HIT), ("hit", "a", HIT), *checks)
    assert [(table[id].damage, table[id].state) for id in ("quick", "slow", "tumbler")] == [
        (1, "standing"),
        (2, "knocked-down"),
        (0, "standing"),
    ]


@plays("push", "toughness")
def test_toughness_shortens_a_push_and_can_cancel_it():
    ends = [Table(armed("Push/3"), blue("b", toughness=n)).blow("a", "b")["b"].at[0] for n in (0, 1, 3)]
    assert ends == [14.2, 13.2, TOUCHING]


@plays("push-dice")
def test_a_rolled_push_goes_through_the_small_and_stops_at_the_bigger():
    table = Table(armed("Push 2d8"), blue("b"), blue("small", 14), wall("wall", 18))
    table.blow("a", "b", HIT, ("push", "a", [6, 6]))
    assert (table.damage("b", "small", "wall"), round(table["b"].at[0], 2)) == ([2, 2, 2], 17.16)


@plays("explosive")
def test_an_explosion_has_the_attacks_bonuses_but_not_its_critical():
    shooter = red("a", other=["Heroic Action"], shot={"text": "Explosive/2, Critical: +2 Damage"})
    table = Table(shooter, blue("b", 16), blue("near", 16, 20), blue("far", 16, 14), critical="doubles")
    assert table.shoot("a", "b", [6, 6], ("agility", "near", FAIL)).damage("b", "near", "far") == [6, 3, 0]


@plays("homing")
def test_homing_measures_its_way_round():
    def refusal(wall_length):
        table = Table(armed("Homing", "shot", range=6), blue("b", 15), wall("wall", 12.5, rect=(0.5, wall_length)))
        return table.refusal(UseAttack(by="a", attack="Shot", at="b"))

    assert [refusal(3), refusal(8)] == [None, "too-far"]


def test_homing_as_an_overload_is_bought_before_sight_is_tested():
    table = Table(armed("Overload: Homing", "shot"), blue("b", 15), wall("wall", 12.5, rect=(0.5, 3)))
    assert table.refusal(UseAttack(by="a", attack="Shot", at="b")) == "no-line-of-sight"
    assert (table.shoot("a", "b", HIT, ("overload-hit", "a", "effect"))["a"].pow, table["b"].damage) == (6, 2)


@plays("penetrative")
def test_penetrative_holes_the_wall_for_one_who_can_see_through_it():
    blind, seeing = (
        Table(
            red("a", other=skills, shot={"text": "Penetrative"}),
            blue("b", 16),
            wall("wall", 13),
            wall("kerb", 14, height=0.2),
        )
        for skills in ([], ["Total Vision"])
    )
    assert blind.refusal(UseAttack(by="a", attack="Shot", at="b")) == "no-line-of-sight"
    assert (seeing.shoot("a", "b", cover=True).rolls, seeing.damage("b", "wall", "kerb")) == ([(17, 16)], [2, 2, 0])


@plays("pierce")
def test_pierce_rolls_for_everything_on_its_line_friends_and_scenery_too():
    line = blue("b", 15), red("friend", 16.5), wall("wall", 18), blue("beyond", 19.5), blue("aside", 16.5, 19.2)
    table = Table(armed("Pierce/3", "shot"), *line).shoot("a", "b", HIT, ("hit", "a", HIT), ("hit", "a", HIT))
    assert table.damage("b", "friend", "wall", "beyond", "aside") == [2, 2, 2, 0, 0]
    assert table.shoot("a", "b", MISS).asked == ["hit"]


@plays("ricochet")
def test_a_ricochet_goes_once_to_the_enemy_chosen():
    table = Table(armed("Ricochet", "shot"), blue("b", 15), blue("c", 15, 20), blue("d", 15, 15), red("friend", 17))
    assert table.shoot("a", "b", HIT, ("hit", "a", HIT)).damage("b", "c", "d") == [2, 2, 0]
    assert table.shoot("a", "b", HIT, ("choose", "a", "d"), ("hit", "a", HIT)).damage("b", "c", "d") == [4, 2, 2]


@plays("dive")
def test_the_attacker_may_move_after_doing_damage():
    table = Table(armed("Move after damage/2"), blue("b"))
    assert table.blow("a", "b", MISS).asked == ["hit"]
    assert table.blow("a", "b", HIT, ("use", "a", "Blow"), ("choose", "a", [10, 16.5]))["a"].at == (10, 16.5)


@plays("charge-in")
def test_a_charge_ends_in_contact():
    table = Table(armed("Into contact", range=4), blue("b", 14)).blow("a", "b")
    assert round(table["a"].at[0], 2) == 12.82


@plays("drain")
def test_an_attribute_a_skill_or_a_power_can_be_copied_for_the_match():
    victim = blue("b", strength=5, skills=["fly"], powers=[power(Heal(amount=1))], endurance=(30, 4, 4))
    table = Table(red("a", damage=3, blow={"text": "Copy"}), victim)
    for choice in ("strength", "Fly", "Gift"):
        table.blow("a", "b", [8, 7], ("choose", "a", choice))
    table.do(NextRound()).use("a")
    assert (table.character("a").stat("strength"), table.character("a").has("fly"), table["a"].damage) == (5, True, 2)


def test_a_spray_catches_those_under_its_template_and_in_its_way():
    pieces = blue("b", 16), red("friend", 13), blue("beside", 12, 20), blue("beyond", 20), blue("behind", 8)
    table = Table(armed("", reach="spray"), *pieces)
    spray = UseAttack(by="a", attack="Blow", at="b")
    assert spray.area(table.state).measure() == ["b", "friend"]
    assert spray.but(at=(2, 18)).area(table.state).measure() == ["behind"]
    assert max(x for x, _ in spray.area(table.state).outline()) == pytest.approx(10.59 + 8, abs=0.01)
