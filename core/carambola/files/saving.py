"""Atomic writing: the old file stays whole until the new one is."""

import errno
import os
import re
import stat
import sys
import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from carambola.files.errors import UnusableFile, system_cause

if sys.platform != "win32":
    import fcntl

_HELD_BY_ANOTHER_PROGRAM = (5, 32)
"""Windows' errors for access denied and for a sharing violation."""
_MOST_BYTES_IN_A_NAME = 200
"""Disks take 255, with the ending and whatever a copy adds."""
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)


def usable_name(stem: str) -> str:
    """For a file, before its ending, or for a folder, on any system."""
    fitted = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "-", stem).encode(errors="replace")[:_MOST_BYTES_IN_A_NAME]
    return fitted.decode(errors="ignore").strip(" .") or "Carambola"


def write_atomically(path: Path, data: bytes | Iterable[bytes], *, durable: bool = True) -> None:
    """Raises UnusableFile with the cause, leaving any old file as it was. Only a `durable` write waits for the disk."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:50]}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
        if mode is not None and not mode & stat.S_IWUSR:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with draft.open("xb") as file:
            file.write(data if isinstance(data, bytes) else b"".join(data))
            if durable:
                file.flush()
                flush_to_drive(file.fileno())
        if mode is not None:
            with suppress(OSError):  # FAT sticks have no permissions
                draft.chmod(mode)
        move_file(draft, target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
        raise UnusableFile(path, system_cause(error)) from error
    if durable:
        _sync_folder(target.parent)


def move_file(source: Path, target: Path) -> Path:
    """Replaces the target. On Windows it waits up to a second for an antivirus, the indexer or OneDrive to let go."""
    for pause in _PAUSES:
        try:
            return source.replace(target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_BY_ANOTHER_PROGRAM:
                raise
        time.sleep(pause)
    return source.replace(target)


def flush_to_drive(descriptor: int) -> None:
    """On macOS, fsync leaves the data in the drive's own cache."""
    if sys.platform == "darwin":
        with suppress(OSError):  # network folders and some sticks have only fsync
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Makes the rename survive a power cut, where the system allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush_to_drive(descriptor)
        finally:
            os.close(descriptor)
