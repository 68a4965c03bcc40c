"""The computer coaches. One chooses actions and answers steps as a person would, and never holds the dice."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from carambola.coaching.endings import Start
from carambola.coaching.search import DECIMALS, LEVELS, Level, Search
from carambola.coaching.tactics import Tactics
from carambola.engine.answers import Answer, Outcome
from carambola.engine.rolls import Roll, Side
from carambola.engine.state import State
from carambola.engine.steps import Action, Choice, Step

NAMES = ("random", *LEVELS)
_WORTH_DOING = 1e-5
_CLEAR = 0.04
"""An answer that looks so much worse than another gets no closer look."""
_MOST_OPTIONS = 12


class Coach(ABC):
    def __init__(self, tactics: Tactics, team: str, rng: Random) -> None:
        self.tactics, self.team, self.rng = tactics, team, rng
        self.work = 0
        """The branches of the rules that it has played in its head."""

    @abstractmethod
    def act_with(self, state: State, who: str) -> Action | None:
        """None if that piece had better do no more."""

    @abstractmethod
    def pick(self, starts: Sequence[Start], step: Step) -> int:
        """Which of those ways of going on it takes. The first is the usual one."""

    def in_order(self, state: State) -> list[str]:
        return self.tactics.in_order(state)

    def act(self, state: State) -> Action:
        for who in self.in_order(state):
            if action := self.act_with(state, who) or self.tactics.rest(state, who):
                return action
        return self.tactics.move_on(state)

    def choose(self, start: Start, choice: Choice) -> Answer:
        usual = self.tactics.usual(choice)
        others = [Answer(choice=each.value) for each in choice.options if each.value != usual.choice]
        answers = [usual, *others][:_MOST_OPTIONS]
        return answers[self.pick([start.then(each) for each in answers], choice)]

    def spend(self, start: Start, roll: Roll[Any], declared: Answer) -> Answer:
        """Adds its own spends to those declared on a roll."""
        own = [offer.name for offer in roll.spends() if offer.owner == self.team]
        ways = [(*declared.spends, *more) for count in range(3) for more in combinations(own, count)]
        answers = [replace(declared, spends=spends) for spends in ways if roll.allows(spends)]
        starts = [start._replace(declared=each) for each in answers]
        return answers[self.pick(starts, roll)] if answers[1:] else declared

    def roll_again(self, start: Start, roll: Roll[Any], rolled: Answer) -> Answer:
        """Having seen the dice, it takes one of its re-rolls or lets them stand."""
        outcome = roll.as_declared(rolled).outcome_of(rolled)
        offers = (
            offer
            for offer in roll.rerolls()
            if offer.owner == self.team
            and (offer.calls or outcome is not (Outcome.SUCCESS if offer.side is Side.OWN else Outcome.FAILURE))
        )
        answers = [rolled, *filter(roll.fits, (replace(rolled, reroll=offer.name) for offer in offers))]
        return answers[self.pick([start.then(each) for each in answers], roll)] if answers[1:] else rolled


class RandomCoach(Coach):
    def in_order(self, state: State) -> list[str]:
        """It carries on with the piece that it has begun with, and takes the others in any order."""
        pieces = self.tactics.in_order(state)
        return sorted(self.rng.sample(pieces, len(pieces)), key=lambda who: not self.tactics.goes_on(state, who))

    def act_with(self, state: State, who: str) -> Action | None:
        prospects = self.tactics.game.prospects(state, who)
        open = [each for each in prospects if not each.why_not and each.name in self.tactics.plays]
        for prospect in self.rng.sample([*open, None], len(open) + 1):
            if prospect is None and self.tactics.goes_on(state, who):
                return None
            if prospect and (ways := prospect.actions()):
                return self.rng.choice(ways)
        return None

    def pick(self, starts: Sequence[Start], step: Step) -> int:
        return self.rng.randrange(len(starts))


class _Best(NamedTuple):
    action: Action | None
    merit: float


class ThinkingCoach(Coach):
    def __init__(self, tactics: Tactics, team: str, rng: Random, level: Level) -> None:
        super().__init__(tactics, team, rng)
        self.level = level
        self._thought_of: State | None = None
        self._bests: dict[str, _Best] = {}

    def in_order(self, state: State) -> list[str]:
        """Between goes it compares the first few, and takes the one that leaves its side best placed."""
        pieces = self.tactics.in_order(state)
        begun = [who for who in pieces if self.tactics.goes_on(state, who)]
        waiting = [who for who in pieces if who not in begun]
        compared = waiting[: self.level.pieces]
        if len(compared) < 2 or self.tactics.must_act(state) or any(self.act_with(state, who) for who in begun):
            return pieces
        compared.sort(key=lambda who: -self._best(state, who).merit)
        return [*begun, *compared, *waiting[len(compared) :]]

    def act_with(self, state: State, who: str) -> Action | None:
        return self._best(state, who).action

    def pick(self, starts: Sequence[Start], step: Step) -> int:
        search, actor, level = self._search(), starts[0].action.actor, self.level
        who = actor if actor and self.tactics.game.statuses(starts[0].state)[actor].team == self.team else ""
        rough = {nth: plan for nth, start in enumerate(starts) if (plan := search.weigh(start, who, level.rough))}
        best = sorted(rough, key=lambda nth: -rough[nth].worth.merit)[: level.few]
        plans_on = who and level.ahead and self.tactics.bears_on_the_rest(step)
        close = [nth for nth in best if plans_on or rough[nth].worth.merit > rough[best[0]].worth.merit - _CLEAR]
        merits = {}
        for nth in close if close[1:] else ():
            plan = search.refined(starts[nth], rough[nth], who)
            merits[nth] = search.followed(plan, who, level.ahead if plans_on else 0).worth.merit
        self.work += search.work
        return max(close, key=lambda nth: merits.get(nth, 0) + _WORTH_DOING * (not nth), default=0)

    def _best(self, state: State, who: str) -> _Best:
        if state is not self._thought_of:
            self._thought_of, self._bests = state, {}
        if who not in self._bests:
            search = self._search()
            plans, now = search.plans(state, who), search.worth_of(state, who).merit
            acts = plans and (plans[0].worth.merit > now + _WORTH_DOING or self.tactics.must_act(state))
            action, merit = (plans[0].action, plans[0].worth.merit) if acts else (None, now)
            self._bests[who] = _Best(action, round(merit - search.posture_of(state, who), DECIMALS))
            self.work += search.work
        return self._bests[who]

    def _search(self) -> Search:
        return Search(self.tactics, self.level, self.team, self.rng.random())


def coach_named(name: str, tactics: Tactics, team: str, rng: Random) -> Coach:
    return RandomCoach(tactics, team, rng) if name == "random" else ThinkingCoach(tactics, team, rng, LEVELS[name])
