"""Why a file cannot be used or written, in words for the user."""

import errno
from collections.abc import Sequence
from pathlib import Path

from carambola.text import tr


class UnusableFile(Exception):
    """Its text names the file, the place and the cause."""

    def __init__(self, path: Path, cause: str, place: str = "") -> None:
        super().__init__(f"{path}: {place}: {cause}" if place else f"{path}: {cause}")
        self.path = path
        self.cause = cause
        self.place = place


class NewerFile(UnusableFile):
    """Nothing is wrong with it: a later Carambola saved it."""


def place_of(steps: Sequence[str | int]) -> str:
    """A place in a JSON file, such as `characters[2].size`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")


def system_cause(error: OSError) -> str:
    causes = {
        errno.ENOENT: tr("the file or its folder is not there; if it is on a USB stick, check that it is plugged in"),
        errno.ENOSPC: tr("the disk is full"),
        errno.EDQUOT: tr("the disk is full"),
        errno.EFBIG: tr("the disk does not allow a file this large"),
        errno.EACCES: tr("permission is denied; it may be read-only, or open in another program"),
        errno.EPERM: tr("permission is denied; it may be read-only, or open in another program"),
        errno.EROFS: tr("the disk is read-only"),
        errno.EISDIR: tr("it is a folder, not a file"),
        errno.ENOTDIR: tr("part of its path is not a folder"),
        errno.ENAMETOOLONG: tr("its name is too long"),
        errno.EIO: tr("the disk does not respond; if it is a USB stick, check that it is plugged in"),
        errno.ENODEV: tr("the disk does not respond; if it is a USB stick, check that it is plugged in"),
    }
    return causes.get(error.errno or 0) or error.strerror or str(error)
