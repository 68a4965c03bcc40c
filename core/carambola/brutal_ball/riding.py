"""Climbing onto a team-mate and getting down. Catching a player is in `reactions`, and falling off in `landing`."""

from typing import Literal

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import action_over, activate, standing_refusals, turn_refusals
from carambola.brutal_ball.checks import attribute, check, normal
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.landing import clear_up
from carambola.brutal_ball.orders import Aimed, Order
from carambola.brutal_ball.reactions import set_down
from carambola.brutal_ball.records import Condition, Player, carry, passenger_of, team_of
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.sizes import is_bigger
from carambola.brutal_ball.wounds import knock_down
from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps


class Climb(Aimed):
    do: Literal["climb"] = "climb"

    def headline(self) -> Note:
        return note("do.climb", who=self.by, target=self.target)

    def refusals(self, state: State) -> list[Note]:
        is_mate = team_of(state, self.target) == team_of(state, self.by)
        suitable = self.can_be_waived(state) and is_mate and is_bigger(state, self.target, self.by)
        return standing_refusals(state, self.by) + ([] if suitable else [note("no-mount", rules.CLIMBING)])

    def can_be_waived(self, state: State) -> bool:
        seen, pair = sight(state), (self.by, self.target)
        are_free = all(seen.is_standing(each) and not passenger_of(state, each) for each in pair)
        return are_free and self.target in seen.beside(self.by)

    def carry_out(self, play: Play) -> Steps[None]:
        state, who, incident = play.state, self.by, Incident(play)
        activate(state, who)
        own, against, about = attribute(state, who, "agility"), normal("climb", 1), {"target": self.target}
        roll = check(state, "climb", rules.CLIMBING, who, own, against, about=about, pieces=(self.target,))
        outcome = (yield from roll.ask(play)).outcome
        if outcome is Outcome.SUCCESS:
            state.update(Player, self.target, state=Condition.STANDING)
            carry(state, who, self.target)
            play.log("rides", rules.RIDING, who=who, target=self.target)
        elif outcome is Outcome.TIE:
            action_over(play, who)
        else:
            knock_down(incident, who, rules.CLIMBING)
            yield from clear_up(incident)


class SetDown(Order):
    """A carrier puts his passenger down beside him, or a rider gets off his team-mate."""

    do: Literal["set-down"] = "set-down"

    def headline(self) -> Note:
        return note("do.set-down", who=self.by)

    def refusals(self, state: State) -> list[Note]:
        reasons = turn_refusals(state, self.by)
        if (pair := self._pair(state)) is None:
            reasons.append(note("no-passenger", rules.RIDING))
        elif not sight(state).has_room_beside(pair[0]):
            reasons.append(note("no-room", rules.CLIMBING))
        elif team_of(state, pair[0]) != team_of(state, self.by):
            reasons.append(note("held-fast", rules.RIDING, who=self.by))
        return reasons

    def can_be_waived(self, state: State) -> bool:
        return (pair := self._pair(state)) is not None and sight(state).has_room_beside(pair[0])

    def carry_out(self, play: Play) -> Steps[None]:
        pair = self._pair(play.state)
        assert pair is not None
        activate(play.state, self.by)
        yield from set_down(play, *pair, rules.CLIMBING)

    def _pair(self, state: State) -> tuple[str, str] | None:
        """The carrier and his passenger."""
        if carrier := state.get(Player, self.by).carried_by:
            return carrier, self.by
        return (self.by, passenger) if (passenger := passenger_of(state, self.by)) else None
