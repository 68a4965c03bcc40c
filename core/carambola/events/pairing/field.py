"""The entrants to be seated, as the pairing systems see them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from carambola.events.history import History

Group: TypeAlias = tuple[str, ...]
"""The entrants of one table."""


@dataclass(frozen=True)
class Field:
    ranked: Sequence[str]
    """Best first, with lots drawn between equals."""
    history: History
    clubs: Mapping[str, str]
    """Only of those who should be kept from their club-mates in this round."""
    ahead: Sequence[Sequence[str]] = ()
    """Who is expected in each of the planned rounds after this one."""
    seated: Sequence[Group] = ()
    """The tables of this round that stay as they are."""

    def club_mates(self, one: str, other: str) -> bool:
        return one in self.clubs and self.clubs[one] == self.clubs.get(other)
