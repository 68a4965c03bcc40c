"""What the library's page needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from carambola.library.shelf import M, R, Shelf
from carambola_desktop.look.forms import Input
from carambola_desktop.printing.report import Report


@dataclass(frozen=True)
class SheetColumn:
    """A column of the list of members. A cell is typed as in the spreadsheet column of the same name."""

    name: str
    heading: str
    text: Callable[[Any], object]
    width: int = 0
    """0 shares the spare width, and aligns left."""
    editable: bool = True
    options: Sequence[str] = ()


class Nouns(NamedTuple):
    """The texts that say "character" or "player", translated."""

    all: str
    new: str
    pick: str
    none_in_team: str
    none_in_library: str


class TeamDialog(NamedTuple):
    """A game's own dialog about a whole team, behind a button."""

    title: str
    make: Callable[[QWidget, Any, Callable[[Any], None]], QDialog]
    """From its parent, the team, and what to call with the changed team."""


class MemberEditor(QWidget):
    """Shows one member beside the list. It changes nothing itself: it asks, and is shown the result."""

    edited = Signal(object)
    refused = Signal(str)

    def show_member(self, member: Any) -> None:
        raise NotImplementedError


class ShelfUi(ABC, Generic[R, M]):
    shelf: Shelf[R, M]

    @abstractmethod
    def nouns(self) -> Nouns: ...

    @abstractmethod
    def columns(self) -> Sequence[SheetColumn]: ...

    @abstractmethod
    def cost_title(self) -> str: ...

    @abstractmethod
    def team_inputs(self) -> Sequence[Input]:
        """Named after fields of the roster."""

    @abstractmethod
    def team_sheet(self, title: str, members: Sequence[M], team: R | None) -> Report: ...

    @abstractmethod
    def cards(self, title: str, members: Sequence[M]) -> Report: ...

    def more_team_inputs(self) -> Sequence[Input]:
        """Further fields of the roster, in a dialog."""
        return ()

    def team_dialog(self) -> TeamDialog | None:
        return None

    def editor(self) -> MemberEditor | None:
        """None if the columns are the whole of a member."""
        return None

    def legend(self) -> str:
        """What the columns' headings stand for."""
        return ""

    def team_notes(self, team: R) -> str:
        return ""
