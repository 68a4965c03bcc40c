"""What a power does, as data. Most powers are one of these few shapes with different numbers; `effects` plays them."""

from typing import Annotated, Literal

from pydantic import Field

from carambola.engine.values import Name, Stat, Value
from carambola.skirmish.stats import Attribute, Inches, Nature, Signed, StatChanges

MOST_TRAITS = 20

Whom = Literal["self", "character", "friend", "enemy", "friends", "everyone"]
"""The holder, one target, or all those in range. A character is its own friend, and in its own range."""
Span = Literal["round", "activation", "next-round", "match", "switched"]
"""To the round's end; to then or the bearer's next activation; the next round only; for good; until switched off."""
Takes = Literal["", "character", "point", "throw"]
"""What must be named when a power is used."""


class Trait(Value):
    """A skill, an attack's effect or a state, by its name in `traits.TRAITS`."""

    name: Name
    amount: Stat = 0
    of: Name = ""
    """The nature, type, character or attack that it concerns."""


class Influence(Value):
    changes: StatChanges = Field(default_factory=dict)
    damage: Signed = 0
    """Added to the damage of the bearer's attacks."""
    traits: Annotated[tuple[Trait, ...], Field(max_length=MOST_TRAITS)] = ()


class OnCharacters(Value):
    whom: Whom = "self"
    inches: Inches | None = None
    """In place of the power's range. 0 is contact."""
    resisted_by: Attribute | None = None
    """A check that spares whoever passes it."""

    @property
    def is_area(self) -> bool:
        return self.whom in ("friends", "everyone")

    @property
    def takes(self) -> Takes:
        return "" if self.is_area or self.whom == "self" else "character"


class Bestow(OnCharacters):
    """A lasting change, for better or worse."""

    shape: Literal["bestow"] = "bestow"
    influence: Influence
    alternative: Influence | None = None
    """The holder picks one of the two."""
    lasts: Span = "round"
    stacks: bool = False
    ends_for: Stat | None = None
    """The POW that switches it off. With none, using the power again does."""


class Harm(OnCharacters):
    shape: Literal["harm"] = "harm"
    whom: Whom = "enemy"
    damage: Stat = 1
    nature: Nature = Nature.PHYSICAL
    type: Name = ""


class Heal(OnCharacters):
    shape: Literal["heal"] = "heal"
    amount: Stat = 1


class Charge(OnCharacters):
    """Gives POW."""

    shape: Literal["charge"] = "charge"
    amount: Stat = 1


class Relocate(Value):
    """Takes its holder somewhere else. It is not the round's move."""

    shape: Literal["relocate"] = "relocate"
    how: Literal["move", "displace", "place"] = "move"
    """Along the ground; straight over anything; or by no way at all."""
    inches: Inches | None = None
    """None for any distance."""
    in_sight: bool = False
    clear_of_enemies: bool = False
    home: bool = False
    """Into its own deployment zone."""
    with_friend: bool = False
    """A friend in contact comes too."""
    influence: Influence | None = None
    """On the holder, for the round."""


class FreeThrow(Value):
    """A Grab and Throw from a distance, which does not use up the round's."""

    shape: Literal["throw"] = "throw"
    strength: Stat = 4
    characters_with: Name = ""
    """Characters with this skill can be thrown, as well as scenery."""


class Cancel(Value):
    """Cancels an attack on its holder or, if the power has a range, on a friend within it."""

    shape: Literal["cancel"] = "cancel"
    check: Attribute | None = None
    natures: tuple[Nature, ...] = ()
    """Empty for any."""
    ranged_only: bool = False
    least_damage: Stat = 0
    unless_attacker_has: Name = ""
    after_the_hit: bool = False
    influence: Influence | None = None
    """What the holder gains by it."""
    lasts: Span = "round"


class Guard(Value):
    """Its holder becomes the target of an attack on a friend in range."""

    shape: Literal["guard"] = "guard"


class Special(Trait):
    """A power that is a skill, or a rule of its own."""

    shape: Literal["special"] = "special"


Shape = Annotated[
    Bestow | Harm | Heal | Charge | Relocate | FreeThrow | Cancel | Guard | Special, Field(discriminator="shape")
]
