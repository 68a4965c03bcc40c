"""Checks an installed Carambola from outside the checkout: its command, and the resources that must come with it."""

import json
import os
import subprocess
import sys
from pathlib import Path

from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.files.opening import encode
from carambola.files.saving import write_atomically
from carambola.files.teams import sample_rosters
from carambola.games import GAME_TITLES, game_named
from carambola.text import tr, use_language
from carambola_desktop.games import examples
from carambola_resources import ROOT

CHECKOUT = Path(__file__).resolve().parents[1]
COMMAND = Path(sys.executable).with_name("carambola")


def files_under(folder):
    return {
        path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    }


def run(*arguments):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run([COMMAND, *arguments], capture_output=True, encoding="utf-8", env=environment, check=False)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return done.stdout


def save_new_match(name):
    """In a fresh process, where pydantic has yet to build the records' schemas."""
    game, path = game_named(name), Path(f"{name}.carambola")
    plan = MatchPlan(rosters=sample_rosters(name)[:2], house_rules=game.house_rules())
    write_atomically(path, encode(Match.new(game, plan)))
    return path


def main():
    assert CHECKOUT not in ROOT.resolve().parents, "this is the checkout, not an installed copy"
    assert files_under(CHECKOUT / "resources" / "carambola_resources") <= files_under(ROOT)
    assert files_under(CHECKOUT / "docs") == files_under(ROOT / "manual")
    assert [len(sample_rosters(game)) for game in GAME_TITLES] == [4, 4]
    new_matches = [save_new_match(game) for game in GAME_TITLES]
    use_language("es")
    assert tr("House rule") == "Regla de la casa"
    result = json.loads(run("resolve", CHECKOUT / "tests/cases/skirmish/page-example.json"))
    assert result["pieces"]["rocket"]["state"] == "knocked-down"
    for files in ([], new_matches, *([example.path] for example in examples())):
        run(*files, "--language", "es", "--screenshot", "window.png")
        assert Path("window.png").stat().st_size > 20_000
        Path("window.png").unlink()
    print("The installed wheel works outside the checkout.")


if __name__ == "__main__":
    main()
