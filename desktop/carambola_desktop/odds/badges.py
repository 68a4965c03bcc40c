"""The odds on the board: a tag over each piece at stake."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF

from carambola.engine.odds.figures import PieceOdds
from carambola.text import percent
from carambola_desktop.board.scene import BoardScene
from carambola_desktop.odds.words import chance_text, changes
from carambola_desktop.page import Tone

_LIKELY = 0.15
_ROOM_ACROSS, _ROOM_ABOVE = 120, 32
"""The pixels that a tag needs around it to name states without covering another."""


def badges_for(scene: BoardScene, pieces: Mapping[str, PieceOdds]) -> dict[str, tuple[str, Tone]]:
    """In a crowd there is room only for the chance that anything happens to each piece; the chart has the rest."""
    scale = scene.views()[0].transform().m11() if scene.views() else 1.0
    places = {id: scene.pieces[id].sceneBoundingRect().center() * scale for id in pieces if id in scene.pieces}
    badges: dict[str, tuple[str, Tone]] = {}
    for id, place in places.items():
        if not (lines := changes(scene.desk, pieces[id])):
            continue
        if any(other != id and _is_near(place, there) for other, there in places.items()):
            badges[id] = percent(pieces[id].at_stake), "bad" if pieces[id].at_stake >= _LIKELY else "info"
        else:
            text = "\n".join(f"{name} {chance_text(figure)}" for name, figure, _ in lines)
            badges[id] = text, max(lines, key=lambda line: line[1].value)[2]
    return badges


def _is_near(one: QPointF, other: QPointF) -> bool:
    return abs(one.x() - other.x()) < _ROOM_ACROSS and abs(one.y() - other.y()) < _ROOM_ABOVE
