"""Odds that can be read at any moment, and get better for as long as they are worked on.

The endings that are not yet exact are put in groups, called shares. Two random throws estimate each share, and how much
they differ gives the error. The likeliest share is always split in two next, and a share of one ending is exact. So the
likeliest endings are settled first, and a small tree is soon exact throughout.
"""

from heapq import heappop, heappush
from itertools import count
from random import Random
from time import perf_counter
from typing import NamedTuple

from carambola.engine.odds.figures import Figure, Odds
from carambola.engine.odds.premises import Premise
from carambola.engine.odds.tally import Counts, Extras, Tally
from carambola.engine.odds.tree import Fork, Route, Tree


class Goal(NamedTuple):
    error: float
    branches: int
    """A tree of up to this many is made exact, however small its error already is."""


FINE, ROUGH = Goal(0.005, 3_000), Goal(0.01, 400)
MOST_BRANCHES = 20_000
_UNSEEN_SHARES = 1.5
"""The rule of three, with two samples to a share: what none of them showed is rarer than this many shares."""


class _Sample(NamedTuple):
    route: Route
    counts: Counts


class _Share(NamedTuple):
    """Some neighbouring branches of one fork."""

    minus_weight: float
    order: int
    fork: Fork
    route: Route
    reach: float
    """The chance of getting to the fork."""
    branches: range
    samples: list[_Sample]


class Forecast:
    def __init__(self, premise: Premise, seed: int = 0, extras: Extras | None = None) -> None:
        """The same premise and seed always give the same figures, so they do not flicker as an aim comes and goes."""
        self.premise = premise
        self._random = Random(seed).random
        self.tree = tree = Tree(premise)
        self._tally = Tally(tree, extras)
        self._shares: list[_Share] = []
        self._order = count()
        self._sampled = 0.0
        if isinstance(tree.root, Fork):
            self._add(tree.root, (), 1.0, range(len(tree.root.chances)), [])
        else:
            self._tally.add(self._tally.counts(tree.root), 1.0)

    @property
    def branches(self) -> int:
        return self.tree.played

    @property
    def refused(self) -> bool:
        return bool(self.tree.refused)

    @property
    def error(self) -> float:
        return self._tally.largest_error(*self._doubt())

    def has_reached(self, goal: Goal) -> bool:
        if not self._shares or self.branches >= MOST_BRANCHES:
            return True
        return self.branches >= goal.branches and self.error <= goal.error

    def odds(self) -> Odds:
        return self._tally.odds(*self._doubt())

    def extra(self, name: str) -> Figure:
        return self._tally.extra(name, *self._doubt())

    def work_for(self, seconds: float) -> None:
        deadline = perf_counter() + seconds
        while self.refine() and perf_counter() < deadline:
            pass

    def refine(self) -> bool:
        """Halves the likeliest share, which plays at most two branches. False once there is none left."""
        if not self._shares:
            return False
        minus_weight, _, fork, route, reach, branches, samples = heappop(self._shares)
        self._tally.add_pair(samples[0].counts, samples[1].counts, minus_weight)
        self._sampled += minus_weight
        middle, depth = _middle(fork, branches, -minus_weight / reach / 2), len(route)
        for half in (range(branches.start, middle), range(middle, branches.stop)):
            self._add(fork, route, reach, half, [each for each in samples if each.route[depth] in half])
        return True

    def _doubt(self) -> tuple[float, float]:
        if not self._shares:
            return 0.0, 0.0
        largest = -self._shares[0].minus_weight
        return max(self._sampled, largest), _UNSEEN_SHARES * largest

    def _add(self, fork: Fork, route: Route, reach: float, branches: range, samples: list[_Sample]) -> None:
        chance = sum(fork.chances[branches.start : branches.stop])
        while len(samples) < 2:
            taken, ending = self.tree.follow((*route, self._draw(fork, branches, chance)), self._pick)
            samples.append(_Sample(taken, self._tally.counts(ending)))
            if len(branches) == 1 and len(taken) == len(route) + 1:
                break
        weight = reach * chance
        if len(branches) == 1:
            child = fork.children[branches.start]
            if not isinstance(child, Fork):
                self._tally.add(samples[0].counts, weight)
                return
            fork, route, reach, branches = child, (*route, branches.start), weight, range(len(child.chances))
        self._tally.add_pair(samples[0].counts, samples[1].counts, weight)
        self._sampled += weight
        heappush(self._shares, _Share(-weight, next(self._order), fork, route, reach, branches, samples))

    def _pick(self, fork: Fork) -> int:
        return self._draw(fork, range(len(fork.chances)), 1.0)

    def _draw(self, fork: Fork, branches: range, chance: float) -> int:
        left = self._random() * chance
        for index in branches:
            if (left := left - fork.chances[index]) < 0:
                return index
        return branches[-1]


def _middle(fork: Fork, branches: range, half: float) -> int:
    """Where to divide the branches so that the two parts are as near equally likely as they can be."""
    for index in branches[:-1]:
        if index > branches.start and fork.chances[index] / 2 > half:
            return index
        half -= fork.chances[index]
    return branches[-1]
