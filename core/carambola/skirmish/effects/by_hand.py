"""A rule that is not known: it is shown wherever it may matter, and the players apply it."""

from carambola import limits
from carambola.engine.effects import Role
from carambola.engine.notes import note
from carambola.skirmish import rules
from carambola.skirmish.in_force import BY_HAND
from carambola.skirmish.moments import Doubting, Landed, Using
from carambola.skirmish.nearness import is_within
from carambola.skirmish.pieces import TimedModifier
from carambola.skirmish.recognition.attack_rules import UNKNOWN_EFFECT
from carambola.skirmish.shapes import Trait
from carambola.skirmish.traits import Ability, TraitKind
from carambola.text import later

LEFT = TraitKind(
    BY_HAND,
    later("By hand"),
    later("Carambola does not know this rule. It shows the text before the rolls that it may affect."),
    sort="shape",
)
LEFT.rule = rules.BY_HAND


@LEFT.on(Doubting, Role.ANY)
def _may_matter(me: Ability, moment: Doubting) -> None:
    """One that was used this round may bear on anything. An Active power that was not used bears on nothing."""
    if me.power and not (me.power.is_reactive or me.power.is_passive):
        return
    in_range = bool(me.range) and any(
        id and is_within(moment.state, me.who, id, me.range) is not False for id in (moment.who, moment.by)
    )
    if me.lasting or in_range or me.who in (moment.who, moment.by):
        moment.unapplied.append(note("left-by-hand", me.rule, who=me.who, name=me.name, text=me.of))


@LEFT.on(Using)
def _show(me: Ability, moment: Using) -> None:
    if me.of:
        moment.play.log("apply-by-hand", rules.POWERS, text=me.of)
    reminder = Trait(name=BY_HAND, of=me.of[: limits.NAME_LENGTH])
    state = moment.state
    state.put(TimedModifier(id=state.free_id("modifier"), who=me.who, name=me.name, source=me.who, traits=(reminder,)))


LEFT_ON_ATTACK = TraitKind(UNKNOWN_EFFECT, LEFT.title, LEFT.text, sort="shape")
LEFT_ON_ATTACK.rule = rules.BY_HAND


@LEFT_ON_ATTACK.on(Doubting, Role.BY)
def _is_on_the_attack(me: Ability, moment: Doubting) -> None:
    moment.unapplied.append(note("left-by-hand", me.rule, who=me.who, name=moment.attack, text=me.of))


@LEFT_ON_ATTACK.on(Landed, Role.BY)
def _remind(me: Ability, moment: Landed) -> None:
    moment.play.log("apply-by-hand", rules.POWERS, text=me.of)
