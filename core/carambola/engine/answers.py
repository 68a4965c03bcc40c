"""What is said back to a step."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple


class Outcome(StrEnum):
    SUCCESS = "success"
    TIE = "tie"
    FAILURE = "failure"


class StepKey(NamedTuple):
    """Which step of an action an answer belongs to; `nth` counts earlier steps with the same name and piece."""

    step: str
    who: str
    nth: int


@dataclass(slots=True, kw_only=True)
class Answer:
    """One type for every step; each kind of step reads its own fields. Never changed, but freezing it is slow."""

    dice: tuple[int, ...] = ()
    total: int | None = None
    """The dice added up, without modifiers."""
    sixes: tuple[int, int] | None = None
    faces: tuple[tuple[int, ...], ...] = ()
    """What the product's own pools showed, for the log: the D6 and the DX of each side."""
    outcome: Outcome | None = None
    """A plain pass or fail, where no margin matters."""
    choice: Any = None
    facts: dict[str, Any] | None = None
    """What the players say of the table; None leaves a question to the board."""
    spends: tuple[str, ...] = ()
    overrule: dict[str, int] = field(default_factory=dict)
    """Amounts that replace a roll's own, by `Slot.name`."""
    reroll: str | None = None
    """The offer taken after seeing this result."""
    by_product: bool = False


class ImpossibleAnswer(Exception):
    """An answer that its step cannot take. The message is ready to show."""
