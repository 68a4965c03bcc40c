"""Adds up endings, with the variance of whatever was sampled."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from math import sqrt
from typing import TypeAlias

from carambola.engine.game import PieceStatus
from carambola.engine.odds.figures import Figure, Odds, PieceOdds, Square
from carambola.engine.odds.tree import Ending, Tree

Z_95 = 1.96
_ROUNDING = 1e-13
_STATE, _HURT, _HARM, _SQUARE, _CUT_SHORT, _EXTRA = range(6)
_AMOUNTS = (_HARM, _EXTRA)

Measure: TypeAlias = tuple[int, str, "str | Square | None"]
"""What is counted: its kind, the piece or team, and the state or square."""
Counts: TypeAlias = dict[Measure, int]
"""An ending, as its differences from nothing having happened."""
Extras: TypeAlias = Callable[[Mapping[str, PieceStatus], Ending], Mapping[str, int]]
"""Whatever else a caller wants averaged, by name, given the pieces as they were and an ending."""


class Tally:
    def __init__(self, tree: Tree, extras: Extras | None = None) -> None:
        self._tree = tree
        self._extras = extras
        self._projectile = tree.premise.action.missile
        self._means: defaultdict[Measure, float] = defaultdict(float)
        self._variances: defaultdict[Measure, float] = defaultdict(float)
        if (start := tree.before.get(self._projectile)) and start.square:
            self._means[_SQUARE, "", start.square] = 1.0

    def counts(self, ending: Ending) -> Counts:
        counts: Counts = {(_CUT_SHORT, "", None): 1} if ending.cut_short else {}
        for id, now in ending.changed:
            if (was := self._tree.before.get(id)) is None:
                continue
            if now.state != was.state:
                counts[_STATE, id, now.state], counts[_STATE, id, was.state] = 1, -1
            if now.harm > was.harm:
                counts[_HURT, id, None] = 1
                if now.team:
                    counts[_HARM, now.team, None] = counts.get((_HARM, now.team, None), 0) + now.harm - was.harm
            if id == self._projectile and now.square != was.square:
                counts[_SQUARE, "", now.square], counts[_SQUARE, "", was.square] = 1, -1
        if self._extras:
            counts |= {(_EXTRA, name, None): n for name, n in self._extras(self._tree.before, ending).items()}
        return counts

    def extra(self, name: str, sampled: float, unseen: float) -> Figure:
        measure = _EXTRA, name, None
        error = _error(self._variances.get(measure, 0.0), unseen) if sampled else 0.0
        return Figure(self._means.get(measure, 0.0), error)

    def add(self, counts: Counts, weight: float) -> None:
        means = self._means
        for measure, count in counts.items():
            means[measure] += weight * count

    def add_pair(self, one: Counts, other: Counts, weight: float) -> None:
        """Two samples that stand for that much probability. A negative weight takes them away again."""
        means, variances, half = self._means, self._variances, weight / 2
        spread = half * abs(half)
        for measure, count in one.items():
            second = other.get(measure, 0)
            means[measure] += half * (count + second)
            if count != second:
                variances[measure] += spread * (count - second) ** 2
        for measure, count in other.items():
            if measure not in one:
                means[measure] += half * count
                variances[measure] += spread * count * count

    def largest_error(self, sampled: float, unseen: float) -> float:
        variance = max((each for measure, each in self._variances.items() if measure[0] not in _AMOUNTS), default=0.0)
        return min(_error(variance, unseen), sampled)

    def odds(self, sampled: float, unseen: float) -> Odds:
        """`sampled` is the probability that samples stand for, and `unseen` how much of it they could all miss."""
        before = self._tree.before
        states: defaultdict[str, dict[str, Figure]] = defaultdict(dict)
        hurt: dict[str, Figure] = {}
        harm: dict[str, Figure] = {}
        squares: dict[Square, Figure] = {}
        for measure, mean in self._means.items():
            kind, id, detail = measure
            value = mean + 1 if kind == _STATE and detail == before[id].state else mean
            error = _error(self._variances.get(measure, 0.0), unseen) if sampled else 0.0
            if value < _ROUNDING:
                continue
            figure = Figure(value, error) if kind == _HARM else Figure(min(value, 1.0), min(error, sampled))
            if kind == _STATE:
                states[id][str(detail)] = figure
            elif kind == _HURT:
                hurt[id] = figure
            elif kind == _HARM:
                harm[id] = figure
            elif isinstance(detail, tuple):
                squares[detail] = figure
        pieces = {
            id: PieceOdds(was, states.get(id) or {was.state: Figure(1.0)}, hurt.get(id, Figure()))
            for id, was in before.items()
            if id in states or id in hurt
        }
        return Odds(
            pieces=pieces,
            harm=harm,
            squares=squares,
            house_rules=tuple(self._tree.house_rules.values()),
            unapplied=tuple(self._tree.unapplied.values()),
            assumed=tuple(self._tree.assumed),
            sampled=sampled,
            error=self.largest_error(sampled, unseen),
            cut_short=round(self._means.get((_CUT_SHORT, "", None), 0.0), 12),
        )


def _error(variance: float, unseen: float) -> float:
    return sqrt(Z_95**2 * max(variance, 0.0) + unseen**2)
