"""How an event of the skirmish is run."""

from carambola.events.description import SCORED_FIRST, EventGame, Limit, Preset
from carambola.events.records import Scoring, System, TieBreak
from carambola.skirmish.library.legality import verdict
from carambola.skirmish.scenarios.ready_made import TITLES
from carambola.text import later

_SCHEDULE_FIRST = (TieBreak.SCHEDULE, TieBreak.HEAD_TO_HEAD, TieBreak.DIFFERENCE, TieBreak.SCORED)

EVENTS = EventGame(
    table_size=2,
    systems=(System.SWISS, System.ROUND_ROBIN, System.KNOCK_OUT),
    presets=(
        Preset(later("3-1-0, then VP scored"), Scoring(tie_breaks=SCORED_FIRST)),
        Preset(
            later("3-1-0, a draw within 4 VP"),
            Scoring(draw_margin=4, tie_breaks=SCORED_FIRST),
            later("The margin and the VP tie-break are from the 2017 DC event rules. The rest is Carambola's."),
        ),
        Preset(later("3-1-0, then strength of schedule"), Scoring(tie_breaks=_SCHEDULE_FIRST)),
    ),
    cuts=(2, 4, 8, 16, 32),
    minutes=90,
    goals={},
    varies_tables=True,
    likely_scores=range(-5, 81),
    limit=Limit(later("Level limit"), "level_limit", most=999, usual=50),
    verdict=verdict,
    scorer=lambda deed, entry: deed.action.get("by") if deed.action and entry.code == "scored-fallen" else None,
    scenarios=TITLES,
    match_options=lambda table, knock_out: {},
)
