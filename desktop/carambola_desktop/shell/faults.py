"""What happens after an error that nobody foresaw."""

import sys
import threading
import time
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion

from carambola import __version__
from carambola.files.errors import UnusableFile
from carambola.files.folders import data_folder
from carambola.text import tr
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.widgets import STRETCH, button, label
from carambola_desktop.shell.system import show_folder
from carambola_desktop.shell.window import MainWindow

_MOST_LOGS = 20
_MOST_ENTRIES = 200
_SECONDS_BETWEEN_REMINDERS = 60


class FaultGuard(QObject):
    """A fault gets one dialog. If it comes again it gets a notice, so that one in painting cannot trap the user."""

    _caught = Signal(object, bool)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._log = data_folder() / "logs" / time.strftime("error-%Y%m%d-%H%M%S.log")
        self._entries = 0
        self._places: set[tuple[str, int]] = set()
        self._last_told = 0.0
        self._dialog_is_open = False
        # Queued, since the error may have come from painting, or from another thread.
        self._caught.connect(self._deal_with, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.catch
        threading.excepthook = lambda raised: self.catch(raised.exc_type, raised.exc_value, raised.exc_traceback)

    def catch(self, _kind: type[BaseException], error: BaseException | None, _trace: TracebackType | None) -> None:
        if error is not None:
            self._caught.emit(error, threading.current_thread() is threading.main_thread())

    def _deal_with(self, error: BaseException, in_window: bool) -> None:
        if _is_worded(error):
            self._window.host.tell(str(error), "bad")
            return
        logged = self._write_log(error)
        is_new = (place := _place(error)) not in self._places
        self._places.add(place)
        if is_new and not self._dialog_is_open:
            self._last_told = time.monotonic()
            rolled_back = False
            try:
                rolled_back = in_window and self._window.roll_back()
            except Exception as another:
                self._places.add(_place(another))
                self._write_log(another)
            self._explain(rolled_back, logged)
        elif time.monotonic() - self._last_told > _SECONDS_BETWEEN_REMINDERS:
            self._last_told = time.monotonic()
            self._window.host.tell(tr("The same error happened again. Your work is kept."), "warning")

    def _explain(self, rolled_back: bool, logged: bool) -> None:
        kept = (
            tr("The action in progress was taken back. Everything before it is kept, and you can carry on.")
            if rolled_back
            else tr("Your work is kept, and you can carry on.")
        )
        where = (
            tr("If you report this, please include this file:\n{path}").format(path=self._log)
            if logged
            else tr("The details could not be written to {path}.").format(path=self._log.parent)
        )
        details = label(where, "muted", wrap=True)
        details.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        show = button(tr("Show the folder"), lambda: show_folder(self._log.parent)) if logged else None
        dialog = Dialog(
            self._window,
            tr("Something went wrong in Carambola"),
            label(kept, wrap=True),
            details,
            accept=tr("Close"),
            beside=(show, STRETCH),
        )
        self._dialog_is_open = True
        dialog.finished.connect(self._dialog_closed)
        dialog.open()
        dialog.accept_button.setFocus()

    def _dialog_closed(self) -> None:
        self._dialog_is_open = False

    def _write_log(self, error: BaseException) -> bool:
        import platform  # these two are slow to load
        import traceback

        self._entries += 1
        if self._entries > _MOST_ENTRIES:
            return self._log.exists()
        system = f"Carambola {__version__}, Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}  {system}\n{''.join(traceback.format_exception(error))}\n"
        print(entry, file=sys.stderr)
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(entry)
            _prune(self._log.parent)
        except OSError:
            return False
        return True


def _is_worded(error: BaseException) -> bool:
    """These carry a message for the user, and have changed nothing."""
    from carambola.engine.answers import ImpossibleAnswer  # loads pydantic
    from carambola.engine.document import IllegalChange

    return isinstance(error, IllegalChange | ImpossibleAnswer | UnusableFile)


def _place(error: BaseException) -> tuple[str, int]:
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    return (trace.tb_frame.f_code.co_filename, trace.tb_lineno) if trace else (type(error).__name__, 0)


def _prune(folder: Path) -> None:
    for old in sorted(folder.glob("error-*.log"))[:-_MOST_LOGS]:
        old.unlink()
