"""The small description through which shared code reaches a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from carambola.engine.notes import Note
from carambola.engine.prospects import Prospect
from carambola.engine.readings import Reading
from carambola.engine.rolls import Roll
from carambola.engine.setup import EventRound
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.engine.values import Name, Record, Value

if TYPE_CHECKING:
    from carambola.engine.situation import Situation


class Member(Value):
    """A character's card or a player's row: what does not change during a match."""

    name: Name


class Roster(Value):
    """A team as it is kept between matches. Each game narrows `members`."""

    name: Name
    members: Sequence[Member] = ()


@dataclass(frozen=True, kw_only=True)
class MatchPlan:
    rosters: Sequence[Roster]
    house_rules: Record
    title: str = ""
    played_on: date | None = field(default_factory=date.today)
    board: bool = True
    counted: bool = False
    practice: bool = False
    automatic_dice: bool = False
    odds: bool = True
    event_table: str = ""
    event_round: EventRound | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """The game's own choices, each with a default: a table, knock-out, a short match."""


class Standing(NamedTuple):
    round: int
    rounds: int
    """0 for no limit."""
    scores: Mapping[str, int]
    """By team id, in the order of the plan's rosters."""
    acting: str | None
    finished: bool
    winners: tuple[str, ...] = ()


class PieceStatus(NamedTuple):
    """A piece as the odds and the summary count it."""

    team: str | None
    state: str
    """As in the output of `carambola resolve`."""
    harm: int
    """Damage taken, or 1 for an injured player."""
    square: tuple[int, int] | None = None
    """Where it is, in a game with a grid."""


class Game(ABC):
    name: str
    records: tuple[type[Record], ...]
    """Its own kinds of record, the house rules among them."""
    actions: tuple[type[Action], ...]
    house_rules: type[Record]
    roster: type[Roster]
    member: type[Member]
    situation: "type[Situation]"
    teams: range
    """How many can play one match."""
    shared_scenario: type[Value] | None = None
    """What its scenario files hold, if it has any."""

    @abstractmethod
    def new_match(self, plan: MatchPlan) -> State: ...

    @abstractmethod
    def standing(self, state: State) -> Standing: ...

    @abstractmethod
    def statuses(self, state: State) -> Mapping[str, PieceStatus]:
        """Every piece, by id."""

    @abstractmethod
    def piece_name(self, state: State, id: str) -> str | None:
        """What the players call that piece, or None if the state has no such piece."""

    @abstractmethod
    def faults(self, state: State) -> Sequence[str]:
        """Sentences for whatever would break the rules' code: a missing record, a dangling id, too many pieces."""

    @abstractmethod
    def rosters(self, state: State) -> Mapping[str, Roster]:
        """The teams of a match, by team id."""

    def readings(self, state: State) -> Iterable[Reading]:
        """What the log says that a hand edit has changed, the most telling first."""
        return ()

    @abstractmethod
    def actors(self, state: State) -> Sequence[str]:
        """The pieces that may act now."""

    @abstractmethod
    def prospects(self, state: State, who: str) -> Sequence[Prospect]:
        """What a piece might do or, with no piece, the table."""

    def struck(self, log: Sequence[Note]) -> Collection[str]:
        """The pieces that one action's log shows to have been struck, which is the length of its chain."""
        return ()

    def stops_for(self, roll: Roll[Any], state: State) -> bool:
        """Whether automatic dice wait at this roll, so that its owner can take an offer."""
        return False
