"""What each side can expect to end with: its score, the harm that it has done, and the objectives that it holds."""

from math import exp, sqrt

from carambola.coaching.tactics import Outlook
from carambola.engine.state import State
from carambola.skirmish.pieces import Condition, Figure, Objective, Profile, TimedModifier
from carambola.skirmish.rounds import round_limit
from carambola.skirmish.scenario import Scenario, Tally
from carambola.skirmish.scenarios.objectives import holder_of
from carambola.skirmish.scenarios.zones import zone_holders
from carambola.skirmish.turn import Phase, Score, Turn

_NO_SCENARIO = Scenario()
_USUAL_LEVEL = 7
_POINTS_A_CHARACTER = 2.5
"""Victory Points are scaled so that felling a usual character is worth at most this."""
_ROUNDS_WITH_NO_LIMIT = 4
_A_LEVEL = 0.16
"""What a Level still in the fight is worth, apart from any points for felling it."""
_LOST = {Condition.STANDING: 0.0, Condition.KNOCKED_DOWN: 0.08, Condition.KO: 0.45}
_A_POW, _AN_EFFECT = 0.012, 0.06
_DOUBT, _LEAST_DOUBT = 1.15, 0.15


def rounds_left(state: State) -> float:
    """With the share of this one that is still to be played."""
    turn, figures = state.get(Turn), [each for each in state.all(Figure) if each.in_play]
    limit = round_limit(state) or turn.round + _ROUNDS_WITH_NO_LIMIT
    to_act = sum(not each.activated or each.id == turn.active for each in figures) / max(len(figures), 1)
    this_round = {Phase.DEPLOYMENT: 1.0, Phase.ACTION: to_act}.get(turn.phase, 0.0)
    return max(limit - turn.round, 0) + this_round


def outlook(state: State, resting: str) -> Outlook:
    scenario = state.find(Scenario) or _NO_SCENARIO
    scale = max((scenario.per_incapacitated + scenario.per_level * _USUAL_LEVEL) / _POINTS_A_CHARACTER, 1)
    points = {score.id: score.points / scale for score in state.all(Score)}
    if state.get(Turn).phase is Phase.OVER:
        return Outlook(points, _LEAST_DOUBT)
    left = rounds_left(state)
    time = 1 - 0.9 * exp(-left / 1.5)
    for figure in state.all(Figure):
        card = state.get(Profile, figure.id).card
        hurt = min(figure.damage / max(sum(card.endurance), 1), 1)
        lost = hurt * (0.5 + 0.3 * hurt) if figure.in_play else 1
        lost += (1 - lost) * _LOST.get(figure.state, 0)
        bounty = (scenario.per_incapacitated + scenario.per_level * card.level) / scale if figure.in_play else 0
        points[figure.team] += time * (_A_LEVEL * card.level * (1 - lost) - bounty * lost)
        points[figure.team] += _A_POW * figure.pow * figure.in_play
    for source, *_ in dict.fromkeys((each.source, each.who, each.name) for each in state.all(TimedModifier)):
        if cause := state.find(Figure, source):
            points[cause.team] += _AN_EFFECT * time
    for team, held in _holdings(state, scenario, left):
        points[team] += held / scale
    return Outlook(points, _LEAST_DOUBT + _DOUBT * sqrt(left))


def _holdings(state: State, scenario: Scenario, left: float) -> list[tuple[str, float]]:
    """What is held now is likely to score this round, and less likely in each that follows."""
    if scenario is _NO_SCENARIO:
        return []
    whole = int(left) if left % 1 else int(left) - (state.get(Turn).phase is not Phase.FINAL and left > 0)
    times = sum(0.62 ** (left - whole + nth) ** 0.8 for nth in range(whole + 1))
    objectives = state.all(Objective)
    prizes = scenario.most_objectives + scenario.first_to_all * (not state.get(Tally).had_all) / 2
    prizes += scenario.for_a_run * (left + state.get(Turn).round >= scenario.run_rounds)
    an_objective = scenario.per_objective * times + prizes * 1.5 / max(len(objectives), 1) * (0.5 + 0.5 * 0.6**left)
    held = [(team, an_objective) for each in objectives if (team := holder_of(state, each))]
    zones = zone_holders(state) if scenario.per_zone else []
    return held + [(team, scenario.per_zone * times) for team in zones if team]
