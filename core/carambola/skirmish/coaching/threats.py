"""What each character could do at its next go: the harm within its reach, and the objectives. Scenery is ignored."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import ceil, dist
from typing import NamedTuple

from carambola.engine.state import State, derived_from
from carambola.skirmish.activations import team_due
from carambola.skirmish.cards import Card, Frequency, Reach, base_radius
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Condition, Figure, Objective, Profile
from carambola.skirmish.scenario import Scenario
from carambola.skirmish.scenarios.objectives import MARKER_RADIUS
from carambola.skirmish.throw import THROW_COST

_THIS_ROUND, _NEXT_ROUND = 0.45, 0.2
"""How much of a threat is counted."""
_UNANSWERED, _WITH_THE_LAST_WORD, _ANSWERED = 0.7, 0.55, 0.25
"""The chance that an objective in reach is taken for good, by whether the other side can take it back in this round."""
_HITS = 0.55
_A_THROW = 1.5
"""The harm that one does, which is taken to need contact."""
_DROPPED = 0.3
"""For each point of harm to its carrier, the chance that an objective falls."""


class Fighter(NamedTuple):
    figure: Figure
    to_act: bool
    stake: float
    """What felling it would be worth."""


class Prize(NamedTuple):
    objective: Objective
    holder: str | None
    worth: float


class _Build(NamedTuple):
    card: Card
    radius: float
    endurance: int
    harm: Callable[[int, bool, int], float]


@derived_from(Profile)
def _builds(state: State) -> dict[str, _Build]:
    cards = ((each.id, each.card) for each in state.all(Profile))
    return {id: _Build(card, base_radius(card), sum(card.endurance), cache(partial(_harm, card))) for id, card in cards}


def _moves(card: Card, may_move: bool) -> list[tuple[int, int]]:
    """The cost and the inches of each, staying put included."""
    return list(enumerate((0, *card.speed) if may_move else (0,)))


def _harm(card: Card, pow: int, may_move: bool, inches: int) -> float:
    most = 0.0
    for cost, speed in _moves(card, may_move):
        gap, left = inches - speed, pow - cost
        for attack in card.attacks:
            if gap <= attack.range and not (attack.reach is Reach.RANGED and inches <= 2 and not cost):
                times = min(left // max(attack.cost, 1), 3 if attack.frequency is Frequency.BASIC else 1)
                throws = gap <= 0 and left - times * attack.cost >= THROW_COST
                most = max(most, times * attack.damage * _HITS + throws * _A_THROW)
    return most


def threats(
    state: State, fighters: Sequence[Fighter], prizes: Sequence[Prize], *, another_round: bool
) -> Iterator[tuple[str, float]]:
    """Each with its side."""
    builds, standing_up = _builds(state), state.get(HouseRules).stand_up_cost
    cost = state.get(Scenario).cost if prizes else 0
    loads = {each.objective.carrier: each.worth for each in prizes}
    targets = [
        (figure.team, figure.at, build.radius, max(build.endurance - figure.damage, 1), stake, loads.get(figure.id, 0))
        for figure, _, stake in fighters
        for build in (builds[figure.id],)
    ]
    takers: list[dict[str, float]] = [{} for _ in prizes]
    for figure, to_act, _ in fighters:
        build, team, at = builds[figure.id], figure.team, figure.at
        down = standing_up * (figure.state is not Condition.STANDING)
        goes = [(_THIS_ROUND, figure.pow - down, not figure.moves)] if to_act else []
        if another_round:
            goes.append((_NEXT_ROUND / (1 + (figure.state is Condition.KO)), build.card.power - down, True))
        rivals = [(ceil(dist(at, each[1]) - build.radius - each[2] - 0.1), each) for each in targets if each[0] != team]
        for weight, pow, may_move in goes:
            best = 0.0
            for inches, (_, _, _, health, stake, load) in rivals:
                if harm := build.harm(pow, may_move, inches):
                    share = min(harm / health, 1)
                    best = max(best, stake * share * (0.55 + 0.25 * share) + load * min(harm * _DROPPED, 0.9))
            yield team, weight * best
            for (objective, _, _), able in zip(prizes, takers, strict=True):
                if not objective.carrier and weight > able.get(team, 0):
                    gap = dist(at, objective.at) - build.radius - MARKER_RADIUS
                    if any(gap <= speed and fare + cost <= pow for fare, speed in _moves(build.card, may_move)):
                        able[team] = weight
    last = _last_to_act(state, fighters) if prizes and not state.get(Scenario).carried else None
    for (_, holder, worth), able in zip(prizes, takers, strict=True):
        for team, weight in able.items():
            is_contested = any(each == _THIS_ROUND for side, each in able.items() if side != team)
            chance = _UNANSWERED if not is_contested else _WITH_THE_LAST_WORD if team == last else _ANSWERED
            if team != holder:
                yield team, (chance if weight == _THIS_ROUND else weight) * worth * (2 if holder else 1)


def _last_to_act(state: State, fighters: Sequence[Fighter]) -> str | None:
    due, left = team_due(state), Counter(each.figure.team for each in fighters if not each.figure.activated)
    return max(left, key=lambda team: (left[team], team != due), default=None)
