"""Steps: what a rule yields when it needs something from outside. Rolls are in `rolls`, questions in `questions`."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from pydantic_core import to_jsonable_python

from carambola.engine.answers import Answer, ImpossibleAnswer
from carambola.engine.notes import Mark, Note, Rule
from carambola.engine.state import State
from carambola.engine.values import Value
from carambola.text import tr

T = TypeVar("T")
Steps: TypeAlias = Generator["Step", Answer, T]


class Play:
    """The draft that one action changes, and its log."""

    __slots__ = ("entries", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.entries: list[Note] = []

    def log(self, code: str, rule: Rule | None = None, /, **args: Any) -> None:
        self.entries.append(Note(code, args, rule))


class Action(Value, ABC):
    """Something a player does. Each subclass has a `do` field with a literal default, which names it in files."""

    @abstractmethod
    def perform(self, play: Play) -> Steps[None]: ...

    @abstractmethod
    def headline(self) -> Note:
        """What the log and the Undo button call it."""

    @property
    def actor(self) -> str:
        """The piece that does it, if any."""
        return ""

    @property
    def missile(self) -> str:
        """The piece that it sends flying, if any."""
        return ""

    def fits(self, state: State) -> bool:
        """Whether the pieces that it names still exist, so that it can be performed or refused."""
        return True


class Refused(Exception):
    """Ends an action, at no cost, when its refusal is not waived."""

    def __init__(self, reasons: Sequence[Note]) -> None:
        super().__init__(*(reason.code for reason in reasons))
        self.reasons = tuple(reasons)


@dataclass(slots=True, kw_only=True)
class Step:
    """Abstract, but no `ABC`: that would make `isinstance` slow, and it is asked of every step played."""

    name: str
    rule: Rule
    who: str
    """The piece that it is about, or empty."""
    owner: str
    """The team that answers, or empty for the table."""
    about: dict[str, Any] = field(default_factory=dict)
    """Further arguments for its wording."""
    pieces: tuple[str, ...] = ()
    """Other pieces concerned, to show on the board."""
    also: tuple[Rule, ...] = ()
    """Further rules that it rests on."""
    reminders: tuple[Note, ...] = ()
    unapplied: tuple[Note, ...] = ()
    """Rules left to the players that may bear on it. Odds that pass through it are not exact."""
    stage: str = ""
    """Which of its action's stages it belongs to, for the wizard's progress line."""

    @abstractmethod
    def check(self, answer: Answer) -> None:
        """Raises ImpossibleAnswer unless the answer fits."""

    def fits(self, answer: Answer) -> bool:
        try:
            self.check(answer)
        except ImpossibleAnswer:
            return False
        return True

    def automatic(self, has_board: bool) -> Answer | None:
        """The answer, if nobody needs to be asked."""
        return None

    def rules(self) -> tuple[Rule, ...]:
        return tuple(dict.fromkeys((self.rule, *self.also)))

    def rests_on_house_rule(self) -> bool:
        return any(rule.mark is Mark.HOUSE for rule in self.rules())


@dataclass(frozen=True, slots=True)
class Option:
    value: Any
    """A string, number, flag or tuple of them."""
    label: Note
    effect: Note | None = None


def option_for(options: Sequence[Option], value: object) -> Option:
    """The option with that value, which may have been through JSON."""
    for option in options:
        if option.value is value or (isinstance(value, str) and option.value == value):
            return option
    plain = to_jsonable_python(value)
    for option in options:
        if to_jsonable_python(option.value) == plain and isinstance(option.value, bool) == isinstance(value, bool):
            return option
    raise ImpossibleAnswer(tr("that choice is not on offer"))


@dataclass(slots=True, kw_only=True)
class Choice(Step):
    """A decision. The first option is the default."""

    options: Sequence[Option]
    settled: Option | None = None
    """What its owner has said they always choose."""

    def check(self, answer: Answer) -> None:
        option_for(self.options, answer.choice)

    def automatic(self, has_board: bool) -> Answer | None:
        if self.settled is not None:
            return Answer(choice=self.settled.value)
        return self.default() if len(self.options) == 1 else None

    def default(self) -> Answer:
        return Answer(choice=self.options[0].value)

    def ask(self, play: Play) -> Steps[Any]:
        return self.value_of((yield self))

    def value_of(self, answer: Answer) -> Any:
        return option_for(self.options, answer.choice).value


ACCEPT_REFUSAL = Answer(choice=False)
PLAYERS_IN_CHARGE = Rule("players-in-charge", Mark.RULING)


@dataclass(slots=True, kw_only=True)
class Refusal(Step):
    reasons: tuple[Note, ...]
    waivable: bool

    def check(self, answer: Answer) -> None:
        if answer.choice is True and not self.waivable:
            raise ImpossibleAnswer(tr("this refusal cannot be waived"))
        waived = answer.facts and answer.facts.get("reasons")
        if isinstance(waived, list) and any(reason.code not in waived for reason in self.reasons):
            raise ImpossibleAnswer(tr("there is a new reason to refuse"))

    def waiver(self) -> Answer:
        """Waives these reasons, and no others that a correction may bring."""
        return Answer(choice=True, facts={"reasons": [reason.code for reason in self.reasons]})

    def rules(self) -> tuple[Rule, ...]:
        return tuple(dict.fromkeys(reason.rule for reason in self.reasons if reason.rule))


def refuse(play: Play, reasons: Sequence[Note], *, who: str, owner: str, waivable: bool = True) -> Steps[None]:
    """Stops the action for those reasons, if there are any, unless the players waive them."""
    if not reasons:
        return
    rule = reasons[0].rule or PLAYERS_IN_CHARGE
    answer = yield Refusal(name="refusal", rule=rule, who=who, owner=owner, reasons=tuple(reasons), waivable=waivable)
    if answer.choice is not True:
        raise Refused(reasons)
    for reason in reasons:
        play.log("waived", reason={"code": reason.code, "args": reason.args})
