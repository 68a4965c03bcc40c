"""Hand edits. They follow no rule, but they leave every piece in one legal place."""

from carambola.brutal_ball import pitch
from carambola.brutal_ball.board import Board
from carambola.brutal_ball.faults import can_hold_a_ball
from carambola.brutal_ball.line_up import clockwise
from carambola.brutal_ball.marks import lift_marks
from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.records import (
    MOST_BALLS_HELD,
    ON_PITCH,
    Activation,
    Ball,
    BallState,
    Coach,
    Condition,
    Player,
    Signing,
    Turn,
    ball_held_by,
    balls_held_by,
    give_ball,
    passenger_of,
    piece_of,
    put_at,
    put_out_of_play,
    set_on_his_feet,
    take_off,
)
from carambola.engine.document import IllegalChange
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.text import tr


def place(state: State, piece: str, square: Square) -> None:
    """A ball put on a player is his, and so is one that he is put on."""
    if square not in pitch.PITCH:
        raise IllegalChange(tr("That square is off the pitch."))
    board, player = Board(state), state.find(Player, piece)
    if player is None and square in board.players:
        hand_ball(state, piece, board.players[square])
        return
    put_at(state, piece, square)
    if player and player.state not in ON_PITCH:
        set_on_his_feet(state, piece, square)
    if player and square in board.balls and not ball_held_by(state, piece):
        give_ball(state, board.balls[square], piece)


def set_condition(state: State, who: str, condition: Condition) -> None:
    """A player brought on appears by his goal; one who goes down or off leaves behind what he carries."""
    player = state.get(Player, who)
    if condition is player.state:
        return
    if condition is Condition.CARRIED:
        raise IllegalChange(tr("A player is carried only after climbing on or being caught."))
    here = state.get(Player, player.carried_by or who).at
    take_off(state, who, condition)
    if condition in ON_PITCH:
        state.update(Player, who, at=player.at or _free_square(state, here or pitch.GOAL_SQUARES[player.team][1]))
    if condition is not Condition.STANDING:
        for ball in balls_held_by(state, who):
            put_at(state, ball.id, _free_square(state, here))
        if passenger := passenger_of(state, who):
            set_on_his_feet(state, passenger, _free_square(state, here))


def hand_ball(state: State, ball: str, who: str) -> None:
    if not can_hold_a_ball(state, who):
        raise IllegalChange(tr("Only a player on the pitch can hold a ball."))
    others = [each for each in balls_held_by(state, who) if each.id != ball]
    give_ball(state, ball, who)
    for extra in others[MOST_BALLS_HELD - 1 :]:
        put_at(state, extra.id, _free_square(state, state.get(Player, who).at))


def set_ball_state(state: State, ball: str, where: BallState) -> None:
    """Loose, in the stands or in a goal."""
    record = state.get(Ball, ball)
    if where is not BallState.LOOSE:
        put_out_of_play(state, ball, where)
    elif record.state is not BallState.LOOSE:
        put_at(state, ball, _free_square(state, piece_of(state, record.held_by or ball).at))


def set_carrying(state: State, who: str, carrying: bool) -> None:
    held = balls_held_by(state, who)
    for ball in () if carrying else held:
        set_ball_state(state, ball.id, BallState.LOOSE)
    if carrying and not held:
        spare = [ball.id for ball in state.all(Ball) if ball.held_by is None] or [add_ball(state)]
        # With no board the first spare ball is the one that gets thrown, and it may be in the air now.
        hand_ball(state, spare[0 if state.get(Setup).board else -1], who)


def add_ball(state: State) -> str:
    number = max((ball.number for ball in state.all(Ball)), default=0) + 1
    ball = Ball(id=state.free_id("ball"), number=number, at=_free_square(state, None))
    state.put(ball)
    return ball.id


def remove(state: State, piece: str) -> None:
    if state.find(Player, piece):
        set_condition(state, piece, Condition.SENT_OFF)
        lift_marks(state, piece)
        set_activated(state, piece, False)
        state.remove(state.get(Signing, piece))
    state.remove(piece_of(state, piece))


def set_activated(state: State, who: str, activated: bool) -> None:
    """Either way, what he had moved is forgotten."""
    others = tuple(each for each in state.get(Turn).activated if each != who)
    state.update(Turn, activated=(*others, who) if activated else others)
    if state.get(Activation).who == who:
        state.put(Activation())


def set_turn(state: State, round: int, team: str | None, finished: bool) -> None:
    turn = state.get(Turn)
    team = None if finished else team
    if team != turn.team:
        turn = Turn(team=team)
        state.put(Activation())
    state.put(turn.edited(round=round, finished=finished))


def start_counting(state: State) -> None:
    """For a match with miniatures that has left the turns to the players until now."""
    state.update(Setup, counted=True)
    turn = state.get(Turn)
    set_turn(state, turn.round, clockwise([coach.id for coach in state.all(Coach)])[0], turn.finished)


def add_points(state: State, team: str, points: int) -> None:
    coach = state.get(Coach, team)
    state.put(coach.edited(score=coach.score + points))


def add_training_points(state: State, team: str, points: int) -> None:
    coach = state.get(Coach, team)
    state.put(coach.edited(training_points=max(coach.training_points + points, 0)))


def _free_square(state: State, near: Square | None) -> Square | None:
    return Board(state).nearest_free(near or pitch.CENTRE) if state.get(Setup).board else None
