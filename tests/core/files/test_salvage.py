"""Damaged matches, events, libraries and teams."""

import json
from pathlib import Path

import pytest

from carambola.brutal_ball.sheets import Profile, Sheet
from carambola.engine.state import State
from carambola.files.errors import NewerFile, UnusableFile
from carambola.files.good_copies import KEPT_COPIES, good_copy_of, keep_good_copy
from carambola.files.opening import encode, open_file, rescue
from carambola.files.teams import write_team
from carambola.library.salvage import rescued_import, rescued_library
from carambola.library.store import Library

TESTS = Path(__file__).parents[1]
SAVED = [TESTS / "files/data/skirmish-format-1.carambola", TESTS / "events/data/brutal-ball-format-1.json"]
NAMES = ["Ñandús", "Baches", "Grúas"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "damaged.json"


def library_of(names=NAMES):
    library = Library(State())
    for name in names:
        library.add_team("brutal-ball", Sheet(name=name, members=[Profile(name="Íñigo")]))
    return library


def saved(document):
    return b"".join(encode(document))


def teams(found):
    return sorted(team.name for team in found.document.rosters("brutal-ball"))


@pytest.mark.parametrize("original", SAVED, ids=["match", "event"])
def test_wherever_a_file_is_cut_the_whole_state_is_offered_or_nothing(path, original):
    data, state = original.read_bytes(), open_file(original).document.state
    history = data.index(b'"history"')
    for length in (*range(0, len(data) - 2, len(data) // 25), len(data) - 40):
        path.write_bytes(data[:length])
        with pytest.raises(UnusableFile):
            open_file(path)
        found = rescue(path)
        assert found.document.state == state if length >= history else found is None or found.document.state == state


def test_a_damaged_deed_costs_only_the_history_before_it(path):
    library = library_of()
    path.write_bytes(saved(library).replace(b'{"headline"', b"\xff\0\0", 1))
    found = rescued_library(path)
    assert (found.document.state, len(found.document.done)) == (library.state, 2)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-40],
        lambda data: data[:-400] + bytes(400),
        lambda data: data.replace(b"\n", b"\r\n")[:-60],
        lambda data: json.dumps(json.loads(data)).encode()[:-40],
        lambda data: data.replace(b'"kind":"team"', b'"kind":"tram"', 1),
        lambda data: data.replace(b'"name":"Baches"', b'"name":Baches', 1),
        lambda data: data.replace(b'"name":"Baches"', b'"nome":"Baches"', 1),
    ],
)
def test_a_library_keeps_every_team_that_is_anywhere_in_it(path, damage):
    path.write_bytes(damage(saved(library_of())))
    assert teams(rescued_library(path)) == sorted(NAMES)


def test_a_library_cut_among_its_teams_keeps_those_before_and_any_in_its_good_copy(path):
    data = saved(library_of())
    path.write_bytes(data[: data.index("Grúas".encode())])
    found = rescued_library(path)
    assert (teams(found), found.account[:25]) == (["Baches", "Ñandús"], "Teams that are whole: 2. ")
    keep_good_copy(path, encode(library_of(["Viejo", "Baches", "Grúas"])))
    assert teams(rescued_library(path)) == sorted(NAMES)


def test_the_last_good_copy_is_offered_unless_the_file_has_later_play(path):
    event = open_file(SAVED[1]).document
    latest, state = saved(event), event.state
    keep_good_copy(path, encode(event))
    for damaged in (bytes(len(latest)), latest[:-40]):
        path.write_bytes(damaged)
        assert (saved(rescue(path).document), "good copy" in rescue(path).account) == (latest, True)
    event.undo()
    keep_good_copy(path, encode(event))
    assert rescue(path).document.state == state != event.state


def test_only_the_latest_copies_are_kept(path):
    for number in range(KEPT_COPIES + 3):
        keep_good_copy(last := path.with_stem(str(number)), [b"{}"])
    assert good_copy_of(last).exists() and len(list(good_copy_of(last).parent.iterdir())) == KEPT_COPIES


def test_a_newer_library_is_not_rescued_even_if_it_is_cut_short(path):
    keep_good_copy(path, encode(library_of()))
    path.write_bytes(saved(library_of()).replace(b'"version": ', b'"version": 9')[:-40])
    with pytest.raises(NewerFile):
        rescued_library(path)


def test_a_team_file_cut_short_gives_the_members_that_are_whole(path):
    write_team(path, "brutal-ball", Sheet(name="Baches", members=[Profile(name=name, catch=9) for name in "ABC"]))
    path.write_bytes(path.read_bytes().partition(b'"C"')[0] + b'"C",')
    assert list(rescued_import(path).members) == [Profile(name=name, catch=9) for name in "AB"]
