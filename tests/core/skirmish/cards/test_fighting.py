"""Skills and powers that change a hit roll or its damage."""

from carambola.engine.answers import Answer
from carambola.engine.match import Match
from carambola.skirmish.activations import Activate
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import Zone
from carambola.skirmish.checks import Check
from carambola.skirmish.game import GAME
from carambola.skirmish.pieces import Figure
from carambola.skirmish.rounds import NextRound
from carambola.skirmish.throw import Throw
from support.card_table import FAIL, HIT, MISS, PASS, TOUCHING, Table, always, blue, plays, red, special, wall


@plays("elite-fighter", "marksmanship")
def test_each_bonus_to_hit_is_for_its_own_kind_of_attack():
    near, far = blue("near"), blue("far", 16)
    fighter, marksman = (Table(red("a", other=[skill]), near, far) for skill in ("Elite Fighter", "Marksmanship"))
    assert [each.blow("a", "near").rolls + each.shoot("a", "far").rolls for each in (fighter, marksman)] == [
        [(18, 16), (17, 16)],
        [(17, 16), (18, 16)],
    ]


@plays("assassin", "power-master", "heroic-action")
def test_assassin_doubles_the_base_with_power_master_and_not_the_other_bonuses():
    table = Table(red("a", other=["Assassin", "Power Master", "Heroic Action"]), blue("b", endurance=(30, 4, 4)))
    assert table.blow("a", "b", [8, 1, 8], ("overload-hit", "a", True)).damage("b") == [(2 + 1) * 2 + 1]
    assert table.blow("a", "b", [8, 7]).damage("b") == [7 + 2]


def test_a_miss_uses_up_heroic_action_until_the_next_round():
    table = Table(red("a", other=["Heroic Action"]), blue("b"))
    assert table.blow("a", "b", MISS).blow("a", "b").damage("b") == [2]
    assert table.do(NextRound()).blow("a", "b").damage("b") == [5]


@plays("energy", "damage")
def test_energy_overloads_twice_once_a_round():
    table = Table(red("a", other=["Energy"], blow={"text": "Overload: +1 Damage"}), blue("b"))
    table.blow("a", "b", [4, 4, 3], ("overload-hit", "a", True), ("overload-hit", "a", "effect"))
    assert (table["a"].pow, table["b"].damage) == (5, 3)
    step = table.start(UseAttack(by="a", attack="Blow", at="b")).step
    assert step.allows(["effect-hit"]) and not step.allows(["overload-hit", "effect-hit"])


def test_under_the_both_setting_one_overload_buys_the_die_and_the_effect():
    table = Table(red("a", blow={"text": "Overload: Stun/2"}), blue("b"), overload_buys="both")
    table.blow("a", "b", [4, 4, 3], ("overload-hit", "a", "effect"))
    assert (table["a"].pow, table["b"].pow) == (6, 7)


@plays("cruel")
def test_cruel_counts_after_resistance_and_a_cap():
    def left_with(damage, **defences):
        table = Table(red("a", other=["Cruel"], blow={"damage": 5}), blue("b", damage=damage, **defences))
        return table.start(UseAttack(by="a", attack="Blow", at="b"), ("hit", "a", HIT)).state.get(Figure, "b").damage

    assert [left_with(4), left_with(5), left_with(5, resistance={"physical": 1})] == [9, 11, 9]
    assert left_with(7, powers=[special("damage-cap", 3, "physical")]) == 11


@plays("brutal")
def test_a_critical_that_the_players_call_adds_its_listed_result_and_offers_brutal():
    table = Table(red("a", other=["Brutal"], blow={"text": "Critical: +2 Damage"}), blue("b"))
    match = Match(GAME, table.state)
    match.begin(UseAttack(by="a", attack="Blow", at="b"))
    match.answer(Answer(dice=tuple(MISS)))
    assert match.rerolls() == []
    match.back()
    match.answer(Answer(dice=tuple(HIT)))
    assert match.state.get(Figure, "b").damage == 2
    match.reroll(*match.rerolls()[0])
    assert match.step and match.step.name == "use"
    match.answer(Answer(choice="Brutal"))
    assert (match.state.get(Figure, "b").damage, match.state.get(Figure, "b").at) == (5, (15.2, 18))


@plays("power-thief")
def test_power_thief_needs_damage_in_melee():
    table = Table(red("a", other=["Power Thief"]), blue("b"), blue("tough", 8.8, resistance={"physical": 2}))
    assert (table.blow("a", "b")["a"].pow, table["b"].pow) == (8, 8)
    assert (table.blow("a", "tough")["a"].pow, table["tough"].pow) == (6, 9)


@plays("fury", "changes")
def test_furys_gifts_end_with_the_round_and_its_price_at_the_next_activation():
    table = Table(red("a", other=["Fury"]), blue("b")).do(Activate(by="a"), ("use", "a", "Fury"))
    assert (table["a"].pow, table.blow("a", "b").rolls, table["b"].damage) == (12, [(19, 16)], 3)
    table.do(NextRound())
    assert (table.character("a").stat("attack"), table.character("a").stat("mental_defense")) == (6, 13)
    assert (table.do(Activate(by="a")).asked, table.character("a").stat("mental_defense")) == ([], 16)


@plays("nemesis")
def test_a_nemesis_is_known_by_either_name():
    table = Table(red("a", powers=[special("nemesis", 2, "Ana Gil")]), blue("b", real_name="ANA GIL"), blue("c", 8.8))
    assert table.blow("a", "b").rolls + table.blow("a", "c").rolls == [(19, 16), (17, 16)]
    assert table.damage("b", "c") == [4, 2]


@plays("type-to-choose")
def test_a_choice_of_type_is_asked_only_if_someone_minds():
    bomb = red("a", blow={"nature": "energy", "type": "fire or acid"})
    assert Table(bomb, blue("b")).blow("a", "b").asked == ["hit"]
    table = Table(bomb, blue("b", weakness=["acid"]))
    assert table.blow("a", "b").damage("b") == [2]
    assert table.blow("a", "b", HIT, ("choose", "a", "Acid")).damage("b") == [6]


def test_an_attack_of_two_types_meets_the_weakness_to_either():
    storm = red("a", blow={"nature": "energy", "text": "Nature/Type: Energy / Cold & Electric"})
    assert Table(storm, blue("b", weakness=["electric"])).blow("a", "b").damage("b") == [4]


@plays("turns-nature")
def test_a_change_of_nature_is_rolled_against_the_other_defense():
    table = Table(red("a", powers=[special("turns-nature", of="energy")]), blue("b", energy_defense=12))
    assert table.blow("a", "b", HIT, ("use", "a", "Gift")).rolls + table.blow("a", "b").rolls == [(17, 12), (17, 16)]


@plays("no-overload", "forbids-overload")
def test_overload_can_be_forbidden_by_the_attack_or_by_a_friend_in_range():
    def offered(*pieces, by="a"):
        step = Table(*pieces, blue("b", 16)).start(UseAttack(by=by, attack="Shot", at="b")).step
        return "overload-hit" in [each.name for each in step.spends()]

    tyrant = {"powers": [special("forbids-overload", range=4)]}
    assert not offered(red("a", shot={"text": "Cannot be overloaded"}))
    assert not offered(red("a"), red("boss", 10, 22, **tyrant))
    assert offered(red("a"), red("boss", 10, 24, **tyrant)) and offered(red("a", **tyrant))


@plays("acrobat", "soldier", "scientific")
def test_each_second_try_is_for_its_own_check():
    for skill, attribute in (("acrobat", "agility"), ("soldier", "stamina"), ("scientific", "willpower")):
        table = Table(red("a", skills=[skill]))
        table.do(Check(by="a", attribute=attribute), (attribute, "a", FAIL), (attribute, "a", FAIL))
        other = "agility" if attribute == "stamina" else "stamina"
        assert table.do(Check(by="a", attribute=other), (other, "a", FAIL)).rolls == [(15, 8)]


@plays("close-combat-master", "sharpshooter", "master-fighter")
def test_one_die_of_a_missed_hit_roll_may_be_rolled_again():
    for skill, kinds in (("Close Combat Master", "Blow"), ("Sharpshooter", "Shot"), ("Master Fighter", "Blow Shot")):
        for attack, target in (("Blow", "near"), ("Shot", "far")):
            table = Table(red("a", other=[skill]), blue("near"), blue("far", 16))
            again = [("use", "a", skill), ("reroll", "a", [5])] if attack in kinds else []
            table.blow("a", target, [1, 6], *again, attack=attack)
            assert table.rolls == [(13, 16), (17, 16)][: 1 + bool(again)]
            assert table.blow("a", target, attack=attack).asked == ["hit"]


def test_a_hit_with_one_8_is_offered_again_to_an_assassin():
    table = Table(red("a", other=["Assassin", "Master Fighter"]), blue("b"))
    assert table.blow("a", "b", [8, 4], ("use", "a", "Master Fighter"), ("reroll", "a", [8])).damage("b") == [4]


@plays("luck")
def test_luck_rolls_either_die_of_a_check_once_a_round():
    check = Check(by="a", attribute="agility")
    for choice, total in (("Luck", 8), ("Luck: highest", 4)):
        table = Table(red("a", other=["Luck"]))
        table.do(check, ("agility", "a", [7, 3]), ("use", "a", choice), ("reroll", "a", [1]))
        assert table.rolls == [(10, 8), (total, 8)]
        assert table.do(check, ("agility", "a", FAIL)).asked == ["agility"]


@plays("symbiote")
def test_a_symbiote_brings_its_weakness_and_one_stamina_check_again():
    table = Table(red("a", blow={"type": "sonic"}), blue("b", other=["Symbiote"], damage=6))
    table.blow("a", "b", HIT, ("stamina", "b", FAIL), ("use", "b", "Symbiote"), ("stamina", "b", PASS))
    assert (table["b"].damage, table["b"].state) == (10, "standing")
    assert table.do(Check(by="b", attribute="stamina"), ("stamina", "b", FAIL)).asked == ["stamina"]


@plays("swayed", "jinxed")
def test_a_success_that_must_be_rolled_again_keeps_its_overload_and_is_final():
    table = Table(red("a", powers=[always("jinxed")], other=["Master Fighter"]), blue("b", powers=[always("swayed")]))
    table.blow("a", "b", [8, 8, 8], ("overload-hit", "a", True), ("hit", "a", [1, 1, 1]))
    assert (table["a"].pow, table["b"].damage, table.asked) == (6, 0, ["hit", "hit"])
    table.do(Check(by="b", attribute="willpower"), ("willpower", "b", PASS), ("willpower", "b", PASS))


@plays("weakness", "immunity", "resistance", "irresistible", "no-resistance")
def test_weakness_immunity_and_resistance():
    def damage(text="", **defences):
        return Table(red("a", blow={"type": "slash", "text": text}), blue("b", **defences)).blow("a", "b")["b"].damage

    hard = {"physical": 1, "slash": 2}
    assert [damage(resistance=hard), damage("Irresistible", resistance=hard)] == [0, 2]
    assert damage(resistance=hard, powers=[always("no-resistance")]) == 2
    assert [damage("Irresistible", immunity=["slash"]), damage(immunity=["physical"], weakness=["slash"])] == [0, 4]


@plays("damage-cap")
def test_a_cap_holds_for_being_thrown_but_not_for_another_nature():
    capped = blue("b", powers=[special("damage-cap", 3, "physical")])
    table = Table(red("a", strength=6, shot={"nature": "energy", "damage": 4}), capped)
    assert table.do(Throw(by="a", projectile="b", at=(16, 18)), ("grab", "a", HIT)).damage("b") == [3]
    assert table.shoot("a", "b").damage("b") == [7]


@plays("solid", "better-improvement")
def test_a_defensive_improvement_can_be_barred_or_bettered():
    table = Table(red("a"), blue("b", other=["Solid"]), blue("c", 8.8, powers=[special("better-improvement", 3)]))
    assert [each.name for each in table.start(UseAttack(by="a", attack="Blow", at="b")).step.spends()] == [
        "overload-hit"
    ]
    assert table.blow("a", "c", HIT, ("defend-hit", "c", True)).rolls == [(17, 19)]


@plays("fly", "defense-in-melee", "defense-at-range", "escape-artist")
def test_defenses_that_depend_on_the_attack():
    def against(attack, attacker=(), **card):
        table = Table(red("a", skills=attacker, strength=4), blue("b", TOUCHING if attack != "Shot" else 16, **card))
        action = (
            Throw(by="a", projectile="b", at=(16, 18)) if attack == "grab" else UseAttack(by="a", attack=attack, at="b")
        )
        return table.start(action).step.target

    flyer = {"skills": ["fly"]}
    assert [against("Blow", **flyer), against("Shot", **flyer), against("Blow", ["fly"], **flyer)] == [17, 16, 16]
    assert against("Blow", **flyer, powers=[special("defense-in-melee", 2)]) == 18
    shielded, other = ([always("defense-at-range", 2, nature)] for nature in ("physical", "mental"))
    assert [against("Shot", powers=shielded), against("Blow", powers=shielded), against("Shot", powers=other)] == [
        18,
        16,
        16,
    ]
    slippery = {"skills": ["escape-artist"], "powers": [special("escape-artist")]}
    assert [against("grab", **slippery), against("Blow", **slippery)] == [19, 16]


@plays("defensive-teamwork", "loner")
def test_teamwork_does_not_stack_and_does_nothing_for_a_loner():
    mates = [blue(id, 16, y, other=["Defensive Teamwork"]) for id, y in (("up", 16.8), ("down", 19.2))]
    assert Table(red("a"), blue("b", 16), *mates).shoot("a", "b").rolls == [(17, 17)]
    assert Table(red("a"), blue("b", 16, powers=[special("loner")]), *mates).shoot("a", "b").rolls == [(17, 16)]


def test_with_miniatures_teamwork_is_a_tick_box_and_no_extra_step():
    table = Table(red("a"), blue("b"), blue("mate", other=["Defensive Teamwork"]), board=False)
    table.blow("a", "b", HIT, ("defensive-teamwork-0", "mate", True))
    assert (table.rolls, table.asked) == ([(17, 17)], ["hit"])


@plays("stealth", "invisible", "thermal-vision", "total-vision")
def test_hiding_and_seeing():
    def refusal(x, hides, sees="", *scenery):
        table = Table(red("a", other=[sees] * bool(sees)), blue("b", x, other=[hides] * bool(hides)), *scenery)
        return table.refusal(UseAttack(by="a", attack="Shot", at="b"))

    assert [refusal(19.1, "Stealth"), refusal(19.3, "Stealth"), refusal(14, "Invisible")] == [None, "hidden", "hidden"]
    assert [refusal(20, "Invisible", sees) for sees in ("Thermal Vision", "Total Vision")] == [None, None]
    assert refusal(16, "", "Total Vision", wall("wall", 13)) == "no-line-of-sight"


def test_a_zone_gives_and_takes_skills_by_name():
    zones = (Zone(), Zone(text="- Elite Fighter, + Marksmanship"), Zone())
    fresh, hurt = (Table(red("a", other=["Elite Fighter"], zones=zones, damage=n)).character("a") for n in (0, 6))
    assert [(each.has("elite-fighter"), each.has("marksmanship")) for each in (fresh, hurt)] == [
        (True, False),
        (False, True),
    ]


def test_cover_is_no_help_in_melee():
    table = Table(red("a"), blue("near"), blue("far", 16))
    assert table.blow("a", "near", cover=True).rolls + table.shoot("a", "far", cover=True).rolls == [(17, 16), (17, 17)]
