"""Skills that work on the order of play, or on friends as they activate."""

from functools import partial

from carambola.engine.effects import Role
from carambola.engine.notes import note
from carambola.engine.steps import Option, Play, Steps
from carambola.skirmish.activations import waiting
from carambola.skirmish.cards import Frequency
from carambola.skirmish.characters import Character, are_friends
from carambola.skirmish.dice import check
from carambola.skirmish.effects.common import friends_of, gain_pow, is_called, may_be_within
from carambola.skirmish.in_force import can_be_helped
from carambola.skirmish.moments import Activated, ActivationEnded, CountingPasses, Drawing, FillingBag
from carambola.skirmish.questions.aiming import Range, Sighting
from carambola.skirmish.questions.areas import Near
from carambola.skirmish.questions.measuring import as_far_as_known
from carambola.skirmish.sighting import sight
from carambola.skirmish.traits import Ability, TraitKind
from carambola.skirmish.usage import openings_for, pick, pick_piece, takes_up
from carambola.text import later

LEADERSHIP = TraitKind(
    "leadership",
    later("Leadership"),
    later(
        "A friend within X inches whose printed Power is lower gains 1 POW as it activates, unless it is a leader too."
    ),
    spellings=["liderazgo"],
    amount=4,
)


@LEADERSHIP.on(Activated, Role.ANY)
def _lead(me: Ability, moment: Activated) -> Steps[None]:
    state, follower = moment.state, Character(moment.state, moment.who)
    if LEADERSHIP.name in moment.heard or not are_friends(state, me.who, follower.id) or follower.has(LEADERSHIP.name):
        return
    if follower.card.power >= Character(state, me.who).card.power or not can_be_helped(state, follower.id, me.who):
        return
    near = Near(
        name="near", rule=me.rule, who=follower.id, owner=follower.team, state=state, other=me.who, inches=me.amount
    )
    if (yield from near.ask(moment.play)):
        moment.heard.add(LEADERSHIP.name)
        gain_pow(moment.play, me, follower.id, 1)


TRANSFERENCE = TraitKind(
    "power-transference",
    later("Power Transference"),
    later("As it activates, it may give up to X POW to a friend within 4″."),
    spellings=["power transfer", "transferencia de poder"],
    amount=2,
    optional=True,
)
_TRANSFER_REACH = 4


@TRANSFERENCE.on(Activated, order=2)
def _transfer(me: Ability, moment: Activated) -> Steps[None]:
    state, play, giver = moment.state, moment.play, Character(moment.state, me.who)
    friends = [id for id in friends_of(state, me.who) if may_be_within(state, me.who, id, _TRANSFER_REACH)]
    amounts = [Option(n, note("so-much-pow", amount=n)) for n in range(me.amount, 0, -1) if giver.can_pay(n)]
    if friends and amounts and (yield from takes_up(play, me, note("would-transfer", amount=amounts[0].value))):
        friend = yield from pick_piece(play, me, friends)
        amount = yield from pick(play, me, amounts)
        giver.pay(amount)
        gain_pow(play, me, friend, amount)


COMRADE = TraitKind(
    "comrade",
    later("Comrade"),
    later("The character named may activate straight after it."),
    spellings=["camarada"],
    of="name",
    optional=True,
)
ORDER = TraitKind(
    "order",
    later("Order"),
    later("As its activation ends, a friend that it sees within 5″ may activate at once."),
    spellings=["orden"],
    optional=True,
)
TACTICIAN = TraitKind(
    "master-tactician",
    later("Master Tactician"),
    later("As its activation ends, a passed Willpower check lets any friend activate at once."),
    spellings=["master tactitian", "maestro táctico"],
    optional=True,
)
_ORDER_REACH = 5


def _ready(me: Ability, ended: ActivationEnded) -> list[str]:
    """The friends who could follow it."""
    if ended.follower or Character(ended.state, me.who).is_ko:
        return []
    unactivated = {figure.id for figure in waiting(ended.state)}
    return [id for id in friends_of(ended.state, me.who) if id in unactivated]


def _call_on(me: Ability, ended: ActivationEnded, friends: list[str]) -> Steps[None]:
    ended.follower = yield from pick_piece(ended.play, me, friends)
    ended.play.log("follows-at-once", me.rule, who=ended.follower, name=me.name)


@COMRADE.on(ActivationEnded)
def _comrade(me: Ability, ended: ActivationEnded) -> Steps[None]:
    comrades = [id for id in _ready(me, ended) if is_called(ended.state, id, me.of)]
    if comrades and (yield from takes_up(ended.play, me, note("would-follow", who=comrades))):
        yield from _call_on(me, ended, comrades)


@ORDER.on(ActivationEnded, order=1)
def _order(me: Ability, ended: ActivationEnded) -> Steps[None]:
    state = ended.state

    def hears(id: str) -> bool:
        view = Range(
            name="view", rule=me.rule, who=me.who, owner="", state=state, aim=id, likely_distance=0, trusted=True
        )
        return not as_far_as_known(state, sight(Play(state), view, _ORDER_REACH, None), (Sighting(0, True), []))[1]

    friends = [id for id in _ready(me, ended) if may_be_within(state, me.who, id, _ORDER_REACH) and hears(id)]
    if friends and (yield from takes_up(ended.play, me, note("would-order", inches=_ORDER_REACH))):
        yield from _call_on(me, ended, friends)


@TACTICIAN.on(ActivationEnded, order=2)
def _tactician(me: Ability, ended: ActivationEnded) -> Steps[None]:
    friends, play = _ready(me, ended), ended.play
    if not friends or not (yield from takes_up(play, me, note("would-try-to-order"))):
        return
    passed, failed = note("friend-follows"), note("turn-passes")
    if (yield from check(play, Character(ended.state, me.who), "willpower", (me.rule,), passed=passed, failed=failed)):
        yield from _call_on(me, ended, friends)


STRATEGIST = TraitKind(
    "strategist",
    later("Strategist"),
    later("If it is on the table as a round starts, its side has one more Pass in that round."),
    spellings=["estratega"],
)
GREAT_STRATEGIST = TraitKind(
    "great-strategist",
    later("Great Strategist"),
    later("Its side has one more counter in the initiative bag."),
    spellings=["gran estratega"],
)
MASTERMIND = TraitKind(
    "mastermind",
    later("Mastermind"),
    later("Its side has one more counter in the initiative bag, and the rival one fewer."),
    spellings=["mente maestra"],
)
PERFECT_PLAN = TraitKind(
    "perfect-plan",
    later("Perfect Plan"),
    later("Once a match it may choose the initiative counter, or cancel an enemy’s Perfect Plan."),
    spellings=["plan perfecto"],
    frequency=Frequency.UNIQUE,
    optional=True,
)


@STRATEGIST.on(CountingPasses, Role.ANY)
def _one_more_pass(me: Ability, counting: CountingPasses) -> None:
    counting.passes[Character(counting.state, me.who).team] += 1


@GREAT_STRATEGIST.on(FillingBag, Role.ANY)
def _one_more_counter(me: Ability, bag: FillingBag) -> None:
    bag.counters[Character(bag.state, me.who).team] += 1


@MASTERMIND.on(FillingBag, Role.ANY)
def _takes_a_counter(me: Ability, bag: FillingBag) -> None:
    own = Character(bag.state, me.who).team
    for team in bag.counters:
        bag.counters[team] += 1 if team == own else -1


@PERFECT_PLAN.on(Drawing, Role.ANY)
def _plan(me: Ability, drawing: Drawing) -> None:
    plans, take = drawing.plans, partial(drawing.plans.append, me)
    if not plans:
        drawing.openings += openings_for(drawing.play, me, take, note("would-choose-counter"))
    elif len(plans) == 1 and not are_friends(drawing.state, me.who, plans[0].who):
        label = note("counter-the-plan", name=me.name, who=plans[0].who)
        drawing.openings += openings_for(drawing.play, me, take, note("would-draw-after-all"), label=label)


TraitKind("horde", later("Horde"), later("A team may have up to three copies of this card."), spellings=["horda"])
TraitKind(
    "joins-as-neutral",
    later("Joins as a Neutral"),
    later("It counts as Neutral in a team that has the character named."),
    sort="power",
    of="name",
)
