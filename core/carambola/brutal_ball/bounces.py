"""Bounces, pushes and dropped balls. The chapter was not found, so all of this is house rules."""

from carambola.brutal_ball import rules
from carambola.brutal_ball.arrivals import AlongTheBounce, WhereItDrops
from carambola.brutal_ball.board import Course, Meets, Shove, Spot
from carambola.brutal_ball.checks import COMPASS_REMINDER, roll_direction
from carambola.brutal_ball.goals import come_to_rest
from carambola.brutal_ball.incident import Flight, Incident
from carambola.brutal_ball.marks import immovable
from carambola.brutal_ball.pitch import Direction, Square
from carambola.brutal_ball.questions import WhoIsPushed
from carambola.brutal_ball.records import Ball, Player, piece_of, put_at, team_of
from carambola.engine.notes import Rule, note
from carambola.engine.steps import Steps

_BOUNCE_REMINDER = note("reminder.bounce", rules.BOUNCE)
_NEXT_DOOR_REMINDERS = COMPASS_REMINDER, note("reminder.next-door", rules.NEXT_DOOR)
_DROP_REMINDERS = COMPASS_REMINDER, note("reminder.drop", rules.DROP)


def set_off(flight: Flight, piece: str, squares: int, why: tuple[Rule, ...]) -> Steps[Course]:
    """A bounce takes one D8 and runs in a straight line."""
    start = piece_of(flight.state, piece).at
    put_at(flight.state, piece, start, aloft=True)
    flight.play.log("bounces", why[-1], who=piece, squares=squares)
    direction = yield from roll_direction(flight.play, "bounce", rules.BOUNCE, piece, "impact", squares, also=why)
    return Course(start, direction, squares)


def run_on(flight: Flight, piece: str, course: Course, off_a_wall: bool) -> Steps[Spot]:
    """It passes over the pieces that have faced an impact, as far as whatever stops or turns it."""
    spot = yield from AlongTheBounce(
        name="rebound-meets" if off_a_wall else "bounce-meets",
        rule=rules.BOUNCE,
        who=piece,
        owner=team_of(flight.state, piece),
        about={"squares": course.squares},
        reminders=(_BOUNCE_REMINDER,) if off_a_wall else (COMPASS_REMINDER, _BOUNCE_REMINDER),
        stage="impact",
        state=flight.state,
        course=course,
        passed_over=flight.faced,
    ).ask(flight.play)
    put_at(flight.state, piece, spot.square, aloft=True)
    flight.play.log(f"bounced.{spot.meets}", rules.BOUNCE, who=piece, what=spot.who, path=[course.start, spot.square])
    return spot


def barge(incident: Incident, who: str, rule: Rule, *, direction: Direction | None, into: Square | None) -> Steps[None]:
    """A player takes a square next door, and pushes whoever is there."""
    start, owner = piece_of(incident.state, who).at, team_of(incident.state, who)
    spot, shove = yield from WhoIsPushed(
        name="pushed",
        rule=rules.PUSH,
        who=who,
        owner=owner,
        reminders=_NEXT_DOOR_REMINDERS,
        stage="impact",
        state=incident.state,
        direction=direction,
        into=into,
        fixed=immovable(incident.state, owner),
    ).ask(incident.play)
    incident.play.log("next-door", rule, who=who, path=[start, spot.square])
    push(incident, shove)
    come_to_rest(incident, who, spot)


def push(incident: Incident, shove: Shove) -> None:
    """A push is no impact: nobody rolls."""
    if shove.ball:
        incident.loosen(shove.ball)
    for who, spot in shove.moves:
        incident.play.log("pushed", rules.PUSH, who=who, path=[piece_of(incident.state, who).at, spot.square])
        come_to_rest(incident, who, spot)


def drop_loose_balls(incident: Incident) -> Steps[None]:
    for ball, carrier in incident.loose.items():
        if (player := incident.state.find(Player, carrier)) and player.at:
            put_at(incident.state, ball, player.at, aloft=True)
        yield from drop(incident, ball)
    incident.loose.clear()


def drop(incident: Incident, ball: str, times: int = 1, *, from_the_centre: bool = False) -> Steps[None]:
    """A harmless bounce of one square, over every piece."""
    play, state = incident.play, incident.state
    for _ in range(times):
        start = state.get(Ball, ball).at
        put_at(state, ball, start, aloft=True)
        direction = yield from roll_direction(play, "drop", rules.DROP, ball, "drops", 1)
        spot = yield from WhereItDrops(
            name="dropped",
            rule=rules.DROP,
            who=ball,
            owner="",
            reminders=_DROP_REMINDERS,
            stage="drops",
            state=state,
            direction=direction,
            from_the_centre=from_the_centre,
        ).ask(play)
        play.log("dropped", rules.DROP, who=ball, path=[start, spot.square])
        come_to_rest(incident, ball, spot)
        if spot.meets is Meets.GOAL:
            return
