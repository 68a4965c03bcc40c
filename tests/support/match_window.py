"""Drives a match page of any game by mouse and keyboard."""

from abc import ABC, abstractmethod

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from support.window import front_page


def keys(*presses):
    """Each is one key, or a run of characters."""
    for press in presses:
        for key in press if isinstance(press, str) else [press]:
            QApplication.processEvents()
            QTest.keyClick(_focused(), key)
    QApplication.processEvents()


def _focused():
    """With no window manager, nothing activates a window again when its dialog closes."""
    shown = [each for each in QApplication.topLevelWidgets() if each.isVisible() and each.focusWidget()]
    return QApplication.focusWidget() or max(shown, key=lambda each: isinstance(each, QDialog)).focusWidget()


def visible(widget, name):
    QApplication.processEvents()
    return next(each for each in widget.findChildren(QAbstractButton, name) if each.isVisible())


def choose_in_menu(text):
    QApplication.processEvents()
    menu = QApplication.activePopupWidget()
    action = next(each for each in menu.actions() if each.text() == text)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


class Driver(ABC):
    def __init__(self, window, match=None):
        if match:
            window.show_document(match)
        QApplication.processEvents()
        self.page = front_page(window)
        self.desk, self.match = self.page.desk, self.page.match
        self.scene = self.page.board.scene if self.page.board else None

    @abstractmethod
    def point(self, where):
        """Where in the board's viewport a piece or a place is."""

    def hover(self, where):
        QApplication.processEvents()
        for nudge in (1, 0):  # a move to where the pointer already is sends nothing
            QTest.mouseMove(self.page.board.view.viewport(), self.point(where) + QPoint(nudge, 0))
        QApplication.processEvents()

    def click(self, where, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.mouseClick(self.page.board.view.viewport(), Qt.MouseButton.LeftButton, modifier, self.point(where))
        QApplication.processEvents()

    def drag(self, start, end):
        viewport = self.page.board.view.viewport()
        QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=self.point(start))
        self.hover(end)
        QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=self.point(end))
        QApplication.processEvents()

    def by_hand(self, name):
        next(command for command in self.page.controls.hand_edits() if command.name == name).run()

    def command(self, name):
        return next(command for command in self.page.side.commands.commands if command.name == name)
