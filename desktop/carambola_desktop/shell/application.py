"""Starting and ending the program."""

import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QEventLoop, QObject, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from carambola import __version__
from carambola_desktop.shell.appearance import app_icon
from carambola_desktop.shell.faults import FaultGuard
from carambola_desktop.shell.window import DESIGN_SIZE, MainWindow

_SETTLING_MS = 250
"""Time for what a page leaves until after its first paint."""


class FileOpener(QObject):
    """macOS sends "Open with" as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._window.open_path(Path(event.file()))
            return True
        return False


def run(files: Sequence[Path], language: str | None) -> int:
    app = _application()
    window = MainWindow(language=language)
    FaultGuard(window).install()
    if sys.platform == "darwin":
        app.installEventFilter(FileOpener(window))
    app.commitDataRequest.connect(window.end_session)
    app.aboutToQuit.connect(window.secure)
    window.closed.connect(app.quit)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show_as_remembered()
    for path in files:
        try:
            window.open_path(path)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
    return app.exec()


def take_screenshot(files: Sequence[Path], language: str | None, target: Path) -> int:
    """Raises UnusableFile. Writes nothing but the picture."""
    from carambola.files.saving import write_atomically

    qInstallMessageHandler(_report_serious)
    _application()
    window = MainWindow(language=language, passing=True)
    window.setFixedSize(DESIGN_SIZE)
    try:
        for path in files:
            window.load(path)
        window.show()
        loop = QEventLoop()
        QTimer.singleShot(0, loop, lambda: QTimer.singleShot(_SETTLING_MS, loop, loop.quit))
        loop.exec()
        picture = QBuffer()
        window.grab().save(picture, "PNG")
        write_atomically(target, bytes(picture.data().data()))
    finally:
        window.shut_down()
    return 0


def _application() -> QApplication:
    app = QApplication(["carambola"])
    app.setApplicationName("Carambola")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("carambola")
    app.setWindowIcon(app_icon())
    if sys.platform == "win32":
        import ctypes

        # Without an id of its own, the taskbar shows Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Carambola.Carambola")
    return app


def _report_serious(kind: QtMsgType, _context: object, message: str) -> None:
    """Standard error is for the one message about a file, not for Qt's remarks on having no screen."""
    if kind in (QtMsgType.QtCriticalMsg, QtMsgType.QtFatalMsg):
        print(message, file=sys.stderr)
