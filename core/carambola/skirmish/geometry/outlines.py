"""Outlines seen from above, each around its own centre."""

import math
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import shapely
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

Point: TypeAlias = tuple[float, float]

HAIR = 1e-4
"""Outlines must share more than this to run into each other, so sliding along one is free."""
_ARC_STEPS = 64


class Outline(NamedTuple):
    """A polygon, or a circle: one corner with a radius, which keeps distances to it exact."""

    corners: tuple[Point, ...]
    radius: float
    reach: float
    """How far its farthest part is from its centre."""

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        return _bounds(self)


@lru_cache(maxsize=1024)
def _bounds(outline: Outline) -> tuple[float, float, float, float]:
    (xs, ys), radius = zip(*outline.corners, strict=True), outline.radius
    return min(xs) - radius, min(ys) - radius, max(xs) + radius, max(ys) + radius


@lru_cache(maxsize=256)
def circle(radius: float) -> Outline:
    return Outline(((0.0, 0.0),), radius, radius)


DOT = circle(0.0)


@lru_cache(maxsize=1024)
def polygon(corners: tuple[Point, ...], rotation: float) -> Outline:
    cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
    turned = tuple((x * cos - y * sin, x * sin + y * cos) for x, y in corners)
    return Outline(turned, 0.0, max(math.hypot(*corner) for corner in turned))


@lru_cache(maxsize=1024)
def rectangle(along_x: float, along_y: float, rotation: float) -> Outline:
    x, y = along_x / 2, along_y / 2
    return polygon(((-x, -y), (x, -y), (x, y), (-x, y)), rotation)


def is_simple(corners: tuple[Point, ...]) -> bool:
    shape = shapely.Polygon(corners)
    return shape.is_valid and shape.area > HAIR


@lru_cache(maxsize=4096)
def core(outline: Outline, at: Point) -> BaseGeometry:
    """The polygon, or the circle's centre, placed on the table."""
    corners = [(at[0] + x, at[1] + y) for x, y in outline.corners]
    return shapely.Polygon(corners) if len(corners) > 1 else shapely.Point(corners[0])


def gap(first: Outline, first_at: Point, second: Outline, second_at: Point) -> float:
    """Between nearest edges; zero or less if they overlap."""
    if len(first.corners) == len(second.corners) == 1:
        between = math.dist(first_at, second_at)
    else:
        between = core(first, first_at).distance(core(second, second_at))
    return between - first.radius - second.radius


@lru_cache(maxsize=2048)
def keep_out(mover: Outline, other: Outline, slack: float = HAIR) -> BaseGeometry:
    """Where the mover's centre cannot be without overlapping the other, relative to the other's centre."""
    mirrored = tuple((-x, -y) for x, y in mover.corners)
    if _is_convex(mover) and _is_convex(other):
        region = _hull_of_sums(mirrored, other.corners)
    else:
        # A hull for each pair of sides, so that hollows are kept. They are grown a little to leave no cracks.
        parts = [_shifted(other.corners, mirrored[0]), _shifted(mirrored, other.corners[0])]
        parts += [_hull_of_sums(side, other_side) for side in _sides(mirrored) for other_side in _sides(other.corners)]
        region = shapely.union_all([part.buffer(HAIR / 100, join_style="mitre", mitre_limit=2) for part in parts])
    region = region.buffer(mover.radius + other.radius - slack, quad_segs=_ARC_STEPS)
    shapely.prepare(region)
    return region


def spans(region: BaseGeometry, start: Point, heading: Point, length: float) -> list[tuple[float, float]]:
    """The stretches of a line that lie in a region, as distances from its start, in order."""
    end = (start[0] + heading[0] * length, start[1] + heading[1] * length)
    if not region.intersects(line := shapely.linestrings([start, end])):
        return []
    inside = region.intersection(line)
    parts = inside.geoms if isinstance(inside, BaseMultipartGeometry) else [inside]
    distances = ([math.dist(start, point) for point in shapely.get_coordinates(part).tolist()] for part in parts)
    return sorted((min(each), max(each)) for each in distances if len(each) > 1)


def heading_to(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (1.0, 0.0)


def _shifted(corners: tuple[Point, ...], by: Point) -> BaseGeometry:
    return core(Outline(corners, 0.0, 0.0), by)


def _sides(corners: tuple[Point, ...]) -> list[tuple[Point, Point]]:
    return list(zip(corners, (*corners[1:], corners[0]), strict=True))


def _is_convex(outline: Outline) -> bool:
    shape = core(outline, (0.0, 0.0))
    return shape.convex_hull.area - shape.area < HAIR**2


def _hull_of_sums(first: tuple[Point, ...], second: tuple[Point, ...]) -> BaseGeometry:
    return shapely.convex_hull(shapely.multipoints([(a[0] + b[0], a[1] + b[1]) for a in first for b in second]))
