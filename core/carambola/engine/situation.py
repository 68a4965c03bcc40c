"""A situation: one throw, small enough to write by hand, and playing it with the answers it lists."""

from abc import ABC, abstractmethod
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from carambola import limits
from carambola.engine.answers import Answer, ImpossibleAnswer
from carambola.engine.driver import Run, default_answer
from carambola.engine.notes import Note
from carambola.engine.openings import DECLINE, Offering, Pick
from carambola.engine.rolls import Group, Offer, Roll, Unit
from carambola.engine.state import State
from carambola.engine.steps import Action, Choice, Step
from carambola.engine.values import NUMERIC, Id, Text, Value
from carambola.text import tr

_Whole = Annotated[int, NUMERIC]


class Line(Value):
    """One entry of a situation's `answers`."""

    step: str
    who: Id
    dice: Annotated[tuple[_Whole, ...], Field(max_length=limits.DICE_IN_A_POOL)] | None = None
    sixes: tuple[_Whole, _Whole] | None = None
    d8: _Whole | None = None
    choice: Any = None

    def answer(self) -> Answer:
        return Answer(dice=self.dice or (() if self.d8 is None else (self.d8,)), sixes=self.sixes, choice=self.choice)


class Situation(Value, ABC):
    """Each game adds its pieces, `house_rules` and `action`, and rejects in validation what cannot be played."""

    die: ClassVar[Unit]
    """The die whose faces its answers give."""

    game: str
    title: Text = ""
    answers: tuple[Line, ...] = ()
    expect: Any = None

    @abstractmethod
    def state(self) -> State:
        """A practice table with these pieces."""

    @abstractmethod
    def throw(self) -> Action: ...

    @abstractmethod
    def report(self, state: State) -> dict[str, Any]:
        """The game's part of the output of `carambola resolve`: `pieces`, and whatever else it has."""

    @abstractmethod
    def step_fields(self) -> dict[str, str]:
        """For each step that a file may answer, which of a line's fields holds the answer."""

    def completed(self, path: Path) -> Self:
        """With whatever it takes from other files, given where its own is."""
        return self

    def refusal_code(self, reason: Note) -> str:
        return reason.code


class BadLine(Exception):
    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index = index
        self.cause = cause


class Script:
    """Answers each step with the first unused line that has its name and piece."""

    def __init__(self, lines: tuple[Line, ...]) -> None:
        self.unused = dict(enumerate(lines))
        self.last_declared = Answer()

    def declared(self, roll: Roll[Any]) -> Answer:
        """The spends that the lines make on a roll."""
        spends: list[str] = []
        groups: dict[tuple[Group, str], list[Offer]] = {}
        for offer in roll.spends():
            groups.setdefault((offer.group or Group(offer.name, 1), offer.who), []).append(offer)
        for (group, who), offers in groups.items():
            for _ in range(group.most):
                if not (taken := self._take(group.step, who)) or taken[1].choice is False:
                    break
                spends.append(_spend_named(*taken, [each for each in offers if each.name not in spends]))
        return Answer(spends=tuple(spends))

    def given(self, step: Step, declared: Answer | None = None) -> Answer | None:
        """The next line for a roll or choice. Raises BadLine, having used it up, if it does not fit."""
        if isinstance(step, Offering):
            return self._on_offer(step) or step.automatic(True) or Answer(choice=DECLINE.value)
        if isinstance(step, Pick) and (foregone := step.automatic(True)):
            return self._on_offer(step) or foregone
        if not isinstance(step, Roll | Choice) or not (taken := self._take(step.name, step.who)):
            return None
        index, line = taken
        answer = replace(_as_offered(line, step), spends=declared.spends if declared else ())
        try:
            step.check(answer)
        except ImpossibleAnswer as error:
            raise BadLine(index, str(error)) from error
        return answer

    def answer_for(self, run: Run, step: Step) -> Answer | None:
        if isinstance(step, Roll):
            self.last_declared = self.declared(step)
            return self.given(step, self.last_declared)
        return self.given(step) or default_answer(step)

    def _on_offer(self, step: Choice) -> Answer | None:
        """The first line that names one of its options. The others wait for a later step."""
        for index, line in self.unused.items():
            if (line.step, line.who) == (step.name, step.who) and step.fits(answer := _as_offered(line, step)):
                del self.unused[index]
                return answer
        return None

    def _take(self, name: str, who: str) -> tuple[int, Line] | None:
        for index, line in self.unused.items():
            if line.step == name and line.who == who:
                return index, self.unused.pop(index)
        return None


def _spend_named(index: int, line: Line, offers: list[Offer]) -> str:
    for offer in offers:
        if line.choice in offer.values and isinstance(line.choice, bool | str):
            return offer.name
    raise BadLine(index, tr("this choice must be true or false"))


def _as_offered(line: Line, step: Step) -> Answer:
    """A name from a card may be written in any letter case."""
    if isinstance(step, Offering | Pick) and isinstance(line.choice, str):
        spelt = {each.value.casefold(): each.value for each in step.options if isinstance(each.value, str)}
        if line.choice not in spelt.values():
            return Answer(choice=spelt.get(line.choice.casefold().replace("’", "'"), line.choice))
    return line.answer()


_ROLL_FIELDS = {
    "roll.amount": ("step", "who", "total"),
    "roll.sum": ("step", "who", "total", "against", "result"),
    "roll.pools": ("step", "who", "pool", "against", "result"),
    "roll.d8": ("step", "who", "d8"),
}


def resolve(situation: Situation) -> dict[str, Any]:
    """The output of `carambola resolve`."""
    script = Script(situation.answers)
    run = Run(situation.state(), situation.throw()).advance(script.answer_for)
    for offer in run.step.spends() if isinstance(run.step, Roll) else ():
        if offer.name in script.last_declared.spends:
            offer.pay()  # it is declared before the roll, so it is part of the state so far
    rolls = [entry for entry in run.play.entries if entry.code in _ROLL_FIELDS]
    return {
        "refused": situation.refusal_code(run.refused[0]) if run.refused else None,
        "waiting_for": run.step and {"step": run.step.name, "who": run.step.who},
        "unused_answers": len(script.unused),
        "rolls": [{name: entry.args[name] for name in _ROLL_FIELDS[entry.code]} for entry in rolls],
        **situation.report(run.state),
    }
