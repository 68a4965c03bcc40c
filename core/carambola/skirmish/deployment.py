"""Each side's deployment zone, and a scenario's other zones."""

from typing import NamedTuple

from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import TABLE
from carambola.skirmish.scenario import Scenario


class Region(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def nearest_to(self, point: Point, margin: float = 0) -> Point:
        x = min(max(point[0], self.left + margin), self.right - margin)
        return x, min(max(point[1], self.top + margin), self.bottom - margin)

    def spread(self) -> list[Point]:
        """Points all over it, the middle first."""
        shares = (0.5, 0.3, 0.7, 0.1, 0.9)
        width, height = self.right - self.left, self.bottom - self.top
        return [(round(self.left + width * x, 2), round(self.top + height * y, 2)) for x in shares[:3] for y in shares]


def homes(scenario: Scenario | None, usual_depth: float) -> tuple[Region, Region]:
    """The first side has the left edge or the top left corner, and its rival the opposite one."""
    depth = (scenario and scenario.depth) or usual_depth
    length = depth if scenario and scenario.deployment == "corners" else TABLE
    return Region(0, 0, depth, length), Region(TABLE - depth, TABLE - length, TABLE, TABLE)


def home_of(state: State, team: str) -> Region:
    return homes(state.find(Scenario), state.get(HouseRules).deployment_depth)[team != state.all(Team)[0].id]


def zones_of(scenario: Scenario | None) -> list[Region]:
    if scenario is None:
        return []
    half = scenario.zone_size / 2
    return [
        Region(max(x - half, 0), max(y - half, 0), min(x + half, TABLE), min(y + half, TABLE))
        for x, y in scenario.zones
    ]
