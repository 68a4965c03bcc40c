"""The autosaves on disk: one folder for each match or event, holding its last few generations as ordinary files."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from carambola.files.errors import UnusableFile
from carambola.files.folders import data_folder
from carambola.files.locks import Lock
from carambola.files.settings import read_leniently, text_in
from carambola.text import tr

if TYPE_CHECKING:
    from carambola.files.opening import Opened


class Origin(NamedTuple):
    """What a piece of work is called, and the file that it came from, if any, as it was then."""

    title: str = ""
    path: str = ""
    fingerprint: str = ""


class Slot:
    """Its lock is held for as long as a window is working on it."""

    def __init__(self, name: str | None = None) -> None:
        self.folder = _autosaves() / (name or os.urandom(8).hex())
        self.lock = Lock(self.folder.with_name(f"{self.folder.name}.lock"))
        self.origin_file = self.folder / "origin.json"

    def generations(self) -> list[Path]:
        """Newest first."""
        files = (path for path in _listed(self.folder) if path.suffix == ".json" and path.stem.isdecimal())
        return sorted(files, key=lambda path: int(path.stem), reverse=True)

    def origin(self) -> Origin:
        stored = read_leniently(self.origin_file)
        return Origin(*(text_in(stored, name) for name in Origin._fields))

    def clear(self) -> None:
        """Oldest first, so that an interruption never leaves a stale generation looking like the latest."""
        for path in (*reversed(self.generations()), *_listed(self.folder)):
            with suppress(OSError):
                path.unlink()
        with suppress(OSError):
            self.folder.rmdir()


class Abandoned(NamedTuple):
    """Work whose window has gone."""

    slot: Slot
    title: str
    time: float


def abandoned_work() -> list[Abandoned]:
    """Newest first. Work that another window has open is not among it."""
    found = []
    for folder in _listed(_autosaves()):
        slot = Slot(folder.name)
        if folder.is_dir() and slot.lock.take():
            if generations := slot.generations():
                with suppress(OSError):
                    found.append(Abandoned(slot, slot.origin().title, generations[0].stat().st_mtime))
            else:
                slot.clear()
            slot.lock.release()
    return sorted(found, key=lambda each: each.time, reverse=True)


def recover(slot: Slot) -> "Opened":
    """Takes the slot and opens its newest generation that can be read."""
    from dataclasses import replace

    from carambola.files.opening import open_file

    if not slot.lock.take():
        raise UnusableFile(slot.folder, tr("it is open in another window"))
    failures: list[UnusableFile] = []
    for path in slot.generations():
        try:
            opened = open_file(path)
        except UnusableFile as error:
            failures.append(error)
            continue
        if opened.document is not None:
            older = [tr("The latest autosave was damaged, so an earlier one was used. Check the last steps.")]
            return replace(opened, warnings=[*(older if failures else ()), *opened.warnings])
    slot.lock.release()
    raise failures[0] if failures else UnusableFile(slot.folder, tr("it has already been saved or discarded"))


def discard(slot: Slot) -> None:
    if slot.lock.take():
        slot.clear()
        slot.lock.release()


def _autosaves() -> Path:
    return data_folder() / "autosave"


def _listed(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []
