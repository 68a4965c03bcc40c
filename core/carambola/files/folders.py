"""Where the user's library, settings, autosaves and error logs are kept."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

PORTABLE_MARK = "portable.txt"


def data_folder() -> Path:
    """It may not exist yet: whoever writes there creates it."""
    if chosen := os.environ.get("CARAMBOLA_HOME"):
        return Path(chosen).expanduser().absolute()
    return _portable_folder() or _user_folder()


def _portable_folder() -> Path | None:
    """The interpreter of a portable copy is beside the mark, or one folder further in."""
    for folder in Path(sys.executable).parents[:2]:
        if (folder / PORTABLE_MARK).is_file():
            return folder / "data"
    return None


def _user_folder() -> Path:
    if sys.platform == "darwin":  # platformdirs would move it for a Mac user who has set XDG_DATA_HOME
        return Path.home() / "Library" / "Application Support" / "Carambola"
    return user_data_path("Carambola" if sys.platform == "win32" else "carambola", appauthor=False, roaming=True)
