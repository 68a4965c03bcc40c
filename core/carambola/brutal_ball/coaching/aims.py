"""Every square can be aimed at. Those on or beside a standing rival promise most."""

from collections.abc import Iterator

from carambola.brutal_ball.board import Board
from carambola.brutal_ball.movement import Going, Move
from carambola.brutal_ball.orders import Aimed, Order
from carambola.brutal_ball.pitch import GOAL_SQUARES, around
from carambola.brutal_ball.prospects import prospects
from carambola.brutal_ball.records import Condition, Player, is_player, piece_of, team_of
from carambola.brutal_ball.throwing import AtASquare, Launch
from carambola.coaching.aims import Aim, Aiming, Spot
from carambola.engine.state import State
from carambola.engine.steps import Action

_BESIDE = 0.3


class BrutalBallAiming(Aiming):
    def aims(self, state: State, who: str) -> Iterator[Aim]:
        if not is_player(state, who):
            return
        team = team_of(state, who)
        rivals = [p.at for p in state.all(Player) if p.at and p.team != team and p.state is Condition.STANDING]
        promise = {square: _BESIDE for at in rivals for square in around(at)} | dict.fromkeys(rivals, 1.0)
        for prospect in prospects(state, who):
            for action in prospect.actions() if prospect.name in ("throw", "kick") else ():
                if isinstance(action, AtASquare) and action.at:
                    yield Aim(action, promise.get(action.at, 0.0))

    def course(self, state: State, action: Action) -> list[Spot]:
        if not isinstance(action, Order):
            return []
        player = state.get(Player, action.by)
        spots: list[Spot | None] = [player.at or GOAL_SQUARES[player.team][1]]
        if isinstance(action, Launch):
            spots = [piece_of(state, action.projectile).at or spots[0], action.aim(state)]
        elif isinstance(action, Going):
            spots += action.path
        if isinstance(action, Aimed):
            spots.append(state.get(Player, action.target).at)
        return [spot for spot in spots if spot]

    def target(self, state: State, action: Action) -> str:
        aim = action.at if isinstance(action, AtASquare) else action.path[-1] if isinstance(action, Move) else None
        return (Board(state).occupant(aim) or "") if aim else ""


AIMING = BrutalBallAiming()
