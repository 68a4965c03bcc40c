"""The description through which the shared pages reach a game's board, commands and forms."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from carambola.engine.answers import Answer, StepKey
from carambola.engine.game import Roster
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.engine.values import Record
from carambola_desktop.board.scene import BoardScene
from carambola_desktop.desk import Desk
from carambola_desktop.game_terms import GameTerms
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.look.forms import Form, Input
from carambola_desktop.rosters.column import Column
from carambola_desktop.scorekeeper.keeper import Keeper


@dataclass(frozen=True, kw_only=True)
class MatchOptions:
    """The game's part of the new-match form. The values become `MatchPlan.options`."""

    inputs: Sequence[Input] = ()
    values: Mapping[str, Any] = field(default_factory=dict)
    follow: Callable[[Form], str] = lambda form: ""
    """Called as the form changes. It may hide inputs, and gives a text to show under them."""


class Controls(ABC):
    """One game's part of one open match. It decides no rule: what can be done comes from the core.

    The page asks again after every change of the match or the selection, and on `desk.controls_changed`.
    """

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @abstractmethod
    def scene(self) -> BoardScene:
        """Called once, and only if the match has a board."""

    @abstractmethod
    def keeper(self) -> Keeper:
        """Called once, and only if it has none."""

    @abstractmethod
    def columns(self) -> Sequence[Column]:
        """The rosters list every piece that `Game.statuses` gives a team."""

    @abstractmethod
    def commands(self) -> Sequence[CommandGroup]:
        """For the side panel while no action is in progress: the selected piece's, then the turn's."""

    @abstractmethod
    def status(self) -> str:
        """Whose turn it is and what can be done next, while no action is in progress."""

    @abstractmethod
    def describe(self, id: str) -> str:
        """A line or two on a piece's live state, shown under its name when it is selected."""

    @abstractmethod
    def hand_edits(self) -> Sequence[Command]:
        """The "Set by hand" menu: the selected piece, the score, the turn. See `Desk.edit_in_form`."""

    @abstractmethod
    def nudge_score(self, team: str, change: int) -> None:
        """One click up or down on the scoreboard."""

    def tools(self) -> Sequence[QWidget]:
        """Called once: buttons to put above the board, such as a scenery palette."""
        return ()

    def panel(self) -> QWidget | None:
        """Called once: a widget above the commands, which keeps itself up to date and hides when it has nothing."""
        return None

    def escape(self) -> bool:
        """Leaves a mode such as aiming. False if there was none, and the page then clears the selection."""
        return False


class QuickForm(QWidget):
    """The facts of a Quick throw, at most 760 pixels wide. The wizard beside it follows every change."""

    changed = Signal()
    takes_bystanders = False
    """Whether a piece that is met on the way is added to the form, and not through a dialog."""

    def add_bystander(self) -> str:
        """Returns its id."""
        raise NotImplementedError

    def clear_bystanders(self) -> None:
        """Without signalling a change."""

    def state(self) -> State:
        """A practice table with no board. A piece keeps its id as the form changes, so that its dice still fit."""
        raise NotImplementedError

    def action(self) -> Action:
        raise NotImplementedError

    def answers(self) -> Mapping[StepKey, Answer]:
        """Answers to the questions that the form has already asked, such as the distance."""
        return {}


class GameUi(GameTerms):
    @abstractmethod
    def controls(self, desk: Desk) -> Controls: ...

    @abstractmethod
    def house_rule_inputs(self) -> Sequence[Input]:
        """One for each setting, named as its field, with a plain sentence as its label."""

    @abstractmethod
    def match_options(self) -> MatchOptions: ...

    @abstractmethod
    def quick_form(self, house_rules: Record, rosters: Sequence[Roster]) -> QuickForm:
        """Prefilled so that it already is a legal throw; stats can be taken from the rosters."""
