"""A skirmish situation file."""

import unicodedata
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, StrictBool, field_validator, model_validator

from carambola import limits
from carambola.engine.rolls import Unit
from carambola.engine.setup import Setup, Team
from carambola.engine.situation import Situation
from carambola.engine.state import State
from carambola.engine.values import NUMERIC, Id, Name, Record, Stat, Value
from carambola.files.spreadsheets.cells import folded
from carambola.skirmish.cards import Card, Skill
from carambola.skirmish.characters import base_radius
from carambola.skirmish.geometry.bodies import CONTACT
from carambola.skirmish.geometry.outlines import Point, circle, gap
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import (
    TABLE,
    AtLeastOne,
    Damage,
    Figure,
    Length,
    Piece,
    Position,
    Profile,
    Scenery,
    Structure,
    level_of,
)
from carambola.skirmish.throw import Throw
from carambola.skirmish.turn import Score, Turn
from carambola.text import later, tr

_TEAM_NAMES = {"red": later("Red"), "blue": later("Blue")}
_USUAL_POWER = 7


def _on_the_table(at: Point) -> Point:
    if not all(0 <= coordinate <= TABLE for coordinate in at):
        raise ValueError(tr("this is off the table, which runs from 0 to {inches} inches").format(inches=int(TABLE)))
    return at


def _composed(text: str) -> str:
    """An accented letter can be typed as one character or as two."""
    return unicodedata.normalize("NFC", text)


OnTheTable = Annotated[Position, AfterValidator(_on_the_table)]
Kind = Annotated[Name, AfterValidator(str.lower)]


def _titled(id: str) -> str:
    return id[0].upper() + id[1:]


class CharacterEntry(Value):
    id: Id
    team: Annotated[Id, AfterValidator(_composed)]
    at: OnTheTable
    on: Id | None = None
    size: AtLeastOne = 2
    strength: Stat = 2
    attack: Stat = 6
    agility: Stat = 8
    stamina: Stat = 8
    defense: Stat = 16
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

    @model_validator(mode="after")
    def _has_endurance_left(self) -> Self:
        if self.damage >= sum(self.endurance):
            message = tr("with {damage} damage and {endurance} Endurance, this character would not be on the table")
            raise ValueError(message.format(damage=self.damage, endurance=sum(self.endurance)))
        return self

    def card(self) -> Card:
        stats = {name: value for name, value in self if name in Card.model_fields}
        return Card(name=_titled(self.id)[: limits.NAME_LENGTH], power=max(self.pow, _USUAL_POWER), **stats)

    def figure(self) -> Figure:
        return Figure.model_validate({name: value for name, value in self if name in Figure.model_fields})


class SceneryEntry(Structure):
    id: Id
    at: OnTheTable

    def scenery(self) -> Scenery:
        named = {"type": self.id} if self.id in PALETTE else {"name": _titled(self.id)[: limits.NAME_LENGTH]}
        return Scenery.model_validate(dict(self) | named)


class ThrowEntry(Value):
    do: Literal["throw"]
    by: Id
    projectile: Id
    at: Id | Position
    cover: StrictBool = False

    @field_validator("at", mode="wrap")
    @classmethod
    def _is_a_piece_or_a_point(cls, value: object, validate: Any) -> object:
        try:
            return validate(value)
        except ValueError as error:
            raise ValueError(tr("a piece’s id or a point, [x, y], is needed")) from error


class SkirmishSituation(Situation):
    die = Unit.D8

    house_rules: HouseRules = Field(default_factory=HouseRules)
    characters: Annotated[tuple[CharacterEntry, ...], Field(max_length=limits.PIECES)]
    scenery: Annotated[tuple[SceneryEntry, ...], Field(max_length=limits.PIECES)] = ()
    action: ThrowEntry

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for place, cause in self._faults():
            raise ValueError(f"{place}: {cause}")
        return self

    def state(self) -> State:
        records: list[Record] = [Setup(title=self.title[: limits.NAME_LENGTH], practice=True), self.house_rules, Turn()]
        teams = dict.fromkeys(character.team for character in self.characters)
        for colour, team in enumerate(sorted(teams, key=lambda team: (team != "red", team != "blue"))):
            name = tr(_TEAM_NAMES[team]) if team in _TEAM_NAMES else _titled(team)[: limits.NAME_LENGTH]
            records += [Team(id=team, name=name, colour=colour), Score(id=team)]
        for character in self.characters:
            records += [Profile(id=character.id, card=character.card()), character.figure()]
        return State([*records, *(entry.scenery() for entry in self.scenery)])

    def throw(self) -> Throw:
        return Throw.model_validate(dict(self.action))

    def report(self, state: State) -> dict[str, Any]:
        pieces: dict[str, Any] = {}
        for figure in state.all(Figure):
            pieces[figure.id] = {"state": figure.state.value, **_whereabouts(state, figure), "pow": figure.pow}
        for scenery in state.all(Scenery):
            intact = {"state": "intact", **_whereabouts(state, scenery)}
            pieces[scenery.id] = {"state": "destroyed", "at": None} if scenery.destroyed else intact
        return {"pieces": pieces}

    def step_fields(self) -> dict[str, str]:
        rolls = dict.fromkeys(("grab", "hit", "agility", "stamina"), "dice")
        return rolls | dict.fromkeys(("overload-grab", "overload-hit", "defend-grab", "defend-hit"), "choice")

    def _faults(self) -> Iterator[tuple[str, str]]:
        """Each place that makes the file unusable, with its cause."""
        ids: set[str] = set()
        groups = {"characters": [each.id for each in self.characters], "scenery": [each.id for each in self.scenery]}
        for group, listed in groups.items():
            for index, name in enumerate(listed):
                if name in ids:
                    yield f"{group}[{index}].id", tr("two pieces are called “{name}”").format(name=name)
                ids.add(name)
        if len(ids) > limits.PIECES:
            yield "scenery", tr("a table can hold at most {most} pieces").format(most=limits.PIECES)
        yield from self._faults_in_teams()
        yield from self._faults_in_footing()
        action = self.action
        for field, id in (("by", action.by), ("projectile", action.projectile), ("at", action.at)):
            if isinstance(id, str) and id not in ids:
                yield f"action.{field}", tr("there is no piece called “{name}”").format(name=id)
        if all(character.id != action.by for character in self.characters):
            yield "action.by", tr("“{name}” is scenery, and only a character can throw").format(name=action.by)
        if action.projectile == action.by:
            yield "action.projectile", tr("a character cannot throw itself")

    def _faults_in_teams(self) -> Iterator[tuple[str, str]]:
        spellings: dict[str, str] = {}
        for index, character in enumerate(self.characters):
            if (first := spellings.setdefault(folded(character.team), character.team)) != character.team:
                cause = tr("“{name}” and “{other}” look like one team, but are spelt differently")
                yield f"characters[{index}].team", cause.format(name=character.team, other=first)

    def _faults_in_footing(self) -> Iterator[tuple[str, str]]:
        scenery = {entry.id: entry for entry in self.scenery}
        for index, character in enumerate(self.characters):
            if character.on is None:
                continue
            place, under = f"characters[{index}].on", scenery.get(character.on)
            if under is None:
                yield place, tr("there is no scenery called “{name}”").format(name=character.on)
            elif gap(circle(base_radius(character.card())), character.at, under.outline, under.at) > CONTACT:
                yield place, tr("“{name}” is not over “{scenery}”").format(name=character.id, scenery=under.id)


def _whereabouts(state: State, piece: Piece) -> dict[str, Any]:
    if not piece.in_play:
        return {"at": None, "level": 0, "damage": piece.damage}
    at = [_tidy(coordinate) for coordinate in piece.at]
    return {"at": at, "level": _tidy(level_of(state, piece)), "damage": piece.damage}


def _tidy(inches: float) -> float:
    rounded = round(inches, 3)
    return int(rounded) if rounded == int(rounded) else rounded
