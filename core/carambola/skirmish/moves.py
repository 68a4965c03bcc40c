"""Moving and standing up."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Stat
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction, activate, activate_if_due, out_of_turn
from carambola.skirmish.characters import Character
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.in_force import audience
from carambola.skirmish.moments import Going, Moving
from carambola.skirmish.pieces import Condition, Position
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.questions.moving import RoomToStand, Route, Way
from carambola.skirmish.turn import keeps_count
from carambola.skirmish.usage import unable, unaffordable
from carambola.skirmish.whereabouts import put

MOST_WAYPOINTS = 20


class Fare(NamedTuple):
    way: Way
    cost: int
    hard_going: bool
    objections: list[Note]


def manner_of(character: Character, how: Going = "walk") -> Moving:
    moving = audience(character.state).tell(Moving(state=character.state, who=character.id, how=how))
    if how in ("walk", "move") and not max(character.speeds):
        moving.objections.append(note("no-speed", rules.MOVEMENT, who=character.id))
    return moving


def route_of(walker: Character, manner: Moving, through: tuple[Point, ...]) -> Route:
    return Route(
        name="route",
        rule=rules.MOVEMENT,
        also=(rules.HARD_GOING,),
        who=walker.id,
        owner=walker.team,
        state=walker.state,
        through=through,
        through_scenery=manner.through_scenery,
        squeezes=manner.squeezes,
    )


def cannot_move(character: Character) -> list[Note]:
    manner = manner_of(character)
    spent = (
        [note("already-moved", rules.MOVEMENT, who=character.id)] if character.figure.moves >= manner.allowed else []
    )
    return out_of_turn(character) + unable(character) + manner.objections + spent


def why_no_move(character: Character, cost: int = 1) -> list[Note]:
    """What stands against any move of that cost, or else against even the shortest."""
    return cannot_move(character) + unaffordable(character, cost, rules.MOVEMENT)


def cannot_stand_up(character: Character) -> list[Note]:
    if character.is_standing:
        return [note("already-standing", rules.STANDING_UP, who=character.id)]
    cost = character.state.get(HouseRules).stand_up_cost
    asleep = unable(character) if character.is_ko else []
    return out_of_turn(character) + asleep + unaffordable(character, cost, rules.STANDING_UP)


def _set_off(play: Play, walker: Character, cost: int) -> Steps[None]:
    yield from activate(play, walker)
    walker.pay(cost)
    if keeps_count(play.state):
        walker.update(moves=min(walker.figure.moves + 1, 2))


class Move(CharacterAction):
    do: Literal["move"] = "move"
    to: Position
    via: Annotated[tuple[Position, ...], Field(max_length=MOST_WAYPOINTS)] = ()
    rough: bool = False

    def headline(self) -> Note:
        return note("move", who=self.by)

    def perform(self, play: Play) -> Steps[None]:
        walker = Character(play.state, self.by)
        yield from activate_if_due(play, walker)
        way, cost, hard_going, objections = yield from self.price(play)
        yield from self.refuse(play, objections)
        yield from _set_off(play, walker, cost)
        put(play.state, self.by, way.spot)
        rule = rules.HARD_GOING if hard_going else rules.MOVEMENT
        play.log("moved", rule, who=self.by, inches=way.distance, cost=cost, trail=way.trail)

    def price(self, play: Play) -> Steps[Fare]:
        """What the move would cost and what stands against it, changing nothing."""
        walker = Character(play.state, self.by)
        manner = manner_of(walker)
        way = yield from route_of(walker, manner, (*self.via, self.to)).ask(play)
        rough, climbs = self.rough and not manner.ignores_rough, way.climbs and not manner.climbs_free
        counted = way.distance * (2 if rough else 1)
        speeds = walker.speeds
        cost = next((cost for cost, speed in enumerate(speeds, 1) if counted <= speed), len(speeds)) + climbs
        objections = cannot_move(walker)
        if counted > max(speeds):
            objections.append(note("move-too-long", rules.MOVEMENT, inches=counted, most=max(speeds)))
        return Fare(way, cost, rough or climbs, objections + unaffordable(walker, cost, rules.MOVEMENT))


class PayForMove(CharacterAction):
    """With miniatures the players measure a move, and say only what it cost."""

    do: Literal["paid-move"] = "paid-move"
    cost: Stat

    def headline(self) -> Note:
        return note("paid-move", who=self.by, cost=self.cost)

    def fits(self, state: State) -> bool:
        return super().fits(state) and not has_board(state)

    def perform(self, play: Play) -> Steps[None]:
        walker = Character(play.state, self.by)
        yield from activate_if_due(play, walker)
        yield from self.refuse(play, why_no_move(walker, self.cost))
        yield from _set_off(play, walker, self.cost)


class StandUp(CharacterAction):
    do: Literal["stand-up"] = "stand-up"

    def headline(self) -> Note:
        return note("stand-up", who=self.by)

    def perform(self, play: Play) -> Steps[None]:
        character = Character(play.state, self.by)
        yield from activate_if_due(play, character)
        yield from self.refuse(play, cannot_stand_up(character))
        cost = play.state.get(HouseRules).stand_up_cost
        yield from activate(play, character)
        character.pay(cost)
        room = RoomToStand(name="room", rule=rules.RESTING_PLACE, who=self.by, owner="", state=play.state)
        put(play.state, self.by, (yield from room.ask(play)))
        character.update(state=Condition.STANDING)
        play.log("stood-up", rules.STANDING_UP, who=self.by, cost=cost)
