"""Powers that one character has, and that no shape describes."""

from carambola.engine.effects import Role
from carambola.engine.notes import note
from carambola.engine.steps import Steps
from carambola.skirmish.blows import Blow
from carambola.skirmish.cards import MM_PER_INCH, base_radius
from carambola.skirmish.characters import Character, are_friends, characters_in_play
from carambola.skirmish.damage import strike
from carambola.skirmish.dice import check
from carambola.skirmish.effects.common import around, heal, tick
from carambola.skirmish.geometry.outlines import Point, heading_to
from carambola.skirmish.lasting import bestow, given_by
from carambola.skirmish.moments import BuildingHitRoll, Damaged, Felled, Felling, Planning, Using
from carambola.skirmish.nearness import is_watched_from, nearest_first
from carambola.skirmish.pieces import MIDDLE, Figure, piece
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.shapes import Influence
from carambola.skirmish.stats import Nature
from carambola.skirmish.traits import Ability, TraitKind
from carambola.skirmish.usage import pick_piece
from carambola.text import later

FEEDS = TraitKind(
    "feeds", later("Feeds"), later("It heals X whenever it incapacitates another character."), sort="power", amount=2
)


@FEEDS.on(Felled, Role.BY)
def _feed(me: Ability, felled: Felled) -> None:
    heal(felled.play, me, me.who, me.amount)


MOMENTUM = TraitKind(
    "momentum",
    later("Momentum"),
    later("Each enemy that it incapacitates gives +1 Speed and +1 Physical Defense for the match, up to X times."),
    sort="power",
    amount=3,
)


@MOMENTUM.on(Felled, Role.BY)
def _gather_pace(me: Ability, felled: Felled) -> None:
    if not are_friends(felled.state, me.who, felled.who) and len(given_by(felled.state, me.name, me.who)) < me.amount:
        bestow(felled.play, me, me.who, Influence(changes={"speed": 1, "defense": 1}), "match", stacks=True)


MERCY = TraitKind(
    "mercy",
    later("Mercy"),
    later("It checks Willpower on incapacitating another. On a failure, the victim stays with 1 Endurance."),
    sort="power",
    harms=True,
)


@MERCY.on(Felling, Role.BY)
def _mercy(me: Ability, felling: Felling) -> Steps[None]:
    if felling.who == me.who:
        return
    play, holder, why = felling.play, Character(felling.state, me.who), (note("because-of", name=me.name),)
    passed, failed = note("would-be-incapacitated", who=felling.who), note("spared", who=felling.who)
    if not (yield from check(play, holder, "willpower", (me.rule,), passed=passed, failed=failed, occasion=why)):
        felling.spared = True
        play.log("spared", me.rule, who=felling.who)


BACKLASH = TraitKind(
    "backlash",
    later("Backlash"),
    later("Whenever it damages another character, one other friend in range takes X damage."),
    sort="power",
    amount=1,
    harms=True,
)


@BACKLASH.on(Damaged, Role.BY)
def _backlash(me: Ability, damaged: Damaged) -> Steps[None]:
    state, play = damaged.state, damaged.play
    others = [
        each.id for each in characters_in_play(state) if each.id != me.who and are_friends(state, me.who, each.id)
    ]
    if damaged.who == me.who or damaged.blow.rule == me.rule or not others:
        return
    near = yield from around(play, me, me.range)
    if friends := nearest_first(state, me.who, (id for id in others if id in near)):
        friend = yield from pick_piece(play, me, friends)
        play.log("backlash", me.rule, who=friend, name=me.name)
        yield from strike(play, friend, Blow(me.amount, me.rule, (), by=me.who), "")


SPOTTERS = TraitKind(
    "spotters",
    later("Spotter tokens"),
    later(
        "It drops a token in contact, 3 at most. Anyone within X inches and sight of one "
        "has −1 Physical Defense against it, for each token."
    ),
    sort="power",
    amount=4,
    takes="point",
)
TOKEN_RADIUS = 15 / MM_PER_INCH
_MOST_TOKENS = 3


def _beside(holder: Character, toward: Point) -> Point:
    (x, y), far = holder.figure.at, base_radius(holder.card) + TOKEN_RADIUS
    dx, dy = heading_to((x, y), toward)
    return round(x + dx * far, 3), round(y + dy * far, 3)


@SPOTTERS.on(Planning)
def _may_drop(me: Ability, plan: Planning) -> None:
    if len(given_by(plan.state, me.name, me.who)) >= _MOST_TOKENS:
        plan.objections.append(note("no-token-left", me.rule, most=_MOST_TOKENS))


@SPOTTERS.on(Using)
def _drop(me: Ability, using: Using) -> None:
    """The token touches its base, on the side of whatever is pointed at, or else of the nearest enemy."""
    state, holder = using.state, Character(using.state, me.who)
    enemies = nearest_first(state, me.who, (each.id for each in characters_in_play(state) if each.team != holder.team))
    aim = using.at or next(iter(enemies), MIDDLE)
    at = _beside(holder, piece(state, aim).at if isinstance(aim, str) else aim) if has_board(state) else None
    bestow(using.play, me, me.who, Influence(), "match", stacks=True, at=at)
    using.play.log("token-dropped", me.rule, who=me.who, name=me.name)


@SPOTTERS.on(BuildingHitRoll, Role.BY)
def _spotted(me: Ability, roll: BuildingHitRoll) -> None:
    if roll.assault.nature is not Nature.PHYSICAL or not roll.state.find(Figure, roll.who):
        return
    for token in given_by(roll.state, me.name, me.who):
        if token.at is None:
            tick(me, roll, note("if-near-a-token", me.rule, name=me.name, inches=me.amount), -1)
        elif is_watched_from(roll.state, token.at, TOKEN_RADIUS, roll.who, me.amount):
            roll.against.append(me.modifier(-1))
