"""The list of games, as the window knows them. As in the core's, their parts are loaded on first use."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from carambola.text import later
from carambola_desktop.example import Example

if TYPE_CHECKING:
    from carambola_desktop.game_ui import GameUi
    from carambola_desktop.shelf_ui import ShelfUi


class Listing(NamedTuple):
    package: str
    icon: str
    blurb: str


GAMES = {
    "skirmish": Listing(
        "carambola_desktop.skirmish", "throw", later("Marvel Universe Miniature Game: inches, 2D8, Grab and Throw.")
    ),
    "brutal-ball": Listing(
        "carambola_desktop.brutal_ball", "ball", later("Four teams, four balls, dice pools and impacts that chain.")
    ),
}


def examples() -> list[Example]:
    return [example for game in GAMES for example in _part_of(game, "examples:EXAMPLES")]


def ui_for(game: str) -> "GameUi":
    return cast("GameUi", _part_of(game, "ui:UI"))


def shelf_ui_for(game: str) -> "ShelfUi[Any, Any]":
    return cast("ShelfUi[Any, Any]", _part_of(game, "library.ui:UI"))


def _part_of(game: str, part: str) -> Any:
    return resolve_name(f"{GAMES[game].package}.{part}")
