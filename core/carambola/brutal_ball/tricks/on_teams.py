"""The tricks that work on whole teams."""

from typing import Literal

from carambola.brutal_ball.activations import teams_take_turns
from carambola.brutal_ball.checks import count_sixes
from carambola.brutal_ball.line_up import clockwise
from carambola.brutal_ball.marks import THIS_TURN, Marked, MarkEffect, TrickMark, fans_of, is_first, through_turn_of
from carambola.brutal_ball.moments import (
    Bewitching,
    BuildingCheck,
    CountingFans,
    CountingPlayers,
    Listing,
    Recovering,
    Tackled,
    Whistle,
)
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.records import GONE, Coach, Condition, Player, profile_of, team_of
from carambola.brutal_ball.referee import foul_check, sending_off_roll
from carambola.brutal_ball.sheets import Size, TrickName
from carambola.brutal_ball.sizes import ON_SEVEN
from carambola.brutal_ball.tricks.trick import Lasts, On, Trick, Use, add_training_points, choose_number
from carambola.engine.draws import Draw
from carambola.engine.effects import Role
from carambola.engine.notes import Note, note
from carambola.engine.prospects import Prospect
from carambola.engine.rolls import Unit
from carambola.engine.state import State
from carambola.engine.steps import Option, Play, Steps

PLAN_B_POINTS = 2
NO_REST_DICE = 4
TOXIC_DICE = 2
_EXTRA_PLAYERS = {Size.HUGE: 1, Size.STUBBY: 2, Size.SMALL: 3, Size.TINY: 4}
"""How many may be over the limit, of each size or smaller."""

PRESENCE = Trick(TrickName.PRESENCE, On.TEAM)


@PRESENCE.on(BuildingCheck, Role.ANY)
def _disturb(held: Marked, roll: BuildingCheck) -> None:
    if roll.team != held.who:
        roll.against += PRESENCE.dice(1, Unit.DX)


DESERTION = Trick(TrickName.DESERTION, On.TEAM)


@DESERTION.on(CountingFans, Role.ANY)
def _halve_the_fans(held: Marked, count: CountingFans) -> None:
    if count.who != held.who:
        count.fans = -(-count.fans // 2)


@DESERTION.when_played
def _count_who_stays(use: Use) -> None:
    for coach in _rival_coaches(use.state, use.by):
        use.play.log("fans-leave", DESERTION.rule, team=coach.id, fans=fans_of(use.state, coach.id))


INVULNERABLE = Trick(TrickName.INVULNERABLE, On.TEAM)


@INVULNERABLE.on(Bewitching, Role.ANY)
def _shrug_it_off(held: Marked, spell: Bewitching) -> Steps[None]:
    if team_of(spell.state, spell.who) == held.who and not spell.resisted:
        spell.resisted = True
        spell.play.log("immune", INVULNERABLE.rule, who=spell.who)
        yield from sending_off_roll(spell.play, spell.who)


IRRATIONAL = Trick(TrickName.IRRATIONAL)
WATCHED = MarkEffect("watched", IRRATIONAL.rule)


@IRRATIONAL.when_played
def _sow_confusion(use: Use) -> Steps[None]:
    play, state, rule = use.play, use.state, IRRATIONAL.rule
    for coach in _rival_coaches(state, use.by):
        add_training_points(state, coach.id, -1)
    play.log("rivals-lose-a-point", rule, team=use.team)
    teams = clockwise([coach.id for coach in state.all(Coach)])
    options = [Option(team, note("option.team", team=team)) for team in teams]
    draw = Draw(name="irrational", rule=rule, who=use.by, owner=use.team, options=options, weights=[1] * len(teams))
    watched = yield from draw.ask(play)
    chooser = teams[(teams.index(watched) + 1) % len(teams)] if watched == use.team else use.team
    WATCHED.lay(state, watched, chooser, through_turn_of(watched))
    play.log("watched", rule, team=watched, chooser=chooser)


class Denounce(Order):
    """The one play of a watched team that faces a sending-off roll. `by` is the player who made it."""

    do: Literal["denounce"] = "denounce"

    def headline(self) -> Note:
        return note("do.denounce", who=self.by)

    def refusals(self, state: State) -> list[Note]:
        return [] if self._marks(state) else [note("not-watched", IRRATIONAL.rule)]

    def can_be_waived(self, state: State) -> bool:
        return False

    def carry_out(self, play: Play) -> Steps[None]:
        play.state.remove(self._marks(play.state)[0])
        yield from sending_off_roll(play, self.by)

    def _marks(self, state: State) -> list[TrickMark]:
        marks = WATCHED.marks(state, team_of(state, self.by)) if state.get(Player, self.by).state not in GONE else []
        return [mark for mark in marks if mark.until == THIS_TURN or not teams_take_turns(state)]


@WATCHED.on(Listing, Role.ANY)
def _offer_to_denounce(held: Marked, listing: Listing) -> None:
    order = Denounce(by=listing.who)
    if team_of(listing.state, listing.who) == held.who and is_first(held, listing.state):
        listing.prospects.append(Prospect("denounce", tuple(order.refusals(listing.state)), lambda: [order]))


NO_REST = Trick(TrickName.NO_REST, On.TEAM, left_to_the_players=True)


@NO_REST.on(Recovering, Role.ANY)
def _get_them_up(held: Marked, due: Recovering) -> None:
    player = due.state.get(Player, due.who)
    if (player.team, player.state) == (held.who, Condition.INCAPACITATED):
        due.dice, due.rule = NO_REST_DICE, NO_REST.rule


PLAN_B = Trick(TrickName.PLAN_B, keeps_the_point=True)


@PLAN_B.when_played
def _gain_points(use: Use) -> None:
    add_training_points(use.state, use.team, PLAN_B_POINTS)
    if not use.by_event:
        use.state.update(Coach, use.team, provoked=False)
    use.play.log("gains-points", PLAN_B.rule, team=use.team, points=PLAN_B_POINTS)


IMMUNITY = Trick(TrickName.IMMUNITY, On.TEAM)


@IMMUNITY.on(Whistle, Role.ANY)
def _have_a_word(held: Marked, whistle: Whistle) -> Steps[None]:
    state, play, who = whistle.state, whistle.play, whistle.who
    if team_of(state, who) == held.who and is_first(held, state):
        dice = IMMUNITY.dice(len(IMMUNITY.marks(state, held.who)), Unit.D6)
        if (yield from count_sixes(play, "immunity", IMMUNITY.rule, who, dice)):
            whistle.cancelled = True
            play.log("let-off", IMMUNITY.rule, who=who)


def _rival_coaches(state: State, who: str) -> list[Coach]:
    return [coach for coach in state.all(Coach) if coach.id != team_of(state, who)]


def _needs_staff(state: State, who: str) -> list[Note]:
    has_staff = any(coach.staff for coach in _rival_coaches(state, who))
    return [] if has_staff else [note("no-staff", SABOTEURS.rule)]


SABOTEURS: Trick = Trick(TrickName.SABOTEURS, refusals=_needs_staff)


@SABOTEURS.when_played
def _sabotage(use: Use) -> Steps[None]:
    play, state, rule, named = use.play, use.state, SABOTEURS.rule, {}
    for coach in _rival_coaches(state, use.by):
        numbers = [*range(1, coach.staff + 1), 0]
        named[coach.id] = yield from choose_number(
            play, "sabotage-whom", rule, use.by, use.team, numbers, team=coach.id
        )
    dice = SABOTEURS.dice(sum(named.values()), Unit.D6)
    if not dice or (yield from count_sixes(play, "sabotage", rule, use.by, dice)):
        play.log("sabotage-fails", rule)
        return
    for team, lost in named.items():
        if lost:
            state.update(Coach, team, staff=state.get(Coach, team).staff - lost)
            play.log("staff-lost", rule, team=team, staff=lost)


TOXIC = Trick(TrickName.TOXIC, On.TEAM)
INFECTED = MarkEffect("infected", TOXIC.rule)


@TOXIC.when_played
def _risk_catching_it(use: Use) -> Steps[None]:
    dice = TOXIC.dice(TOXIC_DICE, Unit.DX)
    if (yield from count_sixes(use.play, "contagion", TOXIC.rule, use.by, dice, TOXIC_DICE)) >= TOXIC_DICE:
        INFECTED.lay(use.state, use.team, use.team, TOXIC.until(use.state, use.team))
        use.play.log("infected", TOXIC.rule, team=use.team)


@TOXIC.on(BuildingCheck, Role.ANY)
def _sicken_the_rivals(held: Marked, roll: BuildingCheck) -> None:
    if roll.name == "recover" and roll.team != held.who:
        roll.against += TOXIC.dice(1, Unit.D6)


@INFECTED.on(BuildingCheck, Role.ANY)
def _sicken_his_own(held: Marked, roll: BuildingCheck) -> None:
    if roll.name == "recover" and roll.team == held.who:
        roll.against += INFECTED.dice(1, Unit.DX)


TREACHEROUS = Trick(TrickName.TREACHEROUS, On.TEAM, left_to_the_players=True)


@TREACHEROUS.on(BuildingCheck, Role.ANY)
def _tackle_in_dx(held: Marked, roll: BuildingCheck) -> None:
    if roll.name == "tackle" and roll.team == held.who:
        roll.own = tuple(
            each._replace(unit=Unit.DX, rule=TREACHEROUS.rule) if each.why == "tackle" else each for each in roll.own
        )


@TREACHEROUS.on(Tackled, Role.ANY)
def _answer_for_it(held: Marked, tackled: Tackled) -> Steps[None]:
    state, is_theirs = tackled.state, team_of(tackled.state, tackled.by) == held.who
    if is_theirs and is_first(held, state) and (yield from foul_check(tackled.play, tackled.by)):
        for mark in TREACHEROUS.marks(state, held.who):
            state.remove(mark)
        tackled.play.log("team-mark-ends", TREACHEROUS.rule, name=TREACHEROUS.name, who=held.who)


UNCONTROLLABLE = Trick(TrickName.UNCONTROLLABLE, On.TEAM)


@UNCONTROLLABLE.on(CountingPlayers)
def _slip_some_in(held: Marked, count: CountingPlayers) -> None:
    ranks = [ON_SEVEN[profile_of(count.state, who).size] for who in count.players]
    count.most += max(min(sum(rank <= ON_SEVEN[size] for rank in ranks), most) for size, most in _EXTRA_PLAYERS.items())


INFILTRATED = Trick(TrickName.INFILTRATED, On.TEAM, Lasts.THIS_TURN, by_event_only=True, left_to_the_players=True)


@INFILTRATED.on(CountingPlayers)
def _open_the_gate(held: Marked, count: CountingPlayers) -> None:
    count.most = len(count.players)
