"""The orders to move, charge and stand up, and when they are refused."""

from typing import Annotated, Literal

from pydantic import Field

from carambola.brutal_ball import pitch, rules
from carambola.brutal_ball.activations import (
    action_over,
    activate,
    activation_of,
    is_active,
    standing_refusals,
    turn_refusals,
)
from carambola.brutal_ball.contact import block, is_opponent, second_block_refusals
from carambola.brutal_ball.ground import Ground
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.marks import tell
from carambola.brutal_ball.moments import CountingPlayers
from carambola.brutal_ball.orders import Aimed, Order
from carambola.brutal_ball.pitch import PITCH
from carambola.brutal_ball.records import ON_PITCH, Activation, Condition, Fixture, Pace, Place, Player, team_of
from carambola.brutal_ball.referee import end_the_play, one_too_many
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.walk import Walk, stand_up
from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps

_MOBILE = (*ON_PITCH, Condition.BENCH)


class StandUp(Order):
    do: Literal["stand-up"] = "stand-up"

    def headline(self) -> Note:
        return note("do.stand-up", who=self.by)

    def refusals(self, state: State) -> list[Note]:
        reasons = turn_refusals(state, self.by)
        return reasons if self.can_be_waived(state) else [*reasons, note("not-prone", rules.STAND_UP, who=self.by)]

    def can_be_waived(self, state: State) -> bool:
        return state.get(Player, self.by).state is Condition.PRONE

    def carry_out(self, play: Play) -> Steps[None]:
        activate(play.state, self.by)
        yield from stand_up(play, self.by)


class Going(Order):
    """Along a path. A prone player stands up first, and one on the bench comes on by his goal."""

    path: Annotated[tuple[Place, ...], Field(min_length=1, max_length=len(PITCH))]

    def fits(self, state: State) -> bool:
        return super().fits(state) and sight(state).has_squares

    def refusals(self, state: State) -> list[Note]:
        reasons, ground = move_refusals(state, self.by), Ground(state, self.by)
        if (strides := ground.strides(self.path)) is None:
            reasons.append(note("bad-path", rules.PACE))
        elif strides[-1].moved > ground.farthest:
            reasons.append(note("over-pace", rules.PACE, who=self.by, pace=ground.fastest.name.lower()))
        elif strides[-1].swerved and ground.pace(strides[-1].moved) is not Pace.MOVING:
            reasons.append(note("too-sharp", rules.PACE))
        return reasons

    def can_be_waived(self, state: State) -> bool:
        able = state.get(Player, self.by).state in _MOBILE
        return able and Ground(state, self.by).strides(self.path) is not None

    def carry_out(self, play: Play) -> Steps[None]:
        state, incident, who = play.state, Incident(play), self.by
        condition = state.get(Player, who).state
        one_over = condition is Condition.BENCH and not has_room_for(state, who)
        activate(state, who)
        if isinstance(self, Charge):
            state.update(Activation, pace=max(state.get(Activation).pace, Pace.RUNNING))
        if condition is not Condition.PRONE or (yield from stand_up(play, who)):
            yield from Walk(incident, who, self.path).go()
        if is_active(state, who) and sight(state).is_standing(who):
            if state.get(Player, who).at == self.path[-1]:
                yield from self.on_arrival(incident)
            if activation_of(state, who).winded:
                action_over(play, who)
        yield from end_the_play(incident)
        if one_over and sight(state).is_in_play(who):
            yield from one_too_many(play, who)

    def pace(self, ground: Ground) -> Pace:
        return ground.pace(ground.so_far.squares + len(self.path))

    def on_arrival(self, incident: Incident) -> Steps[None]:
        yield from ()


class Move(Going):
    do: Literal["move"] = "move"

    def headline(self) -> Note:
        return note("do.move", who=self.by)


class Charge(Going, Aimed):
    """A move with no sharp turn, and a block at its end."""

    do: Literal["charge"] = "charge"

    def headline(self) -> Note:
        return note("do.charge", who=self.by, target=self.target)

    def refusals(self, state: State) -> list[Note]:
        if reasons := super().refusals(state) or second_block_refusals(state, self.by):
            return reasons
        ground = Ground(state, self.by)
        end = (ground.strides(self.path) or [])[-1]
        if not self._gets_there(state) or not is_opponent(state, self.by, self.target):
            return [note("no-opponent", rules.BLOCK)]
        return [] if ground.is_a_run_up(end.moved, end.swerved) else [note("no-run-up", rules.CHARGE, who=self.by)]

    def can_be_waived(self, state: State) -> bool:
        return super().can_be_waived(state) and self._gets_there(state)

    def pace(self, ground: Ground) -> Pace:
        return max(super().pace(ground), Pace.RUNNING)

    def on_arrival(self, incident: Incident) -> Steps[None]:
        if self._gets_there(incident.state):
            yield from block(incident, self.by, self.target)

    def _gets_there(self, state: State) -> bool:
        return state.get(Player, self.target).at in pitch.around(self.path[-1]) and self.path[-1] in PITCH


def move_refusals(state: State, who: str) -> list[Note]:
    """Those that hold wherever he goes."""
    player = state.get(Player, who)
    reasons = turn_refusals(state, who) if player.state in _MOBILE else standing_refusals(state, who)
    if player.state is Condition.BENCH and not has_room_for(state, who):
        reasons.append(note("pitch-full", rules.MATCH, most=state.get(Fixture).side))
    if activation_of(state, who).halted:
        reasons.append(note("halted", rules.PACE, who=who))
    return reasons


def fielded(state: State, team: str) -> list[str]:
    return [each.id for each in state.all(Player) if each.team == team and (each.at or each.carried_by)]


def has_room_for(state: State, who: str) -> bool:
    """Whether one more may come on."""
    team = team_of(state, who)
    players = [*fielded(state, team), who]
    return (
        len(players) <= tell(CountingPlayers(state=state, who=team, players=players, most=state.get(Fixture).side)).most
    )
