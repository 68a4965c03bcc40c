import pytest

from carambola.files.errors import UnusableFile
from carambola.library.exporting import export_team
from carambola.library.importing import read_members
from carambola.skirmish.cards import Attack, Card, Power, Squad
from carambola.skirmish.library import composing, sentences
from carambola.skirmish.library.shelf import SHELF
from carambola.skirmish.recognition.attack_rules import rules_of_attack
from carambola.skirmish.recognition.card_rules import rules_of
from carambola.skirmish.shapes import Bestow, Cancel, Harm, Heal, Influence, Relocate, Special, Trait
from carambola.skirmish.stats import all_defenses
from carambola.skirmish.traits import TRAITS
from carambola.text import LANGUAGES, use_language
from support.skirmish_cards import known_shapes

SHAPES = known_shapes()


def every(sort):
    subjects = {"": "", "name": "Ash Grey", "kind": "fire" if sort == "skill" else ""}
    kinds = (kind for kind in TRAITS.values() if kind.sort == sort)
    return [Trait(name=kind.name, amount=kind.amount or 0, of=subjects[kind.of]) for kind in kinds]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_skill_that_is_picked_is_in_force(language):
    use_language(language)
    card = composing.with_skills(Card(name="Oak"), every("skill"), ["Sulks."])
    use_language("en")
    assert set(composing.skills_of(card)) == set(every("skill"))
    assert rules_of(card).by_hand == ["Sulks."]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("when", ["always", "on_overload", "on_critical"])
def test_every_effect_that_is_picked_is_in_force(language, when):
    use_language(language)
    effects = {"always": [], "on_overload": [], "on_critical": []} | {when: every("rider")}
    attack = composing.with_effects(Attack(name="Jab", push=9), effects, "If it rains, Stun/3")
    assert {key: set(each) for key, each in composing.effects_of(attack).items()} == {
        key: set(each) for key, each in effects.items()
    }
    assert rules_of_attack(attack).by_hand == "If it rains, Stun/3"


def test_skills_left_as_they_were_change_nothing():
    card = Card(name="Oak", toughness=1, other=["Cruel: Its text.", "Homing (Effect): Its text.", "Sulks", "Luck"])
    assert composing.with_skills(card, composing.skills_of(card), sentences.remarks(card)) == card
    assert composing.with_skills(card, [Trait(name="cruel")], []).other == card.other[:2]


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_built_powers_survive_an_export(tmp_path, ending):
    odd = Special(name="nemesis", amount=1, of='A|"B"\\n; “Ñ”')
    powers = [
        Power(name=f"Power {at}", range=4, text="{Mine}" * (at % 2), effect=each) for at, each in enumerate(SHAPES)
    ]
    powers += [Power(name="Odd", effect=odd), Power(name="By hand", text='{"shape": "guard"}')]
    squad = Squad(name="Wood", members=[Card(name="Oak", powers=powers[:50]), Card(name="Elm", powers=powers[50:])])
    export_team(path := tmp_path / f"team.{ending}", "skirmish", squad)
    assert list(read_members(path).rosters) == [squad]


def test_a_shape_in_a_cell_may_have_curled_quotes_but_no_damage(tmp_path):
    path, row = tmp_path / "team.tsv", "Name\tLevel\tPowers\nOak\t5\tSap | 1 | Basic | Active | - | | "
    path.write_text(row + "{“shape”: “heal”, “amount”: 3}", encoding="utf-8")
    assert read_members(path).members[0].powers[0].effect == Heal(amount=3)
    path.write_text(row + '{"shape": "heal", "amount": 3', encoding="utf-8")
    with pytest.raises(UnusableFile, match="the part in braces of “Sap” is damaged"):
        read_members(path)


@pytest.mark.parametrize(
    ("shape", "english", "spanish"),
    [
        (
            Bestow(whom="enemy", resisted_by="willpower", influence=Influence(changes=all_defenses(-1))),
            "One enemy within 4.5″ gets −1 to all Defenses until the end of the round, "
            "unless it passes a check of Willpower.",
            "Un enemigo a 4,5″ o menos recibe −1 a todas las Defensas hasta el final de la ronda, "
            "salvo que supere un chequeo de Voluntad.",
        ),
        (
            Harm(whom="everyone", inches=0, damage=2, nature="energy", type="fire"),
            "Each character in contact takes 2 damage (Energy / Fire).",
            "Cada personaje en contacto sufre 2 de daño (Energía / Fuego).",
        ),
        (
            Cancel(check="agility", ranged_only=True),
            "Cancels one attack on this character or a friend within 4.5″ (ranged only), "
            "if it passes a check of Agility.",
            "Anula un ataque contra este personaje o un aliado a 4,5″ o menos (solo a distancia), "
            "si supera un chequeo de Agilidad.",
        ),
        (Relocate(inches=3), "This character moves up to 3″, along the ground.", None),
        (Special(name="feeds", amount=3), "It heals 3 whenever it incapacitates another character.", None),
        (None, "", ""),
    ],
)
def test_a_power_is_put_in_a_sentence(shape, english, spanish):
    power = Power(name="Mine", range=4.5, effect=shape)
    assert sentences.power_sentence(power) == english
    use_language("es")
    assert spanish is None or sentences.power_sentence(power) == spanish


def test_a_search_finds_the_written_skills_in_the_users_language():
    use_language("es")
    assert "Liderazgo/4" in SHELF.keywords(Card(name="Oak", other=["Leadership / 4: Its text."]))
