"""The output of `carambola odds`: the likeliest branches of a situation, or the whole of it, partly sampled."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from copy import copy
from functools import partial
from heapq import heappop, heappush
from math import fsum
from typing import Any, Self

from carambola.engine.answers import Answer, StepKey
from carambola.engine.game import PieceStatus
from carambola.engine.odds.forecast import FINE, Forecast
from carambola.engine.odds.premises import NOTHING_DECLARED, Given, Premise
from carambola.engine.odds.tree import Ending, Fork, Route, Tree
from carambola.engine.rolls import Roll
from carambola.engine.situation import BadLine, Line, Script, Situation
from carambola.engine.state import State
from carambola.engine.steps import Step

FEWEST_BRANCHES = 4_000
"""After this many branches, it stops as soon as no more than `GOOD_ENOUGH` is unexplored."""
GOOD_ENOUGH = 0.009
MOST_STEPS = 1_000_000
"""The budget on an empty table. It counts steps, not seconds, so the output is the same on every machine."""
PIECES_THAT_HALVE_IT = 15
_DECIMALS = 12


class Scripted(Given):
    """A situation's answers. One that does not fit its step is used up, and the step is as if it had none."""

    def __init__(self, lines: tuple[Line, ...]) -> None:
        self._script = Script(lines)
        self._misfits: tuple[BadLine, ...] = ()

    def settle(self, key: StepKey, step: Step) -> tuple[Answer | None, Answer]:
        if not self._script.unused and isinstance(step, Roll):
            return None, NOTHING_DECLARED
        declared = self._script.declared(step) if isinstance(step, Roll) else NOTHING_DECLARED
        try:
            return self._script.given(step, declared), declared
        except BadLine as misfit:
            self._misfits += (BadLine(misfit.index, misfit.cause),)  # without the traceback, which holds the whole run
            return None, declared

    def for_a_branch(self) -> Self:
        if not self._script.unused:
            return self
        branch = copy(self)
        branch._script = Script(())
        branch._script.unused = self._script.unused.copy()
        return branch

    def misfits(self) -> tuple[BadLine, ...]:
        return self._misfits


def odds_report(situation: Situation) -> dict[str, Any]:
    """Raises BadLine for an answer that no branch can take."""
    tree = Tree(_premise(situation))
    if isinstance(tree.root, Fork) and (misfits := tree.root.given.misfits()):
        raise misfits[0]
    chances: defaultdict[tuple[str, str], float] = defaultdict(float)
    passed_over: defaultdict[int, float] = defaultdict(float)
    fit_nowhere: dict[int, BadLine] | None = None
    explored = 0.0
    for chance, ending in _within_budget(tree):
        explored += chance
        for id, status in ending.changed:
            chances[id, status.state] += chance
        for misfit in ending.misfits:
            passed_over[misfit.index] += chance
        fit_nowhere = {each.index: each for each in ending.misfits if fit_nowhere is None or each.index in fit_nowhere}
    if fit_nowhere:
        raise fit_nowhere[min(fit_nowhere)]
    return _report(situation, tree, 1 - explored, passed_over) | {"pieces": _by_piece(tree, chances, explored)}


def sampled_report(situation: Situation, seed: int) -> dict[str, Any]:
    """As the window has it: what cannot be followed is sampled. Raises BadLine for an answer that no branch takes."""
    misfits: dict[int, BadLine] = {}

    def count_misfits(_: object, ending: Ending) -> dict[str, int]:
        misfits.update((each.index, each) for each in ending.misfits)
        return {str(each.index): 1 for each in ending.misfits}

    forecast = Forecast(_premise(situation), seed, count_misfits)
    while not forecast.has_reached(FINE):
        forecast.refine()
    passed_over = {index: forecast.extra(str(index)).value for index in sorted(misfits)}
    for index in (index for index, chance in passed_over.items() if tidy(chance) == 1):
        raise misfits[index]
    pieces = {id: {was.state: 1.0} for id, was in forecast.tree.before.items()}
    odds = forecast.odds()
    for id, piece in odds.pieces.items():
        pieces[id] = {state: tidy(chance.value) for state, chance in piece.states.items()}
    return _report(situation, forecast.tree, 0.0, passed_over) | {"error": tidy(odds.error), "pieces": pieces}


def _premise(situation: Situation) -> Premise:
    return Premise(partial(_statuses, situation), situation.state(), situation.throw(), Scripted(situation.answers))


def _report(situation: Situation, tree: Tree, unexplored: float, passed_over: Mapping[int, float]) -> dict[str, Any]:
    return {
        "refused": situation.refusal_code(tree.refused[0]) if tree.refused else None,
        "unexplored": tidy(unexplored),
        "branches": tree.played,
        "house_rules": sorted(tree.house_rules),
        "by_hand": sorted({left.args["name"] for left in tree.unapplied.values()}),
        "passed_over": [{"answer": index, "chance": tidy(chance)} for index, chance in sorted(passed_over.items())],
    }


def _statuses(situation: Situation, state: State) -> dict[str, PieceStatus]:
    return {id: PieceStatus(None, piece["state"], 0) for id, piece in situation.report(state)["pieces"].items()}


def _within_budget(tree: Tree) -> Iterator[tuple[float, Ending]]:
    most_steps = MOST_STEPS / (1 + len(tree.before) / PIECES_THAT_HALVE_IT)
    unexplored = 1.0
    for chance, ending in _likeliest_first(tree):
        yield chance, ending
        unexplored -= chance
        if tree.steps >= most_steps or (tree.played >= FEWEST_BRANCHES and unexplored <= GOOD_ENOUGH):
            return


def _likeliest_first(tree: Tree) -> Iterator[tuple[float, Ending]]:
    """Every ending with its chance. Each starts from the likeliest branch not yet taken, and keeps to the likeliest."""
    waiting: list[tuple[float, Route]] = [(-1.0, ())]
    minus_chance, route = waiting[0]

    def pick(fork: Fork) -> int:
        nonlocal minus_chance, route
        best = fork.chances.index(max(fork.chances))
        for index, chance in enumerate(fork.chances):
            if index != best:
                heappush(waiting, (minus_chance * chance, (*route, index)))
        minus_chance, route = minus_chance * fork.chances[best], (*route, best)
        return best

    while waiting:
        minus_chance, route = heappop(waiting)
        _, ending = tree.follow(route, pick)
        yield -minus_chance, ending


def _by_piece(tree: Tree, chances: dict[tuple[str, str], float], explored: float) -> dict[str, dict[str, float]]:
    changes: dict[str, dict[str, float]] = {id: {} for id in tree.before}
    for (id, state), chance in chances.items():
        changes[id][state] = chance
    pieces = {}
    for id, states in changes.items():
        states = {tree.before[id].state: explored - fsum(states.values()), **states}
        pieces[id] = {state: tidy(chance) for state, chance in states.items() if tidy(chance)}
    return pieces


def tidy(chance: float) -> float:
    return max(0.0, round(chance, _DECIMALS))
