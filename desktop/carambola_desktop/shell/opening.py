"""The dialogs around opening a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from carambola.files.errors import UnusableFile
from carambola.text import tr
from carambola_desktop.look import dialogs
from carambola_desktop.shell.saving import SUFFIX, describe_unopened


def choose_file(parent: QWidget, then: Callable[[Path], object]) -> None:
    from carambola.library.importing import suffixes  # loads both games

    endings = " ".join(f"*{ending}" for ending in (f".{SUFFIX}", *suffixes()))
    kinds = tr("Matches, events and teams") + f" ({endings});;" + tr("All files") + " (*)"
    dialogs.choose_file(parent, tr("Open a file"), kinds, then)


@contextmanager
def explaining(parent: QWidget) -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    except UnusableFile as error:
        dialogs.inform(parent, tr("This could not be opened"), describe_unopened(error))
    finally:
        QApplication.restoreOverrideCursor()
