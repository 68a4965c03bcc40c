"""Turns and rounds: the infirmary, returning balls, the end of the match and sudden death."""

from typing import Literal

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import end_activation, has_turns
from carambola.brutal_ball.bounces import drop
from carambola.brutal_ball.checks import attribute, charge, check
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.line_up import clockwise
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.records import (
    INFIRMARY,
    Activation,
    Ball,
    BallState,
    Coach,
    Condition,
    Fixture,
    HouseRules,
    Player,
    Turn,
    put_at,
)
from carambola.brutal_ball.sight import sight
from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, note
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import Action, Play, Steps, refuse
from carambola.engine.values import Id

RECOVERABLE = INFIRMARY[:-1]


def leaders(state: State) -> tuple[str, ...]:
    coaches = state.all(Coach)
    best = max(coach.score for coach in coaches)
    return tuple(coach.id for coach in coaches if coach.score == best)


def clock_refusals(state: State) -> list[Note]:
    if state.get(Setup).practice:
        return [note("no-turns", rules.MATCH)]
    return [note("match-over", rules.MATCH)] if state.get(Turn).finished else []


class EndActivation(Action):
    """The coach turns to another of his players."""

    do: Literal["end-activation"] = "end-activation"
    who: Id

    def headline(self) -> Note:
        return note("do.end-activation", who=self.who)

    def fits(self, state: State) -> bool:
        return state.get(Activation).who == self.who

    def perform(self, play: Play) -> Steps[None]:
        end_activation(play.state)
        yield from ()


class EndTurn(Action):
    """The next team clockwise begins its turn, with its infirmary checks."""

    do: Literal["end-turn"] = "end-turn"

    def headline(self) -> Note:
        return note("do.end-turn")

    def perform(self, play: Play) -> Steps[None]:
        state = play.state
        turn, order = state.get(Turn), clockwise([coach.id for coach in state.all(Coach)])
        reasons = clock_refusals(state) or ([] if has_turns(state) else [note("no-turns", rules.MATCH)])
        yield from refuse(play, reasons, who="", owner=turn.team or "", waivable=False)
        following = order[(order.index(turn.team) + 1) % len(order) if turn.team else 0]
        state.put(Turn(round=turn.round, team=following), Activation())
        if turn.team == order[-1]:
            yield from _next_round(play)
        if state.get(Turn).finished:
            return
        play.log("turn-begins", rules.MATCH, team=following)
        for player in state.all(Player):
            if player.team == following and player.state in RECOVERABLE:
                yield from _infirmary_check(play, player.id)


class NextRound(Action):
    """For a match with miniatures, which keeps no turns."""

    do: Literal["next-round"] = "next-round"

    def headline(self) -> Note:
        return note("do.next-round")

    def perform(self, play: Play) -> Steps[None]:
        yield from refuse(play, clock_refusals(play.state), who="", owner="", waivable=False)
        yield from _next_round(play)
        injured = [player.id for player in play.state.all(Player) if player.state in RECOVERABLE]
        if injured and not play.state.get(Turn).finished:
            play.log("checks-due", rules.RECOVERY, players=injured)


class Recover(Order):
    """One infirmary check, where no turn calls for it."""

    do: Literal["recover"] = "recover"

    def headline(self) -> Note:
        return note("do.recover", who=self.by)

    def refusals(self, state: State) -> list[Note]:
        if state.get(Player, self.by).state in RECOVERABLE:
            return []
        return [note("cannot-recover", rules.SLOW_RECOVERY, who=self.by)]

    def can_be_waived(self, state: State) -> bool:
        return state.get(Player, self.by).state in INFIRMARY

    def carry_out(self, play: Play) -> Steps[None]:
        return _infirmary_check(play, self.by)


def _next_round(play: Play) -> Steps[None]:
    state = play.state
    played, rounds = state.get(Turn).round, state.get(HouseRules).rounds
    if played >= rounds and (len(leaders(state)) == 1 or not state.get(Fixture).knock_out):
        state.update(Turn, team=None, finished=True)
        play.log("match-ends", rules.MATCH, teams=leaders(state))
        return
    state.update(Turn, round=played + 1)
    play.log("sudden-death" if played >= rounds else "round-begins", rules.MATCH, round=played + 1)
    for ball in state.all(Ball):
        if ball.state in (BallState.STANDS, BallState.GOAL):
            play.log("ball-returns", rules.RETURNING_BALLS, who=ball.id)
            put_at(state, ball.id, sight(state).centre, aloft=True)
            yield from drop(Incident(play), ball.id, from_the_centre=True)


def _infirmary_check(play: Play, who: str) -> Steps[None]:
    """Toughness against a DX for each box. A success is the bench, and a tie one box better."""
    state = play.state
    box = INFIRMARY.index(state.get(Player, who).state)
    against = charge("injury", box + 1, rules.SLOW_RECOVERY if box else None)
    toughness = attribute(state, who, "toughness")
    roll = check(
        state, "recover", rules.RECOVERY, who, toughness, against, also=(rules.SLOW_RECOVERY,), stage="infirmary"
    )
    outcome = (yield from roll.ask(play)).outcome
    if outcome is not Outcome.FAILURE:
        better = INFIRMARY[box - 1] if outcome is Outcome.TIE and box else Condition.BENCH
        state.update(Player, who, state=better)
        play.log("recovered", rules.SLOW_RECOVERY, who=who, state=better)
