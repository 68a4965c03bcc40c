"""Powers that answer an attack."""

from functools import partial

from carambola.engine.effects import Role
from carambola.engine.notes import Note, note
from carambola.engine.openings import Opening, offer
from carambola.engine.steps import Steps
from carambola.skirmish.assaults import blow_of, follow
from carambola.skirmish.blows import Blow
from carambola.skirmish.characters import Character, are_friends
from carambola.skirmish.damage import damage_from, strike
from carambola.skirmish.dice import check
from carambola.skirmish.effects.common import LAST, cancel, may_be_within
from carambola.skirmish.in_force import can_be_helped, has
from carambola.skirmish.lasting import bestow
from carambola.skirmish.moments import Attacking, Hit, Redirecting, Threatened
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.relocating import cannot_leave, relocate
from carambola.skirmish.shapes import Cancel, Relocate
from carambola.skirmish.stats import Nature
from carambola.skirmish.traits import Ability, TraitKind
from carambola.skirmish.usage import openings_for
from carambola.text import later

GUARD = TraitKind(
    "guard",
    later("Take a friend’s place"),
    later("The character becomes the target of an attack on a friend in range, with that friend’s cover."),
    sort="shape",
    optional=True,
)


def _looks_after(me: Ability, threat: Attacking) -> bool:
    state, friend = threat.state, threat.who
    if not are_friends(state, me.who, friend) or me.who == threat.by:
        return False
    return may_be_within(state, me.who, friend, me.range) and can_be_helped(state, friend, me.who)


def _near(me: Ability, threat: Attacking, effect: Note) -> Note:
    """With miniatures, the range is the players' to check."""
    if threat.who == me.who or has_board(threat.state):
        return effect
    return note("if-within", inches=me.range, who=threat.who, then=effect)


@GUARD.on(Redirecting, Role.ANY)
def _guard(me: Ability, threat: Redirecting) -> None:
    assault, friend = threat.assault, threat.who

    def step_in() -> None:
        assault.target = me.who
        threat.play.log("stepped-in", me.rule, who=me.who, target=friend)

    if friend != me.who and _looks_after(me, threat) and assault.may_turn_to and assault.may_turn_to(me.who):
        effect = _near(me, threat, note("would-step-in", who=me.who, target=friend))
        threat.openings += openings_for(threat.play, me, step_in, effect)


CANCEL = TraitKind(
    "cancel",
    later("Cancel an attack"),
    later("The attack stays paid for, and nothing is rolled or moved. An area is cancelled for everyone."),
    sort="shape",
    optional=True,
)


def _cancelling(me: Ability, threat: Attacking) -> list[Opening]:
    shape, assault, play = me.shaped(Cancel), threat.assault, threat.play
    if not (_looks_after(me, threat) if me.range else threat.who == me.who) or not assault.goes_on:
        return []
    if (shape.ranged_only and assault.melee) or (shape.natures and assault.nature not in shape.natures):
        return []
    if assault.damage < shape.least_damage or has(threat.state, assault.by, shape.unless_attacker_has):
        return []

    def attempt() -> Steps[None]:
        if shape.check:
            holder, passed, failed = Character(play.state, me.who), note("would-cancel"), note("attack-goes-on")
            why = (note("may-cancel", who=me.who, name=me.name),)
            basis, stage = (me.rule,), assault.stage
            if not (
                yield from check(
                    play, holder, shape.check, basis, passed=passed, failed=failed, stage=stage, occasion=why
                )
            ):
                return
        cancel(play, me, assault)
        if shape.influence:
            bestow(play, me, me.who, shape.influence, shape.lasts)

    effect = note("would-cancel-on", attribute=shape.check) if shape.check else note("would-cancel")
    return openings_for(play, me, attempt, _near(me, threat, effect))


@CANCEL.on(Threatened, Role.ANY)
def _cancel(me: Ability, threat: Threatened) -> None:
    if not me.shaped(Cancel).after_the_hit:
        threat.openings += _cancelling(me, threat)


@CANCEL.on(Hit, Role.ANY, order=-LAST)
def _cancel_the_damage(me: Ability, hit: Hit) -> Steps[None]:
    state = hit.state
    if me.shaped(Cancel).after_the_hit and damage_from(state, hit.who, blow_of(state, hit.assault, hit.who)):
        yield from offer(hit.play, partial(_cancelling, me, hit), stage=hit.assault.stage)


COUNTER = TraitKind(
    "counter",
    later("Strike back"),
    later("Once a melee attack on it is resolved, the attacker takes X Physical damage."),
    sort="power",
    amount=1,
    optional=True,
)


@COUNTER.on(Threatened)
def _counter(me: Ability, threat: Threatened) -> None:
    def strike_back() -> Steps[None]:
        threat.play.log("struck-back", me.rule, who=me.who, name=me.name)
        yield from strike(threat.play, threat.by, Blow(me.amount, me.rule, (Nature.PHYSICAL,), by=me.who), "")

    if threat.assault.melee:
        effect = note("takes-damage", who=threat.by, amount=me.amount)
        threat.openings += openings_for(threat.play, me, lambda: threat.assault.afterwards.append(strike_back), effect)


DECOY = TraitKind(
    "decoy",
    later("Decoy"),
    later("An enemy that attacks it checks Willpower. On a failure, it is placed within X inches."),
    sort="power",
    amount=2,
    optional=True,
)


@DECOY.on(Threatened)
def _decoy(me: Ability, threat: Threatened) -> None:
    play, shape, attacker = threat.play, Relocate(how="place", inches=me.amount), Character(threat.state, threat.by)

    def attempt() -> Steps[None]:
        passed, failed = note("attack-goes-on"), note("would-be-placed", who=me.who, inches=me.amount)
        why = (note("may-resist", who=attacker.id, name=me.name),)
        if not (yield from check(play, attacker, "willpower", (me.rule,), passed=passed, failed=failed, occasion=why)):
            yield from relocate(play, me, shape, None)
            yield from follow(play, threat.assault)

    if not are_friends(threat.state, me.who, attacker.id) and not cannot_leave(Character(threat.state, me.who), shape):
        threat.openings += openings_for(play, me, attempt, note("would-decoy", who=attacker.id, inches=me.amount))
