"""How a logged roll was made: who rolled, its modifiers and its faces."""

from pydantic import BaseModel, ValidationError

from carambola.engine.notes import Note
from carambola.engine.rolls import Modifier


class Rolled(BaseModel, frozen=True, defer_build=True):
    by_product: bool
    own: tuple[Modifier, ...]
    against: tuple[Modifier, ...]
    faces: tuple[tuple[int, ...], ...]
    """Of pools that the product rolled: the D6 and the DX of each side. Other rolls log theirs as `dice` or `d8`."""


def is_roll(entry: Note) -> bool:
    return entry.code.startswith("roll.") or "rolled" in entry.args


def rolled(entry: Note) -> Rolled | None:
    """None for a roll that was logged before these were kept."""
    try:
        return Rolled.model_validate(entry.args.get("rolled"))
    except ValidationError:
        return None
