"""Weighs actions by running the rules on them and judging where they end."""

from math import sqrt
from random import Random
from typing import NamedTuple

from carambola.coaching.endings import End, Start, endings
from carambola.coaching.tactics import Tactics
from carambola.engine.odds.tally import Z_95
from carambola.engine.state import State
from carambola.engine.steps import Action

_POINT = 0.03
"""What a point is worth besides its effect on the chance, so that a match that is won or lost is still played."""
_LATER = 0.95
"""What is planned counts for less than what is done, or a coach would put it off for ever."""
DECIMALS = 9
"""Machines may differ in the last digits of a logarithm, and must not differ in their choices."""


class Level(NamedTuple):
    width: int
    """How long the game's short list of actions is."""
    rough: int
    """The branches played for each of them."""
    fine: int
    """The branches played for the best few, and for each answer to a step."""
    few: int
    ahead: int
    """How many further actions of the same piece it plans."""
    work: int
    """The branches after which a decision plans no further."""
    pieces: int = 1
    """How many pieces it compares, to choose which goes next."""
    wary: bool = False
    """Whether it weighs what each piece threatens."""


LEVELS = {
    "novice": Level(width=1, rough=3, fine=12, few=3, ahead=0, work=0),
    "club": Level(width=1, rough=3, fine=12, few=3, ahead=2, work=250),
    "expert": Level(width=2, rough=3, fine=16, few=3, ahead=2, work=500, pieces=3, wary=True),
}
ADVISER = Level(width=2, rough=12, fine=150, few=6, ahead=2, work=3_000, wary=True)


class Worth(NamedTuple):
    merit: float
    """What a coach goes by."""
    chance: float
    error: float = 0.0
    """Of the chance, from sampling the dice. The estimate of each ending is taken as it is."""


class Plan(NamedTuple):
    action: Action
    worth: Worth
    ends: list[End]
    then: Action | None = None
    """What the same piece would do next, if all goes as is likeliest."""


class Search:
    """One decision of one side."""

    def __init__(self, tactics: Tactics, level: Level, team: str, seed: float) -> None:
        self.tactics, self.level, self.team = tactics, level, team
        self.work = 0
        self._seed = seed

    def worth_of(self, state: State, who: str) -> Worth:
        """If that piece did no more."""
        tactics, team = self.tactics, self.team
        outlook = tactics.outlook(state, who, wary=self.level.wary)
        chance = (tactics.chances(state) if tactics.game.standing(state).finished else outlook.chances())[team]
        rivals = [points for side, points in outlook.points.items() if side != team]
        lead = outlook.points[team] - sum(rivals) / max(len(rivals), 1)
        return Worth(chance + _POINT * lead + self.posture_of(state, who), chance)

    def posture_of(self, state: State, who: str) -> float:
        """The part of a merit that is that piece's alone."""
        return _POINT * self.tactics.posture(state, who) if who else 0.0

    def weigh(self, start: Start, who: str, branches: int) -> Plan | None:
        """None if it is refused. Everything weighed with as many branches meets the same imagined dice."""
        ends = endings(start, branches, Random(f"{self._seed} {branches}"), self.tactics.usual)
        self.work += len(ends) or 1
        if not ends:
            return None
        worths, total = [self.worth_of(end.state, who) for end in ends], sum(end.weight for end in ends)
        merit = sum(end.weight * worth.merit for end, worth in zip(ends, worths, strict=True)) / total
        chance = sum(end.weight * worth.chance for end, worth in zip(ends, worths, strict=True)) / total
        spread = sum((e.weight * (w.chance - chance)) ** 2 for e, w in zip(ends, worths, strict=True) if e.sampled)
        return Plan(start.action, Worth(round(merit, DECIMALS), chance, Z_95 * sqrt(spread)), ends)

    def plans(self, state: State, who: str) -> list[Plan]:
        """Best first."""
        level, candidates = self.level, self.tactics.candidates(state, who, self.level.width)
        rough = _ranked([self.weigh(Start(state, each.action), who, level.rough) for each in candidates])
        plans = [self.refined(Start(state, plan.action), plan, who) for plan in rough[: level.few]]
        prepare = [each.action for each in candidates if each.prepares]
        plans += [plan for plan in rough[level.few :] if plan.action in prepare]
        others = [plan for plan in rough[level.few :] if plan.action not in prepare]
        return _ranked([*(self.followed(plan, who, level.ahead) for plan in _ranked([*plans])), *others])

    def followed(self, plan: Plan, who: str, ahead: int) -> Plan:
        """Adds the gain of the best next actions, judged from the likeliest ending that allows one."""
        going_on = [end for end in plan.ends if self.tactics.goes_on(end.state, who)] if ahead else []
        if not going_on or self.work >= self.level.work:
            return plan
        state = max(going_on, key=lambda end: round(end.weight, DECIMALS)).state
        best, now = self._best_next(state, who, ahead - 1), self.worth_of(state, who)
        if best is None or best.worth.merit <= now.merit:
            return plan
        share = _LATER * sum(end.weight for end in going_on)
        merit = plan.worth.merit + share * (best.worth.merit - now.merit)
        chance = min(max(plan.worth.chance + share * (best.worth.chance - now.chance), 0.0), 1.0)
        worth = Worth(round(merit, DECIMALS), chance, sqrt(plan.worth.error**2 + (share * best.worth.error) ** 2))
        return plan._replace(worth=worth, then=best.action)

    def _best_next(self, state: State, who: str, ahead: int) -> Plan | None:
        """Of the one that looks best, which is weighed again in case that was luck, and the best that prepares."""
        candidates = self.tactics.candidates(state, who, self.level.width, ahead=True)
        rough = _ranked([self.weigh(Start(state, each.action), who, self.level.rough) for each in candidates])
        prepare = [each.action for each in candidates if each.prepares and ahead]
        plans = [self.refined(Start(state, plan.action), plan, who, self.level.fine // 2) for plan in rough[:1]]
        plans += [plan for plan in rough[1:] if plan.action in prepare][:1]
        return next(iter(_ranked([self.followed(plan, who, ahead) for plan in plans])), None)

    def refined(self, start: Start, plan: Plan, who: str, branches: int = 0) -> Plan:
        if not any(end.sampled for end in plan.ends):
            return plan
        return self.weigh(start, who, branches or self.level.fine) or plan


def _ranked(plans: list[Plan | None]) -> list[Plan]:
    return sorted(filter(None, plans), key=lambda plan: -plan.worth.merit)
