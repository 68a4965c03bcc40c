"""The list of games. A game's parts are named here and loaded on first use, so shared code imports none of them."""

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from carambola.text import later

if TYPE_CHECKING:
    from carambola.engine.game import Game

_GAMES = {
    "skirmish": (later("Skirmish"), "carambola.skirmish"),
    "brutal-ball": (later("Brutal Ball"), "carambola.brutal_ball"),
}
GAME_TITLES = {name: title for name, (title, _) in _GAMES.items()}


def game_named(name: str) -> "Game":
    return cast("Game", part_of(name, "game:GAME"))


@cache
def part_of(game: str, part: str) -> Any:
    """`part` is a module of the game's package and a name in it."""
    _, package = _GAMES[game]
    return resolve_name(f"{package}.{part}")
