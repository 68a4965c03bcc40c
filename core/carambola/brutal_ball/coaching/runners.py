"""The teams as an estimate sees them: who can get how far, and when."""

from typing import NamedTuple

from carambola.brutal_ball.line_up import clockwise
from carambola.brutal_ball.pitch import GOAL_SQUARES, Square
from carambola.brutal_ball.records import Activation, Coach, Condition, Fixture, HouseRules, Player, Signing, Turn
from carambola.brutal_ball.sizes import ON_SEVEN
from carambola.engine.state import State, derived_from

_FITNESS = {
    Condition.STANDING: 1.0,
    Condition.CARRIED: 0.8,
    Condition.PRONE: 0.7,
    Condition.BENCH: 0.75,
    Condition.STUNNED: 0.5,
    Condition.CONCUSSED: 0.35,
    Condition.UNCONSCIOUS: 0.25,
}
_GETTING_UP = 3
"""The squares that being prone is taken to cost."""


class Runner(NamedTuple):
    id: str
    at: Square
    standing: bool
    reach: int
    """The squares that he covers in a turn."""
    throw: int
    size: int


class Squad(NamedTuple):
    runners: list[Runner]
    """Those on the pitch, and as many from the bench as there is room for."""
    fitness: float


class Side(NamedTuple):
    runners: list[Runner]
    fitness: float
    turns: int
    """Those yet to begin."""
    is_to_come: bool
    """Whether one of them is in this round."""
    wait: int
    """How many turns begin until the first of them, itself included."""
    to_act: float
    """The share of its players who may still act in this turn."""


class Field:
    def __init__(self, state: State, resting: str) -> None:
        turn, active, squads = state.get(Turn), state.get(Activation), _squads(state)
        self.rounds_after = max(state.get(HouseRules).rounds - turn.round, 0)
        self.now: dict[str, int] = {}
        """The squares left to each player who may still act in this turn."""
        for each in squads[turn.team].runners if turn.team else ():
            if each.id != resting and each.id not in turn.activated:
                gone = 0 if each.id != active.who else each.reach if active.halted else active.squares
                self.now[each.id] = max(each.reach - gone, 0)
        self.sides: dict[str, Side] = {}
        """In the order of play."""
        at, to_act = list(squads).index(turn.team) if turn.team else -1, len(self.now) / state.get(Fixture).side
        for place, (team, squad) in enumerate(squads.items()):
            turns, wait = self.rounds_after + (place > at), (place - at) % len(squads) or len(squads)
            self.sides[team] = Side(*squad, turns, place > at, wait, to_act * (place == at))


@derived_from(Signing)
def _builds(state: State) -> dict[str, tuple[int, int, int]]:
    profiles = ((each.id, each.profile) for each in state.all(Signing))
    return {id: (max(each.move + each.run, 1), each.throw, ON_SEVEN[each.size]) for id, each in profiles}


@derived_from(Player, Signing, Fixture, Coach)
def _squads(state: State) -> dict[str, Squad]:
    builds, most = _builds(state), state.get(Fixture).side
    players: dict[str, list[Player]] = {team: [] for team in clockwise([coach.id for coach in state.all(Coach)])}
    for player in state.all(Player):
        players[player.team].append(player)
    return {team: _squad(team, each, builds, most) for team, each in players.items()}


def _squad(team: str, players: list[Player], builds: dict[str, tuple[int, int, int]], most: int) -> Squad:
    runners, bench, fitness = [], [], []
    for player in players:
        condition = player.state
        fitness.append(_FITNESS.get(condition, 0.0))
        if at := player.at:
            (reach, throw, size), standing = builds[player.id], condition is Condition.STANDING
            runners.append(
                Runner(player.id, at, standing, reach if standing else max(reach - _GETTING_UP, 1), throw, size)
            )
        elif condition is Condition.BENCH:
            bench.append(player.id)
    if (room := most - len(runners)) > 0:
        fastest = sorted(bench, key=builds.__getitem__, reverse=True)[:room]
        runners += [Runner(id, GOAL_SQUARES[team][1], False, *builds[id]) for id in fastest]
    fitness.sort(reverse=True)
    return Squad(runners, (sum(fitness[:most]) + 0.1 * sum(fitness)) / most)
