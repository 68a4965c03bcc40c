"""Keys that must work wherever the focus is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from carambola_desktop.shell.appearance import running_app

QUICK_THROW_KEY = "F2"
MANUAL_KEY = "F1"


class Keys(QObject):
    """It follows the focus, because a filter on the whole application would slow every frame."""

    def __init__(self, parent: QObject, everywhere: Callable[[], Sequence[QAction]]) -> None:
        super().__init__(parent)
        self._everywhere = everywhere
        running_app().focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A field claims Undo and Redo even with no typing to undo; then they belong to the match."""
        if event.type() is not QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        field = watched if isinstance(watched, QLineEdit) else watched.findChild(QLineEdit)
        if field is None:
            return False
        if event.matches(QKeySequence.StandardKey.Undo):
            return not field.isUndoAvailable()
        return event.matches(QKeySequence.StandardKey.Redo) and not field.isRedoAvailable()

    def _follow(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new is not None and (new.inherits("QLineEdit") or new.inherits("QAbstractSpinBox")):
            new.installEventFilter(self)
        if dialog := QApplication.activeModalWidget():  # it blocks every shortcut that is not its own
            dialog.addActions(list(self._everywhere()))
