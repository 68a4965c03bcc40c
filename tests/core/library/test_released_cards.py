"""Files that version 0.1 saved, with cards that it imported but could not play."""

import json
from pathlib import Path

from carambola.engine.answers import Answer
from carambola.files.opening import open_file
from carambola.library.store import KeptMember, decode_library
from carambola.skirmish.characters import Character
from carambola.skirmish.game import GAME  # noqa: F401
from carambola.skirmish.library import sentences, team_bonuses
from carambola.skirmish.library.legality import verdict
from carambola.skirmish.pieces import TimedModifier
from carambola.skirmish.recognition.card_rules import rules_of
from carambola.skirmish.team_cards import TEAM_CARDS

DATA = Path(__file__).parent / "data"


def opened(name):
    result = open_file(DATA / f"{name}-format-1.json")
    assert not result.warnings
    return result.document


def library():
    path = DATA / "imported-cards-format-1.json"
    return decode_library(json.loads(path.read_bytes()), path)


def test_imported_cards_are_in_force_with_no_new_import():
    boulder, pebble = (each.member for each in library().kept(KeptMember, "skirmish"))
    assert boulder.attacks[0].text == "Distract / 2. Overload: +2 Damage"
    assert sentences.skills(boulder) == ["Toughness/1", "Elite Fighter", "Leadership/4"]
    assert sentences.attack_effects(boulder.attacks[0]) == "Stun/1, Distract/2 · Overload: +2 damage"
    assert sentences.attack_effects(pebble.attacks[0]) == "Irresistible · Critical: Push/2"
    assert (rules_of(boulder).by_hand, rules_of(pebble).by_hand) == ([], ["Grumpy", "Mutter"])


def test_an_imported_roster_keeps_its_cost_and_is_offered_its_team_card():
    (squad,) = library().rosters("skirmish")
    assert (squad.bonus_levels, squad.team_cards, verdict(squad).cost) == (3, (), 48)
    assert "It qualifies for Mighty Avengers" in verdict(squad).remarks[1]
    assert team_bonuses.noted_on(squad, TEAM_CARDS["mighty-avengers"]) == ("Hulk",)


def test_a_match_saved_before_a_hit_roll_goes_on_with_the_cards_in_force():
    match = opened("mid-attack")
    assert (match.step.name, match.step.who, len(match.done)) == ("hit", "red-1", 2)
    match.answer(Answer(dice=(4, 5)))  # with Attack 8, a tie against 17 but for Elite Fighter
    pebble = Character(match.state, "blue-1").figure
    assert (match.step, pebble.damage) == (None, 2)
    assert pebble.pow == 8  # Metallic takes 1 off the Stun
    assert [timed.changes for timed in match.state.all(TimedModifier)] == [{"defense": -2}]


def test_a_match_saved_after_the_hit_keeps_its_dice():
    match = opened("mid-damage")
    assert (match.step.name, match.step.who) == ("stamina", "blue-1")
    assert Character(match.live_state, "blue-1").figure.damage == 12
    match.answer(Answer(dice=(1, 1)))
    assert [timed.changes for timed in match.state.all(TimedModifier)] == [{"defense": -2}]
