"""The moments that the rules announce. `who` is the piece that it happens to, and `by` the one that does it.

A listener to a plain `Moment` only changes its fields. One to an `Event` may also change the table, log and ask steps.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from carambola.engine.effects import Moment
from carambola.engine.notes import Note
from carambola.engine.openings import Opening
from carambola.engine.rolls import Modifier, Offer
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.skirmish.blows import Assault, Blow
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.stats import Attribute, StatName
from carambola.skirmish.traits import Ability

Going = Literal["walk", "move", "displace", "place"]


@dataclass(slots=True, kw_only=True)
class Event(Moment):
    play: Play


# What a character is, and may do


@dataclass(slots=True, kw_only=True)
class ReadingStat(Moment):
    stat: StatName
    changes: list[Modifier]


@dataclass(slots=True, kw_only=True)
class ReadingZone(Moment):
    counts: bool = True


@dataclass(slots=True, kw_only=True)
class BeingHelped(Moment):
    """By a friend's skill or power."""

    refused: bool = False


@dataclass(slots=True, kw_only=True)
class Doubting(Moment):
    """Gathers the rules that are left to the players and may bear on a roll."""

    attack: str = ""
    unapplied: list[Note] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Permitting(Moment):
    objections: list[Note] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Empowering(Permitting):
    """`who` would use a power."""


@dataclass(slots=True, kw_only=True)
class Moving(Permitting):
    """`who` would go somewhere by itself: by the round's move, or by a power."""

    how: Going = "walk"
    allowed: int = 1
    """Moves in a round."""
    ignores_rough: bool = False
    climbs_free: bool = False
    through_scenery: bool = False
    squeezes: bool = False
    """It may end where its base does not fit."""


@dataclass(slots=True, kw_only=True)
class Targeting(Permitting):
    """`by` would make `who` the target of an attack or a power."""


@dataclass(slots=True, kw_only=True)
class Looking(Moment):
    distance: float
    hidden_by: Ability | None = None
    through_scenery: bool = False
    """The viewer's sight passes it."""
    shoots_through: bool = False
    """So does the attack."""
    goes_round: bool = False
    """The attack needs no sight, and finds its way."""


@dataclass(slots=True, kw_only=True)
class Reaching(Permitting):
    """`who` would take or pick up an objective."""

    carries_many: bool = False


@dataclass(slots=True, kw_only=True)
class Deploying(Moment):
    anywhere: bool = False
    """But for in contact with an enemy."""


# A power is used: only that power hears these


@dataclass(slots=True, kw_only=True)
class Planning(Event):
    """Its listener lists what stands against it, changing nothing."""

    at: str | Point | None
    friend: str | None = None
    objections: list[Note] = field(default_factory=list)
    waivable: bool = True


@dataclass(slots=True, kw_only=True)
class Using(Event):
    at: str | Point | None
    friend: str | None = None


# Grab and Throw


@dataclass(slots=True, kw_only=True)
class Gripping(Permitting):
    """`by` would throw `who`, which is empty until it is chosen."""

    power: str
    """The power that gives the throw, if any."""
    cost: int
    strength: int
    reach: float = 0
    shortened: int = 0
    """Inches off the range."""
    impact: list[Modifier] = field(default_factory=list)

    @classmethod
    def asking(cls, state: State, who: str, by: str) -> "Gripping":
        """Only to learn whether `who` can be moved at all."""
        return cls(state=state, who=who, by=by, power="", cost=0, strength=0)


@dataclass(slots=True, kw_only=True)
class Lifted(Event):
    """`who` is in the grip of `by`, about to be thrown."""

    strength: int
    stays_up: bool = False
    on_landing: list[Callable[[list[str]], Steps[None]]] = field(default_factory=list)
    """Each is given the characters on the line of the throw."""


# An attack, in order


@dataclass(slots=True, kw_only=True)
class Attacking(Event):
    assault: Assault


@dataclass(slots=True, kw_only=True)
class Declared(Attacking):
    """Once for the whole attack, when it has been paid for."""


@dataclass(slots=True, kw_only=True)
class Reacting(Attacking):
    """Listeners only add openings."""

    openings: list[Opening] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Redirecting(Reacting):
    pass


@dataclass(slots=True, kw_only=True)
class Threatened(Reacting):
    pass


@dataclass(slots=True, kw_only=True)
class Endangered(Reacting):
    """`who` is about to be hurt by an attack that was not aimed at it."""


class Retry(NamedTuple):
    """A rule that rolls again."""

    ability: Ability
    one_die: bool = False
    optional: bool = False
    after_success: bool = False


@dataclass(slots=True, kw_only=True)
class Rolling(Moment):
    """`by` is about to roll dice of any kind."""

    attribute: Attribute | None = None
    assault: Assault | None = None
    """For a hit roll."""
    retries: list[Retry] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class BuildingHitRoll(Moment):
    assault: Assault
    own: list[Modifier]
    against: list[Modifier]
    may_overload: bool = True
    second_overload: Ability | None = None
    may_improve: bool = True
    improvement: int = 2
    ticks: list[Offer] = field(default_factory=list)
    """With miniatures: modifiers that hold if the players say so."""
    reminders: list[Note] = field(default_factory=list)
    prize: Callable[[tuple[int, ...]], Hashable] | None = None
    """Whether a hit's faces win something more."""


@dataclass(slots=True, kw_only=True)
class Hit(Attacking):
    """The roll has hit, and no damage is done yet."""

    then: list[Callable[[], Steps[None]]] = field(default_factory=list)
    """What follows once the target has taken it."""


@dataclass(slots=True, kw_only=True)
class Wounding(Moment):
    """An attack's damage is added up."""

    assault: Assault
    parts: list[Modifier] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Ducking(Moment):
    """`who` may check Agility against an area."""

    assault: Assault
    left: int
    """The damage after a pass."""
    matters: bool = False
    """The check counts for more than the damage."""
    reminders: list[Note] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Suffering(Moment):
    """A blow's damage meets its victim."""

    blow: Blow
    amount: int
    trait: Literal["weakness", "immunity", "resistance"] | None = None
    irresistible: bool = False
    changes: list[Modifier] = field(default_factory=list)
    """Those that come after `trait`."""


@dataclass(slots=True, kw_only=True)
class Felling(Event):
    """`who` is about to be incapacitated."""

    spared: bool = False


@dataclass(slots=True, kw_only=True)
class Felled(Event):
    pass


@dataclass(slots=True, kw_only=True)
class Damaged(Event):
    blow: Blow


@dataclass(slots=True, kw_only=True)
class Landed(Attacking):
    """The damage is done, to a target that was not immune: the attack's effects apply."""

    damage: int
    pushed: bool = False


@dataclass(slots=True, kw_only=True)
class Stunning(Moment):
    lessened_by: Ability | None = None


@dataclass(slots=True, kw_only=True)
class Pushing(Moment):
    inches: int
    changed_by: Ability | None = None


@dataclass(slots=True, kw_only=True)
class Falling(Moment):
    ignored: bool = False


# A round, in order


@dataclass(slots=True, kw_only=True)
class Recovering(Event):
    """The Power phase opens for `who`."""

    extra_pow: int = 0


@dataclass(slots=True, kw_only=True)
class FillingBag(Moment):
    counters: dict[str, int]


@dataclass(slots=True, kw_only=True)
class Drawing(Event):
    """An initiative counter is about to be drawn. Listeners only add openings."""

    plans: list[Ability]
    """The plans made to choose the counter. Each cancels the one before."""
    openings: list[Opening] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class CountingPasses(Moment):
    passes: dict[str, int]


@dataclass(slots=True, kw_only=True)
class Activated(Event):
    heard: set[str] = field(default_factory=set)
    """The rules that have had their effect, which do not stack."""


@dataclass(slots=True, kw_only=True)
class ActivationEnded(Event):
    follower: str = ""
    """A friend who activates at once."""


@dataclass(slots=True, kw_only=True)
class Woke(Event):
    pass


@dataclass(slots=True, kw_only=True)
class RoundEnding(Event):
    """The Stamina checks are made, and the round's effects have yet to end."""


@dataclass(slots=True, kw_only=True)
class Missed(Moment):
    """`who` is off the table."""

    due_back: bool = False


@dataclass(slots=True, kw_only=True)
class CountingRounds(Moment):
    rounds: int
    """How many the match lasts, or 0 for no limit."""


@dataclass(slots=True, kw_only=True)
class Judging(Moment):
    """Victory is checked, last in the Final phase."""

    is_last_round: bool
    over: bool = False


@dataclass(slots=True, kw_only=True)
class MatchEnding(Event):
    """The last points are scored. Its listeners ask nothing."""
