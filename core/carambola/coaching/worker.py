"""Thinking in another process, so that the window never waits. A job is a generator, and a new one ends the last."""

import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, Literal, NamedTuple, TypeAlias

FLAG = "--think"
"""Starts Carambola as the worker."""
Job: TypeAlias = Callable[[], Iterator[Any]]


class Word(NamedTuple):
    job: int
    kind: Literal["result", "done", "fault"]
    content: Any = None


class Worker:
    """The window's end. Threads do the reading and writing, so no call blocks."""

    def __init__(self) -> None:
        no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(_command(), stdin=pipe, stdout=pipe, creationflags=no_console)
        self._latest = 0
        self._jobs: SimpleQueue[tuple[int, Job | None] | None] = SimpleQueue()
        self._words: SimpleQueue[Word | None] = SimpleQueue()
        Thread(target=self._write, daemon=True).start()
        Thread(target=_read, args=(self._process.stdout, self._words), daemon=True).start()

    def start(self, job: Job | None) -> None:
        """None only stops the job in hand."""
        self._latest += 1
        self._jobs.put((self._latest, job))

    def words(self) -> Iterator[Word]:
        """What has come of the latest job."""
        while not self._words.empty():
            word = self._words.get() or Word(self._latest, "fault", "the worker has ended")
            if word.job == self._latest:
                yield word

    def close(self) -> None:
        self._jobs.put(None)
        self._process.kill()

    def _write(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError), self._process.stdin as pipe:
            while message := self._jobs.get():
                pickle.dump(message, pipe)
                pipe.flush()
        self._process.wait()


def serve() -> int:
    """The worker's end. It lasts as long as its input, and so no longer than the window."""
    jobs: SimpleQueue[tuple[int, Job | None] | None] = SimpleQueue()
    Thread(target=_read, args=(sys.stdin.buffer, jobs), daemon=True).start()
    with suppress(BrokenPipeError):
        while message := jobs.get():
            for word in _work(*message) if jobs.empty() else ():
                pickle.dump(word, sys.stdout.buffer)
                sys.stdout.buffer.flush()
                if not jobs.empty():
                    break
    return 0


def _work(number: int, job: Job | None) -> Iterator[Word]:
    try:
        yield from (Word(number, "result", result) for result in (job() if job else ()))
    except Exception:
        yield Word(number, "fault", traceback.format_exc())
    else:
        yield Word(number, "done")


def _read(pipe: IO[bytes], queue: SimpleQueue[Any]) -> None:
    try:
        with suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
            while True:
                queue.put(pickle.load(pipe))
    finally:
        queue.put(None)


def _command() -> list[str]:
    """On Windows and macOS an installed Carambola is its own Python, and takes no options for it."""
    if not Path(sys.executable).name.lower().startswith("python"):
        return [sys.executable, FLAG]
    flags = ["-I"] * sys.flags.isolated + ["-B"] * sys.flags.dont_write_bytecode
    return [sys.executable, *flags, "-P", "-m", "carambola_desktop", FLAG]
