"""How a game describes a column of the rosters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from carambola.engine.state import State
from carambola_desktop.look.forms import Input
from carambola_desktop.page import Tone


@dataclass(frozen=True, kw_only=True)
class Column:
    """A column of the rosters. Its functions take the state shown and a piece's id. Texts are already translated."""

    title: str
    tip: str = ""
    value: Callable[[State, str], Any]
    """What it sorts by and what its editor starts from."""
    text: Callable[[State, str], str] | None = None
    """What it shows, if not the value."""
    gauge: Callable[[State, str], float] | None = None
    """From 0 to 1, drawn as a bar under the text."""
    gauge_tone: Callable[[State, str], Tone] | None = None
    """The bar's colour, if it does not simply follow its length."""
    marks: Callable[[State, str], Sequence[Tone]] | None = None
    """A sign after the text for each thing that is in force on the piece."""
    details: Callable[[State, str], Sequence[str]] | None = None
    """Further lines for the cell's tooltip."""
    input: Input | None = None
    write: Callable[[State, str, Any], object] | None = None
    """Puts an edited value into a draft; the shared code logs the edit and reports a bad value."""
    brief: bool = False
    """Shown beside the board too, where 270 pixels must hold them all."""
    stretch: bool = False
    """The name column: it takes the room left over and carries the team's badge."""
