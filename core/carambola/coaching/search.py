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
_DECIMALS = 9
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


LEVELS = {
    "novice": Level(width=1, rough=4, fine=16, few=3, ahead=0, work=150),
    "club": Level(width=1, rough=4, fine=16, few=3, ahead=1, work=150),
    "expert": Level(width=2, rough=8, fine=40, few=4, ahead=2, work=600),
}
ADVISER = Level(width=2, rough=12, fine=150, few=6, ahead=1, work=3_000)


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
        outlook = tactics.outlook(state, who)
        chance = (tactics.chances(state) if tactics.game.standing(state).finished else outlook.chances())[team]
        rivals = [points for side, points in outlook.points.items() if side != team]
        lead = outlook.points[team] - sum(rivals) / max(len(rivals), 1)
        return Worth(chance + _POINT * (lead + (tactics.posture(state, who) if who else 0)), chance)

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
        return Plan(start.action, Worth(round(merit, _DECIMALS), chance, Z_95 * sqrt(spread)), ends)

    def plans(self, state: State, who: str) -> list[Plan]:
        """Best first."""
        level, candidates = self.level, self.tactics.candidates(state, who, self.level.width)
        rough = _ranked([self.weigh(Start(state, each.action), who, level.rough) for each in candidates])
        plans = [self._refined(state, plan, who) for plan in rough[: level.few]]
        prepare = [each.action for each in candidates if each.prepares]
        plans += [plan for plan in rough[level.few :] if plan.action in prepare]
        others = [plan for plan in rough[level.few :] if plan.action not in prepare]
        return _ranked([*(self.followed(plan, who, level.ahead) for plan in plans), *others])

    def followed(self, plan: Plan, who: str, ahead: int) -> Plan:
        """Adds the gain of the best next action, judged from the likeliest ending that allows one."""
        going_on = [end for end in plan.ends if self.tactics.goes_on(end.state, who)] if ahead else []
        if not going_on or self.work >= self.level.work:
            return plan
        state = max(going_on, key=lambda end: round(end.weight, _DECIMALS)).state
        candidates = self.tactics.candidates(state, who, self.level.width, ahead=True)
        rough = _ranked([self.weigh(Start(state, each.action), who, self.level.rough) for each in candidates])
        now = self.worth_of(state, who)
        if not rough or rough[0].worth.merit <= now.merit:
            return plan
        best = self.followed(self._refined(state, rough[0], who, self.level.fine // 2), who, ahead - 1)
        if best.worth.merit <= now.merit:
            return plan
        share = _LATER * sum(end.weight for end in going_on)
        merit = plan.worth.merit + share * (best.worth.merit - now.merit)
        chance = min(max(plan.worth.chance + share * (best.worth.chance - now.chance), 0.0), 1.0)
        worth = Worth(round(merit, _DECIMALS), chance, sqrt(plan.worth.error**2 + (share * best.worth.error) ** 2))
        return plan._replace(worth=worth, then=best.action)

    def _refined(self, state: State, plan: Plan, who: str, branches: int = 0) -> Plan:
        if not any(end.sampled for end in plan.ends):
            return plan
        return self.weigh(Start(state, plan.action), who, branches or self.level.fine) or plan


def _ranked(plans: list[Plan | None]) -> list[Plan]:
    return sorted(filter(None, plans), key=lambda plan: -plan.worth.merit)
