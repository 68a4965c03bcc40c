"""Hands jobs to a worker process, and their results back as signals."""

from PySide6.QtCore import QObject, QTimer, Signal

from carambola.coaching.worker import Job, Worker

_POLL_MS = 15


class WorkerFault(Exception):
    """Raised in the window, with the worker's traceback, so that it is reported like any other fault."""


class Thinker(QObject):
    thought = Signal(object)
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker: Worker | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._listen)

    @property
    def busy(self) -> bool:
        return self._poll.isActive()

    def start(self, job: Job) -> None:
        if self._worker is None:
            self._worker = worker = Worker()
            self.destroyed.connect(lambda: worker.close())
        self._worker.start(job)
        self._poll.start()

    def stop(self) -> None:
        if self._worker and self.busy:
            self._worker.start(None)
        self._poll.stop()

    def _listen(self) -> None:
        assert self._worker is not None
        for word in self._worker.words():
            if word.kind == "result":
                self.thought.emit(word.content)
                continue
            self._poll.stop()
            if word.kind == "fault":
                self._worker.close()
                self._worker = None
                self.failed.emit()
                raise WorkerFault(word.content)
