import shutil
from pathlib import Path

import pytest
from pydantic import ValidationError

from carambola.brutal_ball.sheets import Profile, Sheet
from carambola.files.errors import UnusableFile
from carambola.files.opening import encode
from carambola.library.exporting import export_library
from carambola.library.importing import read_members
from carambola.library.shelf import ImportedTeam
from carambola.library.store import KEPT_BYTES, KEPT_DEEDS, KeptMember, KeptNotes, KeptTeam, open_library
from carambola.skirmish.cards import Card, Squad

DATA = Path(__file__).parent / "data"
SQUAD = Squad(name="Quarry", members=[Card(name="Boulder", skills=["fly"])], level_limit=60)
SHEET = Sheet(name="Quarry", members=[Profile(name="Gravel", size="tiny")], training_points=2)


def written(library, folder):
    (folder / "library.json").write_bytes(b"".join(encode(library)))
    return folder


def test_teams_keep_their_game_and_their_undo_across_a_restart(tmp_path):
    library = open_library(tmp_path)
    library.add_team("skirmish", SQUAD)
    library.add_team("skirmish", SQUAD)
    library.add_team("brutal-ball", SHEET)
    library.delete(library.kept(KeptTeam, "brutal-ball"))
    reopened = open_library(written(library, tmp_path))
    assert reopened.rosters("skirmish") == [SQUAD, SQUAD.but(name="Quarry (2)")]
    assert reopened.rosters("brutal-ball") == []
    reopened.undo()
    assert reopened.rosters("brutal-ball") == [SHEET]


def test_a_change_that_is_not_allowed_changes_nothing(tmp_path):
    library = open_library(tmp_path)
    id = library.add_team("skirmish", SQUAD)
    with pytest.raises(ValidationError):
        library.change_team(id, members=SHEET.members)
    assert (library.rosters("skirmish"), len(library.done)) == ([SQUAD], 1)


def test_an_import_is_one_deed_and_repeats_are_kept_once(tmp_path):
    library, card = open_library(tmp_path), Card(name="Boulder", other=["Grumpy"])
    catalogue = ImportedTeam("skirmish", "Quarry", [card, card.but(other=("Loud",)), card.but(level=9)], notes="Bonus")
    assert (library.take_in(catalogue).known, library.take_in(catalogue).known) == (1, 3)
    assert [each.member for each in library.kept(KeptMember, "skirmish")] == [
        card.but(other=("Grumpy", "Loud")),
        card.but(level=9),
    ]
    library.undo()
    assert list(library.state) == []


@pytest.mark.parametrize("photo", ["", "A" * 32_000])
def test_the_stored_history_is_bounded(tmp_path, photo):
    library = open_library(tmp_path)
    library.listeners.append(lambda: encode(library))
    id = library.add_team("skirmish", Squad(name="Quarry", members=[Card(name="Boulder", photo=photo)]))
    for limit in range(51, 200):
        library.change_team(id, level_limit=limit)
    reopened = open_library(written(library, tmp_path))
    assert 20 < len(reopened.done) <= KEPT_DEEDS
    assert (tmp_path / "library.json").stat().st_size < 1.2 * KEPT_BYTES


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [('"level":7', '"level":"x"', r"state.team\[0\].team.members\[0\].level"), ('"skirmish"', '"chess"', "game")],
)
def test_a_damaged_library_says_where(tmp_path, old, new, place):
    library = open_library(tmp_path)
    library.add_team("skirmish", SQUAD)
    path = written(library, tmp_path) / "library.json"
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
    with pytest.raises(UnusableFile, match=place):
        open_library(tmp_path)


def test_a_library_of_format_1_opens_for_ever(tmp_path):
    shutil.copy(DATA / "library-format-1.json", tmp_path / "library.json")
    library = open_library(tmp_path)
    assert library.rosters("skirmish") == list(read_members(DATA / "team-format-1.json").rosters)
    (sheet,) = library.rosters("brutal-ball")
    assert (sheet.budget, sheet.training_points, sheet.members[0].size, sheet.members[0].catch) == (900, 2, "tiny", 7)
    assert [each.name for each in library.kept(KeptMember, "skirmish")] == ["Pebble"]
    assert library.kept(KeptNotes, "skirmish")[0].text == "Team bonus"
    library.redo()
    assert library.rosters("brutal-ball") == []
    library.go_to(0)
    assert list(library.state) == []


def test_a_team_of_format_1_opens_for_ever():
    (team,) = read_members(DATA / "team-format-1.json").rosters
    (card,) = team.members
    assert (team.name, team.level_limit, card.name, card.endurance) == ("Quarry", 60, "Boulder", (7, 5, 3))
    assert (card.zones[2].loses, card.resistance, card.attacks[0].push) == (("fly",), {"fire": 2}, 2)
    assert (card.powers[0].range, card.other, card.photo) == (6, ("Grumpy: No jokes.",), "AAAA")


def test_a_whole_library_moves_to_another_computer(tmp_path):
    shutil.copy(DATA / "library-format-1.json", tmp_path / "library.json")
    old, new = open_library(tmp_path), open_library(tmp_path / "elsewhere")
    export_library(tmp_path / "all.json", old)
    for _ in range(2):
        new.take_in(read_members(tmp_path / "all.json"))
    assert sorted(repr(each.but(id="")) for each in new.state) == sorted(repr(each.but(id="")) for each in old.state)
