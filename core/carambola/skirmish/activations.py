"""The Action phase: whose turn it is, and what every action of a character has in common."""

from typing import Literal

from carambola.engine.notes import Note, note
from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.engine.steps import Action, Play, Steps, refuse
from carambola.engine.values import Id
from carambola.skirmish import rules
from carambola.skirmish.characters import Character
from carambola.skirmish.in_force import audience
from carambola.skirmish.lasting import end_at_activation
from carambola.skirmish.moments import Activated
from carambola.skirmish.pieces import Condition, Figure
from carambola.skirmish.turn import Phase, Turn, takes_turns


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


class Activate(CharacterAction):
    """Begins an activation and does nothing more, for what happens as one begins."""

    do: Literal["activate"] = "activate"

    def headline(self) -> Note:
        return note("activate", who=self.by)

    def perform(self, play: Play) -> Steps[None]:
        character = Character(play.state, self.by)
        yield from self.refuse(play, cannot_activate(character))
        yield from activate(play, character) if takes_turns(play.state) else _begin(play, character)


class PassTurn(Action):
    """A side lets the next activation go to its rival."""

    do: Literal["pass"] = "pass"
    team: Id

    def headline(self) -> Note:
        return note("pass", team=self.team)

    def fits(self, state: State) -> bool:
        return takes_turns(state) and state.get(Turn).phase is Phase.ACTION and state.find(Team, self.team) is not None

    def perform(self, play: Play) -> Steps[None]:
        yield from refuse(play, cannot_pass(play.state, self.team), who="", owner=self.team)
        passes = play.state.get(Turn).passes
        left = max(passes.get(self.team, 0) - 1, 0)
        due = first_with_someone_waiting(play.state, self.team, skip=1)
        play.state.update(Turn, acting=due, active=None, passes=passes | {self.team: left})
        play.log("passed", rules.PASSING, team=self.team, left=left)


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


def cannot_activate(character: Character) -> list[Note]:
    if character.is_ko:
        return [note("cannot-act", rules.CANNOT_ACT, who=character.id, state=character.figure.state)]
    if character.state.get(Turn).active == character.id:
        return [note("already-activated", rules.ACTIVATIONS, who=character.id)]
    return out_of_turn(character)


def cannot_pass(state: State, team: str) -> list[Note]:
    if (due := team_due(state)) not in (team, None):
        return [note("not-their-turn", rules.ACTIVATIONS, team=due)]
    if not state.get(Turn).passes.get(team):
        return [note("no-pass-left", rules.PASSING)]
    rival = first_with_someone_waiting(state, team, skip=1)
    return [note("nobody-to-pass-to", rules.PASSING)] if rival in (None, team) else []


def activate(play: Play, character: Character) -> Steps[None]:
    turn = play.state.get(Turn)
    if takes_turns(play.state) and turn.phase is Phase.ACTION and turn.active != character.id:
        play.state.update(Turn, acting=character.team, active=character.id)
        character.update(activated=True)
        yield from _begin(play, character)


def activate_if_due(play: Play, character: Character) -> Steps[None]:
    """Comes before an action's conditions are tested, since an activation can begin with a change of POW."""
    if not cannot_activate(character):
        yield from activate(play, character)


def _begin(play: Play, character: Character) -> Steps[None]:
    end_at_activation(play, character.id)
    yield from audience(play.state).announce(Activated(state=play.state, play=play, who=character.id))
