"""Keeps the library and its file in step, with no Save button."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from carambola.files.errors import NewerFile, UnusableFile, system_cause
from carambola.files.folders import data_folder
from carambola.files.good_copies import keep_good_copy
from carambola.files.locks import fingerprint, fingerprint_of, has_changed
from carambola.files.saving import move_file, write_atomically
from carambola.text import tr
from carambola_desktop.look.dialogs import confirm, inform
from carambola_desktop.page import Tone
from carambola_desktop.shell.saving import describe_unopened
from carambola_desktop.shell.work import Sign

if TYPE_CHECKING:
    from carambola.library.store import Library


class LibraryFile(QObject):
    replaced = Signal()
    """The library was read again, because another window changed it."""
    changed = Signal()

    def __init__(self, parent: QObject, tell: Callable[[str, Tone], object], *, writes: bool) -> None:
        super().__init__(parent)
        self.path = data_folder() / "library.json"
        self.failure = ""
        """Why its latest changes are not in any file."""
        self._tell = tell
        self._writes = writes
        self._library: Library | None = None
        self._fingerprint = ""
        self._stop_following: Callable[[], None] = lambda: None

    @property
    def in_use(self) -> "Library":
        return self._library or self.library()

    def library(self) -> "Library":
        """As the file has it now. Raises UnusableFile if the file is damaged."""
        from carambola.library.store import open_library  # loads pydantic

        seen = fingerprint(self.path)
        if self._library is None or (seen not in ("", self._fingerprint) and not self.failure):
            earlier, self._library, self._fingerprint = self._library, open_library(self.path.parent), seen
            self._stop_following()
            self._stop_following = self._library.subscribe(self.write)
            if earlier is not None:
                self.replaced.emit()
        return self._library

    def catch_up(self) -> None:
        """Takes in what another window has changed, if the library is in use here."""
        if self._library is not None:
            try:
                self.library()
            except UnusableFile as error:
                self._tell(str(error), "warning")

    def retry(self) -> None:
        if self.failure:
            self.write()

    def write(self) -> None:
        from carambola.files.opening import encode  # loads pydantic

        if self._library is not None and self._writes:
            pieces, foreign = encode(self._library), has_changed(self.path, self._fingerprint)
            target = self._dated("copy") if foreign else self.path
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(target, pieces)
            except (OSError, UnusableFile) as error:
                self.failure = error.cause if isinstance(error, UnusableFile) else system_cause(error)
                self._tell(self.describe_failure(), "bad")
            else:
                self.failure = ""
                if foreign:
                    text = tr("Your teams were changed from outside this window. This window's version is in {path}.")
                    self._tell(text.format(path=target), "bad")
                    QTimer.singleShot(0, self, self.catch_up)
                else:
                    self._fingerprint = fingerprint_of(pieces)
                    keep_good_copy(self.path, pieces)
        self.changed.emit()

    def describe_failure(self) -> str:
        text = tr("The latest changes to your teams could not be saved: {cause}. Export a team to keep it elsewhere.")
        return text.format(cause=self.failure)

    def sign(self) -> tuple[Sign, str]:
        if self.failure:
            return "at risk", self.describe_failure()
        return "saved", tr("Your teams are saved after every change.")

    def offer_way_out(self, parent: QWidget, error: UnusableFile, then: Callable[[], object]) -> None:
        """What is whole, or the last good copy, or else an empty library. A newer file is left as it is."""
        from carambola.files.opening import encode  # loads pydantic
        from carambola.library.salvage import rescued_library

        title, aside = tr("Your teams could not be read"), self._dated("damaged")
        try:
            rescue = rescued_library(self.path)
        except NewerFile as newer:
            error, rescue = newer, None
        if isinstance(error, NewerFile) or isinstance(error.__cause__, OSError):
            inform(parent, title, describe_unopened(error))
            return

        def carry_on() -> None:
            try:
                if rescue:
                    shutil.copyfile(self.path, aside)
                    write_atomically(self.path, encode(rescue.document))
                else:
                    move_file(self.path, aside)
            except (OSError, UnusableFile) as failure:
                cause = failure.cause if isinstance(failure, UnusableFile) else system_cause(failure)
                self._tell(str(UnusableFile(self.path, cause)), "bad")
            else:
                then()

        if rescue:
            offer = f"{rescue.account} " + tr("The present file will be kept as {path}.").format(path=aside)
        else:
            offer = tr("You can start again with no teams. The present file will be kept as {path}.").format(path=aside)
        accept = tr("Recover my teams") if rescue else tr("Start again")
        confirm(parent, title, f"{describe_unopened(error)}\n\n{offer}", accept, carry_on)

    def _dated(self, word: str) -> Path:
        return self.path.with_name(f"library-{word}-{time.strftime('%Y%m%d-%H%M%S')}.json")
