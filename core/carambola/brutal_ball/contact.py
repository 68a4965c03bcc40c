"""Blocks and tackles. They are played only on a board: with miniatures, the free check stands in."""

from typing import Literal

from carambola.brutal_ball import pitch, rules
from carambola.brutal_ball.activations import (
    action_over,
    activate,
    activation_of,
    standing_refusals,
)
from carambola.brutal_ball.board import Board, mates_around
from carambola.brutal_ball.bounces import drop_loose_balls, push
from carambola.brutal_ball.checks import EVERY_SUCCESS, Check, CountedCheck, Pool, attribute, check, normal
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.questions import square_of
from carambola.brutal_ball.records import (
    Activation,
    Coach,
    Condition,
    Player,
    Policy,
    Turn,
    is_player,
    profile_of,
    team_of,
)
from carambola.brutal_ball.wounds import knock_down, wound_check
from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, note
from carambola.engine.rolls import Side, Unit
from carambola.engine.state import State
from carambola.engine.steps import Choice, Option, Play, Steps
from carambola.engine.values import Id

WOUNDING_LEVEL = 2
_TACKLE, _LET_GO = Option(True, note("option.tackle")), Option(False, note("option.let-go"))


class Block(Order):
    do: Literal["block"] = "block"
    target: Id

    @property
    def other(self) -> str:
        return self.target

    def headline(self) -> Note:
        return note("do.block", who=self.by, target=self.target)

    def fits(self, state: State) -> bool:
        return super().fits(state) and is_player(state, self.target)

    def refusals(self, state: State) -> list[Note]:
        reasons = block_refusals(state, self.by)
        rival = state.get(Player, self.target)
        if not self.can_be_waived(state) or rival.team == team_of(state, self.by) or rival.state is Condition.PRONE:
            reasons.append(note("no-opponent", rules.BLOCK))
        return reasons

    def can_be_waived(self, state: State) -> bool:
        here, there = state.get(Player, self.by).at, state.get(Player, self.target).at
        return bool(here and there and pitch.distance(here, there) == 1)

    def carry_out(self, play: Play) -> Steps[None]:
        """Level 1 pushes; 2 or more pushes, knocks down and calls a Wound check."""
        state, incident = play.state, Incident(play)
        activate(state, self.by)
        state.update(Activation, blocked=True)
        result = yield from self.roll(state).ask(play)
        if result.outcome is not Outcome.SUCCESS:
            action_over(play, self.by)
            return
        square = square_of(state, self.target)
        shove = Board(state).shove(square, pitch.heading(square_of(state, self.by), square))
        if result.level >= WOUNDING_LEVEL:
            knock_down(incident, self.target, rules.BLOCK_RESULTS)
        if shove:
            push(incident, shove)
        else:
            play.log("against-the-wall", rules.PUSH, who=self.target)
        if result.level >= WOUNDING_LEVEL:
            yield from _wound(incident, self.target, self.by, result.level)
        yield from drop_loose_balls(incident)

    def roll(self, state: State) -> Check:
        own, against = _blocking(state, self.by, self.target), _blocking(state, self.target, self.by)
        if activation_of(state, self.by).squares > profile_of(state, self.by).move:
            own += attribute(state, self.by, "charge", Unit.DX)
        return check(
            state,
            "block",
            rules.BLOCK,
            self.by,
            own,
            against,
            margins=EVERY_SUCCESS,
            opponent=self.target,
            about={"target": self.target},
            pieces=(self.target,),
            also=(rules.BLOCK_RESULTS,),
        )


def block_refusals(state: State, who: str) -> list[Note]:
    """Those that hold whoever the opponent is."""
    reasons = standing_refusals(state, who)
    return [*reasons, note("already-blocked", rules.BLOCK_RESULTS)] if activation_of(state, who).blocked else reasons


def _blocking(state: State, who: str, opponent: str) -> Pool:
    helpers = mates_around(state, square_of(state, opponent), state.get(Player, who))
    return attribute(state, who, "block") + normal("support", len(helpers), rules.BLOCK_RESULTS)


def tackle_roll(state: State, tackler: str, runner: str, evasion: int | None) -> Check:
    """Tackle against the one Agility roll that the runner makes for the whole turn."""
    return check(
        state,
        "tackle",
        rules.TACKLE,
        tackler,
        attribute(state, tackler, "tackle"),
        attribute(state, runner, "agility"),
        margins=EVERY_SUCCESS,
        opponent=runner,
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
    if not tackles:
        return False
    result = yield from tackle_roll(state, tackler, runner, state.get(Activation).evasion).ask(play)
    state.update(Turn, tacklers=(*state.get(Turn).tacklers, tackler))
    state.update(Activation, evasion=result.against)
    if result.outcome is Outcome.SUCCESS:
        knock_down(incident, runner, rules.TACKLE_RESULTS)
        if result.level >= WOUNDING_LEVEL:
            yield from _wound(incident, runner, tackler, result.level)
    return result.outcome is Outcome.SUCCESS


def _wound(incident: Incident, who: str, rival: str, level: int) -> Steps[None]:
    against = attribute(incident.state, rival, "strength", Unit.DX) + normal("extra-level", level - WOUNDING_LEVEL)
    yield from wound_check(incident, who, against, rules.CONTACT_WOUND, "", rival)
