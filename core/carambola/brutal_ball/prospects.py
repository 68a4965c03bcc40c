"""What a player can do now and with whom, or why he cannot."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from carambola.brutal_ball import pitch, rules
from carambola.brutal_ball.contact import Block, block_refusals
from carambola.brutal_ball.movement import move_refusals, vacancies
from carambola.brutal_ball.records import Activation, Ball, BallState, Player, Turn, ball_held_by, team_of
from carambola.brutal_ball.throwing import AtASquare, Pass, thrower_refusals
from carambola.engine.notes import Note, note
from carambola.engine.setup import Setup
from carambola.engine.state import State


class Prospect(NamedTuple):
    pieces: list[str]
    """The projectiles, receivers or opponents that the rules allow."""
    why_not: Note | None


def launches(state: State, who: str, kind: type[AtASquare]) -> Prospect:
    """What he can throw, or kick."""
    nothing = note("nothing-to-kick" if kind.kicked else "nothing-to-throw", rules.REACH)
    held = ball_held_by(state, who)
    pieces = [*([held.id] if held else []), *_within_reach(state, who)]
    if not kind.kicked:
        pieces = [piece for piece in pieces if team_of(state, piece) in ("", team_of(state, who))]
    return _sifted(
        thrower_refusals(state, who),
        pieces,
        lambda piece: not kind(by=who, projectile=piece).launch_refusals(state),
        nothing,
    )


def passes(state: State, who: str) -> Prospect:
    """Whom he can pass to."""
    reasons = thrower_refusals(state, who)
    if (ball := ball_in_hand(state, who)) is None:
        return Prospect([], reasons[0] if reasons else note("no-ball", rules.REACH))
    return _sifted(
        reasons,
        (each.id for each in state.all(Player)),
        lambda mate: not Pass(by=who, projectile=ball, to=mate).target_refusals(state),
        note("no-receiver", rules.PASS),
    )


def blocks(state: State, who: str) -> Prospect:
    return _sifted(
        block_refusals(state, who),
        (piece for piece in _within_reach(state, who) if state.find(Player, piece)),
        lambda rival: not Block(by=who, target=rival).refusals(state),
        note("no-opponent", rules.BLOCK),
    )


def ball_in_hand(state: State, who: str) -> str | None:
    """With no board nobody records picking a ball up, so he is taken to have one if the players say so."""
    if held := ball_held_by(state, who):
        return held.id
    if state.get(Setup).board:
        return None
    spare = sorted(state.all(Ball), key=lambda ball: (ball.state is BallState.HELD, ball.state is not BallState.LOOSE))
    return spare[0].id if spare else None


def yet_to_act(state: State) -> list[str]:
    """The acting team's players who can still be activated."""
    team, active = state.get(Turn).team, state.get(Activation).who
    players = (each for each in state.all(Player) if each.team == team and each.id != active)
    return [each.id for each in players if not move_refusals(state, each.id)]


def activations_left(state: State) -> int:
    """Of the bench, only as many as there is room for."""
    waiting = [state.get(Player, who) for who in yet_to_act(state)]
    benched = sum(each.at is None for each in waiting)
    return len(waiting) - benched + min(benched, vacancies(state, state.get(Turn).team or ""))


def _within_reach(state: State, who: str) -> list[str]:
    square, on_board = state.get(Player, who).at, state.get(Setup).board
    zone = pitch.around(square) if square else []
    pieces: list[Ball | Player] = [*state.all(Ball), *state.all(Player)]
    return [piece.id for piece in pieces if piece.at in zone or not on_board]


def _sifted(reasons: list[Note], pieces: Iterable[str], allowed: Callable[[str], bool], nothing: Note) -> Prospect:
    if reasons:
        return Prospect([], reasons[0])
    legal = list(filter(allowed, dict.fromkeys(pieces)))
    return Prospect(legal, None if legal else nothing)
