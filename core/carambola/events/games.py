"""How each game's events differ."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from carambola.events.records import Basis, Scoring, System, Table, TieBreak
from carambola.text import later


class Preset(NamedTuple):
    title: str
    scoring: Scoring
    origin: str = later("This scoring is Carambola's suggestion, not a rule of the game.")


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


_SCORED_FIRST = (TieBreak.SCORED, TieBreak.DIFFERENCE, TieBreak.SCHEDULE, TieBreak.HEAD_TO_HEAD)
_SCHEDULE_FIRST = (TieBreak.SCHEDULE, TieBreak.HEAD_TO_HEAD, TieBreak.DIFFERENCE, TieBreak.SCORED)
_WINS_FIRST = (TieBreak.WINS, TieBreak.DIFFERENCE, TieBreak.HEAD_TO_HEAD)

EVENT_GAMES = {
    "skirmish": EventGame(
        table_size=2,
        systems=(System.SWISS, System.ROUND_ROBIN, System.KNOCK_OUT),
        presets=(
            Preset(later("3-1-0, then VP scored"), Scoring(tie_breaks=_SCORED_FIRST)),
            Preset(
                later("3-1-0, a draw within 4 VP"),
                Scoring(draw_margin=4, tie_breaks=_SCORED_FIRST),
                later("The margin and the VP tie-break are from the 2017 DC event rules. The rest is Carambola's."),
            ),
            Preset(later("3-1-0, then strength of schedule"), Scoring(tie_breaks=_SCHEDULE_FIRST)),
        ),
        cuts=(2, 4, 8, 16, 32),
        minutes=90,
        goals={},
        varies_tables=True,
        match_options=lambda table, knock_out: {},
    ),
    "brutal-ball": EventGame(
        table_size=4,
        systems=(System.LEAGUE, System.KNOCK_OUT),
        presets=(
            Preset(
                later("Total points scored"),
                Scoring(basis=Basis.SCORED, tie_breaks=_WINS_FIRST),
                later("A league on total points is the game's own rule. The tie-breaks are Carambola's."),
            ),
            Preset(later("Average points a match"), Scoring(basis=Basis.AVERAGE, tie_breaks=_WINS_FIRST)),
            Preset(later("3-1-0, then points scored"), Scoring(tie_breaks=_SCORED_FIRST)),
        ),
        cuts=(2, 3, 4, 8, 12, 16),
        minutes=120,
        goals={"north": later("North"), "east": later("East"), "south": later("South"), "west": later("West")},
        varies_tables=False,
        match_options=lambda table, knock_out: {"goals": [seat.goal for seat in table.seats], "knock_out": knock_out},
    ),
}
