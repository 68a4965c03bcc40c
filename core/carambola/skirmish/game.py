"""The skirmish, as shared code sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from carambola.engine.game import Game, MatchPlan, PieceStatus, Standing
from carambola.engine.notes import Note
from carambola.engine.openings import Habits
from carambola.engine.prospects import Prospect
from carambola.engine.readings import Reading
from carambola.engine.rolls import Roll
from carambola.engine.setup import Team
from carambola.engine.state import State, for_each
from carambola.skirmish import effects  # noqa: F401
from carambola.skirmish.activations import Activate, PassTurn
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import Card, Squad
from carambola.skirmish.checks import Check
from carambola.skirmish.faults import faults
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.moves import Move, PayForMove, StandUp
from carambola.skirmish.names import piece_name
from carambola.skirmish.new_match import new_match
from carambola.skirmish.pieces import Figure, Objective, Profile, Scenery, TimedModifier
from carambola.skirmish.powers import UsePower
from carambola.skirmish.prospects import actors, prospects
from carambola.skirmish.readings import readings
from carambola.skirmish.rounds import Award, EndActivation, EndMatch, EndRound, NextRound, leaders, round_limit
from carambola.skirmish.scenario import Scenario, SharedScenario, Tally
from carambola.skirmish.scenarios import scoring  # noqa: F401
from carambola.skirmish.scenarios.deploying import Deploy
from carambola.skirmish.scenarios.objectives import DropObjective, TakeObjective
from carambola.skirmish.series import Series
from carambola.skirmish.situation import SkirmishSituation
from carambola.skirmish.throw import Throw
from carambola.skirmish.turn import Phase, Score, Turn


@for_each
def _figure_statuses(figure: Figure) -> tuple[str, PieceStatus]:
    return figure.id, PieceStatus(figure.team, figure.state.value, figure.damage)


class Skirmish(Game):
    name = "skirmish"
    records = (HouseRules, Turn, Score, Profile, Figure, Scenery, Objective, TimedModifier, Habits, Scenario, Tally)
    actions = (
        Throw,
        Move,
        PayForMove,
        StandUp,
        UseAttack,
        UsePower,
        Series,
        Check,
        Activate,
        PassTurn,
        EndActivation,
        EndRound,
        NextRound,
        EndMatch,
        Award,
        Deploy,
        TakeObjective,
        DropObjective,
    )
    house_rules = HouseRules
    roster = Squad
    member = Card
    situation = SkirmishSituation
    teams = range(2, 3)
    shared_scenario = SharedScenario

    def new_match(self, plan: MatchPlan) -> State:
        return new_match(plan)

    def standing(self, state: State) -> Standing:
        turn = state.get(Turn)
        finished = turn.phase is Phase.OVER
        return Standing(
            round=turn.round,
            rounds=round_limit(state),
            scores={team.id: state.get(Score, team.id).points for team in state.all(Team)},
            acting=turn.acting,
            finished=finished,
            winners=leaders(state) if finished else (),
        )

    def statuses(self, state: State) -> Mapping[str, PieceStatus]:
        statuses = dict(_figure_statuses(state.all(Figure)))
        for scenery in state.all(Scenery):
            statuses[scenery.id] = PieceStatus(None, "destroyed" if scenery.destroyed else "intact", scenery.damage)
        return statuses

    def piece_name(self, state: State, id: str) -> str | None:
        return piece_name(state, id)

    def faults(self, state: State) -> Sequence[str]:
        return list(faults(state))

    def rosters(self, state: State) -> Mapping[str, Squad]:
        def cards_of(team: Team) -> tuple[Card, ...]:
            return tuple(state.get(Profile, each.id).card for each in state.all(Figure) if each.team == team.id)

        return {team.id: Squad(name=team.name, members=cards_of(team)) for team in state.all(Team)}

    def actors(self, state: State) -> Sequence[str]:
        return actors(state)

    def prospects(self, state: State, who: str) -> Sequence[Prospect]:
        return prospects(state, who)

    def readings(self, state: State) -> Iterable[Reading]:
        return readings(state)

    def struck(self, log: Sequence[Note]) -> Collection[str]:
        thrown = {entry.args.get("who") for entry in log if entry.code.startswith("flight-")}
        return {str(entry.args.get("who")) for entry in log if entry.code.startswith("damaged")} - thrown

    def stops_for(self, roll: Roll[Any], state: State) -> bool:
        return bool(roll.spends() or roll.unapplied)


GAME = Skirmish()
