"""A process to be timed: `probe.py bare` or `start`, or `open`, `memory` or `thinking` with a file.

It prints a line when it has painted, and another with its peak memory. It imports only what it must, and runs
Carambola through the same entry point as the `carambola` command.
"""

import os
import sys

HEAVY = ("pydantic", "numpy", "shapely", "pyqtgraph")


def when_painted(widget, then):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                watched.removeEventFilter(self)
                QTimer.singleShot(0, painted)  # by then its children are painted too, and the picture is flushed
            return False

    def painted():
        print("painted", *(name for name in HEAVY if name in sys.modules), flush=True)
        then()

    widget.installEventFilter(Watcher(widget))


def finish():
    print(peak_memory(), flush=True)
    os._exit(0)


def peak_memory():
    """In bytes. On Linux `ru_maxrss` would include the parent's."""
    if sys.platform == "linux":
        with open("/proc/self/status") as status:  # noqa: PTH123
            return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))
    if sys.platform == "win32":
        import ctypes

        counters = (ctypes.c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS, whose second word is the peak working set
        ctypes.windll.psapi.GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return counters[1]
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def bare():
    from PySide6.QtWidgets import QApplication, QMainWindow

    app = QApplication([])
    window = QMainWindow()
    window.resize(1366, 768)
    when_painted(window, finish)
    window.show()
    app.exec()


def finish_after_odds(page):
    from PySide6.QtCore import QTimer

    from carambola.brutal_ball.throwing import Kick

    page.desk.aim(Kick(by="ogre", projectile="ball", at=(11, 10)))
    timer = QTimer(page)
    timer.timeout.connect(lambda: page.odds.odds is None or page.odds.reckoner.busy or finish())
    timer.start(100)


def finish_after_advice_and_odds(page):
    from PySide6.QtCore import QTimer

    page.desk.select("ogre")
    page.corner.advise(throws=False)
    timer = QTimer(page)
    timer.timeout.connect(lambda: page.corner.sheet.thinker.busy or (timer.stop(), finish_after_odds(page)))
    timer.start(100)


def carambola(files, work):
    from PySide6.QtWidgets import QApplication

    from carambola_desktop.launch import main

    event_loop = QApplication.exec

    def watched_event_loop(_app):
        (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        page = window.tabs.front.widget
        then = (lambda: work(page)) if work else finish
        when_painted(page.board.view.viewport() if files else page, then)
        return event_loop()

    QApplication.exec = watched_event_loop
    main(files)


if __name__ == "__main__":
    if sys.argv[1] == "bare":
        bare()
    else:
        carambola(
            sys.argv[2:], {"memory": finish_after_odds, "thinking": finish_after_advice_and_odds}.get(sys.argv[1])
        )
