"""The shapes of power, and the powers of their own."""

import pytest

from carambola.engine.odds.forecast import Forecast
from carambola.engine.odds.premises import Premise
from carambola.skirmish.assaults import blow_of
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.blows import Assault
from carambola.skirmish.cards import Power, Zone
from carambola.skirmish.game import GAME
from carambola.skirmish.in_force import audience
from carambola.skirmish.moments import Deploying, Reaching
from carambola.skirmish.moves import Move
from carambola.skirmish.pieces import Figure
from carambola.skirmish.powers import UsePower
from carambola.skirmish.rounds import NextRound
from carambola.skirmish.shapes import Bestow, Charge, FreeThrow, Harm, Heal, Influence, Relocate, Trait
from carambola.skirmish.throw import Throw
from support.card_table import FAIL, HIT, PASS, TOUCHING, Table, always, blue, having, plays, power, red, special, wall

ALL_FOR_ONE = Influence(changes={"attack": 1})


def gifted(effect, x=10, y=18, **fields):
    card = {name: fields.pop(name) for name in list(fields) if name not in ("cost", "use", "range", "frequency")}
    return red("a", x, y, powers=[power(effect, **fields)], **card)


def gift(at=None, **more):
    return UsePower(by="a", power="Gift", at=at, **more)


@plays("bestow")
def test_a_resisted_power_changes_its_target_only_on_a_failure():
    curse = Bestow(whom="enemy", resisted_by="willpower", influence=Influence(changes={"defense": -2}))
    table = Table(gifted(curse, range=8), blue("b", 16))
    assert table.use("a", "b", ("willpower", "b", PASS)).character("b").stat("defense") == 16
    assert table.use("a", "b", ("willpower", "b", FAIL)).character("b").stat("defense") == 14
    assert table.use("a", "b", ("willpower", "b", FAIL)).character("b").stat("defense") == 14
    assert (table["a"].pow, table.do(NextRound()).character("b").stat("defense")) == (6, 16)


def test_a_power_needs_its_side_its_range_and_sight():
    pieces = red("friend", 10, 20), blue("far", 20), blue("walled", 4), blue("shy", 10, 12, other=["Invisible"])
    table = Table(gifted(Harm(), range=8), *pieces, wall("wall", 7))
    refusals = [table.refusal(gift(at)) for at in ("friend", "far", "walled", "shy", "wall", None)]
    assert refusals == ["not-an-enemy", "too-far", "no-line-of-sight", "hidden", "needs-a-character", "nobody-in-range"]


def test_an_active_power_waits_for_its_turn_and_a_reactive_one_does_not():
    powers = [power(Heal(), "Rest"), power(Bestow(influence=ALL_FOR_ONE), "Brace", use="Reactive")]
    table = Table(red("a"), blue("b", powers=powers), turns=True)
    assert table.refusal(UsePower(by="b", power="Rest")) == "not-their-turn"
    assert not table.use("b", name="Brace")["b"].activated


def test_an_area_holds_only_on_those_in_it_and_does_not_stack():
    rally = Bestow(whom="friends", influence=ALL_FOR_ONE)
    pieces = red("near", 13, powers=[power(rally, range=4)]), red("far", 30), blue("enemy", 10, 20)
    table = Table(gifted(rally, range=4), *pieces).use("a").use("near")
    assert [table.character(id).stat("attack") for id in ("a", "near", "far", "enemy")] == [7, 7, 6, 6]
    table.state.update(Figure, "far", at=(10, 14))
    assert table.character("far").stat("attack") == 7
    table.state.update(Figure, "far", at=(10, 4))
    assert table.character("far").stat("attack") == 6


def test_with_miniatures_an_area_holds_on_those_ticked():
    table = Table(gifted(Bestow(whom="everyone", influence=ALL_FOR_ONE), range=4), red("b"), blue("c"), board=False)
    table.use("a", facts={"blast": {"caught": ["c"]}})
    assert [table.character(id).stat("attack") for id in "abc"] == [7, 6, 7]


@plays("harm", "heal", "charge")
def test_powers_that_damage_heal_and_give_pow():
    powers = [
        power(Harm(damage=3, nature="mental"), "Sting", range=8),
        power(Heal(whom="friend", amount=5), "Mend", range=4),
        power(Charge(whom="friends", amount=2), "Cheer", range=4),
    ]
    table = Table(red("a", powers=powers), red("f", 12, damage=3), blue("b", 10, 20, resistance={"mental": 1}))
    table.use("a", name="Sting").use("a", "f", name="Mend").use("a", name="Cheer")
    assert (table.damage("b", "f"), [table[id].pow for id in "afb"]) == ([2, 0], [8, 11, 9])


@plays("no-powers", "damage-in-form")
def test_a_form_lasts_until_it_is_switched_off_for_its_own_price():
    form = power(Bestow(influence=having("no-powers"), lasts="switched", ends_for=1), cost=3, frequency="unique")
    table = Table(red("a", powers=[form, power(Heal(), "Rest")]), blue("b")).use("a").do(NextRound())
    assert table.refusal(UsePower(by="a", power="Rest")) == "power-forbidden"
    fist = Assault(by="a", target="b", damage=2, riders=(Trait(name="damage-in-form", amount=1, of="Gift"),))
    assert blow_of(table.state, fist, "b").amount == 3
    assert (table.use("a")["a"].pow, blow_of(table.state, fist, "b").amount) == (6, 2)
    assert (table.refusal(UsePower(by="a", power="Rest")), table.refusal(gift())) == (None, "used-this-match")


@plays("no-zones")
def test_losing_the_zones_modifiers_loses_their_skills_too():
    zones = (Zone(changes={"attack": 2}, gains=["fly"]), Zone(), Zone())
    table = Table(
        gifted(Bestow(whom="enemy", influence=having("no-zones"), lasts="match"), range=4), blue("b", zones=zones)
    )
    target = table.use("a", "b").do(NextRound()).character("b")
    assert (target.stat("attack"), target.has("fly")) == (6, False)


@plays("untargetable")
def test_one_who_cannot_be_targeted_is_still_caught_by_a_wave():
    table = Table(red("a", strength=4, shot={"reach": "wave", "range": 3}), blue("b", powers=[always("untargetable")]))
    actions = UseAttack(by="a", attack="Blow", at="b"), Throw(by="a", projectile="b", at=(16, 18))
    assert [table.refusal(action) for action in actions] == ["cannot-be-targeted"] * 2
    assert table.shoot("a", None, HIT, ("agility", "b", FAIL)).damage("b") == [2]


@plays("relocate")
def test_a_move_goes_round_a_wall_and_a_displacement_over_it():
    def refusal(how, inches, to=(15, 18), **card):
        return Table(gifted(Relocate(how=how, inches=inches), **card), wall("wall", 12.5)).refusal(gift(to))

    assert [refusal("move", 5), refusal("move", 10), refusal("move", 5, skills=["fly"])] == ["too-far", None, None]
    assert [refusal("displace", 5), refusal("displace", 4.9), refusal("place", 5, (12, 18))] == [
        None,
        "too-far",
        "no-room",
    ]
    assert Table(gifted(Relocate(inches=5))).use("a", (13, 22))["a"].at == (13, 22)


def test_conditions_on_where_a_power_puts_its_holder():
    def refusal(to, **shape):
        table = Table(gifted(Relocate(how="place", **shape)), wall("wall", 12.5), blue("b", 20))
        return table.refusal(gift(to))

    assert [refusal((15, 18), in_sight=True), refusal((12.5, 18), in_sight=True)] == ["no-line-of-sight", None]
    assert [refusal((21.2, 18), clear_of_enemies=True), refusal((21.2, 18))] == ["touches-an-enemy", None]
    assert [refusal((7, 4), home=True), refusal((5, 4), home=True)] == ["not-home", None]


def test_a_friend_in_contact_comes_along():
    table = Table(gifted(Relocate(how="place", with_friend=True)), red("f", TOUCHING)).use("a", (20, 5))
    assert (table["a"].at, table["f"].at) == ((20, 5), pytest.approx((21.18, 5), abs=0.01))
    assert Table(gifted(Relocate(with_friend=True)), red("f", 13)).refusal(gift((20, 5))) == "no-friend-in-contact"


@plays("cannot-move")
def test_one_who_cannot_move_can_still_be_placed():
    def refusal(how):
        return Table(red("a", powers=[power(Relocate(how=how)), always("cannot-move")])).refusal(gift((12, 18)))

    assert [refusal(how) for how in ("move", "displace", "place")] == ["cannot-move", "cannot-move", None]


@plays("agile", "climbing", "wall-crawler", "phase-shift")
def test_skills_that_change_a_move():
    def moved(skill, to):
        table = Table(red("a", other=[skill]), wall("wall", 12), wall("other", 13.2), turns=True)
        return table.do(Move(by="a", to=to))["a"]

    assert [moved(skill, (14.1, 18)).pow for skill in ("Luck", "Wall-Crawler", "Phase Shift")] == [6, 7, 7]
    assert [moved(skill, (12.6, 18)).at == (12.6, 18) for skill in ("Phase Shift", "Climbing")] == [False, True]
    Table(red("a", skills=["agile"]), turns=True).do(Move(by="a", to=(12, 18))).do(Move(by="a", to=(14, 18)))


@plays("infiltrator", "no-objectives", "carries-many")
def test_what_scenarios_are_told():
    state = Table(red("a", other=["Infiltrator"], powers=[special("carries-many"), always("no-objectives")])).state
    reaching = audience(state).tell(Reaching(state=state, who="a"))
    assert audience(state).tell(Deploying(state=state, who="a")).anywhere
    assert (reaching.carries_many, [each.code for each in reaching.objections]) == (True, ["no-objectives"])


@plays("rally")
def test_a_rally_draws_friends_in_range_closer_and_hurts_nobody():
    friends = red("near", 13), red("mid", 10, 25), red("far", 10, 5)
    table = Table(red("a", powers=[special("rally", 4, use="Active", range=8)]), *friends, blue("b", 5)).use("a")
    ends = [tuple(round(each, 2) for each in table[id].at) for id in ("near", "mid", "far", "b")]
    assert (ends, table.damage("near", "a")) == ([(11.18, 18), (10, 21), (10, 5), (5, 18)], [0, 0])


@plays("throw")
def test_a_free_throw_has_its_own_reach_strength_and_choice_of_pieces():
    pieces = wall("car", 10, 23, rect=(2, 2)), blue("tin", 14, other=["Metallic"]), blue("flesh", 6)
    table = Table(gifted(FreeThrow(strength=4, characters_with="metallic"), range=6, cost=3), *pieces)
    throw = Throw(by="a", projectile="car", at=(14, 23), power="Gift")
    assert table.refusal(throw.but(projectile="flesh")) == "scenery-or-skill"
    assert table.refusal(throw.but(at=(20, 23))) == "too-far"
    table.do(throw).do(throw.but(projectile="tin"), ("grab", "a", HIT))
    assert (table["a"].pow, table["a"].has_thrown, table["car"].destroyed, table["tin"].damage) == (3, False, True, 3)


@plays("mighty-throw")
def test_a_mighty_throw_costs_more_and_its_object_hurts_all_that_it_strikes():
    thrower = red("a", strength=6, other=["Heroic Action"], powers=[special("mighty-throw", 1)])
    table = Table(thrower, wall("car", 11.6, rect=(2, 2), size=3, height=1), blue("by", 15), blue("b", 19))
    table.do(Throw(by="a", projectile="car", at="b"), ("hit", "a", HIT), ("agility", "by", FAIL))
    assert (table["a"].pow, table.damage("by", "b")) == (6, [4, 5])


@plays("cannonball")
def test_a_cannonball_stays_up_and_attacks_one_that_it_passes():
    ball = red("ball", TOUCHING, powers=[special("cannonball", 3, "Blow", cost=1)])
    table = Table(red("a", strength=4), ball, blue("b", 14))
    table.do(Throw(by="a", projectile="ball", at=(17, 18)), ("use", "ball", "Gift"), ("hit", "ball", HIT))
    assert (table["ball"].state, table["ball"].pow, table.damage("ball", "b")) == ("standing", 8, [0, 2])
    assert Table(red("a"), ball).do(Throw(by="a", projectile="ball", at=(14, 18))).asked == []


@plays("feeds", "momentum")
def test_rewards_for_incapacitating():
    victims = [blue(id, x, y, damage=13) for id, x, y in (("b", TOUCHING, 18), ("c", 8.8, 18), ("d", 10, 19.2))]
    table = Table(red("a", damage=5, powers=[special("feeds", 2), special("momentum", 2, name="Roll")]), *victims)
    killer = table.blow("a", "b").blow("a", "c").blow("a", "d").character("a")
    assert (killer.figure.damage, killer.stat("defense"), killer.speeds) == (0, 18, (6, 9))


@plays("mercy")
def test_mercy_leaves_one_endurance_on_a_failed_check():
    table = Table(red("a", powers=[special("mercy")]), blue("b", damage=12))
    assert (table.blow("a", "b", HIT, ("willpower", "a", FAIL))["b"].damage, table["b"].state) == (13, "standing")
    assert table.blow("a", "b", HIT, ("willpower", "a", PASS))["b"].state == "incapacitated"


@plays("backlash")
def test_a_backlash_falls_once_on_one_friend_in_range():
    friends = red("f", 8, resistance={"physical": 2}), red("g", 10, 21), red("far", 2)
    table = Table(red("a", powers=[special("backlash", 1, range=4)]), blue("b"), *friends)
    assert table.blow("a", "b").blow("a", "b", HIT, ("choose", "a", "g")).damage("a", "f", "g", "far") == [0, 1, 1, 0]


@plays("spotters")
def test_tokens_lower_the_defense_of_those_near_them_against_their_owner():
    owner = red("a", powers=[special("spotters", 4, use="Active")])
    table = Table(owner, red("other", 10, 22), blue("b", 15), blue("far", 20)).use("a", (20, 18))
    assert [table.shoot(by, at).rolls[0][1] for by, at in (("a", "b"), ("a", "far"), ("other", "b"))] == [15, 16, 16]
    assert table.use("a").use("a").refusal(gift()) == "no-token-left"


@plays("by-hand", "effect-by-hand")
def test_a_rule_left_by_hand_is_shown_before_the_roll_and_the_odds_are_not_exact():
    unknown = [Power(name=name, use=use, text="Mystery.") for name, use in (("Ward", "Reactive"), ("Hex", "Active"))]
    table = Table(
        red("a", blow={"text": "Melts armour"}), blue("b", powers=unknown, other=["Fly*: At night."]), blue("c", 16)
    )
    attack = UseAttack(by="a", attack="Blow", at="b")
    assert {each.args["name"] for each in table.start(attack).step.unapplied} == {"Blow", "Ward", "Fly*"}
    for action, exact in ((attack, False), (attack.but(attack="Shot", at="c"), True)):
        forecast = Forecast(Premise(GAME.statuses, table.state, action))
        forecast.work_for(5)
        assert forecast.odds().exact == exact
    step = table.use("b", name="Hex").start(attack.but(attack="Shot", at="c")).step
    assert [each.args["name"] for each in step.unapplied] == ["Hex"]
