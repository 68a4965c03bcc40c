"""What every action of one player shares: its refusals come first, and the coaches may waive them."""

from abc import abstractmethod

from carambola.brutal_ball.activations import after_an_action
from carambola.brutal_ball.records import is_player, team_of
from carambola.engine.notes import Note
from carambola.engine.state import State
from carambola.engine.steps import Action, Play, Steps, refuse
from carambola.engine.values import Id


class Order(Action):
    by: Id

    @property
    def actor(self) -> str:
        return self.by

    @property
    def other(self) -> str:
        """The player whom it is aimed at, if any."""
        return ""

    @abstractmethod
    def refusals(self, state: State) -> list[Note]: ...

    @abstractmethod
    def can_be_waived(self, state: State) -> bool:
        """False where it could not be played at all, as with a piece that is off the pitch."""

    @abstractmethod
    def carry_out(self, play: Play) -> Steps[None]: ...

    def fits(self, state: State) -> bool:
        return is_player(state, self.by)

    def perform(self, play: Play) -> Steps[None]:
        state = play.state
        if reasons := self.refusals(state):
            owner = team_of(state, self.by)
            yield from refuse(play, reasons, who=self.by, owner=owner, waivable=self.can_be_waived(state))
        yield from self.carry_out(play)
        after_an_action(state)


class Aimed(Order):
    """An order that concerns another player."""

    target: Id

    @property
    def other(self) -> str:
        return self.target

    def fits(self, state: State) -> bool:
        return super().fits(state) and is_player(state, self.target)
