"""Where the user's library, settings, autosaves and error logs are kept."""

import os
import sys
from pathlib import Path

PORTABLE_MARK = "portable.txt"


def data_folder() -> Path:
    """It may not exist yet: whoever writes there creates it."""
    if chosen := os.environ.get("CARAMBOLA_HOME"):
        return Path(chosen).expanduser().absolute()
    return _portable_folder() or _user_folder(sys.platform)


def _portable_folder() -> Path | None:
    """The interpreter of a portable copy is beside the mark, or one folder further in."""
    for folder in Path(sys.executable).parents[:2]:
        if (folder / PORTABLE_MARK).is_file():
            return folder / "data"
    return None


def _user_folder(platform: str) -> Path:
    if platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming") / "Carambola"
    if platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "Carambola"
    shared = Path(os.environ.get("XDG_DATA_HOME", ""))
    return (shared if shared.is_absolute() else Path.home() / ".local" / "share") / "carambola"
