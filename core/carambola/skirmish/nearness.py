"""The measurements that rules take without a question, since an area must be known while a roll is built."""

from collections.abc import Iterable

from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.skirmish.geometry.bodies import ROUNDING, Body, body_of, scenery_bodies, surface_under
from carambola.skirmish.geometry.outlines import Point, circle
from carambola.skirmish.geometry.sight import can_see


def is_within(state: State, id: str, other: str, inches: float) -> bool | None:
    """Whether one piece is in another's range, 0 being contact. None where only the players can tell."""
    if id == other:
        return True
    if not state.get(Setup).board:
        return None
    own, theirs = body_of(state, id), body_of(state, other)
    return own.gap_to(theirs) <= inches + ROUNDING if inches else own.touches(theirs)


def distance_between(state: State, id: str, other: str) -> float | None:
    return body_of(state, id).distance_to(body_of(state, other)) if state.get(Setup).board else None


def nearest_first(state: State, id: str, others: Iterable[str]) -> list[str]:
    return sorted(others, key=lambda other: distance_between(state, id, other) or 0)


def is_watched_from(state: State, token: Point, radius: float, id: str, inches: float) -> bool:
    """Whether a piece is within range and sight of a token on the board."""
    scenery = scenery_bodies(state)
    under = surface_under(token, scenery)
    watcher, watched = Body("", token, circle(radius), under.top if under else 0.0, radius, False), body_of(state, id)
    return watcher.gap_to(watched) <= inches + ROUNDING and can_see(watcher, watched, scenery)
