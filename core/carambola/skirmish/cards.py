"""A character's card and a team of them: what stays the same from match to match."""

import re
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from carambola import limits
from carambola.engine.game import Member, Roster
from carambola.engine.values import NUMERIC, Name, Stat, Text, Value
from carambola.skirmish.shapes import Bestow, Shape
from carambola.skirmish.stats import Inches, Nature, StatChanges

PHOTO_CHARACTERS = 32_000
"""Ample for a token, and it fits in a spreadsheet's cell."""

MM_PER_INCH = 25.4
INCHES_PER_SIZE = 0.75
LYING_HEIGHT = 0.1


class Frequency(StrEnum):
    BASIC = "basic"
    EXTRAORDINARY = "extraordinary"
    UNIQUE = "unique"


class Skill(StrEnum):
    """The skills that a card lists by code. Any other is a line of `Card.other`."""

    ACROBAT = "acrobat"
    SOLDIER = "soldier"
    SCIENTIFIC = "scientific"
    FLY = "fly"
    ESCAPE_ARTIST = "escape-artist"
    AGILE = "agile"


class Reach(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    SPRAY = "spray"
    WAVE = "wave"


class Zone(Value):
    """What an Endurance zone changes while the character is in it."""

    changes: StatChanges = Field(default_factory=dict)
    loses: tuple[Skill, ...] = ()
    gains: tuple[Skill, ...] = ()
    resistance: dict[Name, Stat] = Field(default_factory=dict)
    """Gained, as the card's own."""
    loses_immunity: tuple[Name, ...] = ()
    text: Text = ""
    """Whatever else it says. Skills named in it are gained or lost; the rest is for the players to apply."""


class Attack(Value):
    name: Name
    cost: Stat = 2
    frequency: Frequency = Frequency.BASIC
    nature: Nature = Nature.PHYSICAL
    type: Name = ""
    """In lower-case English, such as `blunt`; empty for none."""
    damage: Stat = 2
    reach: Reach = Reach.MELEE
    range: Inches = 0
    """For melee, its stated reach; 0 needs contact."""
    push: Stat = 0
    stun: Stat = 0
    ensnare: Stat = 0
    explosive: Stat = 0
    text: Text = ""
    """Its other effects, as written. `recognition` reads those that it knows."""


class Power(Value):
    name: Name
    cost: Stat = 0
    frequency: Frequency = Frequency.BASIC
    use: Name = ""
    """When it is used, as the card words it."""
    range: Inches = 0
    text: Text = ""
    effect: Shape | None = None
    """What it does. With none, its text may be recognised; otherwise the players apply it."""

    @property
    def is_reactive(self) -> bool:
        return bool(re.search(r"reac|\br\b", self.use, re.I))

    @property
    def is_passive(self) -> bool:
        return bool(re.search(r"pass?iv|\bp\b", self.use, re.I))

    @property
    def is_active(self) -> bool:
        return bool(re.search(r"\bactiv|\ba\b", self.use, re.I)) or not (self.is_reactive or self.is_passive)

    @property
    def is_always_on(self) -> bool:
        """A free, passive change to its own holder."""
        on_itself = isinstance(self.effect, Bestow) and self.effect.whom == "self"
        return on_itself and self.is_passive and not self.cost


class Card(Member):
    real_name: Name = ""
    factions: tuple[Name, ...] = ()
    alignments: tuple[Name, ...] = ()
    level: Stat = 7
    power: Stat = 7
    speed: Annotated[tuple[Stat, ...], Field(min_length=1, max_length=3)] = (4, 7)
    strength: Stat = 2
    attack: Stat = 6
    size: Annotated[int, Field(ge=1, le=limits.STAT), NUMERIC] = 2
    agility: Stat = 8
    stamina: Stat = 8
    willpower: Stat = 8
    defense: Stat = 16
    """Physical."""
    energy_defense: Stat = 16
    mental_defense: Stat = 16
    supernatural_defense: Stat = 16
    endurance: tuple[Stat, Stat, Stat] = (6, 4, 4)
    zones: tuple[Zone, Zone, Zone] = (Zone(), Zone(), Zone())
    base_mm: Annotated[float, Field(gt=0, le=500), NUMERIC] | None = None
    height: Annotated[float, Field(gt=0, le=99), NUMERIC] | None = None
    skills: tuple[Skill, ...] = ()
    toughness: Stat = 0
    regeneration: Stat = 0
    resistance: dict[Name, Stat] = Field(default_factory=dict)
    """By nature or type, in lower-case English, as are `immunity` and `weakness`."""
    immunity: tuple[Name, ...] = ()
    weakness: tuple[Name, ...] = ()
    attacks: tuple[Attack, ...] = ()
    powers: tuple[Power, ...] = ()
    other: tuple[Text, ...] = ()
    """Further skills, and remarks, as written. `recognition` reads those that it knows."""
    photo: Annotated[str, Field(max_length=PHOTO_CHARACTERS)] = ""
    """A small PNG or JPEG in Base64."""

    def in_zone(self, index: int) -> "Card":
        """With the skills, Resistance and Immunity that it has in that Endurance zone. Stats are left as printed."""
        zone = self.zones[index]
        if not (zone.loses or zone.gains or zone.resistance or zone.loses_immunity):
            return self
        gained = {kind: max(amount, self.resistance.get(kind, 0)) for kind, amount in zone.resistance.items()}
        return self.but(
            skills=tuple(skill for skill in dict.fromkeys(self.skills + zone.gains) if skill not in zone.loses),
            resistance=self.resistance | gained,
            immunity=tuple(kind for kind in self.immunity if kind not in zone.loses_immunity),
        )


class HeldCard(Value):
    """A team card that a team has bought, by its name in `team_cards.TEAM_CARDS`."""

    name: Name
    given_to: Annotated[tuple[Name, ...], Field(max_length=limits.PIECES)] = ()
    """The members who have a limited bonus."""


class Squad(Roster):
    members: Annotated[tuple[Card, ...], Field(max_length=limits.PIECES)] = ()
    level_limit: Annotated[int, Field(ge=1, le=999), NUMERIC] = 50
    bonus_levels: Stat = 0
    """Spent on team bonuses, its team cards included."""
    notes: Text = ""
    team_cards: Annotated[tuple[HeldCard, ...], Field(max_length=limits.STAT)] = ()


def base_radius(card: Card) -> float:
    width = card.base_mm or (30 if card.size <= 2 else 40 if card.size == 3 else 60)
    return width / MM_PER_INCH / 2


def standing_height(card: Card) -> float:
    return card.height or card.size * INCHES_PER_SIZE


def zone_at(card: Card, damage: int) -> int:
    """0, 1 or 2."""
    first, second, _ = card.endurance
    return (damage >= first) + (damage >= first + second)


def starting_pow(card: Card, damage: int = 0) -> int:
    """Its Power in the zone that it starts in."""
    return min(max(card.power + card.zones[zone_at(card, damage)].changes.get("power", 0), 0), limits.STAT)
