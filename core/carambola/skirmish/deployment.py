"""Each side's deployment zone."""

from typing import NamedTuple

from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import TABLE


class Home(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def spread(self) -> list[Point]:
        """Points all over it, the middle first."""
        shares = (0.5, 0.3, 0.7, 0.1, 0.9)
        width, height = self.right - self.left, self.bottom - self.top
        return [(round(self.left + width * x, 2), round(self.top + height * y, 2)) for x in shares[:3] for y in shares]


def home_of(state: State, team: str) -> Home:
    """The first side has the left edge, and its rival the right."""
    depth = state.get(HouseRules).deployment_depth
    return Home(0, 0, depth, TABLE) if team == state.all(Team)[0].id else Home(TABLE - depth, 0, TABLE, TABLE)
