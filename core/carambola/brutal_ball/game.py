"""Brutal Ball as shared code sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from carambola.brutal_ball import faults, line_up, prospects
from carambola.brutal_ball.club_checks import MakeCheck, RollEvent
from carambola.brutal_ball.contact import Block
from carambola.brutal_ball.free_check import FreeCheck
from carambola.brutal_ball.impact import struck
from carambola.brutal_ball.marks import TrickMark
from carambola.brutal_ball.miniatures import PickUp, ScoreGoal, ScoreTry, Sprint, Tackle, WoundCheck
from carambola.brutal_ball.movement import Charge, Move, StandUp
from carambola.brutal_ball.readings import readings
from carambola.brutal_ball.records import (
    HARMED,
    Activation,
    Ball,
    Coach,
    Fixture,
    HouseRules,
    Player,
    Signing,
    Turn,
    profile_of,
)
from carambola.brutal_ball.referee import CallFoul
from carambola.brutal_ball.riding import Climb, SetDown
from carambola.brutal_ball.sheets import Profile, Sheet
from carambola.brutal_ball.situation import BrutalBallSituation
from carambola.brutal_ball.throwing import Kick, Pass, Throw
from carambola.brutal_ball.together import MoveTogether, TakeFormation
from carambola.brutal_ball.tricks.on_teams import Denounce
from carambola.brutal_ball.tricks.playing import PlayTrick
from carambola.brutal_ball.tricks.post_mortem import Bid
from carambola.brutal_ball.tricks.sorcery import Cast
from carambola.brutal_ball.turns import BeginTurn, EndActivation, EndMatch, EndTurn, NextRound, Recover, leaders
from carambola.engine.game import Game, MatchPlan, PieceStatus, Standing
from carambola.engine.notes import Note
from carambola.engine.prospects import Prospect
from carambola.engine.readings import Reading
from carambola.engine.rolls import Roll
from carambola.engine.setup import Team
from carambola.engine.state import State, for_each
from carambola.text import tr


@for_each
def _player_statuses(player: Player) -> tuple[str, PieceStatus]:
    return player.id, PieceStatus(player.team, player.state.value, int(player.state in HARMED), player.at)


class BrutalBall(Game):
    name = "brutal-ball"
    records = (HouseRules, Fixture, Turn, Activation, Coach, Player, Signing, Ball, TrickMark)
    actions = (
        *(Throw, Kick, Pass, Move, Charge, StandUp, Block, Climb, SetDown, MoveTogether, TakeFormation),
        *(ScoreTry, ScoreGoal, PickUp, Sprint, Tackle, WoundCheck),
        *(CallFoul, PlayTrick, Cast, Denounce, Bid, FreeCheck, MakeCheck, RollEvent),
        *(EndActivation, EndTurn, BeginTurn, NextRound, EndMatch, Recover),
    )
    house_rules = HouseRules
    roster = Sheet
    member = Profile
    situation = BrutalBallSituation
    teams = range(2, 5)

    def new_match(self, plan: MatchPlan) -> State:
        return line_up.new_match(plan)

    def standing(self, state: State) -> Standing:
        turn = state.get(Turn)
        scores = {team.id: state.get(Coach, team.id).score for team in state.all(Team)}
        winners = leaders(state) if turn.finished else ()
        return Standing(turn.round, state.get(HouseRules).rounds, scores, turn.team, turn.finished, winners)

    def statuses(self, state: State) -> Mapping[str, PieceStatus]:
        statuses = dict(_player_statuses(state.all(Player)))
        for ball in state.all(Ball):
            square = statuses[ball.held_by].square if ball.held_by else ball.at
            statuses[ball.id] = PieceStatus(None, ball.state.value, 0, square)
        return statuses

    def piece_name(self, state: State, id: str) -> str | None:
        return faults.piece_name(state, id)

    def faults(self, state: State) -> Sequence[str]:
        return list(faults.faults(state))

    def rosters(self, state: State) -> Mapping[str, Sheet]:
        return {
            team.id: Sheet(
                name=team.name or tr(line_up.GOAL_NAMES[team.id]),
                members=tuple(profile_of(state, each.id) for each in state.all(Player) if each.team == team.id),
                **{name: getattr(state.get(Coach, team.id), name) for name in line_up.FROM_THE_SHEET},
            )
            for team in state.all(Team)
        }

    def prospects(self, state: State, who: str) -> Sequence[Prospect]:
        return prospects.prospects(state, who)

    def actors(self, state: State) -> Sequence[str]:
        return prospects.actors(state)

    def readings(self, state: State) -> Iterable[Reading]:
        return readings(state)

    def struck(self, log: Sequence[Note]) -> Collection[str]:
        return struck(log)

    def stops_for(self, roll: Roll[Any], state: State) -> bool:
        return any(state.get(Coach, offer.owner).stop_for_training for offer in roll.spends())


GAME = BrutalBall()
