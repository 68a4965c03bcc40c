"""One action played by coaches, from choosing it to its last answer."""

from collections.abc import Mapping
from random import Random

from carambola.coaching.coaches import Coach
from carambola.coaching.endings import Start
from carambola.coaching.tactics import Tactics
from carambola.engine.answers import Answer
from carambola.engine.driver import Run, default_answer
from carambola.engine.match import Match
from carambola.engine.rolls import Roll
from carambola.engine.steps import Action, Choice, Step


def answer_of(coaches: Mapping[str, Coach], start: Start, step: Step, dice: Random) -> Answer | None:
    """What the coaches say to a step. They spend before the dice fall, and decide on a re-roll after."""
    if isinstance(step, Roll):
        answer = Answer()
        for coach in sorted(coaches.values(), key=lambda coach: coach.team != step.owner):
            answer = coach.spend(start, step, answer)
        answer = step.rolled(dice, answer)
        for coach in coaches.values():
            answer = answer if answer.reroll else coach.roll_again(start, step, answer)
        return answer
    if isinstance(step, Choice) and step.owner in coaches:
        return coaches[step.owner].choose(start, step)
    return default_answer(step)


def play_an_action(match: Match, tactics: Tactics, coaches: Mapping[str, Coach]) -> None:
    due = tactics.due(match.state)
    play_through(match, coaches[due].act(match.state) if due else tactics.move_on(match.state), coaches)


def play_through(match: Match, action: Action, coaches: Mapping[str, Coach]) -> None:
    state = match.state

    def answer_for(run: Run, step: Step) -> Answer | None:
        return None if step.automatic(True) else answer_of(coaches, Start.of(state, run), step, match.rng)

    run = Run(state, action).advance(answer_for)
    match.begin(run.action, {taken.key: taken.answer for taken in run.trail if taken.asked})
