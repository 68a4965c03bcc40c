"""A scenario, with or without its table, as a file that a club can share."""

from pathlib import Path
from typing import NamedTuple

from carambola.engine.values import Value
from carambola.files.errors import UnusableFile
from carambola.files.formats import game_of, small_file, upgraded
from carambola.files.json_files import read_json, validated
from carambola.files.saving import write_atomically
from carambola.games import game_named
from carambola.text import tr

FORMAT = "carambola-scenario"


class ScenarioFile(NamedTuple):
    game: str
    content: Value
    """A value of the match option `scenario`."""


def write_scenario(path: Path, game: str, content: Value) -> None:
    fields = content.model_dump(mode="json", exclude={"scenario": {"id"}}, exclude_none=True)
    write_atomically(path, small_file(FORMAT, game=game, **fields))


def read_scenario(path: Path) -> ScenarioFile:
    data = upgraded(read_json(path), FORMAT, path)
    game = game_named(game_of(data, path))
    if game.shared_scenario is None:
        raise UnusableFile(path, tr("that game has no scenarios"), "game")
    del data["game"]
    return ScenarioFile(game.name, validated(game.shared_scenario, data, path))
