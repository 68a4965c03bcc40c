"""Reads the squares of the pieces. The rules reach it only through questions."""

from collections.abc import Container, Mapping
from enum import StrEnum
from typing import NamedTuple

from carambola.brutal_ball import pitch
from carambola.brutal_ball.pitch import GOAL_AT, PITCH, WALLS, Direction, Square
from carambola.brutal_ball.records import Ball, Condition, Player
from carambola.engine.state import State, derived_from


class Meets(StrEnum):
    NOTHING = "nothing"
    PLAYER = "player"
    BALL = "ball"
    WALL = "wall"
    GOAL = "goal"
    STANDS = "stands"


class Course(NamedTuple):
    """What is left of a bounce. With no board only its length is known."""

    start: Square | None
    direction: Direction | None
    squares: int
    origin: Square | None = None
    """Where the bounce began, if it has turned at a wall since."""


class Spot(NamedTuple):
    """Where a piece in motion gets to. The rules hand its squares on and never look at them."""

    meets: Meets
    square: Square | None = None
    """At a wall, the pitch square in front of it."""
    who: str = ""
    """The piece that is there, or the name of the goal."""
    onward: Course | None = None
    """From a wall."""


class Shove(NamedTuple):
    """What a push does."""

    moves: tuple[tuple[str, Spot], ...] = ()
    """The players of the row, the farthest first."""
    ball: str = ""
    """A loose ball in the last square taken."""


def standing_around(state: State, square: Square) -> list[Player]:
    zone = pitch.zone_of(square)
    return [
        each for each in state.all(Player) if each.at in zone and each.state is Condition.STANDING and not each.aloft
    ]


def rivals_around(state: State, square: Square, team: str, aside: str = "") -> list[Player]:
    return [each for each in standing_around(state, square) if each.team != team and each.id != aside]


def mates_around(state: State, square: Square, player: Player) -> list[Player]:
    return [each for each in standing_around(state, square) if each.team == player.team and each.id != player.id]


@derived_from(Player)
def _players(state: State) -> Mapping[Square, str]:
    return {at: each.id for each in state.all(Player) if (at := each.at) and not each.aloft}


@derived_from(Ball)
def _balls(state: State) -> Mapping[Square, str]:
    return {at: each.id for each in state.all(Ball) if (at := each.at) and not each.aloft}


class Board:
    """Who occupies what, at the moment it is made."""

    __slots__ = ("balls", "players")

    def __init__(self, state: State, vacated: Square | None = None) -> None:
        self.players, self.balls = _players(state), _balls(state)
        if vacated:
            self.players = others = dict(self.players)
            del others[vacated]

    def occupant(self, square: Square) -> str | None:
        return self.players.get(square) or self.balls.get(square)

    def is_free(self, square: Square) -> bool:
        return square in PITCH and square not in self.players and square not in self.balls

    def free_around(self, square: Square) -> list[Square]:
        return [beside for beside in pitch.around(square) if self.is_free(beside)]

    def nearest_free(self, square: Square) -> Square:
        return next(filter(self.is_free, pitch.outward_from(square)))

    def spot(self, square: Square) -> Spot:
        """What a square holds. Walls are the caller's business: here they are the stands, like all else outside."""
        if square in GOAL_AT:
            return Spot(Meets.GOAL, square, GOAL_AT[square])
        if square not in PITCH:
            return Spot(Meets.STANDS, square)
        if square in self.players:
            return Spot(Meets.PLAYER, square, self.players[square])
        if square in self.balls:
            return Spot(Meets.BALL, square, self.balls[square])
        return Spot(Meets.NOTHING, square)

    def follow(self, course: Course, passed_over: Container[str]) -> Spot:
        """Runs a bounce as far as its end, a piece that it hits, a goal or a wall."""
        square, direction, left, origin = course
        assert square is not None and direction is not None
        origin = origin or square
        while (ahead := pitch.step(square, direction)) not in WALLS:
            square, left = ahead, left - 1
            occupant = self.occupant(square)
            if occupant is None:
                if left <= 0 or square in GOAL_AT:
                    return self.spot(square)
            elif occupant not in passed_over:
                return self.spot(square)
            elif left <= 0 and not self._has_a_stop(square, direction, passed_over):
                return Spot(Meets.NOTHING, self.nearest_free(origin))
        return Spot(Meets.WALL, square, onward=Course(square, pitch.opposite(direction), max(left, 1), origin))

    def drop(self, start: Square, direction: Direction) -> Spot:
        everything = {*self.players.values(), *self.balls.values()}
        spot = self.follow(Course(start, direction, 1), everything)
        while spot.onward:
            spot = self.follow(spot.onward, everything)
        return spot

    def shove(self, square: Square, direction: Direction, fixed: Container[str]) -> Shove | None:
        """Clears a square by pushing its row, unless that would end in a wall or move one of the `fixed`."""
        moves = []
        while who := self.players.get(square):
            square = pitch.step(square, direction)
            if square in WALLS or who in fixed:
                return None
            moves.append((who, self.open_spot(square)))
        return Shove(tuple(reversed(moves)), self.balls.get(square, ""))

    def open_spot(self, square: Square) -> Spot:
        """A square that is about to be cleared."""
        return self.spot(square) if square in GOAL_AT else Spot(Meets.NOTHING, square)

    def _has_a_stop(self, start: Square, direction: Direction, passed_over: Container[str]) -> bool:
        for way in (direction, pitch.opposite(direction)):
            square = start
            while (square := pitch.step(square, way)) not in WALLS:
                occupant = self.occupant(square)
                if occupant is None or occupant not in passed_over or square in GOAL_AT:
                    return True
        return False
