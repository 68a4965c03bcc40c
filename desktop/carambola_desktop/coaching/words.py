"""The coaches' levels, and actions that have not been played, in words."""

from collections.abc import Mapping, Sequence

from carambola.coaching.aims import aiming_of
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.text import later, tr
from carambola_desktop.desk import Desk

PLAYERS: Mapping[str, str] = {
    "": later("A person"),
    "novice": later("Computer: novice"),
    "club": later("Computer: club player"),
    "expert": later("Computer: expert"),
}


def players() -> list[tuple[str, str]]:
    return [(level, tr(text)) for level, text in PLAYERS.items()]


def proposed(desk: Desk, action: Action, state: State | None = None, struck: Sequence[str] = ()) -> str:
    """Its headline, with whoever is at its aim or else in its way, if that does not say."""
    text = desk.words.say(action.headline())
    target = aiming_of(desk.match.game.name).target(state or desk.state, action)
    names = [desk.piece_name(id) for id in ([target] if target else struck)]
    return f"{text} → {', '.join(names)}" if any(name not in text for name in names) else text


def points(change: float) -> str:
    """A change in a chance, in percentage points."""
    return f"{round(100 * change):+}".replace("-", "−") if round(100 * change) else "0"
