"""What the rules ask about the pieces around a player. Questions about where something gets to are in `arrivals`."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from carambola.brutal_ball import pitch, rules
from carambola.brutal_ball.board import Board, Meets, Shove, Spot, rivals_around
from carambola.brutal_ball.pitch import WALLS, Direction, Goal, Square
from carambola.brutal_ball.records import Coach, Condition, Player, ball_held_by, piece_of, team_of
from carambola.brutal_ball.sight import sight
from carambola.engine.notes import Rule, note
from carambola.engine.questions import Facts, Field, NumberField, PickField, PieceField, Question
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import Option, Play, Steps

NEW = ("player",)
"""What the players may add on the spot."""
_RIVALS = NumberField(name="rivals", label=note("field.rivals"), default=0, high=8)


def goal_field(state: State, owner: str, when: tuple[str, tuple[str, ...]]) -> PickField:
    """The rivals' goals come first."""
    teams = sorted((coach.id for coach in state.all(Coach)), key=lambda team: team == owner)
    goals = [Option(team, note("option.goal", team=team)) for team in teams]
    if state.get(Setup).board:
        goals += [Option(goal.value, note("option.empty-goal", goal=goal)) for goal in Goal if goal not in teams]
    return PickField(name="goal", label=note("field.goal"), default=teams[0], options=goals, when=when)


def players_in_play(state: State, owner: str) -> list[str]:
    """Those who may be in a square of the pitch, rivals first."""
    players, seen = sorted(state.all(Player), key=lambda each: each.team == owner), sight(state)
    return [each.id for each in players if seen.is_in_play(each.id) and not each.aloft]


def player_field(state: State, players: Sequence[str], when: tuple[str, tuple[str, ...]]) -> PieceField:
    return PieceField(
        name="player",
        label=note("field.player"),
        default=next(iter(players), None),
        candidates=players,
        new_kinds=() if state.get(Setup).board else NEW,
        when=when,
    )


def square_of(state: State, piece: str) -> Square:
    square = piece_of(state, piece).at
    assert square is not None
    return square


@dataclass(slots=True, kw_only=True)
class RivalsAround(Question[int]):
    aside: str = ""
    """A projectile, which is nobody's rival until it has landed."""
    likely: int = 0

    def measure(self) -> int:
        player = self.state.get(Player, self.who)
        return len(rivals_around(self.state, player.at, player.team, self.aside)) if player.at else 0

    def fields(self) -> Sequence[Field]:
        return (replace(_RIVALS, default=self.likely),)

    def interpret(self, facts: Facts) -> int:
        return int(facts["rivals"])

    def describe(self, measured: int) -> Facts:
        return {"rivals": measured}


def count_rivals(play: Play, who: str, stage: str, aside: str = "", likely: int = 0) -> Steps[int]:
    owner = team_of(play.state, who)
    return RivalsAround(
        name="rivals", rule=rules.ZONE, who=who, owner=owner, stage=stage, state=play.state, aside=aside, likely=likely
    ).ask(play)


class Range(NamedTuple):
    distance: int
    rivals: int


@dataclass(slots=True, kw_only=True)
class HowFar(Question[Range]):
    aim: Square | None
    projectile: str

    def measure(self) -> Range:
        start = square_of(self.state, self.who)
        rivals = rivals_around(self.state, start, self.owner, self.projectile)
        return Range(pitch.distance(start, self.aim or start), len(rivals))

    def fields(self) -> Sequence[Field]:
        return NumberField(name="distance", label=note("field.distance"), default=4, low=0, high=200), _RIVALS

    def usual(self) -> None:
        return None

    def interpret(self, facts: Facts) -> Range:
        return Range(facts["distance"], facts["rivals"])

    def describe(self, measured: Range) -> Facts:
        return measured._asdict()


class Room(NamedTuple):
    """Where a player can go, or put another."""

    squares: Sequence[Square | None]
    """With no board, one unknown square."""
    carrying: bool = False
    by_pushing: bool = False


@dataclass(slots=True, kw_only=True)
class RoomBeside(Question[Room]):
    """The free squares around a player or, if he may push, failing those the ones that he can clear."""

    may_push: bool
    fixed: Container[str]

    def measure(self) -> Room:
        board, square = Board(self.state), square_of(self.state, self.who)
        if (free := board.free_around(square)) or not self.may_push:
            return Room(free, ball_held_by(self.state, self.who) is not None)
        taken = (beside for beside in pitch.around(square) if beside in board.players)
        cleared = [beside for beside in taken if board.shove(beside, pitch.heading(square, beside), self.fixed)]
        return Room(cleared, by_pushing=True)

    def interpret(self, facts: Facts) -> Room:
        return Room([None])


class Barge(NamedTuple):
    """A player goes to `spot`, once `shove` has cleared it."""

    spot: Spot
    shove: Shove = Shove()


@dataclass(slots=True, kw_only=True)
class WhoIsPushed(Question[Barge]):
    """A player moves next door, by a die's direction or to a square of his choice."""

    direction: Direction | None = None
    into: Square | None = None
    fixed: Container[str]

    def measure(self) -> Barge:
        board, start = Board(self.state), square_of(self.state, self.who)
        direction = self.direction or pitch.heading(start, self.into or start)
        if pitch.step(start, direction) in WALLS:
            direction = pitch.opposite(direction)
        square = pitch.step(start, direction)
        if (shove := board.shove(square, direction, self.fixed)) is None:
            return Barge(Spot(Meets.NOTHING, board.nearest_free(start)))
        return Barge(board.open_spot(square), shove)

    def fields(self) -> Sequence[Field]:
        """With no board, a push matters only if it ends in a goal."""
        if self.state.get(Setup).board:
            return ()
        options = [Option(each, note(f"into-goal.{each}", who=self.who)) for each in ("nobody", "himself", "pushed")]
        others = [each for each in players_in_play(self.state, self.owner) if each != self.who]
        return (
            PickField(name="into-goal", label=note("field.into-goal"), default="nobody", options=options),
            player_field(self.state, others, ("into-goal", ("pushed",))),
            goal_field(self.state, self.owner, ("into-goal", ("himself", "pushed"))),
        )

    def interpret(self, facts: Facts) -> Barge:
        match facts.get("into-goal"):
            case "himself":
                return Barge(Spot(Meets.GOAL, None, facts["goal"]))
            case "pushed":
                return Barge(Spot(Meets.NOTHING), Shove(((facts["player"], Spot(Meets.GOAL, None, facts["goal"])),)))
        return Barge(Spot(Meets.NOTHING))


@dataclass(slots=True, kw_only=True)
class UnderTheFlight(Question[list[str]]):
    """The standing rivals with empty hands whom a pass or a shot flies over, nearest the thrower first."""

    aim: Square | None

    def measure(self) -> list[str]:
        start, players = square_of(self.state, self.who), Board(self.state).players
        able = self._able()
        under = (players.get(square) for square in pitch.under_flight(start, self.aim or start))
        return [who for who in under if who in able and not ball_held_by(self.state, who)]

    def fields(self) -> Sequence[Field]:
        label = note("field.under-flight")
        return (PieceField(name="under", label=label, default=[], candidates=self._able(), many=True, new_kinds=NEW),)

    def interpret(self, facts: Facts) -> list[str]:
        """Of the players' own list, nobody who is known to have a ball already."""
        return [who for who in facts["under"] if not ball_held_by(self.state, who)]

    def describe(self, measured: list[str]) -> Facts:
        return {"under": measured}

    def _able(self) -> list[str]:
        rivals = (each for each in self.state.all(Player) if each.team != self.owner)
        return [
            each.id for each in rivals if each.state is not Condition.PRONE and sight(self.state).is_standing(each.id)
        ]


@dataclass(slots=True, kw_only=True)
class NearestFree(Question[Square | None]):
    """Where a player in the air comes down."""

    def measure(self) -> Square:
        return Board(self.state).nearest_free(square_of(self.state, self.who))

    def interpret(self, facts: Facts) -> None:
        return None


@dataclass(slots=True, kw_only=True)
class _OnlyThePlayersKnow(Question[Facts]):
    asked: Sequence[Field]

    def automatic(self, has_board: bool) -> None:
        return None

    def measure(self) -> Facts:
        return {field.name: field.default for field in self.asked}

    def fields(self) -> Sequence[Field]:
        return self.asked

    def interpret(self, facts: Facts) -> Facts:
        return facts


def ask_the_players(play: Play, name: str, rule: Rule, who: str, *fields: Field) -> Steps[Facts]:
    owner = team_of(play.state, who)
    return _OnlyThePlayersKnow(name=name, rule=rule, who=who, owner=owner, state=play.state, asked=fields).ask(play)
