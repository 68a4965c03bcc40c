"""A copy of each file as it was last saved, kept in the data folder in case the file itself is damaged."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from carambola.files.errors import UnusableFile
from carambola.files.folders import data_folder
from carambola.files.locks import fingerprint_of, identity
from carambola.files.saving import write_atomically

KEPT_COPIES = 20


def good_copy_of(path: Path) -> Path:
    """Where it is, if there is one."""
    return data_folder() / "last-good" / f"{fingerprint_of([os.fsencode(identity(path))])[:32]}.json"


def keep_good_copy(path: Path, pieces: Iterable[bytes]) -> None:
    """The file itself has been saved, so a failure here is nothing to report."""
    copy = good_copy_of(path)
    with suppress(OSError, UnusableFile):
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(copy, pieces, durable=False)
        library = good_copy_of(data_folder() / "library.json")
        others = sorted(set(copy.parent.glob("*.json")) - {copy, library}, key=lambda each: each.stat().st_mtime)
        for old in others[: 1 - KEPT_COPIES]:
            old.unlink()
