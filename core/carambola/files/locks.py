"""Knowing what other windows hold, and whether a file is still as it was last seen."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from carambola.files.decoding import read_bytes
from carambola.files.errors import UnusableFile
from carambola.files.folders import data_folder


class Lock:
    """The system holds it for the process, so a crash or a power cut never leaves it stuck."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # the start page usually needs no lock

        self.path = path
        self._lock = FileLock(path, blocking=False, thread_local=False, fallback_to_soft=False)

    def take(self) -> bool:
        """False only if someone else holds it: a disk that cannot lock must not keep people from their work."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except OSError as error:
            return not isinstance(error, TimeoutError)
        return True

    def release(self) -> None:
        if self._lock.is_locked and sys.platform != "win32":  # there, filelock removes the file itself
            with suppress(OSError):
                self.path.unlink()
        with suppress(OSError):
            self._lock.release()


def lock_for(path: Path) -> Lock:
    """It is kept in the data folder, so that nothing is left beside the user's file."""
    name = fingerprint_of([os.fsencode(identity(path))])[:32]
    return Lock(data_folder() / "locks" / f"{name}.lock")


def identity(path: Path) -> str:
    """Equal for two paths to one file."""
    return os.path.normcase(os.path.realpath(path))


def fingerprint(path: Path) -> str:
    """Of the content, since sticks and cloud folders keep times loosely. Empty if there is no file to read."""
    try:
        return fingerprint_of([read_bytes(path)])
    except UnusableFile:
        return ""


def has_changed(path: Path, seen: str) -> bool:
    """Whether a file is there that is not the one whose fingerprint was seen. One that has gone loses nothing."""
    now = fingerprint(path)
    return now != seen if now else os.path.isfile(path)  # noqa: PTH113 (Path.is_file can raise)


def fingerprint_of(pieces: Iterable[bytes]) -> str:
    return sha256(b"".join(pieces)).hexdigest()
