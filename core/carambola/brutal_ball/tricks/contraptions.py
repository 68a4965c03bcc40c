"""The two contraptions whose rules are known: wings and the steamroller."""

from collections.abc import Sequence
from dataclasses import dataclass

from carambola.brutal_ball import pitch, rules
from carambola.brutal_ball.activations import activation_of
from carambola.brutal_ball.arrivals import Arrival
from carambola.brutal_ball.board import Board, Course, Meets, Spot
from carambola.brutal_ball.checks import SUCCESS_OR_NOT, attribute, charge, check
from carambola.brutal_ball.incident import Flight
from carambola.brutal_ball.landing import come_down
from carambola.brutal_ball.marks import Marked, is_first
from carambola.brutal_ball.moments import BuildingCheck, Pacing, Sprinted, TurnBegins
from carambola.brutal_ball.pitch import GOAL_AT, WALLS, Direction
from carambola.brutal_ball.questions import square_of
from carambola.brutal_ball.records import Player, put_at, team_of
from carambola.brutal_ball.referee import end_the_play, foul_check
from carambola.brutal_ball.sheets import TrickName
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.throwing import come_in
from carambola.brutal_ball.tricks.trick import Lasts, On, Trick
from carambola.engine.answers import Outcome
from carambola.engine.effects import Role
from carambola.engine.rolls import Unit
from carambola.engine.steps import Steps

CONTRAPTION_DICE = 4

WINGS = Trick(TrickName.WINGS, On.PLAYER)
STEAMROLLER = Trick(TrickName.STEAMROLLER, On.PLAYER, Lasts.MATCH, left_to_the_players=True)


@WINGS.on(BuildingCheck)
def _speed_a_sprint(held: Marked, roll: BuildingCheck) -> None:
    if roll.name == "sprint" and is_first(held, roll.state):
        roll.own += WINGS.dice(CONTRAPTION_DICE, Unit.DX)
        roll.details["only_on_a_tie"] = False


@WINGS.on(Sprinted)
def _overshoot(held: Marked, sprint: Sprinted) -> Steps[None]:
    """He flies on a square for each six, and Lands. Leaving the pitch takes a Dodge to miss the wall."""
    play, state, who = sprint.play, sprint.state, sprint.who
    if not is_first(held, state):
        return
    flight = Flight(play, who, thrower=who, level=0, missed=False, segments=1, faced={who}, also=(rules.WING_DICE,))
    if sprint.sixes:
        put_at(state, who, state.get(Player, who).at, aloft=True)
        play.log("overshoots", WINGS.rule, who=who, squares=sprint.sixes)
        spot = yield from _Overshoot(
            name="overshoot",
            rule=WINGS.rule,
            who=who,
            owner=team_of(state, who),
            about={"squares": sprint.sixes},
            state=state,
            heading=sprint.heading,
            squares=sprint.sixes,
        ).ask(play)
        if spot.meets in (Meets.WALL, Meets.GOAL):
            spot = yield from _dodge_the_wall(flight, spot, sprint)
        yield from come_in(flight, spot)
    else:
        yield from come_down(flight)
    yield from end_the_play(flight)


def _dodge_the_wall(flight: Flight, spot: Spot, sprint: Sprinted) -> Steps[Spot]:
    state, who = flight.state, sprint.who
    against = charge("overshoot", sprint.sixes, rules.WING_DICE)
    roll = check(
        state, "dodge-wall", WINGS.rule, who, attribute(state, who, "agility"), against, margins=SUCCESS_OR_NOT
    )
    if (yield from roll.ask(flight.play)).outcome is Outcome.SUCCESS:
        return spot if spot.meets is Meets.GOAL else Spot(Meets.STANDS, spot.onward and spot.onward.start)
    if spot.meets is Meets.WALL:
        return spot
    back = pitch.opposite(sprint.heading) if sprint.heading else None
    return Spot(Meets.WALL, spot.square and back and pitch.step(spot.square, back), onward=Course(spot.square, back, 0))


@dataclass(slots=True, kw_only=True)
class _Overshoot(Arrival):
    heading: Direction | None
    squares: int

    def possible(self) -> Sequence[Meets]:
        return Meets.NOTHING, Meets.PLAYER, Meets.BALL, Meets.WALL, Meets.GOAL

    def measure(self) -> Spot:
        square, heading = square_of(self.state, self.who), self.heading or (0, 0)
        for _ in range(self.squares):
            if (ahead := pitch.step(square, heading)) in WALLS:
                return Spot(Meets.WALL, square, onward=Course(ahead, pitch.opposite(heading), 0))
            if (square := ahead) in GOAL_AT:
                break
        return Board(self.state).spot(square)


@STEAMROLLER.on(Pacing)
def _always_sprint(held: Marked, pacing: Pacing) -> None:
    pacing.move = pacing.run = 0


@STEAMROLLER.on(BuildingCheck, order=-1)
def _roll_over(held: Marked, roll: BuildingCheck) -> None:
    if roll.name == "sprint":
        roll.own = STEAMROLLER.dice(CONTRAPTION_DICE, Unit.DX)
    elif roll.name == "block" and is_first(held, roll.state):
        roll.own += STEAMROLLER.dice(activation_of(roll.state, roll.who).squares, Unit.DX)


@STEAMROLLER.on(TurnBegins, Role.ANY)
def _draw_the_referee(held: Marked, turn: TurnBegins) -> Steps[None]:
    if turn.who == held.mark.source and sight(turn.state).is_in_play(held.who) and is_first(held, turn.state):
        yield from foul_check(turn.play, held.who)
