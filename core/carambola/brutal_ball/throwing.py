"""Throws, kicks and passes, from the declaration to the last dropped ball."""

from abc import abstractmethod
from typing import ClassVar, Literal

from pydantic import PositiveInt

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import action_over, activate, standing_refusals, take_the_field
from carambola.brutal_ball.arrivals import AtTheAim, OffTarget, ShortOfTheGoal
from carambola.brutal_ball.board import Meets, Spot
from carambola.brutal_ball.checks import (
    COMPASS_REMINDER,
    check,
    normal,
    rival_dice,
    roll_direction,
    size_dice,
)
from carambola.brutal_ball.goals import ball_in_goal, score_shot
from carambola.brutal_ball.handling import catch, cut_off
from carambola.brutal_ball.impact import arrive, struck
from carambola.brutal_ball.incident import Flight
from carambola.brutal_ball.landing import clear_up, come_down, into_the_stands
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.questions import HowFar
from carambola.brutal_ball.records import (
    HouseRules,
    Place,
    Player,
    has_piece,
    is_player,
    passenger_of,
    piece_of,
    profile_of,
    put_at,
    set_on_his_feet,
    team_of,
)
from carambola.brutal_ball.referee import Offence, end_the_play, notice
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.sizes import is_bigger
from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, note
from carambola.engine.pool_check import EVERY_MARGIN, CheckResult
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Id, Value


def segments_for(state: State, distance: int) -> int:
    return max(-(-distance // state.get(HouseRules).segment_length), 1)


def arriving_results(at_a_goal: bool) -> tuple[Outcome, ...]:
    """The results of a throw check that get the projectile to its aim."""
    return (Outcome.SUCCESS,) if at_a_goal else (Outcome.SUCCESS, Outcome.TIE)


class KnownResult(Value):
    """A throw check that the players have made by their own book."""

    margin: int
    """The success level, or minus the failure level."""
    segments: PositiveInt


class Launch(Order):
    """What throws, kicks and passes share."""

    kicked: ClassVar[bool] = False

    projectile: Id

    @property
    def missile(self) -> str:
        return self.projectile

    @abstractmethod
    def aim(self, state: State) -> Square | None:
        """None where there is no board."""

    @abstractmethod
    def target_refusals(self, state: State) -> list[Note]: ...

    @abstractmethod
    def on_target(self, flight: Flight, outcome: Outcome) -> Steps[None]: ...

    def fits(self, state: State) -> bool:
        return super().fits(state) and has_piece(state, self.projectile)

    def refusals(self, state: State) -> list[Note]:
        return self.launch_refusals(state) + self.target_refusals(state)

    def launch_refusals(self, state: State) -> list[Note]:
        """Those that hold whatever the aim."""
        reasons = standing_refusals(state, self.by)
        if not self._in_reach(state):
            reasons.append(note("not-in-reach", rules.REACH, who=self.by, projectile=self.projectile))
        if is_player(state, self.projectile) and not is_bigger(state, self.by, self.projectile):
            reasons.append(note("too-big", rules.SMALLER_PROJECTILE, who=self.by, projectile=self.projectile))
        return reasons

    def can_be_waived(self, state: State) -> bool:
        return self._is_usable(state) and sight(state).has_placed(self.by, self.aim(state))

    def _is_usable(self, state: State) -> bool:
        if (player := state.find(Player, self.projectile)) is None:
            return True
        return player.carried_by == self.by or (player.id != self.by and sight(state).is_in_play(player.id))

    def _in_reach(self, state: State) -> bool:
        if self.projectile == passenger_of(state, self.by):
            return not self.kicked
        return self._is_usable(state) and sight(state).within_reach(self.by, self.projectile, to_kick=self.kicked)

    def carry_out(self, play: Play) -> Steps[None]:
        take_the_field(play.state, self.by)
        activate(play.state, self.by)
        result, segments = yield from self.throw_check(play)
        flight, outcome = self._take_flight(play, result, segments), result.outcome
        if self.kicked and team_of(play.state, self.projectile) not in ("", team_of(play.state, self.by)):
            notice(flight, self.by, Offence.SIZE_ABUSE)
        if outcome is Outcome.FAILURE:
            yield from self._deviate(flight)
        else:
            yield from self.on_target(flight, outcome)
        yield from clear_up(flight)
        if (count := len(struck(play.entries))) > 1:
            play.log("carambola", count=count)
        if outcome is not Outcome.SUCCESS:
            action_over(play, self.by)
        yield from end_the_play(flight)

    def throw_check(self, play: Play) -> Steps[tuple[CheckResult, int]]:
        """Throw against dice for each segment, the rivals in the zone and a player projectile's size.

        Gives the result and the segments.
        """
        state, by, projectile = play.state, self.by, self.projectile
        house, about = state.get(HouseRules), {"projectile": projectile, "how": "kick" if self.kicked else "throw"}
        reach = note("reminder.kick" if self.kicked else "reminder.throw", rules.REACH)
        distance, rivals = yield from HowFar(
            name="range",
            rule=rules.SEGMENTS,
            who=by,
            owner=team_of(state, by),
            about=about,
            stage="throw",
            state=state,
            aim=self.aim(state),
            projectile=projectile,
        ).ask(play)
        segments = segments_for(state, distance)
        per_segment = house.kick_dice_per_segment if self.kicked else house.dice_per_segment
        against = normal("kick-segments" if self.kicked else "segments", segments * per_segment, rules.SEGMENTS)
        against += rival_dice(rivals)
        if is_player(state, projectile):
            against += size_dice(state, "projectile-size", projectile)
        result = yield from check(
            state,
            "throw",
            rules.THROW,
            by,
            normal(about["how"], profile_of(state, by).throw),
            against,
            margins=EVERY_MARGIN,
            about=about,
            reminders=sight(state).reminders(reach),
            pieces=(projectile,),
            stage="throw",
        ).ask(play)
        return result, segments

    def _take_flight(self, play: Play, result: CheckResult, segments: int) -> Flight:
        state, by, projectile = play.state, self.by, self.projectile
        if projectile == passenger_of(state, by):
            set_on_his_feet(state, projectile, None)
        put_at(state, projectile, state.get(Player, by).at, aloft=True)
        missed = result.outcome is Outcome.FAILURE
        flight = Flight(play, projectile, thrower=by, level=result.level, missed=missed, segments=segments)
        flight.faced.add(projectile)
        return flight

    def _deviate(self, flight: Flight) -> Steps[None]:
        """It comes down as many squares from the aim as the failure level."""
        play, state, squares = flight.play, flight.state, flight.level
        direction = yield from roll_direction(play, "deviate", rules.DEVIATION, self.projectile, "throw", squares)
        spot = yield from OffTarget(
            name="off-target",
            rule=rules.DEVIATION,
            who=self.projectile,
            owner=team_of(state, self.by),
            about={"squares": squares},
            reminders=(COMPASS_REMINDER,),
            stage="throw",
            state=state,
            aim=self.aim(state),
            direction=direction,
            squares=squares,
        ).ask(play)
        flight.beside_a_rival = squares == 1 and spot.meets is Meets.NOTHING and self.is_at_a_rival()
        yield from come_in(flight, spot)

    def is_at_a_rival(self) -> bool:
        """As far as the players have said, with no board."""
        return False


class AtASquare(Launch):
    """Aimed at whatever is in a square: a wall, a ball, a player or a goal."""

    at: Place | None = None
    """None where there is no board."""
    known: KnownResult | None = None
    at_a_rival: bool = False
    """With no board, a standing rival is in that square."""

    def is_at_a_rival(self) -> bool:
        return self.at_a_rival

    def throw_check(self, play: Play) -> Steps[tuple[CheckResult, int]]:
        if self.known is None:
            return (yield from super().throw_check(play))
        result, segments = CheckResult(max(self.known.margin, 0), max(-self.known.margin, 0)), self.known.segments
        play.log("throw-known", who=self.by, result=result.outcome, level=result.level, segments=segments)
        return result, segments

    def headline(self) -> Note:
        return note("do.kick" if self.kicked else "do.throw", who=self.by, projectile=self.projectile)

    def aim(self, state: State) -> Square | None:
        return self.at

    def target_refusals(self, state: State) -> list[Note]:
        return [] if sight(state).can_aim(self.by, self.projectile, self.at) else [note("bad-target", rules.AIM)]

    def on_target(self, flight: Flight, outcome: Outcome) -> Steps[None]:
        play, state, who, owner = flight.play, flight.state, self.projectile, team_of(flight.state, self.by)
        spot = yield from AtTheAim(
            name="target",
            rule=rules.AIM,
            who=who,
            owner=owner,
            stage="throw",
            state=state,
            thrower=self.by,
            aim=self.at,
        ).ask(play)
        if outcome not in arriving_results(spot.meets is Meets.GOAL):
            play.log("falls-short", rules.SHOT, who=who)
            spot = yield from ShortOfTheGoal(
                name="short",
                rule=rules.SHOT,
                who=who,
                owner=owner,
                stage="throw",
                state=state,
                goal_square=spot.square,
            ).ask(play)
        elif spot.meets is Meets.GOAL and not is_player(state, who):
            if not (yield from cut_off(flight, spot.square)):
                _fly(flight, spot)
                score_shot(play, self.by, spot.who)
                ball_in_goal(play, who, spot.who)
            return
        yield from come_in(flight, spot)


class Throw(AtASquare):
    do: Literal["throw"] = "throw"


class Kick(AtASquare):
    kicked = True

    do: Literal["kick"] = "kick"


class Pass(Launch):
    """A throw at a team-mate who is meant to catch it."""

    do: Literal["pass"] = "pass"
    to: Id

    @property
    def other(self) -> str:
        return self.to

    def headline(self) -> Note:
        return note("do.pass", who=self.by, to=self.to)

    def fits(self, state: State) -> bool:
        return super().fits(state) and is_player(state, self.to) and not is_player(state, self.projectile)

    def aim(self, state: State) -> Square | None:
        return state.get(Player, self.to).at

    def target_refusals(self, state: State) -> list[Note]:
        is_mate = team_of(state, self.to) == team_of(state, self.by)
        if is_mate and sight(state).is_standing(self.to) and self._could_hold_it(state):
            return []
        return [note("bad-receiver", rules.PASS, who=self.to)]

    def can_be_waived(self, state: State) -> bool:
        return super().can_be_waived(state) and self._could_hold_it(state)

    def _could_hold_it(self, state: State) -> bool:
        return self.to != self.by and sight(state).has_empty_hands(self.to) and sight(state).is_in_play(self.to)

    def on_target(self, flight: Flight, outcome: Outcome) -> Steps[None]:
        aim = self.aim(flight.state)
        if not (yield from cut_off(flight, aim)):
            _fly(flight, Spot(Meets.PLAYER, aim, self.to))
            yield from catch(flight, self.to)


def come_in(flight: Flight, spot: Spot) -> Steps[None]:
    """The order of events: the arrival and all that follows from it, then the projectile's Land check."""
    _fly(flight, spot)
    if spot.meets is Meets.STANDS:
        yield from into_the_stands(flight)
    else:
        yield from arrive(flight, spot)
        yield from come_down(flight)


def _fly(flight: Flight, spot: Spot) -> None:
    who, rule = flight.projectile, rules.DEVIATION if flight.missed else rules.AIM
    path = [piece_of(flight.state, who).at, spot.onward.start if spot.onward else spot.square]
    flight.play.log(f"flew.{spot.meets}", rule, who=who, what=spot.who, path=path)
    put_at(flight.state, who, spot.square, aloft=True)
