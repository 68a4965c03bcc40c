"""A set of records, and the changes that lead from one such set to another."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import itemgetter
from types import NoneType
from typing import Any, TypeVar

from carambola.engine.values import Record

R = TypeVar("R", bound=Record)
T = TypeVar("T")
_MOST_REMEMBERED = 64
_MOST_RECORDS_REMEMBERED = 1024


@dataclass(frozen=True, slots=True)
class Change:
    """One whole record before and after. `place` is where a removed record stood among its kind."""

    before: Record | None
    after: Record | None
    place: int | None = None

    @property
    def record(self) -> Record:
        record = self.after or self.before
        assert record is not None
        return record


class State:
    """Records by type and id, in the order they were added. Copies are cheap, since records never change."""

    __slots__ = ("_own", "_records", "_stamps")

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._records: dict[type[Record], dict[str, Any]] = {}
        self._own: set[type[Record]] = set()
        """The kinds that it shares with no copy, and so may change in place."""
        self._stamps: defaultdict[type[Record], object] = defaultdict(NoneType)
        """For each kind, a token that is replaced whenever one of its records changes."""
        self.put(*records)

    def get(self, kind: type[R], id: str = "") -> R:
        record: R = self._records[kind][id]
        return record

    def find(self, kind: type[R], id: str | None = "") -> R | None:
        records = self._records.get(kind)
        return records.get(id) if records and id is not None else None

    def all(self, kind: type[R]) -> list[R]:
        records = self._records.get(kind)
        return [*records.values()] if records else []

    def put(self, *records: Record) -> None:
        for record in records:
            self._to_change(type(record))[record.id] = record

    def remove(self, record: Record) -> None:
        del self._to_change(type(record))[record.id]

    def update(self, kind: type[R], id: str = "", /, **changes: Any) -> R:
        """Changes fields of the current record, so a stale copy never overwrites a newer one."""
        record: R = self._records[kind][id].but(**changes)
        self._to_change(kind)[id] = record
        return record

    def _to_change(self, kind: type[Record]) -> dict[str, Any]:
        if kind not in self._own:
            self._own.add(kind)
            self._records[kind] = self._records[kind].copy() if kind in self._records else {}
        self._stamps[kind] = object()
        return self._records[kind]

    def free_id(self, stem: str) -> str:
        """An id that no record of any kind has."""
        taken = {id for records in self._records.values() for id in records}
        return next(id for n in range(1, len(taken) + 2) if (id := f"{stem}-{n}") not in taken)

    def copy(self) -> "State":
        copy = State.__new__(State)
        copy._records, copy._stamps = self._records.copy(), self._stamps.copy()
        copy._own, self._own = set(), set()
        return copy

    def changes_to(self, other: "State") -> tuple[Change, ...]:
        changes: list[Change] = []
        for kind in sorted(self._records | other._records, key=lambda kind: kind.kind):
            old, new = self._records.get(kind, {}), other._records.get(kind, {})
            if old is new:
                continue
            gone = [Change(record, None, place) for place, (id, record) in enumerate(old.items()) if id not in new]
            changes += reversed(gone)
            for id, record in new.items():
                if (before := old.get(id)) is not record and before != record:
                    changes.append(Change(before, record))
        return tuple(changes)

    def apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            if change.after is None:
                self.remove(change.record)
            else:
                self.put(change.after)

    def revert(self, changes: tuple[Change, ...]) -> None:
        for change in reversed(changes):
            if change.before is None:
                self.remove(change.record)
            elif change.place is None:
                self.put(change.before)
            else:
                self._insert(change.before, change.place)

    def _insert(self, record: Record, place: int) -> None:
        items = list(self._to_change(type(record)).items())
        items.insert(place, (record.id, record))
        self._records[type(record)] = dict(items)

    def __iter__(self) -> Iterator[Record]:
        return (record for records in self._records.values() for record in records.values())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return all(self.all(kind) == other.all(kind) for kind in self._records | other._records)

    def __repr__(self) -> str:
        return f"State({list(self)!r})"


def derived_from(*kinds: type[Record]) -> Callable[[Callable[[State], T]], Callable[[State], T]]:
    """Decorates a function of those kinds of record alone, so that states which share them share its result."""

    def decorate(derive: Callable[[State], T]) -> Callable[[State], T]:
        known: dict[object, T] = {}
        stamps_in = itemgetter(*kinds)

        def remembering(state: State) -> T:
            key = stamps_in(state._stamps)
            if (found := known.get(key)) is None:
                if len(known) >= _MOST_REMEMBERED:
                    known.clear()
                found = known[key] = derive(state)
            return found

        return remembering

    return decorate


def for_each(derive: Callable[[R], T]) -> Callable[[Iterable[R]], list[T]]:
    """Decorates a function of one record alone, so that it takes many and works out only those that are new to it."""
    known: dict[int, tuple[R, T]] = {}
    """By identity. Holding the record keeps that from being used again."""

    def learn(record: R) -> tuple[R, T]:
        if len(known) >= _MOST_RECORDS_REMEMBERED:
            known.clear()
        pair = known[id(record)] = record, derive(record)
        return pair

    return lambda records: [(known.get(id(each)) or learn(each))[1] for each in records]
