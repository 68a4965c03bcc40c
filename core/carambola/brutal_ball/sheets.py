"""A player's row and a team's sheet: what stays the same from match to match."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from carambola import limits
from carambola.engine.game import Member, Roster
from carambola.engine.values import NUMERIC, Name, Stat, Text

ATTRIBUTES = ("move", "run", "charge", "block", "tackle", "strength", "agility", "toughness", "ball", "throw", "catch")
MOST_GOLD = 99_999
KITS = 4


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    STUBBY = "stubby"
    MEDIUM = "medium"
    BURLY = "burly"
    LARGE = "large"
    HUGE = "huge"


class TrickName(StrEnum):
    WINGS = "wings"
    STEAMROLLER = "steamroller"
    CURSE = "curse"
    DEVOURING = "devouring"
    PRESENCE = "presence"
    DESERTION = "desertion"
    FAVOURS = "favours"
    SORCERY = "sorcery"
    INVULNERABLE = "invulnerable"
    IRRATIONAL = "irrational"
    MESMERISM = "mesmerism"
    MUTATION = "mutation"
    NO_REST = "no-rest"
    PLAN_B = "plan-b"
    POST_MORTEM = "post-mortem"
    IMMUNITY = "immunity"
    ROOTED = "rooted"
    SABOTEURS = "saboteurs"
    TOXIC = "toxic"
    TREACHEROUS = "treacherous"
    UNCONTROLLABLE = "uncontrollable"
    INFILTRATED = "infiltrated"


class Profile(Member):
    number: Stat = 0
    """On his shirt; 0 takes the first free one in a match."""
    size: Size = Size.MEDIUM
    move: Stat = 6
    run: Stat = 2
    charge: Stat = 2
    block: Stat = 5
    tackle: Stat = 5
    strength: Stat = 4
    agility: Stat = 5
    toughness: Stat = 5
    ball: Stat = 6
    throw: Stat = 5
    catch: Stat = 5
    notes: Text = ""
    race: Name = ""
    role: Name = ""
    """His class: lineman, runner and so on."""


class Sheet(Roster):
    members: Annotated[tuple[Profile, ...], Field(max_length=limits.PIECES)] = ()
    training_points: Stat = 0
    budget: Annotated[int, Field(ge=0, le=MOST_GOLD), NUMERIC] = 0
    """The gold that a league allows; 0 for no limit."""
    colours: Name = ""
    """As registered, in the team's own words."""
    kit: Annotated[int, Field(ge=0, le=KITS), NUMERIC] = 0
    """Which of the four colours of token it prefers, from 1; 0 for any."""
    fans: Stat = 0
    staff: Stat = 0
    tricks: tuple[TrickName, ...] = ()
    """With none listed it may use any."""
