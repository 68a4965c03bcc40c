"""Windows refusing to replace a file that an antivirus or OneDrive has open."""

import errno
from pathlib import Path
from types import SimpleNamespace

from carambola.files import saving


def hold_files(monkeypatch, times, winerror=32):
    """The next `times` replacements fail. Returns the list of pauses taken, which take no time."""
    replace, refusals, pauses = Path.replace, iter(range(times)), []

    def refuse(source, target):
        if next(refusals, None) is None:
            return replace(source, target)
        error = PermissionError(errno.EACCES, "Access is denied")
        error.winerror = winerror
        raise error

    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(saving, "time", SimpleNamespace(sleep=pauses.append))
    return pauses
