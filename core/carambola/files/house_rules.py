"""House rules as a file that a club can share."""

from pathlib import Path

from carambola.engine.game import Game
from carambola.engine.values import Record
from carambola.files.errors import UnusableFile
from carambola.files.formats import game_of, small_file, upgraded
from carambola.files.json_files import read_json, validated
from carambola.files.saving import write_atomically
from carambola.text import tr

FORMAT = "carambola-house-rules"


def write_house_rules(path: Path, game: Game, rules: Record) -> None:
    write_atomically(path, small_file(FORMAT, game=game.name, house_rules=rules.model_dump(exclude={"id"})))


def read_house_rules(path: Path, game: Game) -> Record:
    data = upgraded(read_json(path), FORMAT, path)
    if game_of(data, path) != game.name:
        raise UnusableFile(path, tr("these house rules are for the other game"), "game")
    return validated(game.house_rules, data.get("house_rules"), path, ("house_rules",))
