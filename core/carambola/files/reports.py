"""The output of `carambola read`: what was understood of a file."""

from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from carambola.engine.match import Match
from carambola.engine.setup import Setup, Team
from carambola.events.event import Event
from carambola.events.results_file import event_report, results_report, sign_ups_report
from carambola.events.season.table import season_report
from carambola.files.formats import game_of
from carambola.files.house_rules import read_house_rules
from carambola.files.json_files import read_json
from carambola.files.opening import Opened, open_file
from carambola.files.scenarios import read_scenario
from carambola.files.situations import read_situation
from carambola.games import game_named
from carambola.library.importing import read_members, report


def read_report(path: Path, kind: str | None = None) -> dict[str, Any]:
    """A sign-up sheet could be any list, so it is read as one only when `kind` says so."""
    if kind == "sign-ups":
        return sign_ups_report(path)
    opened = open_file(path)
    understood = _understood(opened, path)
    warnings = list(dict.fromkeys([*opened.warnings, *understood.pop("warnings", ())]))
    return {"kind": opened.kind, "warnings": warnings} | understood


def _understood(opened: Opened, path: Path) -> dict[str, Any]:
    if opened.kind == "situation":
        situation = read_situation(path)
        lines = [line.model_dump(mode="json", exclude_none=True) for line in situation.answers]
        understood = situation.model_dump(mode="json", by_alias=True, exclude={"expect": True, "house_rules": {"id"}})
        return understood | {"answers": lines}
    if isinstance(opened.document, Match):
        return _match_report(opened.document)
    if isinstance(opened.document, Event):
        return event_report(opened.document)
    if opened.document and opened.kind == "season":
        return season_report(opened.document.state)
    if opened.kind == "scenario":
        name, shared = read_scenario(path)
        return {"game": name} | shared.model_dump(mode="json", exclude={"scenario": {"id"}})
    if opened.kind == "house-rules":
        game = game_named(game_of(read_json(path), path))
        return {"game": game.name, "house_rules": read_house_rules(path, game).model_dump(mode="json", exclude={"id"})}
    return results_report(path) if opened.kind == "results" else report(read_members(path))


def _match_report(match: Match) -> dict[str, Any]:
    game, state = match.game, match.state
    standing = game.standing(state)
    return {
        "game": game.name,
        "title": state.get(Setup).title,
        "round": standing.round,
        "finished": standing.finished,
        "teams": [
            {"id": team.id, "name": team.name, "score": standing.scores.get(team.id)} for team in state.all(Team)
        ],
        "house_rules": to_jsonable_python(state.get(game.house_rules), exclude={"id"}),
        "pieces": {
            id: {"name": game.piece_name(state, id), "team": status.team, "state": status.state}
            for id, status in game.statuses(state).items()
        },
        "actions": len(match.done),
        "waiting_for": match.step and {"step": match.step.name, "who": match.step.who},
    }
