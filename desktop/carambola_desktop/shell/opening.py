"""From a file, an example or an autosave to a tab."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from carambola.files import recovery
from carambola.files.errors import UnusableFile
from carambola.files.locks import fingerprint, identity
from carambola.files.opening import Kind, open_file
from carambola.files.settings import remember_file
from carambola.text import tr
from carambola_desktop.look import dialogs
from carambola_desktop.shell.saving import SUFFIX, describe_unopened

if TYPE_CHECKING:
    from carambola_desktop.shell.window import MainWindow


def choose_file(window: "MainWindow") -> None:
    from carambola.library.importing import suffixes

    endings = " ".join(f"*{ending}" for ending in (f".{SUFFIX}", *suffixes()))
    kinds = tr("Matches, events and teams") + f" ({endings});;" + tr("All files") + " (*)"
    dialogs.choose_file(window, tr("Open a file"), kinds, window.open_path)


def open_path(window: "MainWindow", path: Path, *, as_example: bool = False) -> None:
    with _explaining(window):
        load(window, path, as_example=as_example)


def load(window: "MainWindow", path: Path, *, as_example: bool = False) -> None:
    """Raises UnusableFile. An example or a situation is a copy to play with: it is never saved over."""
    if already := next((work for work in window.works() if work.is_at(path)), None):
        window.show_work(already)
        return
    seen = fingerprint(path)  # before reading, so that a change in between counts as someone else's
    leaves_traces = not (window.passing or as_example)
    opened = open_file(path, back_up=leaves_traces)
    if opened.document is None:
        _import(window, path, opened.kind)
        return
    work, warnings = window.add_work(opened.document, untouched=True), list(opened.warnings)
    if not as_example and opened.kind != "situation" and not work.belongs_to(path, seen):
        warnings.append(tr("This file is also open in another window. You will be asked before it is replaced."))
    if leaves_traces:
        remember_file(path)
        origins = (each.slot.origin().path for each in recovery.abandoned_work())
        if any(origin and identity(Path(origin)) == identity(path) for origin in origins):
            warnings.append(tr("Later changes to this file were never saved. You can recover them on the start page."))
    _arrived(window, warnings)


def recover(window: "MainWindow", slot: recovery.Slot) -> None:
    with _explaining(window):
        opened = recovery.recover(slot)
        assert opened.document is not None
        origin = slot.origin()
        work = window.add_work(opened.document, untouched=False, slot=slot)
        if origin.path:
            work.belongs_to(Path(origin.path), origin.fingerprint)
        window.tell(tr("Recovered. Save it to keep it."), "good")
        _arrived(window, opened.warnings)
    window.start_page.refresh()


@contextmanager
def _explaining(window: "MainWindow") -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    except UnusableFile as error:
        dialogs.inform(window, tr("This could not be opened"), describe_unopened(error))
    finally:
        QApplication.restoreOverrideCursor()


def _import(window: "MainWindow", path: Path, kind: Kind) -> None:
    if window.passing:
        from carambola.files.reports import read_report

        read_report(path)  # nobody is there to mend a bad file in a preview
    if kind == "roster":
        from carambola_desktop.library.page import LibraryPage

        window.show_library()
        if isinstance(page := window.tabs.front.page, LibraryPage):
            page.import_path(path)
    elif kind == "results":
        from carambola_desktop.events.importing import import_results

        import_results(window, window, path)
    else:
        window.tell(tr("This file holds house rules. Import it from the House rules form of a match or an event."))


def _arrived(window: "MainWindow", warnings: Sequence[str]) -> None:
    for warning in warnings:
        window.tell(warning, "warning")
    window.show_status()
