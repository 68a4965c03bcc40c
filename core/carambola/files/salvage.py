"""What can be had from a damaged match, event or library: whatever is whole in it, or its last good copy."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic_core import from_json

from carambola.engine.document import Document
from carambola.files.decoding import decode, read_bytes
from carambola.files.errors import NewerFile, UnusableFile
from carambola.files.good_copies import good_copy_of
from carambola.files.json_files import parse_json, read_json
from carambola.text import tr

D = TypeVar("D", bound=Document)
Decoder = Callable[[dict[str, Any], Path], D]

_FIELD = re.compile(r'( {2}| {4})"([\w-]+)": (.*?),?')
_FORMAT = re.compile(r'"format"\s*:\s*"(carambola-[\w-]+)"')
_LISTS = ("state", "history", "undone")


@dataclass(frozen=True)
class Rescue(Generic[D]):
    document: D
    account: str
    """Sentences that say what it has and what it lacks."""


@dataclass
class Remains:
    """The parts of a document's file that still parse."""

    heading: dict[str, Any] = field(default_factory=dict)
    state: dict[str, list[Any]] = field(default_factory=dict)
    history: list[Any] = field(default_factory=list)
    """The deeds after the last damaged one."""
    whole_state: bool = False

    def as_file(self, state: dict[str, list[Any]], history: list[Any]) -> dict[str, Any]:
        return self.heading | {"state": state, "history": history, "undone": []}

    def latest_in_history(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each record that the history leaves in being, with its kind."""
        latest = {}
        for deed in self.history:
            with suppress(LookupError, TypeError):
                for change in deed["changes"]:
                    latest[change["kind"], (change["after"] or change["before"])["id"]] = change["after"]
        return ((kind, record) for (kind, _), record in latest.items() if record)


def format_of(path: Path) -> str:
    """As far as a damaged file still tells."""
    with suppress(UnusableFile):
        if found := _FORMAT.search(decode(read_bytes(path)).text):
            return found[1]
    return ""


def rescued(path: Path, read: Decoder[D]) -> Rescue[D] | None:
    """Never part of a state, which could not be played on. Raises NewerFile, since that is no damage."""
    remains, copy = remains_of(path), last_good_copy(path, read)
    for history in (remains.history, []) if remains.whole_state else ():
        try:
            document = read(remains.as_file(remains.state, history), path)
        except NewerFile:
            raise
        except UnusableFile:
            continue
        if copy and copy.document.state == document.state:
            return copy
        if history:
            return Rescue(document, tr("Everything is whole but for some of its history, so Undo may not go as far."))
        return Rescue(document, tr("Everything is whole but for its history, so earlier steps cannot be undone."))
    return copy


def last_good_copy(path: Path, read: Decoder[D]) -> Rescue[D] | None:
    copy = good_copy_of(path)
    try:
        document, saved = read(read_json(copy), copy), datetime.fromtimestamp(copy.stat().st_mtime)
    except (UnusableFile, OSError):
        return None
    text = tr("There is a good copy, from when it was last saved on this computer ({time}).")
    return Rescue(document, text.format(time=f"{saved:%Y-%m-%d %H:%M}"))


def remains_of(path: Path) -> Remains:
    try:
        data = read_bytes(path)
    except UnusableFile:
        return Remains()
    text = decode(data).text
    with suppress(UnusableFile):
        return _parsed(parse_json(text, path))
    # As we wrote it, or one bad byte would have every accent in the file read as Windows text.
    by_line = _by_line(data.decode(errors="replace").replace("\ufffd", "\0").split("\n"))
    if not by_line.state:  # laid out by another program
        with suppress(ValueError):
            if isinstance(start := from_json(text.rstrip("\0"), allow_partial=True), dict) and "history" in start:
                return _parsed(start | {"history": []})
    return by_line


def _parsed(data: dict[str, Any]) -> Remains:
    state, history = data.get("state"), data.get("history")
    kinds = {kind: rows for kind, rows in state.items() if isinstance(rows, list)} if isinstance(state, dict) else {}
    heading = {name: value for name, value in data.items() if name not in _LISTS}
    return Remains(heading, kinds, history if isinstance(history, list) else [], kinds == state)


def _by_line(lines: list[str]) -> Remains:
    """We write each record and each deed on a line of its own, so damage to one leaves the others."""
    remains, part, sound = Remains(), "", True
    records: list[Any] = []
    for line in map(str.rstrip, lines):
        named = _FIELD.fullmatch(line)
        if named and named[1] == "  " and named[2] in _LISTS:
            part = named[2]
        elif part == "state" and named and named[3] == "[":
            records = remains.state.setdefault(named[2], [])
        elif part == "state" and line.rstrip(",") == "  }":
            remains.whole_state, part = sound, "after"
        elif line.strip(" ,") not in ("", "{", "}", "]"):
            try:
                value = json.loads(named[3] if named and not part else line.rstrip(","))
            except (ValueError, RecursionError):
                sound &= part != "state"
                records = records if line.startswith("      {") else []  # it may have begun another kind
                if part == "history":
                    remains.history.clear()
                continue
            if named and not part:
                remains.heading[named[2]] = value
            elif part in ("state", "history"):
                (records if part == "state" else remains.history).append(value)
    return remains
