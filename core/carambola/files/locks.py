"""Knowing what other windows hold, and whether a file is still as it was last seen."""

import errno
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from carambola.files.folders import data_folder

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int, path: Path) -> None:
        os.close(descriptor)
        path.unlink()

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int, path: Path) -> None:
        try:
            path.unlink()
        finally:
            os.close(descriptor)


_HELD_ELSEWHERE = (errno.EACCES, errno.EAGAIN, errno.EDEADLK)


class Lock:
    """The system holds it for the process, so a crash or a power cut never leaves it stuck."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._descriptor: int | None = None

    def take(self) -> bool:
        """False only if someone else holds it: a disk that cannot lock must not keep people from their work."""
        while self._descriptor is None:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o666)
            except OSError:
                return True
            try:
                _lock(descriptor)
            except OSError as error:
                os.close(descriptor)
                return error.errno not in _HELD_ELSEWHERE
            if os.fstat(descriptor).st_nlink or self.path.exists():
                self._descriptor = descriptor
            else:  # its last holder removed it between our opening and locking it
                os.close(descriptor)
        return True

    def release(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            with suppress(OSError):
                _unlock(descriptor, self.path)


def lock_for(path: Path) -> Lock:
    """It is kept in the data folder, so that nothing is left beside the user's file."""
    name = fingerprint_of([os.fsencode(identity(path))])[:32]
    return Lock(data_folder() / "locks" / f"{name}.lock")


def identity(path: Path) -> str:
    """Equal for two paths to one file."""
    return os.path.normcase(os.path.realpath(path))


def fingerprint(path: Path) -> str:
    """Of the content, since sticks and cloud folders keep times loosely. Empty if there is no file to read."""
    from carambola.files.decoding import read_bytes
    from carambola.files.errors import UnusableFile

    try:
        return fingerprint_of([read_bytes(path)])
    except UnusableFile:
        return ""


def has_changed(path: Path, seen: str) -> bool:
    """Whether a file is there that is not the one whose fingerprint was seen. One that has gone loses nothing."""
    now = fingerprint(path)
    return now != seen if now else os.path.isfile(path)  # noqa: PTH113 (Path.is_file can raise)


def fingerprint_of(pieces: Iterable[bytes]) -> str:
    from hashlib import sha256

    return sha256(b"".join(pieces)).hexdigest()
