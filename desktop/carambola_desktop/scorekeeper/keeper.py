"""The description through which the scorekeeper reaches a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from carambola.engine.state import State
from carambola.engine.steps import Action


class Keeper(ABC):
    """One game's part of one scorekeeper. Its widgets are asked for once, and keep themselves up to date."""

    end_match: Action

    @abstractmethod
    def sheet(self, team: str) -> QWidget:
        """The team's pieces."""

    @abstractmethod
    def start_counting(self, state: State) -> None:
        """Has a match that left its turns to the players keep them."""

    def counters(self, team: str) -> Sequence[QWidget]:
        """What stands beside the team's score."""
        return ()

    def remarks(self, team: str) -> Sequence[str]:
        """A few words each, shown under the team's name."""
        return ()

    def banner(self) -> QWidget | None:
        """What stands beside the round."""
        return None

    def handle_key(self, event: QKeyEvent) -> bool:
        return False
