"""The shortest way round things, seen from above."""

import math
from functools import lru_cache

import numpy as np
import shapely

from carambola.skirmish.geometry.bodies import SNUG, Body
from carambola.skirmish.geometry.outlines import Point, core

_ARC_STEPS = 4
_MARGIN = 0.01


@lru_cache(maxsize=256)
def way_round(start: Point, end: Point, in_the_way: tuple[Body, ...], clearance: float = 0.0) -> float:
    """Its length, for something of that radius; infinite if there is none."""
    shapes = [core(body.outline, body.at).buffer(body.outline.radius + clearance, _ARC_STEPS) for body in in_the_way]
    walls = shapely.union_all(shapes)
    corners = shapely.get_coordinates(walls.buffer(_MARGIN, join_style="mitre"))
    points = np.concatenate([[start, end], corners])
    solid = walls.buffer(-SNUG - _MARGIN)
    shapely.prepare(solid)
    lengths, settled = np.full(len(points), math.inf), np.zeros(len(points), dtype=bool)
    lengths[0], nearest = 0.0, 0
    to_go = np.hypot(*(points - points[1]).T)
    while nearest != 1 and math.isfinite(lengths[nearest]) and not settled[nearest]:
        settled[nearest] = True
        legs = shapely.linestrings(np.stack(np.broadcast_arrays(points[nearest], points), axis=1))
        further = lengths[nearest] + np.hypot(*(points - points[nearest]).T)
        lengths = np.minimum(lengths, np.where(shapely.intersects(solid, legs), math.inf, further))
        nearest = int(np.argmin(np.where(settled, math.inf, lengths + to_go)))
    return float(lengths[1])
