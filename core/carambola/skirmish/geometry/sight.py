"""Line of sight: is there one straight line between two volumes that no scenery blocks?

Scenery rises from below, so the best line joins the two tops. Seen from above, a clear line can be slid until it
grazes corners, so only lines through pairs of corners are tried. Along each, the view is best from the near side of
the higher top to the far side of the lower one.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from carambola.skirmish.geometry.bodies import ROUNDING, Body
from carambola.skirmish.geometry.course import is_near_line
from carambola.skirmish.geometry.outlines import HAIR, Outline, Point, core

Array: TypeAlias = NDArray[np.float64]

_ARC_STEPS = 6
_LINES_AT_ONCE = 512
_SEAL = HAIR
"""Scenery is thickened by this, so that no line slips between two walls that touch."""


def can_see(viewer: Body, target: Body, scenery: Iterable[Body]) -> bool:
    high, low = (viewer, target) if viewer.top >= target.top else (target, viewer)
    width = max(high.outline.reach, low.outline.reach)
    blockers = tuple(
        body
        for body in scenery
        if body.top > low.top + ROUNDING
        and body.id not in (viewer.id, target.id)
        and is_near_line(body, high.at, low.at, width)
    )
    return not blockers or _has_clear_line(high, low, blockers)


@lru_cache(maxsize=256)
def _has_clear_line(high: Body, low: Body, blockers: tuple[Body, ...]) -> bool:
    upper, lower = _shape(high.outline, high.at, 0.0), _shape(low.outline, low.at, 0.0)
    corridor = shapely.GeometryCollection([upper, lower]).convex_hull
    blockers = tuple(body for body in blockers if corridor.intersects(_shape(body.outline, body.at, _SEAL)))
    if not blockers or (upper.intersects(lower) and high.bottom <= low.top):
        return True
    own = [_corners(_shape(body.outline, body.at, -HAIR).segmentize(1.0)) for body in (high, low)]
    corners = np.concatenate([_corners(_shape(body.outline, body.at, 3 * _SEAL)) for body in blockers])
    corners = corners[shapely.contains_xy(corridor, corners[:, 0], corners[:, 1])]
    starts, ends = _pairs(own[0][::2], own[1][::2])
    if _any_clear(high, low, blockers, starts, ends):
        return True
    starts, ends = _pairs(corners, np.concatenate([*own, corners]))
    batches = (slice(first, first + _LINES_AT_ONCE) for first in range(0, len(starts), _LINES_AT_ONCE))
    return any(_any_clear(high, low, blockers, starts[batch], ends[batch]) for batch in batches)


def _any_clear(high: Body, low: Body, blockers: tuple[Body, ...], starts: Array, ends: Array) -> bool:
    headings = ends - starts
    headings[headings @ np.subtract(low.at, high.at) < 0] *= -1
    on_high = _crossings(starts, headings, _shape(high.outline, high.at, 0.0))
    on_low = _crossings(starts, headings, _shape(low.outline, low.at, 0.0))
    eye = np.fmax.reduce(on_high, axis=1)
    for seen in (np.fmax.reduce(on_low, axis=1), np.fmin.reduce(on_low, axis=1)):
        joins = ~np.isnan(eye + seen)
        origins = starts[joins] + headings[joins] * eye[joins, None]
        sights = headings[joins] * (seen - eye)[joins, None]
        for body in blockers:
            shape = _shape(body.outline, body.at, _SEAL)
            along = _crossings(origins, sights, shape)
            heights = high.top + (low.top - high.top) * along
            blocked = ((along >= 0) & (along <= 1) & (heights < body.top - ROUNDING) & (heights >= body.bottom)).any(1)
            if body.bottom <= low.top:
                blocked |= shapely.contains_xy(shape, *(origins + sights).T)
            origins, sights = origins[~blocked], sights[~blocked]
        if len(origins):
            return True
    return False


def _crossings(starts: Array, headings: Array, shape: BaseGeometry) -> Array:
    """For each line and each side of the shape: how many headings along the line they cross, or NaN."""
    ring = shapely.get_coordinates(shape)
    sides = np.diff(ring, axis=0)
    dx, dy = ring[:-1, 0] - starts[:, :1], ring[:-1, 1] - starts[:, 1:]
    with np.errstate(divide="ignore", invalid="ignore"):
        turn = headings[:, :1] * sides[:, 1] - headings[:, 1:] * sides[:, 0]
        along_side = (dx * headings[:, 1:] - dy * headings[:, :1]) / turn
        along_line = (dx * sides[:, 1] - dy * sides[:, 0]) / turn
    return np.where((along_side >= -ROUNDING) & (along_side <= 1 + ROUNDING), along_line, np.nan)


@lru_cache(maxsize=1024)
def _shape(outline: Outline, at: Point, grown: float) -> BaseGeometry:
    if outline.radius:
        return core(outline, at).buffer(max(outline.radius + grown, HAIR), quad_segs=_ARC_STEPS)
    shape = core(outline, at).buffer(grown, join_style="mitre")
    return shapely.Polygon(shape.exterior) if shape.geom_type == "Polygon" and shape.area else core(outline, at)


def _corners(shape: BaseGeometry) -> Array:
    return shapely.get_coordinates(shape)[:-1]


def _pairs(first: Array, second: Array) -> tuple[Array, Array]:
    return np.repeat(first, len(second), axis=0), np.tile(second, (len(first), 1))
