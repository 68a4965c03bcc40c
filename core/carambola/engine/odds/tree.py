"""The tree of an action's open rolls, grown one branch at a time.

A rule is a generator, which cannot be copied, so each branch is played from the start with the answers that lead to it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from carambola.engine.answers import Answer
from carambola.engine.driver import Run, default_answer
from carambola.engine.game import PieceStatus
from carambola.engine.notes import Mark, Note, Rule
from carambola.engine.odds.premises import Given, OpenRoll, Premise
from carambola.engine.questions import Question
from carambola.engine.rolls import Roll
from carambola.engine.situation import BadLine


class Ending(NamedTuple):
    changed: tuple[tuple[str, PieceStatus], ...]
    """The pieces that are not as they were."""
    cut_short: bool = False
    """It stopped at a question that has no usual answer."""
    misfits: tuple[BadLine, ...] = ()


@dataclass(slots=True, eq=False)
class Fork:
    """An open roll."""

    lead: Sequence[Answer]
    """The answers between the fork before and this one."""
    chances: Sequence[float]
    answers: Sequence[Answer]
    given: Given
    children: dict[int, "Fork | Ending"]


Node: TypeAlias = Fork | Ending
Route: TypeAlias = tuple[int, ...]
"""The branch taken at each fork."""


class Tree:
    def __init__(self, premise: Premise) -> None:
        self.premise = premise
        self.before = premise.statuses(premise.state)
        self.refused: tuple[Note, ...] = ()
        """Set if every branch so far ends in a refusal."""
        self.house_rules: dict[str, Rule] = {}
        """Those that any branch so far rests on, by name."""
        self.unapplied: dict[str, Note] = {}
        """The rules left to the players that any branch so far has met."""
        self.assumed: dict[str, None] = {}
        """The questions that any branch so far has given their usual answer, by name, in the order met."""
        self.played = 0
        """Branches played so far."""
        self.steps = 0
        """Steps answered in them."""
        self._rolls_seen: set[str] = set()
        self.root = self._next_node(Run(premise.state, premise.action), premise.given.for_a_branch())

    def follow(self, route: Route, pick: Callable[[Fork], int]) -> tuple[Route, Ending]:
        """Goes down a route, and from its end by `pick`. The rules run only if it leaves what is already known."""
        node, run = self.root, None
        taken: list[tuple[Fork, int]] = []
        while isinstance(node, Fork):
            fork, index = node, route[len(taken)] if len(taken) < len(route) else pick(node)
            taken.append((fork, index))
            if (known := fork.children.get(index)) is not None:
                node = known
                continue
            if run is None:
                run = self._replayed(taken)
            else:
                run.send(fork.answers[index])
            node = fork.children[index] = self._next_node(run, fork.given.for_a_branch())
        return tuple([index for _, index in taken]), node

    def _replayed(self, taken: list[tuple[Fork, int]]) -> Run:
        run = Run(self.premise.state, self.premise.action)
        for fork, index in taken:
            for answer in fork.lead:
                run.send(answer)
            run.send(fork.answers[index])
        return run

    def _next_node(self, run: Run, given: Given) -> Node:
        """Answers steps as far as the next open roll or the end."""
        lead: list[Answer] = []
        while (step := run.step) is not None:
            for left in step.unapplied:
                self.unapplied.setdefault(repr(left), left)
            answer, declared = given.settle(run.key, step)
            if answer is None and (answer := step.automatic(run.has_board)) is None:
                if isinstance(step, Roll):
                    self._note_rules_of(step)
                    roll = OpenRoll.of(step, declared)
                    if len(roll.answers) > 1:
                        return Fork(lead, roll.chances, roll.answers, given, {})
                    answer = roll.answers[0]
                elif isinstance(step, Question) and not run.has_board and (answer := step.usual()):
                    self.assumed[step.name] = None
                elif (answer := default_answer(step)) is None:
                    break
            lead.append(answer)
            run.send(answer)
        return self._ending(run, given)

    def _ending(self, run: Run, given: Given) -> Ending:
        self.played += 1
        self.steps += len(run.trail)
        self.refused = run.refused if self.played == 1 or self.refused else ()
        for entry in run.play.entries:
            if entry.rule is not None and entry.rule.mark is Mark.HOUSE:
                self.house_rules[entry.rule.name] = entry.rule
        before, after = self.before, self.premise.statuses(run.state)
        changed = tuple([each for each in after.items() if each[1] != before.get(each[0])])
        return Ending(changed, run.step is not None, given.misfits())

    def _note_rules_of(self, roll: Roll[Any]) -> None:
        """The log names one rule for each roll, and a roll may rest on several."""
        if roll.name not in self._rolls_seen:
            self._rolls_seen.add(roll.name)
            self.house_rules |= {rule.name: rule for rule in roll.rules() if rule.mark is Mark.HOUSE}
