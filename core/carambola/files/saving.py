"""Atomic writing: the old file stays whole until the new one is."""

import errno
import os
import stat
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from carambola.files.errors import UnusableFile, system_cause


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
                os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # FAT sticks have no permissions
                draft.chmod(mode)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
        raise UnusableFile(path, system_cause(error)) from error
    if durable:
        _sync_folder(target.parent)


def _sync_folder(folder: Path) -> None:
    """Makes the rename survive a power cut, where the system allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
