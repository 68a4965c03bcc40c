"""The effect mechanism. The rules announce moments, and name no skill, power, scenario or trick: those listen.

An `Effect` is a kind of listener, a `Held` is one in force on the table, and an `Audience` is all that are in force.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Any, Generic, NamedTuple, TypeAlias, TypeVar

from pydantic import Field

from carambola import limits
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import NUMERIC, Id, Name, Record


@dataclass(slots=True, kw_only=True)
class Moment:
    """Each game's subclasses carry what listeners may read and change."""

    state: State
    who: str = ""
    """Whom it happens to."""
    by: str = ""
    """Who does it."""


class Role(Enum):
    """The part that its holder must have in a moment for a listener to hear it."""

    WHO = 1
    BY = 2
    ANY = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Held:
    effect: "Effect[Any]"
    who: str
    """The piece or team that has it; empty for a rule of the whole table."""

    def is_live(self, state: State) -> bool:
        """Whether it works just now. A game's subclass knows, say, that its holder has left the table."""
        return True


H = TypeVar("H", bound=Held)
M = TypeVar("M", bound=Moment)
Hearing: TypeAlias = Callable[[H, M], Steps[None] | None]


class _Listener(NamedTuple):
    order: int
    role: Role
    hear: Hearing[Any, Any]


class Effect(Generic[H]):
    def __init__(self, name: str) -> None:
        self.name = name
        self.listeners: list[tuple[type[Moment], _Listener]] = []

    def on(self, moment: type[M], role: Role = Role.WHO, *, order: int = 0) -> Callable[[Hearing[H, M]], Hearing[H, M]]:
        """Decorates a listener: a plain function, or a rule that yields steps. Lower orders hear first."""

        def register(hear: Hearing[H, M]) -> Hearing[H, M]:
            self.listeners.append((moment, _Listener(order, role, hear)))
            return hear

        return register


class Audience(Generic[H]):
    """What is in force, sorted by moment, so that a moment which nobody listens to costs one look-up."""

    __slots__ = ("_by_moment", "held")

    def __init__(self, held: Iterable[H] = (), besides: "Audience[H] | None" = None) -> None:
        added = tuple(held)
        self.held: tuple[H, ...] = (*besides.held, *added) if besides else added
        self._by_moment: dict[type[Moment], list[tuple[_Listener, H]]] = dict(besides._by_moment) if besides else {}
        new: dict[type[Moment], list[tuple[_Listener, H]]] = {}
        for each in added:
            for moment, listener in each.effect.listeners:
                new.setdefault(moment, []).append((listener, each))
        for moment, pairs in new.items():
            self._by_moment[moment] = sorted(self._by_moment.get(moment, []) + pairs, key=lambda pair: pair[0].order)

    def listens_to(self, moment: type[Moment]) -> bool:
        return moment in self._by_moment

    def tell(self, moment: M) -> M:
        """For a moment whose listeners ask nothing."""
        for listener, held in self._by_moment.get(type(moment), ()):
            if _hears(listener, held, moment) and listener.hear(held, moment) is not None:
                raise TypeError(f"{held.effect.name} asks steps at {type(moment).__name__}, which must be announced")
        return moment

    def announce(self, moment: M) -> Steps[M]:
        for listener, held in self._by_moment.get(type(moment), ()):
            if _hears(listener, held, moment) and (steps := listener.hear(held, moment)) is not None:
                yield from steps
        return moment


def _hears(listener: _Listener, held: Held, moment: Moment) -> bool:
    role = listener.role
    if role is not Role.ANY and held.who != (moment.who if role is Role.WHO else moment.by):
        return False
    return held.is_live(moment.state)


class Lasting(Record):
    """An effect that outlives its action. Each game's subclass says what it does."""

    id: Id
    who: Id
    name: Name = ""
    source: Name = ""
    """The piece or team that brought it about."""
    rounds: Annotated[int, Field(ge=1, le=limits.STAT), NUMERIC] | None = 1
    """How many ends of a round until it ends; None for no such limit."""
    until: Name = ""
    """A game's own word for something that ends it sooner."""


L = TypeVar("L", bound=Lasting)


def expire(play: Play, kind: type[L], until: str, who: str | None = None) -> list[L]:
    """Removes and gives the effects, of one holder or of all, that end when that happens."""
    ended = [each for each in play.state.all(kind) if each.until == until and who in (None, each.who)]
    for each in ended:
        play.state.remove(each)
    return ended


def count_down(play: Play, kind: type[L]) -> list[L]:
    """A round ends. Removes and gives the effects that end with it."""
    ended = []
    for each in play.state.all(kind):
        if each.rounds == 1:
            play.state.remove(each)
            ended.append(each)
        elif each.rounds is not None:
            play.state.put(each.but(rounds=each.rounds - 1))
    return ended
