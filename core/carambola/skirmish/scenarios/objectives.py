"""Taking, picking up, carrying and dropping objectives."""

from collections.abc import Iterator
from typing import Literal

from carambola.engine.effects import Role
from carambola.engine.notes import Note, Rule, note
from carambola.engine.prospects import Prospect
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Id
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction, activate, activate_if_due, out_of_turn
from carambola.skirmish.characters import Character, characters_in_play
from carambola.skirmish.geometry.bodies import Body, body_of, scenery_bodies, surface_under
from carambola.skirmish.geometry.outlines import circle
from carambola.skirmish.in_force import audience
from carambola.skirmish.moments import ActivationEnded, Damaged, Event, Hit, Landed, Moving, Reaching, RoundEnding
from carambola.skirmish.pieces import Figure, Objective
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.scenario import SCENARIO, Scenario
from carambola.skirmish.scenarios.ready_made import rule_for
from carambola.skirmish.traits import Ability
from carambola.skirmish.usage import unable, unaffordable

MARKER_RADIUS = 0.55
_MARKER_HEIGHT = 0.2


def holder_of(state: State, objective: Objective) -> str | None:
    """The side that controls it. Where objectives are carried, one on the ground is nobody's."""
    scenario = state.find(Scenario)
    if scenario is None or not scenario.carried:
        return objective.owner
    return state.get(Figure, objective.carrier).team if objective.carrier else None


def carried_by(state: State, who: str) -> list[Objective]:
    return [each for each in state.all(Objective) if each.carrier == who]


def touches(state: State, who: str, objective: Objective) -> bool:
    """A marker lies on top of whatever scenery is there."""
    under = surface_under(objective.at, scenery_bodies(state))
    marker = Body("", objective.at, circle(MARKER_RADIUS), under.top if under else 0.0, _MARKER_HEIGHT, False)
    return body_of(state, who).touches(marker)


def cannot_take(taker: Character, objective: Objective) -> list[Note]:
    """With miniatures the players are trusted with contact."""
    state, scenario = taker.state, taker.state.get(Scenario)
    reaching = audience(state).tell(Reaching(state=state, who=taker.id))
    objections = out_of_turn(taker) + unable(taker) + reaching.objections
    if objective.carrier:
        return [*objections, note("already-carried", rules.CARRYING, who=objective.carrier)]
    if holder_of(state, objective) == taker.team:
        objections.append(note("already-held", rules.VICTORY_POINTS, objective=objective.id))
    if scenario.carried and carried_by(state, taker.id) and not reaching.carries_many:
        objections.append(note("hands-full", rules.SCENARIO_SETTING, who=taker.id))
    if has_board(state):
        if not touches(state, taker.id, objective):
            objections.append(note("objective-out-of-reach", rules.CONTACT, objective=objective.id))
        enemies = (each.id for each in characters_in_play(state) if each.team != taker.team and each.is_standing)
        if scenario.guarded and (guard := next((id for id in enemies if touches(state, id, objective)), None)):
            objections.append(note("objective-guarded", rules.SCENARIO_SETTING, who=guard))
    return objections + unaffordable(taker, scenario.cost, rule_for(scenario, "cost"))


class _ObjectiveAction(CharacterAction):
    objective: Id

    def fits(self, state: State) -> bool:
        return super().fits(state) and bool(state.find(Scenario) and state.find(Objective, self.objective))


class TakeObjective(_ObjectiveAction):
    """Takes control of it or, where objectives are carried, picks it up."""

    do: Literal["take-objective"] = "take-objective"

    def headline(self) -> Note:
        return note("take-objective", who=self.by, objective=self.objective)

    def perform(self, play: Play) -> Steps[None]:
        state, taker, scenario = play.state, Character(play.state, self.by), play.state.get(Scenario)
        yield from activate_if_due(play, taker)
        yield from self.refuse(play, cannot_take(taker, state.get(Objective, self.objective)))
        yield from activate(play, taker)
        taker.pay(scenario.cost)
        state.update(Objective, self.objective, owner=taker.team, carrier=self.by if scenario.carried else None)
        code = "objective-picked-up" if scenario.carried else "objective-taken"
        play.log(code, rule_for(scenario, "cost"), who=self.by, objective=self.objective, cost=scenario.cost)


class DropObjective(_ObjectiveAction):
    """It costs nothing."""

    do: Literal["drop-objective"] = "drop-objective"

    def headline(self) -> Note:
        return note("drop-objective", who=self.by, objective=self.objective)

    def fits(self, state: State) -> bool:
        return super().fits(state) and state.get(Objective, self.objective).carrier == self.by

    def perform(self, play: Play) -> Steps[None]:
        carrier = Character(play.state, self.by)
        yield from self.refuse(play, out_of_turn(carrier))
        yield from activate(play, carrier)
        _drop(play, self.by, self.objective, rules.SCENARIO_SETTING)


def objective_prospects(character: Character) -> Iterator[Prospect]:
    """One for each objective that is in its hands, or on the ground and not its side's."""
    state, who = character.state, character.id
    if (scenario := state.find(Scenario)) is None:
        return
    for each in state.all(Objective):
        if each.carrier == who:
            yield _prospect("drop", out_of_turn(character), DropObjective(by=who, objective=each.id))
        elif not each.carrier and holder_of(state, each) != character.team:
            name = "pick-up" if scenario.carried else "take"
            yield _prospect(name, cannot_take(character, each), TakeObjective(by=who, objective=each.id))


def _prospect(name: str, why_not: list[Note], action: _ObjectiveAction) -> Prospect:
    return Prospect(name, tuple(why_not), lambda: [action], action.objective)


def _drop(play: Play, who: str, objective: str, rule: Rule | None) -> None:
    play.state.update(Objective, objective, carrier=None, owner=None, at=play.state.get(Figure, who).at)
    play.log("objective-dropped", rule, who=who, objective=objective)


def _drop_all(play: Play, who: str, rule: Rule | None) -> None:
    for objective in carried_by(play.state, who):
        _drop(play, who, objective.id, rule)


@SCENARIO.on(Moving, Role.ANY)
def _no_teleporting(me: Ability, moving: Moving) -> None:
    if moving.how == "place" and carried_by(moving.state, moving.who):
        moving.objections.append(note("carrier-cannot-teleport", rules.CARRYING, who=moving.who))


def _struck(me: Ability, blow: Event) -> None:
    if blow.state.get(Scenario).dropped_when == ("damaged" if isinstance(blow, Damaged) else "hit"):
        _drop_all(blow.play, blow.who, rules.SCENARIO_SETTING)


def _let_go_if_unable(me: Ability, event: Event) -> None:
    """For one that has shrunk, say, since it picked the objective up."""
    for carrier in dict.fromkeys(each.carrier for each in event.state.all(Objective) if each.carrier):
        if objections := audience(event.state).tell(Reaching(state=event.state, who=carrier)).objections:
            _drop_all(event.play, carrier, objections[0].rule)


# An area attack lands with no hit roll.
SCENARIO.on(Hit, Role.ANY)(_struck)
SCENARIO.on(Landed, Role.ANY, order=-1)(_struck)
SCENARIO.on(Damaged, Role.ANY, order=-1)(_struck)
SCENARIO.on(ActivationEnded, Role.ANY)(_let_go_if_unable)
SCENARIO.on(RoundEnding, Role.ANY, order=-3)(_let_go_if_unable)
