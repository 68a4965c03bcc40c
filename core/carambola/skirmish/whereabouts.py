"""Putting a piece where a question said that it goes, with whatever it carries."""

from carambola.engine.state import State
from carambola.skirmish.geometry.placing import Spot
from carambola.skirmish.pieces import Condition, Figure, Objective, Piece, Scenery, piece, pieces_in_play, supports


def load_on(state: State, id: str) -> list[Piece]:
    """Everything that stands on a piece of scenery, directly or not."""
    if state.find(Scenery, id) is None:
        return []
    stacked = (each for each in pieces_in_play(state) if each.on)
    return [each for each in stacked if any(below.id == id for below in supports(state, each))]


def put(state: State, id: str, spot: Spot | None) -> None:
    """With no spot, the players have moved the miniature themselves."""
    if spot is None:
        return
    moved = piece(state, id)
    dx, dy = spot.at[0] - moved.at[0], spot.at[1] - moved.at[1]
    for carried in load_on(state, id):
        state.put(carried.but(at=(carried.at[0] + dx, carried.at[1] + dy)))
    state.put(moved.but(at=spot.at, on=spot.on))


def leave_table(state: State, id: str) -> None:
    """An incapacitated character leaves its objectives where it stood."""
    figure = state.update(Figure, id, state=Condition.INCAPACITATED, on=None)
    for objective in state.all(Objective):
        if objective.carrier == id:
            state.put(objective.but(carrier=None, at=figure.at))
