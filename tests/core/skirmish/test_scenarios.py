"""Each ready-made scenario played to its end, and the settings that change it."""

import pytest

from carambola.engine.answers import Answer
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.steps import Refusal
from carambola.skirmish import edits
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import Attack, Card, Power, Squad
from carambola.skirmish.deployment import home_of, zones_of
from carambola.skirmish.game import GAME
from carambola.skirmish.geometry.bodies import body_of
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.new_match import TABLES
from carambola.skirmish.pieces import Condition, Figure, Objective
from carambola.skirmish.powers import UsePower
from carambola.skirmish.rounds import EndActivation, EndMatch, EndRound, NextRound
from carambola.skirmish.scenario import Scenario, SharedScenario
from carambola.skirmish.scenarios.deploying import Deploy
from carambola.skirmish.scenarios.objectives import DropObjective, TakeObjective
from carambola.skirmish.scenarios.ready_made import TITLES, ready_made
from carambola.skirmish.shapes import Relocate, Special, Trait
from support.matches import reopened
from support.skirmish_play import check_invariants
from support.skirmish_tables import HIT, MISS

SLAY, JAB = Attack(name="Slay", cost=0, damage=40), Attack(name="Jab", cost=0, damage=1)


def special(name):
    return {"powers": (Power(name="Gift", use="Passive", effect=Special(name=name)),)}


def new(name, red=({}, {}), blue=({}, {}), *, board=True, rounds=3, table="empty", **settings):
    squads = [
        Squad(
            name=side, members=[Card(name=f"{side} {n}", attacks=(SLAY, JAB), **each) for n, each in enumerate(cards)]
        )
        for side, cards in (("Red", red), ("Blue", blue))
    ]
    scenario = SharedScenario(scenario=ready_made(name).edited(**settings)) if settings else name
    options = {"table": table, "scenario": scenario}
    return Match.new(
        GAME, MatchPlan(rosters=squads, house_rules=HouseRules(rounds=rounds), board=board, options=options)
    )


def do(match, action, *dice):
    match.begin(action)
    for each in dice:
        match.answer(Answer(dice=tuple(each)))
    assert not isinstance(match.step, Refusal), match.step
    if match.step:
        match.roll_to_end()
    assert match.step is None


def refusals(match, action):
    match.begin(action)
    codes = [reason.code for reason in match.step.reasons]
    match.cancel()
    return codes


def stand(match, who, at):
    """Puts it there by hand, and gives its side the turn."""
    with match.edit(note("edited", who=who)) as play:
        edits.place(play.state, who, at)
        edits.set_figure(play.state, who, activated=False)
        edits.set_turn(play.state, acting=who.partition("-")[0])


def take(match, who, number):
    x, y = match.state.get(Objective, f"objective-{number}").at
    stand(match, who, (x + (1 if who.startswith("blue") else -1), y))
    do(match, TakeObjective(by=who, objective=f"objective-{number}"))


def strike(match, who, target, attack="Slay", dice=HIT):
    x, y = match.state.get(Figure, target).at
    stand(match, who, (x + (1.5 if x < 30 else -1.5), y))
    do(match, UseAttack(by=who, attack=attack, at=target), dice)


def started(name, *cards, **settings):
    match = new(name, *cards, **settings)
    do(match, NextRound())
    return match


def score(match):
    return tuple(GAME.standing(match.state).scores.values())


def result(match):
    standing = GAME.standing(match.state)
    return standing.finished and (standing.round, standing.winners, score(match))


def reasons(match):
    entries = (entry for deed in match.done for entry in deed.entries if entry.code.startswith("scored-"))
    return [(entry.code, entry.args["team"], entry.is_house_rule) for entry in entries]


def test_no_option_gives_no_scenario_and_the_players_end_the_match():
    match = started("", rounds=1)
    do(match, EndRound())
    assert match.state.find(Scenario) is None and not result(match)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("name", TITLES)
def test_everyone_starts_in_their_zone(name, table):
    state = new(name, [{}] * 7, [{"size": 4}] * 5, table=table).state
    check_invariants(state)
    outside = [each.id for each in state.all(Figure) if not home_of(state, each.team).holds(each.at)]
    assert outside == (["red-1", "blue-1"] if name == "big-combat" else [])


def test_a_fight_to_the_finish_outlasts_the_round_limit():
    match = started("to-the-finish", [{"level": 9}, {"level": 12}], [{"level": 5}, {"level": 4}], rounds=1)
    strike(match, "blue-1", "red-2")
    strike(match, "red-1", "blue-1")
    do(match, NextRound())
    assert (score(match), result(match)) == ((5, 12), False)
    strike(match, "red-1", "blue-2")
    do(match, EndActivation(by="red-1"))
    assert result(match) == (2, ("red",), (13, 12))


def test_a_side_is_not_beaten_while_one_is_due_back_and_both_falls_score():
    match = started("to-the-finish", [{}], [{"level": 6, **special("returns")}])
    strike(match, "red-1", "blue-1")
    do(match, NextRound())
    do(match, NextRound())
    assert (score(match), result(match)) == ((6, 0), False)
    assert home_of(match.state, "blue").holds(match.state.get(Figure, "blue-1").at)
    strike(match, "red-1", "blue-1")
    do(match, EndRound())
    assert result(match) == (3, ("red",), (12, 0))


def test_energy_pillars():
    match = started("energy-pillars", rounds=4)
    assert refusals(match, TakeObjective(by="red-1", objective="objective-1"))[-1] == "objective-out-of-reach"
    before = match.state.get(Figure, "red-1").pow
    for number in (1, 2, 3):
        take(match, "red-1", number)
    assert match.state.get(Figure, "red-1").pow == before - 6
    do(match, NextRound())
    do(match, NextRound())
    assert score(match) == (1, 0)
    take(match, "blue-1", 1)
    take(match, "blue-2", 2)
    match = reopened(match)
    do(match, NextRound())
    do(match, NextRound())
    assert result(match) == (4, ("red",), (2, 1))
    assert reasons(match) == [
        ("scored-all", "red", False),
        ("scored-run", "red", False),
        ("scored-most", "blue", False),
    ]
    do(match, EndMatch())
    assert score(match) == (2, 1)


@pytest.mark.parametrize(("way", "points"), [("once", 1), ("per-objective", 2), ("always", 4)])
def test_how_often_a_run_scores(way, points):
    match = started("energy-pillars", rounds=6, run_scores=way, most_objectives=0)
    take(match, "red-1", 1)
    take(match, "red-1", 2)
    for _ in range(6):
        do(match, NextRound())
    assert result(match) == (6, ("red",), (points, 0))


def test_a_changed_figure_is_a_house_rule():
    match = started("energy-pillars", most_objectives=3)
    take(match, "red-1", 1)
    do(match, EndMatch())
    assert (score(match), reasons(match)) == ((3, 0), [("scored-most", "red", True)])


def test_a_guard_stops_a_taker_if_the_scenario_says_so():
    match = started("energy-pillars", guarded=True)
    stand(match, "blue-1", (19, 18))
    stand(match, "red-1", (17, 18))
    assert refusals(match, TakeObjective(by="red-1", objective="objective-2")) == ["objective-guarded"]


def test_the_relic():
    blink = {"powers": (Power(name="Blink", use="Active", effect=Relocate(how="place")),)}
    match = started("the-relic", [blink, {}])
    take(match, "red-1", 1)
    stand(match, "red-1", (17, 20))
    assert refusals(match, TakeObjective(by="red-1", objective="objective-2")) == ["hands-full"]
    assert refusals(match, UsePower(by="red-1", power="Blink", at=(5, 5))) == ["carrier-cannot-teleport"]
    stand(match, "red-1", (10, 10))
    strike(match, "blue-1", "red-1", "Jab", MISS)
    do(match, NextRound())
    assert score(match) == (1, 0)
    strike(match, "blue-1", "red-1", "Jab")
    assert match.state.get(Objective, "objective-1") == Objective(id="objective-1", at=(10, 10))
    stand(match, "red-1", (5, 5))
    take(match, "blue-1", 1)
    take(match, "blue-2", 2)
    do(match, NextRound())
    stand(match, "blue-2", (25, 25))
    do(match, DropObjective(by="blue-2", objective="objective-2"))
    do(match, EndRound())
    assert result(match) == (3, ("blue",), (1, 3))


def test_a_friend_cannot_teleport_a_carrier():
    lift = {"powers": (Power(name="Lift", use="Active", effect=Relocate(how="place", with_friend=True)),)}
    match = started("the-relic", [{}, lift])
    take(match, "red-1", 1)
    stand(match, "red-2", (15.6, 16))
    assert refusals(match, UsePower(by="red-2", power="Lift", at=(5, 5))) == ["no-friend-in-contact"]
    stand(match, "red-1", (17, 16))
    do(match, DropObjective(by="red-1", objective="objective-1"))
    stand(match, "red-2", (15.6, 16))
    do(match, UsePower(by="red-2", power="Lift", at=(5, 5)))
    assert max(match.state.get(Figure, "red-1").at) < 7


def test_one_who_carries_many_drops_them_all_on_becoming_unable():
    match = started("the-relic", [special("carries-many")])
    take(match, "red-1", 1)
    take(match, "red-1", 2)
    with match.edit(note("edited", who="red-1")) as play:
        edits.add_modifier(play.state, "red-1", traits=(Trait(name="no-objectives"),), rounds=None)
    do(match, NextRound())
    assert score(match) == (0, 0)
    stand(match, "red-1", (17, 20))
    assert refusals(match, TakeObjective(by="red-1", objective="objective-2")) == ["no-objectives"]


def test_big_combat():
    match = new("big-combat", [{"level": 5}, {"level": 11}], [{"level": 9}, {"level": 8}], rounds=1, table="docks")
    assert body_of(match.state, "red-2").touches(body_of(match.state, "blue-1"))
    assert refusals(match, Deploy(by="red-2", to=(3, 3))) == ["starts-in-the-centre"]
    do(match, NextRound())
    strike(match, "red-2", "blue-1")
    do(match, EndRound())
    assert result(match) == (1, ("red",), (9, 0))


@pytest.mark.parametrize(("way", "points"), [("number", (3, 0)), ("levels", (2, 1)), ("alone", (2, 0))])
def test_power_zones(way, points):
    match = started("power-zones", [{"level": 3}] * 3, [{"level": 9}] * 2, rounds=2, zone_held_by=way)
    stand(match, "red-1", (20, 5))
    moves = next(each for each in GAME.prospects(match.state, "red-1") if each.name == "move").actions()
    do(match, next(move for move in moves if zones_of(match.state.get(Scenario))[0].holds(move.to)))
    do(match, NextRound())
    for who, at in (("red-2", (3, 30)), ("red-3", (3, 33)), ("blue-1", (8, 30))):
        stand(match, who, at)
    do(match, EndRound())
    assert result(match) == (2, ("red",), points)


def test_deployment_alternates_from_the_larger_side_and_keeps_to_the_zones():
    match = new("energy-pillars", [{}], [{"other": ("Infiltrator",)}, {}, {}])
    assert GAME.actors(match.state) == ["blue-1", "blue-2", "blue-3"]
    assert refusals(match, Deploy(by="blue-2", to=(20, 5))) == ["not-home"]
    do(match, Deploy(by="blue-2", to=(33, 5)))
    assert GAME.actors(match.state) == ["red-1"]
    do(match, Deploy(by="red-1", to=(3, 5)))
    assert refusals(match, Deploy(by="blue-1", to=(4.4, 5))) == ["touches-an-enemy"]
    do(match, Deploy(by="blue-1", to=(8, 5)))
    match.begin(Deploy(by="blue-3", to=(20, 5)))
    match.answer(match.step.waiver())
    assert (match.state.get(Figure, "blue-3").at, GAME.actors(match.state)) == ((20, 5), [])


def test_with_miniatures_only_the_zones_are_asked():
    match = new("power-zones", board=False, rounds=1, per_incapacitated=5, objectives=[(9, 9)], per_objective=2)
    match.begin(TakeObjective(by="red-1", objective="objective-1"))
    assert match.step is None
    with match.edit(note("edited", who="red-2")) as play:
        edits.set_figure(play.state, "red-2", state=Condition.INCAPACITATED)
    match.begin(EndRound())
    match.answer(Answer(facts={"zone-1": "blue", "zone-2": ""}))
    assert result(match) == (1, ("blue",), (2, 6))
