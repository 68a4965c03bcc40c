"""Letting the board answer a rule, to find out what it would say."""

from carambola.engine.questions import MEASURED, Question
from carambola.engine.state import State
from carambola.engine.steps import Choice, Steps, T
from carambola.skirmish.questions.fields import has_board


def measured(rule: Steps[T]) -> T:
    """Runs a rule that rolls no dice. The board answers its questions, and its choices take their defaults."""
    try:
        step = next(rule)
        while True:
            step = rule.send(step.default() if isinstance(step, Choice) else MEASURED)
    except StopIteration as end:
        result: T = end.value
        return result


def as_far_as_known(state: State, rule: Steps[T], otherwise: T) -> T:
    """The same, but with miniatures it gives up at the first thing that the players would be asked."""
    if has_board(state):
        return measured(rule)
    try:
        step = next(rule)
        while isinstance(step, Question) and (answer := step.automatic(False)):
            step = rule.send(answer)
    except StopIteration as end:
        result: T = end.value
        return result
    return otherwise
