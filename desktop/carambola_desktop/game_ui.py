"""The description through which the shared pages reach a game's board, columns and wording."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from carambola.engine.answers import Answer, StepKey
from carambola.engine.game import Game, Roster
from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.engine.steps import Action, Play
from carambola.engine.values import Record
from carambola_desktop.look.forms import Input
from carambola_desktop.page import Tone
from carambola_desktop.wording.vocabulary import Wording

if TYPE_CHECKING:
    from carambola_desktop.board.scene import BoardScene
    from carambola_desktop.match.desk import Desk


@dataclass(frozen=True)
class Command:
    """Something that can be done now, or that cannot, with the reason. Texts are already translated."""

    name: str
    """The button's object name."""
    text: str
    run: Callable[[], object]
    key: str = ""
    """One key, as Qt names it: "T", "Return"."""
    icon: str = ""
    why_not: str = ""
    """Greys it out, and is shown under it."""
    detail: str = ""
    """A line under the text: its cost, what it does."""
    tip: str = ""
    primary: bool = False
    checked: bool = False
    """For a mode that is on, such as aiming."""


@dataclass(frozen=True)
class CommandGroup:
    title: str
    commands: Sequence[Command]


@dataclass(frozen=True, kw_only=True)
class Column:
    """A column of the rosters. Its functions take the state shown and a piece's id. Texts are already translated."""

    title: str
    tip: str = ""
    value: Callable[[State, str], Any]
    """What it sorts by and what its editor starts from."""
    text: Callable[[State, str], str] | None = None
    """What it shows, if not the value."""
    gauge: Callable[[State, str], float] | None = None
    """From 0 to 1, drawn as a bar under the text."""
    input: Input | None = None
    write: Callable[[State, str, Any], object] | None = None
    """Puts an edited value into a draft; the shared code logs the edit and reports a bad value."""
    nudge: Callable[[str, int], object] | None = None
    """One click up (1) or down (-1), offered in a match with miniatures."""
    brief: bool = False
    """Shown beside the board too, where 270 pixels must hold them all."""
    stretch: bool = False
    """The name column: it takes the room left over and carries the team's badge."""


@dataclass(frozen=True, kw_only=True)
class NewPiece:
    """How the players add a piece on the spot, for a kind named in a question's `new_kinds`."""

    inputs: Sequence[Input]
    values: Mapping[str, Any]
    add: Callable[[Play, dict[str, Any]], str]
    """Puts it in the draft and returns its id."""
    presets: Sequence[tuple[str, Mapping[str, Any]]] = ()
    """Named sets of values to start from: a roster's members, kinds of scenery."""


@dataclass(frozen=True, kw_only=True)
class MatchOptions:
    """The game's part of the new-match form. The values become `MatchPlan.options`."""

    inputs: Sequence[Input] = ()
    values: Mapping[str, Any] = field(default_factory=dict)


class Controls(ABC):
    """One game's part of one open match. It decides no rule: what can be done comes from the core.

    The page asks again after every change of the match or the selection, and on `desk.controls_changed`.
    """

    def __init__(self, desk: "Desk") -> None:
        self.desk = desk

    @abstractmethod
    def scene(self) -> "BoardScene":
        """Called once, and only if the match has a board."""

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
    """The facts of a Quick throw, at most 520 by 560 pixels. The wizard beside it follows every change."""

    changed = Signal()

    def state(self) -> State:
        """A practice table with no board. A piece keeps its id as the form changes, so that its dice still fit."""
        raise NotImplementedError

    def action(self) -> Action:
        raise NotImplementedError

    def answers(self) -> Mapping[StepKey, Answer]:
        """Answers to the questions that the form has already asked, such as the distance."""
        return {}


class GameUi(ABC):
    game: Game
    wording: Wording
    state_tones: Mapping[str, Tone]
    """Every `PieceStatus.state`, mildest first, for the odds' colours. A "good" one is drawn as nothing happening."""

    @abstractmethod
    def controls(self, desk: "Desk") -> Controls: ...

    @abstractmethod
    def stages(self, action: Action) -> Sequence[str]:
        """The wizard's progress line for an action, as codes of `stage.*` terms; empty for a simple one."""

    @abstractmethod
    def house_rule_inputs(self) -> Sequence[Input]:
        """One for each setting, named as its field, with a plain sentence as its label."""

    @abstractmethod
    def match_options(self) -> MatchOptions: ...

    @abstractmethod
    def quick_form(self, house_rules: Record, rosters: Sequence[Roster]) -> QuickForm:
        """Prefilled so that it already is a legal throw; stats can be taken from the rosters."""

    @abstractmethod
    def new_piece(self, kind: str, state: State, rosters: Sequence[Roster]) -> NewPiece: ...

    @abstractmethod
    def harm_title(self) -> str:
        """What `PieceStatus.harm` counts, translated: "Damage", "Injuries"."""

    def team_name(self, team: Team) -> str:
        """A game may translate the names that it gave itself, such as a situation's `north`."""
        return team.name
