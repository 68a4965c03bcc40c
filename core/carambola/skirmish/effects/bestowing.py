"""The shapes of power that work on characters: a lasting change, damage, healing or POW."""

from collections.abc import Callable
from functools import partial

from carambola.engine.effects import Role
from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Option, Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.blows import Assault, Blow
from carambola.skirmish.characters import Character, are_friends, characters_in_play
from carambola.skirmish.damage import hurt
from carambola.skirmish.dice import check
from carambola.skirmish.effects.common import around, cancel, gain_pow, heal, may_be_within
from carambola.skirmish.in_force import audience, can_be_helped
from carambola.skirmish.lasting import bestow, described
from carambola.skirmish.moments import Endangered, Gripping, Planning, Reacting, Threatened, Using
from carambola.skirmish.nearness import nearest_first
from carambola.skirmish.pieces import Area, Figure, is_in_play
from carambola.skirmish.powers import helps, range_of, switched_on
from carambola.skirmish.questions.aiming import Range
from carambola.skirmish.questions.areas import WithinReach
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.questions.measuring import as_far_as_known
from carambola.skirmish.shapes import Bestow, Charge, Harm, Heal, Influence, OnCharacters
from carambola.skirmish.sighting import looking, sight, untargetable
from carambola.skirmish.stats import DEFENSE_AGAINST, Nature
from carambola.skirmish.traits import TRAITS, Ability, TraitKind
from carambola.skirmish.usage import openings_for, pick, pick_piece
from carambola.text import later

BESTOW = TraitKind(
    "bestow",
    later("Lasting change"),
    later("It changes a character for a time. An area holds on whoever is in it, for as long as they are."),
    sort="shape",
)
HARM = TraitKind("harm", later("Damage"), later("It does damage with no hit roll."), sort="shape")
HEAL = TraitKind("heal", later("Healing"), later("It heals damage."), sort="shape")
CHARGE = TraitKind("charge", later("More POW"), later("It gives POW."), sort="shape")


def _range(me: Ability) -> float:
    return range_of(me.power) if me.power else 0


def _cannot_aim_at(play: Play, me: Ability, id: str) -> Steps[list[Note]]:
    state, whom, inches = play.state, me.shaped(OnCharacters).whom, _range(me)
    objections = untargetable(state, me.who, id)
    if whom != "character" and are_friends(state, me.who, id) != (whom == "friend"):
        objections.append(note("not-a-friend" if whom == "friend" else "not-an-enemy", rules.AIMED_POWERS, target=id))
    if id == me.who:
        return objections
    if not inches:
        near = WithinReach(name="contact", rule=rules.CONTACT, who=me.who, owner="", state=state, other=id)
        apart = (
            [] if (yield from near.ask(play)) else [note("not-in-contact", rules.AIMED_POWERS, who=me.who, target=id)]
        )
        return apart + objections
    question = Range(
        name="range",
        rule=rules.AIMED_POWERS,
        also=(rules.MEASURING, rules.LINE_OF_SIGHT),
        who=me.who,
        owner=Character(state, me.who).team,
        pieces=(id,),
        state=state,
        aim=id,
        likely_distance=inches,
        trusted=not looking(state, me.who, id, inches, None).hidden_by,
    )
    sighting, unseen = yield from sight(play, question, inches, None)
    if sighting.distance > inches:
        objections.append(note("too-far", rules.AIMED_POWERS, inches=sighting.distance, most=inches))
    return objections + unseen


def _may_aim_at(state: State, me: Ability, id: str) -> bool:
    return not as_far_as_known(state, _cannot_aim_at(Play(state), me, id), [])


def _targets(state: State, me: Ability) -> list[str]:
    """The nearest first, and enemies before friends unless it helps."""
    allowed = (each.id for each in characters_in_play(state) if _may_aim_at(state, me, each.id))
    return sorted(nearest_first(state, me.who, allowed), key=lambda id: are_friends(state, me.who, id) != helps(me))


def _plan(me: Ability, plan: Planning) -> Steps[None]:
    if not me.shaped(OnCharacters).takes:
        return
    if isinstance(plan.at, str) and plan.state.find(Figure, plan.at):
        plan.objections += yield from _cannot_aim_at(plan.play, me, plan.at)
    elif plan.at is not None or not _targets(plan.state, me):
        plan.objections.append(note("nobody-in-range" if plan.at is None else "needs-a-character", rules.AIMED_POWERS))
        plan.waivable = False


def _for_each(me: Ability, using: Using, apply: Callable[[str], Steps[None] | None], what: list[Note]) -> Steps[None]:
    """Applies it to each of those that it is for, unless they resist."""
    shape, state, play = me.shaped(OnCharacters), using.state, using.play
    ids = [me.who]
    if shape.is_area:
        near = yield from around(play, me, _range(me))
        ids = [id for id in (*ids * helps(me), *near) if shape.whom == "everyone" or are_friends(state, me.who, id)]
    elif shape.takes:
        ids = [using.at if isinstance(using.at, str) else (yield from pick_piece(play, me, _targets(state, me)))]
    for id in ids:
        if helps(me) and not can_be_helped(state, id, me.who):
            play.log("gains-nothing", me.rule, who=id, name=me.name)
        elif is_in_play(state, id) and not (yield from _resists(play, me, id, what)) and (steps := apply(id)):
            yield from steps


def _resists(play: Play, me: Ability, id: str, what: list[Note]) -> Steps[bool]:
    attribute, target = me.shaped(OnCharacters).resisted_by, Character(play.state, id)
    if attribute is None or (attribute == "agility" and target.is_ko):
        return False
    why = (note("may-resist", who=id, name=me.name),)
    passed, failed = note("resists"), note("would-give", what=what)
    if resisted := (yield from check(play, target, attribute, (me.rule,), passed=passed, failed=failed, occasion=why)):
        play.log("resisted", me.rule, who=id, name=me.name)
    return resisted


for _kind in (BESTOW, HARM, HEAL, CHARGE):
    _kind.on(Planning)(_plan)


@HARM.on(Using)
def _harm(me: Ability, using: Using) -> Steps[None]:
    shape = me.shaped(Harm)
    blow = Blow(shape.damage, me.rule, (shape.nature, shape.type), by=me.who)
    what = [note("so-much-damage", amount=shape.damage)]
    return _for_each(me, using, lambda id: hurt(using.play, Character(using.state, id), blow, ""), what)


@HEAL.on(Using)
def _heal(me: Ability, using: Using) -> Steps[None]:
    return _for_each(me, using, lambda id: heal(using.play, me, id, me.shaped(Heal).amount), [])


@CHARGE.on(Using)
def _charge(me: Ability, using: Using) -> Steps[None]:
    return _for_each(me, using, lambda id: gain_pow(using.play, me, id, me.shaped(Charge).amount), [])


def _bestow(me: Ability, using: Using, against: Assault | None = None) -> Steps[None]:
    shape, play = me.shaped(Bestow), using.play
    influence = yield from _one_of(play, me, against)
    if not shape.is_area or shape.resisted_by:
        give = partial(bestow, play, me, influence=influence, lasts=shape.lasts, stacks=shape.stacks)
        yield from _for_each(me, using, give, described(influence))
        return
    told = [] if has_board(using.state) else (yield from around(play, me, _range(me)))
    area = Area(inches=_range(me), friends_only=shape.whom == "friends", helps=helps(me), told=tuple(told))
    bestow(play, me, me.who, influence, shape.lasts, area=area)


def _one_of(play: Play, me: Ability, against: Assault | None) -> Steps[Influence]:
    """In answer to an attack, the one that bears on it needs no asking."""
    shape = me.shaped(Bestow)
    if shape.alternative is None:
        return shape.influence
    both = {_name_of(each, index): each for index, each in enumerate((shape.influence, shape.alternative), 1)}
    options = [Option(name, note("would-give", what=described(each))) for name, each in both.items()]
    useful = [option for option in options if against and _bears_on(both[option.value], against)]
    return both[(yield from pick(play, me, options, settled=useful[0] if len(useful) == 1 else None))]


def _name_of(influence: Influence, place: int) -> str:
    """The nature that it guards against, which is how a situation file names it."""
    natures = [nature for nature in Nature if _bears_on(influence, Assault(by="", target="", nature=nature, types=()))]
    return natures[0].value if len(natures) == 1 and (place == 1 or natures[0] is not Nature.PHYSICAL) else str(place)


def _bears_on(influence: Influence, assault: Assault, *, rolled_for: bool = True) -> bool:
    if rolled_for and influence.changes.get(DEFENSE_AGAINST[assault.nature], 0) > 0:
        return True
    kinds = ((TRAITS[each.name], each) for each in influence.traits)
    shielding = ((kind, each) for kind, each in kinds if rolled_for or kind.name in ("resistance", "immunity"))
    return any(kind.helps_against and kind.helps_against(each, assault) for kind, each in shielding)


def _react(me: Ability, threat: Reacting) -> None:
    state, play, shape, assault = threat.state, threat.play, me.shaped(Bestow), threat.assault
    if not me.is_reactive or not are_friends(state, me.who, threat.who) or not can_be_helped(state, threat.who, me.who):
        return
    if shape.is_area:
        reaches = may_be_within(state, me.who, threat.who, _range(me))
    else:
        reaches = _may_aim_at(state, me, threat.who) if shape.takes else threat.who == me.who
    if not reaches or switched_on(Character(state, me.who), me):
        return

    def take() -> Steps[None]:
        yield from _bestow(me, Using(state=state, play=play, who=me.who, at=threat.who), assault)
        if assault.grab and audience(state).tell(Gripping.asking(state, threat.who, assault.by)).objections:
            cancel(play, me, assault)

    options = [each for each in (shape.influence, shape.alternative) if each]
    useful = [each for each in options if _bears_on(each, assault, rolled_for=isinstance(threat, Threatened))]
    if useful or isinstance(threat, Threatened):
        effect = note("would-give", what=described((useful or options)[0]))
        threat.openings += openings_for(play, me, take, effect, foregone=None if useful else False)


BESTOW.on(Using)(_bestow)
BESTOW.on(Threatened, Role.ANY)(_react)
BESTOW.on(Endangered, Role.ANY)(_react)
