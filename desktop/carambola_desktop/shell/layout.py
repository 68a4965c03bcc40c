"""Remembers the window's place, and the sizes of every splitter that has an object name."""

from PySide6.QtCore import QByteArray, QObject
from PySide6.QtWidgets import QSplitter, QWidget

from carambola.files.settings import Settings, remember_layout

_WINDOW = "window"


class Layout(QObject):
    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._stored = dict(settings.layout)

    def restore_window(self) -> bool:
        return _WINDOW in self._stored and self._window.restoreGeometry(self._state(_WINDOW))

    def follow_splitters(self, page: QWidget) -> None:
        for splitter in page.findChildren(QSplitter):
            if name := splitter.objectName():
                if name in self._stored:
                    splitter.restoreState(self._state(name))
                splitter.splitterMoved.connect(self._note_splitter)

    def remember(self) -> None:
        remember_layout(self._stored | {_WINDOW: _text(self._window.saveGeometry())})

    def _note_splitter(self) -> None:
        if isinstance(splitter := self.sender(), QSplitter):
            self._stored[splitter.objectName()] = _text(splitter.saveState())

    def _state(self, name: str) -> QByteArray:
        return QByteArray.fromBase64(self._stored[name].encode(errors="replace"))


def _text(state: QByteArray) -> str:
    return bytes(state.toBase64().data()).decode()
