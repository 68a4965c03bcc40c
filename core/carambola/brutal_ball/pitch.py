"""The octagon, its walls and its goals. x runs east and y south."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from math import atan2, hypot, pi, tau
from typing import TypeAlias

Square: TypeAlias = tuple[int, int]
Direction: TypeAlias = tuple[int, int]


class Goal(StrEnum):
    """Clockwise, which is the order of play. A team's id is the name of its goal."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


SIDE = 21
CENTRE: Square = (10, 10)
COMPASS: tuple[Direction, ...] = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
"""The faces of the D8, from 1."""
BALL_SPOTS: tuple[Square, ...] = ((10, 7), (13, 10), (10, 13), (7, 10))

PITCH = frozenset((x, y) for x in range(SIDE) for y in range(SIDE) if abs(x - 10) + abs(y - 10) <= 13)
GOAL_SQUARES: dict[str, tuple[Square, ...]] = {
    Goal.NORTH: ((9, -1), (10, -1), (11, -1)),
    Goal.EAST: ((SIDE, 9), (SIDE, 10), (SIDE, 11)),
    Goal.SOUTH: ((9, SIDE), (10, SIDE), (11, SIDE)),
    Goal.WEST: ((-1, 9), (-1, 10), (-1, 11)),
}
GOAL_AT = {square: str(goal) for goal, squares in GOAL_SQUARES.items() for square in squares}


def step(square: Square, direction: Direction, count: int = 1) -> Square:
    return square[0] + direction[0] * count, square[1] + direction[1] * count


def opposite(direction: Direction) -> Direction:
    return -direction[0], -direction[1]


@lru_cache(maxsize=1024)
def around(square: Square) -> tuple[Square, ...]:
    """A square's zone, in D8 order."""
    x, y = square
    return tuple((x + dx, y + dy) for dx, dy in COMPASS)


@lru_cache(maxsize=1024)
def zone_of(square: Square) -> frozenset[Square]:
    return frozenset(around(square))


WALLS = frozenset(beside for square in PITCH for beside in around(square)) - PITCH - GOAL_AT.keys()


def distance(one: Square, other: Square) -> int:
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return across if across > down else down


def heading(start: Square, end: Square) -> Direction:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def is_gentle(before: Direction | None, after: Direction) -> bool:
    """Whether a step turns by at most 45 degrees."""
    return before is None or before[0] * after[0] + before[1] * after[1] > 0


@lru_cache(maxsize=1024)
def steps_from(square: Square) -> tuple[Square, ...]:
    """The squares of pitch or goal around it. None lead out of a goal."""
    return () if square in GOAL_AT else tuple(each for each in around(square) if each in PITCH or each in GOAL_AT)


def can_be_aimed_at(square: Square) -> bool:
    return square in PITCH or square in WALLS or square in GOAL_AT


def in_front_of(goal_square: Square) -> Square:
    x, y = goal_square
    return min(max(x, 0), SIDE - 1), min(max(y, 0), SIDE - 1)


@cache
def entrances(goal: str) -> tuple[Square, ...]:
    """The pitch squares that touch a goal."""
    return tuple(sorted({beside for square in GOAL_SQUARES[goal] for beside in around(square)} & PITCH))


def back_from(wall: Square, thrower: Square) -> Direction:
    """Of the directions that lead onto the pitch, the one nearest to the line toward the thrower."""
    dx, dy = thrower[0] - wall[0], thrower[1] - wall[1]
    inward = (direction for direction in COMPASS if step(wall, direction) in PITCH)
    return max(inward, key=lambda direction: (direction[0] * dx + direction[1] * dy) / hypot(*direction))


def under_flight(start: Square, end: Square) -> list[Square]:
    """The squares whose inside the straight line between two centres crosses, in order, without its ends."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    xs, ys = (range(min(pair), max(pair) + 1) for pair in zip(start, end, strict=True))
    crossed = [
        (x, y)
        for x in xs
        for y in ys
        if 2 * abs((x - start[0]) * dy - (y - start[1]) * dx) < abs(dx) + abs(dy) and (x, y) not in (start, end)
    ]
    return sorted(crossed, key=lambda square: (square[0] - start[0]) * dx + (square[1] - start[1]) * dy)


def outward_from(square: Square) -> Iterator[Square]:
    """The pitch, nearest squares first: of each ring, those that a D8 points at and then the rest, in its order."""
    for radius in range(2 * SIDE):
        yield from (near for offset in _ring(radius) if (near := step(square, offset)) in PITCH)


@cache
def _ring(radius: int) -> list[Direction]:
    span = range(-radius, radius + 1)
    ring = [(x, y) for x in span for y in span if max(abs(x), abs(y)) == radius]
    clockwise = sorted(ring, key=lambda offset: (atan2(offset[1], offset[0]) + 3 * pi / 4 + 1e-9) % tau)
    return sorted(clockwise, key=lambda offset: any(0 < abs(part) < radius for part in offset))
