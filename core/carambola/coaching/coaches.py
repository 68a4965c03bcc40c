"""The computer coaches. One chooses actions and answers steps as a person would, and never holds the dice."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import Any

from carambola.coaching.endings import Start
from carambola.coaching.search import LEVELS, Level, Search
from carambola.coaching.tactics import Tactics
from carambola.engine.answers import Answer, Outcome
from carambola.engine.rolls import Roll, Side
from carambola.engine.state import State
from carambola.engine.steps import Action, Choice

NAMES = ("random", *LEVELS)
_WORTH_DOING = 1e-5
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
    def pick(self, starts: Sequence[Start]) -> int:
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
        return answers[self.pick([start.then(each) for each in answers])]

    def spend(self, start: Start, roll: Roll[Any], declared: Answer) -> Answer:
        """Adds its own spends to those declared on a roll."""
        own = [offer.name for offer in roll.spends() if offer.owner == self.team]
        ways = [(*declared.spends, *more) for count in range(3) for more in combinations(own, count)]
        answers = [replace(declared, spends=spends) for spends in ways if roll.allows(spends)]
        return answers[self.pick([start._replace(declared=each) for each in answers])] if answers[1:] else declared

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
        return answers[self.pick([start.then(each) for each in answers])] if answers[1:] else rolled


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

    def pick(self, starts: Sequence[Start]) -> int:
        return self.rng.randrange(len(starts))


class ThinkingCoach(Coach):
    def __init__(self, tactics: Tactics, team: str, rng: Random, level: Level) -> None:
        super().__init__(tactics, team, rng)
        self.level = level

    def act_with(self, state: State, who: str) -> Action | None:
        search = self._search()
        plans = search.plans(state, who)
        self.work += search.work
        if plans and (
            self.tactics.must_act(state) or plans[0].worth.merit > search.worth_of(state, who).merit + _WORTH_DOING
        ):
            return plans[0].action
        return None

    def pick(self, starts: Sequence[Start]) -> int:
        search, actor = self._search(), starts[0].action.actor
        is_own = actor and self.tactics.game.statuses(starts[0].state)[actor].team == self.team
        branches = max(min(self.level.fine, 3 * self.level.fine // len(starts)), self.level.rough)
        plans = [search.weigh(start, actor if is_own else "", branches) for start in starts]
        self.work += search.work
        merits = [plan.worth.merit + _WORTH_DOING * (not nth) if plan else -9e9 for nth, plan in enumerate(plans)]
        return merits.index(max(merits))

    def _search(self) -> Search:
        return Search(self.tactics, self.level, self.team, self.rng.random())


def coach_named(name: str, tactics: Tactics, team: str, rng: Random) -> Coach:
    return RandomCoach(tactics, team, rng) if name == "random" else ThinkingCoach(tactics, team, rng, LEVELS[name])
