"""An attack as it is being made, and the blows that it deals."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from carambola.engine.notes import Rule
from carambola.engine.rolls import Modifier
from carambola.engine.steps import Steps
from carambola.skirmish.shapes import Trait
from carambola.skirmish.stats import Nature

ADJUSTED = "Adjusted by the players"
RANGED = "ranged"
"""Counts among the kinds of an attack that is not melee, so that one can be immune to it."""
BLUNT = (Nature.PHYSICAL, "blunt")


@dataclass(slots=True, kw_only=True)
class Assault:
    """A card's attack, a grab or a throw, against one target at a time."""

    by: str
    target: str
    name: str = ""
    """The attack's, on the card."""
    nature: Nature = Nature.PHYSICAL
    types: tuple[str, ...] = ("blunt",)
    damage: int = 0
    melee: bool = False
    area: bool = False
    grab: bool = False
    cover: bool = False
    riders: tuple[Trait, ...] = ()
    """The effects that it has now, which those of an Overload or a Critical may join."""
    printed: tuple[Trait, ...] = ()
    """Those that it has against any target."""
    on_overload: tuple[Trait, ...] = ()
    on_critical: tuple[Trait, ...] = ()
    bonuses: tuple[Modifier, ...] = ()
    """Damage that it gained when it was declared."""
    stage: str = ""
    may_turn_to: Callable[[str], bool] | None = None
    """Whether another character could be made its target. None if nobody can."""
    reaches: Callable[[str], bool] | None = None
    """Whether, on the board, it could be made on a target from where they now stand."""

    overloads: int = 0
    critical: bool = False
    faces: tuple[int, ...] = ()
    cancelled: bool = False
    escaped: bool = False
    """Its target has got out of reach."""
    ducked: bool | None = None
    """The target's Agility check against an area, once it is made."""
    afterwards: list[Callable[[], Steps[None]]] = field(default_factory=list)
    """What happens once the whole attack is resolved."""
    touched: set[str] = field(default_factory=set)
    """The pieces that it has been through, so that it takes each only once."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.nature, *self.types) if self.melee else (self.nature, *self.types, RANGED)

    @property
    def goes_on(self) -> bool:
        return not (self.cancelled or self.escaped)

    def has(self, rider: str) -> bool:
        return any(each.name == rider for each in self.riders)

    def against(self, target: str) -> "Assault":
        """The same attack on a further target, which has a roll of its own."""
        return replace(self, target=target, riders=self.printed, overloads=0, critical=False, faces=(), ducked=None)


class Blow(NamedTuple):
    amount: int
    rule: Rule
    kinds: tuple[str, ...] = BLUNT
    """Its nature and types."""
    floors: bool = False
    """Whether any damage from it knocks down."""
    by: str = ""
    assault: Assault | None = None
    """The attack whose damage it is."""
    parts: tuple[Modifier, ...] = ()
    """What rules have added to it."""


def adjusted(damage: int) -> tuple[Modifier, ...]:
    """The players' own line in the damage."""
    return (Modifier("adjusted", damage, name=ADJUSTED),) if damage else ()
