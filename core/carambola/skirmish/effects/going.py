"""Moving, being moved, and staying put."""

from carambola.engine.notes import note
from carambola.engine.rolls import Modifier
from carambola.engine.state import State
from carambola.engine.steps import Steps
from carambola.skirmish import rules
from carambola.skirmish.assaults import follow
from carambola.skirmish.blows import Assault
from carambola.skirmish.characters import Character, are_friends
from carambola.skirmish.damage import fall
from carambola.skirmish.effects.common import add_once, around, friends_of, may_be_within
from carambola.skirmish.in_force import audience, has
from carambola.skirmish.lasting import bestow
from carambola.skirmish.moments import (
    BuildingHitRoll,
    Deploying,
    Falling,
    Gripping,
    Moving,
    Planning,
    Pushing,
    Reaching,
    Threatened,
    Using,
)
from carambola.skirmish.pushing import shove
from carambola.skirmish.relocating import cannot_arrive, cannot_leave, relocate
from carambola.skirmish.shapes import Relocate
from carambola.skirmish.traits import Ability, TraitKind
from carambola.skirmish.usage import openings_for, pick_piece
from carambola.text import later

FLY = TraitKind(
    "fly",
    later("Fly"),
    later("+1 Defense in melee against one who cannot fly. It ignores rough ground, climbs and falls."),
)


@FLY.on(BuildingHitRoll)
def _out_of_reach(me: Ability, roll: BuildingHitRoll) -> None:
    if roll.assault.melee and not has(roll.state, roll.by, FLY.name):
        add_once(roll.against, Modifier(FLY.name, 1, rule=rules.DEFENSE_MODIFIERS, name=FLY.title))


@FLY.on(Moving)
def _flies_over(me: Ability, moving: Moving) -> None:
    moving.ignores_rough = moving.climbs_free = True


@FLY.on(Falling)
def _never_falls(me: Ability, falling: Falling) -> None:
    falling.ignored = True


AGILE = TraitKind("agile", later("Agile"), later("It may move twice in a round."))


@AGILE.on(Moving)
def _twice(me: Ability, moving: Moving) -> None:
    moving.allowed = 2


CLIMBING = TraitKind(
    "climbing",
    later("Climbing"),
    later("It may end a move in a gap where its base does not fit, but not on a character."),
    spellings=["escalada", "trepar"],
)
WALL_CRAWLER = TraitKind(
    "wall-crawler",
    later("Wall-Crawler"),
    later("As Climbing, and a climb costs it no POW."),
    spellings=["trepamuros"],
)
PHASE_SHIFT = TraitKind(
    "phase-shift",
    later("Phase Shift"),
    later("It moves through scenery without climbing, but must end where its base fits."),
    spellings=["cambio de fase"],
)


@CLIMBING.on(Moving)
def _squeezes(me: Ability, moving: Moving) -> None:
    moving.squeezes = True


@WALL_CRAWLER.on(Moving)
def _crawls(me: Ability, moving: Moving) -> None:
    moving.squeezes = moving.climbs_free = True


@PHASE_SHIFT.on(Moving)
def _phases(me: Ability, moving: Moving) -> None:
    moving.through_scenery = True


INFILTRATOR = TraitKind(
    "infiltrator",
    later("Infiltrator"),
    later("It deploys anywhere that its base fits, but not touching an enemy."),
    spellings=["infiltrado"],
)


@INFILTRATOR.on(Deploying)
def _anywhere(me: Ability, deploying: Deploying) -> None:
    deploying.anywhere = True


HELD = TraitKind(
    "cannot-move",
    later("Cannot move"),
    later("It cannot move or be displaced by its own powers. It can still be placed, pushed or thrown."),
    sort="state",
    harms=True,
)


@HELD.on(Moving)
def _held(me: Ability, moving: Moving) -> None:
    if moving.how != "place":
        moving.objections.append(note("cannot-move", me.rule, who=me.who, name=me.name))


TOUGHNESS = TraitKind("toughness", later("Toughness"), later("It is pushed or thrown X inches less."), amount=1)
IMMOVABLE = TraitKind(
    "immovable",
    later("Immovable"),
    later("Nobody can move, push or throw it."),
    sort="state",
    helps_against=lambda trait, assault: assault.grab or _may_push(assault),
)


def _may_push(assault: Assault) -> bool:
    return any(each.name.startswith("push") for each in (*assault.riders, *assault.on_overload, *assault.on_critical))


@TOUGHNESS.on(Pushing)
def _pushed_less(me: Ability, pushing: Pushing) -> None:
    pushing.inches, pushing.changed_by = pushing.inches - me.amount, me


@TOUGHNESS.on(Gripping)
def _thrown_less(me: Ability, grip: Gripping) -> None:
    grip.shortened = max(grip.shortened, me.amount)


@IMMOVABLE.on(Pushing, order=1)
def _not_pushed(me: Ability, pushing: Pushing) -> None:
    pushing.inches, pushing.changed_by = 0, me


@IMMOVABLE.on(Gripping)
def _not_thrown(me: Ability, grip: Gripping) -> None:
    grip.objections.append(note("cannot-be-thrown", me.rule, who=me.who, name=me.name))


NO_OBJECTIVES = TraitKind(
    "no-objectives", later("No objectives"), later("It cannot take or carry an objective."), sort="state"
)
CARRIES_MANY = TraitKind(
    "carries-many", later("Carries many"), later("It may carry more than one objective."), sort="power"
)


@NO_OBJECTIVES.on(Reaching)
def _no_objectives(me: Ability, reaching: Reaching) -> None:
    reaching.objections.append(note("no-objectives", me.rule, who=me.who, name=me.name))


@CARRIES_MANY.on(Reaching)
def _carries_many(me: Ability, reaching: Reaching) -> None:
    reaching.carries_many = True


RELOCATE = TraitKind(
    "relocate",
    later("Move, displace or place"),
    later("The character goes somewhere else, without using the round’s move."),
    sort="shape",
)


def _companions(state: State, me: Ability) -> list[str]:
    beside = (id for id in friends_of(state, me.who) if may_be_within(state, me.who, id, 0))
    free = (id for id in beside if not cannot_leave(Character(state, id), me.shaped(Relocate)))
    return [id for id in free if not audience(state).tell(Gripping.asking(state, id, me.who)).objections]


@RELOCATE.on(Planning)
def _plan(me: Ability, plan: Planning) -> Steps[None]:
    shape, mover, friend = me.shaped(Relocate), Character(plan.state, me.who), plan.friend
    plan.objections += cannot_leave(mover, shape)
    if shape.with_friend:
        beside = _companions(plan.state, me)
        friend = friend or next(iter(beside), None)
        if friend not in beside:
            plan.objections.append(note("no-friend-in-contact", me.rule))
            plan.waivable = friend not in (None, me.who) and are_friends(plan.state, me.who, friend or "")
    if isinstance(plan.at, str):
        plan.objections.append(note("needs-a-point", rules.RELOCATING))
        plan.waivable = False
    elif plan.at is not None:
        plan.objections += (yield from cannot_arrive(plan.play, mover, shape, plan.at, friend))[1]


def _go(me: Ability, using: Using) -> Steps[None]:
    shape, friend = me.shaped(Relocate), None
    if shape.with_friend:
        friend = using.friend or (yield from pick_piece(using.play, me, _companions(using.state, me)))
    assert not isinstance(using.at, str)
    yield from relocate(using.play, me, shape, using.at, friend)
    if shape.influence:
        bestow(using.play, me, me.who, shape.influence)


RELOCATE.on(Using)(_go)


@RELOCATE.on(Threatened)
def _get_away(me: Ability, threat: Threatened) -> None:
    play, mover = threat.play, Character(threat.state, me.who)

    def go() -> Steps[None]:
        yield from _go(me, Using(state=threat.state, play=play, who=me.who, at=None))
        yield from follow(play, threat.assault)

    shape = me.shaped(Relocate)
    if me.is_reactive and not cannot_leave(mover, shape) and (not shape.with_friend or _companions(threat.state, me)):
        threat.openings += openings_for(play, me, go, note("would-get-away"))


RALLY = TraitKind(
    "rally",
    later("Rally"),
    later("Every friend in range is pushed up to X inches toward it."),
    sort="power",
    amount=4,
)


@RALLY.on(Using)
def _rally(me: Ability, using: Using) -> Steps[None]:
    near = yield from around(using.play, me, me.range)
    for id in friends_of(using.state, me.who):
        friend = Character(using.state, id)
        if id in near and (shoved := (yield from shove(using.play, friend, me.who, me.amount, me.rule, toward=True))):
            yield from fall(using.play, friend, shoved.landing.drop, "")
