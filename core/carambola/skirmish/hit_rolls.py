"""The roll to hit or to grab, with Overload and Defensive Improvement."""

from collections.abc import Iterator
from functools import partial

from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, Rule, note
from carambola.engine.rolls import Group, Modifier, Offer, Side, Unit
from carambola.engine.steps import Play, Steps
from carambola.engine.sum_roll import SumRoll
from carambola.skirmish import rules
from carambola.skirmish.blows import Assault
from carambola.skirmish.characters import Character, find_character
from carambola.skirmish.dice import TWO_DICE, rolled, unapplied
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.in_force import audience_of
from carambola.skirmish.moments import BuildingHitRoll, Rolling
from carambola.skirmish.pieces import Condition
from carambola.skirmish.shapes import Trait
from carambola.skirmish.stats import DEFENSE_AGAINST, Nature, StatName
from carambola.skirmish.traits import TRAITS, trait_note
from carambola.skirmish.turn import keeps_count
from carambola.skirmish.usage import use

OVERLOAD_COST = 1
SCENERY_DEFENSE = 12
FOR_THE_EFFECT = "effect"


def roll_to_hit(
    play: Play,
    assault: Assault,
    rule: Rule,
    *,
    on_hit: Note,
    on_miss: Note,
    also: tuple[Rule, ...] = (),
    reminders: tuple[Note, ...] = (),
) -> Steps[bool]:
    """Leaves on the attack what was bought for it, its dice and whether it is a Critical."""
    state, name = play.state, "grab" if assault.grab else "hit"
    house, attacker, defender = (
        state.get(HouseRules),
        Character(state, assault.by),
        find_character(state, assault.target),
    )
    built = build(attacker, assault)
    doubles = not assault.grab and house.critical == "doubles"
    offers = [*_overloads(attacker, built, name), *_improvement(defender, built, name), *built.ticks]
    if not assault.grab and not doubles:
        call = partial(setattr, assault, "critical", True)
        label = note("call-critical", rules.CRITICAL)
        who, owner = attacker.id, attacker.team
        offers.append(Offer(name="critical", who=who, owner=owner, label=label, side=Side.OWN, pay=call, calls=True))
    roll = SumRoll(
        name=name,
        rule=rule,
        also=(rules.HIT_ROLL, *also, *([rules.CRITICAL] if doubles else [])),
        who=attacker.id,
        owner=attacker.team,
        about={"target": assault.target},
        pieces=(assault.target,),
        stage=name,
        own=tuple(built.own),
        against=tuple(built.against),
        offers=tuple(offers),
        effects={Outcome.SUCCESS: on_hit, Outcome.FAILURE: on_miss},
        reminders=(*reminders, *built.reminders),
        unapplied=unapplied(state, assault.target, assault),
        doubles_matter=doubles,
    )
    result = yield from rolled(play, roll, Rolling(state=state, by=attacker.id, assault=assault), built.prize)
    assault.faces, assault.critical = result.faces, assault.critical or result.doubles
    if assault.critical:
        play.log("critical", rules.CRITICAL, who=assault.target)
        add_riders(assault, assault.on_critical)
    return result.passed


def defense_of(defender: Character, stat: StatName) -> list[Modifier]:
    """Whoever attacks, and however."""
    against = list(defender.modifiers(stat))
    if defender.is_ko:
        against.append(Modifier("ko", -4, rule=rules.DEFENSE_MODIFIERS))
    elif defender.figure.state is Condition.KNOCKED_DOWN:
        against.append(Modifier("knocked-down", -1, rule=rules.DEFENSE_MODIFIERS))
    return against


def build(attacker: Character, assault: Assault) -> BuildingHitRoll:
    state = attacker.state
    against = [Modifier("scenery-defense", SCENERY_DEFENSE, rule=rules.SCENERY_DEFENSE)]
    if defender := find_character(state, assault.target):
        against = defense_of(defender, DEFENSE_AGAINST[assault.nature])
    if assault.cover and not assault.melee:
        against.append(Modifier("cover", 1, rule=rules.COVER))
    own = [TWO_DICE, *attacker.modifiers("attack")]
    building = BuildingHitRoll(
        state=state, who=assault.target, by=attacker.id, assault=assault, own=own, against=against
    )
    return audience_of(state, assault).tell(building)


def add_riders(assault: Assault, riders: tuple[Trait, ...]) -> None:
    """Of two of an effect that does not stack, the greater stays."""
    for rider in riders:
        alike = [] if TRAITS[rider.name].stacks else [each for each in assault.riders if each.name == rider.name]
        greatest = max([*alike, rider], key=lambda each: each.amount)
        assault.riders = (*(each for each in assault.riders if each not in alike), greatest)


def overload(attacker: Character, assault: Assault, *, for_effect: bool) -> None:
    attacker.pay(OVERLOAD_COST)
    assault.overloads += 1
    if for_effect:
        add_riders(assault, assault.on_overload)


def _overloads(attacker: Character, built: BuildingHitRoll, step: str) -> Iterator[Offer]:
    assault, state = built.assault, attacker.state
    most = (2 if built.second_overload else 1) - assault.overloads
    most = min(most, attacker.figure.pow // OVERLOAD_COST) if keeps_count(state) else most
    if not built.may_overload or most < 1:
        return

    def pay(for_effect: bool) -> None:
        overload(attacker, assault, for_effect=for_effect)
        if assault.overloads == 2 and built.second_overload:
            use(attacker, built.second_overload)

    die, listed = Modifier("overload", 1, Unit.D8, rules.OVERLOAD), [trait_note(each) for each in assault.on_overload]
    ways: list[tuple[str, Note, Modifier, tuple[bool | str, ...]]]
    ways = [("overload", note("overload", rules.OVERLOAD, cost=OVERLOAD_COST), die, (True,))]
    if listed and state.get(HouseRules).overload_buys == "both":
        label = note("overload-for-both", rules.OVERLOAD_BUYS, cost=OVERLOAD_COST, what=listed)
        ways = [("overload", label, die, (True, FOR_THE_EFFECT))]
    elif listed:
        label = note("overload-for-effect", rules.OVERLOAD_BUYS, cost=OVERLOAD_COST, what=listed)
        ways.append(("effect", label, die._replace(amount=0), (FOR_THE_EFFECT,)))
    for nth in range(most):
        for way, label, adds, values in ways:
            first = f"{way}-{step}"
            yield Offer(
                name=f"{first}-again" if nth else first,
                who=attacker.id,
                owner=attacker.team,
                label=note("again", label.rule, offer=label) if nth else label,
                side=Side.OWN,
                pay=partial(pay, FOR_THE_EFFECT in values),
                adds=adds,
                group=Group(f"overload-{step}", most),
                values=values,
                needs=first if nth else "",
            )


def _improvement(defender: Character | None, built: BuildingHitRoll, step: str) -> Iterator[Offer]:
    if defender is None or defender.is_ko or not built.may_improve or built.assault.nature is Nature.SUPERNATURAL:
        return
    if defender.can_pay(cost := defender.state.get(HouseRules).defensive_improvement_cost):
        label = note("improve-defense", rules.DEFENSIVE_COST, cost=cost, amount=built.improvement)
        adds = Modifier("defensive-improvement", built.improvement, rule=rules.DEFENSIVE_IMPROVEMENT)
        who, pay = defender.id, partial(defender.pay, cost)
        yield Offer(
            name=f"defend-{step}", who=who, owner=defender.team, label=label, side=Side.AGAINST, pay=pay, adds=adds
        )
