"""Runs an action's rules. The wizard, scripts, the product's dice and the odds differ only in how they answer."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from carambola.engine.answers import Answer, StepKey
from carambola.engine.notes import Note
from carambola.engine.rolls import Roll
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import ACCEPT_REFUSAL, Action, Choice, Play, Refusal, Refused, Step


class Taken(NamedTuple):
    key: StepKey
    step: Step
    answer: Answer
    asked: bool
    """False if the answer was automatic."""


class Run:
    """One action on a copy of the state, paused at `step` until it is None."""

    __slots__ = ("_counts", "_rules", "action", "has_board", "key", "play", "refused", "step", "trail")

    def __init__(self, state: State, action: Action) -> None:
        self.action = action
        self.play = Play(state.copy())
        self.has_board = state.get(Setup).board
        self.trail: list[Taken] = []
        self.refused: tuple[Note, ...] = ()
        self.step: Step | None = None
        self.key = StepKey("", "", 0)
        self._counts: dict[tuple[str, str], int] = {}
        self._rules = action.perform(self.play)
        self._resume(None)

    @property
    def state(self) -> State:
        return self.play.state

    def send(self, answer: Answer, *, asked: bool = True) -> None:
        """Gives the current step an answer that is known to fit."""
        assert self.step is not None
        self.trail.append(Taken(self.key, self.step, answer, asked))
        self._resume(answer)

    def advance(self, answer_for: Callable[["Run", Step], Answer | None]) -> "Run":
        """Runs until a step has neither an answer from `answer_for` nor an automatic one."""
        while (step := self.step) is not None:
            if (answer := answer_for(self, step)) is not None:
                self.send(answer)
            elif (answer := step.automatic(self.has_board)) is not None:
                self.send(answer, asked=False)
            else:
                break
        return self

    def replay(self, answers: Mapping[StepKey, Answer]) -> "Run":
        """Runs on with those of the answers that still fit."""
        return self.advance(lambda run, step: fitting(answers, run.key, step))

    def play_out(self, rng: Random) -> "Run":
        """Runs on with the product's dice and default choices. A refusal stands."""
        while (step := self.step) is not None:
            if (answer := step.automatic(self.has_board)) is not None:
                self.send(answer, asked=False)
            elif answer := step.roll_dice(rng) if isinstance(step, Roll) else default_answer(step):
                self.send(answer)
            else:
                break
        return self

    def _resume(self, answer: Answer | None) -> None:
        try:
            step = next(self._rules) if answer is None else self._rules.send(answer)
        except StopIteration:
            self.step = None
        except Refused as refused:
            self.step, self.refused = None, refused.reasons
        else:
            nth = self._counts[step.name, step.who] = self._counts.get((step.name, step.who), -1) + 1
            self.step, self.key = step, StepKey(step.name, step.who, nth)


def fitting(answers: Mapping[StepKey, Answer], key: StepKey, step: Step) -> Answer | None:
    answer = answers.get(key)
    return answer if answer is not None and step.fits(answer) else None


def default_answer(step: Step) -> Answer | None:
    """What is assumed of a decision that nobody makes."""
    if isinstance(step, Choice):
        return step.default()
    return ACCEPT_REFUSAL if isinstance(step, Refusal) else None
