import pytest

from carambola.skirmish.cards import Card, Zone
from carambola.skirmish.library import notation
from carambola.skirmish.stats import DEFENSES


@pytest.mark.parametrize(
    ("text", "boxes", "expected"),
    [
        ("6", 6, {}),
        ("5 |+1 Power", 5, {"changes": {"power": 1}}),
        ("4 | -1 Willpower / -2 Movement", 4, {"changes": {"willpower": -1, "speed": -2}}),
        ("4 (−1 Poder -1 Ataque)", 4, {"changes": {"power": -1, "attack": -1}}),
        ("3 | -1 All Defenses, - Fly", 3, {"changes": dict.fromkeys(DEFENSES, -1), "loses": ["fly"]}),
        ("3 | +2 Physical and Energy Defenses", 3, {"changes": {"defense": 2, "energy_defense": 2}}),
        ("7 | Resistance / 1 to Mental, +Acrobat", 7, {"resistance": {"mental": 1}, "gains": ["acrobat"]}),
        ("4 | Attack -1 / Loses Mental Immunity", 4, {"changes": {"attack": -1}, "loses_immunity": ["mental"]}),
        ("4 | - Immunity Mental", 4, {"loses_immunity": ["mental"]}),
        ("4 | -1 Defense, - Regeneration/1", 4, {"text": "-1 Defense, - Regeneration/1"}),
    ],
)
def test_zones(text, boxes, expected):
    assert notation.zone(text) == (boxes, Zone(**expected))


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("Escape artist", {"skills": ("escape-artist",)}),
        ("Acróbata", {"skills": ("acrobat",)}),
        ("Regeneration /5", {"regeneration": 5}),
        ("Dureza 2", {"toughness": 2}),
        ("Resistance /1 to Physical and Fire", {"resistance": {"physical": 1, "fire": 1}}),
        ("Resistance to Cold/2", {"resistance": {"cold": 2}}),
        ("Resistencia/2 a Energía", {"resistance": {"energy": 2}}),
        ("Weakness to Sonic & Silver", {"weakness": ("sonic", "silver")}),
        ("Immunity: Psionic", {"immunity": ("psionic",)}),
        ("Toughness/X", {}),
        ("Resistance to Fire", {}),
        ("Immunity to ranged attacks", {}),
        ("Energy", {}),
        ("Rage / 2", {}),
    ],
)
def test_skills(phrase, expected):
    traits = notation.Traits()
    assert traits.take(phrase) == bool(expected)
    assert {name: value for name, value in traits.fields().items() if value} == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Explosive / 5, Stun /1", {"explosive": 5, "stun": 1, "text": ""}),
        ("Stun/3. Can't be overloaded", {"stun": 3, "text": "Can't be overloaded"}),
        ("Homing, Push 4", {"push": 4, "text": "Homing"}),
        ("Push 1d8", {"text": "Push 1d8"}),
        ("Critical: +2 Damage, Ensnare/4", {"text": "Critical: +2 Damage, Ensnare/4"}),
        ("-", {"text": ""}),
    ],
)
def test_only_effects_that_always_apply_are_in_force(text, expected):
    assert notation.effects(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('12"', ("ranged", 12)),
        ("Melee", ("melee", 0)),
        ("Melee / 4", ("melee", 4)),
        ("Spray", ("spray", 0)),
        ("Exp.Wave/5", ("wave", 5)),
        ("Onda expansiva 2,5", ("wave", 2.5)),
    ],
)
def test_ranges(text, expected):
    assert notation.reach(text) == expected


def test_a_zone_changes_the_skills_in_force():
    last = Zone(loses=["fly"], gains=["agile"], resistance={"fire": 1, "cold": 1}, loses_immunity=["mental"])
    card = Card(name="A", skills=["fly"], resistance={"fire": 2}, immunity=["mental"], zones=(Zone(), Zone(), last))
    assert card.in_zone(0) == card
    assert card.in_zone(2) == card.edited(skills=["agile"], resistance={"fire": 2, "cold": 1}, immunity=[])
