import pytest

from carambola.brutal_ball.game import GAME
from carambola.engine.situation import resolve
from carambola.files.situations import read_situation
from carambola.files.teams import sample_rosters
from carambola_resources import ROOT

EXAMPLES = ROOT / "examples" / GAME.name


def test_there_are_four_full_teams_of_mixed_sizes():
    sheets = sample_rosters(GAME.name)
    assert len(sheets) == 4
    assert all(len(sheet.members) >= 11 and len({each.size for each in sheet.members}) >= 4 for sheet in sheets)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_an_example_plays_to_its_end_with_its_own_dice(path):
    output = resolve(read_situation(path))
    assert (output["refused"], output["waiting_for"], output["unused_answers"]) == (None, None, 0)


def test_the_carambola_floors_seven():
    pieces = resolve(read_situation(EXAMPLES / "seven-player-carambola.json"))["pieces"]
    assert sum(piece["state"] not in ("standing", "loose") for piece in pieces.values()) == 7
