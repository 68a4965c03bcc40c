"""A match looked back on: how the chances moved, which decisions cost most, and what the dice did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from random import Random
from time import monotonic
from typing import NamedTuple

from carambola.coaching.best_action import by_chance
from carambola.coaching.endings import Start, endings
from carambola.coaching.search import LEVELS, Search
from carambola.coaching.tactics import Tactics, tactics_of
from carambola.engine.answers import Answer, Outcome
from carambola.engine.document import Deed
from carambola.engine.driver import Run
from carambola.engine.match import Match
from carambola.engine.rolls import Roll
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.games import game_named

TURNING_POINTS = 6
_LEVEL = LEVELS["club"]._replace(fine=40, ahead=1, work=400, wary=True)
_NOTICEABLE = 0.02
"""A smaller loss is within the noise of the estimate."""
_SECONDS_APART = 1.0


class Turning(NamedTuple):
    deed: int
    """How many were done before it."""
    team: str
    played: Action
    swing: float
    """What it did to that side's chance."""
    luck: float
    better: Action | None
    then: Action | None
    loss: float
    """What the better action would have added."""


@dataclass
class Dice:
    """One side's checks."""

    rolled: int = 0
    passed: int = 0
    expected: float = 0.0


@dataclass
class Review:
    done: float = 0.0
    chances: list[dict[str, float]] = field(default_factory=list)
    """At the start and after each deed. With miniatures there are none."""
    rounds: list[int] = field(default_factory=list)
    dice: dict[str, Dice] = field(default_factory=dict)
    luck: dict[str, float] = field(default_factory=dict)
    """What each side's chance gained, over all actions, beyond what was to be expected of them."""
    lost: dict[str, float] = field(default_factory=dict)
    """What it gave away by its choice of actions."""
    turnings: list[Turning] = field(default_factory=list)


def reviewing(game: str, state: State, deeds: Sequence[Deed]) -> Iterator[Review]:
    """A job for the worker. The chances and the dice come first, and the decisions little by little."""
    match, tactics = Match(game_named(game), state, deeds), tactics_of(game)
    states = [match.state_at(0), *(after.copy() for _, after in match.states())]
    played = [(n, a) for n, deed in enumerate(deeds) if (a := match.action_from(deed.action)) and a.fits(states[n])]
    teams = match.game.standing(state).scores
    review = Review(dice={team: Dice() for team in teams})
    runs = {number: Run(states[number], action).replay(deeds[number].answers) for number, action in played}
    for run in runs.values():
        _count_dice(review, run)
    setup = state.get(Setup)
    if setup.board and not setup.practice:
        review.chances = [tactics.chances(each) for each in states]
        review.rounds = [match.game.standing(each).round for each in states]
        review.luck, review.lost, last = dict.fromkeys(teams, 0.0), dict.fromkeys(teams, 0.0), 0.0
        judged: list[Turning] = []
        for count, (number, run) in enumerate(runs.items()):
            if monotonic() - last > _SECONDS_APART:
                review.done, last = count / len(played), monotonic()
                _sum_up(review, judged)
                yield review
            judged += filter(None, [_judge(review, tactics, number, run, states)])
        _sum_up(review, judged)
    review.done = 1.0
    yield review


def _count_dice(review: Review, run: Run) -> None:
    for _, step, answer, _ in run.trail:
        if isinstance(step, Roll) and (dice := review.dice.get(step.owner)):
            roll = step.as_declared(answer)
            if chances := roll.chances():
                dice.rolled += 1
                dice.passed += roll.outcome_of(answer) is Outcome.SUCCESS
                dice.expected += chances.get(Outcome.SUCCESS, 0.0)


def _judge(review: Review, tactics: Tactics, number: int, run: Run, states: Sequence[State]) -> Turning | None:
    """An action is compared with the others that the same piece had."""
    before, after, action, who = states[number], states[number + 1], run.action, run.action.actor
    if not who or not (team := tactics.game.statuses(before)[who].team) or tactics.must_act(before):
        return None
    search = Search(tactics, _LEVEL, team, seed=number)
    if (plan := search.weigh(Start(before, action), who, _LEVEL.fine)) is None:
        return None
    luck = _luck(tactics, before, run, after)
    for side in review.luck:
        review.luck[side] += luck[side]
    chosen = search.followed(plan, who, _LEVEL.ahead).worth
    best = next(iter(by_chance(search.plans(before, who))), None) if tactics.due(before) == team else None
    loss = best.worth.chance - chosen.chance if best and best.action != action else 0.0
    if best is None or loss < _NOTICEABLE + best.worth.error / 2 + chosen.error / 2:
        best, loss = None, 0.0
    swing = review.chances[number + 1][team] - review.chances[number][team]
    return Turning(number, team, action, swing, luck[team], best and best.action, best and best.then, loss)


def _luck(tactics: Tactics, before: State, run: Run, after: State) -> dict[str, float]:
    """From its first roll on. What was chosen until then, and spent on that roll, is no luck."""
    who, luck = run.action.actor, tactics.chances(after, run.action.actor)
    first = next((nth for nth, each in enumerate(run.trail) if isinstance(each.step, Roll)), None)
    if first is None:
        return dict.fromkeys(luck, 0.0)
    rolled, answers = run.trail[first].answer, [each.answer for each in run.trail[:first]]
    start = Start(before, run.action, answers, Answer(spends=rolled.spends))
    for end in endings(start, _LEVEL.fine, Random(0), tactics.usual):
        for side, chance in tactics.chances(end.state, who).items():
            luck[side] -= end.weight * chance
    return luck


def _sum_up(review: Review, judged: Sequence[Turning]) -> None:
    """A piece that passes over one good action three times in a row has made one mistake: its worst."""
    turnings = []
    for _, go in groupby(judged, key=lambda each: each.played.actor):
        worst = max(actions := list(go), key=lambda each: (round(each.loss, 2), each.deed))
        turnings += [each if each is worst else each._replace(better=None, then=None, loss=0.0) for each in actions]
    review.lost = {team: sum(each.loss for each in turnings if each.team == team) for team in review.lost}
    weightiest = sorted(turnings, key=lambda each: -_weight(each))[:TURNING_POINTS]
    review.turnings = sorted((each for each in weightiest if _weight(each) >= _NOTICEABLE), key=lambda each: each.deed)


def _weight(turning: Turning) -> float:
    return max(abs(turning.swing), 1.5 * turning.loss)
