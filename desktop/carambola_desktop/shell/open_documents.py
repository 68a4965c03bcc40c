"""The owner of every open match and event, and of the library. It is the pages' host, and shows nothing itself."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from carambola.files import recovery
from carambola.files.errors import UnusableFile
from carambola.files.locks import fingerprint, identity
from carambola.files.settings import remember_file
from carambola.text import tr
from carambola_desktop.page import Tone
from carambola_desktop.shell.library_file import LibraryFile
from carambola_desktop.shell.work import Work, describe_autosave_failure

if TYPE_CHECKING:
    from carambola.engine.document import Document
    from carambola.engine.game import Member, Roster


class OpenDocuments(QObject):
    opened = Signal(Work)
    wanted = Signal(Work)
    """It should come to the front."""
    closed = Signal(Work)
    reloaded = Signal(Work)
    """Its document is a new one."""
    diverged = Signal(Work, object)
    """Both it and its file have changed. Ask which to keep, and then call the function."""
    changed = Signal()
    """What is saved, or can be undone, may be different."""
    import_wanted = Signal(Path, str)
    """A file that holds no document, and its kind."""
    told = Signal(str, str)

    def __init__(self, parent: QObject, *, passing: bool) -> None:
        """With `passing`, for a screenshot, nothing is written."""
        super().__init__(parent)
        self.passing = passing
        self.works: list[Work] = []
        self.library_file = LibraryFile(self, self.tell, writes=not passing)
        self.library_file.changed.connect(self.changed, Qt.ConnectionType.QueuedConnection)

    # What pages ask of their host

    def show_document(self, document: "Document") -> None:
        if work := next((work for work in self.works if work.document is document), None):
            self.wanted.emit(work)
        else:
            self.opened.emit(self._add(document, untouched=False))

    def documents(self) -> Sequence["Document"]:
        return [work.document for work in self.works]

    def path_of(self, document: "Document") -> Path | None:
        return next((work.path for work in self.works if work.document is document), None)

    def when_current(self, document: "Document", then: Callable[[], object]) -> None:
        self._insist_on_file(next(work for work in self.works if work.document is document), then)

    def tell(self, text: str, tone: Tone = "info") -> None:
        self.told.emit(text, tone)

    def library_rosters(self, game: str) -> Sequence["Roster"]:
        try:
            return self.library_file.library().rosters(game)
        except UnusableFile as error:
            self.tell(tr("Your teams could not be read. {reason}").format(reason=error), "bad")
            return ()

    def library_members(self, game: str) -> Sequence["Member"]:
        try:
            return list(self.library_file.library().loose(game).values())
        except UnusableFile:  # reported with the teams, which are always read too
            return ()

    # Opening and closing

    def load(self, path: Path, *, as_example: bool = False) -> None:
        """Raises UnusableFile. An example or a situation is a copy to play with: it is never saved over."""
        from carambola.files.opening import open_file  # loads pydantic

        if already := next((work for work in self.works if work.is_at(path)), None):
            self.wanted.emit(already)
            self._insist_on_file(already, lambda: None)
            return
        seen = fingerprint(path)  # before reading, so that a change in between counts as someone else's
        leaves_traces = not (self.passing or as_example)
        opened = open_file(path, back_up=leaves_traces)
        if opened.document is None:
            self.import_wanted.emit(path, opened.kind)
            return
        work, warnings = self._add(opened.document, untouched=True), list(opened.warnings)
        if not as_example and opened.kind != "situation" and not work.belongs_to(path, seen):
            warnings.append(tr("This file is also open in another window. You will be asked before it is replaced."))
        if leaves_traces:
            remember_file(path)
            if _has_abandoned_work(path):
                text = tr("Later changes to this file were never saved. You can recover them on the start page.")
                warnings.append(text)
        self.opened.emit(work)
        self._warn(warnings)

    def recover(self, slot: recovery.Slot) -> None:
        """Raises UnusableFile."""
        opened, origin = recovery.recover(slot), slot.origin()
        assert opened.document is not None
        work = self._add(opened.document, untouched=False, slot=slot)
        if origin.path:
            work.belongs_to(Path(origin.path), origin.fingerprint)
        self.opened.emit(work)
        if work in self.works:
            self.tell(tr("Recovered. Save it to keep it."), "good")
            self._warn(opened.warnings)

    def close(self, work: Work, *, keep_autosaves: bool = False) -> None:
        """Asks nothing."""
        self.works.remove(work)
        work.close(keep_autosaves=keep_autosaves)
        self.closed.emit(work)

    def secure(self) -> None:
        for work in self.works:
            work.secure()

    def has_unsaved_work(self) -> bool:
        self.catch_up(ask=False)
        self.library_file.retry()
        return bool(self.library_file.failure) or any(work.unsaved for work in self.works)

    # Files that change while they are open

    def catch_up(self, *, quickly: bool = False, ask: bool = True) -> None:
        """Deals once with each file that was replaced or deleted. It stops at a question, to ask one at a time."""
        for work in list(self.works):
            if work.look_at_file(quickly=quickly) and self._follow_file(work) and ask:
                self.diverged.emit(work, lambda: None)
                return

    def reload(self, work: Work) -> None:
        """Gives up its unsaved changes, unless its file cannot be used."""
        from carambola.files.opening import open_file  # loads pydantic

        assert work.path is not None
        seen = fingerprint(work.path)
        try:
            opened = open_file(work.path, back_up=True)
            if opened.document is None or opened.kind == "situation":
                raise UnusableFile(work.path, tr("it no longer holds a match or an event"))
        except UnusableFile as error:
            text = tr("“{name}” has changed and cannot be used: {cause}. What is open here is kept; save it.")
            self.tell(text.format(name=work.path.name, cause=error.cause.rstrip(".")), "bad")
            return
        work.replace_document(opened.document, seen)
        self.reloaded.emit(work)
        self.tell(tr("“{name}” had changed, so it was opened again.").format(name=work.path.name))
        self._warn(opened.warnings)

    def _insist_on_file(self, work: Work, then: Callable[[], object]) -> None:
        work.look_at_file(quickly=False)
        if self._follow_file(work):
            self.diverged.emit(work, then)
        else:
            then()

    def _follow_file(self, work: Work) -> bool:
        """True if only the user can say which version to keep."""
        if work.path is None or work.found is None:
            return False
        if not os.path.isfile(work.path):  # noqa: PTH113 (Path.is_file can raise)
            text = tr("“{name}” has been deleted or moved. It is still open here; save it to keep it.")
            self.tell(text.format(name=work.path.name), "warning")
        elif work.edited:
            return True
        else:
            self.reload(work)
        return False

    def _add(self, document: "Document", *, untouched: bool, slot: recovery.Slot | None = None) -> Work:
        work = Work(self, document, None if self.passing else slot or recovery.Slot(), untouched=untouched)
        work.changed.connect(self.changed)
        work.autosave_reported.connect(self._report_autosave)
        self.works.append(work)
        return work

    def _warn(self, warnings: Sequence[str]) -> None:
        for warning in warnings:
            self.tell(warning, "warning")

    def _report_autosave(self, cause: str) -> None:
        if cause:
            self.tell(describe_autosave_failure(cause), "bad")


def _has_abandoned_work(path: Path) -> bool:
    origins = (each.slot.origin().path for each in recovery.abandoned_work())
    return any(origin and identity(Path(origin)) == identity(path) for origin in origins)
