"""Files as each format version wrote them. They must open whole for ever: add to them, and never change one."""

import json
from pathlib import Path

import pytest

from carambola.files.formats import heading
from carambola.files.house_rules import read_house_rules
from carambola.files.opening import open_file
from carambola.files.reports import read_report
from carambola.games import GAME_TITLES, game_named
from carambola.text import LANGUAGES, use_language
from carambola_desktop.games import ui_for
from carambola_desktop.wording.phrasebook import Phrasebook
from support.matches import file_of, reopened

DATA = Path(__file__).with_name("data")
MATCHES = sorted(DATA.glob("*.carambola"))


def holds(new, old):
    """Whether everything in `old` is still in `new`, which may have gained fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("game", GAME_TITLES)
def test_each_version_of_each_game_has_a_file(game):
    for version in range(1, heading("carambola-match")["version"] + 1):
        assert DATA / f"{game}-format-{version}.carambola" in MATCHES


@pytest.mark.parametrize("path", MATCHES, ids=lambda path: path.stem)
def test_a_match_opens_whole_at_its_step_and_undoes_to_its_start(path):
    stored = json.loads(path.read_bytes())
    assert holds(read_report(path), json.loads(path.with_suffix(".read.json").read_bytes()))
    match = open_file(path).document
    assert (len(match.done), len(match.undone)) == (len(stored["history"]), len(stored["undone"]))
    saved_again = json.loads(file_of(match))
    assert holds(saved_again | {"version": stored["version"]}, stored)
    now = match.state
    for count in (0, len(stored["history"]) + len(stored["undone"]), len(stored["history"])):
        match.go_to(count)
        assert not match.faults(reopened(match).state)
    assert match.state == now


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("path", MATCHES, ids=lambda path: path.stem)
def test_its_log_still_has_words(path, language):
    use_language(language)
    match = open_file(path).document
    words = Phrasebook(ui_for(match.game.name).wording, str, str)
    assert all(words.say(note) for deed in match.done for note in (deed.headline, *deed.entries))


@pytest.mark.parametrize("game", GAME_TITLES)
def test_shared_house_rules_open(game):
    assert read_house_rules(DATA / f"{game}-house-rules-format-1.json", game_named(game)).rounds == 5
