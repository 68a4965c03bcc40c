"""Hiding, and seeing what is hidden."""

from carambola.engine.effects import Role
from carambola.engine.notes import note
from carambola.skirmish.characters import are_friends
from carambola.skirmish.moments import Looking, Targeting
from carambola.skirmish.traits import Ability, TraitKind
from carambola.text import later


def _hides(kind: TraitKind, beyond: float) -> None:
    @kind.on(Looking)
    def hide(me: Ability, look: Looking) -> None:
        if look.distance > beyond:
            look.hidden_by = me


_hides(TraitKind("stealth", later("Stealth"), later("It cannot be seen from beyond 8″."), spellings=["sigilo"]), 8)
_hides(
    TraitKind("invisible", later("Invisible"), later("It cannot be seen from beyond 1″."), spellings=["invisibility"]),
    1,
)

THERMAL_VISION = TraitKind(
    "thermal-vision",
    later("Thermal Vision"),
    later("It ignores Stealth and Invisible."),
    spellings=["visión térmica"],
)
TOTAL_VISION = TraitKind(
    "total-vision",
    later("Total Vision"),
    later("It sees everything. An attack through scenery still needs Homing or Penetrative."),
    spellings=["visión total"],
)


@THERMAL_VISION.on(Looking, Role.BY, order=1)
def _sees_the_hidden(me: Ability, look: Looking) -> None:
    look.hidden_by = None


@TOTAL_VISION.on(Looking, Role.BY, order=1)
def _sees_everything(me: Ability, look: Looking) -> None:
    look.hidden_by, look.through_scenery = None, True


HOMING = TraitKind(
    "homing",
    later("Homing"),
    later("The attack needs no line of sight. Its range is measured round whatever is in the way."),
    sort="rider",
    spellings=["teledirigido"],
)


@HOMING.on(Looking, Role.BY)
def _homing(me: Ability, look: Looking) -> None:
    look.goes_round = True


UNTARGETABLE = TraitKind(
    "untargetable", later("Cannot be targeted"), later("Enemies cannot make it a target."), sort="state"
)


@UNTARGETABLE.on(Targeting)
def _untargetable(me: Ability, moment: Targeting) -> None:
    if not are_friends(moment.state, me.who, moment.by):
        moment.objections.append(note("cannot-be-targeted", me.rule, who=me.who, name=me.name))
