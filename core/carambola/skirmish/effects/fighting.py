"""What makes a character better at attacking, or worse."""

from carambola.engine.effects import Role
from carambola.engine.notes import note
from carambola.engine.rolls import Modifier, Unit
from carambola.engine.steps import Option, Steps
from carambola.files.spreadsheets.cells import folded
from carambola.skirmish import rules
from carambola.skirmish.cards import Frequency, zone_at
from carambola.skirmish.characters import Character, are_friends, find_character
from carambola.skirmish.damage import THIRD_ZONE
from carambola.skirmish.effects.common import LAST, PUSHES, add_once, gain_pow, is_called, landed_on
from carambola.skirmish.in_force import CHANGES, audience
from carambola.skirmish.lasting import bestow, described, end, given_by
from carambola.skirmish.moments import Activated, BuildingHitRoll, Declared, Landed, ReadingStat, Suffering, Wounding
from carambola.skirmish.nearness import is_within
from carambola.skirmish.pushing import push
from carambola.skirmish.recognition.attack_rules import TYPE_TO_CHOOSE
from carambola.skirmish.shapes import Influence
from carambola.skirmish.stats import Nature, all_defenses
from carambola.skirmish.traits import Ability, TraitKind
from carambola.skirmish.usage import pick, takes_up, use, used_up
from carambola.text import later

_BASE, _DOUBLING, _BONUS = range(3)
"""The order in which damage is added up."""
_TOP_FACE = Unit.D8.sides


def _to_hit(kind: TraitKind, melee: bool) -> None:
    @kind.on(BuildingHitRoll, Role.BY)
    def add(me: Ability, roll: BuildingHitRoll) -> None:
        if roll.assault.melee == melee:
            add_once(roll.own, me.modifier(1))


_to_hit(
    TraitKind(
        "elite-fighter",
        later("Elite Fighter"),
        later("+1 to its melee hit rolls, a grab included."),
        spellings=["elite figther", "luchador de élite"],
    ),
    melee=True,
)
_to_hit(
    TraitKind(
        "marksmanship",
        later("Marksmanship"),
        later("+1 to its ranged hit rolls, a throw included."),
        spellings=["marksman", "puntería"],
    ),
    melee=False,
)

ASSASSIN = TraitKind(
    "assassin", later("Assassin"), later("Two 8s on a hit roll double the base damage."), spellings=["asesino"]
)


def _two_eights(faces: tuple[int, ...]) -> bool:
    return faces.count(_TOP_FACE) >= 2


@ASSASSIN.on(BuildingHitRoll, Role.BY)
def _watch_for_eights(me: Ability, roll: BuildingHitRoll) -> None:
    if not roll.assault.grab:
        roll.prize = _two_eights
        roll.reminders.append(note("two-eights", me.rule, name=me.name))


@ASSASSIN.on(Wounding, Role.BY, order=_DOUBLING)
def _double(me: Ability, wound: Wounding) -> None:
    if _two_eights(wound.assault.faces):
        add_once(wound.parts, me.modifier(wound.assault.damage + sum(part.amount for part in wound.parts)))


POWER_MASTER = TraitKind(
    "power-master",
    later("Power Master"),
    later("An attack that it overloads has 1 more base damage."),
    spellings=["maestro del poder"],
)


@POWER_MASTER.on(BuildingHitRoll, Role.BY)
def _tell_of_overload(me: Ability, roll: BuildingHitRoll) -> None:
    if not roll.assault.grab:
        roll.reminders.append(note("more-if-overloaded", me.rule, name=me.name))


@POWER_MASTER.on(Wounding, Role.BY, order=_BASE)
def _overloaded(me: Ability, wound: Wounding) -> None:
    if wound.assault.overloads:
        add_once(wound.parts, me.modifier(1))


ENERGY = TraitKind(
    "energy",
    later("Energy"),
    later("Once a round it may overload one attack twice."),
    spellings=["energía"],
    frequency=Frequency.EXTRAORDINARY,
)


@ENERGY.on(BuildingHitRoll, Role.BY)
def _twice(me: Ability, roll: BuildingHitRoll) -> None:
    if not used_up(Character(roll.state, me.who), me):
        roll.second_overload = me


HEROIC_ACTION = TraitKind(
    "heroic-action",
    later("Heroic Action"),
    later("Its first attack of each round does 1 more damage."),
    spellings=["acción heroica"],
    frequency=Frequency.EXTRAORDINARY,
)


@HEROIC_ACTION.on(Declared, Role.BY)
def _first_of_the_round(me: Ability, declared: Declared) -> None:
    if not used_up(hero := Character(declared.state, me.who), me):
        use(hero, me)
        declared.assault.bonuses += (me.modifier(1),)


CRUEL = TraitKind("cruel", later("Cruel"), later("1 more damage if its attack leaves the target in the third zone."))


@CRUEL.on(Suffering, Role.BY, order=LAST)
def _cruel(me: Ability, hurt: Suffering) -> None:
    assault, victim = hurt.blow.assault, Character(hurt.state, hurt.who)
    if assault is None or assault.target != victim.id or hurt.trait == "immunity":
        return
    damage = victim.figure.damage + hurt.amount
    if zone_at(victim.card, damage) == THIRD_ZONE and damage < victim.endurance:
        hurt.amount += add_once(hurt.changes, me.modifier(1))


BRUTAL = TraitKind("brutal", later("Brutal"), later("Its melee Critical may also push the target 4″."), optional=True)
_BRUTAL_PUSH = 4


@BRUTAL.on(Landed, Role.BY, order=PUSHES - 1)
def _brutal(me: Ability, landed: Landed) -> Steps[None]:
    assault, target = landed.assault, landed_on(landed)
    if not (assault.critical and assault.melee and target) or landed.pushed:
        return
    if (yield from takes_up(landed.play, me, note("would-push", who=target.id, inches=_BRUTAL_PUSH))):
        landed.pushed = True
        yield from push(landed.play, target, me.who, _BRUTAL_PUSH)


POWER_THIEF = TraitKind(
    "power-thief",
    later("Power Thief"),
    later("When its melee attack does damage, it takes 1 POW from the target, if there is any."),
    spellings=["ladrón de poder"],
)


@POWER_THIEF.on(Landed, Role.BY, order=-1)
def _steal(me: Ability, landed: Landed) -> None:
    victim = find_character(landed.state, landed.who)
    if victim and landed.damage and landed.assault.melee and victim.can_pay(1):
        victim.pay(1)
        Character(landed.state, me.who).gain(1)
        landed.play.log("pow-taken", me.rule, who=me.who, target=victim.id, name=me.name)


FURY = TraitKind(
    "fury",
    later("Fury"),
    later(
        "Once a match, as it activates: 3 POW, and +2 Attack and +1 damage for the round, "
        "for −3 to all Defenses until its next activation."
    ),
    spellings=["furia"],
    frequency=Frequency.UNIQUE,
    optional=True,
)
_FURY_POW = 3
_FURY_GIVES, _FURY_TAKES = Influence(changes={"attack": 2}, damage=1), Influence(changes=all_defenses(-3))


@FURY.on(Activated, order=1)
def _fury(me: Ability, moment: Activated) -> Steps[None]:
    play = moment.play
    what = [note("pow-change", amount=_FURY_POW), *described(_FURY_GIVES), *described(_FURY_TAKES)]
    if (yield from takes_up(play, me, note("would-give", what=what))):
        gain_pow(play, me, me.who, _FURY_POW)
        bestow(play, me, me.who, _FURY_GIVES, stacks=True)
        bestow(play, me, me.who, _FURY_TAKES, "activation", stacks=True, rounds=None)


NEMESIS = TraitKind(
    "nemesis",
    later("Nemesis"),
    later("+X to hit, and X more damage, against the character named."),
    sort="power",
    amount=2,
    of="name",
)


@NEMESIS.on(BuildingHitRoll, Role.BY)
def _hunts(me: Ability, roll: BuildingHitRoll) -> None:
    if is_called(roll.state, roll.who, me.of):
        roll.own.append(me.modifier(me.amount))


@NEMESIS.on(Wounding, Role.BY, order=_BONUS)
def _hurts_more(me: Ability, wound: Wounding) -> None:
    if is_called(wound.state, wound.who, me.of):
        wound.parts.append(me.modifier(me.amount))


CHANGE = TraitKind(CHANGES, later("Timed modifier"), later("It changes stats or damage for a time."), sort="shape")
CHANGE.rule = rules.POWERS


@CHANGE.on(ReadingStat)
def _changes_a_stat(me: Ability, reading: ReadingStat) -> None:
    if me.influence and (amount := me.influence.changes.get(reading.stat)):
        _add(me, reading.changes, Modifier("timed-modifier", amount, name=me.name))


@CHANGE.on(Wounding, Role.BY, order=_BONUS)
def _changes_damage(me: Ability, wound: Wounding) -> None:
    if me.influence and me.influence.damage:
        _add(me, wound.parts, Modifier("timed-modifier", me.influence.damage, name=me.name or CHANGE.title))


def _add(me: Ability, modifiers: list[Modifier], modifier: Modifier) -> None:
    """Two areas of one power do not stack."""
    if me.lasting and me.lasting.area:
        add_once(modifiers, modifier)
    else:
        modifiers.append(modifier)


DAMAGE = TraitKind(
    "damage",
    later("Extra damage"),
    later("The attack does X more damage."),
    sort="rider",
    spellings=["daño adicional"],
    amount=1,
    stacks=True,
)
IN_FORM = TraitKind(
    "damage-in-form",
    later("Extra damage in a form"),
    later("The attack does X more damage while the power named is in force."),
    sort="rider",
    spellings=["daño adicional en una forma"],
    amount=1,
    of="name",
)


@DAMAGE.on(Wounding, Role.BY, order=_BONUS)
def _extra(me: Ability, wound: Wounding) -> None:
    wound.parts.append(me.modifier(me.amount))


@IN_FORM.on(Wounding, Role.BY, order=_BONUS)
def _in_form(me: Ability, wound: Wounding) -> None:
    if given_by(wound.state, me.of, me.who):
        wound.parts.append(me.modifier(me.amount)._replace(name=me.of))


CHARGED = TraitKind(
    "charged",
    later("Charged"),
    later("Its next use of the attack named does X more damage."),
    sort="state",
    amount=2,
    of="name",
)


@CHARGED.on(Declared, Role.BY)
def _discharge(me: Ability, declared: Declared) -> None:
    if me.lasting and folded(declared.assault.name) == folded(me.of):
        declared.assault.bonuses += (me.modifier(me.amount),)
        end(declared.play, me.lasting)


EXTRA_TYPE = TraitKind(
    "extra-type", later("Extra type"), later("Its attacks also have this type."), sort="state", of="kind"
)
EITHER_TYPE = TraitKind(
    TYPE_TO_CHOOSE, later("Choice of type"), later("The attacker chooses one of the attack’s types."), sort="shape"
)
TURNS_NATURE = TraitKind(
    "turns-nature",
    later("Change of nature"),
    later("As it attacks, it may give the attack this nature instead."),
    sort="power",
    of="kind",
    optional=True,
)


@EXTRA_TYPE.on(Declared, Role.BY, order=1)
def _add_type(me: Ability, declared: Declared) -> None:
    declared.assault.types += (me.of,)


@EITHER_TYPE.on(Declared, Role.BY)
def _choose_type(me: Ability, declared: Declared) -> Steps[None]:
    """It is asked only if someone on the table minds."""
    assault = declared.assault
    options = [Option(type, note("trait", name=type)) for type in assault.types]
    minded = any(each.of in assault.types for each in audience(declared.state).held)
    assault.types = ((yield from pick(declared.play, me, options, settled=None if minded else options[0])),)


@TURNS_NATURE.on(Declared, Role.BY)
def _turn_nature(me: Ability, declared: Declared) -> Steps[None]:
    assault = declared.assault
    if me.of not in list(Nature) or assault.nature == me.of or not (assault.target or assault.area):
        return
    if (yield from takes_up(declared.play, me, note("would-turn", nature=me.of))):
        assault.nature = Nature(me.of)


NO_OVERLOAD = TraitKind(
    "no-overload",
    later("No Overload"),
    later("It cannot be overloaded."),
    sort="rider",
    spellings=[
        "cannot be overloaded",
        "can't be overloaded",
        "can not be overloaded",
        "no se puede sobrecargar",
        "sin sobrecarga",
    ],
    harms=True,
)
FORBIDS_OVERLOAD = TraitKind(
    "forbids-overload", later("Forbids Overload"), later("Other friends in range cannot overload."), sort="power"
)


@NO_OVERLOAD.on(BuildingHitRoll, Role.BY)
def _no_overload(me: Ability, roll: BuildingHitRoll) -> None:
    roll.may_overload = False
    roll.reminders.append(note("no-overload" if me.lasting else "never-overloaded", me.rule, name=me.name))


@FORBIDS_OVERLOAD.on(BuildingHitRoll, Role.ANY)
def _forbids(me: Ability, roll: BuildingHitRoll) -> None:
    if roll.by == me.who or not are_friends(roll.state, me.who, roll.by):
        return
    if (within := is_within(roll.state, me.who, roll.by, me.range)) is None:
        roll.reminders.append(note("no-overload-near", me.rule, name=me.name, who=me.who, inches=me.range))
    elif within:
        roll.may_overload = False
        roll.reminders.append(note("no-overload", me.rule, name=me.name))
