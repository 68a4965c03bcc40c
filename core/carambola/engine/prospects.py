"""What can be done now, and why the rest cannot. The side panel, the soak and the tests all read this one list."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from carambola.engine.notes import Note
from carambola.engine.steps import Action


class Prospect(NamedTuple):
    """One thing that a piece, or the table, might do."""

    name: str
    """The game's own word for it, such as `throw`."""
    why_not: tuple[Note, ...]
    """What stands against every way of doing it."""
    ways: Callable[[], Iterable[Action]]
    """Actions that do it: all of them where they can be counted, or else sensible ones. Worked out on demand."""
    subject: str = ""
    """Which attack, power or trick, where one word covers several."""

    def actions(self) -> list[Action]:
        return [] if self.why_not else list(self.ways())
