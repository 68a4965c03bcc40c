"""What the odds take as given, where they do not try every answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from carambola.engine.answers import Answer, StepKey
from carambola.engine.driver import fitting
from carambola.engine.game import PieceStatus
from carambola.engine.match import Match
from carambola.engine.questions import Question
from carambola.engine.rolls import Roll
from carambola.engine.situation import BadLine
from carambola.engine.state import State
from carambola.engine.steps import Action, Step

NOTHING_DECLARED = Answer()


class Given:
    """Nothing: every roll is open, nothing is spent and every choice is the default."""

    def settle(self, key: StepKey, step: Step) -> tuple[Answer | None, Answer]:
        """The step's answer if it is fixed, and else the spends and overrules of an open roll."""
        return None, NOTHING_DECLARED

    def for_a_branch(self) -> Self:
        """One that a branch may use up without affecting the others."""
        return self

    def misfits(self) -> tuple[BadLine, ...]:
        """The answers that this branch has had to pass over."""
        return ()


@dataclass(frozen=True)
class SoFar(Given):
    """An action in progress."""

    answers: Mapping[StepKey, Answer]
    current: StepKey
    declared: Answer
    foretold: Mapping[StepKey, Answer]
    """For steps still to come. Only what was said of the table counts: their dice are open again."""

    def settle(self, key: StepKey, step: Step) -> tuple[Answer | None, Answer]:
        answer = self.answers.get(key)
        if answer is None and isinstance(step, Question):
            answer = fitting(self.foretold, key, step)
        return answer, self.declared if key == self.current else NOTHING_DECLARED


@dataclass(frozen=True)
class Premise:
    """An action, the state before it, and what is known of how it goes."""

    statuses: Callable[[State], Mapping[str, PieceStatus]]
    state: State
    action: Action
    given: Given = field(default_factory=Given)

    @classmethod
    def aiming(cls, match: Match, action: Action) -> "Premise":
        return cls(match.game.statuses, match.state, action)

    @classmethod
    def in_progress(cls, match: Match, declared: Answer = NOTHING_DECLARED) -> "Premise":
        """The match's action, with its answers so far and what has been declared on the current roll."""
        assert match.run is not None and match.progress is not None
        answers = {taken.key: taken.answer for taken in match.run.trail if taken.asked}
        so_far = SoFar(answers, match.run.key, declared, match.progress.answers)
        return cls(match.game.statuses, match.state, match.run.action, so_far)

    def choosing(self, value: object) -> "Premise":
        """The same action in progress, with that option taken at its current choice."""
        so_far = self.given
        assert isinstance(so_far, SoFar)
        return replace(self, given=replace(so_far, answers={**so_far.answers, so_far.current: Answer(choice=value)}))

    @property
    def actor(self) -> str:
        return self.action.actor

    @property
    def projectile(self) -> str:
        return self.action.missile


class OpenRoll(NamedTuple):
    chances: Sequence[float]
    answers: Sequence[Answer]

    @classmethod
    def of(cls, roll: Roll[Any], declared: Answer) -> "OpenRoll":
        branches = [branch for branch in roll.as_declared(declared).branches() if branch[0] > 0]
        answers = [answer for _, answer in branches]
        if declared.spends or declared.overrule:
            answers = [replace(each, spends=declared.spends, overrule=declared.overrule) for each in answers]
        return cls([chance for chance, _ in branches], answers)
