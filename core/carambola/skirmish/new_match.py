"""Setting a match up: the teams on their edges and the scenery of a ready-made table."""

from collections.abc import Iterator, Sequence
from functools import cache

from carambola.engine.game import MatchPlan
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.engine.values import Value
from carambola.skirmish.cards import Card, Squad, base_radius
from carambola.skirmish.edits import add_character
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.pieces import TABLE, Objective, Scenery
from carambola.skirmish.scenarios.ready_made import as_shared
from carambola.skirmish.scenarios.setting_up import set_scenario
from carambola.skirmish.team_cards import give_bonuses
from carambola.skirmish.turn import Phase, Score, Turn
from carambola.text import later
from carambola_resources import ROOT

SIDES = ("red", "blue")
TABLES = {"crossroads": later("City crossroads"), "docks": later("The docks"), "empty": later("An empty table")}
DEFAULT_TABLE = "crossroads"

_FIRST_RANK = 4.0
_MOST_IN_A_RANK = 12


class Table(Value):
    scenery: tuple[Scenery, ...] = ()
    objectives: tuple[Objective, ...] = ()


@cache
def table_named(name: str) -> Table:
    if name == "empty":
        return Table()
    return Table.model_validate_json((ROOT / "tables" / "skirmish" / f"{name}.json").read_bytes())


def new_match(plan: MatchPlan) -> State:
    """`options["table"]` is a name in TABLES, and `options["scenario"]` a ready-made one's or a SharedScenario."""
    settings = {name: getattr(plan, name) for name in Setup.model_fields if name != "id"}
    setup = Setup(**settings)
    state = State([setup, plan.house_rules, Turn(phase=Phase.DEPLOYMENT if setup.has_turns else Phase.ACTION)])
    shared = as_shared(plan.options.get("scenario"))
    if plan.board:
        table = table_named(plan.options.get("table", DEFAULT_TABLE))
        if shared:
            table = Table(scenery=table.scenery if shared.scenery is None else shared.scenery)
        state.put(*table.scenery, *table.objectives)
    for colour, (team, roster) in enumerate(zip(SIDES, plan.rosters, strict=True)):
        state.put(Team(id=team, name=roster.name, colour=colour), Score(id=team))
        cards = roster.members if isinstance(roster, Squad) else ()
        ranked = zip(cards, _ranks(cards), strict=True)
        ids = [add_character(state, team, card, (TABLE - x, y) if colour else (x, y)) for card, (x, y) in ranked]
        if isinstance(roster, Squad):
            give_bonuses(state, roster, ids)
    if shared:
        set_scenario(state, shared.scenario)
    return state


def _ranks(cards: Sequence[Card]) -> Iterator[Point]:
    """Spread down the left edge, in further ranks if one cannot hold them."""
    width = 2 * max(map(base_radius, cards), default=1.0) + 0.1
    in_a_rank = max(min(_MOST_IN_A_RANK, int(TABLE / width), len(cards)), 1)
    spacing = max(width, min(4.0, TABLE / in_a_rank))
    for index in range(len(cards)):
        rank, place = divmod(index, in_a_rank)
        x = max(_FIRST_RANK, width / 2) + (0, -1, *range(1, rank + 1))[rank] * width
        yield round(min(max(x, width / 2), TABLE / 2), 2), round(TABLE / 2 + (place - (in_a_rank - 1) / 2) * spacing, 2)
