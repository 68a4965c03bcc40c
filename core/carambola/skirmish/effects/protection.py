"""What makes a character harder to hit or to hurt, or easier."""

from carambola.engine.effects import Role
from carambola.engine.notes import note
from carambola.skirmish.blows import Assault
from carambola.skirmish.characters import are_friends
from carambola.skirmish.effects.common import add_once, tick
from carambola.skirmish.effects.going import FLY
from carambola.skirmish.in_force import can_be_helped
from carambola.skirmish.moments import (
    BeingHelped,
    BuildingHitRoll,
    Ducking,
    Empowering,
    ReadingZone,
    Stunning,
    Suffering,
)
from carambola.skirmish.nearness import is_within
from carambola.skirmish.shapes import Trait
from carambola.skirmish.stats import Nature
from carambola.skirmish.traits import Ability, TraitKind
from carambola.text import later

_IGNORING, _WEAKNESS, _IMMUNITY, _RESISTANCE, _CAP = range(5)
"""The order in which a blow meets them."""


def _is_of_its_kind(trait: Trait, assault: Assault) -> bool:
    return trait.of in assault.kinds and not assault.grab


WEAKNESS = TraitKind(
    "weakness",
    later("Weakness"),
    later("Damage of this nature or type is doubled, whatever its Resistance or Immunity."),
    of="kind",
    harms=True,
)
IMMUNITY = TraitKind(
    "immunity",
    later("Immunity"),
    later("Attacks of this nature or type do it no damage, and have no effects on it."),
    of="kind",
    helps_against=_is_of_its_kind,
)
RESISTANCE = TraitKind(
    "resistance",
    later("Resistance"),
    later("X comes off each blow of this nature or type. Of several, the highest counts."),
    amount=1,
    of="kind",
    helps_against=_is_of_its_kind,
)


@WEAKNESS.on(Suffering, order=_WEAKNESS)
def _weakness(me: Ability, hurt: Suffering) -> None:
    if me.of in hurt.blow.kinds:
        hurt.amount, hurt.trait = 2 * hurt.blow.amount, "weakness"


@IMMUNITY.on(Suffering, order=_IMMUNITY)
def _immunity(me: Ability, hurt: Suffering) -> None:
    if me.of in hurt.blow.kinds and hurt.trait is None:
        hurt.amount, hurt.trait = 0, "immunity"


@RESISTANCE.on(Suffering, order=_RESISTANCE)
def _resistance(me: Ability, hurt: Suffering) -> None:
    if me.amount and me.of in hurt.blow.kinds and hurt.trait in (None, "resistance") and not hurt.irresistible:
        hurt.amount, hurt.trait = min(hurt.amount, max(hurt.blow.amount - me.amount, 0)), "resistance"


IRRESISTIBLE = TraitKind(
    "irresistible", later("Irresistible"), later("The attack ignores Resistance."), sort="rider", of="kind"
)
NO_RESISTANCE = TraitKind(
    "no-resistance", later("No Resistance"), later("It has lost all its Resistances."), sort="state", harms=True
)


@IRRESISTIBLE.on(Suffering, Role.BY, order=_IGNORING)
def _irresistible(me: Ability, hurt: Suffering) -> None:
    hurt.irresistible |= hurt.blow.assault is not None and me.of in ("", *hurt.blow.kinds)


@NO_RESISTANCE.on(Suffering, order=_IGNORING)
def _no_resistance(me: Ability, hurt: Suffering) -> None:
    hurt.irresistible = True


CAP = TraitKind(
    "damage-cap",
    later("Damage cap"),
    later("One attack of this nature does it at most X damage."),
    sort="power",
    amount=3,
    of="kind",
)


@CAP.on(Suffering, order=_CAP)
def _cap(me: Ability, hurt: Suffering) -> None:
    if hurt.blow.assault and me.of in ("", *hurt.blow.kinds) and hurt.amount > me.amount:
        hurt.changes.append(me.modifier(me.amount - hurt.amount))
        hurt.amount = me.amount


SOLID = TraitKind(
    "solid", later("Solid"), later("It cannot use Defensive Improvements."), spellings=["sólido"], harms=True
)
IMPROVES = TraitKind(
    "better-improvement",
    later("Better Defensive Improvement"),
    later("Its Defensive Improvement gives +X."),
    sort="power",
    amount=3,
)


@SOLID.on(BuildingHitRoll)
def _solid(me: Ability, roll: BuildingHitRoll) -> None:
    roll.may_improve = False


@IMPROVES.on(BuildingHitRoll)
def _improves(me: Ability, roll: BuildingHitRoll) -> None:
    roll.improvement = me.amount


AT_RANGE = TraitKind(
    "defense-at-range",
    later("Defense at range"),
    later("+X Defense against ranged attacks, of this nature if one is named."),
    sort="state",
    amount=2,
    of="kind",
    helps_against=lambda trait, assault: not assault.melee and trait.of in ("", assault.nature),
)
AERIALIST = TraitKind(
    "defense-in-melee",
    later("Defense in melee"),
    later("+X Defense against melee attacks, in place of Fly’s +1."),
    sort="power",
    amount=2,
    helps_against=lambda trait, assault: assault.melee,
)


@AT_RANGE.on(BuildingHitRoll)
def _at_range(me: Ability, roll: BuildingHitRoll) -> None:
    if not roll.assault.melee and me.of in ("", roll.assault.nature):
        add_once(roll.against, me.modifier(me.amount))


@AERIALIST.on(BuildingHitRoll, order=1)
def _in_melee(me: Ability, roll: BuildingHitRoll) -> None:
    if roll.assault.melee:
        roll.against[:] = [each for each in roll.against if each.why != FLY.name]
        add_once(roll.against, me.modifier(me.amount))


TEAMWORK = TraitKind(
    "defensive-teamwork",
    later("Defensive Teamwork"),
    later("Friends in contact with it have +1 Physical and Energy Defense."),
    spellings=["defensa en equipo"],
)


@TEAMWORK.on(BuildingHitRoll, Role.ANY)
def _teamwork(me: Ability, roll: BuildingHitRoll) -> None:
    state, friend = roll.state, roll.who
    if friend == me.who or roll.assault.nature not in (Nature.PHYSICAL, Nature.ENERGY):
        return
    if not are_friends(state, me.who, friend) or not can_be_helped(state, friend, me.who):
        return
    if touching := is_within(state, me.who, friend, 0):
        add_once(roll.against, me.modifier(1))
    elif touching is None and not any(each.adds == me.modifier(1) for each in roll.ticks):
        tick(me, roll, note("if-in-contact", me.rule, name=me.name, who=me.who), 1)


METALLIC = TraitKind(
    "metallic", later("Metallic"), later("Stun takes 1 POW less from it."), spellings=["metalic", "metálico"]
)


@METALLIC.on(Stunning)
def _metallic(me: Ability, stun: Stunning) -> None:
    stun.lessened_by = me


TUMBLER = TraitKind(
    "ducks-all",
    later("Perfect dodge"),
    later("An Agility check that would halve the damage cancels it."),
    sort="power",
)


@TUMBLER.on(Ducking)
def _ducks_all(me: Ability, ducking: Ducking) -> None:
    ducking.left = 0
    ducking.reminders.append(note("ducks-all", me.rule, name=me.name))


LONER = TraitKind(
    "loner", later("Loner"), later("It gains nothing from its friends’ skills and powers."), sort="power", harms=True
)


@LONER.on(BeingHelped)
def _loner(me: Ability, help: BeingHelped) -> None:
    help.refused = True


NO_ZONES = TraitKind(
    "no-zones",
    later("No zone modifiers"),
    later("Its Endurance zones change nothing on its card."),
    sort="state",
    harms=True,
)


@NO_ZONES.on(ReadingZone)
def _no_zones(me: Ability, reading: ReadingZone) -> None:
    reading.counts = False


NO_POWERS = TraitKind(
    "no-powers", later("No powers"), later("It cannot use the powers on its card."), sort="state", harms=True
)


@NO_POWERS.on(Empowering)
def _no_powers(me: Ability, moment: Empowering) -> None:
    moment.objections.append(note("power-forbidden", me.rule, who=me.who, name=me.name))
