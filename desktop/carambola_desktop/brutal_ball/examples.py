"""Brutal Ball's worked examples, for the start page."""

from functools import partial

from carambola.text import later
from carambola_desktop.example import Example

_example = partial(Example, "brutal-ball")

EXAMPLES = (
    _example(
        "seven-player-carambola.json",
        later("A seven-player carambola"),
        later("One wild kick, and each rebound floors somebody else."),
    ),
    _example(
        "off-the-wall.json",
        later("Off the wall"),
        later("A ball rebounds from the wall and catches a carrier from behind."),
    ),
    _example(
        "caught-in-mid-air.json",
        later("Caught in mid-air"),
        later("A giant intercepts a flying goblin and sets him down."),
    ),
    _example(
        "flying-try.json",
        later("A flying try"),
        later("A carrier is thrown over the defence and into the goal."),
    ),
    _example(
        "short-match.carambola",
        later("A finished short match"),
        later("Five a side, four rounds. Play it back from the log."),
    ),
)
