"""Starting and ending the program."""

import gc
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from carambola import __version__
from carambola.files.locks import identity
from carambola_desktop.shell.appearance import app_icon
from carambola_desktop.shell.faults import FaultGuard
from carambola_desktop.shell.window import MainWindow

_STARTED_MS = 200
_LAUNCHED_MS = 2000


class FileOpener(QObject):
    """macOS sends "Open with" as an event, not as an argument. At the launch it sends the command line too."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._program = {identity(Path(sys.argv[0])), identity(Path(sys.executable))}
        self._given = {identity(Path(each)) for each in sys.argv[1:]}
        QTimer.singleShot(_LAUNCHED_MS, self, self._given.clear)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QtGui.QFileOpenEvent) and event.file():
            if identity(path := Path(event.file())) not in self._program | self._given:
                self._window.open_path(path)
            return True
        return False


def run(files: Sequence[Path], language: str | None) -> int:
    app = new_application()
    window = MainWindow(language=language)
    FaultGuard(window).install()
    if sys.platform == "darwin":
        app.installEventFilter(FileOpener(window))
    app.commitDataRequest.connect(window.end_session)
    app.aboutToQuit.connect(window.host.secure)
    window.closed.connect(app.quit, Qt.ConnectionType.QueuedConnection)
    window.tabs.setVisible(not files)  # so that the start page is not built only to be covered
    window.show_as_remembered()
    for path in files:
        try:
            window.open_path(path)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
    window.tabs.show()
    QTimer.singleShot(_STARTED_MS, _finish_starting)
    return app.exec()


def _finish_starting() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.freeze()  # what the imports made stays for good, so the collector need never look at it


def new_application() -> QApplication:
    app = QApplication(["carambola", "-style", "fusion"])
    app.setApplicationName("Carambola")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("carambola")
    app.setWindowIcon(app_icon())
    if sys.platform == "win32":
        import ctypes

        # Without an id of its own, the taskbar shows Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Carambola.Carambola")
    return app
