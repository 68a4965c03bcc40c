"""Advice as the window shows it: jobs for the worker, whose results get better as they come."""

from collections.abc import Iterator, Sequence
from time import monotonic
from typing import NamedTuple

from carambola.coaching.best_action import by_chance, plans_by_piece
from carambola.coaching.best_throw import STANDING, Race, Throwing
from carambola.coaching.search import Plan
from carambola.coaching.tactics import tactics_of
from carambola.engine.odds.figures import Figure
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.games import game_named

LISTED = 5
_CONSIDERED = 40
_NAMED, _WORTH_NAMING = 3, 0.1
_SECONDS_APART = 0.4


class GoodThrow(NamedTuple):
    action: Action
    value: Figure
    rivals: float
    """Floored, on average."""
    own: float
    struck: list[str]
    """The rivals whom it is likeliest to floor."""


class Throws(NamedTuple):
    done: float
    best: list[GoodThrow]
    aims: list[tuple[Action, float]]


class GoodAction(NamedTuple):
    action: Action
    then: Action | None
    chance: float


class Actions(NamedTuple):
    done: float
    best: list[GoodAction]
    now: float
    """The side's chance if the piece of the best action did nothing."""


def throws(game: str, state: State, pieces: Sequence[str]) -> Iterator[Throws]:
    race, last = Race(game_named(game), state, pieces), monotonic()
    for done in race.run(2 * LISTED):
        if monotonic() - last > _SECONDS_APART:
            yield Throws(done, _distinct(race.ranking(_CONSIDERED)), race.values())
            last = monotonic()
    yield Throws(1.0, _distinct(race.ranking(_CONSIDERED)), race.values())


def actions(game: str, state: State, pieces: Sequence[str]) -> Iterator[Actions]:
    plans: list[Plan] = []
    statuses = game_named(game).statuses(state)
    for count, more in enumerate(plans_by_piece(game_named(game), state, pieces), 1):
        plans = _varied(by_chance([*plans, *more]))
        who = plans[0].action.actor if plans else pieces[0]
        now = tactics_of(game).chances(state, who)[statuses[who].team or ""]
        yield Actions(count / len(pieces), [GoodAction(p.action, p.then, p.worth.chance) for p in plans], now)


def _varied(plans: list[Plan]) -> list[Plan]:
    """Of those that read the same, such as two moves before the same attack, only the best."""
    kinds: dict[str, Plan] = {}
    for plan in plans:
        kinds.setdefault(repr((plan.action.headline(), plan.then and plan.then.headline())), plan)
    return list(kinds.values())[:LISTED]


def _struck(throw: Throwing) -> list[str]:
    rivals = {id: odds for id, odds in throw.odds.pieces.items() if odds.before.team not in (None, throw.team)}
    likeliest = sorted(rivals, key=lambda id: rivals[id].stays.value)[:_NAMED]
    return [id for id in likeliest if rivals[id].stays.value <= 1 - _WORTH_NAMING]


def _distinct(ranking: list[Throwing]) -> list[GoodThrow]:
    """Those that floor anyone, and only one of several aims that come to the same."""
    kinds: dict[object, GoodThrow] = {}
    for each in (each for each in ranking if each.value.value >= 0.005):
        standing = [(id, round(odds.states.get(STANDING, Figure()).value, 6)) for id, odds in each.odds.pieces.items()]
        good = GoodThrow(each.action, each.value, each.floored(own=False), each.floored(own=True), _struck(each))
        kinds.setdefault((each.action.actor, each.action.missile, *standing), good)
    return list(kinds.values())[:LISTED]
