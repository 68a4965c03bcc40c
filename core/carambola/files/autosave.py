"""Writes the generations of one match or event on a thread of its own."""

import json
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from carambola.files.errors import UnusableFile, system_cause
from carambola.files.recovery import Origin, Slot
from carambola.files.saving import flush_to_drive, move_file, write_atomically

GENERATIONS = 5
_PATIENCE = 2.0
"""Seconds after which the disk is taken to be stuck."""
_LULL = 0.3
"""Seconds without a change after which the newest generation is forced out of the system's cache."""
_RETRY = 2.0
"""Seconds between attempts to write what failed."""


class _Snapshot(NamedTuple):
    pieces: Sequence[bytes] | None
    """None when there is nothing left to keep."""
    origin: Origin


class Autosave:
    """`report` is called on the writing thread: with the cause when writing starts to fail, and empty when it mends."""

    def __init__(self, slot: Slot, report: Callable[[str], object]) -> None:
        self.slot = slot
        self._report = report
        self._turn = threading.Condition()
        self._waiting: _Snapshot | None = None
        self._stuck = self._stopping = False
        self._failure = ""
        self._origin: Origin | None = None
        self._on_disk: Path | None = None
        self._thread = threading.Thread(target=self._run, name="autosave", daemon=True)
        self._thread.start()

    def keep(self, pieces: Sequence[bytes], origin: Origin) -> None:
        self._submit(_Snapshot(pieces, origin))

    def forget(self) -> None:
        self._submit(_Snapshot(None, Origin()))

    def wait(self) -> None:
        """Returns when everything is written. A stuck disk is waited for once, and not again until it catches up."""
        with self._turn:
            self._stuck = not self._turn.wait_for(lambda: self._waiting is None, 0 if self._stuck else _PATIENCE)

    def stop(self) -> None:
        """Finishes writing and lets go of the slot. What has not been forgotten will be offered back."""
        with self._turn:
            self._stopping = True
            self._turn.notify_all()
        self._thread.join(5 * _PATIENCE)
        self.slot.lock.release()

    def _submit(self, snapshot: _Snapshot) -> None:
        with self._turn:
            self._waiting = snapshot
            self._turn.notify_all()

    def _run(self) -> None:
        cached: Path | None = None
        failed: _Snapshot | None = None
        while True:
            with self._turn:
                pause = _RETRY if failed else _LULL if cached else None
                self._turn.wait_for(lambda: self._waiting or self._stopping, pause)
                snapshot, last_chance = self._waiting or failed, self._stopping
            if snapshot is not None:
                cached = self._attempt(snapshot)
                failed = snapshot if self._failure and not last_chance else None
                with self._turn:
                    if self._waiting is snapshot:
                        self._waiting, self._stuck = None, False
                    self._turn.notify_all()
                self._prune()
            elif cached is not None:
                self._force_to_disk(cached)
                cached = None
            else:
                return

    def _attempt(self, snapshot: _Snapshot) -> Path | None:
        written, failure = None, ""
        try:
            if snapshot.pieces is None:
                self.slot.clear()
                self._origin = self._on_disk = None
            else:
                written = self._write(snapshot.pieces, snapshot.origin)
        except UnusableFile as error:
            failure = error.cause
        except OSError as error:
            failure = system_cause(error)
        if failure != self._failure:
            self._failure = failure
            self._report(failure)
        return written

    def _write(self, pieces: Sequence[bytes], origin: Origin) -> Path:
        self.slot.lock.take()
        self.slot.folder.mkdir(parents=True, exist_ok=True)
        generations = self.slot.generations()
        if origin != self._origin or not generations:
            write_atomically(self.slot.origin_file, json.dumps(origin._asdict()).encode())
            self._origin = origin
        draft = self.slot.folder / "draft.tmp"
        try:
            draft.write_bytes(b"".join(pieces))
            number = int(generations[0].stem) + 1 if generations else 1
            return move_file(draft, self.slot.folder / f"{number:06}.json")
        finally:
            draft.unlink(missing_ok=True)

    def _prune(self) -> None:
        """The last generation known to be on the disk stays, in case a power cut takes the newer ones."""
        for path in self.slot.generations()[GENERATIONS:]:
            if path != self._on_disk:
                with suppress(OSError):
                    path.unlink()

    def _force_to_disk(self, path: Path) -> None:
        with suppress(OSError), path.open("r+b") as file:
            flush_to_drive(file.fileno())
            self._on_disk = path
