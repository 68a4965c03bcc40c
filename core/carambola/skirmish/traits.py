"""Every kind of skill, attack effect and power, by name. The package `effects` fills the list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from carambola.engine.effects import Effect, Held
from carambola.engine.notes import Mark, Note, Rule, note
from carambola.engine.rolls import Modifier
from carambola.engine.state import State
from carambola.skirmish.blows import Assault
from carambola.skirmish.cards import Frequency, Power
from carambola.skirmish.pieces import Figure, TimedModifier
from carambola.skirmish.shapes import Influence, Takes, Trait

S = TypeVar("S")
Sort = Literal["skill", "rider", "power", "state", "shape", "table"]
"""Written among a card's skills; written on an attack; a power of its own; given by a power; a shape of power;
or a rule of the whole table, which no card can name."""


class TraitKind(Effect["Ability"]):
    def __init__(
        self,
        name: str,
        title: str,
        text: str,
        *,
        sort: Sort = "skill",
        spellings: Sequence[str] = (),
        amount: int | None = None,
        of: Literal["", "kind", "name"] = "",
        frequency: Frequency = Frequency.BASIC,
        stacks: bool = False,
        takes: Takes = "",
        outlives: bool = False,
        harms: bool = False,
        optional: bool = False,
        implies: Sequence[Trait] = (),
        helps_against: Callable[[Trait, Assault], bool] | None = None,
    ) -> None:
        super().__init__(name)
        self.title = title
        self.text = text
        """What it does, in our words, with X for its number."""
        self.sort = sort
        self.spellings = spellings
        """Other ways in which cards write its title."""
        self.amount = amount
        """A usual number, if it has one."""
        self.of = of
        """Whether it concerns a nature or type, or something named on a card."""
        self.frequency = frequency
        self.stacks = stacks
        self.takes = takes
        self.outlives = outlives
        """It works even after its holder has left the table."""
        self.harms = harms
        self.optional = optional
        """Its holder is asked whether to use it."""
        self.implies = implies
        self.helps_against = helps_against
        """Whether gaining it would change an attack on its bearer, which makes a reaction worth offering."""
        self.rule = Rule(f"trait-{name}", Mark.PUBLISHED)
        if sort != "table":
            TRAITS[name] = self


TRAITS: dict[str, TraitKind] = {}


@dataclass(frozen=True, slots=True, kw_only=True)
class Ability(Held):
    """One character's skill, power or lasting effect."""

    effect: TraitKind
    name: str
    """A skill's English title, or the name on the card."""
    amount: int = 0
    of: str = ""
    power: Power | None = None
    influence: Influence | None = None
    lasting: TimedModifier | None = None
    when: Callable[[State], bool] | None = None
    """For one that depends on the Endurance zone, or on staying in an area."""

    def is_live(self, state: State) -> bool:
        if self.who and not self.effect.outlives and not state.get(Figure, self.who).in_play:
            return False
        return self.when is None or self.when(state)

    @property
    def rule(self) -> Rule:
        return self.effect.rule

    @property
    def cost(self) -> int:
        return self.power.cost if self.power else 0

    @property
    def frequency(self) -> Frequency:
        return self.power.frequency if self.power else self.effect.frequency

    @property
    def range(self) -> float:
        return self.power.range if self.power else 0

    @property
    def is_reactive(self) -> bool:
        return self.power is not None and self.power.is_reactive and not self.power.is_always_on

    def shaped(self, shape: type[S]) -> S:
        assert self.power is not None and isinstance(self.power.effect, shape)
        return self.power.effect

    def modifier(self, amount: int) -> Modifier:
        """A line under its name, in a roll or in the damage."""
        return Modifier("ability", amount, rule=self.rule, name=self.name)


def ability_of(who: str, trait: Trait, *, name: str = "") -> Ability:
    kind = TRAITS[trait.name]
    return Ability(effect=kind, who=who, name=name or kind.title, amount=trait.amount, of=trait.of)


def trait_note(trait: Trait) -> Note:
    """Such as "Resistance/2 (Physical)"."""
    name, amount, of = TRAITS[trait.name].title, trait.amount, trait.of
    if of:
        return (
            note("trait-amount-of", name=name, amount=amount, of=of) if amount else note("trait-of", name=name, of=of)
        )
    return note("trait-amount", name=name, amount=amount) if amount else note("trait", name=name)
