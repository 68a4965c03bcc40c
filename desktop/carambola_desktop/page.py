"""What the window and the pages that it shows expect of each other."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

if TYPE_CHECKING:
    from carambola.engine.document import Document
    from carambola.engine.game import Member, Roster
    from carambola.engine.values import Record

Tone = Literal["info", "good", "warning", "bad"]


class Host(Protocol):
    """The owner of the open documents, as a page sees it."""

    def show_document(self, document: "Document") -> None:
        """Brings its page to the front, opening one, with autosave, if it has none."""

    def documents(self) -> Sequence["Document"]:
        """Every match and event that is open."""

    def path_of(self, document: "Document") -> Path | None:
        """Its file, once it has one."""

    def when_current(self, document: "Document", then: Callable[[], object]) -> None:
        """Calls back once it is in step with its file, which may put another document in its place."""

    def tell(self, text: str, tone: Tone = "info") -> None:
        """Shows a notice that interrupts nothing."""

    def library_rosters(self, game: str) -> Sequence["Roster"]:
        """The user's own teams for a game."""

    def library_members(self, game: str) -> Sequence["Member"]:
        """The characters or players that are in the library by themselves, in order of name."""


class Page(QWidget):
    """A view of one document. It keeps nothing that the document lacks, for it is rebuilt on a change of look."""

    icon_name: str
    title_changed = Signal()

    def __init__(self, host: Host, document: "Document") -> None:
        super().__init__()
        self.host = host
        self.document = document

    def follow(self) -> None:
        """Called once it is built, so that half a page never hears of a change."""
        self._stop_following = self.document.subscribe(self.refresh)

    def title(self) -> str:
        """For its tab, and as a name for its file."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Called after every change to the document."""
        raise NotImplementedError

    def describe_undo(self) -> str:
        """What Undo would take back."""
        return ""

    def menus(self) -> Sequence[QMenu]:
        """Its own menus, shown while it is in front."""
        return ()

    def quick_throw_context(self) -> "tuple[str, Record, Sequence[Roster]] | None":
        """The game, house rules and teams that Quick throw takes while it is in front."""
        return None

    def way_to_cancel(self) -> Callable[[], None] | None:
        """What drops its action in progress, if it has one."""
        return None

    def import_path(self, path: Path) -> None:
        """Asked only of the library's page."""
        raise NotImplementedError

    def release(self) -> None:
        """Called before it is closed or rebuilt."""
        self._stop_following()
