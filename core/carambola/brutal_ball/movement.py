"""Moving, running, sprinting, standing up and crossing. All of it needs a board."""

from typing import Annotated, Literal

from pydantic import Field

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import (
    action_over,
    activate,
    activation_of,
    end_if_down,
    standing_refusals,
    turn_refusals,
)
from carambola.brutal_ball.bounces import drop_loose_balls
from carambola.brutal_ball.checks import EVERY_FAILURE, Check, CountedCheck, attribute, check, normal, rival_dice
from carambola.brutal_ball.contact import offer_tackle
from carambola.brutal_ball.goals import come_to_rest
from carambola.brutal_ball.ground import Ground, Pace, Stride
from carambola.brutal_ball.handling import pick_up
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.pitch import PITCH, Square
from carambola.brutal_ball.questions import count_rivals
from carambola.brutal_ball.records import INFIRMARY, Activation, Condition, Fixture, Place, Player, put_at
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.wounds import fall
from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, note
from carambola.engine.rolls import Side, Unit
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps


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
        yield from _stand_up(play, self.by)


class Move(Order):
    """A prone player stands up first, and one on the bench comes on by his goal."""

    do: Literal["move"] = "move"
    path: Annotated[tuple[Place, ...], Field(min_length=1, max_length=len(PITCH))]

    def headline(self) -> Note:
        return note("do.move", who=self.by)

    def fits(self, state: State) -> bool:
        return super().fits(state) and sight(state).has_squares

    def refusals(self, state: State) -> list[Note]:
        reasons, ground = move_refusals(state, self.by), Ground(state, self.by)
        if (strides := ground.strides(self.path)) is None:
            reasons.append(note("bad-path", rules.PACE))
        elif strides[-1].swerved and strides[-1].moved > ground.move:
            reasons.append(note("too-sharp", rules.PACE))
        return reasons

    def can_be_waived(self, state: State) -> bool:
        able = state.get(Player, self.by).state not in INFIRMARY
        return able and Ground(state, self.by).strides(self.path) is not None

    def carry_out(self, play: Play) -> Steps[None]:
        state, incident = play.state, Incident(play)
        activate(state, self.by)
        if state.get(Player, self.by).state is not Condition.PRONE or (yield from _stand_up(play, self.by)):
            yield from _Walk(incident, self.by, self.path).go()
        yield from drop_loose_balls(incident)
        end_if_down(state)


def move_refusals(state: State, who: str) -> list[Note]:
    """Those that hold wherever he goes."""
    player = state.get(Player, who)
    reasons = standing_refusals(state, who) if player.state in INFIRMARY else turn_refusals(state, who)
    if player.state is Condition.BENCH and not vacancies(state, player.team):
        reasons.append(note("pitch-full", rules.MATCH, most=state.get(Fixture).side))
    if activation_of(state, who).halted:
        reasons.append(note("halted", rules.PACE, who=who))
    return reasons


def vacancies(state: State, team: str) -> int:
    """How many more of its players may come on."""
    on_pitch = sum(each.team == team and each.at is not None for each in state.all(Player))
    return max(state.get(Fixture).side - on_pitch, 0)


def sprint_roll(state: State, who: str, extra: int) -> Check:
    """Run in DX against 1 D6 for each extra square."""
    own, against = attribute(state, who, "run", Unit.DX), normal("extra-squares", extra)
    return check(
        state,
        "sprint",
        rules.SPRINT,
        who,
        own,
        against,
        margins=EVERY_FAILURE,
        kind=CountedCheck,
        counted=Side.OWN,
        about={"squares": extra},
    )


def crossing_roll(state: State, who: str, other: str) -> Check:
    own, against = attribute(state, who, "agility"), normal("obstacle", 1)
    about = {"other": other}
    return check(state, "cross", rules.CROSSING, who, own, against, margins=EVERY_FAILURE, about=about, pieces=(other,))


def _stand_up(play: Play, who: str) -> Steps[bool]:
    """Free with no rival in the zone. True if he can go on."""
    state, outcome = play.state, Outcome.SUCCESS
    if rivals := (yield from count_rivals(play, who, "")):
        roll = check(state, "stand-up", rules.STAND_UP, who, attribute(state, who, "agility"), rival_dice(rivals))
        outcome = (yield from roll.ask(play)).outcome
    if outcome is not Outcome.FAILURE:
        state.update(Player, who, state=Condition.STANDING)
        play.log("stood-up", rules.STAND_UP, who=who)
    if outcome is not Outcome.SUCCESS:
        action_over(play, who)
    return outcome is Outcome.SUCCESS


class _Walk:
    """Square by square. He never stops on a piece that he is crossing: a mishap there leaves him just before it."""

    def __init__(self, incident: Incident, who: str, path: tuple[Square, ...]) -> None:
        self.incident, self.play, self.state, self.who = incident, incident.play, incident.state, who
        self.ground = Ground(self.state, who)
        self.ahead = self.ground.strides(path) or []
        self.unlogged: list[Square | None] = [self.ground.player.at]
        self.sprinted = False
        self.winded = False

    def go(self) -> Steps[None]:
        while self.ahead:
            if self.ahead[0].moved > self.ground.run and not self.sprinted:
                yield from self._sprint()
            elif (yield from self._gets_past(self.ahead[0])):
                yield from self._enter(self.ahead.pop(0))
            else:
                self.ahead = []
        self._log_so_far()
        if self.winded and self.state.get(Player, self.who).state is Condition.STANDING:
            action_over(self.play, self.who)

    def _sprint(self) -> Steps[None]:
        self._log_so_far()
        self.sprinted = True
        self.state.update(Activation, halted=True)
        result = yield from sprint_roll(self.state, self.who, len(self.ahead)).ask(self.play)
        if result.outcome is Outcome.FAILURE:
            self.ahead = []
            yield from self._fall(result.level)
        elif result.outcome is Outcome.TIE:
            self.winded = True
            del self.ahead[result.own :]
            while self.ahead and self.ahead[-1].occupant:
                self.ahead.pop()

    def _gets_past(self, stride: Stride) -> Steps[bool]:
        for rival in stride.tacklers:
            self._log_so_far()
            if self.state.get(Player, self.who).at and (yield from offer_tackle(self.incident, rival, self.who)):
                return False
        if not stride.occupant or len(self.ahead) == 1:
            return True
        self._log_so_far()
        result = yield from crossing_roll(self.state, self.who, stride.occupant).ask(self.play)
        if result.outcome is Outcome.FAILURE:
            yield from self._fall(result.level)
        elif result.outcome is Outcome.TIE:
            self.state.update(Activation, halted=True)
            self.play.log("stopped-short", rules.CROSSING, who=self.who)
        return result.outcome is Outcome.SUCCESS

    def _enter(self, stride: Stride) -> Steps[None]:
        state, who = self.state, self.who
        self.unlogged.append(stride.square)
        state.update(Activation, squares=stride.moved, heading=stride.heading, swerved=stride.swerved)
        if stride.occupant and self.ahead:
            return
        state.update(Player, who, state=Condition.STANDING)
        if not self.ahead:
            self._log_so_far()
        come_to_rest(self.incident, who, self.ground.board.open_spot(stride.square))
        if stride.occupant:
            put_at(state, stride.occupant, stride.square, aloft=True)
            yield from pick_up(self.incident, who, stride.occupant, self.ground.pace(stride.moved))

    def _fall(self, failure_level: int) -> Steps[None]:
        if self.state.get(Player, self.who).at:
            yield from fall(self.incident, self.who, failure_level, rules.FALL, "")
        else:  # he has not yet set foot on the pitch
            self.play.log("stopped-short", rules.CROSSING, who=self.who)

    def _log_so_far(self) -> None:
        if len(self.unlogged) > 1:
            entering = self.unlogged[0] is None
            pace: Pace = self.ground.pace(self.state.get(Activation).squares)
            self.play.log(
                "came-on" if entering else "moved",
                rules.ENTERING if entering else rules.PACE,
                who=self.who,
                squares=len(self.unlogged) - 1,
                pace=pace.name.lower(),
                path=self.unlogged,
            )
            self.unlogged = self.unlogged[-1:]
