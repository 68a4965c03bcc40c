"""The list of games, as the window knows them. Light enough for the start page: each UI is imported on first use."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from carambola.text import later
from carambola_desktop.brutal_ball import examples as brutal_ball_examples
from carambola_desktop.example import Example
from carambola_desktop.skirmish import examples as skirmish_examples

if TYPE_CHECKING:
    from carambola_desktop.game_ui import GameUi


def _skirmish() -> "GameUi":
    from carambola_desktop.skirmish.ui import UI

    return UI


def _brutal_ball() -> "GameUi":
    from carambola_desktop.brutal_ball.ui import UI

    return UI


class _Listing(NamedTuple):
    blurb: str
    icon: str
    examples: Sequence[Example]
    ui: Callable[[], "GameUi"]


_GAMES = {
    "skirmish": _Listing(
        later("Marvel Universe Miniature Game: inches, 2D8, Grab and Throw."),
        "throw",
        skirmish_examples.EXAMPLES,
        _skirmish,
    ),
    "brutal-ball": _Listing(
        later("Four teams, four balls, dice pools and impacts that chain."),
        "ball",
        brutal_ball_examples.EXAMPLES,
        _brutal_ball,
    ),
}
GAME_BLURBS = {name: listing.blurb for name, listing in _GAMES.items()}
GAME_ICONS = {name: listing.icon for name, listing in _GAMES.items()}


def examples() -> list[Example]:
    return [example for listing in _GAMES.values() for example in listing.examples]


def ui_for(game: str) -> "GameUi":
    return _GAMES[game].ui()
