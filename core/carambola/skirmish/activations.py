"""The Action phase: whose turn it is, and what every action of a character has in common."""

from carambola.engine.notes import Note, Rule, note
from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.engine.steps import Action, Play, Steps, refuse
from carambola.engine.values import Id
from carambola.skirmish import rules
from carambola.skirmish.cards import Attack, Frequency, Power
from carambola.skirmish.characters import Character
from carambola.skirmish.pieces import Condition, Figure
from carambola.skirmish.turn import Phase, Turn, keeps_count, takes_turns


class CharacterAction(Action):
    by: Id

    @property
    def actor(self) -> str:
        return self.by

    def fits(self, state: State) -> bool:
        figure = state.find(Figure, self.by)
        return figure is not None and figure.in_play

    def refuse(self, play: Play, objections: list[Note], *, waivable: bool = True) -> Steps[None]:
        return refuse(play, objections, who=self.by, owner=play.state.get(Figure, self.by).team, waivable=waivable)


def waiting(state: State, team: str | None = None) -> list[Figure]:
    """Characters that have yet to be activated this round. A KO one is passed over."""
    able = (f for f in state.all(Figure) if f.state in (Condition.STANDING, Condition.KNOCKED_DOWN))
    return [figure for figure in able if not figure.activated and team in (None, figure.team)]


def first_with_someone_waiting(state: State, starting_with: str | None, *, skip: int = 0) -> str | None:
    teams = [team.id for team in state.all(Team)]
    start = teams.index(starting_with) + skip if starting_with in teams else 0
    return next((team for team in teams[start:] + teams[:start] if waiting(state, team)), None)


def team_due(state: State) -> str | None:
    """The side that starts the next activation. One with nobody left yields its turn."""
    turn = state.get(Turn)
    return first_with_someone_waiting(state, turn.acting, skip=1 if turn.active else 0)


def out_of_turn(character: Character) -> list[Note]:
    """Why a character cannot act now. Acting with one that is due ends the activation before it."""
    state = character.state
    turn = state.get(Turn)
    if not takes_turns(state):
        return []
    if turn.phase is not Phase.ACTION:
        return [note("not-action-phase", rules.ACTIVATIONS, phase=turn.phase)]
    if turn.active == character.id or character.is_ko:
        return []
    if character.figure.activated:
        return [note("already-activated", rules.ACTIVATIONS, who=character.id)]
    due = team_due(state)
    return [note("not-their-turn", rules.ACTIVATIONS, team=due)] if due not in (None, character.team) else []


def unable(character: Character) -> list[Note]:
    if character.is_standing:
        return []
    return [note("cannot-act", rules.CANNOT_ACT, who=character.id, state=character.figure.state)]


def unaffordable(character: Character, cost: int, rule: Rule) -> list[Note]:
    if character.can_pay(cost):
        return []
    return [note("not-enough-pow", rule, who=character.id, cost=cost, pow=character.figure.pow)]


def used_up(character: Character, ability: Attack | Power) -> list[Note]:
    figure = character.figure
    if ability.frequency is Frequency.EXTRAORDINARY and ability.name in figure.used_this_round:
        return [note("already-used", rules.FREQUENCY)]
    if ability.frequency is Frequency.UNIQUE and ability.name in figure.used_this_match:
        return [note("used-this-match", rules.FREQUENCY)]
    return []


def activate(play: Play, character: Character) -> None:
    turn = play.state.get(Turn)
    if takes_turns(play.state) and turn.phase is Phase.ACTION and turn.active != character.id:
        play.state.update(Turn, acting=character.team, active=character.id)
        character.update(activated=True)


def use(character: Character, ability: Attack | Power) -> None:
    """Takes its cost and marks it as used."""
    character.pay(ability.cost)
    figure = character.figure
    if not keeps_count(character.state) or used_up(character, ability):
        return
    if ability.frequency is Frequency.EXTRAORDINARY:
        character.update(used_this_round=(*figure.used_this_round, ability.name))
    elif ability.frequency is Frequency.UNIQUE:
        character.update(used_this_match=(*figure.used_this_match, ability.name))
