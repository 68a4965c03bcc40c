"""What happens in the Power phase and the Final phase."""

from carambola.engine.effects import Role
from carambola.engine.notes import note
from carambola.engine.steps import Play, Steps
from carambola.skirmish.characters import Character
from carambola.skirmish.dice import check
from carambola.skirmish.lasting import bestow, given_by
from carambola.skirmish.moments import Damaged, Felled, Missed, Recovering, RoundEnding, Woke
from carambola.skirmish.pieces import Condition, TimedModifier
from carambola.skirmish.relocating import relocate
from carambola.skirmish.shapes import Influence, Relocate, Trait
from carambola.skirmish.traits import Ability, TraitKind
from carambola.skirmish.usage import takes_up
from carambola.text import later

REGENERATION = TraitKind(
    "regeneration", later("Regeneration"), later("It heals X as each Power phase opens."), amount=1
)


@REGENERATION.on(Recovering, order=-1)
def _regenerate(me: Ability, recovering: Recovering) -> None:
    if healed := Character(recovering.state, me.who).heal(me.amount):
        recovering.play.log("regenerated", me.rule, who=me.who, amount=healed)


POW_ON_A_PASS = TraitKind(
    "pow-on-a-pass",
    later("POW by Willpower"),
    later("It checks Willpower as each Power phase opens. A pass gives X more POW."),
    sort="power",
    amount=1,
)
POW_LOST_ON_A_FAILURE = TraitKind(
    "pow-lost-on-a-failure",
    later("POW at risk"),
    later("It checks Willpower as each Power phase opens. A failure gives X less POW."),
    sort="power",
    amount=1,
    harms=True,
)


def _by_willpower(me: Ability, recovering: Recovering) -> Steps[None]:
    outcomes = (me.amount, 0) if me.effect is POW_ON_A_PASS else (0, -me.amount)
    passed, failed = (note("pow-change", amount=each) if each else note("usual-pow") for each in outcomes)
    play, holder, why = recovering.play, Character(recovering.state, me.who), (note("because-of", name=me.name),)
    holds = yield from check(play, holder, "willpower", (me.rule,), passed=passed, failed=failed, occasion=why)
    if change := outcomes[not holds]:
        _extra(me, recovering, change)


POW_ON_A_PASS.on(Recovering)(_by_willpower)
POW_LOST_ON_A_FAILURE.on(Recovering)(_by_willpower)

EXTRA_POW = TraitKind(
    "extra-pow", later("Extra POW"), later("It receives X more POW in the Power phase."), sort="state", amount=1
)


@EXTRA_POW.on(Recovering)
def _stored(me: Ability, recovering: Recovering) -> None:
    _extra(me, recovering, me.amount)


def _extra(me: Ability, recovering: Recovering, amount: int) -> None:
    recovering.extra_pow += amount
    recovering.play.log("pow-changed", me.rule, who=me.who, name=me.name, amount=amount)


def _keep_for_the_power_phase(play: Play, me: Ability) -> None:
    bestow(play, me, me.who, Influence(traits=(Trait(name=EXTRA_POW.name, amount=me.amount),)), "next-round")


RAGE = TraitKind(
    "rage",
    later("Rage"),
    later("On waking from KO it gains X POW, which it keeps through the Power phase that follows."),
    spellings=["rabia", "ira"],
    amount=2,
)


@RAGE.on(Woke)
def _rage(me: Ability, woke: Woke) -> None:
    _keep_for_the_power_phase(woke.play, me)


RECHARGE = TraitKind(
    "recharge",
    later("Recharge"),
    later("When it takes damage of this type, it may gain X more POW in the next Power phase."),
    sort="power",
    amount=3,
    of="kind",
    optional=True,
)


@RECHARGE.on(Damaged)
def _recharge(me: Ability, damaged: Damaged) -> Steps[None]:
    if me.of in damaged.blow.kinds and (yield from takes_up(damaged.play, me, note("would-store", amount=me.amount))):
        _keep_for_the_power_phase(damaged.play, me)


RETURNS = TraitKind(
    "returns",
    later("Returns"),
    later(
        "The first time that it is incapacitated, it comes back whole in its deployment zone as the next round ends."
    ),
    sort="power",
    outlives=True,
)


@RETURNS.on(Felled)
def _will_return(me: Ability, felled: Felled) -> None:
    holder = Character(felled.state, me.who)
    if me.name not in holder.figure.used_this_match:
        holder.update(used_this_match=(*holder.figure.used_this_match, me.name))
        state = felled.state
        state.put(TimedModifier(id=state.free_id("modifier"), who=me.who, name=me.name, source=me.who, rounds=2))
        felled.play.log("will-return", me.rule, who=me.who, name=me.name)


@RETURNS.on(Missed)
def _due_back(me: Ability, missed: Missed) -> None:
    missed.due_back |= bool(given_by(missed.state, me.name, me.who))


@RETURNS.on(RoundEnding, Role.ANY, order=-1)
def _return(me: Ability, ending: RoundEnding) -> Steps[None]:
    state, holder = ending.state, Character(ending.state, me.who)
    if holder.in_play or not any(each.rounds == 1 for each in given_by(state, me.name, me.who)):
        return
    attacks = {attack.name for attack in holder.card.attacks}
    spent = tuple(name for name in holder.figure.used_this_match if name not in attacks)
    holder.update(state=Condition.STANDING, damage=0, used_this_match=spent)
    ending.play.log("returned", me.rule, who=me.who, name=me.name)
    yield from relocate(ending.play, me, Relocate(how="place", home=True), None)
