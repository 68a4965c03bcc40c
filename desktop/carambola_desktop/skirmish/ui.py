"""The skirmish, as the shared pages see it."""

from collections.abc import Sequence

from carambola import limits
from carambola.engine.game import Roster
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.engine.values import Record
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.game import GAME
from carambola.skirmish.questions.fields import SCENERY
from carambola.skirmish.throw import Throw
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.game_terms import NewPiece
from carambola_desktop.game_ui import Controls, GameUi, MatchOptions, QuickForm
from carambola_desktop.look.forms import Input, NumberInput, PickInput
from carambola_desktop.page import Tone
from carambola_desktop.skirmish.controls import SkirmishControls
from carambola_desktop.skirmish.inputs import inches_input
from carambola_desktop.skirmish.new_pieces import new_character, new_scenery
from carambola_desktop.skirmish.quick_form import SkirmishQuickForm
from carambola_desktop.skirmish.scenarios.choosing import match_options
from carambola_desktop.skirmish.wording import WORDING

_STATE_TONES: dict[str, Tone] = {
    "standing": "good",
    "intact": "good",
    "knocked-down": "warning",
    "destroyed": "info",
    "ko": "bad",
    "incapacitated": "bad",
}


class SkirmishUi(GameUi):
    game = GAME
    wording = WORDING
    state_tones = _STATE_TONES
    granted = frozenset({"push", "landing", "standing-on"})

    def controls(self, desk: Desk) -> Controls:
        return SkirmishControls(desk)

    def stages(self, action: Action) -> Sequence[str]:
        return ("grab", "hit", "path", "end") if isinstance(action, Throw) else ()

    def has_odds(self, action: Action) -> bool:
        return isinstance(action, Throw | UseAttack)

    def adjustable(self, action: Action) -> Sequence[Input]:
        if not isinstance(action, Throw | UseAttack):
            return ()
        return [NumberInput("more_damage", tr("Extra damage, to all that it strikes"), low=-limits.STAT)]

    def house_rule_inputs(self) -> Sequence[Input]:
        criticals = [("none", tr("The players call it")), ("doubles", tr("Two equal dice"))]
        overloads = [("either", tr("The die or the effect")), ("both", tr("The die and the effect"))]
        return [
            PickInput("critical", tr("What makes a hit Critical, for 1 more damage"), options=criticals),
            NumberInput("defensive_improvement_cost", tr("A Defensive Improvement costs this much POW")),
            inches_input("safe_fall", tr("A fall of up to this height does nothing"), 0),
            inches_input("fall_step", tr("A longer fall does 1 damage for each full stretch of this height"), 0.1),
            NumberInput("rounds", tr("A match lasts this many rounds"), low=1),
            NumberInput("initiative_counters", tr("Each side puts this many counters in the initiative bag"), low=1),
            NumberInput("stand_up_cost", tr("Standing up costs this much POW")),
            PickInput("overload_buys", tr("An Overload buys"), options=overloads),
            NumberInput("passes", tr("Each side may pass this many times a round, besides Strategists")),
            inches_input("spray_length", tr("The Spray template is this long"), 1),
            inches_input("spray_width", tr("The Spray template is this wide"), 0.5),
            inches_input("deployment_depth", tr("A deployment zone is this deep"), 3, 18),
        ]

    def match_options(self) -> MatchOptions:
        return match_options()

    def quick_form(self, house_rules: Record, rosters: Sequence[Roster]) -> QuickForm:
        return SkirmishQuickForm(house_rules, rosters)

    def new_piece(self, kind: str, state: State, rosters: Sequence[Roster]) -> NewPiece:
        return new_scenery() if kind == SCENERY else new_character(state, rosters)

    def harm_title(self) -> str:
        return tr("Damage")

    def harm_text(self, harm: int) -> str:
        return tr("{amount} damage").format(amount=harm)


UI = SkirmishUi()
