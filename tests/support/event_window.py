"""Driving an event's page with the keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from carambola.events.rounds import pair_next_round
from support.event_play import event_of
from support.window import front_page


def shown(window, event):
    window.show_document(event)
    QApplication.processEvents()
    return front_page(window)


def paired_page(window, entrants=6, game="skirmish", **details):
    event = event_of(entrants, game, **details)
    pair_next_round(event)
    return shown(window, event)


def _focused(window):
    QApplication.processEvents()
    active = QApplication.activeModalWidget() or window
    if not active.isActiveWindow():
        active.activateWindow()
        QApplication.processEvents()
    return active.focusWidget() or active


def keys(window, *names):
    """Such as "Down" or "Ctrl+R", each sent to whatever has the focus by then."""
    for name in names:
        key = QKeySequence(name)[0]
        QTest.keyClick(_focused(window), key.key(), key.keyboardModifiers())
    QApplication.processEvents()


def write(window, text):
    """A new line is Enter."""
    for character in text:
        if character == "\n":
            keys(window, "Return")
        else:
            QApplication.sendEvent(
                _focused(window), QKeyEvent(QKeyEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
            )


def cells(grid):
    return [[cell.text for cell in row] for row in grid.cells.rows]
