"""A try that was run in with miniatures, where there is no move to score it."""

from typing import Literal

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import standing_refusals
from carambola.brutal_ball.goals import is_rivals_goal, player_in_goal
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.records import INFIRMARY, Condition, Player, give_ball, team_of
from carambola.brutal_ball.sight import sight
from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Id


class ScoreTry(Order):
    do: Literal["try"] = "try"
    goal: Id

    def headline(self) -> Note:
        return note("do.try", who=self.by, team=self.goal)

    def fits(self, state: State) -> bool:
        return super().fits(state) and is_rivals_goal(state, self.goal, team_of(state, self.by))

    def refusals(self, state: State) -> list[Note]:
        reasons = standing_refusals(state, self.by)
        return reasons if sight(state).ball_in_hand(self.by) else [*reasons, note("no-ball", rules.TRY)]

    def can_be_waived(self, state: State) -> bool:
        return sight(state).ball_in_hand(self.by) is not None and state.get(Player, self.by).state not in INFIRMARY

    def carry_out(self, play: Play) -> Steps[None]:
        play.state.update(Player, self.by, state=Condition.STANDING)
        give_ball(play.state, sight(play.state).ball_in_hand(self.by) or "", self.by)
        player_in_goal(Incident(play), self.by, self.goal)
        yield from ()
