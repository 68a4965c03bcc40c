"""The moments that the rules announce. Dirty tricks listen to them, so that no rule names one."""

from dataclasses import dataclass
from typing import Any

from carambola.brutal_ball.pitch import Direction
from carambola.brutal_ball.records import Pace
from carambola.engine.effects import Moment
from carambola.engine.notes import Note, Rule
from carambola.engine.pool_check import CheckResult
from carambola.engine.prospects import Prospect
from carambola.engine.rolls import Modifier
from carambola.engine.steps import Play


@dataclass(slots=True, kw_only=True)
class Unfolding(Moment):
    """Its listeners may log, change the state and ask steps."""

    play: Play


@dataclass(slots=True, kw_only=True)
class Acting(Moment):
    """He is about to do something of his own."""

    refusals: list[Note]


@dataclass(slots=True, kw_only=True)
class Reacting(Moment):
    """He might tackle, intercept, dodge or support."""

    able: bool = True


@dataclass(slots=True, kw_only=True)
class Listing(Moment):
    """What he can do is being listed."""

    prospects: list[Prospect]


@dataclass(slots=True, kw_only=True)
class BuildingCheck(Moment):
    """`by` is the player who rolls the other pool, if any."""

    name: str
    team: str
    own: tuple[Modifier, ...]
    against: tuple[Modifier, ...]
    details: dict[str, Any]
    """The check's other fields."""


@dataclass(slots=True, kw_only=True)
class CheckMade(Unfolding):
    result: CheckResult


@dataclass(slots=True, kw_only=True)
class Pacing(Moment):
    move: int = 0
    run: int = 0
    fastest: Pace = Pace.SPRINTING


@dataclass(slots=True, kw_only=True)
class Sprinted(Unfolding):
    sixes: int
    heading: Direction | None


@dataclass(slots=True, kw_only=True)
class Pushing(Moment):
    """`by` is the team that pushes."""

    fixed: set[str]


@dataclass(slots=True, kw_only=True)
class Blocked(Unfolding):
    """A block has beaten him."""


@dataclass(slots=True, kw_only=True)
class Tackled(Unfolding):
    """A tackle has brought him down."""


@dataclass(slots=True, kw_only=True)
class Bewitching(Unfolding):
    """Sorcery, mesmerism, a curse, a mutation or a post-mortem signing is about to take hold of him."""

    resisted: bool = False


@dataclass(slots=True, kw_only=True)
class Whistle(Unfolding):
    """The referee is about to send him off."""

    cancelled: bool = False


@dataclass(slots=True, kw_only=True)
class Recovering(Moment):
    dice: int | None
    """The DX against his infirmary check, or None if he takes none."""
    rule: Rule | None


@dataclass(slots=True, kw_only=True)
class CountingPlayers(Moment):
    """`who` is a team, which would have these players on the pitch."""

    players: list[str]
    most: int


@dataclass(slots=True, kw_only=True)
class CountingFans(Moment):
    """`who` is a team."""

    fans: int


@dataclass(slots=True, kw_only=True)
class TurnBegins(Unfolding):
    """`who` is a team."""


@dataclass(slots=True, kw_only=True)
class MatchEnds(Unfolding):
    pass
