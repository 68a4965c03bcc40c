"""What a player can do now and with whom, or why he cannot."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import standing_refusals
from carambola.brutal_ball.contact import Block, block_refusals
from carambola.brutal_ball.movement import move_refusals, vacancies
from carambola.brutal_ball.records import Activation, Player, Turn, ball_held_by, team_of
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.throwing import AtASquare, Pass
from carambola.engine.notes import Note, note
from carambola.engine.state import State


class Prospect(NamedTuple):
    pieces: list[str]
    """The projectiles, receivers or opponents that the rules allow."""
    why_not: Note | None


def launches(state: State, who: str, kind: type[AtASquare]) -> Prospect:
    """What he can throw, or kick."""
    nothing = note("nothing-to-kick" if kind.kicked else "nothing-to-throw", rules.REACH)
    held = ball_held_by(state, who)
    pieces = [*([held.id] if held else []), *sight(state).beside(who)]
    if not kind.kicked:
        pieces = [piece for piece in pieces if team_of(state, piece) in ("", team_of(state, who))]
    return _sifted(
        standing_refusals(state, who),
        pieces,
        lambda piece: not kind(by=who, projectile=piece).launch_refusals(state),
        nothing,
    )


def passes(state: State, who: str) -> Prospect:
    """Whom he can pass to."""
    reasons = standing_refusals(state, who)
    if (ball := sight(state).ball_in_hand(who)) is None:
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
        (piece for piece in sight(state).beside(who) if state.find(Player, piece)),
        lambda rival: not Block(by=who, target=rival).refusals(state),
        note("no-opponent", rules.BLOCK),
    )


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


def _sifted(reasons: list[Note], pieces: Iterable[str], allowed: Callable[[str], bool], nothing: Note) -> Prospect:
    if reasons:
        return Prospect([], reasons[0])
    legal = list(filter(allowed, dict.fromkeys(pieces)))
    return Prospect(legal, None if legal else nothing)
