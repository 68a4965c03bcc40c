"""Blocks, charges and tackles."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import (
    action_over,
    activate,
    activation_of,
    standing_refusals,
    strain_dice,
    take_the_field,
)
from carambola.brutal_ball.bounces import push
from carambola.brutal_ball.checks import EVERY_SUCCESS, Check, CountedCheck, Pool, attribute, charge, check, normal
from carambola.brutal_ball.contact_questions import HowTheyStand, PushedBack, Stance
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.marks import announce, immovable
from carambola.brutal_ball.moments import Blocked, Tackled
from carambola.brutal_ball.orders import Aimed
from carambola.brutal_ball.records import (
    Activation,
    Coach,
    Pace,
    Policy,
    Turn,
    profile_of,
    team_of,
)
from carambola.brutal_ball.referee import Offence, end_the_play, notice
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.wounds import knock_down, wound_check
from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, note
from carambola.engine.pool_check import CheckResult
from carambola.engine.rolls import Side, Unit
from carambola.engine.state import State
from carambola.engine.steps import Choice, Option, Play, Steps

WOUNDING_LEVEL = 2
_TACKLE, _LET_GO = Option(True, note("option.tackle")), Option(False, note("option.let-go"))


class Block(Aimed):
    do: Literal["block"] = "block"
    charges: bool = True
    """False to give up the Charge dice, and so stay free to walk."""

    def headline(self) -> Note:
        return note("do.block", who=self.by, target=self.target)

    def refusals(self, state: State) -> list[Note]:
        reasons = block_refusals(state, self.by)
        if not self.can_be_waived(state) or not is_opponent(state, self.by, self.target):
            reasons.append(note("no-opponent", rules.BLOCK))
        return reasons

    def can_be_waived(self, state: State) -> bool:
        return sight(state).is_in_play(self.by) and self.target in sight(state).beside(self.by)

    def carry_out(self, play: Play) -> Steps[None]:
        incident = Incident(play)
        take_the_field(play.state, self.by)
        activate(play.state, self.by)
        yield from block(incident, self.by, self.target, charges=self.charges)
        yield from end_the_play(incident)


def block_refusals(state: State, who: str) -> list[Note]:
    """Those that hold whoever the opponent is."""
    return standing_refusals(state, who) + second_block_refusals(state, who)


def second_block_refusals(state: State, who: str) -> list[Note]:
    return [note("already-blocked", rules.BLOCK_RESULTS)] if activation_of(state, who).blocked else []


def is_opponent(state: State, who: str, other: str) -> bool:
    return team_of(state, other) != team_of(state, who) and sight(state).is_standing(other)


def block(incident: Incident, who: str, target: str, *, charges: bool = True) -> Steps[None]:
    state = incident.state
    stance = yield from stance_of(incident.play, who, target)
    own = attribute(state, who, "block") + support_dice(stance.support)
    if charges and stance.run_up:
        own += charge("charge", profile_of(state, who).charge, rules.CHARGE)
        state.update(Activation, pace=max(state.get(Activation).pace, Pace.RUNNING), squares=stance.run_up)
    against = attribute(state, target, "block") + support_dice(stance.rival_support)
    result = yield from block_roll(incident, who, target, own, against).ask(incident.play)
    yield from block_result(incident, who, target, result)


def stance_of(play: Play, who: str, target: str) -> Steps[Stance]:
    owner, about = team_of(play.state, who), {"target": target}
    return HowTheyStand(
        name="stance", rule=rules.BLOCK_RESULTS, who=who, owner=owner, about=about, state=play.state, target=target
    ).ask(play)


def support_dice(mates: int) -> Pool:
    return normal("support", mates, rules.BLOCK_RESULTS)


def block_roll(incident: Incident, who: str, target: str, own: Pool, against: Pool, name: str = "block") -> Check:
    incident.state.update(Activation, blocked=True)
    return check(
        incident.state,
        name,
        rules.BLOCK,
        who,
        own,
        against + strain_dice(incident.state, who),
        margins=EVERY_SUCCESS,
        opponent=target,
        foul=partial(notice, incident, who, Offence.AGGRESSION),
        about={"target": target},
        pieces=(target,),
        also=(rules.BLOCK_RESULTS,),
    )


def block_result(incident: Incident, who: str, target: str, result: CheckResult) -> Steps[None]:
    """Level 1 pushes; 2 or more pushes, knocks down and calls a Wound check."""
    if result.outcome is not Outcome.SUCCESS:
        action_over(incident.play, who)
        return
    if floors := result.level >= WOUNDING_LEVEL:
        knock_down(incident, target, rules.BLOCK_RESULTS)
    yield from _push_back(incident, who, target)
    if floors:
        yield from _wound(incident, target, who, result.level)
    yield from announce(Blocked(state=incident.state, play=incident.play, who=target, by=who))


def _push_back(incident: Incident, who: str, target: str) -> Steps[None]:
    state, team = incident.state, team_of(incident.state, who)
    if target in (fixed := immovable(state, team)):
        return
    shove = yield from PushedBack(
        name="pushed-back", rule=rules.PUSH, who=target, owner=team, state=state, blocker=who, fixed=fixed
    ).ask(incident.play)
    if shove:
        push(incident, shove)
    else:
        incident.play.log("against-the-wall", rules.PUSH, who=target)


def tackle_roll(
    state: State, tackler: str, runner: str, evasion: int | None, foul: Callable[[], object] | None = None
) -> Check:
    """Tackle against the one Agility roll that the runner makes for the whole turn."""
    return check(
        state,
        "tackle",
        rules.TACKLE,
        tackler,
        attribute(state, tackler, "tackle") + strain_dice(state, runner),
        attribute(state, runner, "agility"),
        margins=EVERY_SUCCESS,
        opponent=runner,
        foul=foul,
        kind=CountedCheck,
        counted=Side.AGAINST,
        kept=(None, evasion),
        safe=(Outcome.TIE, Outcome.FAILURE),
        about={"target": runner},
        pieces=(runner,),
        also=(rules.TACKLE_RESULTS,),
    )


def offer_tackle(incident: Incident, tackler: str, runner: str) -> Steps[bool]:
    """A rival may tackle, once a turn, a player who leaves his zone. True if the runner is brought down."""
    play, state = incident.play, incident.state
    if tackler in state.get(Turn).tacklers:
        return False
    coach = state.get(Coach, team_of(state, tackler))
    tackles = yield from Choice(
        name="may-tackle",
        rule=rules.TACKLE_RESULTS,
        who=tackler,
        owner=coach.id,
        about={"target": runner},
        pieces=(runner,),
        options=(_TACKLE, _LET_GO),
        settled={Policy.ALWAYS: _TACKLE, Policy.NEVER: _LET_GO}.get(coach.tackle),
    ).ask(play)
    return bool(tackles) and (yield from tackle(incident, tackler, runner))


def tackle(incident: Incident, tackler: str, runner: str) -> Steps[bool]:
    state, foul = incident.state, partial(notice, incident, tackler, Offence.AGGRESSION)
    result = yield from tackle_roll(state, tackler, runner, state.get(Activation).evasion, foul).ask(incident.play)
    state.update(Turn, tacklers=(*state.get(Turn).tacklers, tackler))
    state.update(Activation, evasion=result.against)
    if result.outcome is not Outcome.SUCCESS:
        return False
    knock_down(incident, runner, rules.TACKLE_RESULTS)
    if result.level >= WOUNDING_LEVEL:
        yield from _wound(incident, runner, tackler, result.level)
    yield from announce(Tackled(state=state, play=incident.play, who=runner, by=tackler))
    return True


def _wound(incident: Incident, who: str, rival: str, level: int) -> Steps[None]:
    against = attribute(incident.state, rival, "strength", Unit.DX) + normal("extra-level", level - WOUNDING_LEVEL)
    yield from wound_check(incident, who, against, rules.CONTACT_WOUND, "", rival)
