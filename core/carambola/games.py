"""The list of games. Each is imported on first use, which keeps start-up quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from carambola.text import later

if TYPE_CHECKING:
    from carambola.engine.game import Game


def _skirmish() -> "Game":
    from carambola.skirmish.game import GAME

    return GAME


def _brutal_ball() -> "Game":
    from carambola.brutal_ball.game import GAME

    return GAME


_GAMES: dict[str, tuple[str, Callable[[], "Game"]]] = {
    "skirmish": (later("Skirmish"), _skirmish),
    "brutal-ball": (later("Brutal Ball"), _brutal_ball),
}
GAME_TITLES = {name: title for name, (title, _) in _GAMES.items()}


def game_named(name: str) -> "Game":
    return _GAMES[name][1]()
