"""The trail of a deed on the pitch, read from its log."""

from collections.abc import Iterator

from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.records import Player, profile_of
from carambola.engine.notes import Note
from carambola_desktop.board.trail import Chain, Fallen, Spot
from carambola_desktop.brutal_ball.layout import CELL, centre
from carambola_desktop.brutal_ball.tokens import radius_of
from carambola_desktop.desk import Desk

_WALLS = ("flew.wall", "bounced.wall")


def chain_of(desk: Desk) -> Chain:
    legs: list[list[Square]] = []
    impacts: list[Spot] = []
    fallen: list[Fallen] = []
    for entry in desk.entries:
        legs += [squares for _, squares in legs_in(entry) if squares]
        who = str(entry.args.get("who"))
        if legs and entry.code in ("hit", "clipped", *_WALLS):
            impacts.append(Spot("" if entry.code in _WALLS else who, centre(legs[-1][-1]), CELL / 2))
        elif entry.code == "injured" and (player := desk.state.find(Player, who)):
            profile = profile_of(desk.state, who)
            for square in _squares([entry.args.get("square")]):
                spot = Spot(who, centre(square), radius_of(profile.size))
                fallen.append(Fallen(spot, str(profile.number), desk.team_colour(player.team)))
    return Chain([[centre(square) for square in leg] for leg in legs], impacts, fallen, CELL * 0.4)


def legs_in(entry: Note) -> Iterator[tuple[str, list[Square]]]:
    """The piece that an entry moved, if any, and the squares that it went through."""
    match entry.args:
        case {"path": [*squares], "mover": str(who)} | {"path": [*squares], "who": str(who)}:
            yield who, _squares(squares)


def _squares(values: list[object]) -> list[Square]:
    """A log from a file can hold anything."""
    pairs = (each for each in values if isinstance(each, list | tuple) and len(each) == 2)
    return [(x, y) for x, y in pairs if all(type(n) is int and abs(n) < 999 for n in (x, y))]
