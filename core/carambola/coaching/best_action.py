"""The actions of any kind that give a side its best estimated chance of winning."""

from collections.abc import Iterator, Sequence

from carambola.coaching.search import ADVISER, LEVELS, Plan, Search
from carambola.coaching.tactics import tactics_of
from carambola.engine.game import Game
from carambola.engine.state import State

_CLOSELY = 3
"""With more pieces than this, each gets an expert's glance."""


def plans_by_piece(game: Game, state: State, pieces: Sequence[str]) -> Iterator[list[Plan]]:
    statuses, level = game.statuses(state), ADVISER if len(pieces) <= _CLOSELY else LEVELS["expert"]
    for who in pieces:
        yield Search(tactics_of(game.name), level, statuses[who].team or "", seed=0).plans(state, who)


def by_chance(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda plan: (-round(plan.worth.chance, 9), -plan.worth.merit))


def best_actions(game: Game, state: State, pieces: Sequence[str]) -> list[Plan]:
    return by_chance([plan for plans in plans_by_piece(game, state, pieces) for plan in plans])
