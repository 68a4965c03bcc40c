"""Each game's shelf in the library, imported on first use."""

from collections.abc import Callable
from typing import Any

from carambola.library.shelf import Shelf


def _skirmish() -> Shelf[Any, Any]:
    from carambola.skirmish.library.shelf import SHELF

    return SHELF


def _brutal_ball() -> Shelf[Any, Any]:
    from carambola.brutal_ball.library.shelf import SHELF

    return SHELF


_SHELVES: dict[str, Callable[[], Shelf[Any, Any]]] = {"skirmish": _skirmish, "brutal-ball": _brutal_ball}


def shelf_for(game: str) -> Shelf[Any, Any]:
    return _SHELVES[game]()


def shelves() -> list[Shelf[Any, Any]]:
    return [load() for load in _SHELVES.values()]
