"""`carambola.api`, and the examples of its page."""

import json
import re
import sys
from pathlib import Path

import pytest

from carambola import api, cli
from carambola.brutal_ball.records import Condition, Player, give_ball
from carambola.coaching import own_coaches
from carambola.engine.notes import note
from carambola.engine.pool_check import PoolCheck
from carambola.files.opening import open_file
from carambola.files.teams import sample_rosters, write_team
from carambola.games import GAME_TITLES
from support.matches import file_of

PAGE = Path(__file__).parents[3] / "docs" / "python.md"
FIRST_STEPS, COACH = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    sys.modules.pop("mine", None)


def duel(game, coaches, *flags):
    return cli.main(["duel", "--game", game, "--coaches", coaches, "--short", *flags])


def test_the_first_example_saves_a_match_with_its_move(folder):
    exec(FIRST_STEPS, names := {})
    (deed,) = open_file(folder / "first-move.carambola").document.done
    assert names["move"].items() <= deed.action.items()
    assert api.open_match("first-move.carambola").position.pieces == names["position"].pieces


@pytest.mark.parametrize("game", GAME_TITLES)
def test_the_example_coach_plays_a_duel_to_its_end(game, folder, capsys):
    (folder / "mine.py").write_text(COACH + "\nprint('loaded')\n")
    assert len(COACH.splitlines()) <= 20 and duel(game, "mine:Greedy,random", "--save", "kept") == 0
    assert json.loads(capsys.readouterr().out)["matches"][0]["actions"] > 20
    assert api.open_match(folder / "kept" / f"{game}-Greedy-random-1-001.carambola").position.finished


@pytest.mark.parametrize(
    ("code", "name", "cause"),
    [
        ("", "absent:Mine", "No module named 'absent'"),
        ("", "mine:Mine", "has no attribute 'Mine'"),
        ("class Mine(:", "mine:Mine", "mine.py, line 2"),
        ("class Mine: pass", "mine:Mine", "not a subclass of carambola.api.Coach"),
        ("class Mine(Coach):\n def act(self, position): pass", "mine:Mine", "None is not an action"),
        ("class Mine(Coach):\n def choose(self, *_): return 'shrug'", "mine:Mine", "'shrug' is not among the options"),
        (
            "class Mine(Coach):\n def act(self, _): return {'do': 'award', 'team': 'red', 'points': 0}",
            "mine:Mine",
            "has not ended after 50",
        ),
    ],
)
def test_a_coach_that_cannot_play_is_told_why(code, name, cause, folder, capsys, monkeypatch):
    monkeypatch.setattr(own_coaches, "MOST_ACTIONS", 50)
    (folder / "mine.py").write_text(f"from carambola.api import Coach\n{code}\n")
    with pytest.raises(SystemExit, match="2"):
        duel("skirmish", f"{name},{name}")
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("game", GAME_TITLES)
def test_first_actions_alone_end_a_match_in_a_draw(game):
    table = api.new_match(game, short=True, seed=1)
    while not (position := table.position).finished:
        table.play(position.actions(next(iter(position.actors), None))[0])
    assert position.winners == list(position.scores) and set(position.chances().values()) == {0.5}
    assert (position.due, position.actors, position.actions()) == (None, [], [])
    with pytest.raises(api.IllegalAction, match="match-over"):
        table.play({"do": "end-match"})


def test_the_odds_are_those_of_the_roll_and_a_seed_repeats(tmp_path):
    api.new_match("brutal-ball", short=True).save(path := tmp_path / "match.carambola")
    match = open_file(path).document
    with match.edit(note("edited", who="north-1")) as play:
        play.state.update(Player, "north-1", state=Condition.STANDING, at=(10, 10))
        give_ball(play.state, "ball-1", "north-1")
    path.write_bytes(file_of(match))
    shot, position = (
        {"do": "throw", "by": "north-1", "projectile": "ball-1", "at": [10, 21]},
        api.open_match(path).position,
    )
    assert position.pieces["ball-1"][2:] == ("held", 0, None, "north-1") and shot in position.actions("north-1")
    match.begin(match.action_from(shot))
    assert isinstance(match.step, PoolCheck)
    chances, odds = match.step.chances(), position.odds(shot)
    assert chances["success"] <= odds.pieces["ball-1"]["goal"] < 1 - chances["tie"] / 2
    assert sum(odds.pieces["ball-1"].values()) == pytest.approx(1)
    ends = [[api.open_match(path, seed=seed).play(shot).scores["north"] for seed in range(8)] for _ in range(2)]
    assert ends[0] == ends[1] and set(ends[0]) == {0, 2}


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"do": "fly"}, "not an action"),
        ({"do": "move", "by": "north-1"}, "path: Field required"),
        ({"do": "move", "by": "nobody", "path": [[10, 0]]}, "not in play"),
        ({"do": "move", "by": "south-1", "path": [[10, 20]]}, "refused: not-his-turn"),
    ],
)
def test_an_illegal_action_changes_nothing(action, cause):
    table = api.new_match("brutal-ball")
    before = table.position
    for attempt in (table.play, before.odds, before.chances):
        with pytest.raises(api.IllegalAction, match=cause):
            attempt(action)
    assert table.position.pieces == before.pieces


def test_a_match_takes_teams_from_files_and_names_what_it_cannot_use(tmp_path):
    write_team(path := tmp_path / "team.json", "brutal-ball", team := sample_rosters("brutal-ball")[2])
    position = api.new_match("brutal-ball", [str(path)], sides=3).position
    assert list(position.scores) == ["north", "east", "south"] and position.due == "north"
    assert team.members[0].name in position.pieces["east-1"].name
    with pytest.raises(api.UnusableFile, match="for another game"):
        api.new_match("skirmish", [path])
    with pytest.raises(api.UnusableFile):
        api.open_match(path)
    with pytest.raises(ValueError, match="must be 2"):
        api.new_match("skirmish", sides=3)
    with pytest.raises(ValueError, match="no game called “chess”"):
        api.new_match("chess")
