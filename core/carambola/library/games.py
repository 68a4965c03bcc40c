"""Each game's shelf in the library."""

from typing import Any, cast

from carambola.games import GAME_TITLES, part_of
from carambola.library.shelf import Shelf


def shelf_for(game: str) -> Shelf[Any, Any]:
    return cast("Shelf[Any, Any]", part_of(game, "library.shelf:SHELF"))


def shelves() -> list[Shelf[Any, Any]]:
    return [shelf_for(game) for game in GAME_TITLES]
