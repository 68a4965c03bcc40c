"""Each game's part of the library's page, imported on first use."""

from collections.abc import Callable
from typing import Any

from carambola_desktop.library.shelf_ui import ShelfUi


def _skirmish() -> ShelfUi[Any, Any]:
    from carambola_desktop.skirmish.library.ui import SkirmishShelfUi

    return SkirmishShelfUi()


def _brutal_ball() -> ShelfUi[Any, Any]:
    from carambola_desktop.brutal_ball.library.ui import BrutalBallShelfUi

    return BrutalBallShelfUi()


_UIS: dict[str, Callable[[], ShelfUi[Any, Any]]] = {"skirmish": _skirmish, "brutal-ball": _brutal_ball}


def shelf_ui_for(game: str) -> ShelfUi[Any, Any]:
    return _UIS[game]()
