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

    def declare(self, state: State, action: Action, answers: Mapping[StepKey, Answer]) -> None:
        """Plays the throw again on other facts, keeping the pieces added on the spot and the dice that still fit."""
        additions = [deed for deed in self.done if deed.action is None]
        state = state.copy()
        for deed in additions:
            state.apply(deed.changes)
        if faults := self.faults(state):
            raise IllegalChange(faults[0])
        so_far = self.progress.answers if self.progress else self.done[-1].answers if self.done else {}
        kept = {key: answer for key, answer in so_far.items() if key not in self._declared}
        with self._change():
            self.state, self.done, self.undone, self._declared = state, additions, [], answers
            self._pursue(Progress(action, {**kept, **answers}))

    def forget(self) -> None:
        """Drops the dice and the added pieces, before the next throw is declared."""
        self.done, self.progress, self.run = [], None, None
