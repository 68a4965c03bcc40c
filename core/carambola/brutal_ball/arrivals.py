"""Questions about where a piece in motion gets to, and what it meets there."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from carambola.brutal_ball import pitch
from carambola.brutal_ball.board import Board, Course, Meets, Spot
from carambola.brutal_ball.pitch import GOAL_SQUARES, PITCH, WALLS, Direction, Square
from carambola.brutal_ball.questions import goal_field, player_field, players_in_play, square_of
from carambola.brutal_ball.records import Ball, is_player, piece_of
from carambola.brutal_ball.sight import sight
from carambola.engine.notes import note
from carambola.engine.questions import Facts, Field, PickField, PieceField, Question
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import Option


@dataclass(slots=True, kw_only=True)
class Arrival(Question[Spot]):
    """`who` is the piece in motion."""

    passed_over: Container[str] = ()

    def possible(self) -> Sequence[Meets]:
        """What the players can say that it meets, the likeliest first."""
        return Meets.NOTHING, Meets.PLAYER, Meets.BALL

    def fields(self) -> Sequence[Field]:
        on_board, balls = self.state.get(Setup).board, self._balls()
        players = [each for each in players_in_play(self.state, self.owner) if each not in self.passed_over]
        ruled_out = {Meets.BALL: not balls, Meets.WALL: on_board and self.measure().meets is not Meets.WALL}
        kinds = [Option(kind.value, note(f"meets.{kind}")) for kind in self.possible() if not ruled_out.get(kind)]
        fields: list[Field] = [
            PickField(name="meets", label=note("field.meets"), default=kinds[0].value, options=kinds),
            player_field(self.state, players, ("meets", ("player",))),
            goal_field(self.state, self.owner, ("meets", ("goal",))),
        ]
        if on_board and balls:
            when = ("meets", ("ball",))
            fields.append(
                PieceField(name="ball", label=note("field.ball"), default=balls[0], candidates=balls, when=when)
            )
        return fields

    def describe(self, measured: Spot) -> Facts:
        facts: Facts = {"meets": measured.meets.value}
        return facts | {measured.meets.value: measured.who} if measured.who else facts

    def interpret(self, facts: Facts) -> Spot:
        meets = Meets(facts["meets"])
        who = facts.get(meets.value) or (self._balls()[0] if meets is Meets.BALL else "")
        if not self.state.get(Setup).board:
            return Spot(meets, None, who, Course(None, None, 0) if meets is Meets.WALL else None)
        measured = self.measure()
        if (meets, who) == (measured.meets, measured.who):
            return measured
        if meets is Meets.GOAL:
            return Spot(meets, GOAL_SQUARES[who][1], who)
        if who:
            return Spot(meets, piece_of(self.state, who).at, who)
        return Spot(meets, Board(self.state).nearest_free(measured.square or pitch.CENTRE))

    def _balls(self) -> list[str]:
        on_board = self.state.get(Setup).board
        there = (each for each in self.state.all(Ball) if (each.at if on_board else each.held_by is None))
        return [each.id for each in there if not each.aloft and each.id not in self.passed_over]


@dataclass(slots=True, kw_only=True)
class AtTheAim(Arrival):
    thrower: str
    aim: Square | None

    def usual(self) -> None:
        return None

    def possible(self) -> Sequence[Meets]:
        return Meets.PLAYER, Meets.NOTHING, Meets.BALL, Meets.WALL, Meets.GOAL, Meets.STANDS

    def measure(self) -> Spot:
        assert self.aim is not None
        if self.aim not in WALLS:
            return Board(self.state).spot(self.aim)
        back = pitch.back_from(self.aim, square_of(self.state, self.thrower))
        return Spot(Meets.WALL, pitch.step(self.aim, back), onward=Course(self.aim, back, 0))


@dataclass(slots=True, kw_only=True)
class ShortOfTheGoal(Arrival):
    goal_square: Square | None

    def measure(self) -> Spot:
        assert self.goal_square is not None
        return Board(self.state).spot(pitch.in_front_of(self.goal_square))


@dataclass(slots=True, kw_only=True)
class OffTarget(Arrival):
    aim: Square | None
    direction: Direction | None
    squares: int

    def possible(self) -> Sequence[Meets]:
        return Meets.NOTHING, Meets.PLAYER, Meets.BALL, Meets.STANDS

    def measure(self) -> Spot:
        assert self.aim is not None and self.direction is not None
        square = pitch.step(self.aim, self.direction, self.squares)
        return Board(self.state).spot(square) if square in PITCH else Spot(Meets.STANDS, square)


@dataclass(slots=True, kw_only=True)
class AlongTheBounce(Arrival):
    course: Course

    def possible(self) -> Sequence[Meets]:
        """A wall does nothing to a ball but turn it, so the players need not say that it met one."""
        matters = is_player(self.state, self.who) or self.state.get(Setup).board
        return Meets.NOTHING, Meets.PLAYER, Meets.BALL, *[Meets.WALL] * matters, Meets.GOAL

    def measure(self) -> Spot:
        return Board(self.state).follow(self.course, self.passed_over)


@dataclass(slots=True, kw_only=True)
class WhereItDrops(Question[Spot]):
    direction: Direction | None
    from_the_centre: bool
    """No goal is within its reach, so the players are not asked."""

    def measure(self) -> Spot:
        assert self.direction is not None
        return Board(self.state).drop(square_of(self.state, self.who), self.direction)

    def fields(self) -> Sequence[Field]:
        return () if self.from_the_centre else where_it_ends(self.state, self.owner)

    def interpret(self, facts: Facts) -> Spot:
        return spot_told(facts)


def where_it_ends(state: State, owner: str) -> Sequence[Field]:
    """With no board, a drop or a push matters only if it ends in a goal."""
    if sight(state).has_squares:
        return ()
    options = [Option(place, note(f"ends.{place}")) for place in ("pitch", "goal")]
    ends = PickField(name="ends", label=note("field.ends"), default="pitch", options=options)
    return ends, goal_field(state, owner, ("ends", ("goal",)))


def spot_told(facts: Facts) -> Spot:
    return Spot(Meets.GOAL, None, facts["goal"]) if facts.get("ends") == "goal" else Spot(Meets.NOTHING)
