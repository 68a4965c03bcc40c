"""A picture of the window, for the manual and for checking an installation."""

import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QEventLoop, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from carambola.files.reports import read_report
from carambola.files.saving import write_atomically
from carambola_desktop.look.theme import translucent
from carambola_desktop.odds.panel import OddsPanel
from carambola_desktop.shell.application import new_application
from carambola_desktop.shell.window import DESIGN_SIZE, MainWindow

_PAUSE_MS = 200
_MOST_PAUSES = 20


def take_screenshot(files: Sequence[Path], language: str | None, target: Path) -> int:
    """Raises UnusableFile. Writes nothing but the picture."""
    qInstallMessageHandler(_report_serious)
    faults: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: faults.append(error)  # Qt would print them and carry on
    new_application()
    window = MainWindow(language=language, passing=True)
    window.setFixedSize(DESIGN_SIZE)
    try:
        for path in files:
            read_report(path)  # nobody is there to mend a bad file in a preview
            window.host.load(path)
        window.show()
        _let_settle(window)
        if faults:
            raise faults[0]
        picture = QBuffer()
        _picture_of(window).save(picture, "PNG")
        write_atomically(target, bytes(picture.data().data()))
    finally:
        window.shut_down()
    return 0


def _let_settle(window: MainWindow) -> None:
    """The odds come after the first paint."""
    loop = QEventLoop()
    for _ in range(_MOST_PAUSES):
        QTimer.singleShot(0, loop, lambda: QTimer.singleShot(_PAUSE_MS, loop, loop.quit))
        was_complete = all(panel.is_complete for panel in window.findChildren(OddsPanel))
        loop.exec()
        if was_complete and all(panel.is_complete for panel in window.findChildren(OddsPanel)):
            return


def _picture_of(window: MainWindow) -> QPixmap:
    """With the preview that an imported file opens in, if there is one."""
    picture = window.grab()
    if dialog := QApplication.activeModalWidget():
        box = dialog.rect()
        box.moveCenter(window.rect().center())
        with QPainter(picture) as painter:
            painter.fillRect(window.rect(), translucent("black", 0.3))
            painter.drawPixmap(box, dialog.grab())
    return picture


def _report_serious(kind: QtMsgType, _context: object, message: str) -> None:
    """Standard error is for the one message about a file, not for Qt's remarks on having no screen."""
    if kind in (QtMsgType.QtCriticalMsg, QtMsgType.QtFatalMsg):
        print(message, file=sys.stderr)
