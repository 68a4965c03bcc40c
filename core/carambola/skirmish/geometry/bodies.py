"""Pieces as volumes: an outline, somewhere, between two heights."""

import math
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

import shapely

from carambola.engine.state import State, derived_from, for_each
from carambola.skirmish.cards import LYING_HEIGHT, base_radius, standing_height
from carambola.skirmish.geometry.outlines import DOT, Outline, Point, circle, core, gap, keep_out
from carambola.skirmish.pieces import Condition, Figure, Piece, Profile, Scenery, level_of, piece

CONTACT = 0.05
ROUNDING = 1e-9
SNUG = 2e-3
"""Pieces set against each other may share this much, since arcs are drawn as short lines."""


class Body(NamedTuple):
    id: str
    at: Point
    outline: Outline
    bottom: float
    height: float
    is_scenery: bool

    @property
    def top(self) -> float:
        return self.bottom + self.height

    def moved(self, at: Point, bottom: float) -> "Body":
        return Body(self.id, at, self.outline, bottom, self.height, self.is_scenery)

    def gap_to(self, other: "Body") -> float:
        return gap(self.outline, self.at, other.outline, other.at)

    def distance_to(self, other: "Body") -> float:
        return max(self.gap_to(other), 0.0)

    def height_between(self, other: "Body") -> float:
        """Negative when their heights overlap."""
        return max(self.bottom - other.top, other.bottom - self.top)

    def is_near(self, other: "Body", distance: float = 0.0) -> bool:
        """A quick test that is true of everything within that distance, and of a little more."""
        return math.dist(self.at, other.at) <= self.outline.reach + other.outline.reach + distance + ROUNDING

    def touches(self, other: "Body") -> bool:
        level = self.height_between(other) <= ROUNDING
        return level and self.is_near(other, CONTACT) and self.gap_to(other) <= CONTACT + ROUNDING

    def overlaps(self, other: "Body") -> bool:
        if not self.is_near(other) or self.height_between(other) >= -ROUNDING:
            return False
        if self.outline.radius or other.outline.radius:
            return self.gap_to(other) < -SNUG
        region = keep_out(self.outline, other.outline, SNUG)
        return bool(shapely.contains_xy(region, self.at[0] - other.at[0], self.at[1] - other.at[1]))

    def depth_of(self, point: Point) -> float:
        """How far inside its outline a point that it covers lies."""
        shape = core(self.outline, self.at)
        if self.outline.radius:
            return self.outline.radius - math.dist(self.at, point)
        return shape.boundary.distance(shapely.Point(point))

    def covers(self, point: Point) -> bool:
        near = math.dist(self.at, point) <= self.outline.reach + ROUNDING
        return near and gap(self.outline, self.at, DOT, point) <= ROUNDING


def dot(at: Point, level: float = 0.0) -> Body:
    return Body("", at, DOT, level, 0.0, False)


def body_of(state: State, id: str) -> Body:
    return _body(state, piece(state, id))


def upright(state: State, id: str) -> Body:
    """A piece at its full height, which is the room that it needs to stand."""
    return _body(state, piece(state, id), upright=True)


def obstacles(state: State, but: Collection[str | None] = ()) -> list[Body]:
    """Every piece at its full height, so that nothing is put where a fallen figure must stand up."""
    return [body for body in _all_upright(state) if body.id not in but]


def bodies(state: State, but: Collection[str | None] = ()) -> list[Body]:
    return [body for body in _as_they_are(state) if body.id not in but]


def scenery_bodies(state: State, but: Collection[str | None] = ()) -> list[Body]:
    return [body for body in _scenery(state) if body.id not in but]


def surface_under(
    point: Point, among: Iterable[Body], no_higher_than: float = math.inf, always: Collection[str] = ()
) -> Body | None:
    """The highest scenery there, or None for the ground."""
    reachable = (b for b in among if b.is_scenery and (b.top <= no_higher_than + ROUNDING or b.id in always))
    return max((body for body in reachable if body.covers(point)), key=lambda body: body.top, default=None)


@derived_from(Scenery)
def _scenery(state: State) -> list[Body]:
    return [_body(state, each) for each in state.all(Scenery) if each.in_play]


@derived_from(Figure, Profile, Scenery)
def _as_they_are(state: State) -> list[Body]:
    return _figures(state, upright=False) + _scenery(state)


@derived_from(Figure, Profile, Scenery)
def _all_upright(state: State) -> list[Body]:
    return _figures(state, upright=True) + _scenery(state)


def _figures(state: State, *, upright: bool) -> list[Body]:
    figures = state.all(Figure)
    pairs = zip(figures, _on_the_ground(state)(figures), strict=True)
    return [
        both[upright] if both else _body(state, each, upright=upright) for each, both in pairs if both or each.in_play
    ]


@derived_from(Profile)
def _on_the_ground(state: State) -> Callable[[Iterable[Figure]], list[tuple[Body, Body] | None]]:
    """As it is and upright, for a figure whose level depends on no scenery."""
    table = state.copy()

    def both(figure: Figure) -> tuple[Body, Body] | None:
        return (_body(table, figure), _body(table, figure, upright=True)) if figure.in_play and not figure.on else None

    return for_each(both)


@derived_from(Profile)
def _cylinders(state: State) -> dict[str, tuple[Outline, float]]:
    return {each.id: (circle(base_radius(each.card)), standing_height(each.card)) for each in state.all(Profile)}


def _body(state: State, of: Piece, *, upright: bool = False) -> Body:
    if isinstance(of, Scenery):
        return Body(of.id, of.at, of.outline, level_of(state, of), of.height, True)
    base, height = _cylinders(state)[of.id]
    height = height if upright or of.state is Condition.STANDING else LYING_HEIGHT
    return Body(of.id, of.at, base, level_of(state, of), height, False)
