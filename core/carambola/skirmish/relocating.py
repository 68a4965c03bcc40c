"""Going somewhere by a power or an attack's effect."""

import math
from collections.abc import Iterator

from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Option, Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.characters import Character, characters_in_play
from carambola.skirmish.deployment import home_of
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.moves import manner_of, route_of
from carambola.skirmish.pieces import MIDDLE, TABLE
from carambola.skirmish.questions.destinations import Arrival, Destination, SpotBeside, ring
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.questions.measuring import measured
from carambola.skirmish.shapes import Relocate
from carambola.skirmish.traits import Ability
from carambola.skirmish.usage import pick
from carambola.skirmish.whereabouts import put

_ANYWHERE = (12, 6, 20)
_MOST_SUGGESTED = 4
_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


def cannot_leave(mover: Character, shape: Relocate) -> list[Note]:
    return manner_of(mover, shape.how).objections


def cannot_arrive(
    play: Play, mover: Character, shape: Relocate, to: Point, friend: str | None = None
) -> Steps[tuple[Arrival, list[Note]]]:
    state, objections = play.state, []
    manner = manner_of(mover, shape.how)
    arrival = yield from Destination(
        name="destination",
        rule=rules.RELOCATING,
        who=mover.id,
        owner="",
        state=state,
        to=to,
        on_foot=route_of(mover, manner, (to,)) if shape.how == "move" and not manner.climbs_free else None,
        looks=shape.in_sight,
        leaving_too=(friend,) if friend else (),
    ).ask(play)
    if shape.inches is not None and arrival.distance > shape.inches:
        objections.append(note("too-far", rules.RELOCATING, inches=arrival.distance, most=shape.inches))
    if shape.home and has_board(state) and not home_of(state, mover.team).holds(to):
        objections.append(note("not-home", rules.DEPLOYMENT_ZONE))
    if not arrival.fits:
        objections.append(note("no-room", rules.RELOCATING))
    if shape.clear_of_enemies and arrival.touches_an_enemy:
        objections.append(note("touches-an-enemy", rules.RELOCATING))
    if not arrival.seen:
        objections.append(note("no-line-of-sight", rules.LINE_OF_SIGHT))
    return arrival, objections


def sensible_points(state: State, mover: Character, shape: Relocate, friend: str | None = None) -> Iterator[Point]:
    """Where it may go, furthest from the enemy first."""
    here = mover.figure.at
    distances = _ANYWHERE if shape.inches is None else (shape.inches - 0.01, shape.inches / 2)
    points = home_of(state, mover.team).spread() if shape.home else [p for far in distances for p in ring(here, far, 8)]
    enemies = [each.figure.at for each in characters_in_play(state) if each.team != mover.team] or [here]
    for point in sorted(points, key=lambda point: -round(min(math.dist(point, at) for at in enemies), 1)):
        if all(0 < each < TABLE for each in point) and is_allowed(state, mover, shape, point, friend):
            yield point


def is_allowed(state: State, mover: Character, shape: Relocate, point: Point, friend: str | None = None) -> bool:
    if not all(0 <= each <= TABLE for each in point):
        return False
    return not measured(cannot_arrive(Play(state), mover, shape, point, friend))[1]


def relocate(play: Play, by: Ability, shape: Relocate, to: Point | None, friend: str | None = None) -> Steps[None]:
    """Takes the rule's holder there, asking where if need be."""
    state, mover = play.state, Character(play.state, by.who)
    if not has_board(state):
        code = "move-it-anywhere" if shape.inches is None else "move-it"
        play.log("move-it-home" if shape.home else code, by.rule, who=mover.id, name=by.name, inches=shape.inches)
        return
    start = mover.figure.at
    if to is None:
        points = [
            point
            for point, _ in zip(sensible_points(state, mover, shape, friend), range(_MOST_SUGGESTED), strict=False)
        ]
        options = [Option(point, _way_to(start, point)) for point in points] or [Option(start, note("stays-put"))]
        to = yield from pick(play, by, options, allows=lambda point: is_allowed(state, mover, shape, point, friend))
    arrival, _ = yield from cannot_arrive(play, mover, shape, to or MIDDLE, friend)
    put(state, mover.id, arrival.spot)
    end = mover.figure.at
    play.log("relocated", by.rule, who=mover.id, name=by.name, inches=math.dist(start, end), trail=(start, end))
    if friend:
        was = Character(state, friend).figure.at
        yield from step_up_to(play, by, friend, mover.id, (was[0] + end[0] - start[0], was[1] + end[1] - start[1]))


def step_up_to(play: Play, by: Ability, who: str, other: str, near: Point) -> Steps[None]:
    """Puts a character in contact with another piece, if there is room."""
    question = SpotBeside(name="room", rule=by.rule, who=who, owner="", state=play.state, other=other, near=near)
    if (spot := (yield from question.ask(play))) or not has_board(play.state):
        put(play.state, who, spot)
        play.log("into-contact", by.rule, who=who, target=other, name=by.name)


def _way_to(start: Point, end: Point) -> Note:
    turn = math.atan2(end[1] - start[1], end[0] - start[0]) / math.tau
    return note("way-to", inches=math.dist(start, end), heading=_COMPASS[round(turn * len(_COMPASS)) % len(_COMPASS)])
