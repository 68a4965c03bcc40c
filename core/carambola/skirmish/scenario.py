"""A scenario as data: where the sides deploy, what lies on the table, what scores and when it ends."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from carambola import limits
from carambola.engine.values import NUMERIC, Id, Name, Record, Stat, Value
from carambola.skirmish.pieces import TABLE, AtLeastOne, Scenery
from carambola.skirmish.traits import TraitKind
from carambola.text import tr

MOST_PLACES = 12

_OnTable = Annotated[float, Field(ge=0, le=TABLE), NUMERIC]
Places = Annotated[tuple[tuple[_OnTable, _OnTable], ...], Field(max_length=MOST_PLACES)]
Side = Annotated[float, Field(ge=3, le=TABLE / 2), NUMERIC]

SCENARIO = TraitKind("scenario", "", "", sort="table")
"""Hears the rules' moments for the match's scenario. The package `scenarios` gives it its listeners."""


class Scenario(Record):
    kind = "scenario"

    id: Literal[""] = ""
    name: Name = ""
    based_on: Literal["", "to-the-finish", "energy-pillars", "the-relic", "big-combat", "power-zones"] = ""
    """The ready-made one that gives it a title, and says which of its figures are published."""
    rounds: Stat | None = None
    """None for as many as the house rules say, and 0 for no limit."""
    survivor_wins: bool = True
    """A side that is left alone on the table wins as that round ends."""

    deployment: Literal["edges", "corners"] = "edges"
    depth: Side | None = None
    """None for as deep as the house rules say."""
    champions: bool = False
    """Each side's highest Level starts in the centre, the two in contact."""

    objectives: Places = ()
    carried: bool = False
    """Objectives are picked up. If not, they are taken where they stand."""
    cost: Stat = 2
    guarded: bool = False
    """One that a standing enemy touches cannot be taken."""
    dropped_when: Literal["hit", "damaged", "incapacitated"] = "hit"

    zones: Places = ()
    """The centres of squares."""
    zone_size: Side = 10
    zone_held_by: Literal["number", "levels", "alone"] = "number"

    per_incapacitated: Stat = 0
    per_level: Stat = 0
    per_objective: Stat = 0
    first_to_all: Stat = 0
    for_a_run: Stat = 0
    run_rounds: AtLeastOne = 3
    run_scores: Literal["once", "per-objective", "always"] = "once"
    most_objectives: Stat = 0
    per_zone: Stat = 0

    @model_validator(mode="after")
    def _can_end(self) -> Self:
        if self.rounds == 0 and not self.survivor_wins:
            raise ValueError(tr("a scenario with no round limit must end when one side is left alone"))
        return self


class Tally(Record):
    """What a scenario remembers of its match."""

    kind = "scenario-tally"

    id: Literal[""] = ""
    deployed: tuple[Id, ...] = ()
    fallen: tuple[Id, ...] = ()
    """Those off the table that have been scored."""
    had_all: bool = False
    runs: dict[Id, tuple[Id, Stat]] = Field(default_factory=dict)
    """By objective, the side that has held it and for how many rounds running."""
    runs_scored: tuple[tuple[Id, Id], ...] = ()
    """Pairs of a side and an objective."""


class SharedScenario(Value):
    """What a scenario file holds."""

    scenario: Scenario
    scenery: Annotated[tuple[Scenery, ...], Field(max_length=limits.PIECES // 2)] | None = None
    """None leaves the table to the players' choice."""

    @model_validator(mode="after")
    def _scenery_stands(self) -> Self:
        under = {each.id: each.on for each in self.scenery or ()}
        if len(under) < len(self.scenery or ()):
            raise ValueError(tr("two pieces of scenery share one identifier"))
        gone = {each.id for each in self.scenery or () if each.destroyed}
        for id, below in under.items():
            for _ in under:
                if below in under and below not in gone:
                    below = under[below]
            if below is not None:
                raise ValueError(tr("“{id}” stands on scenery that is not on the table").format(id=id))
        return self
