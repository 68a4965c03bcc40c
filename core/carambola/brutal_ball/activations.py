"""Whose go it is: a coach activates his players one at a time, each once a turn."""

from functools import lru_cache

from carambola.brutal_ball import rules
from carambola.brutal_ball.checks import Pool, charge
from carambola.brutal_ball.marks import tell
from carambola.brutal_ball.moments import Acting
from carambola.brutal_ball.records import Activation, Condition, Player, Turn
from carambola.brutal_ball.sight import sight
from carambola.engine.notes import Note, note
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import Play


def has_turns(state: State) -> bool:
    """Whether each player's go is kept. With miniatures only the teams' turns are, if any."""
    setup = state.get(Setup)
    return setup.board and setup.has_turns


def teams_take_turns(state: State) -> bool:
    return state.get(Setup).has_turns


def activation_of(state: State, who: str) -> Activation:
    """What he has done so far."""
    current = state.get(Activation)
    return current if current.who == who else _afresh(who)


def is_active(state: State, who: str) -> bool:
    return state.get(Activation).who == who


def strain_dice(state: State, who: str) -> Pool:
    """Whatever he does in a tied sprint is harder."""
    return charge("strain", activation_of(state, who).strain, rules.SPRINT)


def turn_refusals(state: State, who: str) -> list[Note]:
    turn = state.get(Turn)
    if turn.finished:
        return [note("match-over", rules.MATCH)]
    if has_turns(state) and state.get(Player, who).team != turn.team:
        return [note("not-his-turn", rules.ACTIVATION, who=who)]
    if has_turns(state) and who in turn.activated:
        return [note("already-activated", rules.ACTIVATION, who=who)]
    return tell(Acting(state=state, who=who, refusals=[])).refusals


def standing_refusals(state: State, who: str) -> list[Note]:
    """For whatever he must be on his feet to do."""
    down = [] if sight(state).is_standing(who) else [note("cannot-act", rules.ACTIVATION, who=who)]
    return turn_refusals(state, who) + down


def activate(state: State, who: str) -> None:
    """Acting with another player ends the activation in progress."""
    if not is_active(state, who):
        end_activation(state)
        state.put(_afresh(who))


def take_the_field(state: State, who: str) -> None:
    """With miniatures, a player who acts has evidently come on or got up."""
    is_down = state.get(Player, who).state in (Condition.BENCH, Condition.PRONE)
    if is_down and not sight(state).has_squares and teams_take_turns(state):
        state.update(Player, who, state=Condition.STANDING)


def end_activation(state: State) -> None:
    if who := state.get(Activation).who:
        _retire(state, who)


def action_over(play: Play, who: str) -> None:
    _retire(play.state, who)
    if not play.state.get(Setup).practice:
        play.log("action-over", rules.ACTIVATION, who=who)


def after_an_action(state: State) -> None:
    """A player who is no longer standing on the pitch has finished. With no turns, every action starts afresh."""
    active = state.find(Player, state.get(Activation).who)
    if not has_turns(state):
        end_activation(state)
        if state.get(Turn).tacklers:
            state.update(Turn, tacklers=())
    elif active and active.state is not Condition.STANDING:
        _retire(state, active.id)


def _retire(state: State, who: str) -> None:
    if has_turns(state) and who not in (activated := state.get(Turn).activated):
        state.update(Turn, activated=(*activated, who))
    if state.get(Activation).who == who:
        state.put(_afresh(None))


@lru_cache(maxsize=1024)
def _afresh(who: str | None) -> Activation:
    """The odds replay an action thousands of times, and validating a record is a good part of each."""
    return Activation(who=who)
