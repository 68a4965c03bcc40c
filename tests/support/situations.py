"""The shared cases as matches, for tests that need a known throw."""

import json
from pathlib import Path

from carambola.engine.match import Match
from carambola.files.situations import decode_situation
from carambola.games import game_named

CASES = Path(__file__).parents[1] / "cases"


def case(name, **changes):
    """A case's file as a dictionary; `name` is like "skirmish/page-example"."""
    data = json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))
    del data["expect"]
    return data | changes


def begun(name, **changes):
    """A match at the first step of that case's throw."""
    situation = decode_situation(case(name, **changes), Path(name))
    match = Match(game_named(situation.game), situation.state())
    match.begin(situation.throw())
    return match


def states(match):
    return {id: status.state for id, status in match.game.statuses(match.live_state).items()}
