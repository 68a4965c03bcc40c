"""Skills and powers that work on the order of play, and between rounds."""

from carambola.engine.answers import Answer
from carambola.skirmish.activations import Activate, PassTurn
from carambola.skirmish.rounds import EndActivation, NextRound
from carambola.skirmish.turn import Turn
from support.card_table import FAIL, HIT, PASS, Table, blue, plays, red, special, wall


def next_round(table, *answers):
    """With the first counter in the bag drawn, and its owner starting."""
    run = table.start(NextRound(), *answers)
    if run.step and run.step.name == "initiative":
        table.bag = dict(zip((each.value for each in run.step.options), run.step.weights, strict=True))
        run.send(Answer(choice=run.step.options[0].value))
        run.advance(table.script.answer_for)
    assert (run.step, table.script.unused) == (None, {})
    table.state = run.state
    return table.state.get(Turn)


def ending(skill, *answers, friend=("f", 13), **card):
    table = Table(red("a", other=[skill]), red(*friend, **card), blue("b", 30), wall("wall", 7), turns=True)
    return table.do(EndActivation(by="a"), *answers).state.get(Turn).active, table.asked


@plays("leadership")
def test_leadership_pays_for_the_first_action_and_does_not_stack():
    leaders = [red(id, 10, y, power=8, other=["Leadership/4"]) for id, y in (("up", 15), ("down", 21))]
    table = Table(red("a", pow=1), *leaders, blue("b"), turns=True)
    assert table.blow("a", "b")["a"].pow == 0
    table = Table(red("a", pow=1, other=["Leadership/3"]), *leaders)
    assert table.do(Activate(by="a"))["a"].pow == 1


@plays("power-transference")
def test_pow_can_be_given_to_a_friend_within_four_inches():
    table = Table(red("a", other=["Power Transference /3"]), red("f", 13), red("far", 20))
    table.do(Activate(by="a"), ("use", "a", "Power Transference"))
    assert [table[id].pow for id in ("a", "f", "far")] == [6, 12, 9]
    table.do(Activate(by="a"), ("use", "a", "power transference"), ("choose", "a", 1))
    assert [table[id].pow for id in ("a", "f", "far")] == [5, 13, 9]


@plays("comrade")
def test_a_comrade_may_follow_from_anywhere():
    assert ending("Comrade Ana Gil", ("use", "a", "Comrade"), friend=("f", 25), real_name="Ana Gil") == ("f", ["use"])
    assert ending("Comrade Ana Gil") == (None, [])


@plays("order")
def test_an_order_needs_a_friend_near_and_in_sight():
    assert [ending("Order", ("use", "a", "Order")), ending("Order")] == [("f", ["use"]), (None, ["use"])]
    assert [ending("Order", friend=("f", x)) for x in (17, 5)] == [(None, [])] * 2


@plays("master-tactician")
def test_a_tactician_checks_willpower():
    use = ("use", "a", "Master Tactician")
    assert [ending("Master Tactician", use, ("willpower", "a", dice))[0] for dice in (PASS, FAIL)] == ["f", None]


@plays("strategist")
def test_a_strategist_gives_one_pass_a_round():
    table = Table(red("a", other=["Strategist"]), blue("b", 30), blue("c", 30, 10), turns=True)
    assert next_round(table).acting == "red"
    assert table.do(PassTurn(team="red")).refusal(PassTurn(team="blue")) == "no-pass-left"
    assert table.do(EndActivation(by="b")).refusal(PassTurn(team="red")) == "no-pass-left"


@plays("great-strategist", "mastermind")
def test_counters_in_the_bag():
    table = Table(red("a", other=["Mastermind"]), red("f", 5, other=["Great Strategist"]), blue("b", 30), turns=True)
    next_round(table)
    assert table.bag == {"red": 5, "blue": 2}


@plays("perfect-plan")
def test_a_perfect_plan_chooses_the_counter_unless_another_cancels_it():
    def table():
        return Table(red("a", other=["Perfect Plan"]), blue("b", 30, other=["Perfect Plan"]), turns=True)

    plan = ("use", "b", "Perfect Plan")
    assert next_round(once := table(), plan).bag == {"red": 3, "blue": 2}
    assert once["b"].used_this_match == ("Perfect Plan",)
    declined_first = ("use", "a", False), ("use", "a", "Perfect Plan")
    assert next_round(table(), plan, *declined_first).bag == {"red": 2, "blue": 3}


@plays("regeneration", "pow-on-a-pass", "pow-lost-on-a-failure")
def test_the_power_phase():
    pieces = red("a", powers=[special("pow-on-a-pass", 1)]), blue("b", powers=[special("pow-lost-on-a-failure", 1)])
    table = Table(*pieces, red("c", 5, regeneration=2, damage=3))
    for dice, pow in ((PASS, [8, 7]), (FAIL, [7, 6])):
        next_round(table, ("willpower", "a", dice), ("willpower", "b", dice))
        assert [table[id].pow for id in "ab"] == pow
    assert table["c"].damage == 0


@plays("rage", "extra-pow")
def test_rage_is_there_to_spend_in_the_round_after_waking():
    table = Table(red("a", other=["Rage / 3"], state="ko"))
    assert [(next_round(table, *dice), table["a"].pow)[1] for dice in ([("stamina", "a", PASS)], [])] == [10, 7]


@plays("recharge")
def test_a_recharge_is_offered_for_its_type_of_damage():
    battery = blue("b", powers=[special("recharge", 3, "electric", cost=1)])
    assert Table(red("a"), battery).blow("a", "b").asked == ["hit"]
    table = Table(red("a", blow={"type": "electric"}), battery).blow("a", "b", HIT, ("use", "b", "Gift"))
    assert table.do(NextRound())["b"].pow == 10


@plays("returns")
def test_one_who_returns_does_so_once_at_the_end_of_the_next_round():
    spent = {"frequency": "unique", "damage": 0}
    table = Table(red("a", shot={"damage": 20, "range": 36}), blue("b", 16, powers=[special("returns")], shot=spent))
    table.shoot("b", "a").shoot("a", "b").do(NextRound())
    assert table["b"].state == "incapacitated"
    table.do(NextRound(), ("choose", "b", [33, 18]))
    assert (table["b"].state, table["b"].damage, table["b"].at, table["b"].used_this_match) == (
        "standing",
        0,
        (33, 18),
        ("Gift",),
    )
    assert table.shoot("a", "b").do(NextRound()).do(NextRound())["b"].state == "incapacitated"
