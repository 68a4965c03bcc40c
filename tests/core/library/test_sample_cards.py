from carambola.engine.situation import resolve
from carambola.files.situations import read_situation
from carambola.files.teams import sample_rosters
from carambola.skirmish.library import sentences
from carambola.skirmish.recognition.card_rules import rules_of
from carambola_resources import ROOT

CARDS = [card for squad in sample_rosters("skirmish") for card in squad.members]


def example(name):
    result = resolve(read_situation(ROOT / "examples" / "skirmish" / f"{name}.json"))
    assert (result["refused"], result["waiting_for"], result["unused_answers"]) == (None, None, 0)
    return result["pieces"]


def test_the_samples_are_wholly_in_force_and_show_every_shape():
    assert [name for card in CARDS for name in rules_of(card).by_hand] == []
    powers = [power for card in CARDS for power in rules_of(card).powers]
    assert all(map(sentences.power_sentence, powers))
    shapes = {"bestow", "harm", "heal", "charge", "relocate", "throw", "cancel", "guard", "special"}
    assert {power.effect.shape for power in powers} == shapes


def test_the_throw_from_afar():
    pieces = example("throw-from-afar")
    assert (pieces["pixel"]["pow"], pieces["cobra"]["damage"]) == (3, 3)


def test_the_friend_who_steps_in_resists_the_cold():
    pieces = example("a-friend-steps-in")
    assert (pieces["coral"]["damage"], pieces["orca"]["damage"], pieces["orca"]["pow"]) == (0, 1, 7)
