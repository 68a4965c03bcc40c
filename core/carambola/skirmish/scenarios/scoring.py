"""A scenario's Victory Points, and its end."""

from collections import Counter
from typing import Any

from carambola import limits
from carambola.engine.effects import Role
from carambola.engine.notes import Rule
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.characters import Character
from carambola.skirmish.in_force import audience
from carambola.skirmish.moments import CountingRounds, Event, Felled, Judging, MatchEnding, Missed, RoundEnding
from carambola.skirmish.pieces import Figure, Objective
from carambola.skirmish.scenario import SCENARIO, Scenario, Tally
from carambola.skirmish.scenarios.objectives import holder_of
from carambola.skirmish.scenarios.ready_made import rule_for
from carambola.skirmish.scenarios.zones import ZoneHolders, sole_leader
from carambola.skirmish.traits import Ability
from carambola.skirmish.turn import MOST_POINTS, Score


def _score(play: Play, team: str, points: int, code: str, rule: Rule, **why: Any) -> None:
    if points > 0:
        play.state.update(Score, team, points=min(play.state.get(Score, team).points + points, MOST_POINTS))
        play.log(code, rule, team=team, points=points, **why)


def _holders(state: State) -> dict[str, str]:
    """By objective, for those that are held."""
    return {each.id: team for each in state.all(Objective) if (team := holder_of(state, each))}


@SCENARIO.on(Felled, Role.ANY, order=1)
def _felled(me: Ability, felled: Felled) -> None:
    _score_fallen(felled.play, felled.who)


def _score_fallen(play: Play, who: str) -> None:
    """The rival scores, whoever did it."""
    state, scenario, fallen = play.state, play.state.get(Scenario), Character(play.state, who)
    points = scenario.per_incapacitated + scenario.per_level * fallen.card.level
    for rival in (team.id for team in state.all(Team) if team.id != fallen.team):
        _score(play, rival, points, "scored-fallen", rules.SCENARIO_SETTING, who=who)
    state.update(Tally, fallen=tuple(dict.fromkeys((*state.get(Tally).fallen, who))))


def _score_those_removed_by_hand(me: Ability, event: Event) -> None:
    for figure in event.state.all(Figure):
        if not figure.in_play and figure.id not in event.state.get(Tally).fallen:
            _score_fallen(event.play, figure.id)


SCENARIO.on(RoundEnding, Role.ANY, order=-2)(_score_those_removed_by_hand)
SCENARIO.on(MatchEnding, Role.ANY, order=-2)(_score_those_removed_by_hand)


@SCENARIO.on(RoundEnding, Role.ANY, order=1)
def _score_the_round(me: Ability, ending: RoundEnding) -> Steps[None]:
    play, state, scenario = ending.play, ending.state, ending.state.get(Scenario)
    still_out = tuple(each.id for each in state.all(Figure) if not each.in_play)
    state.update(Tally, fallen=still_out)
    holders, rule = _holders(state), rule_for(scenario, "per_objective")
    for objective, team in holders.items():
        _score(play, team, scenario.per_objective, "scored-objective", rule, objective=objective)
    _score_holding_all(play, scenario, holders)
    _score_runs(play, scenario, holders)
    if scenario.per_zone and scenario.zones:
        about = {"way": scenario.zone_held_by}
        question = ZoneHolders(name="zones", rule=rules.SCENARIO_SETTING, who="", owner="", about=about, state=state)
        for number, team in enumerate((yield from question.ask(play)), 1):
            if team:
                _score(play, team, scenario.per_zone, "scored-zone", rules.SCENARIO_SETTING, number=number)


def _score_holding_all(play: Play, scenario: Scenario, holders: dict[str, str]) -> None:
    sides, state = set(holders.values()), play.state
    if len(sides) == 1 and len(holders) == len(state.all(Objective)) and not state.get(Tally).had_all:
        state.update(Tally, had_all=True)
        _score(play, sides.pop(), scenario.first_to_all, "scored-all", rule_for(scenario, "first_to_all"))


def _score_runs(play: Play, scenario: Scenario, holders: dict[str, str]) -> None:
    tally, rounds = play.state.get(Tally), scenario.run_rounds
    runs, scored = {}, list(tally.runs_scored)
    for objective, team in holders.items():
        last, length = tally.runs.get(objective, (team, 0))
        length = min(length + 1, limits.STAT) if last == team else 1
        runs[objective] = (team, length)
        earlier = [each for side, each in scored if side == team]
        is_spent = {"once": bool(earlier), "per-objective": objective in earlier, "always": False}[scenario.run_scores]
        if scenario.for_a_run and length % rounds == 0 and not is_spent:
            rule = rules.SCENARIO_SETTING if earlier else rule_for(scenario, "for_a_run", "run_rounds")
            _score(play, team, scenario.for_a_run, "scored-run", rule, objective=objective, rounds=rounds)
            scored.append((team, objective))
    play.state.update(Tally, runs=runs, runs_scored=tuple(scored))


def survivors(state: State) -> list[str]:
    """The sides that have someone on the table, or due back."""
    figures = state.all(Figure)
    left = (each for each in figures if each.in_play or audience(state).tell(Missed(state=state, who=each.id)).due_back)
    # With miniatures, a side may have no roster at all.
    unlisted = {team.id for team in state.all(Team)} - {each.team for each in figures}
    return sorted({each.team for each in left} | unlisted)


@SCENARIO.on(CountingRounds, Role.ANY)
def _its_own_length(me: Ability, counting: CountingRounds) -> None:
    if (rounds := counting.state.get(Scenario).rounds) is not None:
        counting.rounds = rounds


@SCENARIO.on(Judging, Role.ANY)
def _judge(me: Ability, judging: Judging) -> None:
    state = judging.state
    is_decided = state.get(Scenario).survivor_wins and len(survivors(state)) < len(state.all(Team))
    judging.over = judging.is_last_round or (is_decided and not state.get(Setup).practice)


@SCENARIO.on(MatchEnding, Role.ANY)
def _score_the_end(me: Ability, ending: MatchEnding) -> None:
    play, state, scenario = ending.play, ending.state, ending.state.get(Scenario)
    if team := sole_leader(Counter(_holders(state).values())):
        _score(play, team, scenario.most_objectives, "scored-most", rule_for(scenario, "most_objectives"))
    if scenario.survivor_wins and len(left := survivors(state)) == 1:
        play.log("left-alone", rules.SCENARIO_SETTING, team=left[0])
        best_rival = max(score.points for score in state.all(Score) if score.id != left[0])
        _score(
            play, left[0], best_rival + 1 - state.get(Score, left[0]).points, "scored-survivor", rules.SCENARIO_SETTING
        )
