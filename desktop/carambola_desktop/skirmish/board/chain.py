"""The trail of a deed on the table, read from its log."""

from collections.abc import Sequence

from carambola.engine.notes import Note
from carambola.skirmish.cards import base_radius
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.pieces import Figure, Profile, find_piece
from carambola_desktop.board.token import initials
from carambola_desktop.board.trail import Chain, Fallen, Spot
from carambola_desktop.desk import Desk
from carambola_desktop.skirmish.board.units import INCH, to_scene

_STRUCK = {"struck": "who", "flight-to-target": "target", "pushed-into": "target"}
"""The entries that tell of an impact, each with the argument that names the piece struck."""
_SCENERY_RADIUS = 0.6 * INCH


def chain_of(desk: Desk) -> Chain:
    trails = trails_in(desk.entries)
    impacts: list[Spot] = []
    fallen: list[Fallen] = []
    for entry in desk.entries:
        if (spot := _spot(desk, str(entry.args.get(_STRUCK.get(entry.code, "who"))))) is None:
            continue
        if entry.code in _STRUCK:
            impacts.append(spot)
        elif entry.code == "incapacitated" and (figure := desk.state.find(Figure, spot.who)):
            fallen.append(Fallen(spot, initials(desk.piece_name(spot.who)), desk.team_colour(figure.team)))
    return Chain([[to_scene(point) for point in trail] for trail in trails.values()], impacts, fallen, INCH * 0.6)


def trails_in(entries: Sequence[Note]) -> dict[str, list[Point]]:
    """Entries come from files, so a trail that is not a list of points is left out."""
    trails = {}
    for entry in entries:
        try:
            trails[str(entry.args["who"])] = [(float(x), float(y)) for x, y in entry.args["trail"]]
        except (KeyError, TypeError, ValueError):
            continue
    return trails


def _spot(desk: Desk, id: str) -> Spot | None:
    if (piece := find_piece(desk.state, id)) is None:
        return None
    profile = desk.state.find(Profile, id)
    return Spot(id, to_scene(piece.at), base_radius(profile.card) * INCH if profile else _SCENERY_RADIUS)
