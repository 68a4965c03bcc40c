"""Coaches that users write, and how one takes a seat among ours."""

import sys
from collections.abc import Mapping
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Any

from pydantic_core import to_jsonable_python

from carambola.coaching.coaches import ThinkingCoach
from carambola.coaching.endings import Start
from carambola.coaching.positions import IllegalAction, Position, legal
from carambola.coaching.search import LEVELS
from carambola.coaching.tactics import Tactics
from carambola.engine.answers import Answer
from carambola.engine.state import State
from carambola.engine.steps import Action, Choice

MOST_ACTIONS = 20_000
"""In one match. A coach that gets there is going round in circles."""


class Coach:
    """One is made for each match. See docs/python.md."""

    def __init__(self, team: str, rng: Random) -> None:
        self.team, self.rng = team, rng

    def act(self, position: Position) -> Mapping[str, Any]:
        """By default it does nothing but let the match go on."""
        return position.actions()[0]

    def choose(self, position: Position, step: str, options: list[Any]) -> Any:
        """None leaves the choice to the novice."""
        return None


class SeatedCoach(ThinkingCoach):
    """A user's coach, with the novice to see to spends and re-rolls."""

    def __init__(self, kind: type[Coach], tactics: Tactics, team: str, rng: Random) -> None:
        super().__init__(tactics, team, rng, LEVELS["novice"])
        self._own, self._actions = kind(team, Random(rng.random())), 0

    def act(self, state: State) -> Action:
        self._actions += 1
        if self._actions > MOST_ACTIONS:
            raise IllegalAction(f"the match has not ended after {MOST_ACTIONS} of its actions")
        return legal(self.tactics, state, self._own.act(Position(self.tactics, state)))

    def choose(self, start: Start, choice: Choice) -> Answer:
        options = [to_jsonable_python(each.value) for each in choice.options]
        chosen = self._own.choose(Position(self.tactics, start.state), choice.name, options)
        if chosen is None:
            return super().choose(start, choice)
        if not choice.fits(answer := Answer(choice=chosen)):
            raise IllegalAction(f"{chosen!r} is not among the options of “{choice.name}”: {options}")
        return answer


def own_coach(name: str) -> type[Coach]:
    """`module:Class`, looked for in the working folder too. Raises LookupError with the cause."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        kind = resolve_name(name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        raise LookupError(error) from error
    if not (isinstance(kind, type) and issubclass(kind, Coach)):
        raise LookupError("it is not a subclass of carambola.api.Coach")
    return kind
