"""What a button, a key or a menu entry offers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Command:
    """Something that can be done now, or that cannot, with the reason. Texts are already translated."""

    name: str
    """The button's object name."""
    text: str
    run: Callable[[], object]
    key: str = ""
    """One key, as Qt names it: "T", "Return"."""
    icon: str = ""
    why_not: str = ""
    """Greys it out, and is shown under it."""
    detail: str = ""
    """A line under the text: its cost, what it does."""
    tip: str = ""
    primary: bool = False
    checked: bool = False
    """For a mode that is on, such as aiming."""


@dataclass(frozen=True)
class CommandGroup:
    title: str
    commands: Sequence[Command]
    pinned: bool = False
    """What moves the match on is clicked again and again, so it has a place of its own that nothing can shift."""
