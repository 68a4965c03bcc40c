"""Getting hold of a ball: picking it up, catching a pass, and cutting off a pass or a shot."""

from collections.abc import Sequence

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import action_over, strain_dice
from carambola.brutal_ball.bounces import drop
from carambola.brutal_ball.checks import EVERY_FAILURE, Check, attribute, check, normal, rival_dice
from carambola.brutal_ball.incident import Flight, Incident
from carambola.brutal_ball.marks import is_able
from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.questions import UnderTheFlight, count_rivals
from carambola.brutal_ball.reactions import intercept, take_ball
from carambola.brutal_ball.records import (
    MOST_BALLS_HELD,
    Activation,
    Coach,
    HouseRules,
    Pace,
    Policy,
    ball_held_by,
    team_of,
)
from carambola.engine.answers import Outcome
from carambola.engine.notes import note
from carambola.engine.steps import Choice, Option, Play, Steps

_NOBODY = Option("", note("option.nobody"))


def declare_pace(play: Play, who: str, paces: Sequence[Pace]) -> Steps[Pace]:
    """It is asked when a check first depends on it, and cannot then be raised."""
    options = [
        Option(pace.value, note(f"pace.{pace.name.lower()}"), note(f"pace.{pace.name.lower()}.means")) for pace in paces
    ]
    choice = Choice(name="pace", rule=rules.PACE, who=who, owner=team_of(play.state, who), options=options)
    pace = Pace((yield from choice.ask(play)))
    play.state.update(Activation, pace=pace, declared=True)
    return pace


def pick_up(incident: Incident, who: str, ball: str, pace: Pace) -> Steps[None]:
    """Ball, less with one in hand, against 1, 2 or 3 D6 for his pace and the rivals in the zone."""
    state = incident.state
    rivals = yield from count_rivals(incident.play, who, "")
    own, against = attribute(state, who, "ball"), normal("pace", pace.value) + rival_dice(rivals)
    if ball_held_by(state, who):
        own += normal("second-ball", -state.get(HouseRules).second_ball_penalty, rules.SECOND_BALL)
    against += strain_dice(state, who)
    roll = check(state, "pick-up", rules.PICK_UP, who, own, against, margins=EVERY_FAILURE, pieces=(ball,))
    roll.safe = (Outcome.SUCCESS, Outcome.TIE)
    yield from _hold_on(incident, roll, ball, keeps=MOST_BALLS_HELD - 1)


def catch(flight: Flight, who: str) -> Steps[None]:
    """Catch against 1 D6 a segment and the rivals in the zone."""
    state = flight.state
    rivals = yield from count_rivals(flight.play, who, "catch")
    own, against = attribute(state, who, "catch"), normal("segments", flight.segments) + rival_dice(rivals)
    roll = check(state, "catch", rules.PASS, who, own, against, margins=EVERY_FAILURE, stage="catch")
    yield from _hold_on(flight, roll, flight.projectile)


def _hold_on(incident: Incident, roll: Check, ball: str, keeps: int = 0) -> Steps[None]:
    result = yield from roll.ask(incident.play)
    if result.outcome is Outcome.FAILURE:
        yield from drop(incident, ball, times=result.level)
    else:
        take_ball(incident, roll.who, ball, roll.rule, keeps)
    if result.outcome is not Outcome.SUCCESS:
        action_over(incident.play, roll.who)


def cut_off(flight: Flight, aim: Square | None) -> Steps[bool]:
    """One standing rival under the flight may try to intercept. The coaches are asked in the order it passes."""
    play, state = flight.play, flight.state
    under = yield from UnderTheFlight(
        name="under-flight",
        rule=rules.CUT_OFF,
        who=flight.thrower,
        owner=team_of(state, flight.thrower),
        stage="throw",
        state=state,
        aim=aim,
    ).ask(play)
    under = [who for who in under if is_able(state, who)]
    for team in dict.fromkeys(team_of(state, who) for who in under):
        players = tuple(who for who in under if team_of(state, who) == team)
        options = [Option(who, note("option.player", who=who)) for who in players]
        who = yield from Choice(
            name="cut-off",
            rule=rules.CUT_OFF,
            who=players[0],
            owner=team,
            pieces=players,
            stage="throw",
            options=[_NOBODY, *options],
            settled={Policy.ALWAYS: options[0], Policy.NEVER: _NOBODY}.get(state.get(Coach, team).intercept),
        ).ask(play)
        if who:
            return (yield from intercept(flight, who, flight.projectile, in_flight=True))
    return False
