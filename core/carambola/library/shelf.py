"""The small description through which the library reaches a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from carambola.engine.game import Member, Roster
from carambola.files.spreadsheets.columns import Column
from carambola.files.spreadsheets.writing import Cell
from carambola.text import later, tr

R = TypeVar("R", bound=Roster)
M = TypeVar("M", bound=Member)

TEAM = Column("team", later("Team"), ("equipo", "team name", "nombre del equipo", "plantilla", "squad", "banda"))
"""Every game's sheet may have it. Rows that name different teams make different teams."""


def another_game(sign: str) -> str:
    """The cause for refusing a roster, with whatever gives it away."""
    cause = tr("it is for another game, not for the Marvel or DC Universe or for Brutal Ball")
    return f"{cause} ({sign})" if sign else cause


class Verdict(NamedTuple):
    """A team's cost and legality, in sentences. An illegal team can still be played."""

    cost: int
    limit: int | None
    summary: str
    faults: Sequence[str] = ()
    remarks: Sequence[str] = ()


@dataclass(frozen=True)
class ImportedTeam:
    game: str
    name: str
    members: Sequence[Member]
    warnings: Sequence[str] = ()
    rosters: Sequence[Roster] = ()
    """The teams that the members form; none for a catalogue or a single card."""
    notes: str = ""
    """Whatever else a catalogue says."""
    more: Sequence["ImportedTeam"] = ()
    """A whole library comes in parts, since it mixes games, teams and loose members."""

    @property
    def parts(self) -> list["ImportedTeam"]:
        return [self, *self.more]


class Shelf(ABC, Generic[R, M]):
    game: str
    roster: type[R]
    member: type[M]
    columns: Sequence[Column]
    """Of its spreadsheets, in the order of an export. One named after a field of the roster belongs to the team."""
    own_suffixes: tuple[str, ...] = ()
    """The endings of the files that `read_own` reads."""

    @abstractmethod
    def cost(self, member: M) -> int: ...

    @abstractmethod
    def verdict(self, roster: R) -> Verdict: ...

    @abstractmethod
    def tags(self, member: M) -> Sequence[str]:
        """Words to filter by, translated."""

    @abstractmethod
    def member_from(self, values: Mapping[str, Any]) -> M:
        """From a spreadsheet's row, without the team's columns."""

    @abstractmethod
    def cells(self, member: M) -> Mapping[str, Cell]:
        """By column name, such that `member_from` gives the member back."""

    @abstractmethod
    def absent(self, present: Sequence[str]) -> Sequence[str]:
        """The translated titles of the stats that a sheet with these columns does not give."""

    @abstractmethod
    def report(self, member: M) -> dict[str, Any]:
        """For `carambola read`."""

    def team_cell(self, roster: R, name: str) -> Cell:
        """One of a team's own fields, such that its column reads it back."""
        cell: Cell = getattr(roster, name)
        return cell

    def extras(self, roster: R) -> Sequence[str]:
        """What a team has bought besides its members, as its opponents are told."""
        return ()

    def published(self) -> Sequence[M]:
        """Profiles from the game itself, which any team may hire."""
        return ()

    def joining(self, member: M, others: Sequence[M]) -> M:
        """A member as he is added to those others."""
        return member

    def keywords(self, member: M) -> Sequence[str]:
        """What else a search should find it by."""
        return ()

    def merged(self, known: M, new: M) -> M | None:
        """One member that says all that both do, if they are the same one."""
        return known if known == new else None

    def recognises(self, data: bytes, path: Path) -> bool:
        """Whether this is a file for `read_own`."""
        return False

    def read_own(self, data: bytes, path: Path) -> ImportedTeam:
        """A format that only this game has."""
        raise NotImplementedError
