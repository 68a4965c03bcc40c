"""Moving, running, sprinting, charging, standing up and crossing."""

from typing import Annotated, Any, Literal

from pydantic import Field

from carambola.brutal_ball import pitch, rules
from carambola.brutal_ball.activations import (
    action_over,
    activate,
    activation_of,
    has_turns,
    is_active,
    standing_refusals,
    strain_dice,
    turn_refusals,
)
from carambola.brutal_ball.checks import EVERY_FAILURE, Check, CountedCheck, Pool, attribute, check, normal, rival_dice
from carambola.brutal_ball.contact import block, is_opponent, offer_tackle, second_block_refusals
from carambola.brutal_ball.goals import come_to_rest
from carambola.brutal_ball.ground import Ground, Stride
from carambola.brutal_ball.handling import declare_pace, pick_up
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.marks import announce, tell
from carambola.brutal_ball.moments import CountingPlayers, Sprinted
from carambola.brutal_ball.orders import Aimed, Order
from carambola.brutal_ball.pitch import PITCH, Square
from carambola.brutal_ball.questions import count_rivals
from carambola.brutal_ball.records import ON_PITCH, Activation, Condition, Fixture, Pace, Place, Player, put_at, team_of
from carambola.brutal_ball.referee import end_the_play, one_too_many
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.wounds import fall
from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, Rule, note
from carambola.engine.pool_check import CheckResult
from carambola.engine.rolls import Side, Unit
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
        yield from _stand_up(play, self.by)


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
        if condition is not Condition.PRONE or (yield from _stand_up(play, who)):
            yield from _Walk(incident, who, self.path).go()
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
        only_on_a_tie=True,
        about={"squares": extra},
    )


def sprint(incident: Incident, who: str, extra: int) -> Steps[CheckResult]:
    """On a tie he is winded, and goes one extra square for each of his sixes."""
    result = yield from sprint_roll(incident.state, who, extra).ask(incident.play)
    incident.state.update(Activation, halted=True)
    if result.outcome is Outcome.TIE:
        incident.state.update(Activation, winded=True, strain=min(result.own, extra))
        incident.play.log("winded", rules.SPRINT, who=who, squares=min(result.own, extra))
    return result


def crossing_roll(state: State, who: str, other: str) -> Check:
    makes_way = team_of(state, other) == team_of(state, who) and sight(state).is_standing(other)
    against = normal("obstacle", 1) + strain_dice(state, who)
    rule = rules.MAKE_WAY if makes_way else rules.CROSSING
    return _footwork(state, "cross", rule, who, against, margins=EVERY_FAILURE, about={"other": other}, pieces=(other,))


def _footwork(state: State, name: str, rule: Rule, who: str, against: Pool, **details: Any) -> Check:
    """A check on his one Agility roll of the turn, which he makes now if he has not yet."""
    kept, agility = (activation_of(state, who).evasion, None), attribute(state, who, "agility")
    details |= {"kind": CountedCheck, "counted": Side.OWN, "kept": kept, "also": (rules.ONE_AGILITY_ROLL,)}
    return check(state, name, rule, who, agility, against, **details)


def _keep_agility(play: Play, roll: Check) -> Steps[CheckResult]:
    result = yield from roll.ask(play)
    play.state.update(Activation, evasion=result.own)
    return result


def _stand_up(play: Play, who: str) -> Steps[bool]:
    """Free with no rival in the zone. True if he can go on."""
    state, outcome = play.state, Outcome.SUCCESS
    if rivals := (yield from count_rivals(play, who, "")):
        roll = _footwork(state, "stand-up", rules.STAND_UP, who, rival_dice(rivals))
        outcome = (yield from _keep_agility(play, roll)).outcome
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
        self.sprint: CheckResult | None = None
        self.heading = self.ground.so_far.heading

    def go(self) -> Steps[None]:
        """The order is sprint, obstacle, tackles."""
        while self.ahead:
            if self.ahead[0].moved > self.ground.run and self.sprint is None:
                yield from self._sprint()
            elif (yield from self._crosses(self.ahead[0])) and (yield from self._escapes(self.ahead[0])):
                yield from self._enter(self.ahead.pop(0))
            else:
                self.ahead = []
        self._log_so_far()
        if self.sprint and sight(self.state).is_standing(self.who):
            yield from announce(
                Sprinted(state=self.state, play=self.play, who=self.who, sixes=self.sprint.own, heading=self.heading)
            )

    def _sprint(self) -> Steps[None]:
        self._log_so_far()
        result = self.sprint = yield from sprint(self.incident, self.who, len(self.ahead))
        if result.outcome is Outcome.FAILURE:
            self.ahead = []
            yield from self._fall(result.level)
        elif result.outcome is Outcome.TIE:
            goal = self.ahead[-1].square
            del self.ahead[result.own :]
            while self.ahead and self.ahead[-1].occupant and self.ahead[-1].square != goal:
                self.ahead.pop()

    def _crosses(self, stride: Stride) -> Steps[bool]:
        if not stride.occupant or len(self.ahead) == 1:
            return True
        self._log_so_far()
        result = yield from _keep_agility(self.play, crossing_roll(self.state, self.who, stride.occupant))
        if result.outcome is Outcome.FAILURE:
            yield from self._fall(result.level)
        elif result.outcome is Outcome.TIE:
            self.state.update(Activation, halted=True)
            self.play.log("stopped-short", rules.CROSSING, who=self.who)
        return result.outcome is Outcome.SUCCESS

    def _escapes(self, stride: Stride) -> Steps[bool]:
        for rival in stride.tacklers:
            self._log_so_far()
            if self.state.get(Player, self.who).at and (yield from offer_tackle(self.incident, rival, self.who)):
                return False
        return True

    def _enter(self, stride: Stride) -> Steps[None]:
        state, who = self.state, self.who
        self.unlogged.append(stride.square)
        self.heading = stride.heading
        state.update(Activation, squares=stride.moved, heading=stride.heading, swerved=stride.swerved)
        if stride.occupant and self.ahead:
            return
        state.update(Player, who, state=Condition.STANDING)
        if not self.ahead:
            self._log_so_far()
        come_to_rest(self.incident, who, self.ground.board.open_spot(stride.square))
        if stride.occupant:
            put_at(state, stride.occupant, stride.square, aloft=True)
            paces = self.ground.paces_open(stride)
            pace = yield from declare_pace(self.play, who, paces if has_turns(state) else paces[:1])
            yield from pick_up(self.incident, who, stride.occupant, pace)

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
