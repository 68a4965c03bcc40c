"""A player's row and a team's sheet: what stays the same from match to match."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from carambola import limits
from carambola.engine.game import Member, Roster
from carambola.engine.values import Stat, Text

ATTRIBUTES = ("move", "run", "charge", "block", "tackle", "strength", "agility", "toughness", "ball", "throw", "catch")


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    STUBBY = "stubby"
    MEDIUM = "medium"
    BURLY = "burly"
    LARGE = "large"
    HUGE = "huge"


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


class Sheet(Roster):
    members: Annotated[tuple[Profile, ...], Field(max_length=limits.PIECES)] = ()
    training_points: Stat = 0
