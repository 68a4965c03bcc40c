"""A menu for the menu bar."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QActionEvent
from PySide6.QtWidgets import QMenu


class Menu(QMenu):
    """On macOS, Qt would move any entry that reads like Settings, About or Quit to the application's menu."""

    def actionEvent(self, event: QActionEvent) -> None:
        if event.type() is QEvent.Type.ActionAdded and event.action().menuRole() is QAction.MenuRole.TextHeuristicRole:
            event.action().setMenuRole(QAction.MenuRole.NoRole)
        super().actionEvent(event)
