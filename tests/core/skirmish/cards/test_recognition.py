"""Reading a card's rules from its text. The wordings here are our own."""

from importlib import import_module
from pathlib import Path

import pytest

from carambola.skirmish.cards import Attack, Card, Power
from carambola.skirmish.recognition import wordings
from carambola.skirmish.recognition.attack_rules import UNKNOWN_EFFECT, rules_of_attack
from carambola.skirmish.recognition.card_rules import recognised, rules_of, skill_in
from carambola.skirmish.recognition.fingerprints import fingerprint, fingerprint_of_any_numbers
from carambola.skirmish.recognition.names import named
from carambola.skirmish.shapes import Guard, Heal, Special, Trait
from carambola.skirmish.traits import TRAITS
from carambola.text import LANGUAGES, tr, use_language


def by_hand(**card):
    return rules_of(Card(name="Ash", **card)).by_hand


def effects(text):
    known = rules_of_attack(Attack(name="Jab", text=text))
    lists = ([(each.name, each.amount) for each in listed if each.name != UNKNOWN_EFFECT] for listed in known[1:4])
    return *lists, known.by_hand


def test_every_rule_that_listens_has_a_test_that_fails_without_it():
    modules = (import_module(f"core.skirmish.cards.{path.stem}") for path in Path(__file__).parent.glob("test_*.py"))
    played = {name for module in modules for test in vars(module).values() for name in getattr(test, "plays", ())}
    assert played == {name for name, kind in TRAITS.items() if kind.listeners}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_skill_and_effect_is_known_by_its_title_in_each_language(language):
    use_language(language)
    for kind in TRAITS.values():
        if kind.sort in ("skill", "rider") and kind.name not in ("damage-in-form", "push-dice"):
            assert named(tr(kind.title), kind.sort) == (kind, None)


@pytest.mark.parametrize(
    ("line", "trait"),
    [
        ("CRUEL", Trait(name="cruel")),
        ("Leadership / 5: Whatever the catalogue says.", Trait(name="leadership", amount=5)),
        ("Liderazgo (3)", Trait(name="leadership", amount=3)),
        ("Rage: 2", Trait(name="rage", amount=2)),
        ("Comrade Ana Gil: Goes next.", Trait(name="comrade", of="Ana Gil")),
        ("Comrade: Ana Gil", Trait(name="comrade", of="Ana Gil")),
        *(
            (line, None)
            for line in ("Cruel*: At night.", "Leadership X", "Cruel/2", "Comrade X", "Fly: Hidden.", "Cruelty")
        ),
    ],
)
def test_a_skill_is_known_by_its_name_and_never_guessed(line, trait):
    assert skill_in(line) == trait
    assert bool(by_hand(other=[line])) == (trait is None)


def test_definitions_and_memberships_are_not_rules():
    assert (
        by_hand(other=["Stun/2 (Effect): Takes POW.", "Night Watch member: Counts for it.", "Alignment: Hero (just)"])
        == []
    )


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Distract / 1, Dazzle 2", ([("distract", 1), ("dazzle", 2)], [], [], "")),
        ("Homing. Overload: Push 1d8", ([("homing", 0)], [("push-dice", 1)], [], "")),
        ("Critical +2 DMG, Overload: Stun/1 & Homing", ([], [("stun", 1), ("homing", 0)], [("damage", 2)], "")),
        ("Sobrecarga: +1 de daño. Derribar", ([("knocked-down", 0)], [("damage", 1)], [], "")),
        ("Critical: +1 Damage, Irresistible", ([("irresistible", 0)], [], [("damage", 1)], "")),
        ("Critical: +1 Damage, Stun/2", ([], [], [("damage", 1)], "Stun/2")),
        ("Homing, Melt/2", ([("homing", 0)], [], [], "Melt/2")),
        ("If it rains, Stun/2", ([], [], [], "If it rains, Stun/2")),
        ("Overload: sings loudly", ([], [], [], "Overload: sings loudly")),
        ("Stun/2*", ([], [], [], "Stun/2*")),
        ("Stun", ([], [], [], "Stun")),
        ("(E) Jab", ([], [], [], "")),
        ("-", ([], [], [], "")),
    ],
)
def test_an_attacks_effects(text, read):
    assert effects(text) == read


def test_a_power_is_known_by_its_wording_whatever_its_name_and_numbers(monkeypatch):
    monkeypatch.setitem(
        wordings.POWERS, fingerprint_of_any_numbers("The model naps for 2.")[0], lambda n: Heal(amount=n)
    )

    def effect(text, name="Nap"):
        return recognised(Power(name=name, text=text)).effect

    assert effect("character NAPS for 5", "Siesta") == Heal(amount=5)
    assert [
        effect("The model naps for 2, twice."),
        effect("The model naps for 500."),
        effect("The model naps for 2.", "Nap*"),
    ] == [None] * 3
    assert by_hand(
        powers=[Power(name="Dodge", text="Ducks."), Power(name="Odd", effect=Special(name="unheard-of"))]
    ) == ["Dodge", "Odd"]


def test_a_known_wording_with_no_range_to_go_by_stays_by_hand(monkeypatch):
    monkeypatch.setitem(wordings.POWERS, fingerprint("Leaps in front."), Guard())
    assert [by_hand(powers=[Power(name="Leap", range=far, text="Leaps in front.")]) for far in (2, 0)] == [[], ["Leap"]]
