import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from carambola.files.errors import UnusableFile
from carambola.library.importing import read_members, report
from carambola.skirmish.cards import Attack, Power, Zone
from support.battlescribe import (
    ATTRIBUTES,
    ZONES,
    attack,
    catalogue,
    character,
    costs,
    document,
    link,
    links,
    profile,
    roster,
    rule,
    save,
    system,
    tag,
    zipped,
)

CONDITION = tag("conditions", tag("condition", type="atLeast", value=1))


@pytest.fixture
def read(tmp_path):
    save(tmp_path / "game.gst", system())
    return lambda text, name="quarry.cat": read_members(save(tmp_path / name, text))


@pytest.mark.parametrize("version", ["2.01", "2.03"])
@pytest.mark.parametrize("name", ["quarry.cat", "quarry.catz", "quarry.xml"])
def test_a_catalogue_gives_cards_with_their_skills_in_force(read, version, name):
    imported = read(catalogue(character("Boulder", links("fly", "resist", "tough", "grumpy"), version=version)), name)
    (member,) = report(imported)["members"]
    expected = {
        "name": "Boulder",
        "real_name": "Ada Quarry",
        "level": 9,
        "pow": 8,
        "speed": [4, 7, 12],
        "strength": 5,
        "size": 3,
        "defense": 17,
        "mental_defense": 14,
        "supernatural_defense": 13,
        "endurance": [7, 5, 3],
        "factions": ["Superhuman", "Cosmic"],
        "skills": ["fly"],
        "toughness": 1,
        "resistance": {"physical": 2, "energy": 2},
        "other": ["Grumpy: About Grumpy."],
    }
    assert {field: member[field] for field in expected} == expected
    assert imported.members[0].zones == (
        Zone(changes={"attack": 1}),
        Zone(),
        Zone(changes={"power": -2}, loses=["fly"]),
    )
    assert imported.warnings == ["Kept on the cards as text, for the players to apply: Grumpy."]
    assert not imported.rosters


def test_attacks_and_powers(read):
    passive = {"Cost": "0", "Frequency": "Basic", "Use": "Passive (P)", "Range": "-", "Effects": "Slippery."}
    active = passive | {"Cost": "2", "Use": "Active (A)", "Range": "6"}
    blast = attack("(U) Blast", Frequency="Unique", Range="Exp. Wave/ 2", Effects="Push / 2, Overload: Stun/1")
    profiles = (blast, profile("(B) Escape Artist", passive), profile("(B) Fly", active))
    (card,) = read(catalogue(character("Boulder", profiles=profiles))).members
    common = {"cost": 3, "frequency": "unique", "type": "blunt", "reach": "wave", "range": 2}
    assert card.attacks == (Attack(name="Blast", push=2, text="Overload: Stun/1", **common),)
    assert card.powers[1] == Power(name="Fly", cost=2, use="Active (A)", range=6, text="Slippery.")
    assert card.skills == ("escape-artist",)


def test_a_skill_defined_as_other_skills_puts_them_in_force(read):
    rules = tag("rules", rule("Moss", "This model has Weakness to Fire and Regeneration 2. It is also green."))
    (card,) = read(catalogue(character("Boulder", rules))).members
    assert (card.weakness, card.regeneration, len(card.other)) == (("fire",), 2, 1)


def test_what_is_not_understood_is_kept_and_listed(read):
    odd = (attack("(U) Gamble", Damage="1d8", Mood="Foul"), profile("Trivia", {"Hobby": "Chess"}))
    values = {"Strength": "X", "2nd Zone": "5 | + Gloomy", "Alignment": "Heroin (mostly)"}
    bonus = tag("selectionEntry", tag("rules", rule("Needs", "Five of them.")), costs(1), id="b", name="Bonus")
    imported = read(catalogue(character("Boulder", profiles=odd, values=values), bonus))
    (card,) = imported.members
    assert card.attacks[0].text == "Damage: 1d8; (U) Gamble; Mood: Foul"
    assert (card.zones[1].text, card.alignments) == ("+ Gloomy", ("Hero",))
    assert {"Strength: X", "Trivia: Hobby: Chess", "Alignment: Heroin (mostly)"} < set(card.other)
    assert imported.notes == "Bonus\nLevel: 1\nNeeds: Five of them."
    for word in ("1d8", "Foul", "marked Unique", "+ Gloomy", "please correct: Strength", "Trivia", "Bonus"):
        assert word in "\n".join(imported.warnings)


def test_a_link_is_what_it_points_at_whatever_it_is_called(read):
    (card,) = read(catalogue(character("Boulder", tag("infoLinks", link("tough", name="Toughness / 3"))))).members
    assert card.toughness == 1


def test_without_its_game_system_nothing_is_guessed(tmp_path):
    save(tmp_path / "other.gst", system(id="another game"))
    (tmp_path / "broken.gstz").write_bytes(b"PK\x03\x04")
    entry = character("Boulder", tag("infoLinks", link("fly", name="Fly")))
    imported = read_members(save(tmp_path / "quarry.cat", catalogue(entry)))
    assert (imported.members[0].skills, imported.members[0].other) == ((), ("Not found in the game system: Fly",))
    assert ".gst" in imported.warnings[0]
    assert "broken.gstz could not be read" in imported.warnings[1]


def test_the_newest_game_system_is_used(read, tmp_path):
    save(tmp_path / "newer.gstz", system(revision=10).replace("Toughness / 1", "Toughness / 4"))
    assert read(catalogue(character("Boulder", links("tough")))).members[0].toughness == 4


def test_links_groups_and_shared_things_are_followed(read):
    compulsory = tag("constraints", tag("constraint", type="min", value="1.0"))
    wings = tag("selectionEntry", links("fly"), compulsory, costs(2), id="wings", name="Wings")
    option = tag("selectionEntry", links("resist"), id="armour", name="Armour")
    shared = character("Boulder", links("kit"), tag("selectionEntries", wings, option))
    more = (
        tag("entryLinks", link("heroes", kind="entryLink"), link("Boulder", kind="entryLink")),
        tag("sharedSelectionEntries", shared, character("Unlinked")),
        tag(
            "sharedSelectionEntryGroups",
            tag(
                "selectionEntryGroup",
                tag("entryLinks", link("Boulder", kind="entryLink"), link("heroes", kind="entryLink")),
                id="heroes",
            ),
        ),
        tag("sharedInfoGroups", tag("infoGroup", links("Punch", "tough", "kit"), id="kit")),
        tag("sharedProfiles", attack("Punch")),
    )
    unit = tag("selectionEntry", tag("selectionEntries", character("Pebble", level=0)), costs(4), id="u", name="Unit")
    imported = read(catalogue(unit, more=more))
    assert [(card.name, card.level) for card in imported.members] == [("Pebble", 4), ("Boulder", 11), ("Unlinked", 9)]
    boulder = imported.members[1]
    assert (boulder.skills, boulder.toughness, boulder.resistance) == (("fly",), 1, {})
    assert [each.name for each in boulder.attacks] == ["Punch"]
    assert "Armour" in imported.notes


def test_modifiers_apply_unless_they_depend_on_the_roster(read):
    def modifier(field, value, *conditions, type="set"):
        return tag("modifiers", tag("modifier", *conditions, type=type, field=field, value=value))

    linked = tag(
        "infoLinks",
        link("tough", modifier("name", "Toughness / 3")),
        link("fly", modifier("hidden", "true", CONDITION)),
        link("resist", hidden="true"),
        link("Punch", modifier("Damage", 2, type="increment"), modifier("Cost", 1, CONDITION)),
    )
    (card,) = read(catalogue(character("Boulder", linked), more=[tag("sharedProfiles", attack("Punch"))])).members
    assert (card.toughness, card.skills, card.resistance, len(card.other)) == (3, (), {}, 2)
    assert (card.attacks[0].damage, card.attacks[0].cost, card.attacks[0].text) == (4, 3, "Cost can become 1.")


def test_a_choice_that_a_character_must_make_stays_on_its_card(read):
    options = (tag("selectionEntry", tag("rules", rule(name, "Is tougher")), id=name) for name in ("Slate", "Flint"))
    one = tag("constraints", tag("constraint", type="min", value="1.0"))
    group = tag("selectionEntryGroup", one, tag("selectionEntries", *options), id="g", name="Stones")
    (card,) = read(catalogue(character("Boulder", tag("selectionEntryGroups", group)))).members
    assert card.other == ("Choose from “Stones”: Slate: Is tougher; Flint: Is tougher",)


def test_a_holy_attack_is_understood(read):
    imported = read(catalogue(character("Boulder", profiles=[attack("Ray", **{"Nature/Type": "Supernatural / Holy"})])))
    assert (imported.members[0].attacks[0].type, imported.warnings) == ("holy", [])


def test_two_characters_with_one_id_are_both_read(read):
    copy = character("Pebble").replace('id="Pebble"', 'id="Boulder"')
    assert [card.name for card in read(catalogue(character("Boulder"), copy)).members] == ["Boulder", "Pebble"]


def test_a_linked_catalogue_lends_its_entries(read, tmp_path):
    save(tmp_path / "allies.catz", catalogue(character("Ally"), id="allies"))
    linked = tag("catalogueLinks", link("allies", kind="catalogueLink", importRootEntries="true"))
    assert [card.name for card in read(catalogue(character("Boulder"), more=[linked])).members] == ["Boulder", "Ally"]


def test_a_game_system_or_a_zip_brings_every_catalogue(read, tmp_path):
    files = {f"{id}.cat": catalogue(character(id, links("fly")), id=id) for id in ("One", "Two")}
    for name, text in files.items():
        save(tmp_path / name, text)
    (tmp_path / "all.zip").write_bytes(zipped(files | {"x/game.gst": system(), "README.md": "Hello"}))
    for name in ("game.gst", "all.zip"):
        cards = read_members(tmp_path / name).members
        assert [(card.name, card.skills) for card in cards] == [("One", ("fly",)), ("Two", ("fly",))]


@pytest.mark.parametrize("name", ["list.ros", "list.rosz"])
def test_a_roster_gives_a_team(tmp_path, name):
    upgrade = tag("selection", tag("rules", rule("Acrobat"), rule("+1 to Power", "Once.")), name="Training", id="t")
    leader = character("Boulder", tag("selections", upgrade), kind="selection", number=1, customName="Rocky")
    horde = character("Pebble", kind="selection", level=8, number=2, values={"Character Name": "Unknown"})
    bonus = tag("selection", costs(1), name="Team bonus", id="b")
    imported = read_members(save(tmp_path / name, roster(leader, horde, bonus, more=[costs(60, "costLimits")])))
    (team,) = imported.rosters
    assert (team.name, team.level_limit, team.notes) == ("Friday list", 60, "Team bonus\nLevel: 1")
    assert [(card.name, card.level) for card in team.members] == [("Boulder", 9), ("Pebble", 4), ("Pebble", 4)]
    assert report(imported)["teams"][0]["cost"] == 9 + 8 + 1
    assert (team.members[0].skills, team.members[0].other) == (("acrobat",), ("+1 to Power: Once.", "Rocky"))


def doubling_links(depth):
    def twice(level):
        return tag("entryLinks", *[link(f"e{level + 1}", kind="entryLink")] * 2)

    return catalogue(*(tag("selectionEntry", twice(level), id=f"e{level}") for level in range(depth)))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (b"name,size\n", "not a BattleScribe"),
        (b"<html/>", "not a BattleScribe"),
        (catalogue(character("Boulder")).encode()[:900], "cut short"),
        (
            document("catalogue", tag("selectionEntries", tag("selectionEntry", name="Tank"))).encode(),
            "no Marvel or DC",
        ),
        (b'<!DOCTYPE a [<!ENTITY b "c">]><catalogue>&b;</catalogue>', "XML entities"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><catalogue/>'.encode("utf-16"), "XML entities"),
        (b"<catalogue>" + b"<a>" * 100_000, "nested more than 100"),
        (zipped({"a.cat": b" " * 50_000_000}), "unpacked, it is larger"),
        (zipped({f"{index}.cat": "" for index in range(1001)}), "1000 files"),
        (zipped({"a.catz": zipped({"a.cat": ""})}), "other compressed files"),
        (doubling_links(40).encode(), "its links lead to more"),
        (doubling_links(400).encode(), "nested more than 50"),
        (roster(character("Pebble", kind="selection", number=10**7)).encode(), "more than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_imported_says_why(tmp_path, data, cause):
    (tmp_path / "file.cat").write_bytes(data)
    with pytest.raises(UnusableFile, match=cause):
        read_members(tmp_path / "file.cat")


TYPED = st.lists(
    st.sampled_from([*"0139 /|,.+-()x²٣", "Power", "Melee", "Fly", "Energy", "Push", "e9", "z" * 250]), max_size=6
)


@settings(max_examples=120, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([*ATTRIBUTES, *ZONES, "Cost", "Nature/Type", "Range", "Effects"]), TYPED.map("".join))
def test_no_slip_of_the_keyboard_loses_a_character(read, field, text):
    actions = (attack(text, **{field: text}), profile(text, {"Cost": text, "Range": text, "Use": text}))
    entry = character("Boulder", tag("rules", rule(f"Resistance {text}")), profiles=actions, values={field: text})
    (card,) = read(catalogue(entry)).members
    assert (card.name, len(card.attacks), len(card.powers)) == ("Boulder", 1, 1)
    assert type(card).model_validate_json(card.model_dump_json()) == card


@settings(max_examples=80, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.booleans(), st.floats(0, 1), st.integers(0, 30), st.binary(max_size=5))
def test_a_damaged_file_gives_cards_or_a_cause(tmp_path, packed, where, lost, noise):
    text = catalogue(character("Boulder", links("fly"), profiles=[attack("Punch")]))
    data = zipped({"a.cat": text}) if packed else text.encode()
    cut = int(where * len(data))
    (tmp_path / "a.cat").write_bytes(data[:cut] + noise + data[cut + lost :])
    try:
        assert len(read_members(tmp_path / "a.cat").members) == 1
    except UnusableFile as error:
        assert error.cause
