"""Groups of commands as a column of buttons. The widgets are reused, since it is refilled after every answer."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.look.command_button import CommandButton
from carambola_desktop.look.theme import MEDIUM, TINY
from carambola_desktop.look.widgets import column, label


class _Group(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = label("", "section", wrap=True)
        self.buttons: list[CommandButton] = []
        self._column = column(self.title, spacing=TINY)
        self.setLayout(self._column)

    def fill(self, group: CommandGroup) -> None:
        self.title.setText(group.title)
        self.title.setVisible(bool(group.title))
        while len(self.buttons) < len(group.commands):
            self.buttons.append(CommandButton())
            self._column.addWidget(self.buttons[-1])
        for index, button in enumerate(self.buttons):
            if index < len(group.commands):
                button.set_command(group.commands[index])
            else:
                button.setObjectName("")
            button.setVisible(index < len(group.commands))


class CommandList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.commands: list[Command] = []
        self._groups: list[_Group] = []
        self.pinned = _Group(self)
        """Whoever pins a group finds this a place."""
        self.pinned.hide()
        self._column = column(spacing=MEDIUM)
        self.setLayout(self._column)

    def fill(self, groups: Sequence[CommandGroup]) -> None:
        self.commands = [command for group in groups for command in group.commands]
        pinned = [command for group in groups if group.pinned for command in group.commands]
        self.pinned.fill(CommandGroup("", pinned))
        self.pinned.setVisible(bool(pinned))
        groups = [group for group in groups if group.commands and not group.pinned]
        while len(self._groups) < len(groups):
            self._groups.append(_Group(self))
            self._column.addWidget(self._groups[-1])
        for index, widget in enumerate(self._groups):
            widget.fill(groups[index] if index < len(groups) else CommandGroup("", ()))
            widget.setVisible(index < len(groups))

    def for_key(self, event: QKeyEvent) -> Command | None:
        pressed = pressed_key(event)
        return next((each for each in self.commands if each.key and QKeySequence(each.key) == pressed), None)


def pressed_key(event: QKeyEvent) -> QKeySequence:
    """The key as a shortcut would name it, with the keypad counted as the main keys."""
    if event.text().isdigit():
        return QKeySequence(event.text())
    key = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else event.key()
    return QKeySequence(key | (event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier).value)
