"""Brutal Ball as the shared pages see it."""

from collections.abc import Sequence

from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.line_up import GOAL_NAMES
from carambola.brutal_ball.records import SIDELINED, Ball, Referee
from carambola.brutal_ball.throwing import AtASquare, Pass
from carambola.engine.game import Roster
from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.engine.values import Record
from carambola.text import tr
from carambola_desktop.brutal_ball.club_forms import ChecksInput, EventsInput
from carambola_desktop.brutal_ball.controls import PitchControls
from carambola_desktop.brutal_ball.player_form import new_player
from carambola_desktop.brutal_ball.quick_form import QuickThrowForm
from carambola_desktop.brutal_ball.words import WORDING
from carambola_desktop.desk import Desk
from carambola_desktop.game_terms import NewPiece
from carambola_desktop.game_ui import Controls, GameUi, MatchOptions, QuickForm
from carambola_desktop.look.forms import FlagInput, Input, NumberInput, PickInput
from carambola_desktop.page import Tone

_STATE_TONES: dict[str, Tone] = {
    "standing": "good",
    "loose": "good",
    "held": "info",
    "bench": "info",
    "stands": "info",
    "goal": "info",
    "carried": "info",
    "prone": "warning",
    **{condition.value: "bad" for condition in SIDELINED},
}


class BrutalBallUi(GameUi):
    game = GAME
    wording = WORDING
    state_tones = _STATE_TONES
    granted = frozenset({"pushed-back", "pushed", "dropped", "evasion"})

    def controls(self, desk: Desk) -> Controls:
        return PitchControls(desk)

    def noun(self, state: State, id: str) -> str:
        if (ball := state.find(Ball, id)) is None:
            return ""
        return tr("ball {number}").format(number=ball.number) if ball.number else tr("the ball")

    def stages(self, action: Action) -> Sequence[str]:
        if isinstance(action, Pass):
            return "throw", "catch", "impact", "drops"
        return ("throw", "impact", "landing", "drops") if isinstance(action, AtASquare) else ()

    def house_rule_inputs(self) -> Sequence[Input]:
        referees = [
            (Referee.ON, tr("Rolls for each foul")),
            (Referee.REMIND, tr("Only reminds")),
            (Referee.OFF, tr("Is absent")),
        ]
        spans = [("round", tr("Until the next turn")), ("match", tr("The whole match"))]
        return [
            ChecksInput("checks", tr("Checks from your own book, each one key away in a match.")),
            EventsInput("events", tr("The events table from your own book.")),
            PickInput("referee", tr("The referee"), options=referees),
            NumberInput("sending_off_dice", tr("A sending-off roll is this many D6, and any six sends off."), high=9),
            PickInput("trick_lasts", tr("A dirty trick with no published duration lasts"), options=spans),
            NumberInput("rounds", tr("A match lasts this many rounds (8 in the published rules)."), low=1),
            NumberInput("charge_hits_on", tr("A DX counts as a six when it shows at least this."), low=1, high=6),
            FlagInput("charge_explodes", tr("Each six on a DX is rolled again.")),
            NumberInput("segment_length", tr("A flight segment is this many squares long."), low=1),
            NumberInput("dice_per_segment", tr("Each segment puts this many D6 against a throw."), high=9),
            NumberInput("kick_dice_per_segment", tr("Each segment puts this many D6 against a kick."), high=9),
            NumberInput(
                "intercept_size_gap", tr("To be intercepted, a player must be this many sizes smaller."), high=9
            ),
            PickInput(
                "size_steps",
                tr("Differences in size are counted on this many sizes."),
                options=[(5, tr("Five")), (7, tr("All seven"))],
            ),
            NumberInput(
                "second_ball_penalty", tr("A carrier picks up a second ball with this many dice fewer."), high=9
            ),
            NumberInput("ball_size", tr("A ball counts as this size (tiny is 1, huge is 5)."), high=9),
            NumberInput("ball_slam_dice", tr("Being hit by a ball adds this many DX to the Slam."), high=9),
            NumberInput("shot_points", tr("An accurate shot at a rival’s goal scores this many points."), high=20),
            NumberInput(
                "points_conceded", tr("Each ball that ends in a goal costs its owner this many points."), high=20
            ),
        ]

    def match_options(self) -> MatchOptions:
        lengths = [(False, tr("Full: eleven a side")), (True, tr("Short: five a side, four rounds"))]
        kinds = [(False, tr("League: draws allowed")), (True, tr("Knock-out: sudden death"))]
        inputs = [
            PickInput("short", tr("Length of the match"), options=lengths),
            PickInput("knock_out", tr("Kind of match"), options=kinds),
        ]
        return MatchOptions(inputs=inputs, values={"short": False, "knock_out": False})

    def quick_form(self, house_rules: Record, rosters: Sequence[Roster]) -> QuickForm:
        return QuickThrowForm(house_rules, rosters)

    def new_piece(self, kind: str, state: State, rosters: Sequence[Roster]) -> NewPiece:
        return new_player(state, rosters, [(team.id, self.team_name(team)) for team in state.all(Team)])

    def harm_title(self) -> str:
        return tr("Injuries")

    def team_name(self, team: Team) -> str:
        """A team with no name of its own goes by its goal."""
        return team.name or tr(GOAL_NAMES[team.id])


UI = BrutalBallUi()
