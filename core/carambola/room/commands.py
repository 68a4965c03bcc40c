"""`carambola serve` and `carambola publish`."""

import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from carambola.events.event import Event
from carambola.events.queries import last_round, tables_of
from carambola.events.records import Table
from carambola.files.errors import UnusableFile
from carambola.files.locks import fingerprint, fingerprint_of, has_changed, lock_for
from carambola.files.opening import encode, open_file
from carambola.files.saving import write_atomically
from carambola.room.codes import report_path, sharing_of
from carambola.room.networks import networks
from carambola.room.pages import INDEX
from carambola.room.publishing import publish
from carambola.room.relay import Relay
from carambola.room.reports import Receipt, receive
from carambola.room.server import CannotListen, Server, url_of
from carambola.text import tr

_LOOK_SECONDS = 1
_EVERY_CARD = ("0.0.0.0", "::")


def publish_file(path: Path, folder: Path, *, lists: bool) -> dict[str, Any]:
    files = publish(_event_in(path).state, folder, lists=lists)
    return {"index": str(folder / INDEX), "files": [each.relative_to(folder).as_posix() for each in files]}


def serve_file(
    path: Path, host: str, port: int, *, accepting: bool, announce: Callable[[dict[str, Any]], object]
) -> None:
    """Until it is interrupted or terminated."""
    served = ServedFile(path, accepting=accepting)
    with ExitStack() as ending, suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            server = Server(served.relay, host, port)
        except CannotListen as error:
            raise UnusableFile(path, str(error)) from error
        ending.callback(server.stop)
        ending.callback(served.relay.close)
        lock = lock_for(path)
        if not lock.take():
            raise UnusableFile(path, tr("it is open in another Carambola; share it from there, or close it"))
        ending.callback(lock.release)
        served.save()
        announce(served.addresses(url_of(_for_phones(server.host), server.port)))
        while True:
            served.relay.deliver(served.receive, _LOOK_SECONDS)
            served.follow_file()


class ServedFile:
    """An event that is saved at every change, and read again if something else replaces its file."""

    _event: Event

    def __init__(self, path: Path, *, accepting: bool) -> None:
        self._path, self._accepting, self._complaint = path, accepting, ""
        self._read()
        self.relay = Relay(self._event.state)

    def addresses(self, url: str) -> dict[str, Any]:
        state = self._event.state
        games = (table for table in tables_of(state, last_round(state)) if not table.is_bye)
        return {"url": url, "tables": {str(table.number): url + report_path(state, table) for table in games}}

    def receive(self, table: Table) -> Receipt:
        if not self.follow_file():
            return Receipt.NOT_KEPT
        event = self._event
        before = Event(event.state, event.done, event.undone)
        receipt = receive(event, table, accepting=self._accepting)
        try:
            self.save()
        except UnusableFile as error:
            self._event, self._saved_revision = before, before.revision
            self._complain(error)
            return Receipt.NOT_KEPT
        return receipt

    def save(self) -> None:
        if self._event.revision != self._saved_revision:
            pieces = encode(self._event)
            write_atomically(self._path, pieces)
            self._seen, self._saved_revision = fingerprint_of(pieces), self._event.revision
        self.relay.show(self._event.state)

    def follow_file(self) -> bool:
        """False while what has replaced it cannot be used."""
        try:
            if has_changed(self._path, self._seen):
                self._read()
                self.save()
        except UnusableFile as error:
            self._complain(error)
            return False
        return True

    def _read(self) -> None:
        seen = fingerprint(self._path)
        self._event = _event_in(self._path, back_up=True)
        self._seen, self._saved_revision = seen, self._event.revision
        sharing_of(self._event)

    def _complain(self, error: UnusableFile) -> None:
        if str(error) != self._complaint:
            self._complaint = str(error)
            sys.stderr.buffer.write(f"carambola: {error}\n".encode(errors="replace"))
            sys.stderr.flush()


def _event_in(path: Path, *, back_up: bool = False) -> Event:
    document = open_file(path, back_up=back_up).document
    if not isinstance(document, Event):
        raise UnusableFile(path, tr("it is not an event; save one from the window first"))
    return document


def _for_phones(host: str) -> str:
    return next((each.address for each in networks()), "127.0.0.1") if host in _EVERY_CARD else host
