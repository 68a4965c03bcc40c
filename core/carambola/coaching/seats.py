"""Computer coaches in a match that people are watching or playing: when one has something to say, and what."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from carambola.coaching.coaches import Coach, coach_named
from carambola.coaching.endings import Start
from carambola.coaching.playing import answer_of
from carambola.coaching.tactics import tactics_of
from carambola.engine.answers import Answer
from carambola.engine.match import Match
from carambola.engine.rolls import Roll
from carambola.engine.seats import CoachLevel, Seat
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.engine.steps import Action


class Cue(NamedTuple):
    """What the computer is asked for."""

    game: str
    team: str
    wants: Literal["action", "answer", "spends"]
    """Only its spends, on a roll that a person makes or may spend on."""
    state: State
    start: Start | None = None


def seats(state: State) -> dict[str, str]:
    """The level of each side that the computer plays. It needs a board and turns."""
    setup = state.get(Setup)
    return {
        each.id: each.level
        for each in state.all(Seat)
        if state.find(Team, each.id) and setup.board and not setup.practice
    }


def seat(game: str, state: State, team: str, level: CoachLevel | None) -> None:
    """No level hands the side to a person."""
    taken = state.find(Seat, team)
    if level:
        state.put(Seat(id=team, level=level))
    elif taken:
        state.remove(taken)
    if bool(level) != bool(taken):
        tactics_of(game).seat(state, team, by_computer=bool(level))


def cue_in(match: Match) -> Cue | None:
    state, game, seated = match.state, match.game, seats(match.state)
    if not seated or game.standing(state).finished:
        return None
    due = tactics_of(game.name).due(state)
    leads = due in seated or len(seated) == len(state.all(Team))
    if match.run is None or (step := match.step) is None:
        return Cue(game.name, due, "action", state) if leads else None
    start, answers = Start.of(state, match.run), step.owner in seated or (leads and not step.owner)
    spenders = [offer.owner for offer in step.spends()] if isinstance(step, Roll) else []
    if answers and all(each in seated for each in spenders):
        return Cue(game.name, step.owner or due, "answer", state, start)
    spender = next((each for each in spenders if each in seated), None)
    return Cue(game.name, spender, "spends", state, start) if spender else None


def respond(cue: Cue, seed: float, dice_seed: float) -> Iterator[Action | Answer | None]:
    """A job for the worker, with one result."""
    tactics = tactics_of(cue.game)
    coaches = {team: coach_named(level, tactics, team, Random(seed)) for team, level in seats(cue.state).items()}
    if cue.start is None:
        yield coaches[cue.team].act(cue.state) if cue.team else tactics.move_on(cue.state)
        return
    step = cue.start.run().step
    assert step is not None
    if cue.wants == "spends" and isinstance(step, Roll):
        yield _spends(list(coaches.values()), cue.start, step)
    else:
        yield answer_of(coaches, cue.start, step, Random(dice_seed))


def _spends(coaches: list[Coach], start: Start, roll: Roll[object]) -> Answer:
    declared = Answer()
    for coach in coaches:
        declared = coach.spend(start, roll, declared)
    return declared


def with_spends(declared: Answer, more: Answer) -> Answer:
    return replace(declared, spends=tuple(dict.fromkeys((*declared.spends, *more.spends))))
