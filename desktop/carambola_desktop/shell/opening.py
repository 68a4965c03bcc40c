"""The dialogs around opening a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from carambola.files.errors import NewerFile, UnusableFile
from carambola.text import tr
from carambola_desktop.look import dialogs
from carambola_desktop.look.widgets import STRETCH, button, label
from carambola_desktop.shell.open_documents import OpenDocuments
from carambola_desktop.shell.saving import SUFFIX, Then, describe_unopened
from carambola_desktop.shell.work import Work


def choose_file(parent: QWidget, then: Callable[[Path], object]) -> None:
    from carambola.library.importing import suffixes  # loads both games

    endings = " ".join(f"*{ending}" for ending in (f".{SUFFIX}", *suffixes()))
    kinds = tr("Matches, events and teams") + f" ({endings});;" + tr("All files") + " (*)"
    dialogs.choose_file(parent, tr("Open a file"), kinds, then)


def ask_which_version(parent: QWidget, host: OpenDocuments, work: Work, then: Then) -> None:
    """Enter and Esc lose nothing, for the question may come in the middle of typing."""
    assert work.path is not None

    def take_the_file() -> None:
        host.reload(work)
        dialog.accept()

    text = tr(
        "“{name}” has been changed from outside this window, and you have unsaved changes to it here. "
        "Opening the file again loses your changes. To have both, keep them and use Save as."
    )
    dialog = dialogs.Dialog(
        parent,
        tr("This file has changed"),
        label(text.format(name=work.path.name), wrap=True),
        accept=tr("Keep my changes"),
        beside=(button(tr("Open the file again"), take_the_file), STRETCH),
    )
    dialog.accepted.connect(then)
    dialog.open()
    dialog.accept_button.setFocus()


def offer_rescue(parent: QWidget, host: OpenDocuments, error: UnusableFile) -> bool:
    """What is rescued opens as unsaved work, and the damaged file stays as it is."""
    from carambola.files.opening import rescue  # loads pydantic
    from carambola.files.salvage import format_of

    if isinstance(error, NewerFile) or isinstance(error.__cause__, OSError):
        return False
    if format_of(error.path) in ("carambola-team", "carambola-library"):
        host.import_wanted.emit(error.path, "roster")
        return True
    try:
        found = rescue(error.path)
    except NewerFile:
        return False
    if found:
        text = f"{describe_unopened(error)}\n\n{found.account}"
        title, accept = tr("This file is damaged"), tr("Recover it")
        dialogs.confirm(parent, title, text, accept, lambda: host.show_document(found.document))
    return found is not None


@contextmanager
def explaining(parent: QWidget, way_out: Callable[[UnusableFile], bool] = lambda _: False) -> Iterator[None]:
    """`way_out` may offer something better than the bare cause, and says whether it did."""
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    except UnusableFile as error:
        if not way_out(error):
            dialogs.inform(parent, tr("This could not be opened"), describe_unopened(error))
    finally:
        QApplication.restoreOverrideCursor()
