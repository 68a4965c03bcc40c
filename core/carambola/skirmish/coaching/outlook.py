"""What each side can expect to end with: its score, the harm that it has done, and the objectives that it holds."""

from math import ceil, exp, sqrt

from carambola.coaching.tactics import Outlook
from carambola.engine.state import State
from carambola.skirmish.coaching.threats import Fighter, Prize, threats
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
_A_POW, _A_POW_TO_ACT_WITH, _AN_EFFECT = 0.012, 0.05, 0.06
_HARM_A_ROUND = 3.5
"""What one character can expect to suffer. It makes the weakest the best target as time runs out."""
_KEPT = 0.62
"""The chance of still holding an objective a round later."""
_DOUBT, _LEAST_DOUBT = 1.15, 0.15


def rounds_left(state: State) -> float:
    """With the share of this one that is still to be played."""
    turn, figures = state.get(Turn), [each for each in state.all(Figure) if each.in_play]
    limit = round_limit(state) or turn.round + _ROUNDS_WITH_NO_LIMIT
    to_act = sum(not each.activated or each.id == turn.active for each in figures) / max(len(figures), 1)
    this_round = {Phase.DEPLOYMENT: 1.0, Phase.ACTION: to_act}.get(turn.phase, 0.0)
    return max(limit - turn.round, 0) + this_round


def outlook(state: State, resting: str, wary: bool) -> Outlook:
    scenario, turn = state.find(Scenario) or _NO_SCENARIO, state.get(Turn)
    scale = max((scenario.per_incapacitated + scenario.per_level * _USUAL_LEVEL) / _POINTS_A_CHARACTER, 1)
    points = {score.id: score.points / scale for score in state.all(Score)}
    if turn.phase is Phase.OVER:
        return Outlook(points, _LEAST_DOUBT)
    left, fighters = rounds_left(state), []
    time = 1 - 0.9 * exp(-left / 1.5)
    for figure in state.all(Figure):
        if figure.in_play:
            card = state.get(Profile, figure.id).card
            hurt = min(figure.damage / max(sum(card.endurance), 1), 1)
            fit = (1 - hurt * (0.5 + 0.3 * hurt)) * (1 - _LOST[figure.state])
            bounty = (scenario.per_incapacitated + scenario.per_level * card.level) / scale
            finished_off = 0.9 * exp(-(((1 - hurt) * sum(card.endurance) / (_HARM_A_ROUND * left + 0.3)) ** 1.5))
            worth = time * _A_LEVEL * card.level * fit - bounty * (time * (1 - fit) + finished_off) / 2
            to_act = turn.phase is Phase.ACTION and figure.id != resting and _has_its_go(figure, turn)
            points[figure.team] += worth + figure.pow * (_A_POW_TO_ACT_WITH if to_act else _A_POW)
            fighters.append(Fighter(figure, to_act, worth + bounty))
    for source, *_ in dict.fromkeys((each.source, each.who, each.name) for each in state.all(TimedModifier)):
        if cause := state.find(Figure, source):
            points[cause.team] += _AN_EFFECT * time
    ends = _rounds_to_end(left, turn)
    times: float = sum(_KEPT ** max(left - ends + 1 + nth, 0) ** 0.8 for nth in range(ends))
    prizes = [Prize(each, holder_of(state, each), 0.0) for each in state.all(Objective) if scenario is not _NO_SCENARIO]
    prizes = [each._replace(worth=_worth(state, each, len(prizes), left, times) / scale) for each in prizes]
    for team, worth in [(each.holder, each.worth) for each in prizes] + _zones(state, scenario, times / scale):
        if team:
            points[team] += worth
    if wary and turn.phase is not Phase.DEPLOYMENT:
        for team, worth in threats(state, fighters, prizes, another_round=ends > (turn.phase is Phase.ACTION)):
            points[team] += worth
    return Outlook(points, _LEAST_DOUBT + _DOUBT * sqrt(left))


def _has_its_go(figure: Figure, turn: Turn) -> bool:
    return figure.state is not Condition.KO and (not figure.activated or figure.id == turn.active)


def _rounds_to_end(left: float, turn: Turn) -> int:
    return max(ceil(left), turn.phase is Phase.ACTION)


def _worth(state: State, prize: Prize, count: int, left: float, times: float) -> float:
    """What is held now is likely to score this round, and less likely in each that follows."""
    scenario, tally = state.get(Scenario), state.get(Tally)
    last, length = tally.runs.get(prize.objective.id, (None, 0))
    could_run = length * (last == prize.holder) + _rounds_to_end(left, state.get(Turn)) >= scenario.run_rounds
    bonuses = (
        scenario.most_objectives + scenario.first_to_all * (not tally.had_all) / 2 + scenario.for_a_run * could_run
    )
    return scenario.per_objective * times + bonuses * 1.5 / count * (0.5 + 0.5 * exp(-left / 2))


def _zones(state: State, scenario: Scenario, times: float) -> list[tuple[str | None, float]]:
    return [(team, scenario.per_zone * times) for team in (zone_holders(state) if scenario.per_zone else ())]
