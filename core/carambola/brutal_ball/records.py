"""What a match of Brutal Ball is made of."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from carambola.brutal_ball.sheets import Profile, Size
from carambola.engine.dice import ChargeDie
from carambola.engine.state import State
from carambola.engine.values import NUMERIC, Id, Record, Stat

Coordinate = Annotated[int, Field(ge=-9999, le=9999), NUMERIC]
Place = tuple[Coordinate, Coordinate]
Offset = Annotated[int, Field(ge=-1, le=1), NUMERIC]
Count = Annotated[int, Field(ge=0, le=9999), NUMERIC]
Dice = Annotated[int, Field(ge=0, le=9), NUMERIC]
Points = Annotated[int, Field(ge=0, le=20), NUMERIC]

SIZE_RANKS = {
    Size.TINY: 1,
    Size.SMALL: 2,
    Size.STUBBY: 2,
    Size.MEDIUM: 3,
    Size.BURLY: 3,
    Size.LARGE: 4,
    Size.HUGE: 5,
}
FULL_SIDE = 11


class HouseRules(Record):
    kind = "house-rules"

    ball_size: Annotated[int, Field(ge=0, le=9), NUMERIC] = 1
    charge_hits_on: Annotated[int, Field(ge=1, le=6), NUMERIC] = 6
    charge_explodes: bool = True
    segment_length: Annotated[int, Field(ge=1, le=99), NUMERIC] = 4
    dice_per_segment: Dice = 1
    kick_dice_per_segment: Dice = 2
    intercept_size_gap: Dice = 2
    ball_slam_dice: Dice = 0
    shot_points: Points = 2
    points_conceded: Points = 1
    rounds: Annotated[int, Field(ge=1, le=99), NUMERIC] = 8

    @property
    def charge_die(self) -> ChargeDie:
        return ChargeDie(self.charge_hits_on, self.charge_explodes)


class Condition(StrEnum):
    STANDING = "standing"
    PRONE = "prone"
    BENCH = "bench"
    STUNNED = "stunned"
    CONCUSSED = "concussed"
    UNCONSCIOUS = "unconscious"
    INCAPACITATED = "incapacitated"


ON_PITCH = (Condition.STANDING, Condition.PRONE)
INFIRMARY = (Condition.STUNNED, Condition.CONCUSSED, Condition.UNCONSCIOUS, Condition.INCAPACITATED)


class Player(Record):
    """Where a player is and how. His attributes are in his `Signing`, which keeps the history small."""

    kind = "player"

    id: Id
    team: Id
    state: Condition = Condition.BENCH
    at: Place | None = None
    """Always None in a match with no board."""
    aloft: bool = False
    """In mid-flight or mid-bounce, over `at` but not occupying it. Only during an action."""


class Signing(Record):
    kind = "signing"

    id: Id
    profile: Profile


class BallState(StrEnum):
    LOOSE = "loose"
    HELD = "held"
    STANDS = "stands"
    GOAL = "goal"


class Ball(Record):
    kind = "ball"

    id: Id
    number: Stat = 0
    """0 where balls are not told apart."""
    state: BallState = BallState.LOOSE
    at: Place | None = None
    held_by: Id | None = None
    aloft: bool = False


class Policy(StrEnum):
    ASK = "ask"
    ALWAYS = "always"
    NEVER = "never"


class Coach(Record):
    """Has the id of his team."""

    kind = "coach"

    id: Id
    score: Annotated[int, Field(ge=-9999, le=9999), NUMERIC] = 0
    training_points: Stat = 0
    dodge: Policy = Policy.ASK
    intercept: Policy = Policy.ASK
    tackle: Policy = Policy.ASK
    stop_for_training: bool = False
    """Whether automatic dice wait at his checks while he has a training point."""


class Fixture(Record):
    kind = "fixture"

    knock_out: bool = False
    side: Annotated[int, Field(ge=1, le=99), NUMERIC] = FULL_SIDE
    """The most players that a team may have on the pitch."""


class Turn(Record):
    kind = "turn"

    round: Annotated[int, Field(ge=1, le=9999), NUMERIC] = 1
    team: Id | None = None
    """None where there are no turns."""
    finished: bool = False
    activated: tuple[Id, ...] = ()
    """Those whose activation is over."""
    tacklers: tuple[Id, ...] = ()


class Activation(Record):
    kind = "activation"

    who: Id | None = None
    squares: Count = 0
    heading: tuple[Offset, Offset] | None = None
    swerved: bool = False
    """He has turned by more than 45 degrees, so he cannot run."""
    halted: bool = False
    """He has sprinted or been stopped, so he moves no further."""
    blocked: bool = False
    evasion: Count | None = None
    """The sixes of his one Agility roll against this turn's tackles."""


def profile_of(state: State, who: str) -> Profile:
    return state.get(Signing, who).profile


def team_of(state: State, piece: str) -> str:
    """Empty for a ball, whose dice the table rolls."""
    player = state.find(Player, piece)
    return player.team if player else ""


def is_player(state: State, piece: str) -> bool:
    return state.find(Player, piece) is not None


def piece_of(state: State, piece: str) -> Player | Ball:
    return state.find(Player, piece) or state.get(Ball, piece)


def has_piece(state: State, piece: str) -> bool:
    return is_player(state, piece) or state.find(Ball, piece) is not None


def size_of(state: State, piece: str) -> int:
    signing = state.find(Signing, piece)
    return SIZE_RANKS[signing.profile.size] if signing else state.get(HouseRules).ball_size


def ball_held_by(state: State, who: str) -> Ball | None:
    return next((ball for ball in state.all(Ball) if ball.held_by == who), None)


def put_at(state: State, piece: str, square: tuple[int, int] | None, *, aloft: bool = False) -> None:
    """Moves a player, or a ball that is then loose."""
    if is_player(state, piece):
        state.update(Player, piece, at=square, aloft=aloft)
    else:
        state.update(Ball, piece, state=BallState.LOOSE, held_by=None, at=square, aloft=aloft)


def take_off(state: State, who: str, condition: Condition) -> None:
    state.update(Player, who, state=condition, at=None, aloft=False)


def give_ball(state: State, ball: str, who: str) -> None:
    state.update(Ball, ball, state=BallState.HELD, held_by=who, at=None, aloft=False)


def put_out_of_play(state: State, ball: str, where: BallState) -> None:
    state.update(Ball, ball, state=where, held_by=None, at=None, aloft=False)
