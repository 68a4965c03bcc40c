"""Reactions and other optional rules: offered to their owners in the middle of an action, or not asked at all."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from carambola.engine.answers import Answer
from carambola.engine.notes import Note, Rule, note
from carambola.engine.state import State
from carambola.engine.steps import Choice, Option, Play, Steps
from carambola.engine.values import Id, Name, Record

DECLINE = Option(False, note("decline"))


class Habits(Record):
    """Under a piece's id: the optional rules that its side always or never uses, by name. The rest are asked."""

    kind = "habits"

    id: Id
    rules: dict[Name, Literal["always", "never"]] = Field(default_factory=dict)


def set_habit(state: State, who: str, rule: str, habit: Literal["always", "never"] | None) -> None:
    """With None, the rule is asked about."""
    habits = state.find(Habits, who) or Habits(id=who)
    others = {name: each for name, each in habits.rules.items() if name != rule}
    state.put(habits.but(rules=others | ({rule: habit} if habit else {})))


@dataclass(frozen=True, slots=True, kw_only=True)
class Opening:
    """A chance to use one optional rule."""

    who: str
    owner: str
    name: str
    variant: str = ""
    """Tells apart two ways of using one rule."""
    label: Note
    effect: Note | None = None
    rule: Rule
    take: Callable[[], Steps[None] | None]
    advised: bool = False
    """It costs nothing and can only help, so it is proposed, and the window's odds count on it."""
    foregone: bool | None = None
    """The answer, where there is nothing to decide: it could change nothing here, or a later step can still decline."""

    @property
    def value(self) -> str:
        return f"{self.name}: {self.variant}" if self.variant else self.name


@dataclass(slots=True, kw_only=True)
class Offering(Choice):
    """A choice whose first option is to decline. A situation file declines unless it names another."""

    advised: Option | None = None
    names: tuple[str, ...] = ()
    """The rules on offer, as `Habits` names them."""

    def default(self) -> Answer:
        return Answer(choice=(self.advised or self.options[0]).value)


@dataclass(slots=True, kw_only=True)
class Pick(Choice):
    """A rule has its holder pick a piece, an option or a point."""

    allows: Callable[[tuple[float, float]], bool] | None = None
    """For a point: which others may be given, besides the options."""

    def check(self, answer: Answer) -> None:
        if self._free_point(answer) is None:
            Choice.check(self, answer)

    def automatic(self, has_board: bool) -> Answer | None:
        return None if self.allows else Choice.automatic(self, has_board)

    def value_of(self, answer: Answer) -> object:
        return self._free_point(answer) or Choice.value_of(self, answer)

    def _free_point(self, answer: Answer) -> tuple[float, float] | None:
        match answer.choice:
            case [int() | float() as x, int() | float() as y] if self.allows and self.allows((x, y)):
                return x, y
        return None


def offer(play: Play, openings: Callable[[], Iterable[Opening]], *, stage: str = "") -> Steps[None]:
    """Asks each holder in turn. What is open is listed afresh after each answer, which may have changed it."""
    past: set[tuple[str, str, str]] = set()

    def key(opening: Opening) -> tuple[str, str, str]:
        return opening.who, opening.name, opening.label.code

    def habit(opening: Opening) -> str | None:
        habits = play.state.find(Habits, opening.who)
        return habits.rules.get(opening.name) if habits else None

    while left := [each for each in openings() if key(each) not in past and habit(each) != "never"]:
        own = [each for each in left if each.who == left[0].who]
        options = [Option(each.value, each.label, each.effect) for each in own]
        worth_it = [(each, option) for each, option in zip(own, options, strict=True) if each.foregone is not False]
        unasked = (option for each, option in worth_it if each.foregone or habit(each) == "always")
        value = yield from Offering(
            name="use",
            rule=own[0].rule,
            also=tuple(each.rule for each in own[1:]),
            who=own[0].who,
            owner=own[0].owner,
            stage=stage,
            options=[DECLINE, *options],
            names=tuple(each.name for each in own),
            settled=next(unasked, None) if worth_it else DECLINE,
            advised=next((option for each, option in worth_it if each.advised), None),
        ).ask(play)
        taken = next((each for each in own if each.value == value), None)
        past.update(map(key, [taken] if taken else own))
        if taken and (steps := taken.take()) is not None:
            yield from steps
