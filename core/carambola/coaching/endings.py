"""A few weighted states that stand for all the ways in which an action can end."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from carambola.engine.answers import Answer, Outcome
from carambola.engine.driver import Run, default_answer
from carambola.engine.odds.premises import NOTHING_DECLARED, OpenRoll
from carambola.engine.rolls import Roll
from carambola.engine.state import State
from carambola.engine.steps import Action, Choice


class Start(NamedTuple):
    """An action, and what is known of how it goes."""

    state: State
    action: Action
    answers: Sequence[Answer] = ()
    """To every step so far, the automatic ones included."""
    declared: Answer = NOTHING_DECLARED
    """The spends on the roll that comes next."""

    @classmethod
    def of(cls, state: State, run: Run) -> "Start":
        return cls(state, run.action, [taken.answer for taken in run.trail])

    def then(self, answer: Answer) -> "Start":
        return Start(self.state, self.action, [*self.answers, answer])

    def run(self) -> Run:
        run = Run(self.state, self.action)
        for answer in self.answers:
            run.send(answer)
        return run


class End(NamedTuple):
    weight: float
    state: State
    sampled: bool


def endings(start: Start, branches: int, rng: Random, usual: Callable[[Choice], Answer]) -> list[End]:
    """About that many, or none if it is refused. The dice are imagined: `rng` is never the one that rolls them."""
    ends: list[End] = []

    def follow(run: Run, weight: float, budget: int, sampled: bool, declared: Answer) -> None:
        while (step := run.step) is not None:
            answer = step.automatic(run.has_board)
            if answer is None and isinstance(step, Roll) and budget == 1:
                answer, sampled = step.rolled(rng, declared) if declared.spends else step.roll_dice(rng), True
            elif answer is None and isinstance(step, Roll):
                here = Start.of(start.state, run)
                for nth, (each, share, drawn) in enumerate(_branches(step, declared, budget, rng)):
                    branch = here.run() if nth else run
                    branch.send(each)
                    follow(branch, weight * share, max(round(budget * share), 1), sampled or drawn, NOTHING_DECLARED)
                return
            elif (
                answer is None and (answer := usual(step) if isinstance(step, Choice) else default_answer(step)) is None
            ):
                break
            declared = NOTHING_DECLARED
            run.send(answer)
        if not run.refused:
            ends.append(End(weight, run.state, sampled))

    follow(start.run(), 1.0, branches, False, start.declared)
    return ends


def _branches(roll: Roll[Any], declared: Answer, budget: int, rng: Random) -> Iterator[tuple[Answer, float, bool]]:
    """Success, tie and failure each get their exact chance, so only what tells their branches apart is sampled."""
    by_outcome: dict[Outcome | None, list[tuple[float, Answer]]] = {}
    as_declared = roll.as_declared(declared)
    for chance, answer in zip(*OpenRoll.of(roll, declared), strict=True):
        by_outcome.setdefault(as_declared.outcome_of(answer), []).append((chance, answer))
    for alike in by_outcome.values():
        yield from _shares(alike, budget, rng)


def _shares(branches: list[tuple[float, Answer]], budget: int, rng: Random) -> Iterator[tuple[Answer, float, bool]]:
    """The likely branches with their own chances, and evenly spaced draws from the rest, which stand for them all."""
    are_few = len(branches) <= min(budget // 4 + 1, 4)
    yield from ((answer, chance, False) for chance, answer in branches if are_few or chance * budget >= 1)
    rare = [] if are_few else [(chance, answer) for chance, answer in branches if chance * budget < 1]
    if not rare:
        return
    rest = sum(chance for chance, _ in rare)
    gap = rest / max(round(rest * budget), 1)
    ahead = rng.random() * gap
    for chance, answer in rare:
        ahead -= chance
        while ahead < 0:
            yield answer, gap, len(rare) > 1
            ahead += gap
