"""Arrival and impact. The piece in motion is the mover: first the projectile, then whatever it knocks away."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from carambola.brutal_ball import rules
from carambola.brutal_ball.board import Course, Meets, Spot
from carambola.brutal_ball.bounces import barge, run_on, set_off
from carambola.brutal_ball.checks import Pool, attribute, charge, check, roll_direction, size_dice
from carambola.brutal_ball.goals import come_to_rest
from carambola.brutal_ball.incident import Flight
from carambola.brutal_ball.marks import is_able
from carambola.brutal_ball.reactions import Reaction, dodge, intercept, react
from carambola.brutal_ball.records import Condition, HouseRules, Player, is_player, put_at, team_of
from carambola.brutal_ball.sizes import is_bigger, size_gap, size_rule
from carambola.brutal_ball.wounds import WORST_INJURY, injure, is_injured, knock_down
from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, Rule
from carambola.engine.steps import Steps

WALL_SIZE = 5


class Rebound(NamedTuple):
    mover: str
    course: Course
    off_a_wall: bool = False


def arrive(flight: Flight, spot: Spot) -> Steps[None]:
    """The projectile comes down. Each rebound that follows is a new arrival, with one segment: the carambola."""
    rebound = yield from _first_arrival(flight, spot)
    while rebound:
        flight.also = (rules.BOUNCE,)
        spot = yield from run_on(flight, *rebound)
        rebound = yield from _meet(flight, rebound.mover, spot, segments=1)


def struck(log: Sequence[Note]) -> list[str]:
    """The players whom one throw has hit or floored."""
    return [entry.args["who"] for entry in log if entry.code in ("hit", "clipped")]


def _first_arrival(flight: Flight, spot: Spot) -> Steps[Rebound | None]:
    if spot.meets is Meets.NOTHING:
        return (yield from _fall_in(flight, flight.projectile, spot))
    if spot.onward:
        spot = spot._replace(onward=spot.onward._replace(squares=flight.segments))
        rebound = yield from _hit_wall(flight, flight.projectile, spot, flight.segments)
        if rebound:
            flight.play.log("off-the-wall", rules.STRAIGHT_BACK, who=flight.projectile, squares=flight.segments)
        return rebound
    return (yield from _meet(flight, flight.projectile, spot, flight.segments))


def _meet(flight: Flight, mover: str, spot: Spot, segments: int) -> Steps[Rebound | None]:
    match spot.meets:
        case Meets.WALL:
            return (yield from _hit_wall(flight, mover, spot, segments))
        case Meets.BALL:
            flight.faced.add(spot.who)
            return (yield from _knock_away(flight, mover, spot, segments))
        case Meets.PLAYER:
            flight.faced.add(spot.who)
            return (yield from _reach_player(flight, mover, spot, segments))
        case _:
            come_to_rest(flight, mover, spot)
            return None


def _fall_in(flight: Flight, mover: str, spot: Spot) -> Steps[Rebound | None]:
    """In an empty square, a thrown or dodged ball bounces one square and a player stays."""
    if not is_player(flight.state, mover):
        return (yield from _bounce(flight, mover, 1, rules.EMPTY_SQUARE))
    put_at(flight.state, mover, spot.square)
    return None


def _hit_wall(flight: Flight, mover: str, spot: Spot, segments: int) -> Steps[Rebound | None]:
    """A player takes a Slam first, and rebounds only if he is not injured."""
    assert spot.onward is not None
    if is_player(flight.state, mover):
        yield from slam(flight, mover, Meets.WALL, segments)
        if is_injured(flight, mover):
            return None
    return Rebound(mover, spot.onward, off_a_wall=True)


def _reach_player(flight: Flight, mover: str, spot: Spot, segments: int) -> Steps[Rebound | None]:
    """A prone player is hit. A standing one may intercept or dodge, but not both."""
    target = spot.who
    helpless = flight.state.get(Player, target).state is Condition.PRONE or not is_able(flight.state, target)
    reaction = Reaction.TAKE if helpless else (yield from react(flight, target, mover))
    if reaction is Reaction.INTERCEPT and (yield from intercept(flight, target, mover)):
        return None
    dodged = (yield from dodge(flight, target, mover)) if reaction is Reaction.DODGE else Outcome.FAILURE
    if dodged is Outcome.SUCCESS:
        if mover == flight.projectile:
            flight.beside_a_rival = team_of(flight.state, target) != team_of(flight.state, mover)
        return (yield from _fall_in(flight, mover, spot))
    if dodged is Outcome.TIE:
        flight.play.log("clipped", rules.DODGE, who=target, mover=mover)
        knock_down(flight, target, rules.DODGE)
        return (yield from _bounce(flight, mover, 1, rules.DODGE))
    return (yield from _hit_player(flight, mover, spot, segments))


def _hit_player(flight: Flight, mover: str, spot: Spot, segments: int) -> Steps[Rebound | None]:
    """Both take their Slam before anything moves."""
    state, target = flight.state, spot.who
    flight.play.log("hit", rules.SLAM, who=target, mover=mover)
    yield from slam(flight, target, mover, segments)
    if is_player(state, mover):
        outcome = yield from slam(flight, mover, target, segments)
        target_stays = is_bigger(state, target, mover) and not is_injured(flight, target)
        if outcome is Outcome.TIE and target_stays:
            # He is down in an occupied square, so he goes next door instead of bouncing.
            direction = yield from roll_direction(flight.play, "bounce", rules.NEXT_DOOR, mover, "impact", 1)
            yield from barge(flight, mover, rules.NEXT_DOOR, direction=direction, into=None)
            return None
    return (yield from _knock_away(flight, mover, spot, segments))


def _knock_away(flight: Flight, mover: str, spot: Spot, segments: int) -> Steps[Rebound | None]:
    """The mover takes the square unless what he hit is bigger. The other flies: segments plus the size difference."""
    state, target = flight.state, spot.who

    def is_gone(piece: str) -> bool:
        return is_player(state, piece) and is_injured(flight, piece)

    flier = mover if is_bigger(state, target, mover) else target
    if flier == target and not is_gone(mover):
        put_at(state, mover, spot.square)
    if is_gone(flier):
        return None
    sizes = size_rule(state, mover, target) or rules.SIZES
    squares = segments + abs(size_gap(state, mover, target))
    return (yield from _bounce(flight, flier, squares, rules.KNOCK_AWAY, sizes))


def slam(flight: Flight, who: str, other: str | Literal[Meets.WALL], segments: int) -> Steps[Outcome]:
    """Toughness against the level, the segments and the size of what he collides with. It can injure him."""
    against = charge(flight.level_name, flight.level) + charge("segments", segments) + _bulk(flight, other)
    result = yield from check(
        flight.state,
        "slam",
        rules.SLAM,
        who,
        attribute(flight.state, who, "toughness"),
        against,
        margins=(WORST_INJURY, 1),
        pieces=() if other is Meets.WALL else (other,),
        also=flight.also,
        stage="impact",
    ).ask(flight.play)
    if result.outcome is Outcome.FAILURE:
        injure(flight, who, result.level, rules.SLAM)
    elif result.outcome is Outcome.TIE:
        knock_down(flight, who, rules.SLAM)
    if who == flight.projectile and result.outcome is not Outcome.SUCCESS:
        flight.must_land = False
    return result.outcome


def _bulk(flight: Flight, other: str | Literal[Meets.WALL]) -> Pool:
    if other is Meets.WALL:
        return charge("wall", WALL_SIZE, rules.WALL)
    if is_player(flight.state, other):
        return size_dice(flight.state, "other-size", other)
    return charge("ball-hit", flight.state.get(HouseRules).ball_slam_dice, rules.BALL_SLAM)


def _bounce(flight: Flight, piece: str, squares: int, *why: Rule) -> Steps[Rebound]:
    return Rebound(piece, (yield from set_off(flight, piece, squares, why)))
