"""What a standing player can do about something coming at him: dodge it, intercept it or take the hit."""

from collections.abc import Sequence
from enum import StrEnum

from carambola.brutal_ball import rules
from carambola.brutal_ball.bounces import barge
from carambola.brutal_ball.checks import SUCCESS_OR_NOT, Pool, attribute, charge, check, rival_dice
from carambola.brutal_ball.incident import Flight, Incident
from carambola.brutal_ball.marks import immovable
from carambola.brutal_ball.pitch import COMPASS, Square, heading
from carambola.brutal_ball.questions import Room, RoomBeside, count_rivals
from carambola.brutal_ball.records import (
    Coach,
    HouseRules,
    Player,
    Policy,
    balls_held_by,
    carry,
    give_ball,
    is_player,
    passenger_of,
    put_at,
    set_on_his_feet,
    team_of,
)
from carambola.brutal_ball.referee import Offence, notice
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.sizes import size_gap
from carambola.engine.answers import Outcome
from carambola.engine.notes import Rule, note
from carambola.engine.steps import Choice, Option, Play, Steps


class Reaction(StrEnum):
    DODGE = "dodge"
    INTERCEPT = "intercept"
    TAKE = "take"


_DODGE, _INTERCEPT, _TAKE = (
    Option(each.value, note(f"react.{each}"), note(f"react.{each}.means")) for each in Reaction
)
_HOLD = Option("hold", note("option.hold"), note("option.hold.means"))
_EMPTY_HANDS = note("reminder.intercept", rules.INTERCEPT)


def react(flight: Flight, who: str, mover: str) -> Steps[Reaction]:
    state = flight.state
    coach = state.get(Coach, team_of(state, who))
    may_intercept = yield from _may_intercept(flight, who, mover)
    settled = {Policy.ALWAYS: _DODGE, Policy.NEVER: _TAKE}.get(coach.dodge)
    if may_intercept and coach.intercept is not Policy.NEVER:
        settled = _INTERCEPT if coach.intercept is Policy.ALWAYS else None
    choice = yield from Choice(
        name="react",
        rule=rules.REACT,
        who=who,
        owner=coach.id,
        about={"mover": mover},
        pieces=(mover,),
        reminders=sight(state).reminders(_EMPTY_HANDS) if may_intercept else (),
        stage="impact",
        options=(_DODGE, _INTERCEPT, _TAKE) if may_intercept else (_DODGE, _TAKE),
        settled=settled,
    ).ask(flight.play)
    return Reaction(choice)


def _may_intercept(flight: Flight, who: str, mover: str) -> Steps[bool]:
    """A ball, or a much smaller player if there is room to set him down; never with a ball in hand."""
    state = flight.state
    is_ball = not is_player(state, mover)
    if not is_ball and size_gap(state, who, mover) < state.get(HouseRules).intercept_size_gap:
        return False
    room = yield from _room(flight.play, who)
    return not room.carrying and (is_ball or bool(room.squares))


def intercept(flight: Flight, who: str, mover: str, *, in_flight: bool = False) -> Steps[bool]:
    """Catch against the throw's level and the rivals in the zone. Only a success stops the mover."""
    play, state = flight.play, flight.state
    roll = check(
        state,
        "intercept-flight" if in_flight else "intercept",
        rules.CUT_OFF if in_flight else rules.INTERCEPT,
        who,
        attribute(state, who, "catch"),
        (yield from _difficulty(flight, who)),
        margins=SUCCESS_OR_NOT,
        about={"mover": mover},
        pieces=(mover,),
        stage="throw" if in_flight else "impact",
    )
    if (yield from roll.ask(play)).outcome is not Outcome.SUCCESS:
        return False
    if is_player(state, mover):
        yield from _caught(flight, who, mover)
    else:
        take_ball(flight, who, mover, rules.INTERCEPT)
    return True


def take_ball(incident: Incident, who: str, ball: str, rule: Rule, keeps: int = 0) -> None:
    """With no board he may be on record as having another, which he must since have lost."""
    for stale in balls_held_by(incident.state, who)[keeps:]:
        put_at(incident.state, stale.id, None)
    give_ball(incident.state, ball, who)
    incident.play.log("has-ball", rule, who=who, ball=ball)


def _caught(flight: Flight, who: str, mover: str) -> Steps[None]:
    """He sets him down or, if neither carries anyone, may hold on to him."""
    play, state = flight.play, flight.state
    if team_of(state, mover) != team_of(state, who):
        notice(flight, who, Offence.SIZE_ABUSE)
    if mover == flight.projectile:
        flight.must_land = False
    may_hold = not passenger_of(state, who) and not passenger_of(state, mover)
    yield from set_down(play, who, mover, rules.INTERCEPT, may_hold=may_hold)


def set_down(play: Play, who: str, mover: str, rule: Rule, *, may_hold: bool = False) -> Steps[None]:
    room = yield from _room(play, who)
    square = yield from _choose_square(play, "set-down", rule, who, mover, room.squares, [_HOLD] * may_hold)
    if square == _HOLD.value:
        play.log("holds", rules.RIDING, who=who, mover=mover)
        carry(play.state, mover, who)
    else:
        play.log("set-down", rule, who=who, mover=mover, path=[play.state.get(Player, who).at, square])
        set_on_his_feet(play.state, mover, square)


def dodge(flight: Flight, who: str, mover: str) -> Steps[Outcome]:
    """Agility against the throw's level and the rivals in the zone. On a success he has stepped aside."""
    play, state = flight.play, flight.state
    agility, against = attribute(state, who, "agility"), (yield from _difficulty(flight, who))
    about = {"mover": mover}
    roll = check(state, "dodge", rules.DODGE, who, agility, against, about=about, pieces=(mover,), stage="impact")
    outcome = (yield from roll.ask(play)).outcome
    if outcome is not Outcome.SUCCESS:
        return outcome
    room = yield from _room(flight.play, who, may_push=True)
    if not room.squares:
        play.log("hemmed-in", rules.HEMMED_IN, who=who)
        return Outcome.TIE
    square = yield from _choose_square(play, "step-aside", rules.DODGE, who, mover, room.squares)
    if room.by_pushing:
        yield from barge(flight, who, rules.DODGE, direction=None, into=square)
    else:
        play.log("stepped-aside", rules.DODGE, who=who, path=[state.get(Player, who).at, square])
        put_at(state, who, square)
    return outcome


def _difficulty(flight: Flight, who: str) -> Steps[Pool]:
    rivals = yield from count_rivals(flight.play, who, "impact", flight.projectile)
    return charge(flight.level_name, flight.level) + rival_dice(rivals)


def _room(play: Play, who: str, *, may_push: bool = False) -> Steps[Room]:
    fixed = immovable(play.state, team_of(play.state, who))
    return RoomBeside(
        name="room", rule=rules.REACT, who=who, owner="", state=play.state, may_push=may_push, fixed=fixed
    ).ask(play)


def _choose_square(
    play: Play,
    name: str,
    rule: Rule,
    who: str,
    mover: str,
    squares: Sequence[Square | None],
    more: Sequence[Option] = (),
) -> Steps[Square | None]:
    start, owner = play.state.get(Player, who).at, team_of(play.state, who)
    options = [*(Option(square, note("option.square", way=_way(start, square))) for square in squares), *more]
    choice = Choice(name=name, rule=rule, who=who, owner=owner, about={"mover": mover}, stage="impact", options=options)
    return choice.ask(play)


def _way(start: Square | None, square: Square | None) -> int:
    """The D8 face that points there, or 0 with no board."""
    return COMPASS.index(heading(start, square)) + 1 if start and square else 0
