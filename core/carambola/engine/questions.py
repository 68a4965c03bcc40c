"""Questions about the table. The board answers them, or the players do when there is none or they overrule it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from carambola.engine.answers import Answer, ImpossibleAnswer
from carambola.engine.notes import Note
from carambola.engine.state import State
from carambola.engine.steps import Option, Play, Step, Steps, T, option_for
from carambola.text import tr

Facts: TypeAlias = dict[str, Any]
MEASURED = Answer()
_DEFAULTS = Answer(facts={})


@dataclass(frozen=True, slots=True, kw_only=True)
class Field(ABC):
    """One thing that the players are asked. Its value is plain JSON."""

    name: str
    label: Note
    default: Any
    when: tuple[str, tuple[Any, ...]] | None = None
    """Shown only while that other field has one of those values."""

    @abstractmethod
    def accepts(self, value: object) -> bool: ...

    def applies(self, facts: Facts) -> bool:
        return self.when is None or facts.get(self.when[0]) in self.when[1]


@dataclass(frozen=True, slots=True, kw_only=True)
class NumberField(Field):
    low: float = 0
    high: float
    decimals: int = 0

    def accepts(self, value: object) -> bool:
        if isinstance(value, bool) or not isinstance(value, int | float):
            return False
        return (self.decimals > 0 or isinstance(value, int)) and self.low <= value <= self.high and math.isfinite(value)


@dataclass(frozen=True, slots=True, kw_only=True)
class FlagField(Field):
    def accepts(self, value: object) -> bool:
        return isinstance(value, bool)


@dataclass(frozen=True, slots=True, kw_only=True)
class PickField(Field):
    options: Sequence[Option]

    def accepts(self, value: object) -> bool:
        try:
            option_for(self.options, value)
        except ImpossibleAnswer:
            return False
        return True


@dataclass(frozen=True, slots=True, kw_only=True)
class PieceField(Field):
    """One piece's id, or with `many` a list of them in the order met."""

    candidates: Sequence[str]
    many: bool = False
    new_kinds: tuple[str, ...] = ()
    """Kinds of piece that the players may add on the spot, since a table with no board lists only what was named."""

    def accepts(self, value: object) -> bool:
        if not self.many:
            return value in self.candidates
        return isinstance(value, list) and all(id in self.candidates for id in value) and len(set(value)) == len(value)


@dataclass(slots=True, kw_only=True)
class Question(Step, Generic[T]):
    """Its methods see the state as it is while the question is open."""

    state: State

    @abstractmethod
    def measure(self) -> T:
        """The board's answer. Only here are coordinates read."""

    @abstractmethod
    def interpret(self, facts: Facts) -> T:
        """The players' answer. `facts` has every field, a hidden one at its default."""

    def fields(self) -> Sequence[Field]:
        """What to ask the players. With none, a table with no board interprets no facts and asks nothing."""
        return ()

    def describe(self, measured: T) -> Facts | None:
        """The board's answer as facts, if the players may overrule it."""
        return None

    def usual(self) -> Answer | None:
        """What the odds assume with no board: every field's default. None if that would be a mere guess."""
        return _DEFAULTS if self.fits(_DEFAULTS) else None

    def check(self, answer: Answer) -> None:
        if answer.facts is None:
            return
        facts = self._complete(answer.facts)
        if not all(field.accepts(facts[field.name]) for field in self.fields() if field.applies(facts)):
            raise ImpossibleAnswer(tr("an answer about the table is missing or out of range"))

    def automatic(self, has_board: bool) -> Answer | None:
        if has_board:
            return MEASURED
        return None if self.fields() else Answer(facts={})

    def ask(self, play: Play) -> Steps[T]:
        answer = yield self
        if answer.facts is None:
            return self.measure()
        if answer.overrule:
            play.log("overruled-board", step=self.name, who=self.who, about=self.about)
        return self.interpret(self._complete(answer.facts))

    def _complete(self, given: Facts) -> Facts:
        fields = self.fields()
        facts = {field.name: given.get(field.name, field.default) for field in fields}
        return {field.name: facts[field.name] if field.applies(facts) else field.default for field in fields}


def overruling(facts: Facts) -> Answer:
    """The players' word against the board's, which the log records."""
    return Answer(facts=facts, overrule={"board": 1})
