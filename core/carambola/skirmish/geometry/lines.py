"""What a shot's line, or a Spray's template, covers."""

import math
from collections.abc import Iterable

import shapely

from carambola.skirmish.geometry.bodies import ROUNDING, Body
from carambola.skirmish.geometry.course import is_near_line
from carambola.skirmish.geometry.outlines import DOT, Point, core, heading_to, keep_out, spans

_ARC_STEPS = 8


def between(shooter: Body, target: Body, among: Iterable[Body]) -> list[str]:
    """What the line from the middle of one to the middle of the other passes through, in order."""
    heading, length = heading_to(shooter.at, target.at), math.dist(shooter.at, target.at)
    start, rise = _middle(shooter), _middle(target) - _middle(shooter)
    crossed = _crossed(shooter.at, heading, length, among)
    heights = ((body, [start + rise * far / length for far in stretch]) for stretch, body in crossed)
    return [body.id for body, passes in heights if min(passes) < body.top and max(passes) >= body.bottom]


def behind(shooter: Body, target: Body, inches: float, among: Iterable[Body]) -> list[str]:
    """What that line meets in so many inches beyond the target's far edge, in order."""
    heading = heading_to(shooter.at, target.at)
    through = spans(keep_out(DOT, target.outline), (0.0, 0.0), heading, 2 * target.outline.reach)
    length = inches + (through[0][1] if through else 0.0)
    level = (body for body in among if target.height_between(body) < -ROUNDING)
    return [body.id for _, body in _crossed(target.at, heading, length, level)]


def template(sprayer: Body, toward: Point, length: float, width: float) -> shapely.Geometry:
    """A teardrop, with its point on the sprayer's base."""
    dx, dy = heading_to(sprayer.at, toward)
    radius = min(width, length) / 2
    tip, bulb = (
        shapely.Point(sprayer.at[0] + dx * far, sprayer.at[1] + dy * far)
        for far in (sprayer.outline.reach, sprayer.outline.reach + length - radius)
    )
    return shapely.GeometryCollection([tip, bulb.buffer(radius, quad_segs=_ARC_STEPS)]).convex_hull


def is_under(shape: shapely.Geometry, body: Body) -> bool:
    return bool(shapely.dwithin(shape, core(body.outline, body.at), body.outline.radius - ROUNDING))


def corners_of(shape: shapely.Geometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def _middle(body: Body) -> float:
    return body.bottom + body.height / 2


def _crossed(start: Point, heading: Point, length: float, among: Iterable[Body]) -> list[tuple[Point, Body]]:
    end, crossed = (start[0] + heading[0] * length, start[1] + heading[1] * length), []
    for body in (each for each in among if length and is_near_line(each, start, end, 0.0)):
        if met := spans(keep_out(DOT, body.outline), (start[0] - body.at[0], start[1] - body.at[1]), heading, length):
            crossed.append((met[0], body))
    return sorted(crossed, key=lambda each: each[0])
