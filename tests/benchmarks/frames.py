"""`drag`, `step` and `growth`, in the real window, driven by mouse and key events."""

from collections import defaultdict
from functools import partial
from itertools import pairwise
from math import cos, sin, tau
from random import Random
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.matches import MIDDLE, sixty_pieces
from carambola.coaching import hints
from carambola.engine.rolls import Roll
from carambola_desktop.coaching.thinker import Thinker
from carambola_desktop.skirmish.board.units import to_scene
from support.odds_tables import crowded_pitch
from support.window import close_window, front_page, open_window

BETWEEN_KEYS = 0.08
"""A quick typist's pause, in which the autosave and the odds carry on."""


class Shapes(QWidget):
    """The baseline."""

    def __init__(self):
        super().__init__()
        rng = Random(0)
        self._shapes = [
            (
                QPointF(rng.uniform(70, 1296), rng.uniform(70, 698)),
                QRectF(-(width := rng.uniform(40, 140)) / 2, -(height := rng.uniform(40, 140)) / 2, width, height),
                rng.uniform(0, 360),
                QColor.fromHsv(rng.randrange(360), 160, 200, 128),
            )
            for _ in range(60)
        ]
        self.setFixedSize(1366, 768)
        self.show()
        QTest.qWaitForWindowExposed(self)

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor("black"), 2))
            for index, (centre, box, angle, colour) in enumerate(self._shapes):
                painter.resetTransform()
                painter.translate(centre)
                painter.rotate(angle)
                painter.setBrush(colour)
                (painter.drawEllipse if index % 2 else painter.drawRect)(box)

    def time(self):
        start = perf_counter()
        self.repaint()
        return perf_counter() - start


class PaintWatch(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.painted = False
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.painted |= event.type() == QEvent.Type.Paint
        return False

    def time(self, cause, *arguments):
        """From an event until the widget is repainted and nothing more is waiting to be."""
        self.painted = False
        start = perf_counter()
        cause(*arguments)
        for _ in range(3):  # a scene's change takes one pass to reach its view, and another to be painted
            QApplication.processEvents()
        return perf_counter() - start


def pause(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def keep_thinking():
    """A worker that looks for the best throw into a crowd, over and over, and reports to this process."""
    thinker = Thinker(QApplication.instance())
    job = partial(hints.throws, "brutal-ball", crowded_pitch().state(), ["ogre"])
    thinker.thought.connect(lambda result: result.done < 1 or thinker.start(job))
    thinker.start(job)
    return thinker


def measure_drag(quick, shapes):
    """The pointer spirals over the whole table, moving about a base's width in each frame."""
    window = open_window("en")
    window.show_document(sixty_pieces())
    page = front_page(window)
    view = page.board.view
    view.fit()
    page.desk.select("giant")
    QTest.keyClick(view, "t")
    watch, frames, baselines, aims = PaintWatch(view.viewport()), [], [], set()

    def point_at(turns):
        radius = 10.5 + 6.5 * sin(turns * tau / 0.37)
        inches = MIDDLE + radius * cos(turns * tau), MIDDLE + radius * sin(turns * tau)
        QTest.mouseMove(window.windowHandle(), view.viewport().mapTo(window, view.mapFromScene(to_scene(inches))))

    point_at(0.02)
    pause(1)
    for frame in range(195 if quick else 2000):
        seconds = watch.time(point_at, frame / 130)
        if watch.painted:  # an aim that stays on one piece needs no frame
            frames.append(seconds)
        aims.add(page.desk.aimed)
        if frame % 4 == 0:
            baselines.append(shapes.time())
    assert len(aims) > 50, "the pointer was not aiming"
    close_window(window)
    return quantiles(frames, n=20)[-1], median(baselines)


def measure_steps(quick, shapes, choose, *paths):
    """For each match, the median of each kind of step; then the baseline. The matches take turns."""
    windows = [open_window("en") for _ in paths]
    for window, path in zip(windows, paths, strict=True):
        window.open_path(path)
    watches = [PaintWatch(window) for window in windows]
    times, baselines = [defaultdict(list) for _ in paths], []
    for seed in range(2 if quick else 40):
        for window, watch, found in zip(windows, watches, times, strict=True):
            for kind, seconds in _one_action(window, watch, choose, seed):
                found[kind].append(seconds)
                baselines.append(shapes.time())
    for window in windows:
        close_window(window)
    medians = [{kind: median(seconds) for kind, seconds in found.items()} for found in times]
    return medians, median(baselines)


def _one_action(window, watch, choose, seed):
    """Each answer of the action chosen, with one undo on the way and one of the whole action."""
    window.activateWindow()
    page = front_page(window)
    match = page.match
    match.rng = Random(seed)
    match.begin(choose(match, match.rng))

    def press(key, modifier=Qt.KeyboardModifier.NoModifier):
        pause(BETWEEN_KEYS)
        revision = match.revision
        seconds = watch.time(QTest.keyClick, window.windowHandle(), key, modifier)
        assert match.revision > revision and watch.painted
        return seconds

    def answer():
        seconds = press(Qt.Key.Key_R if isinstance(match.step, Roll) else Qt.Key.Key_1)
        return "an answer" if match.step else "the last answer", seconds

    yield answer()
    if match.step:
        yield "undoing an answer", press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    while match.step is not None:
        yield answer()
    yield "undoing the action", press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)


def measure_first_odds(path):
    """The longest wait for an aim's first odds, and the longest that the window is then kept from its events."""
    window = open_window("en")
    window.open_path(path)
    pause(0.3)
    page, waits, beats = front_page(window), [], []
    heart = QTimer(window)
    heart.timeout.connect(lambda: beats.append(perf_counter()))
    heart.start(1)
    for x in range(11, 14):
        start = perf_counter()
        page.desk.aim(crowded_pitch().throw().but(at=(x, 10)))
        while page.odds.odds is None:
            assert page.odds.reckoner.busy
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        for _ in range(3):
            QApplication.processEvents()
        waits.append(perf_counter() - start)
        pause(0.4)
    close_window(window)
    return max(waits), max(later - sooner for sooner, later in pairwise(beats))
