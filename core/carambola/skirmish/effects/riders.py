"""The effects written on an attack, which apply to its target after the damage."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from carambola.engine.effects import Role
from carambola.engine.notes import note
from carambola.engine.rolls import Modifier, Unit
from carambola.engine.steps import Option, Steps
from carambola.engine.sum_roll import AmountRoll
from carambola.skirmish.characters import Character, find_character
from carambola.skirmish.damage import knock_down
from carambola.skirmish.dice import rolled
from carambola.skirmish.effects.common import LAST, PUSHES, landed_on
from carambola.skirmish.in_force import audience, card_rules
from carambola.skirmish.lasting import bestow, described
from carambola.skirmish.moments import Ducking, Landed, Rolling, Stunning
from carambola.skirmish.nearness import is_within
from carambola.skirmish.pieces import TimedModifier, is_in_play
from carambola.skirmish.pushing import push, send_flying
from carambola.skirmish.relocating import cannot_leave, relocate, step_up_to
from carambola.skirmish.shapes import Influence, Relocate, Span
from carambola.skirmish.stats import StatName
from carambola.skirmish.traits import TRAITS, Ability, TraitKind
from carambola.skirmish.usage import pick, takes_up
from carambola.text import later

STUN = TraitKind("stun", later("Stun"), later("The target loses X POW."), sort="rider", amount=1, stacks=True)


@STUN.on(Landed, Role.BY)
def _stun(me: Ability, landed: Landed) -> None:
    if target := landed_on(landed):
        lessened = audience(landed.state).tell(Stunning(state=landed.state, who=target.id)).lessened_by
        amount = max(me.amount - bool(lessened), 0)
        target.pay(amount)
        if lessened:
            landed.play.log("stunned-less", me.rule, who=target.id, amount=amount, name=lessened.name)
        else:
            landed.play.log("stunned", me.rule, who=target.id, amount=amount)


def _lowers(name: str, title: str, text: str, stat: StatName, lasts: Span, *spellings: str) -> None:
    kind = TraitKind(name, title, text, sort="rider", spellings=spellings, amount=1, stacks=True)

    @kind.on(Landed, Role.BY)
    def lower(me: Ability, landed: Landed) -> None:
        if target := landed_on(landed):
            bestow(landed.play, me, target.id, Influence(changes={stat: -me.amount}), lasts, stacks=True)


_lowers("ensnare", later("Ensnare"), later("−X Speed for the round. At 0 the target cannot move."), "speed", "round")
_lowers(
    "distract",
    later("Distract"),
    later("−X Physical Defense, until the round ends or the target activates."),
    "defense",
    "activation",
    "distraer",
    "distracción",
)
_lowers(
    "awkwardness",
    later("Awkwardness"),
    later("−X Energy Defense, until the round ends or the target activates."),
    "energy_defense",
    "activation",
    "awkardness",
    "torpeza",
)
_lowers(
    "dazzle",
    later("Dazzle"),
    later("−X Mental Defense, until the round ends or the target activates."),
    "mental_defense",
    "activation",
    "deslumbrar",
)

KNOCKED_DOWN = TraitKind(
    "knocked-down",
    later("Knocked Down"),
    later("The target is knocked down."),
    sort="rider",
    spellings=["knockdown", "knock down", "derribado", "derribar"],
)
QUAKE = TraitKind(
    "quake",
    later("Quake"),
    later("Those who fail the Agility check against it are knocked down."),
    sort="rider",
    spellings=["terremoto"],
)


@KNOCKED_DOWN.on(Landed, Role.BY)
def _floors(me: Ability, landed: Landed) -> None:
    if target := landed_on(landed):
        knock_down(landed.play, target, me.rule)


@QUAKE.on(Ducking, Role.BY)
def _shakes(me: Ability, ducking: Ducking) -> None:
    ducking.matters = True
    ducking.reminders.append(note("floored-on-failure", me.rule))


@QUAKE.on(Landed, Role.BY)
def _floors_the_slow(me: Ability, landed: Landed) -> None:
    if not landed.assault.ducked:
        _floors(me, landed)


PUSH = TraitKind(
    "push",
    later("Push"),
    later("The target goes X inches straight back. If it meets something, both take 1 damage."),
    sort="rider",
    amount=2,
)
PUSH_DICE = TraitKind(
    "push-dice",
    later("Push, in D8"),
    later(
        "The target goes back as many inches as X D8 show, dealing its Size to all that it meets. "
        "Only a greater Size stops it."
    ),
    sort="rider",
    amount=1,
)


@PUSH.on(Landed, Role.BY, order=PUSHES + 1)
def _push(me: Ability, landed: Landed) -> Steps[None]:
    if (target := landed_on(landed)) and not landed.pushed:
        landed.pushed = True
        yield from push(landed.play, target, me.who, me.amount)


@PUSH_DICE.on(Landed, Role.BY, order=PUSHES)
def _push_dice(me: Ability, landed: Landed) -> Steps[None]:
    if (target := landed_on(landed)) is None or landed.pushed:
        return
    landed.pushed = True
    roll = AmountRoll(
        name="push",
        rule=me.rule,
        who=me.who,
        owner=Character(landed.state, me.who).team,
        about={"worded_as": "push-roll", "target": target.id},
        pieces=(target.id,),
        own=(Modifier("dice", max(me.amount, 1), Unit.D8),),
    )
    result = yield from rolled(landed.play, roll, Rolling(state=landed.state, by=me.who))
    yield from send_flying(landed.play, target, me.who, sum(result.faces), me.rule)


DIVE = TraitKind(
    "dive",
    later("Move after damage"),
    later("If the attack does damage, the attacker may move X inches."),
    sort="rider",
    spellings=["mover tras el daño"],
    amount=2,
)
CHARGE_IN = TraitKind(
    "charge-in",
    later("Into contact"),
    later("The attacker moves into contact with the target, if there is room."),
    sort="rider",
    spellings=["al contacto"],
)


@DIVE.on(Landed, Role.BY, order=LAST)
def _dive(me: Ability, landed: Landed) -> Steps[None]:
    shape, me = Relocate(inches=me.amount), replace(me, name=landed.assault.name)
    if not landed.damage or cannot_leave(Character(landed.state, me.who), shape):
        return
    if (yield from takes_up(landed.play, me, note("would-move", inches=me.amount))):
        yield from relocate(landed.play, me, shape, None)


@CHARGE_IN.on(Landed, Role.BY, order=-2)
def _charge_in(me: Ability, landed: Landed) -> Steps[None]:
    attacker = Character(landed.state, me.who)
    if not is_in_play(landed.state, landed.who) or is_within(landed.state, me.who, landed.who, 0):
        return
    if not cannot_leave(attacker, Relocate()):
        yield from step_up_to(
            landed.play, replace(me, name=landed.assault.name), me.who, landed.who, attacker.figure.at
        )


DRAIN = TraitKind(
    "drain",
    later("Copy"),
    later(
        "If the attack does damage, the attacker may copy one attribute, skill or power of the target for the match."
    ),
    sort="rider",
    spellings=["copiar"],
)
_ATTRIBUTES: tuple[StatName, ...] = ("power", "speed", "attack", "strength", "size", "agility", "stamina", "willpower")


@DRAIN.on(Landed, Role.BY)
def _drain(me: Ability, landed: Landed) -> Steps[None]:
    play, victim, me = landed.play, find_character(landed.state, landed.who), replace(me, name=landed.assault.name)
    if victim is None or not landed.damage or not (yield from takes_up(play, me, note("would-copy"), foregone=True)):
        return
    loot = dict(_loot(Character(landed.state, me.who), victim))
    options = [Option(name, note("would-give", what=described(each))) for name, each in loot.items()]
    if taken := (yield from pick(play, me, [Option("", note("copy-nothing")), *options])):
        each = loot[taken]
        bestow(
            play,
            me,
            me.who,
            Influence(changes=each.changes, traits=each.traits),
            "match",
            stacks=True,
            powers=each.powers,
        )


def _loot(thief: Character, victim: Character) -> Iterator[tuple[str, TimedModifier]]:
    """What can be copied, by the name that a situation file gives it."""
    copied = partial(TimedModifier, id="loot", who=thief.id)
    for stat in _ATTRIBUTES:
        own, theirs = (each.card.speed[0] if stat == "speed" else getattr(each.card, stat) for each in (thief, victim))
        if theirs > own:
            yield stat, copied(changes={stat: theirs - own})
    printed = card_rules(thief.state)[victim.id]
    for trait in printed.traits:
        title = TRAITS[trait.name].title
        yield f"{title} to {trait.of}" if trait.of else title, copied(traits=(trait,))
    for power in printed.powers:
        if not thief.power_named(power.name):
            yield power.name, copied(powers=(power,))
