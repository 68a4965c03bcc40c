import pytest

from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.files.errors import UnusableFile
from carambola.library.exporting import export_team
from carambola.library.importing import read_members, report
from carambola.skirmish.activations import Activate
from carambola.skirmish.cards import Card, HeldCard, Power, Squad
from carambola.skirmish.characters import Character
from carambola.skirmish.effects.common import is_called
from carambola.skirmish.game import GAME
from carambola.skirmish.library.legality import verdict
from carambola.skirmish.library.team_bonuses import noted_on
from carambola.skirmish.pieces import Figure, TimedModifier
from carambola.skirmish.rounds import EndRound, NextRound
from carambola.skirmish.shapes import Special
from carambola.skirmish.team_cards import TEAM_CARDS, team_card_named
from carambola.text import tr, use_language
from support.battlescribe import character, costs, roster, rule, save, tag

AVENGERS = ("The Mighty Thor", "Hulk (Grey)", "Viuda Negra", "Hawkeye", "Visión")


def team(names, *held, **more):
    members = [name if isinstance(name, Card) else Card(name=name) for name in names]
    return Squad(name="Ours", members=members, team_cards=held, **more)


def avengers(*given_to, names=AVENGERS, **more):
    return team(names, HeldCard(name="mighty-avengers", given_to=given_to), **more)


def listed(name):
    return [person[0] for person in TEAM_CARDS[name].people]


def match_of(squad, **plan):
    rosters = [squad, team(["Rival"])]
    return Match.new(GAME, MatchPlan(rosters=rosters, house_rules=GAME.house_rules(), **plan))


def ours(match):
    return [Character(match.state, each.id) for each in match.state.all(Figure) if each.team == "red"]


def offered(squad):
    return [remark for remark in verdict(squad).remarks if "qualifies" in remark]


def test_a_team_is_told_when_it_qualifies():
    assert offered(team(AVENGERS)) == ["It qualifies for Mighty Avengers (3 Levels): see “Team cards”."]
    assert offered(team(AVENGERS[:4])) == offered(avengers()) == []


def test_who_counts():
    suits = [Card(name=name, real_name="Anthony Stark") for name in ("Red suit", "Big suit")]
    assert "Mighty" in offered(team([*AVENGERS[:4], suits[0]]))[0]
    assert offered(team([*AVENGERS[:3], *suits])) == [
        "It qualifies for House Party Protocol (1 Level): see “Team cards”."
    ]
    assert offered(team([*AVENGERS[:4], Card(name="Newcomer", other=["Mighty Avengers member: Yes."])]))
    assert not offered(team(["Reverse Flash", "The Batman Who Laughs", "Superman", "Aquaman"]))


@pytest.mark.parametrize(("stated", "cost"), [(0, 38), (3, 38), (5, 40)])
def test_its_levels_count_once(stated, cost):
    assert verdict(avengers(bonus_levels=stated)).cost == cost


def test_a_limited_bonus_goes_to_those_chosen_and_lasts_the_match():
    match = match_of(avengers("Hawkeye", "Hulk (Grey)", "Nobody", "Visión", "Viuda Negra"))
    for action in (NextRound(), EndRound(), NextRound()):
        match.begin(action)
        while match.step:
            match.roll_to_end()
    assert [each.figure.pow for each in ours(match)] == [7, 8, 8, 8, 7]
    assert {each.card.power for each in ours(match)} == {7}


def test_leadership_goes_by_the_printed_power():
    leader = Card(name="Thor", power=8, other=["Leadership/9"])
    match = match_of(avengers("Hulk (Grey)", names=[leader, *AVENGERS[1:]]), practice=True)
    assert ours(match)[1].figure.pow == 8
    match.begin(Activate(by=ours(match)[1].id))
    assert ours(match)[1].figure.pow == 9


def test_an_unlimited_bonus_goes_to_everyone():
    match = match_of(team([*listed("dark-avengers")[:5], "Guest"], HeldCard(name="dark-avengers")))
    assert [timed.changes for timed in match.state.all(TimedModifier)] == [{"willpower": 1}] * 6


def test_a_bonus_may_be_a_skill():
    match = match_of(
        team(["Batman (Old)", "The Flash", "Aquaman"], HeldCard(name="justice-league", given_to=["Aquaman"]))
    )
    assert [each.has("defensive-teamwork") for each in ours(match)] == [False, False, True]


def test_a_team_that_does_not_qualify_pays_and_gains_nothing():
    squad = avengers("Hawkeye", names=AVENGERS[1:])
    assert verdict(squad).cost == 31
    assert "does not qualify for Mighty Avengers" in verdict(squad).faults[0]
    assert not match_of(squad).state.all(TimedModifier)


@pytest.mark.parametrize(
    "name", ["sword-of-rao", "crime-syndicate", "dark-knights", "suicide-squad", "from-the-future"]
)
def test_an_unknown_bonus_is_said_to_be_unknown(name):
    squad = team(listed(name)[:6] if name in TEAM_CARDS else ["Ash"], HeldCard(name=name))
    assert "unknown, and is not applied" in verdict(squad).remarks[0]
    assert not verdict(squad).faults


def test_house_party_protocol_allows_different_suits():
    red, big = (Card(name=name, real_name="Anthony Stark") for name in ("Red suit", "Big suit"))
    party = HeldCard(name="house-party-protocol")
    assert verdict(team([red, big])).faults
    assert not verdict(team([red, big], party)).faults
    assert verdict(team([red, red], party)).faults


@pytest.mark.parametrize("real_name", ["Unknown", "Drone"])
def test_a_horde_has_three_copies(real_name):
    copies = [Card(name=f"Drone {number}", real_name=real_name, other=["Horde: Many."]) for number in range(4)]
    assert not verdict(team(copies[:3])).faults
    assert verdict(team(copies)).faults == [
        "A team may have 3 copies of a card with Horde, and there are 4 of Drone 0."
    ]


def test_one_who_joins_as_a_neutral_needs_the_character_named():
    kin = Power(name="Kin", use="Passive", effect=Special(name="joins-as-neutral", of="Oak"))
    rogue = Card(name="Ivy", alignments=["Villain"], powers=[kin])
    heroes = [Card(name=name, alignments=["Hero"]) for name in ("Ash", "Oakley", "The Mighty Oak")]
    assert not verdict(team([*heroes, rogue])).faults
    assert "These are not Hero: Ivy" in verdict(team([*heroes[:2], rogue])).faults[0]


def test_the_suicide_squad_takes_its_own_heroes_only():
    sides = ["Hero", *["Villain"] * 5]
    members = [Card(name=name, alignments=[side]) for name, side in zip(listed("suicide-squad"), sides, strict=False)]
    held = HeldCard(name="suicide-squad")
    assert verdict(team(members)).faults
    assert not verdict(team(members, held)).faults
    assert verdict(team([*members, Card(name="Ash", alignments=["Hero"])], held)).faults


def test_a_roster_brings_its_team_cards(tmp_path):
    upgrade = tag("selections", tag("selection", tag("rules", rule("+1 to Power", "Lasting.")), name="Up", id="u"))
    members = [
        character(name, upgrade * (name == "Hawkeye"), kind="selection", values={"Character Name": name})
        for name in AVENGERS
    ]
    names = {"• The Mighty Avengers (Team Bonus)": 3, "Club mascot": 1}
    bonuses = [tag("selection", costs(levels), name=name, id=name) for name, levels in names.items()]
    imported = read_members(save(tmp_path / "list.ros", roster(*members, *bonuses)))
    (squad,) = imported.rosters
    assert squad.team_cards == (HeldCard(name="mighty-avengers", given_to=["Hawkeye"]),)
    assert (squad.bonus_levels, report(imported)["teams"][0]["cost"]) == (4, 49)
    assert (squad.notes, squad.members[3].other) == ("Club mascot\nLevel: 1", ())
    assert list(imported.members) == list(squad.members)


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_team_cards_survive_an_export_in_another_language(tmp_path, ending):
    squad = team(
        AVENGERS, HeldCard(name="mighty-avengers", given_to=["Visión", "A | B"]), HeldCard(name="dark-knights")
    )
    use_language("es")
    assert all(team_card_named(tr(card.title)) is card for card in TEAM_CARDS.values())
    export_team(path := tmp_path / f"team.{ending}", "skirmish", squad)
    use_language("en")
    assert list(read_members(path).rosters) == [squad]


def test_a_sheet_with_an_unknown_team_card_is_told_which_there_are(tmp_path):
    (path := tmp_path / "team.csv").write_text("Name,Level,Team cards\nAsh,5,Tree Club\n")
    with pytest.raises(UnusableFile, match="“Tree Club” is not one of: Mighty Avengers"):
        read_members(path)


def test_a_roster_shows_who_was_given_a_skill():
    lines = {"Batman": "Defensive Teamwork: Its rule.", "Flash": "Defensive Teamwork: It is given Defensive Teamwork."}
    squad = team([Card(name=name, other=[line]) for name, line in lines.items()])
    assert noted_on(squad, TEAM_CARDS["justice-league"]) == ("Flash",)


def test_a_comrade_is_known_in_any_of_his_versions():
    match = match_of(team(["Oak (Winter)", "Oakley"]))
    assert [is_called(match.state, each.id, "Oak") for each in ours(match)] == [True, False]
    assert not is_called(match.state, ours(match)[0].id, "Oak (Spring)")
