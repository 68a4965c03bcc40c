"""What one deed came to, and the moments on the way there."""

from collections.abc import Mapping
from typing import NamedTuple

from carambola.engine.driver import Run, fitting
from carambola.engine.game import Game, PieceStatus
from carambola.engine.match import Match
from carambola.engine.state import State


class Casualty(NamedTuple):
    id: str
    status: PieceStatus
    harm: int
    """What this deed added."""


class Upshot(NamedTuple):
    casualties: list[Casualty]
    """The pieces that were hurt or left in another state, the most harmed first."""
    points: Mapping[str, int]
    """The change in each score that changed."""


class Moment(NamedTuple):
    """Part of the way through a deed."""

    state: State
    entries: int
    """How much of its log has happened."""


def upshot(game: Game, before: State, after: State) -> Upshot:
    was, scores = game.statuses(before), game.standing(before).scores
    casualties = [
        Casualty(id, now, max(now.harm - was[id].harm, 0))
        for id, now in game.statuses(after).items()
        if id in was and (now.state != was[id].state or now.harm > was[id].harm)
    ]
    points = {team: score - scores.get(team, 0) for team, score in game.standing(after).scores.items()}
    casualties.sort(key=lambda each: (each.status.team is None, -each.harm))
    return Upshot(casualties, {team: change for team, change in points.items() if change})


def upshot_of(match: Match, count: int) -> Upshot:
    """Of the last of that many deeds."""
    return upshot(match.game, match.state_at(count - 1), match.state_at(count))


def is_throw(match: Match, count: int) -> bool:
    action = match.action_from(match.done[count - 1].action) if 0 < count <= len(match.done) else None
    return action is not None and bool(action.missile)


def moments_of(match: Match, count: int) -> list[Moment]:
    """Each point of a throw at which something new has happened. Empty if today's rules play it otherwise."""
    deed, before = match.done[count - 1], match.state_at(count - 1)
    action = match.action_from(deed.action)
    if action is None or not action.missile or not action.fits(before):
        return []
    run, moments, shown = Run(before, action), [], match.game.statuses(before)
    while (step := run.step) is not None:
        if (answer := fitting(deed.answers, run.key, step)) is not None:
            if (statuses := match.game.statuses(run.state)) != shown:
                moments.append(Moment(run.state.copy(), len(run.play.entries)))
                shown = statuses
        elif (answer := step.automatic(run.has_board)) is None:
            return []
        run.send(answer)
    return moments if run.state == match.state_at(count) and len(run.play.entries) == len(deed.entries) else []
