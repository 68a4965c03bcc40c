"""How an event of Brutal Ball is run."""

from carambola.brutal_ball.library.value import verdict
from carambola.brutal_ball.sheets import MOST_GOLD
from carambola.events.description import SCORED_FIRST, EventGame, Limit, Preset
from carambola.events.records import Basis, Scoring, System, TieBreak
from carambola.text import later

_WINS_FIRST = (TieBreak.WINS, TieBreak.DIFFERENCE, TieBreak.HEAD_TO_HEAD)

EVENTS = EventGame(
    table_size=4,
    systems=(System.LEAGUE, System.KNOCK_OUT),
    presets=(
        Preset(
            later("Total points scored"),
            Scoring(basis=Basis.SCORED, tie_breaks=_WINS_FIRST),
            later("A league on total points is the game's own rule. The tie-breaks are Carambola's."),
        ),
        Preset(later("Average points a match"), Scoring(basis=Basis.AVERAGE, tie_breaks=_WINS_FIRST)),
        Preset(later("3-1-0, then points scored"), Scoring(tie_breaks=SCORED_FIRST)),
    ),
    cuts=(2, 3, 4, 8, 12, 16),
    minutes=120,
    goals={"north": later("North"), "east": later("East"), "south": later("South"), "west": later("West")},
    varies_tables=False,
    likely_scores=range(-30, 61),
    limit=Limit(later("Budget, in gold"), "budget", most=MOST_GOLD, usual=0),
    verdict=verdict,
    scorer=lambda deed, entry: entry.args.get("who") if entry.code in ("try", "shot-scored") else None,
    match_options=lambda table, knock_out: {"goals": [seat.goal for seat in table.seats], "knock_out": knock_out},
)
