"""A team, or one character or player, as a JSON file; and the sample teams, which are such files."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from carambola.engine.game import Member, Roster
from carambola.files.errors import UnusableFile
from carambola.files.formats import game_of, small_file, upgraded
from carambola.files.json_files import read_json, validated
from carambola.files.saving import write_atomically
from carambola.games import game_named
from carambola.text import tr
from carambola_resources import ROOT

FORMAT = "carambola-team"


class TeamFile(NamedTuple):
    game: str
    content: Roster | Member


def write_team(path: Path, game: str, content: Roster | Member) -> None:
    field = "team" if isinstance(content, Roster) else "member"
    write_atomically(path, small_file(FORMAT, game=game, **{field: content.model_dump(mode="json")}))


def decode_team(data: dict[str, Any], path: Path) -> TeamFile:
    data = upgraded(data, FORMAT, path)
    game = game_named(game_of(data, path))
    field = "member" if "member" in data and "team" not in data else "team"
    if field not in data:
        raise UnusableFile(path, tr("this is missing"), field)
    if unknown := sorted(data.keys() - {"game", field}):
        raise UnusableFile(path, tr("this field is not known"), unknown[0])
    if field == "member":
        return TeamFile(game.name, validated(game.member, data[field], path, (field,)))
    return TeamFile(game.name, validated(game.roster, data[field], path, (field,)))


def sample_rosters(game_name: str) -> list[Roster]:
    return list(_samples(game_name))


@cache
def _samples(game_name: str) -> tuple[Roster, ...]:
    paths = sorted((ROOT / "teams" / game_name).glob("*.json"))
    contents = (decode_team(read_json(path), path).content for path in paths)
    return tuple(content for content in contents if isinstance(content, Roster))
