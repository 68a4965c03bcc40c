"""What can be done now, by one player or by the table, and why the rest cannot."""

from collections.abc import Iterable, Iterator
from functools import partial

from carambola.brutal_ball import pitch, rules
from carambola.brutal_ball.activations import has_turns, standing_refusals, turn_refusals
from carambola.brutal_ball.contact import Block, block_refusals
from carambola.brutal_ball.movement import StandUp, move_refusals, vacancies
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.records import INFIRMARY, Activation, Coach, Condition, Player, Turn, is_player, team_of
from carambola.brutal_ball.routes import Routes
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.throwing import AtASquare, Kick, Pass, Throw
from carambola.brutal_ball.tries import ScoreTry
from carambola.brutal_ball.turns import EndTurn, NextRound, Recover, clock_refusals
from carambola.engine.notes import Note, note
from carambola.engine.prospects import Prospect
from carambola.engine.state import State
from carambola.engine.steps import Action

SENSIBLE_SPRINT = 2
"""A move's ways go this far beyond a run. Longer sprints are legal too."""
_AIMS = sorted(pitch.PITCH | pitch.WALLS | pitch.GOAL_AT.keys())


def prospects(state: State, who: str) -> list[Prospect]:
    return list(_of_a_player(state, who) if who else _of_the_table(state))


def actors(state: State) -> list[str]:
    """The players whose turn it is and who have not finished."""
    return [each.id for each in state.all(Player) if not turn_refusals(state, each.id)]


def yet_to_act(state: State) -> list[str]:
    """Those of them who can still be activated."""
    return [who for who in actors(state) if who != state.get(Activation).who and not move_refusals(state, who)]


def activations_left(state: State) -> int:
    """Of the bench, only as many as there is room for."""
    waiting = [state.get(Player, who) for who in yet_to_act(state)]
    benched = sum(each.at is None for each in waiting)
    return len(waiting) - benched + min(benched, vacancies(state, state.get(Turn).team or ""))


def _of_the_table(state: State) -> Iterator[Prospect]:
    if not clock_refusals(state):
        yield (
            Prospect("end-turn", (), lambda: [EndTurn()])
            if has_turns(state)
            else Prospect("next-round", (), lambda: [NextRound()])
        )


def _of_a_player(state: State, who: str) -> Iterator[Prospect]:
    player, seen = state.get(Player, who), sight(state)
    if player.state in INFIRMARY and not has_turns(state):
        yield _only("recover", state, Recover(by=who))
        return
    able, beside = standing_refusals(state, who), [each for each in seen.beside(who) if is_player(state, each)]
    if seen.has_squares:
        if player.state is Condition.PRONE:
            yield _only("stand-up", state, StandUp(by=who))
        yield Prospect(
            "move", tuple(move_refusals(state, who)), lambda: Routes(state, who, sprint=SENSIBLE_SPRINT).moves()
        )
    yield from _launches("throw", state, who, Throw)
    yield from _launches("kick", state, who, Kick)
    ball = seen.ball_in_hand(who)
    passes = (
        Pass(by=who, projectile=ball or who, to=each.id) for each in state.all(Player) if each.team == player.team
    )
    no_ball = [] if ball else [note("no-ball", rules.REACH)]
    yield _any_of("pass", state, able + no_ball, passes, note("no-receiver", rules.PASS))
    if seen.has_squares:
        blocks = (Block(by=who, target=each) for each in beside)
        yield _any_of("block", state, block_refusals(state, who), blocks, note("no-opponent", rules.BLOCK))
    else:
        tries = (ScoreTry(by=who, goal=coach.id) for coach in state.all(Coach))
        yield from (_only("try", state, each, each.goal) for each in tries if each.fits(state))


def _launches(name: str, state: State, who: str, kind: type[AtASquare]) -> list[Prospect]:
    """One for each thing that could fly."""
    seen, team = sight(state), team_of(state, who)

    def aims(projectile: str) -> Iterator[Action]:
        squares: Iterable[Square | None] = _AIMS if seen.has_squares else [None]
        return (kind(by=who, projectile=projectile, at=at) for at in squares if seen.can_aim(who, projectile, at))

    near = dict.fromkeys(filter(None, (seen.ball_in_hand(who), *seen.beside(who))))
    pieces = (each for each in near if kind.kicked or team_of(state, each) in ("", team))
    usable = [each for each in pieces if not kind(by=who, projectile=each).launch_refusals(state)]
    why_not = standing_refusals(state, who) or [note(f"nothing-to-{name}", rules.REACH)]
    return [Prospect(name, (), partial(aims, each), each) for each in usable] or [Prospect(name, tuple(why_not), list)]


def _only(name: str, state: State, order: Order, subject: str = "") -> Prospect:
    return Prospect(name, tuple(order.refusals(state)), lambda: [order], subject)


def _any_of(name: str, state: State, reasons: list[Note], orders: Iterable[Order], none: Note) -> Prospect:
    legal = [] if reasons else [order for order in orders if not order.refusals(state)]
    return Prospect(name, tuple(reasons or ([] if legal else [none])), lambda: legal)
