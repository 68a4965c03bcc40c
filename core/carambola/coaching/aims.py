"""What each game knows of where to throw."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple, TypeAlias, cast

from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.games import part_of

Spot: TypeAlias = tuple[float, float]
"""A square, or a point in inches."""


class Aim(NamedTuple):
    action: Action
    promise: float
    """From 0 to 1: how much it looks worth a closer look. It orders the work, and is never part of a figure."""


class Aiming(ABC):
    @abstractmethod
    def aims(self, state: State, who: str) -> Iterator[Aim]:
        """The throws and kicks that a piece can make from where it stands."""

    @abstractmethod
    def course(self, state: State, action: Action) -> list[Spot]:
        """From where an action starts to where it is aimed, to draw it. Empty if it has no place."""

    def likeness(self, state: State, action: Action) -> Hashable:
        """Equal for throws that meet the same things in the same order, so that one can stand for the rest."""
        return action

    def target(self, state: State, action: Action) -> str:
        """The piece at its aim, if its headline does not name one."""
        return ""

    def written(self, action: Action) -> dict[str, Any]:
        """As in a situation file, wherever that can be."""
        return as_in_a_match_file(action)


def as_in_a_match_file(action: Action) -> dict[str, Any]:
    """Without the fields that have their defaults."""
    return {"do": vars(action)["do"], **action.model_dump(mode="json", exclude_defaults=True)}


def aiming_of(game: str) -> Aiming:
    return cast(Aiming, part_of(game, "coaching.aims:AIMING"))
