"""Finding room for a piece: back along its path, straight down, or as near as can be."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from carambola.skirmish.geometry.bodies import ROUNDING, SNUG, Body, surface_under
from carambola.skirmish.geometry.course import Course
from carambola.skirmish.geometry.outlines import DOT, HAIR, Point, keep_out
from carambola.skirmish.pieces import TABLE


class Spot(NamedTuple):
    at: Point
    on: str | None
    level: float


def spot_on(surface: Body | None, at: Point) -> Spot:
    at = (round(at[0], 5), round(at[1], 5))
    return Spot(at, surface.id, surface.top) if surface else Spot(at, None, 0.0)


def is_clear(mover: Body, spot: Spot, others: Sequence[Body]) -> bool:
    there = mover.moved(spot.at, spot.level)
    return not any(map(there.overlaps, others))


def is_on_table(mover: Body, at: Point) -> bool:
    left, top, right, bottom = mover.outline.bounds
    return min(at[0] + left, at[1] + top) >= -SNUG and max(at[0] + right, at[1] + bottom) <= TABLE + SNUG


def rest_along(course: Course, distance: float, mover: Body, others: Sequence[Body]) -> Spot:
    """Where a piece whose course ends at that distance comes to rest."""
    near = course.nearby(others)

    def spot_at(distance: float) -> Spot:
        point = course.point(distance)
        return spot_on(surface_under(point, near, course.underside(distance), course.roofs), point)

    if is_clear(mover, last := spot_at(distance), near):
        return last
    for earlier in sorted((each for each in _turning_points(course, near) if 0 <= each < distance), reverse=True):
        if is_clear(mover, spot := spot_at(earlier), near):
            return spot
    return nearest_clear(mover, last, others)


def drop(mover: Body, others: Sequence[Body]) -> Spot:
    """Where a piece ends when what it stood on is gone."""
    return nearest_clear(mover, spot_on(surface_under(mover.at, others, mover.bottom), mover.at), others)


def nearest_clear(mover: Body, wanted: Spot, others: Sequence[Body]) -> Spot:
    """That spot or the nearest to it with room, on the same surface if there is any."""
    if is_clear(mover, wanted, others) and is_on_table(mover, wanted.at):
        return wanted
    roof = next((body for body in others if body.id == wanted.on), None)
    for surface in (roof, None) if roof else (None,):
        there = mover.moved(wanted.at, surface.top if surface else 0.0)
        level_with = [other for other in others if there.height_between(other) < -ROUNDING]
        for reach in (3.0, 2 * TABLE):
            near = [other for other in level_with if there.is_near(other, reach)]
            if (at := _nearest_room(there, surface, near)) and math.dist(at, wanted.at) <= reach:
                return spot_on(surface, at)
    return wanted


def set_against(mover: Body, other: Body) -> Point:
    """The nearest place where the mover just touches the other."""
    return _nearest(_forbidden(mover, other).boundary, mover.at)


def _nearest_room(mover: Body, surface: Body | None, in_the_way: Sequence[Body]) -> Point | None:
    left, top, right, bottom = mover.outline.bounds
    if right - left >= TABLE or bottom - top >= TABLE:
        return None
    room: BaseGeometry = shapely.box(-left, -top, TABLE - right, TABLE - bottom)
    if surface:
        room = room.intersection(translate(keep_out(DOT, surface.outline), *surface.at))
    room = room.difference(shapely.union_all([_forbidden(mover, other) for other in in_the_way]))
    return None if room.is_empty else _nearest(room, mover.at)


def _forbidden(mover: Body, other: Body) -> BaseGeometry:
    return translate(keep_out(mover.outline, other.outline), *other.at)


def _nearest(region: BaseGeometry, to: Point) -> Point:
    x, y = shapely.get_coordinates(shapely.shortest_line(region, shapely.Point(to)))[0].tolist()
    return x, y


def _turning_points(course: Course, near: Sequence[Body]) -> set[float]:
    """Going back, a spot can only become clear on leaving a piece or on changing surface."""
    points = {0.0}
    for body in near:
        points.update(enters for enters, _ in course.over(body))
        if body.is_scenery:
            changes = [end for stretch in course.over(body, DOT) for end in stretch] + course.distances_at(body.top)
            points.update(change + side for change in changes for side in (0.0, -10 * HAIR))
    return points
