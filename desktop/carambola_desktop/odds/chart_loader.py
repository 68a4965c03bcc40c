"""Imports pyqtgraph without stopping the window, which it would for some 400 ms."""

import gc
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from threading import Thread
from time import perf_counter

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QObject, QTimer, Signal

from carambola_desktop.odds.reckoner import SLICE

_WAITING_MS = 10
_SWITCH_INTERVAL = 0.0002
"""A frame takes the interpreter back from the thread many times, and waits this long for it each time."""


class ChartLoader(QObject):
    loaded = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_loaded = False
        self._qt_types = _set_up_qt_types()
        self._thread: Thread | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._carry_on)

    def load(self) -> None:
        if not self.is_loaded and not self._timer.isActive():
            self._timer.start(0)

    def _carry_on(self) -> None:
        if self._thread is None:
            deadline = perf_counter() + SLICE
            if not any(perf_counter() > deadline for _ in self._qt_types):
                self._thread = Thread(target=_import_pyqtgraph, name="chart import")
                self._thread.start()
                self._timer.start(_WAITING_MS)
        elif not self._thread.is_alive():
            self._timer.stop()
            self.is_loaded = True
            self.loaded.emit()


@cache
def chart_loader() -> ChartLoader:
    return ChartLoader()


def _set_up_qt_types() -> Iterator[None]:
    """PySide builds each type on first use, and pyqtgraph uses them all: half its cost, and the window's own work."""
    for module in (QtCore, QtGui, QtWidgets):
        for name in dir(module):
            getattr(module, name)
            yield


def _import_pyqtgraph() -> None:
    """It makes no Qt object. The collector is off meanwhile, since it must not delete a widget from this thread."""
    was_collecting, interval = gc.isenabled(), sys.getswitchinterval()
    gc.disable()
    sys.setswitchinterval(_SWITCH_INTERVAL)
    try:
        with suppress(ImportError):  # it is raised again where the chart is made, and reported from there
            import_module("pyqtgraph")
    finally:
        sys.setswitchinterval(interval)
        if was_collecting:
            gc.enable()
