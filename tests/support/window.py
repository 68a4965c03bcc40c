"""A real main window for tests: `from support.window import window  # noqa: F401`, then ask for `window`."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLabel

from carambola_desktop.shell.window import DESIGN_SIZE, MainWindow


def open_window(language=None):
    """Shown at 1366x768, with autosave on. Pass it to `close_window` afterwards."""
    shown = MainWindow(language=language)
    shown.resize(DESIGN_SIZE)
    shown.show()
    shown.activateWindow()
    QApplication.processEvents()
    return shown


def close_window(shown):
    """Asks nothing, whatever is unsaved."""
    for each in shown.findChildren(QDialog):
        each.reject()
    shown.shut_down()
    shown.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(qtbot):
    shown = open_window("en")
    yield shown
    close_window(shown)


def front_page(shown):
    return shown.tabs.front.widget


def notices(shown):
    QApplication.processEvents()
    return [notice.text for notice in shown.notices.shown]


def dialog():
    """The dialog that is waiting for an answer, or None."""
    QApplication.processEvents()
    return QApplication.activeModalWidget()


def words(widget):
    """All the text that its labels show."""
    return "\n".join(each.text() for each in widget.findChildren(QLabel) if each.isVisibleTo(widget))


def press(widget, name):
    """Clicks the one button in it that has that accessible name."""
    QApplication.processEvents()
    buttons = widget.findChildren(QAbstractButton)
    (found,) = (each for each in buttons if each.accessibleName() == name and each.isVisibleTo(widget))
    assert found.isEnabled()
    found.click()


def pick_file(path):
    """Answers the file dialog that is open."""
    chooser = dialog()
    assert isinstance(chooser, QFileDialog)
    chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
    chooser.setDirectory(str(path.parent))
    if focused := chooser.focusWidget():
        focused.clearFocus()  # a name being typed is not replaced
    chooser.selectFile(str(path))
    chooser.accept()
