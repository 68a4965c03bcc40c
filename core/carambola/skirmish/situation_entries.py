"""The characters, scenery and actions of a situation file."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, Field, StrictBool, field_validator

from carambola import limits
from carambola.engine.values import NUMERIC, Id, Name, Stat, Value
from carambola.files.spreadsheets.cells import folded
from carambola.skirmish.activations import Activate
from carambola.skirmish.attacks import UseAttack, is_aimed
from carambola.skirmish.cards import Attack, Card, Power, Reach, Skill, starting_pow
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import (
    TABLE,
    AtLeastOne,
    Damage,
    Figure,
    Length,
    Position,
    Scenery,
    Structure,
)
from carambola.skirmish.powers import UsePower
from carambola.skirmish.recognition.card_rules import recognised
from carambola.skirmish.series import Single
from carambola.skirmish.shapes import FreeThrow
from carambola.skirmish.throw import Throw
from carambola.text import tr

N = TypeVar("N", Attack, Power, Card)
_FIELDS = {
    "throw": (("projectile", "at"), ("cover",)),
    "attack": (("with",), ("at", "cover")),
    "power": (("with",), ("projectile", "at", "cover")),
    "activate": ((), ()),
}
"""For each kind of action: those that it needs, and those that it may have."""


def _on_the_table(at: Point) -> Point:
    if not all(0 <= coordinate <= TABLE for coordinate in at):
        raise ValueError(tr("this is off the table, which runs from 0 to {inches} inches").format(inches=int(TABLE)))
    return at


def _composed(text: str) -> str:
    """An accented letter can be typed as one character or as two."""
    return unicodedata.normalize("NFC", text)


OnTheTable = Annotated[Position, AfterValidator(_on_the_table)]
Kind = Annotated[Name, AfterValidator(str.lower)]


def titled(id: str) -> str:
    return (id[0].upper() + id[1:])[: limits.NAME_LENGTH]


class CharacterEntry(Value):
    id: Id
    card: Name | None = None
    team: Annotated[Id, AfterValidator(_composed)]
    at: OnTheTable
    on: Id | None = None
    size: AtLeastOne = 2
    strength: Stat = 2
    attack: Stat = 6
    agility: Stat = 8
    stamina: Stat = 8
    defense: Stat = 16
    energy_defense: Stat = 16
    mental_defense: Stat = 16
    supernatural_defense: Stat = 16
    willpower: Stat = 8
    power: Stat = 7
    pow: Stat = 7
    endurance: tuple[Stat, Stat, Stat] = (6, 4, 4)
    damage: Damage = 0
    state: Literal["standing", "knocked-down", "ko"] = "standing"
    base_mm: Annotated[float, Field(gt=0, le=500), NUMERIC] | None = None
    height: Length | None = None
    has_thrown: StrictBool = False
    skills: tuple[Skill, ...] = ()
    toughness: Stat = 0
    resistance: dict[Kind, Stat] = Field(default_factory=dict)
    immunity: tuple[Kind, ...] = ()
    weakness: tuple[Kind, ...] = ()

    def own_card(self, printed: Card | None) -> Card:
        """What is given replaces what is printed."""
        stats = {name: getattr(self, name) for name in self.model_fields_set if name in Card.model_fields}
        return printed.but(**stats) if printed else Card(name=titled(self.id), **stats)

    def figure(self, card: Card) -> Figure:
        live = {name: value for name, value in self if name in Figure.model_fields}
        if self.card is not None and "pow" not in self.model_fields_set:
            live["pow"] = starting_pow(card, self.damage)
        return Figure.model_validate(live)


class SceneryEntry(Structure):
    id: Id
    at: OnTheTable

    def scenery(self) -> Scenery:
        named = {"type": self.id} if self.id in PALETTE else {"name": titled(self.id)}
        return Scenery.model_validate(dict(self) | named)


class ActionEntry(Value):
    do: Literal["throw", "attack", "power", "activate"]
    by: Id
    named: Annotated[Name | None, Field(alias="with")] = None
    projectile: Id | None = None
    at: Id | Position | None = None
    cover: StrictBool = False

    @field_validator("at", mode="wrap")
    @classmethod
    def _is_a_piece_or_a_point(cls, value: object, validate: Any) -> object:
        try:
            return validate(value)
        except ValueError as error:
            raise ValueError(tr("a piece’s id or a point, [x, y], is needed")) from error

    def misplaced(self) -> Iterator[tuple[str, str]]:
        """Each field that its kind of action needs and lacks, or has and cannot use, with the cause."""
        needed, optional = _FIELDS[self.do]
        given = {"with": self.named, "projectile": self.projectile, "at": self.at, "cover": self.cover or None}
        for field, value in given.items():
            if value is None and field in needed:
                yield field, tr("this is missing")
            elif value is not None and field not in (*needed, *optional):
                yield field, tr("this field is not known")

    def action(self, own: Card, others: Sequence[Card]) -> Single:
        """Raises ValueError, naming the field. A power may be another's, since one can be copied."""
        if self.do == "activate":
            return Activate(by=self.by)
        if self.do == "attack":
            attack = _on_the_card(self.named or "", own.attacks, own)
            if is_aimed(attack) and not isinstance(self.at, str):
                raise ValueError("at", tr("a piece’s id is needed"))
            at = None if attack.reach is Reach.WAVE else self.at
            return UseAttack(by=self.by, attack=attack.name, at=at, cover=self.cover)
        name = ""
        if self.do == "power":
            power = _on_the_card(self.named or "", [each for card in (own, *others) for each in card.powers], own)
            if not isinstance(recognised(power).effect, FreeThrow):
                return UsePower(by=self.by, power=power.name, at=self.at, friend=self.projectile)
            name = power.name
        if self.projectile is None or self.at is None:
            raise ValueError("projectile" if self.projectile is None else "at", tr("this is missing"))
        return Throw(by=self.by, projectile=self.projectile, at=self.at, cover=self.cover, power=name)


def find_named(name: str, among: Sequence[N]) -> N | None:
    """The first with that name, written exactly if there is one."""
    exact = (each for each in among if each.name == name)
    return next(exact, None) or next((each for each in among if folded(each.name) == folded(name)), None)


def _on_the_card(name: str, among: Sequence[N], card: Card) -> N:
    if (found := find_named(name, among)) is None:
        raise ValueError("with", tr("the card of {card} has no “{name}”").format(card=card.name, name=name))
    return found
