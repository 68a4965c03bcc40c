"""The output of `carambola advise`."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from carambola.coaching.aims import aiming_of
from carambola.coaching.best_action import best_actions
from carambola.coaching.best_throw import best_throws
from carambola.coaching.search import Plan
from carambola.engine.game import Game
from carambola.engine.odds.figures import Figure
from carambola.engine.odds.report import Scripted, tidy
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.files.errors import UnusableFile
from carambola.files.json_files import read_json
from carambola.files.matches import decode_match
from carambola.files.situations import decode_table
from carambola.games import game_named
from carambola.text import tr


def advice_report(path: Path, by: str | None, goal: str, top: int) -> dict[str, Any]:
    game, state = _position(path)
    pieces = _pieces(game, state, by, path)
    if goal == "win":
        plans = best_actions(game, state, pieces)[:top]
        return {"advice": [_planned(game, plan) for plan in plans]}
    throws = best_throws(game, state, pieces, top, Scripted(()))
    return {
        "advice": [_entry(game, each.action, each.value) for each in throws],
        "by_hand": sorted({left.args["name"] for each in throws for left in each.odds.unapplied}),
    }


def _position(path: Path) -> tuple[Game, State]:
    """Of a match, the state before any action in progress."""
    data = read_json(path)
    if "format" not in data and "history" not in data:
        situation = decode_table(data, path)
        return game_named(situation.game), situation.state()
    match, _ = decode_match(data, path)
    if not match.state.get(Setup).board:
        raise UnusableFile(path, tr("advice needs a board, and this match is played with miniatures"))
    return match.game, match.state


def _pieces(game: Game, state: State, by: str | None, path: Path) -> Sequence[str]:
    if by is None:
        return game.actors(state)
    known = [id for id, status in game.statuses(state).items() if status.team]
    if by not in known:
        cause = tr("no character or player has the id “{id}”; try: {ids}")
        raise UnusableFile(path, cause.format(id=by, ids=", ".join(get_close_matches(by, known) or known[:8])), "--by")
    return [by]


def _planned(game: Game, plan: Plan) -> dict[str, Any]:
    then = plan.then and aiming_of(game.name).written(plan.then)
    return _entry(game, plan.action, Figure(plan.worth.chance, plan.worth.error)) | {"then": then}


def _entry(game: Game, action: Action, figure: Figure) -> dict[str, Any]:
    return {
        "action": aiming_of(game.name).written(action),
        "value": round(figure.value, 9) + 0.0,
        "error": tidy(figure.error),
    }
