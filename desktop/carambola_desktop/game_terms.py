"""What the desk, the wizard and the odds need to know of a game. `GameUi` adds its board and its forms."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

from carambola.engine.game import Game, Roster
from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.engine.steps import Action, Play
from carambola_desktop.look.forms import Input
from carambola_desktop.page import Tone
from carambola_desktop.wording.vocabulary import Wording


@dataclass(frozen=True, kw_only=True)
class NewPiece:
    """How the players add a piece on the spot, for a kind named in a question's `new_kinds`."""

    inputs: Sequence[Input]
    values: Mapping[str, Any]
    add: Callable[[Play, dict[str, Any]], str]
    """Puts it in the draft and returns its id."""
    presets: Sequence[tuple[str, Mapping[str, Any]]] = ()
    """Named sets of values to start from: a roster's members, kinds of scenery."""


class GameTerms(ABC):
    game: Game
    wording: Wording
    state_tones: Mapping[str, Tone]
    """Every `PieceStatus.state`, mildest first, for the odds' colours. A "good" one is drawn as nothing happening."""
    granted: Set[str] = frozenset()
    """The questions that a match with miniatures does not stop for, since the usual answer is nearly always right."""

    @abstractmethod
    def stages(self, action: Action) -> Sequence[str]:
        """The wizard's progress line for an action, as codes of `stage.*` terms; empty for a simple one."""

    @abstractmethod
    def new_piece(self, kind: str, state: State, rosters: Sequence[Roster]) -> NewPiece: ...

    @abstractmethod
    def harm_title(self) -> str:
        """What `PieceStatus.harm` counts, translated: "Damage", "Injuries"."""

    def harm_text(self, harm: int) -> str:
        """An amount of it, or nothing where a piece's state says it all."""
        return ""

    def has_odds(self, action: Action) -> bool:
        """Whether its odds are shown even if it was not aimed on the board."""
        return bool(self.stages(action))

    def adjustable(self, action: Action) -> Sequence[Input]:
        """The action's own fields that "Adjust" can change."""
        return ()

    def noun(self, state: State, id: str) -> str:
        """What a sentence calls a piece that has no name of its own, or else nothing."""
        return ""

    def team_name(self, team: Team) -> str:
        """A game may translate the names that it gave itself, such as a situation's `north`."""
        return team.name
