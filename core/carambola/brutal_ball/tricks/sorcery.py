"""Fire sorcery. Of its four forms only the bolt's rule is known."""

from collections.abc import Sequence
from typing import Literal

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import action_over, activate, standing_refusals
from carambola.brutal_ball.checks import EVERY_FAILURE, attribute, charge, check, count_sixes, normal, rival_dice
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.landing import clear_up
from carambola.brutal_ball.marks import THIS_TURN, Marked, MarkEffect, is_able, through_turn_of, until_turn_of
from carambola.brutal_ball.moments import Acting, Listing
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.questions import HowFar, UnderTheFlight, count_rivals
from carambola.brutal_ball.records import (
    INFIRMARY,
    Coach,
    Condition,
    HouseRules,
    Player,
    Policy,
    Turn,
    ball_held_by,
    team_of,
)
from carambola.brutal_ball.referee import end_the_play
from carambola.brutal_ball.sheets import TrickName
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.tricks.trick import Trick, Use, choose_number, resists, rivals_in_play
from carambola.brutal_ball.wounds import WORST_INJURY, injure, knock_down
from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, note
from carambola.engine.pool_check import EVERY_MARGIN
from carambola.engine.prospects import Prospect
from carambola.engine.rolls import Unit
from carambola.engine.state import State
from carambola.engine.steps import Choice, Option, Play, Steps
from carambola.engine.values import Id

FORMS = ("bolt", "ball", "flare", "touch")
MOST_POWER = 9
BOLT_SEGMENT = 4
SPELLS_A_TURN = 2
_DODGE, _TAKE = Option("dodge", note("react.dodge")), Option("take", note("react.take"))


def _only_once(state: State, who: str) -> list[Note]:
    return [note("already-a-sorcerer", SORCERY.rule, who=who)] if SORCERY.marks(state, who) else []


SORCERY: Trick = Trick(TrickName.SORCERY, refusals=_only_once)
IMMOBILE = MarkEffect("immobile", SORCERY.rule)
SPELL = MarkEffect("spell", SORCERY.rule)


@SORCERY.when_played
def _take_up_sorcery(use: Use) -> Steps[None]:
    """The stability roll: one six leaves him immobile for a turn, and two incapacitate him."""
    play, state, who, rule = use.play, use.state, use.by, SORCERY.rule
    options = [Option(form, note("option.form", form=form)) for form in FORMS]
    form = yield from Choice(name="sorcery-form", rule=rule, who=who, owner=use.team, options=options).ask(play)
    power = yield from choose_number(play, "sorcery-power", rule, who, use.team, range(1, MOST_POWER + 1))
    sixes = yield from count_sixes(play, "stability", rule, who, SORCERY.dice(power, Unit.D6), 2)
    if sixes > 1:
        injure(incident := Incident(play), who, len(INFIRMARY), rule)
        yield from clear_up(incident)
        return
    SORCERY.lay(state, who, use.team, "", amount=power, form=form)
    play.log("sorcerer", rule, who=who, form=form, power=power)
    if sixes:
        is_their_turn = state.get(Turn).team in (None, use.team)
        IMMOBILE.lay(state, who, use.team, (until_turn_of if is_their_turn else through_turn_of)(use.team))
        play.log("immobile", rule, who=who)


@IMMOBILE.on(Acting)
def _hold_still(held: Marked, acting: Acting) -> None:
    acting.refusals.append(note("immobile", SORCERY.rule, who=acting.who))


@SORCERY.on(Listing)
def _offer_to_cast(held: Marked, listing: Listing) -> None:
    state, who = listing.state, listing.who
    targets: Sequence[str | None] = rivals_in_play(state, who) if held.mark.form == "bolt" else [None]
    why_not = Cast(by=who).refusals(state) or ([] if targets else [note("no-victim", SORCERY.rule)])
    listing.prospects.append(Prospect("cast", tuple(why_not), lambda: [Cast(by=who, target=each) for each in targets]))


class Cast(Order):
    do: Literal["cast"] = "cast"
    target: Id | None = None
    """Of a bolt."""

    @property
    def other(self) -> str:
        return self.target or ""

    def headline(self) -> Note:
        return note("do.bolt" if self.target else "do.cast", who=self.by, target=self.other)

    def fits(self, state: State) -> bool:
        return super().fits(state) and self.target in (None, *rivals_in_play(state, self.by))

    def refusals(self, state: State) -> list[Note]:
        return standing_refusals(state, self.by) + ([] if self._power_left(state) else [note("no-power", SORCERY.rule)])

    def can_be_waived(self, state: State) -> bool:
        return sight(state).is_in_play(self.by) and self._power_left(state) > 0

    def carry_out(self, play: Play) -> Steps[None]:
        state, who, team, incident = play.state, self.by, team_of(play.state, self.by), Incident(play)
        activate(state, who)
        powers = range(self._power_left(state), 0, -1)
        power = yield from choose_number(play, "spell-power", SORCERY.rule, who, team, powers)
        SPELL.lay(state, who, team, THIS_TURN, amount=power)
        if self.target:
            yield from _bolt(incident, who, self.target, power)
        else:
            play.log("left-to-you", SORCERY.rule, rest=SORCERY.name)
        incident.offenders.append(who)
        yield from end_the_play(incident)

    def _power_left(self, state: State) -> int:
        spells = SPELL.marks(state, self.by)
        power = max((mark.amount for mark in SORCERY.marks(state, self.by)), default=0)
        return max(power - sum(spell.amount for spell in spells), 0) if len(spells) < SPELLS_A_TURN else 0


def _bolt(incident: Incident, who: str, target: str, power: int) -> Steps[None]:
    """A pass roll. It then reaches each rival under its flight, and the target, until one fails to dodge it."""
    play, state, rule = incident.play, incident.state, SORCERY.rule
    team, aim = team_of(state, who), state.get(Player, target).at
    reach = HowFar(name="range", rule=rule, who=who, owner=team, state=state, aim=aim, projectile="")
    distance, rivals = yield from reach.ask(play)
    segments = max(-(-distance // BOLT_SEGMENT), 1)
    against = normal("segments", segments * state.get(HouseRules).dice_per_segment, rules.THROW) + rival_dice(rivals)
    roll = check(state, "bolt", rule, who, attribute(state, who, "throw"), against, margins=(-1, EVERY_MARGIN[1]))
    result = yield from roll.ask(play)
    if result.outcome is not Outcome.FAILURE:
        flight = UnderTheFlight(name="under-flight", rule=rule, who=who, owner=team, state=state, aim=aim)
        for each in dict.fromkeys((*(yield from flight.ask(play)), target)):
            if (failure_level := (yield from _dodge(play, each, result.level))) is not None:
                yield from _scorch(incident, each, failure_level, power)
                break
    if result.outcome is not Outcome.SUCCESS:
        action_over(play, who)


def _dodge(play: Play, who: str, level: int) -> Steps[int | None]:
    """The level by which he fails, or None if it misses him."""
    state = play.state
    coach = state.get(Coach, team_of(state, who))
    if state.get(Player, who).state is Condition.PRONE or not is_able(state, who):
        return 0
    settled = {Policy.ALWAYS: _DODGE, Policy.NEVER: _TAKE}.get(coach.dodge)
    options = (_DODGE, _TAKE)
    choice = Choice(name="react-bolt", rule=SORCERY.rule, who=who, owner=coach.id, options=options, settled=settled)
    if (yield from choice.ask(play)) == _TAKE.value:
        return 0
    against = charge("success-level", level) + rival_dice((yield from count_rivals(play, who, "")))
    roll = check(
        state, "dodge-bolt", rules.BOLT_DICE, who, attribute(state, who, "agility"), against, margins=EVERY_FAILURE
    )
    result = yield from roll.ask(play)
    return None if result.outcome is Outcome.SUCCESS else result.level


def _scorch(incident: Incident, who: str, failure_level: int, power: int) -> Steps[None]:
    play, state = incident.play, incident.state
    if (yield from resists(play, who)):
        return
    against = charge("dodge-level", failure_level) + charge("power", power)
    toughness = attribute(state, who, "toughness")
    roll = check(state, "scorch", rules.BOLT_DICE, who, toughness, against, margins=(WORST_INJURY, 1))
    result = yield from roll.ask(play)
    if result.outcome is Outcome.FAILURE:
        injure(incident, who, result.level, rules.BOLT_DICE)
    elif result.outcome is Outcome.TIE:
        knock_down(incident, who, rules.BOLT_DICE)
    elif ball_held_by(state, who):
        play.log("left-to-you", SORCERY.rule, rest="keep-ball")
