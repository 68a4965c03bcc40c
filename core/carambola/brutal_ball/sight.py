"""The questions that need no step: the board answers them, and with miniatures the players are trusted."""

from carambola.brutal_ball import pitch
from carambola.brutal_ball.board import Board
from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.records import SIDELINED, Ball, BallState, Condition, Player, ball_held_by, piece_of, team_of
from carambola.engine.notes import Note
from carambola.engine.setup import Setup
from carambola.engine.state import State


class OnTrust:
    """With miniatures nobody records standing up, coming on or picking up a ball, so only an injury stops a player."""

    has_squares = False
    centre: Square | None = None
    arrives = Condition.STANDING
    """How a player joins the match."""

    def __init__(self, state: State) -> None:
        self.state = state

    def is_in_play(self, who: str) -> bool:
        """Whether he has a square of the pitch."""
        return self.state.get(Player, who).state not in (*SIDELINED, Condition.CARRIED)

    def is_standing(self, who: str) -> bool:
        return self.is_in_play(who)

    def beside(self, who: str) -> list[str]:
        """The loose balls and then the players in his zone."""
        balls = [ball.id for ball in self.state.all(Ball) if ball.id == self.ball_in_hand(who)]
        return balls + [each.id for each in self.state.all(Player) if each.id != who and self.is_in_play(each.id)]

    def within_reach(self, who: str, piece: str, *, to_kick: bool) -> bool:
        return True

    def ball_in_hand(self, who: str) -> str | None:
        def likelihood(ball: Ball) -> tuple[bool, ...]:
            return ball.held_by == who, ball.state is BallState.LOOSE, ball.state is not BallState.HELD

        return max(balls, key=likelihood).id if (balls := self.state.all(Ball)) else None

    def has_empty_hands(self, who: str) -> bool:
        return True

    def has_room_beside(self, who: str) -> bool:
        return True

    def can_aim(self, who: str, projectile: str, square: Square | None) -> bool:
        return True

    def has_placed(self, who: str, aim: Square | None) -> bool:
        """Whether a flight from him can be followed at all."""
        return True

    def reminders(self, *notes: Note) -> tuple[Note, ...]:
        """What the players must see to themselves."""
        return notes


class OnTheBoard(OnTrust):
    has_squares = True
    centre = pitch.CENTRE
    arrives = Condition.BENCH

    def is_in_play(self, who: str) -> bool:
        return self.state.get(Player, who).at is not None

    def is_standing(self, who: str) -> bool:
        return self.state.get(Player, who).state is Condition.STANDING

    def beside(self, who: str) -> list[str]:
        square = self.state.get(Player, who).at
        zone = pitch.zone_of(square) if square else ()
        pieces: list[Ball | Player] = [*self.state.all(Ball), *self.state.all(Player)]
        return [piece.id for piece in pieces if piece.at in zone]

    def within_reach(self, who: str, piece: str, *, to_kick: bool) -> bool:
        if not to_kick and (ball := self.state.find(Ball, piece)):
            return ball.held_by == who
        return piece in self.beside(who) and (to_kick or team_of(self.state, piece) == team_of(self.state, who))

    def ball_in_hand(self, who: str) -> str | None:
        ball = ball_held_by(self.state, who)
        return ball.id if ball else None

    def has_empty_hands(self, who: str) -> bool:
        return ball_held_by(self.state, who) is None

    def has_room_beside(self, who: str) -> bool:
        square = self.state.get(Player, who).at
        return bool(square and Board(self.state).free_around(square))

    def can_aim(self, who: str, projectile: str, square: Square | None) -> bool:
        own_squares = (self.state.get(Player, who).at, piece_of(self.state, projectile).at)
        return square is not None and square not in own_squares and pitch.can_be_aimed_at(square)

    def has_placed(self, who: str, aim: Square | None) -> bool:
        return self.is_in_play(who) and aim is not None

    def reminders(self, *notes: Note) -> tuple[Note, ...]:
        return ()


def sight(state: State) -> OnTrust:
    return OnTheBoard(state) if state.get(Setup).board else OnTrust(state)
