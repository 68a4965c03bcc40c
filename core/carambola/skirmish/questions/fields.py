"""The kinds of thing that players are asked for."""

from collections.abc import Collection, Sequence

from carambola.engine.notes import Note
from carambola.engine.questions import NumberField, PieceField
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.skirmish.pieces import Figure, pieces_in_play

MOST_INCHES = 9999
CHARACTER, SCENERY = "character", "scenery"


def has_board(state: State) -> bool:
    return state.get(Setup).board


def inches_field(name: str, label: Note, default: float) -> NumberField:
    return NumberField(name=name, label=label, default=default, high=MOST_INCHES, decimals=2)


def pieces_field(
    state: State,
    name: str,
    label: Note,
    *,
    but: Collection[str | None],
    scenery: bool,
    default: Sequence[str] = (),
) -> PieceField:
    """Any number of pieces in play. With no board the players may name new ones."""
    pieces = (each for each in pieces_in_play(state) if scenery or isinstance(each, Figure))
    kinds = (CHARACTER, SCENERY) if scenery else (CHARACTER,)
    return PieceField(
        name=name,
        label=label,
        default=list(default),
        candidates=[each.id for each in pieces if each.id not in but],
        many=True,
        new_kinds=() if has_board(state) else kinds,
    )
