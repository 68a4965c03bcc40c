"""The one gateway for changes to a match, an event or the library: it gives undo, the log and change notices."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from pydantic_core import to_jsonable_python

from carambola.engine.answers import Answer, StepKey
from carambola.engine.notes import Note
from carambola.engine.state import Change, State
from carambola.engine.steps import Play
from carambola.engine.values import Record


@dataclass(slots=True)
class Deed:
    """A finished action or hand edit. Undoing and redoing it apply its changes and run no rule."""

    headline: Note
    entries: tuple[Note, ...]
    changes: tuple[Change, ...]
    action: dict[str, Any] | None = None
    """Kept as plain JSON, so that an old match opens even if its actions have since changed."""
    answers: Mapping[StepKey, Answer] = field(default_factory=dict)
    encoded: bytes | None = field(default=None, compare=False, repr=False)
    """Its line in the file, made once."""


class IllegalChange(Exception):
    """A change that would leave the document unusable. Nothing was changed; the message is ready to show."""


class Document:
    """`state` is replaced by every change and never changed in place, so it can be kept as a snapshot."""

    file_format: ClassVar[str]
    """A name in `carambola.files.formats`."""

    def __init__(self, state: State, done: Sequence[Deed] = (), undone: Sequence[Deed] = ()) -> None:
        self.state = state
        self.done = list(done)
        self.undone = list(undone)
        """Redo takes from the end."""
        self.revision = 0
        self.listeners: list[Callable[[], None]] = []

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """It is called after every change, in its turn. Returns the function that ends this."""
        self.listeners.append(listener)
        return lambda: self.listeners.remove(listener)

    def faults(self, state: State) -> Sequence[str]:
        """Sentences that say why a state cannot be held. Checked on every change and on opening."""
        return ()

    @contextmanager
    def edit(self, headline: Note) -> Iterator[Play]:
        """Change the draft in the block; it is committed at the end, or dropped if the block raises."""
        play = Play(self.state.copy())
        yield play
        deed = self._deed(headline, play)
        if deed.changes or deed.entries:
            with self._change():
                self._commit_edit(deed)

    def can_undo(self) -> bool:
        return bool(self.done)

    def can_redo(self) -> bool:
        return bool(self.undone)

    def undo(self) -> None:
        self.go_to(len(self.done) - 1)

    def redo(self) -> None:
        self.go_to(len(self.done) + 1)

    def go_to(self, count: int) -> None:
        """Undoes or redoes until that many deeds are done."""
        if count != len(self.done) and 0 <= count <= len(self.done) + len(self.undone):
            with self._change():
                self._travel(count)

    def state_at(self, count: int) -> State:
        """The state after that many deeds, changing nothing."""
        state = self.state.copy()
        for deed in reversed(self.done[count:]):
            state.revert(deed.changes)
        for back in range(1, count - len(self.done) + 1):
            state.apply(self.undone[-back].changes)
        return state

    def states(self) -> Iterator[tuple[Deed, State]]:
        """Each done deed with the state after it. The state is reused, so copy it to keep it."""
        state = self.state_at(0)
        for deed in self.done:
            state.apply(deed.changes)
            yield deed, state

    def _deed(self, headline: Note, play: Play) -> Deed:
        """What a draft changed, checked as a file would be, so that whatever is committed can be reopened."""
        changes = tuple(
            Change(each.before, _checked(each.after), each.place) for each in self.state.changes_to(play.state)
        )
        if faults := self.faults(play.state):
            raise IllegalChange(faults[0])
        return Deed(_plain(headline), tuple(map(_plain, play.entries)), changes)

    def _commit(self, deed: Deed) -> None:
        state = self.state.copy()
        state.apply(deed.changes)
        self.state = state
        self.done.append(deed)
        self.undone = []

    def _commit_edit(self, deed: Deed) -> None:
        self._commit(deed)

    def _travel(self, count: int) -> None:
        self.state = self.state_at(count)
        while len(self.done) > count:
            self.undone.append(self.done.pop())
        while len(self.done) < count:
            self.done.append(self.undone.pop())

    @contextmanager
    def _change(self) -> Iterator[None]:
        yield
        self.revision += 1
        for listener in tuple(self.listeners):
            listener()


def _checked(record: Record | None) -> Record | None:
    return record and record.model_validate(vars(record))


def _plain(note: Note) -> Note:
    return replace(note, args=to_jsonable_python(note.args))
