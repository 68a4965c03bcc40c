"""The skirmish's worked examples."""

from carambola.text import later
from carambola_desktop.example import Example


def _example(file: str, title: str, blurb: str) -> Example:
    return Example("skirmish", f"{file}.json", title, blurb)


EXAMPLES = (
    _example(
        "container",
        later("A container through Drax"),
        later("The rules page’s own example: one bystander, one target."),
    ),
    _example(
        "riders",
        later("A bus with a passenger"),
        later("The rider drops, and the bus ploughs through a crowd."),
    ),
    _example(
        "off-a-roof",
        later("Thrown off a roof"),
        later("A grab, a hit, a fall and a Stamina check."),
    ),
    _example(
        "ally-onto-a-roof",
        later("An ally onto a roof"),
        later("Aimed at a sniper’s side, so it needs a hit roll."),
    ),
    _example(
        "throw-from-afar",
        later("A throw from afar"),
        later("A power lets tiny Pixel throw a car without touching it."),
    ),
    _example(
        "a-friend-steps-in",
        later("A friend steps in"),
        later("A reaction: Orca takes the shot meant for Coral."),
    ),
    _example(
        "finished-match",
        later("A finished skirmish"),
        later("Three rounds at the crossroads, to play back move by move."),
    ),
)
