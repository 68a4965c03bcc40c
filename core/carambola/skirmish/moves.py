"""Moving and standing up."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from carambola.engine.notes import Note, note
from carambola.engine.steps import Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction, activate, out_of_turn, unable, unaffordable
from carambola.skirmish.cards import Skill
from carambola.skirmish.characters import Character
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Condition, Position
from carambola.skirmish.questions.moving import RoomToStand, Route, Way
from carambola.skirmish.turn import keeps_count
from carambola.skirmish.whereabouts import put

MOST_WAYPOINTS = 20


class Fare(NamedTuple):
    way: Way
    cost: int
    hard_going: bool
    objections: list[Note]


def cannot_move(character: Character) -> list[Note]:
    allowed = 2 if character.has(Skill.AGILE) else 1
    spent = [note("already-moved", rules.MOVEMENT, who=character.id)] if character.figure.moves >= allowed else []
    return out_of_turn(character) + unable(character) + spent


def why_no_move(character: Character) -> list[Note]:
    """What stands against even the shortest move."""
    return cannot_move(character) + unaffordable(character, 1, rules.MOVEMENT)


def cannot_stand_up(character: Character) -> list[Note]:
    if character.is_standing:
        return [note("already-standing", rules.STANDING_UP, who=character.id)]
    cost = character.state.get(HouseRules).stand_up_cost
    asleep = unable(character) if character.is_ko else []
    return out_of_turn(character) + asleep + unaffordable(character, cost, rules.STANDING_UP)


class Move(CharacterAction):
    do: Literal["move"] = "move"
    to: Position
    via: Annotated[tuple[Position, ...], Field(max_length=MOST_WAYPOINTS)] = ()
    rough: bool = False

    def headline(self) -> Note:
        return note("move", who=self.by)

    def perform(self, play: Play) -> Steps[None]:
        walker = Character(play.state, self.by)
        way, cost, hard_going, objections = yield from self.price(play)
        yield from self.refuse(play, objections)
        activate(play, walker)
        walker.pay(cost)
        if keeps_count(play.state):
            walker.update(moves=min(walker.figure.moves + 1, 2))
        put(play.state, self.by, way.spot)
        rule = rules.HARD_GOING if hard_going else rules.MOVEMENT
        play.log("moved", rule, who=self.by, inches=way.distance, cost=cost, trail=way.trail)

    def price(self, play: Play) -> Steps[Fare]:
        """What the move would cost and what stands against it, changing nothing."""
        walker = Character(play.state, self.by)
        way = yield from Route(
            name="route",
            rule=rules.MOVEMENT,
            also=(rules.HARD_GOING,),
            who=self.by,
            owner=walker.team,
            state=play.state,
            through=(*self.via, self.to),
        ).ask(play)
        on_foot = not walker.has(Skill.FLY)
        rough, climbs = self.rough and on_foot, way.climbs and on_foot
        counted = way.distance * (2 if rough else 1)
        speeds = walker.speeds
        cost = next((cost for cost, speed in enumerate(speeds, 1) if counted <= speed), len(speeds)) + climbs
        objections = cannot_move(walker)
        if counted > max(speeds):
            objections.append(note("move-too-long", rules.MOVEMENT, inches=counted, most=max(speeds)))
        return Fare(way, cost, rough or climbs, objections + unaffordable(walker, cost, rules.MOVEMENT))


class StandUp(CharacterAction):
    do: Literal["stand-up"] = "stand-up"

    def headline(self) -> Note:
        return note("stand-up", who=self.by)

    def perform(self, play: Play) -> Steps[None]:
        character = Character(play.state, self.by)
        yield from self.refuse(play, cannot_stand_up(character))
        cost = play.state.get(HouseRules).stand_up_cost
        activate(play, character)
        character.pay(cost)
        room = RoomToStand(name="room", rule=rules.RESTING_PLACE, who=self.by, owner="", state=play.state)
        put(play.state, self.by, (yield from room.ask(play)))
        character.update(state=Condition.STANDING)
        play.log("stood-up", rules.STANDING_UP, who=self.by, cost=cost)
