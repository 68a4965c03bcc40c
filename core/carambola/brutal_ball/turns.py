"""Turns and rounds: the infirmary, returning balls, the end of the match and sudden death."""

from typing import Literal

from carambola.brutal_ball import marks, rules
from carambola.brutal_ball.activations import end_activation, teams_take_turns
from carambola.brutal_ball.bounces import drop
from carambola.brutal_ball.checks import attribute, charge, check
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.line_up import clockwise
from carambola.brutal_ball.marks import announce, tell
from carambola.brutal_ball.moments import MatchEnds, Recovering, TurnBegins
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
    squad,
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
        reasons = clock_refusals(state) or ([] if teams_take_turns(state) else [note("no-turns", rules.MATCH)])
        yield from refuse(play, reasons, who="", owner=turn.team or "", waivable=False)
        following = order[(order.index(turn.team) + 1) % len(order) if turn.team else 0]
        marks.end_turn(play)
        state.put(Turn(round=turn.round, team=following), Activation())
        if turn.team == order[-1]:
            yield from _next_round(play)
        if state.get(Turn).finished:
            return
        play.log("turn-begins", rules.MATCH, team=following)
        for player in squad(state, following):
            if recovering(state, player.id).dice:
                yield from _infirmary_check(play, player.id)
        yield from _open_turn(play, following)


class BeginTurn(Action):
    """Where no turns are kept, the players say when one begins that a dirty trick waits for."""

    do: Literal["begin-turn"] = "begin-turn"
    team: Id

    def headline(self) -> Note:
        return note("turn-begins", team=self.team)

    def fits(self, state: State) -> bool:
        return state.find(Coach, self.team) is not None and not teams_take_turns(state)

    def perform(self, play: Play) -> Steps[None]:
        marks.end_turn(play)
        yield from _open_turn(play, self.team)


class NextRound(Action):
    """For a match with miniatures that keeps no turns."""

    do: Literal["next-round"] = "next-round"

    def headline(self) -> Note:
        return note("do.next-round")

    def perform(self, play: Play) -> Steps[None]:
        yield from refuse(play, clock_refusals(play.state), who="", owner="", waivable=False)
        marks.end_turn(play)
        marks.end_round(play)
        yield from _next_round(play)
        injured = [player.id for player in play.state.all(Player) if recovering(play.state, player.id).dice]
        if injured and not play.state.get(Turn).finished:
            play.log("checks-due", rules.RECOVERY, players=injured)


class EndMatch(Action):
    """Ends the match on the points so far."""

    do: Literal["end-match"] = "end-match"

    def headline(self) -> Note:
        return note("do.end-match")

    def perform(self, play: Play) -> Steps[None]:
        yield from refuse(play, clock_refusals(play.state), who="", owner="", waivable=False)
        play.state.put(Turn(round=play.state.get(Turn).round), Activation())
        yield from _end_match(play)


class Recover(Order):
    """One infirmary check, where no turn calls for it."""

    do: Literal["recover"] = "recover"

    def headline(self) -> Note:
        return note("do.recover", who=self.by)

    def refusals(self, state: State) -> list[Note]:
        if recovering(state, self.by).dice:
            return []
        return [note("cannot-recover", rules.SLOW_RECOVERY, who=self.by)]

    def can_be_waived(self, state: State) -> bool:
        return state.get(Player, self.by).state in INFIRMARY

    def carry_out(self, play: Play) -> Steps[None]:
        return _infirmary_check(play, self.by)


def recovering(state: State, who: str) -> Recovering:
    """A DX for each box, and no check in the last."""
    condition = state.get(Player, who).state
    dice = INFIRMARY.index(condition) + 1 if condition in RECOVERABLE else None
    return tell(Recovering(state=state, who=who, dice=dice, rule=None if dice == 1 else rules.SLOW_RECOVERY))


def _open_turn(play: Play, team: str) -> Steps[None]:
    marks.begin_turn(play, team)
    yield from announce(TurnBegins(state=play.state, play=play, who=team))


def _end_match(play: Play) -> Steps[None]:
    play.state.update(Turn, team=None, finished=True)
    play.log("match-ends", rules.MATCH, teams=leaders(play.state))
    yield from announce(MatchEnds(state=play.state, play=play))


def _next_round(play: Play) -> Steps[None]:
    state = play.state
    played, rounds = state.get(Turn).round, state.get(HouseRules).rounds
    if played >= rounds and (len(leaders(state)) == 1 or not state.get(Fixture).knock_out):
        yield from _end_match(play)
        return
    state.update(Turn, round=played + 1)
    play.log("sudden-death" if played >= rounds else "round-begins", rules.MATCH, round=played + 1)
    for ball in state.all(Ball):
        if ball.state in (BallState.STANDS, BallState.GOAL):
            play.log("ball-returns", rules.RETURNING_BALLS, who=ball.id)
            put_at(state, ball.id, sight(state).centre, aloft=True)
            yield from drop(Incident(play), ball.id, from_the_centre=True)


def _infirmary_check(play: Play, who: str) -> Steps[None]:
    """Toughness against DX. A success is the bench, and a tie one box better."""
    state = play.state
    box = INFIRMARY.index(state.get(Player, who).state)
    due = recovering(state, who)
    against = charge("injury", due.dice or box + 1, due.rule)
    toughness = attribute(state, who, "toughness")
    roll = check(
        state, "recover", rules.RECOVERY, who, toughness, against, also=(rules.SLOW_RECOVERY,), stage="infirmary"
    )
    outcome = (yield from roll.ask(play)).outcome
    if outcome is not Outcome.FAILURE:
        better = INFIRMARY[box - 1] if outcome is Outcome.TIE and box else Condition.BENCH
        state.update(Player, who, state=better)
        play.log("recovered", rules.SLOW_RECOVERY, who=who, state=better)
