"""A Brutal Ball situation file: some players, some balls and one throw or kick."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from carambola import limits
from carambola.brutal_ball.line_up import empty_table
from carambola.brutal_ball.pitch import PITCH, Goal, Square
from carambola.brutal_ball.records import (
    MOST_BALLS_HELD,
    Ball,
    BallState,
    Coach,
    Condition,
    HouseRules,
    Place,
    Player,
    Referee,
    Signing,
)
from carambola.brutal_ball.sheets import Profile, Size
from carambola.brutal_ball.throwing import Kick, Throw
from carambola.engine.rolls import Unit
from carambola.engine.setup import Setup
from carambola.engine.situation import Situation
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.engine.values import Id, Name, Stat, Value
from carambola.text import tr

_STEP_FIELDS = {
    **dict.fromkeys(
        ("throw", "intercept", "dodge", "slam", "land", "wound", "intercept-flight", "sending-off"), "sixes"
    ),
    **dict.fromkeys(("deviate", "bounce", "drop", "crowd"), "d8"),
    **dict.fromkeys(("react", "step-aside", "set-down", "cut-off"), "choice"),
}


class PlayerLine(Value):
    id: Id
    name: Name = ""
    team: Goal
    at: Place
    size: Size = Size.MEDIUM
    agility: Stat = 5
    toughness: Stat = 5
    throw: Stat = 5
    catch: Stat = 5
    state: Literal["standing", "prone"] = "standing"


class BallLine(Value):
    id: Id
    at: Place | None = None
    held_by: Id | None = None

    @model_validator(mode="after")
    def _is_in_one_place(self) -> Self:
        if (self.at is None) == (self.held_by is None):
            raise ValueError(tr("the ball “{ball}” needs either “at” or “held_by”, not both").format(ball=self.id))
        return self


class ActionLine(Value):
    do: Literal["throw", "kick"]
    by: Id
    projectile: Id
    at: Place


class SituationRules(HouseRules):
    referee: Referee = Referee.OFF


class BrutalBallSituation(Situation):
    die = Unit.D8

    game: Literal["brutal-ball"]
    house_rules: SituationRules = Field(default_factory=SituationRules)
    players: Annotated[tuple[PlayerLine, ...], Field(max_length=limits.PIECES)]
    balls: Annotated[tuple[BallLine, ...], Field(max_length=limits.PIECES)] = ()
    action: ActionLine | None = None

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if "id" in self.house_rules.model_fields_set:
            raise ValueError(tr("house_rules: there is no setting called “id”"))
        self._check_pieces()
        players = {player.id for player in self.players}
        carriers: list[str] = []
        for ball in self.balls:
            if carriers.count(ball.held_by or "") == MOST_BALLS_HELD:
                raise ValueError(tr("balls: “{player}” holds more than two balls").format(player=ball.held_by))
            if ball.held_by is not None:
                _require(ball.held_by, players, "balls › held_by", tr("{place}: there is no player “{id}”"))
                carriers.append(ball.held_by)
        if self.action is None:
            return self
        _require(self.action.by, players, "action › by", tr("{place}: there is no player “{id}”"))
        pieces = players | {ball.id for ball in self.balls}
        _require(
            self.action.projectile, pieces, "action › projectile", tr("{place}: there is no player or ball “{id}”")
        )
        return self

    def _check_pieces(self) -> None:
        ids: set[str] = set()
        squares: dict[Square, str] = {}
        pieces: list[PlayerLine | BallLine] = [*self.players, *self.balls]
        if len(pieces) >= len(PITCH):
            raise ValueError(tr("There are too many pieces for the pitch."))
        for piece in pieces:
            place = "players" if isinstance(piece, PlayerLine) else "balls"
            if piece.id in ids:
                raise ValueError(tr("{place}: the id “{id}” is used twice").format(place=place, id=piece.id))
            ids.add(piece.id)
            if piece.at is None:
                continue
            details = {"place": place, "id": piece.id, "square": list(piece.at)}
            if piece.at not in PITCH:
                raise ValueError(tr("{place}: “{id}” is at {square}, which is off the pitch").format(**details))
            if (other := squares.setdefault(piece.at, piece.id)) != piece.id:
                raise ValueError(
                    tr("{place}: “{id}” and “{other}” are both at {square}").format(other=other, **details)
                )

    def state(self) -> State:
        state = empty_table(
            Setup(title=self.title[: limits.NAME_LENGTH], practice=True), HouseRules(**dict(self.house_rules))
        )
        shirts = dict.fromkeys(Goal, 0)
        for line in self.players:
            shirts[line.team] += 1
            stats = line.model_dump(include={"size", "agility", "toughness", "throw", "catch"})
            profile = Profile(name=line.name or line.id, number=min(shirts[line.team], limits.STAT), **stats)
            player = Player(id=line.id, team=line.team.value, state=Condition(line.state), at=line.at)
            state.put(player, Signing(id=line.id, profile=profile))
        for number, ball in enumerate(self.balls, 1):
            held = BallState.HELD if ball.held_by else BallState.LOOSE
            shown = min(number, limits.STAT) if len(self.balls) > 1 else 0
            state.put(Ball(id=ball.id, number=shown, state=held, at=ball.at, held_by=ball.held_by))
        return state

    def throw(self) -> Action:
        assert self.action is not None
        kind = Kick if self.action.do == "kick" else Throw
        return kind(by=self.action.by, projectile=self.action.projectile, at=self.action.at)

    def report(self, state: State) -> dict[str, Any]:
        pieces: list[Player | Ball] = [*state.all(Player), *state.all(Ball)]
        scores = {coach.id: coach.score for coach in state.all(Coach)}
        return {"pieces": {piece.id: _reported(piece) for piece in pieces}, "score": scores}

    def step_fields(self) -> dict[str, str]:
        return _STEP_FIELDS


def _require(id: str, known: set[str], place: str, message: str) -> None:
    if id not in known:
        raise ValueError(message.format(place=place, id=id))


def _reported(piece: Player | Ball) -> dict[str, Any]:
    line: dict[str, Any] = {
        "state": piece.state.value,
        "at": list(piece.at) if piece.at in PITCH and piece.at else None,
    }
    if isinstance(piece, Ball) and piece.held_by:
        line["held_by"] = piece.held_by
    if isinstance(piece, Player) and piece.carried_by:
        line["carried_by"] = piece.carried_by
    return line
