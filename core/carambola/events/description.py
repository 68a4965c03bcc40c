"""The small description through which events reach a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from carambola.engine.document import Deed
from carambola.engine.notes import Note
from carambola.events.records import Scoring, System, Table, TieBreak
from carambola.text import later


class Preset(NamedTuple):
    title: str
    scoring: Scoring
    origin: str = later("This scoring is Carambola's suggestion, not a rule of the game.")


class Limit(NamedTuple):
    """On what a list may cost."""

    title: str
    field: str
    """Of the game's roster."""
    most: int
    usual: int


class ListVerdict(Protocol):
    @property
    def summary(self) -> str: ...
    @property
    def faults(self) -> Sequence[str]: ...
    @property
    def remarks(self) -> Sequence[str]: ...


@dataclass(frozen=True, kw_only=True)
class EventGame:
    table_size: int
    systems: tuple[System, ...]
    """The first is the usual one, as is the first preset."""
    presets: tuple[Preset, ...]
    cuts: tuple[int, ...]
    minutes: int
    goals: Mapping[str, str]
    """The places around a table, in order, with their titles. Empty if one seat is like another."""
    varies_tables: bool
    """Whether tables differ, as scenery makes them, so that nobody should get the same one twice."""
    match_options: Callable[[Table, bool], Mapping[str, Any]]
    """The game's own options for a table's match, given whether it is a knock-out."""
    likely_scores: range
    """A typed score outside it is doubted."""
    limit: Limit
    verdict: Callable[[Any], ListVerdict]
    """On one of the game's rosters."""
    scorer: Callable[[Deed, Note], object]
    """The id of the piece to credit, if that entry of the deed's log is one that gives `points` to a `team`."""
    scenarios: Mapping[str, str] = field(default_factory=dict)
    """Their titles, by the value of the match option `scenario`."""


SCORED_FIRST = (TieBreak.SCORED, TieBreak.DIFFERENCE, TieBreak.SCHEDULE, TieBreak.HEAD_TO_HEAD)
