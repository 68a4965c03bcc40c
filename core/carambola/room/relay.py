"""All that passes between the server's threads and the one that owns the event: states one way, reports the other."""

import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import NamedTuple

from carambola.engine.state import State
from carambola.events.records import Table
from carambola.room.pages import Pages
from carambola.room.reports import Receipt

_PATIENCE_SECONDS = 5
_LONGEST_HOLD_SECONDS = 0.5


class Edition(NamedTuple):
    state: State
    name: str
    """A phone that has shown it needs nothing new."""
    pages: dict[str, Pages]
    """By language, once they are asked for."""


class Relay:
    def __init__(self, state: State) -> None:
        self._reports: SimpleQueue[tuple[Table, Future[Receipt]]] = SimpleQueue()
        self._closed = False
        self._owner_is_free, self._held_until = threading.Event(), 0.0
        self.release()
        self.show(state)

    def show(self, state: State) -> None:
        """It costs the owner nothing: pages are made when a phone asks, on the server's threads."""
        self.edition = Edition(state, secrets.token_hex(8), {})

    def hold(self) -> None:
        """Python runs one thread at a time, so requests wait while the owner is busy, though never for long."""
        if self._owner_is_free.is_set():
            self._held_until = time.monotonic() + _LONGEST_HOLD_SECONDS
            self._owner_is_free.clear()

    def release(self) -> None:
        self._owner_is_free.set()

    def give_way(self) -> None:
        """For the server's threads, before they do any work."""
        self._owner_is_free.wait(self._held_until - time.monotonic())

    def hand_in(self, table: Table) -> Receipt | None:
        """Waits for the owner. None if it is too busy to answer; the report then stays in line."""
        if self._closed:
            return Receipt.NOT_KEPT
        receipt: Future[Receipt] = Future()
        self._reports.put((table, receipt))
        try:
            return receipt.result(_PATIENCE_SECONDS)
        except TimeoutError:
            return None

    def deliver(self, receive: Callable[[Table], Receipt], wait: float = 0) -> None:
        """For the owner: passes on the reports that are in line, after waiting up to that long for a first."""
        while True:
            try:
                table, receipt = self._reports.get(timeout=wait)
            except Empty:
                return
            answer, wait = Receipt.NOT_KEPT, 0
            try:
                answer = receive(table)
            finally:
                receipt.set_result(answer)

    def close(self) -> None:
        """Tells whoever is still in line, or comes later, that their report was not kept."""
        self._closed = True
        self.release()
        self.deliver(lambda _table: Receipt.NOT_KEPT)
