"""A volume moving in a straight line: what it runs into, and where the table ends."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import shapely

from carambola.skirmish.geometry.bodies import ROUNDING, SNUG, Body
from carambola.skirmish.geometry.outlines import Outline, Point, heading_to, keep_out, spans
from carambola.skirmish.pieces import TABLE

_SLIDING = 0.02
"""The sine of the shallowest angle that still presses into a piece already touched."""


class Course(NamedTuple):
    mover: Body
    heading: Point
    length: float
    """How far it is to the aim."""
    final_level: float
    roofs: tuple[str, ...] = ()
    """The scenery under its start and under its aim: never in its way, and always there to land on."""

    @property
    def room(self) -> float:
        """How far it can go before any part of it leaves the table."""
        left, top, right, bottom = self.mover.outline.bounds
        room = math.inf
        for at, step, low, high in zip(self.mover.at, self.heading, (left, top), (right, bottom), strict=True):
            if abs(step) > ROUNDING:
                room = min(room, ((TABLE - high if step > 0 else -low) - at) / step)
        return max(room, 0.0)

    @property
    def leaves_table(self) -> bool:
        return self.room < self.length - ROUNDING

    @property
    def end(self) -> float:
        return min(self.length, self.room)

    def point(self, distance: float) -> Point:
        return self.mover.at[0] + self.heading[0] * distance, self.mover.at[1] + self.heading[1] * distance

    def underside(self, distance: float) -> float:
        climbed = distance / self.length if self.length else 1.0
        return self.mover.bottom + (self.final_level - self.mover.bottom) * climbed

    def after(self, distance: float) -> "Course":
        """What is left of it."""
        mover = self.mover.moved(self.point(distance), self.underside(distance))
        return self._replace(mover=mover, length=self.length - distance)

    def distances_at(self, level: float) -> list[float]:
        """Where the underside passes that level, if it climbs or drops."""
        rise = self.final_level - self.mover.bottom
        return [(level - self.mover.bottom) / rise * self.length] if abs(rise) > ROUNDING else []

    def swept(self) -> list[Point]:
        """The corners of the ground that it passes over, for drawing."""
        outline = self.mover.outline
        ends = [(x + dx, y + dy) for x, y in (self.mover.at, self.point(self.end)) for dx, dy in outline.corners]
        ground = shapely.convex_hull(shapely.multipoints(ends)).buffer(outline.radius, quad_segs=8)
        return [(x, y) for x, y in shapely.get_coordinates(ground).tolist()]

    def nearby(self, among: Iterable[Body]) -> list[Body]:
        start, end, width = self.mover.at, self.point(self.end), self.mover.outline.reach
        return [body for body in among if is_near_line(body, start, end, width)]

    def over(self, body: Body, outline: Outline | None = None) -> list[tuple[float, float]]:
        """The stretches on which the mover, or another outline in its place, overlaps a piece seen from above."""
        start = (self.mover.at[0] - body.at[0], self.mover.at[1] - body.at[1])
        return _spans(outline or self.mover.outline, body.outline, start, self.heading, self.end)

    def first_touch(self, body: Body) -> float | None:
        low, high = self._level_with(body)
        for enters, leaves in self.over(body) if low < high else ():
            if enters < ROUNDING and low < ROUNDING and not self._presses_into(body):
                continue
            if min(leaves, high) - (touch := max(enters, low)) > ROUNDING and touch < self.end - SNUG:
                return touch
        return None

    def runs_into(self, among: Iterable[Body]) -> list[tuple[float, str]]:
        """Each piece met and how far along, in order."""
        touches = ((self.first_touch(body), body.id) for body in self.nearby(among) if body.id not in self.roofs)
        met = [(touch, id) for touch, id in touches if touch is not None]
        return sorted(met, key=lambda each: round(each[0], 3))

    def distance_to(self, body: Body) -> float:
        """Where it meets a piece or, if only the players say that it does, where it passes closest."""
        if (touch := self.first_touch(body)) is not None:
            return touch
        ahead = sum(
            (there - here) * step for there, here, step in zip(body.at, self.mover.at, self.heading, strict=True)
        )
        return min(max(ahead, 0.0), self.end)

    def _level_with(self, body: Body) -> tuple[float, float]:
        """The stretch on which their heights overlap."""
        passes = self.distances_at(body.top - ROUNDING) + self.distances_at(body.bottom - self.mover.height + ROUNDING)
        if passes:
            return min(passes), max(passes)
        return (0.0, math.inf) if self.mover.height_between(body) < -ROUNDING else (0.0, 0.0)

    def _presses_into(self, body: Body) -> bool:
        """For a piece that it already overlaps from above: whether it goes deeper."""
        if self.mover.height_between(body) >= -ROUNDING:
            return True
        start = shapely.Point(self.mover.at[0] - body.at[0], self.mover.at[1] - body.at[1])
        way_out = shapely.shortest_line(start, keep_out(self.mover.outline, body.outline, -SNUG).boundary)
        inside, outside = shapely.get_coordinates(way_out).tolist()
        out = heading_to(inside, outside)
        return out[0] * self.heading[0] + out[1] * self.heading[1] < -_SLIDING


def course_to_point(mover: Body, point: Point, level: float, roofs: tuple[str, ...] = ()) -> Course:
    return Course(mover, heading_to(mover.at, point), math.dist(mover.at, point), level, roofs)


def course_to_piece(mover: Body, aim: Body, roofs: tuple[str, ...]) -> Course:
    """Heads for the piece's centre and arrives at the first touch."""
    course = course_to_point(mover, aim.at, aim.bottom, roofs)
    start = (mover.at[0] - aim.at[0], mover.at[1] - aim.at[1])
    touching = _spans(mover.outline, aim.outline, start, course.heading, course.length)
    return course._replace(length=touching[0][0]) if touching else course


def is_near_line(body: Body, start: Point, end: Point, width: float) -> bool:
    """A quick test that is true of everything within that width of the line."""
    dx, dy, x, y = end[0] - start[0], end[1] - start[1], body.at[0] - start[0], body.at[1] - start[1]
    along = (x * dx + y * dy) / (dx * dx + dy * dy or 1.0)
    along = 0.0 if along < 0 else 1.0 if along > 1 else along
    return math.hypot(x - along * dx, y - along * dy) <= width + body.outline.reach


@lru_cache(maxsize=4096)
def _spans(mover: Outline, other: Outline, start: Point, heading: Point, length: float) -> list[tuple[float, float]]:
    return spans(keep_out(mover, other), start, heading, length) if length > ROUNDING else []
