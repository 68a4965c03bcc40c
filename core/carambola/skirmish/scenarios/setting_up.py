"""Laying a scenario out on a match's table, and reading it back from there."""

import math
from itertools import product

from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.skirmish import edits
from carambola.skirmish.deployment import Region, home_of
from carambola.skirmish.geometry.bodies import body_of, obstacles, upright
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.geometry.placing import is_clear, is_on_table, set_against, spot_on
from carambola.skirmish.pieces import MIDDLE, TABLE, Figure, Objective, Scenery
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.scenario import MOST_PLACES, Scenario, Tally
from carambola.skirmish.scenarios.deploying import champions, is_deploying
from carambola.skirmish.whereabouts import put

_WHOLE_TABLE = Region(0, 0, TABLE, TABLE)
_ELBOW_ROOM = 0.8


def set_scenario(state: State, scenario: Scenario | None) -> None:
    """Markers move only if the scenario moves them, and characters only before the first round."""
    before = scenario_on(state)
    if scenario is None:
        for record in (*state.all(Scenario), *state.all(Tally)):
            state.remove(record)
        return
    fallen = tuple(each.id for each in state.all(Figure) if not each.in_play)
    state.put(scenario, state.find(Tally) or Tally(fallen=fallen))
    if before is None or before.objectives != scenario.objectives:
        _lay_markers(state, scenario)
    if is_deploying(state):
        line_up(state)


def scenario_on(state: State) -> Scenario | None:
    """The match's scenario, with its markers where they now lie."""
    scenario = state.find(Scenario)
    if scenario is None or not has_board(state):
        return scenario
    markers = state.all(Objective)[:MOST_PLACES]
    return scenario.but(objectives=tuple(_WHOLE_TABLE.nearest_to(each.at) for each in markers))


def scenery_on(state: State) -> tuple[Scenery, ...] | None:
    """As it stands, but undamaged."""
    return tuple(each.but(damage=0) for each in state.all(Scenery) if each.in_play) if has_board(state) else None


def line_up(state: State) -> None:
    """Brings into its zone whoever has not been deployed, and the champions to the centre."""
    centre = champions(state)
    for figure in state.all(Figure):
        home = home_of(state, figure.team)
        if figure.id not in (*centre, *state.get(Tally).deployed) and not home.holds(figure.at):
            _bring_home(state, figure.id, home)
    for side, id in zip((-1, 1), centre, strict=False):
        edits.place(state, id, (MIDDLE[0] + side * upright(state, id).outline.radius, MIDDLE[1]), snap=False)
    if len(centre) == len(state.all(Team)) and not body_of(state, centre[0]).touches(body_of(state, centre[1])):
        edits.place(state, centre[1], set_against(body_of(state, centre[1]), body_of(state, centre[0])))


def _lay_markers(state: State, scenario: Scenario) -> None:
    markers = state.all(Objective)
    for spare in markers[len(scenario.objectives) :]:
        state.remove(spare)
    for index, at in enumerate(scenario.objectives):
        if index < len(markers):
            state.put(markers[index].but(at=at))
        else:
            edits.add_objective(state, at)


def _bring_home(state: State, id: str, home: Region) -> None:
    """On the ground, clear of its friends, and near the middle of the zone."""
    mover, others = upright(state, id), obstacles(state, but=(id,))
    middle = home.spread()[0]
    grid = product(range(int(home.left) + 1, int(home.right)), range(int(home.top) + 1, int(home.bottom)))

    def has_room(at: Point) -> bool:
        there = mover.moved(at, 0)
        is_crowded = any(there.is_near(other, _ELBOW_ROOM) for other in others if not other.is_scenery)
        return not is_crowded and is_on_table(mover, at) and is_clear(mover, spot_on(None, at), others)

    if at := next(filter(has_room, sorted(grid, key=lambda at: math.dist(at, middle))), None):
        put(state, id, spot_on(None, at))
    else:
        edits.place(state, id, middle, snap=False)
