"""A move square by square, and its checks: standing up, sprinting, crossing and getting away."""

from typing import Any

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import (
    action_over,
    activation_of,
    has_turns,
    strain_dice,
)
from carambola.brutal_ball.checks import EVERY_FAILURE, Check, CountedCheck, Pool, attribute, check, normal, rival_dice
from carambola.brutal_ball.contact import offer_tackle
from carambola.brutal_ball.goals import come_to_rest
from carambola.brutal_ball.ground import Ground, Stride
from carambola.brutal_ball.handling import declare_pace, pick_up
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.marks import announce
from carambola.brutal_ball.moments import Sprinted
from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.questions import count_rivals
from carambola.brutal_ball.records import Activation, Condition, Pace, Player, put_at, team_of
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.wounds import fall
from carambola.engine.answers import Outcome
from carambola.engine.notes import Rule
from carambola.engine.pool_check import CheckResult
from carambola.engine.rolls import Side, Unit
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps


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


def stand_up(play: Play, who: str) -> Steps[bool]:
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


class Walk:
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
            if self._must_sprint(self.ahead[0]):
                yield from self._sprint()
            elif self.ahead[1:] and self._is_plain(self.ahead[0]) and self._is_plain(self.ahead[1]):
                self.unlogged.append(self.ahead.pop(0).square)  # nothing can stop him there
            elif (yield from self._crosses(self.ahead[0])) and (yield from self._escapes(self.ahead[0])):
                yield from self._enter(self.ahead.pop(0))
            else:
                self.ahead = []
        self._log_so_far()
        if self.sprint and sight(self.state).is_standing(self.who):
            yield from announce(
                Sprinted(state=self.state, play=self.play, who=self.who, sixes=self.sprint.own, heading=self.heading)
            )

    def _must_sprint(self, stride: Stride) -> bool:
        return stride.moved > self.ground.run and self.sprint is None

    def _is_plain(self, stride: Stride) -> bool:
        return not (stride.occupant or stride.tacklers or self._must_sprint(stride))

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
