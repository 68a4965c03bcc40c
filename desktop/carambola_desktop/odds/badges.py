"""The odds on the board: a tag beside each piece at stake."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF

from carambola.engine.odds.figures import PieceOdds
from carambola.text import percent
from carambola_desktop.board.scene import Badge, BoardScene
from carambola_desktop.board.token import Token, home_of
from carambola_desktop.odds.words import chance_text, changes

_MOST_IN_A_CROWD = 3
_UNLIKELY, _CERTAIN = 0.05, 0.9999
_ROOM_ACROSS, _ROOM_ABOVE = 120, 32
"""The pixels that a piece needs around it to have its whole tag on show."""


def badges_for(scene: BoardScene, pieces: Mapping[str, PieceOdds]) -> dict[str, Badge]:
    """`pieces` has the most at stake first. In a crowd the first few say one line, and the rest when pointed at."""
    places = {id: home_of(scene.pieces[id]) * scene.labels.zoom for id in pieces if id in scene.pieces}
    badges: dict[str, Badge] = {}
    for id, place in places.items():
        if not (lines := changes(scene.desk, pieces[id])):
            continue
        brief = whole = "\n".join(f"{name} {chance_text(figure)}" for name, figure, _ in lines)
        name, figure, tone = max(lines, key=lambda line: line[1].value)
        if tone == "good" and figure.value > _CERTAIN:  # as in coming on from the bench
            continue
        is_crowded = any(other != id and _is_near(place, there) for other, there in places.items())
        if len(badges) >= _MOST_IN_A_CROWD and (is_crowded or figure.value < _UNLIKELY):
            brief = ""
        elif is_crowded:
            token = scene.pieces[id]
            letters = token.look.text if isinstance(token, Token) else ""
            brief = f"{letters or scene.desk.piece_name(id)}: {name} {percent(figure.value)}"
        badges[id] = Badge(brief, whole, tone)
    return badges


def _is_near(one: QPointF, other: QPointF) -> bool:
    return abs(one.x() - other.x()) < _ROOM_ACROSS and abs(one.y() - other.y()) < _ROOM_ABOVE
