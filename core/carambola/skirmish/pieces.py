"""What stands on the table: figures, scenery and objective markers."""

from enum import StrEnum
from typing import Annotated, Self, TypeAlias

from pydantic import Field, model_validator

from carambola import limits
from carambola.engine.effects import Lasting
from carambola.engine.state import State
from carambola.engine.values import NUMERIC, Id, Name, Record, Stat, Value
from carambola.skirmish.cards import Card, Power
from carambola.skirmish.geometry.outlines import Outline, circle, is_simple, polygon, rectangle
from carambola.skirmish.shapes import MOST_TRAITS, Trait
from carambola.skirmish.stats import Inches, Signed, StatChanges
from carambola.text import tr

TABLE = 36.0
MOST_CORNERS = 24
MOST_DAMAGE = 99_999

Coordinate = Annotated[float, Field(ge=-999, le=999), NUMERIC]
Position = tuple[Coordinate, Coordinate]
Length = Annotated[float, Field(gt=0, le=limits.STAT), NUMERIC]
AtLeastOne = Annotated[int, Field(ge=1, le=limits.STAT), NUMERIC]
Damage = Annotated[int, Field(ge=0, le=MOST_DAMAGE), NUMERIC]
MIDDLE = (TABLE / 2, TABLE / 2)


class Condition(StrEnum):
    STANDING = "standing"
    KNOCKED_DOWN = "knocked-down"
    KO = "ko"
    INCAPACITATED = "incapacitated"


class Profile(Record):
    """A figure's card, under the figure's id. It is kept apart so that history does not repeat it at every move."""

    kind = "profile"

    id: Id
    card: Card


class Figure(Record):
    kind = "figure"

    id: Id
    team: Id
    at: Position = MIDDLE
    """Its centre. Kept when it leaves the table, so that it can be put back."""
    on: Id | None = None
    state: Condition = Condition.STANDING
    damage: Damage = 0
    pow: Stat = 0
    activated: bool = False
    moves: Stat = 0
    has_thrown: bool = False
    used_this_round: tuple[Name, ...] = ()
    used_this_match: tuple[Name, ...] = ()
    """The names of its Unique attacks and powers that are spent."""

    @property
    def in_play(self) -> bool:
        return self.state is not Condition.INCAPACITATED


class Structure(Value):
    """A piece of scenery's shape and stats. Its outline is a rectangle, a circle or a polygon around `at`."""

    at: Position = MIDDLE
    rect: tuple[Length, Length] | None = None
    radius: Length | None = None
    polygon: Annotated[tuple[Position, ...], Field(min_length=3, max_length=MOST_CORNERS)] | None = None
    rotation: Annotated[float, Field(ge=-3600, le=3600), NUMERIC] = 0
    height: Length
    size: AtLeastOne
    da: Stat = 0
    sp: AtLeastOne

    @model_validator(mode="after")
    def _has_one_outline(self) -> Self:
        if sum(shape is not None for shape in (self.rect, self.radius, self.polygon)) != 1:
            raise ValueError(tr("scenery needs exactly one of “rect”, “radius” and “polygon”"))
        if self.polygon and not is_simple(self.polygon):
            raise ValueError(tr("a polygon must enclose an area, and its sides must not cross"))
        return self

    @property
    def outline(self) -> Outline:
        if self.rect:
            return rectangle(*self.rect, self.rotation)
        return polygon(self.polygon, self.rotation) if self.polygon else circle(self.radius or 0)


class Scenery(Structure, Record):
    kind = "scenery"

    id: Id
    name: Name = ""
    type: Name = ""
    """Its entry in the palette, which names it in the players' language unless they name it."""
    on: Id | None = None
    damage: Damage = 0
    destroyed: bool = False

    @property
    def in_play(self) -> bool:
        return not self.destroyed


class Objective(Record):
    kind = "objective"

    id: Id
    name: Name = ""
    at: Position = MIDDLE
    owner: Id | None = None
    carrier: Id | None = None


class Area(Value):
    """The ground around a character on which its effect holds."""

    inches: Inches
    friends_only: bool = False
    helps: bool = False
    told: tuple[Id, ...] = ()
    """With miniatures, those who the players say are in it."""


class TimedModifier(Lasting):
    """Whatever stays on a character, from a rule or set by hand."""

    kind = "timed-modifier"

    changes: StatChanges = Field(default_factory=dict)
    damage: Signed = 0
    traits: Annotated[tuple[Trait, ...], Field(max_length=MOST_TRAITS)] = ()
    powers: tuple[Power, ...] = ()
    area: Area | None = None
    at: Position | None = None
    """Where its token lies, if it has one."""
    dormant: bool = False
    """It starts with the next round."""


Piece: TypeAlias = Figure | Scenery


def find_piece(state: State, id: str | None) -> Piece | None:
    return state.find(Figure, id) or state.find(Scenery, id)


def piece(state: State, id: str) -> Piece:
    return state.find(Figure, id) or state.get(Scenery, id)


def pieces_in_play(state: State) -> list[Piece]:
    pieces: list[Piece] = [*state.all(Figure), *state.all(Scenery)]
    return [each for each in pieces if each.in_play]


def is_in_play(state: State, id: str | None) -> bool:
    found = find_piece(state, id)
    return found is not None and found.in_play


def supports(state: State, standing: Piece) -> list[Scenery]:
    """The scenery under a piece, from the top down."""
    under: list[Scenery] = []
    while (below := state.find(Scenery, standing.on)) is not None and below not in under:
        under.append(standing := below)
    return under


def level_of(state: State, standing: Piece) -> float:
    return sum(below.height for below in supports(state, standing)) if standing.on else 0.0
