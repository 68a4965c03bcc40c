"""A document as JSON: its records by kind, then its history, one deed to a line."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field
from pydantic_core import to_json, to_jsonable_python

from carambola.engine.answers import Answer, StepKey
from carambola.engine.document import Deed, Document
from carambola.engine.notes import Note
from carambola.engine.state import Change, State
from carambola.engine.values import Record, Value
from carambola.files.errors import UnusableFile, place_of
from carambola.files.formats import heading
from carambola.files.json_files import validated
from carambola.text import tr

_BLANK_ANSWER = to_jsonable_python(Answer())


class StoredAnswer(Value):
    step: str
    who: str
    nth: int
    answer: Answer


class _StoredChange(Value):
    kind: str
    before: dict[str, Any] | None
    after: dict[str, Any] | None
    place: Annotated[int, Field(ge=0, le=1_000_000)] | None = None


class _StoredDeed(Value):
    headline: Note
    log: tuple[Note, ...]
    changes: tuple[_StoredChange, ...]
    action: dict[str, Any] | None = None
    answers: tuple[StoredAnswer, ...] = ()


class _StoredDocument(Value):
    state: dict[str, list[dict[str, Any]]]
    history: list[dict[str, Any]]
    undone: list[dict[str, Any]]


class Contents(NamedTuple):
    state: State
    done: list[Deed]
    undone: list[Deed]


def encode_document(document: Document, fields: Mapping[str, object] | None = None) -> list[bytes]:
    """Pieces that join into the file. Only the state and new deeds are serialised, so it is cheap."""
    top = heading(document.file_format) | dict(fields or {})
    kinds: dict[str, list[bytes]] = {}
    for record in document.state:
        kinds.setdefault(record.kind, []).append(b"      " + to_json(record))
    state = b",\n".join(
        b'    "%s": [\n%s\n    ]' % (kind.encode(), b",\n".join(rows)) for kind, rows in sorted(kinds.items())
    )
    return [
        b"{\n",
        *(b"  %s: %s,\n" % (to_json(name), to_json(value)) for name, value in top.items()),
        b'  "state": {\n%s\n  },\n  "history": [' % state,
        *_lines(document.done),
        b'\n  ],\n  "undone": [',
        *_lines(document.undone),
        b"\n  ]\n}\n",
    ]


def decode_document(data: Mapping[str, Any], records: Iterable[type[Record]], path: Path) -> Contents:
    """Reads `state`, `history` and `undone`; the caller has taken out every other field."""
    stored = validated(_StoredDocument, data, path)
    reader = _Reader(records, path)
    state = State()
    for kind, rows in stored.state.items():
        for index, row in enumerate(rows):
            record = reader.record(kind, row, ("state", kind, index))
            if state.find(type(record), record.id):
                raise UnusableFile(path, tr("its id is repeated"), place_of(("state", kind, index)))
            state.put(record)
    done = [reader.deed(row, ("history", index)) for index, row in enumerate(stored.history)]
    undone = [reader.deed(row, ("undone", index)) for index, row in enumerate(stored.undone)]
    _check_chain(state, done, "history", path)
    _check_chain(state, undone, "undone", path)
    return Contents(state, done, undone)


def check_faults(document: Document, path: Path) -> None:
    if faults := document.faults(document.state):
        raise UnusableFile(path, faults[0], "state")


def encode_answers(answers: Mapping[StepKey, Answer]) -> list[dict[str, Any]]:
    return [{**key._asdict(), "answer": _filled_in(answer)} for key, answer in answers.items()]


def decode_answers(stored: Iterable[StoredAnswer]) -> dict[StepKey, Answer]:
    return {StepKey(each.step, each.who, each.nth): each.answer for each in stored}


def _filled_in(answer: Answer) -> dict[str, Any]:
    return {name: value for name, value in to_jsonable_python(answer).items() if value != _BLANK_ANSWER[name]}


def _lines(deeds: Sequence[Deed]) -> list[bytes]:
    lines = [deed.encoded or _encode_deed(deed) for deed in deeds]
    return [lines[0].removeprefix(b","), *lines[1:]] if lines else []


def _line(deed: Mapping[str, Any]) -> bytes:
    return b",\n    " + to_json(deed)


def _encode_deed(deed: Deed) -> bytes:
    changes = [
        {"kind": change.record.kind, "before": change.before, "after": change.after}
        | ({} if change.place is None else {"place": change.place})
        for change in deed.changes
    ]
    played = {} if deed.action is None else {"action": deed.action, "answers": encode_answers(deed.answers)}
    deed.encoded = _line({"headline": deed.headline, "log": deed.entries, "changes": changes} | played)
    return deed.encoded


class _Reader:
    def __init__(self, records: Iterable[type[Record]], path: Path) -> None:
        self.kinds = {record.kind: record for record in records}
        self.path = path

    def record(self, kind: str, data: dict[str, Any], at: tuple[str | int, ...]) -> Record:
        if kind not in self.kinds:
            raise UnusableFile(self.path, tr("“{kind}” is not a known kind of record").format(kind=kind), place_of(at))
        return validated(self.kinds[kind], data, self.path, at)

    def deed(self, data: dict[str, Any], at: tuple[str | int, ...]) -> Deed:
        stored = validated(_StoredDeed, data, self.path, at)
        changes = tuple(self._change(change, (*at, "changes", index)) for index, change in enumerate(stored.changes))
        return Deed(stored.headline, stored.log, changes, stored.action, decode_answers(stored.answers), _line(data))

    def _change(self, stored: _StoredChange, at: tuple[str | int, ...]) -> Change:
        before = None if stored.before is None else self.record(stored.kind, stored.before, (*at, "before"))
        after = None if stored.after is None else self.record(stored.kind, stored.after, (*at, "after"))
        if not (before or after) or (before and after and before.id != after.id):
            raise UnusableFile(self.path, tr("this change is damaged"), place_of(at))
        return Change(before, after, stored.place)


def _check_chain(state: State, deeds: Sequence[Deed], name: str, path: Path) -> None:
    """Every deed must start from where the one before ended, or undo would make a state that never was."""
    state, backwards = state.copy(), name == "history"
    for index in reversed(range(len(deeds))):
        for change in reversed(deeds[index].changes) if backwards else deeds[index].changes:
            expected = change.after if backwards else change.before
            if state.find(type(change.record), change.record.id) != expected:
                raise UnusableFile(path, tr("the history does not agree with the state here"), place_of((name, index)))
            if backwards:
                state.revert((change,))
            else:
                state.apply((change,))
