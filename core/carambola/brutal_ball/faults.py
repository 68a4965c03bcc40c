"""What would make a match unplayable. Checked on every change and on opening a file."""

from collections import Counter
from collections.abc import Iterator

from carambola import limits
from carambola.brutal_ball.marks import EFFECTS, TrickMark
from carambola.brutal_ball.pitch import GOAL_SQUARES, PITCH, Square
from carambola.brutal_ball.records import (
    MOST_BALLS_HELD,
    ON_PITCH,
    Activation,
    Ball,
    BallState,
    Coach,
    Condition,
    Fixture,
    HouseRules,
    Player,
    Signing,
    Turn,
    passenger_of,
)
from carambola.brutal_ball.sight import sight
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.text import tr


def piece_name(state: State, id: str) -> str | None:
    if signing := state.find(Signing, id):
        return signing.profile.name or tr("No. {number}").format(number=signing.profile.number)
    if ball := state.find(Ball, id):
        return tr("Ball {number}").format(number=ball.number) if ball.number else tr("Ball")
    return None


def faults(state: State) -> Iterator[str]:
    if any(state.find(kind) is None for kind in (Setup, HouseRules, Fixture, Turn, Activation)):
        yield tr("Part of the match is missing: its set-up, its house rules or its turn.")
        return
    teams = {team.id for team in state.all(Team)}
    players, balls = state.all(Player), state.all(Ball)
    ids = {player.id for player in players}
    if len(teams) < 2 or not teams <= GOAL_SQUARES.keys() or teams != {coach.id for coach in state.all(Coach)}:
        yield tr("A match needs two to four teams, each with a goal of its own.")
    elif ids != {each.id for each in state.all(Signing)} or any(ball.id in ids for ball in balls):
        yield tr("The players and their attributes do not match up.")
    elif any(player.team not in teams for player in players) or state.get(Turn).team not in (None, *teams):
        yield tr("A player or the turn belongs to a team that is not in the match.")
    elif len(players) + len(balls) > limits.PIECES or len(balls) + sum(bool(each.at) for each in players) >= len(PITCH):
        yield tr("There are too many pieces for the pitch.")
    elif any(
        mark.name not in EFFECTS or mark.who not in ids | teams or mark.source not in teams
        for mark in state.all(TrickMark)
    ):
        yield tr("A dirty trick is unknown, or is on someone who is not in the match.")
    else:
        yield from _misplaced(state)


def _misplaced(state: State) -> Iterator[str]:
    on_board = state.get(Setup).board
    squares: dict[Square, str] = {}
    carriers: Counter[str] = Counter()
    pieces: list[Player | Ball] = [*state.all(Player), *state.all(Ball)]
    for piece in pieces:
        needs_square = on_board and (piece.state is BallState.LOOSE or piece.state in ON_PITCH)
        if (
            piece.aloft
            or not _is_seated(state, piece)
            or (piece.at not in PITCH if needs_square else piece.at is not None)
        ):
            yield tr("{name} is in no legal place.").format(name=piece_name(state, piece.id))
        elif piece.at and (other := squares.setdefault(piece.at, piece.id)) != piece.id:
            names = {"name": piece_name(state, piece.id), "other": piece_name(state, other)}
            yield tr("{name} and {other} cannot share a square.").format(**names)
        elif isinstance(piece, Ball) and (piece.held_by or piece.state is BallState.HELD):
            carrier = state.find(Player, piece.held_by)
            able = carrier and can_hold_a_ball(state, carrier.id) and carriers[carrier.id] < MOST_BALLS_HELD
            if not carrier or not able or piece.state is not BallState.HELD:
                yield tr("{name} is held by someone who cannot hold it.").format(name=piece_name(state, piece.id))
            else:
                carriers[carrier.id] += 1


def _is_seated(state: State, piece: Player | Ball) -> bool:
    """Whether, if he is carried at all, he is the one passenger of a player who has a square."""
    if isinstance(piece, Ball) or (piece.carried_by is None and piece.state is not Condition.CARRIED):
        return True
    carrier = state.find(Player, piece.carried_by)
    able = carrier is not None and sight(state).is_in_play(carrier.id) and passenger_of(state, carrier.id) == piece.id
    return able and piece.state is Condition.CARRIED


def can_hold_a_ball(state: State, who: str) -> bool:
    return sight(state).is_in_play(who) or state.get(Player, who).carried_by is not None
