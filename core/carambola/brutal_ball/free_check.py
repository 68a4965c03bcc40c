"""The free check: any two pools, with a name, for the rules that the players run from their book."""

from dataclasses import dataclass
from typing import Literal

from carambola.brutal_ball import rules
from carambola.brutal_ball.checks import Check, Pool, charge, check, normal
from carambola.brutal_ball.club_rules import PoolSize
from carambola.brutal_ball.records import Coach
from carambola.engine.answers import Answer
from carambola.engine.notes import Note, note
from carambola.engine.pool_check import EVERY_MARGIN
from carambola.engine.state import State
from carambola.engine.steps import Action, Play, Steps
from carambola.engine.values import Id, Name


@dataclass(slots=True, kw_only=True)
class _TeamCheck(Check):
    """No player makes it, so the log names the team."""

    def log_roll(self, play: Play, code: str, answer: Answer, **args: object) -> None:
        play.log("free-roll", self.rule, team=self.owner, rolled=self.as_rolled(answer), **args)


class FreeCheck(Action):
    do: Literal["free-check"] = "free-check"
    name: Name
    team: Id
    pool: tuple[PoolSize, PoolSize]
    against: tuple[PoolSize, PoolSize]
    rival_team: Id | None = None
    """The team that rolls the other pool, and may spend training points on it."""

    def headline(self) -> Note:
        return note("do.free-check", name=self.name)

    def fits(self, state: State) -> bool:
        return state.find(Coach, self.team) is not None

    def perform(self, play: Play) -> Steps[None]:
        rival = self.rival_team if self.rival_team != self.team else None
        result = yield from check(
            play.state,
            "free-check",
            rules.FREE_CHECK,
            "",
            _dice(*self.pool),
            _dice(*self.against),
            margins=EVERY_MARGIN,
            teams=(self.team, rival or ""),
            kind=_TeamCheck,
            about={"name": self.name},
            effects={},
        ).ask(play)
        play.log("free-result", rules.FREE_CHECK, name=self.name, result=result.outcome, level=result.level)


def _dice(d6: int, dx: int) -> Pool:
    return normal("free", d6) + charge("free", dx)
