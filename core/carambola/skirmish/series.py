"""Several actions played as one, as a situation file lists them."""

from typing import Annotated, Literal

from pydantic import Field

from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Action, Play, Steps, refuse
from carambola.skirmish import rules
from carambola.skirmish.activations import Activate
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.pieces import Figure, is_in_play
from carambola.skirmish.powers import UsePower
from carambola.skirmish.throw import Throw

MOST_ACTIONS = 100
Single = Throw | UseAttack | UsePower | Activate


class Series(Action):
    do: Literal["series"] = "series"
    actions: Annotated[
        tuple[Annotated[Single, Field(discriminator="do")], ...], Field(min_length=1, max_length=MOST_ACTIONS)
    ]

    @property
    def actor(self) -> str:
        return self.actions[0].actor

    def headline(self) -> Note:
        return note("series", first=self.actions[0].headline(), more=len(self.actions) - 1)

    def fits(self, state: State) -> bool:
        return all(state.find(Figure, action.by) for action in self.actions)

    def perform(self, play: Play) -> Steps[None]:
        state = play.state
        for index, action in enumerate(self.actions):
            if not action.fits(state):
                aim = None if isinstance(action, Activate) else action.at
                named = [id for id in (action.missile, aim) if id and isinstance(id, str)]
                figure = state.get(Figure, action.by)
                why = note("cannot-act", rules.CANNOT_ACT, who=action.by, state=figure.state)
                if figure.in_play and not all(is_in_play(state, id) for id in named):
                    why = note("target-gone", rules.ATTACKS)
                yield from refuse(play, [why], who=action.by, owner=figure.team, waivable=False)
            if index:
                play.entries.append(action.headline())
            yield from action.perform(play)
