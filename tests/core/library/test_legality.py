import pytest

from carambola.brutal_ball.sheets import ATTRIBUTES, Profile, Sheet
from carambola.files.teams import sample_rosters
from carambola.games import GAME_TITLES
from carambola.library.games import shelf_for
from carambola.skirmish.cards import Card, Squad


def card(name, factions="Mutant", alignments="Hero", **fields):
    return Card(name=name, factions=factions.split(), alignments=alignments.split(), **fields)


def faults(*cards, **fields):
    return shelf_for("skirmish").verdict(Squad(name="Team", members=cards, **fields)).faults


def player(row):
    return Profile(name="Player", **dict(zip(ATTRIBUTES, map(int, row.split()), strict=True)))


def test_levels_may_reach_the_limit_but_not_pass_it():
    assert faults(card("A", level=30), card("B", level=20)) == []
    assert faults(card("A", level=31), card("B", level=20)) == [
        "The Levels add up to 51, which is 1 over the limit of 50."
    ]
    assert faults(card("A", level=60), level_limit=60) == []


def test_one_faction_must_be_shared_by_all():
    assert faults(card("A", "Mutant Cosmic"), card("B", "cósmico"), card("C", "")) == []
    (fault,) = faults(card("A", "Mutant Cosmic"), card("B", "Cosmic Superhuman"), card("C", "Superhuman Mutant"))
    assert fault == "A team has one faction. These are not Mutant: B."


def test_neutrals_join_either_alignment_but_heroes_and_villains_do_not_mix():
    villains = [card("A", alignments="Villain"), card("B", alignments="Hero Villain"), card("C", alignments="Neutral")]
    assert faults(*villains) == []
    assert faults(*villains, card("D", alignments="Villano"), card("E"))[0].endswith("These are not Villain: E.")


def test_one_person_is_in_the_team_once_unless_unknown():
    assert faults(*(card(name, real_name="Unknown") for name in "AB"), card("C"), card("D")) == []
    (fault,) = faults(card("A", real_name="Ada Quarry"), card("B", real_name="ada quarry"))
    assert fault == "Ada Quarry can be in the team only once, and is there as: A, B."


@pytest.mark.parametrize(
    ("row", "value"), [("6 2 2 5 5 4 6 5 6 5 5", 60), ("6 4 3 5 5 4 6 5 7 5 5", 100), ("7 2 3 8 5 8 6 7 3 5 3", 120)]
)
def test_published_player_values(row, value):
    assert shelf_for("brutal-ball").cost(player(row)) == value


def test_training_points_count_against_the_budget():
    sheet = Sheet(name="Team", members=[player("6 2 2 5 5 4 6 5 6 5 5")] * 12, training_points=2, budget=770)
    verdict = shelf_for("brutal-ball").verdict
    assert verdict(sheet)[:4] == (770, 770, "770 of 770 gold", [])
    assert "1 player waits on the bench" in verdict(sheet).remarks[1]
    assert verdict(sheet.but(budget=760)).faults == ["The team is worth 10 gold more than its budget."]


@pytest.mark.parametrize("game", GAME_TITLES)
def test_the_sample_teams_are_legal(game):
    assert len(sample_rosters(game)) >= 2
    assert [fault for team in sample_rosters(game) for fault in shelf_for(game).verdict(team).faults] == []
