"""A match that holds one throw, whose facts can be corrected at any moment."""

from collections.abc import Mapping
from types import MappingProxyType

from carambola.engine.answers import Answer, StepKey
from carambola.engine.document import IllegalChange
from carambola.engine.match import Match, Progress
from carambola.engine.state import State
from carambola.engine.steps import Action


class QuickMatch(Match):
    _declared: Mapping[StepKey, Answer] = MappingProxyType({})
    set_aside: Mapping[StepKey, Answer] = MappingProxyType({})
    """The dice of the finished throw that new facts have replaced, in case those were a correction."""

    def declare(self, state: State, action: Action, answers: Mapping[StepKey, Answer]) -> None:
        """Plays the throw on other facts, with the pieces added on the spot.

        A throw in progress keeps the dice that still fit. After a finished one, this is a new throw.
        """
        additions = [deed for deed in self.done if deed.action is None]
        state = state.copy()
        for deed in additions:
            state.apply(deed.changes)
        if faults := self.faults(state):
            raise IllegalChange(faults[0])
        so_far = self.progress.answers if self.progress else self.done[-1].answers if self.done else {}
        kept = {key: answer for key, answer in so_far.items() if key not in self._declared}
        with self._change():
            if self.progress is None and kept:
                self.set_aside, kept = kept, {}
            self.state, self.done, self.undone, self._declared = state, additions, [], answers
            self._pursue(Progress(action, {**kept, **answers}))

    def can_take_back_dice(self) -> bool:
        """Until the new throw has an answer of its own."""
        return bool(self.set_aside) and self.progress is not None and set(self.progress.answers) <= set(self._declared)

    def take_back_dice(self) -> None:
        dice, self.set_aside = self.set_aside, {}
        self.correct({key: answer for key, answer in dice.items() if key not in self._declared})

    def forget(self) -> None:
        """Drops the dice and the added pieces, before the next throw is declared."""
        self.done, self.progress, self.run, self.set_aside = [], None, None, {}
