"""The numbers on a card that rules can change, and the natures of damage."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from carambola import limits
from carambola.engine.values import NUMERIC

Inches = Annotated[float, Field(ge=0, le=999), NUMERIC]
Signed = Annotated[int, Field(ge=-limits.STAT, le=limits.STAT), NUMERIC]
Attribute = Literal["agility", "stamina", "willpower"]
"""The stats that are checked."""
StatName = Literal[
    "power",
    "speed",
    "strength",
    "attack",
    "size",
    "agility",
    "stamina",
    "willpower",
    "defense",
    "energy_defense",
    "mental_defense",
    "supernatural_defense",
]
StatChanges = dict[StatName, Signed]


class Nature(StrEnum):
    PHYSICAL = "physical"
    ENERGY = "energy"
    MENTAL = "mental"
    SUPERNATURAL = "supernatural"


DEFENSE_AGAINST: Mapping[Nature, StatName] = {
    Nature.PHYSICAL: "defense",
    Nature.ENERGY: "energy_defense",
    Nature.MENTAL: "mental_defense",
    Nature.SUPERNATURAL: "supernatural_defense",
}
DEFENSES = tuple(DEFENSE_AGAINST.values())


def all_defenses(amount: int) -> StatChanges:
    return dict.fromkeys(DEFENSES, amount)
