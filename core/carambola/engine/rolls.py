"""What every roll shares: named modifiers on two sides, offers, overrules and re-rolls."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import Generic, NamedTuple, Self

from carambola import limits
from carambola.engine.answers import Answer, ImpossibleAnswer, Outcome
from carambola.engine.notes import Mark, Note, Rule
from carambola.engine.steps import Play, Step, Steps, T
from carambola.text import tr


class Side(StrEnum):
    OWN = "own"
    AGAINST = "against"


class Unit(StrEnum):
    POINTS = "points"
    D8 = "d8"
    D6 = "d6"
    DX = "dx"

    @property
    def sides(self) -> int:
        """Of a die that is named after them."""
        return int(self[1:])


class Slot(NamedTuple):
    """One amount of a roll, which the players can overrule."""

    side: Side
    unit: Unit

    @property
    def name(self) -> str:
        return f"{self.side}-{self.unit}"


class Modifier(NamedTuple):
    """The log stores it as a list, so a new field goes last."""

    why: str
    """Worded as the term `why.<code>`."""
    amount: int
    unit: Unit = Unit.POINTS
    rule: Rule | None = None
    name: str = ""
    """Shown in place of `why`: the skill, power or trick that it comes from."""


def amount_of(modifiers: Iterable[Modifier], unit: Unit) -> int:
    total = 0
    for modifier in modifiers:
        if modifier.unit is unit:
            total += modifier.amount
    if 0 <= total <= limits.DICE_IN_A_POOL or unit is Unit.POINTS:
        return total
    return 0 if total < 0 else limits.DICE_IN_A_POOL


@dataclass(slots=True, kw_only=True)
class Offer:
    """An optional spend. With `adds` it is a tick box before the roll; without, it rolls that side again after."""

    name: str
    """Unique on its roll; a situation file answers it as a step of this name."""
    who: str
    owner: str
    label: Note
    """Its name, cost and rule."""
    side: Side
    pay: Callable[[], object]
    adds: Modifier | None = None
    calls: bool = False
    """Taken after a success, it rolls nothing: the players say that the result counts for more."""
    group: "Group | None" = None
    values: tuple[bool | str, ...] = (True,)
    """How a situation file picks it within its group."""
    needs: str = ""
    """Another spend that must be ticked first."""


class Group(NamedTuple):
    """Spends of which only so many can be made. A situation file answers them all as one step."""

    step: str
    most: int


Branches = Sequence[tuple[float, Answer]]


@dataclass(slots=True, kw_only=True)
class Roll(Step, Generic[T]):
    own: tuple[Modifier, ...] = ()
    against: tuple[Modifier, ...] = ()
    offers: tuple[Offer, ...] = ()
    effects: Mapping[Outcome, Note] = field(default_factory=dict)
    """What each result will do."""

    @property
    def slots(self) -> tuple[Slot, ...]:
        return ()

    @abstractmethod
    def check_dice(self, answer: Answer) -> None: ...

    @abstractmethod
    def roll_dice(self, rng: Random) -> Answer: ...

    @abstractmethod
    def branches(self) -> Branches:
        """One answer for each result that the rule tells apart, with its chance."""

    @abstractmethod
    def settle(self, play: Play, answer: Answer) -> T:
        """Reads and logs the result."""

    def outcome_of(self, answer: Answer) -> Outcome | None:
        return None

    def again(self, offer: Offer, answer: Answer) -> Self:
        """The roll that a re-roll makes."""
        return replace(self, offers=tuple(other for other in self.rerolls() if other is not offer))

    def chances(self) -> dict[Outcome, float]:
        chances: dict[Outcome, float] = {}
        for chance, answer in self.branches():
            if outcome := self.outcome_of(answer):
                chances[outcome] = chances.get(outcome, 0.0) + chance
        return chances

    def modifiers(self, side: Side) -> tuple[Modifier, ...]:
        return self.own if side is Side.OWN else self.against

    def amount(self, side: Side, unit: Unit) -> int:
        return amount_of(self.modifiers(side), unit)

    def spends(self) -> tuple[Offer, ...]:
        return tuple(offer for offer in self.offers if offer.adds)

    def rerolls(self) -> tuple[Offer, ...]:
        return tuple(offer for offer in self.offers if not offer.adds)

    def allows(self, spends: Collection[str]) -> bool:
        """Whether those spends can be made together."""
        made = [offer for offer in self.offers if offer.name in spends]
        within = (sum(each.group == offer.group for each in made) <= offer.group.most for offer in made if offer.group)
        return all(within) and all(offer.needs in spends for offer in made if offer.needs)

    def as_declared(self, declared: Answer) -> Self:
        """This roll with an answer's overrules and spends among its modifiers."""
        if not declared.spends and not declared.overrule:
            return self
        sides = {side: list(self.modifiers(side)) for side in Side}
        for slot in self.slots:
            current = sum(modifier.amount for modifier in sides[slot.side] if modifier.unit is slot.unit)
            if difference := declared.overrule.get(slot.name, current) - current:
                sides[slot.side].append(Modifier("adjusted", difference, slot.unit))
        for offer in self.offers:
            if offer.adds and offer.name in declared.spends:
                sides[offer.side].append(offer.adds)
        return replace(self, own=tuple(sides[Side.OWN]), against=tuple(sides[Side.AGAINST]))

    def rolled(self, rng: Random, declared: Answer | None = None) -> Answer:
        """The product's own dice."""
        declared = declared or Answer()
        answer = self.as_declared(declared).roll_dice(rng)
        return replace(answer, spends=declared.spends, overrule=declared.overrule, by_product=True)

    def rules(self) -> tuple[Rule, ...]:
        from_modifiers = [each.rule for each in self.own + self.against if each.rule and each.amount]
        return tuple({rule.name: rule for rule in (self.rule, *self.also, *from_modifiers)}.values())

    def check(self, answer: Answer) -> None:
        if answer.spends and not set(answer.spends) <= {offer.name for offer in self.spends()}:
            raise ImpossibleAnswer(tr("that choice is not on offer"))
        if answer.spends and not self.allows(answer.spends):
            raise ImpossibleAnswer(tr("those choices cannot be made together"))
        taken = next((offer for offer in self.rerolls() if offer.name == answer.reroll), None)
        if answer.reroll is not None and taken is None:
            raise ImpossibleAnswer(tr("that choice is not on offer"))
        if any(abs(amount) > limits.DICE_IN_A_POOL for amount in answer.overrule.values()):
            raise ImpossibleAnswer(tr("a roll can have at most {most} dice").format(most=limits.DICE_IN_A_POOL))
        declared = self.as_declared(answer)
        declared.check_dice(answer)
        if taken and taken.calls and declared.outcome_of(answer) is not Outcome.SUCCESS:
            raise ImpossibleAnswer(tr("that choice is not on offer"))

    def ask(self, play: Play) -> Steps[T]:
        answer = yield self
        roll = self.as_declared(answer)
        for slot in self.slots if answer.overrule else ():
            was = self.amount(*slot)
            if (now := answer.overrule.get(slot.name, was)) != was:
                play.log("overruled", step=self.name, who=self.who, slot=slot.name, was=was, now=now)
        for offer in self.spends() if answer.spends else ():
            if offer.name in answer.spends:
                _pay(play, offer)
        result = roll.settle(play, answer)
        for offer in self.rerolls() if answer.reroll else ():
            if offer.name == answer.reroll and offer.calls:
                offer.pay()
            elif offer.name == answer.reroll:
                _pay(play, offer)
                return (yield from roll.again(offer, answer).ask(play))
        return result

    def log_roll(self, play: Play, code: str, answer: Answer, **args: object) -> None:
        """Logs under the house rule that the roll rests on, if any, so that the log says so."""
        args = {"step": self.name, "who": self.who, "rolled": self.as_rolled(answer), **args}
        play.entries.append(Note(code, args, self._house_rule() or self.rule))

    def _house_rule(self) -> Rule | None:
        house = Mark.HOUSE
        for rule in (self.rule, *self.also):
            if rule.mark is house:
                return rule
        for _, amount, _, source, _ in self.own + self.against:
            if source and amount and source.mark is house:
                return source
        return None

    def as_rolled(self, answer: Answer) -> dict[str, object]:
        """What `Rolled` reads back."""
        return {"by_product": answer.by_product, "own": self.own, "against": self.against, "faces": answer.faces}


def _pay(play: Play, offer: Offer) -> None:
    offer.pay()
    label = offer.label
    play.log("spent", label.rule, team=offer.owner, who=offer.who, offer={"code": label.code, "args": label.args})
