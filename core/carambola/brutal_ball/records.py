"""What a match of Brutal Ball is made of."""

from enum import IntEnum, StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from carambola.brutal_ball.club_rules import MOST_CHECKS, ClubCheck, EventTable
from carambola.brutal_ball.sheets import Profile, TrickName
from carambola.engine.dice import ChargeDie
from carambola.engine.state import State
from carambola.engine.values import NUMERIC, Id, Record, Stat

Coordinate = Annotated[int, Field(ge=-9999, le=9999), NUMERIC]
Place = tuple[Coordinate, Coordinate]
Offset = Annotated[int, Field(ge=-1, le=1), NUMERIC]
Count = Annotated[int, Field(ge=0, le=9999), NUMERIC]
Dice = Annotated[int, Field(ge=0, le=9), NUMERIC]
Points = Annotated[int, Field(ge=0, le=20), NUMERIC]

FULL_SIDE = 11
MOST_BALLS_HELD = 2


class Referee(StrEnum):
    ON = "on"
    REMIND = "remind"
    OFF = "off"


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
    size_steps: Literal[5, 7] = 5
    second_ball_penalty: Dice = 2
    referee: Referee = Referee.ON
    sending_off_dice: Dice = 1
    trick_lasts: Literal["round", "match"] = "round"
    checks: Annotated[tuple[ClubCheck, ...], Field(max_length=MOST_CHECKS)] = ()
    events: EventTable = Field(default_factory=EventTable)

    @model_validator(mode="before")
    @classmethod
    def _keep_the_referee_out_of_older_matches(cls, data: Any) -> Any:
        """A stored record has its id and every setting, so one with no referee was saved before there was one."""
        return {"referee": Referee.OFF} | data if isinstance(data, dict) and "id" in data else data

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
    SENT_OFF = "sent-off"
    EATEN = "eaten"
    DEAD = "dead"
    CARRIED = "carried"


ON_PITCH = (Condition.STANDING, Condition.PRONE)
INFIRMARY = (Condition.STUNNED, Condition.CONCUSSED, Condition.UNCONSCIOUS, Condition.INCAPACITATED)
HARMED = (*INFIRMARY, Condition.EATEN, Condition.DEAD)
GONE = (Condition.SENT_OFF, Condition.EATEN, Condition.DEAD)
"""Out for the match, though still on the sheet."""
SIDELINED = (*INFIRMARY, *GONE)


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
    carried_by: Id | None = None
    """He then has no square of his own."""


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
    provoked: bool = False
    """A rival has spent a training point in this turn."""
    fans: Stat = 0
    staff: Stat = 0
    tricks: tuple[TrickName, ...] = ()
    """The dirty tricks on his team's sheet. With none listed he may use any."""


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


class Pace(IntEnum):
    """Its value is the D6 against picking up a ball."""

    MOVING = 1
    RUNNING = 2
    SPRINTING = 3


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
    """The sixes of his one Agility roll for this turn's tackles, obstacles and standing up."""
    pace: Pace = Pace.MOVING
    """The least that he counts as, however short his move."""
    declared: bool = False
    """A check has rested on that pace, so it cannot be raised."""
    winded: bool = False
    """He has tied a sprint, so his action is over once it ends."""
    strain: Count = 0
    """The extra squares of that sprint."""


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


def balls_held_by(state: State, who: str) -> list[Ball]:
    return [ball for ball in state.all(Ball) if ball.held_by == who]


def ball_held_by(state: State, who: str) -> Ball | None:
    return next((ball for ball in state.all(Ball) if ball.held_by == who), None)


def passenger_of(state: State, who: str) -> str | None:
    """His rider, or the player whom he has caught."""
    return next((each.id for each in state.all(Player) if each.carried_by == who), None)


def squad(state: State, team: str) -> list[Player]:
    return [each for each in state.all(Player) if each.team == team]


def put_at(state: State, piece: str, square: tuple[int, int] | None, *, aloft: bool = False) -> None:
    """Moves a player, or a ball that is then loose."""
    if is_player(state, piece):
        state.update(Player, piece, at=square, aloft=aloft)
    else:
        state.update(Ball, piece, state=BallState.LOOSE, held_by=None, at=square, aloft=aloft)


def take_off(state: State, who: str, condition: Condition) -> None:
    state.update(Player, who, state=condition, at=None, aloft=False, carried_by=None)


def carry(state: State, who: str, carrier: str) -> None:
    state.update(Player, who, state=Condition.CARRIED, at=None, aloft=False, carried_by=carrier)


def set_on_his_feet(state: State, who: str, square: tuple[int, int] | None, *, aloft: bool = False) -> None:
    state.update(Player, who, state=Condition.STANDING, at=square, aloft=aloft, carried_by=None)


def give_ball(state: State, ball: str, who: str) -> None:
    state.update(Ball, ball, state=BallState.HELD, held_by=who, at=None, aloft=False)


def put_out_of_play(state: State, ball: str, where: BallState) -> None:
    state.update(Ball, ball, state=where, held_by=None, at=None, aloft=False)
