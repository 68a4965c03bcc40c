"""An open match or event: its file, whether it is saved, and its autosave."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, QTimer, Signal

from carambola.files.autosave import Autosave
from carambola.files.good_copies import keep_good_copy
from carambola.files.locks import Lock, fingerprint, fingerprint_of, has_changed, identity, lock_for
from carambola.files.recovery import Origin, Slot
from carambola.files.saving import write_atomically
from carambola.text import tr

if TYPE_CHECKING:
    from carambola.engine.document import Document

Sign = Literal["none", "saved", "unsaved", "at risk"]
Conflict = Literal["changed", "open elsewhere"]


class Work(QObject):
    changed = Signal()
    """Once for all the changes that one key or click makes."""
    autosave_reported = Signal(str)

    def __init__(self, parent: QObject, document: "Document", slot: Slot | None, *, untouched: bool) -> None:
        """With no slot there is no autosave. `untouched` says that closing it as it is loses nothing."""
        super().__init__(parent)
        self.document = document
        self.title = ""
        """Its tab keeps this up to date."""
        self.path: Path | None = None
        self.autosave_failure = ""
        self.found: str | None = None
        """The fingerprint of what has taken its file's place, empty if nothing can be read there."""
        self._fingerprint = ""
        self._stamp: object = None
        self._lock: Lock | None = None
        self._encoded: tuple[int, list[bytes]] | None = None
        self._saved = self._pieces() if untouched else None
        self._autosave = slot and Autosave(slot, self.autosave_reported.emit)
        self.autosave_reported.connect(self._note_failure)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._keep)
        self._stop_following = document.subscribe(self._keep_soon)  # before any page, which might fail to refresh
        if not untouched:
            self._keep_soon()

    @property
    def edited(self) -> bool:
        return self._pieces() != self._saved

    @property
    def unsaved(self) -> bool:
        return self.found is not None or self.edited

    def is_at(self, path: Path) -> bool:
        return self.path is not None and identity(self.path) == identity(path)

    def belongs_to(self, path: Path, seen: str) -> bool:
        """Makes it that file's, whose fingerprint was `seen`. False if another window has the file open."""
        if self._lock:
            self._lock.release()
        self.path, self._fingerprint, self._lock = path.absolute(), seen, lock_for(path)
        self.found = self._stamp = None
        return self._autosave is None or self._lock.take()

    def look_at_file(self, *, quickly: bool) -> bool:
        """Sets `found`, and says whether that is news. `quickly` trusts the file's size and time."""
        if self.path is None:
            return False
        stamp, before = _stamp_of(self.path), self.found
        if not (quickly and stamp == self._stamp):
            seen = fingerprint(self.path)
            self.found, self._stamp = None if seen == self._fingerprint else seen, stamp if seen else None
        if self.found != before:
            self._keep()
        return self.found != before

    def replace_document(self, document: "Document", seen: str) -> None:
        """With what its file holds now, whose fingerprint is `seen`."""
        self._stop_following()
        self.document, self._fingerprint = document, seen
        self._stop_following = document.subscribe(self._keep_soon)
        self.found = self._encoded = None
        self._saved = self._pieces()
        self._keep_soon()

    def conflict(self, path: Path) -> Conflict | None:
        """Why writing there might destroy somebody's work."""
        if self._lock and self.is_at(path):
            if has_changed(path, self._fingerprint):
                return "changed"
            return None if self._lock.take() else "open elsewhere"
        other = lock_for(path)
        free = other.take()
        other.release()
        return None if free else "open elsewhere"

    def save_to(self, path: Path) -> None:
        """Raises UnusableFile, and then nothing has changed."""
        pieces = self._pieces()
        write_atomically(path, pieces)
        keep_good_copy(path, pieces)
        self._saved = pieces
        self.belongs_to(path, fingerprint_of(pieces))
        self._keep()

    def secure(self) -> None:
        """Returns when the autosave has everything."""
        if self._soon.isActive():
            self._keep()
        if self._autosave:
            self._autosave.wait()

    def sign(self) -> tuple[Sign, str]:
        if not self.unsaved:
            return ("saved", str(self.path)) if self.path else ("none", "")
        if self.autosave_failure:
            return "at risk", describe_autosave_failure(self.autosave_failure)
        return "unsaved", tr("Autosave has it in case of a crash. Click to save it to a file.")

    def close(self, *, keep_autosaves: bool) -> None:
        """Autosaves that are kept will be offered back."""
        self._soon.stop()
        self._stop_following()
        if self._autosave:
            if not keep_autosaves:
                self._autosave.forget()
            self._autosave.stop()
            self._autosave = None
        if self._lock:
            self._lock.release()
        self.deleteLater()

    def _keep_soon(self) -> None:
        self._encoded = None  # a match's clocks change with no new revision
        if not self._soon.isActive():
            if self._autosave:
                self._autosave.wait()  # for the change before, so that a crash can cost this one alone
            self._soon.start()

    def _keep(self) -> None:
        self._soon.stop()
        self.changed.emit()
        if self._autosave and self.unsaved:
            self._autosave.keep(self._pieces(), Origin(self.title, str(self.path or ""), self._fingerprint))
        elif self._autosave:
            self._autosave.forget()

    def _pieces(self) -> list[bytes]:
        from carambola.files.opening import encode  # loads pydantic

        if self._encoded is None or self._encoded[0] != self.document.revision:
            self._encoded = self.document.revision, encode(self.document)
        return self._encoded[1]

    def _note_failure(self, cause: str) -> None:
        self.autosave_failure = cause
        self.changed.emit()


def _stamp_of(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def describe_autosave_failure(cause: str) -> str:
    return tr("Autosave is not working: {cause}. Use Save as to keep your work somewhere else.").format(cause=cause)
