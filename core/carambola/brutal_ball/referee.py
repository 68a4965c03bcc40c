"""Fouls: the three published offences, the sending-off roll, and the foul check of a dirty trick."""

from enum import StrEnum
from typing import Literal

from carambola.brutal_ball import rules
from carambola.brutal_ball.checks import Pool, count_sixes, normal
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.landing import clear_up
from carambola.brutal_ball.marks import announce
from carambola.brutal_ball.moments import Whistle
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.records import GONE, Condition, HouseRules, Player, Referee, Turn
from carambola.engine.notes import Note, Rule, note
from carambola.engine.state import State
from carambola.engine.steps import Choice, Option, Play, Steps

_POINT_IT_OUT, _LET_IT_PASS = Option(True, note("option.point-it-out")), Option(False, note("option.let-it-pass"))


class Offence(StrEnum):
    SIZE_ABUSE = "size-abuse"
    AGGRESSION = "aggression"
    TOO_MANY = "too-many"


def notice(incident: Incident, who: str, offence: Offence) -> None:
    """The referee sees it now, and acts once the play is over."""
    if incident.state.get(HouseRules).referee is not Referee.OFF:
        incident.play.log("offence", rules.OFFENCES, who=who, offence=offence)
        incident.offenders.append(who)


def end_the_play(incident: Incident) -> Steps[None]:
    yield from clear_up(incident)
    while incident.offenders:
        yield from sending_off_roll(incident.play, incident.offenders.pop(0))


def sending_off_roll(play: Play, who: str, more: Pool = (), name: str = "sending-off") -> Steps[bool]:
    """Any six sends him off. True if it does."""
    state, house = play.state, play.state.get(HouseRules)
    if house.referee is Referee.OFF or state.get(Player, who).state in GONE:
        return False
    if house.referee is Referee.REMIND:
        play.log("referee-due", rules.OFFENCES, who=who, step=name)
        return False
    pool = normal("referee", house.sending_off_dice, rules.SENDING_OFF) + more
    if not pool or not (yield from count_sixes(play, name, rules.SENDING_OFF, who, pool)):
        return False
    whistle = yield from announce(Whistle(state=state, play=play, who=who))
    if not whistle.cancelled:
        yield from send_off(play, who, rules.SENDING_OFF)
    return not whistle.cancelled


def foul_check(play: Play, who: str) -> Steps[bool]:
    """The same roll, before a dirty trick or because of one."""
    return sending_off_roll(play, who, name="foul-check")


def send_off(play: Play, who: str, rule: Rule) -> Steps[None]:
    incident = Incident(play)
    play.log("sent-off", rule, who=who, square=play.state.get(Player, who).at)
    incident.take_off(who, Condition.SENT_OFF)
    yield from clear_up(incident)


def one_too_many(play: Play, who: str) -> Steps[None]:
    """He has come on over the limit. If a rival points it out he is sent off, with no roll."""
    referee = play.state.get(HouseRules).referee
    if referee is not Referee.OFF:
        play.log("offence", rules.TOO_MANY, who=who, offence=Offence.TOO_MANY)
    choice = Choice(name="too-many", rule=rules.TOO_MANY, who=who, owner="", options=(_POINT_IT_OUT, _LET_IT_PASS))
    if referee is Referee.ON and (yield from choice.ask(play)):
        yield from send_off(play, who, rules.TOO_MANY)


class CallFoul(Order):
    """An offence by `by` that the coaches saw and Carambola did not."""

    do: Literal["foul"] = "foul"
    offence: Offence

    def headline(self) -> Note:
        return note("do.foul", who=self.by, offence=self.offence)

    def refusals(self, state: State) -> list[Note]:
        if not self.can_be_waived(state):
            return (
                [note("no-referee", rules.OFFENCES)]
                if _is_absent(state)
                else [note("out", rules.OFFENCES, who=self.by)]
            )
        return [note("match-over", rules.MATCH)] if state.get(Turn).finished else []

    def can_be_waived(self, state: State) -> bool:
        return not _is_absent(state) and state.get(Player, self.by).state not in GONE

    def carry_out(self, play: Play) -> Steps[None]:
        if self.offence is Offence.TOO_MANY:
            yield from send_off(play, self.by, rules.TOO_MANY)
        else:
            yield from sending_off_roll(play, self.by)


def _is_absent(state: State) -> bool:
    return state.get(HouseRules).referee is Referee.OFF
