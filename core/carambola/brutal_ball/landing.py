"""Land checks: a thrown player's, on the pitch, in a goal or among the crowd, and a fallen passenger's."""

from carambola.brutal_ball import rules
from carambola.brutal_ball.bounces import drop_loose_balls
from carambola.brutal_ball.checks import EVERY_FAILURE, Pool, attribute, charge, check, rival_dice
from carambola.brutal_ball.goals import ball_in_stands, player_in_goal
from carambola.brutal_ball.incident import Flight, Incident
from carambola.brutal_ball.questions import NearestFree, count_rivals
from carambola.brutal_ball.records import Condition, Player, is_player, put_at, team_of
from carambola.brutal_ball.wounds import fall, is_injured, knock_down
from carambola.engine.answers import Outcome
from carambola.engine.draws import DieRoll
from carambola.engine.rolls import Unit
from carambola.engine.steps import Steps


def come_down(flight: Flight) -> Steps[None]:
    """Once the chain is over, the projectile Lands where he has come to rest."""
    who = flight.projectile
    if not is_player(flight.state, who):
        return
    if flight.must_land:
        rivals = yield from count_rivals(flight.play, who, "landing", likely=int(flight.beside_a_rival))
        yield from _land(flight, rival_dice(rivals))
    if flight.projectile_goal:
        player_in_goal(flight, who, flight.projectile_goal)


def into_the_stands(flight: Flight) -> Steps[None]:
    """A D8 stands in for the rivals in a player's zone. Unless wounded he goes to his bench, without his ball."""
    play, who = flight.play, flight.projectile
    if not is_player(flight.state, who):
        ball_in_stands(play, who)
        return
    play.log("in-stands", rules.STANDS, who=who)
    for ball in flight.balls_with(who):
        ball_in_stands(play, ball)
    owner = team_of(flight.state, who)
    roll = DieRoll(name="crowd", rule=rules.STANDS, who=who, owner=owner, stage="landing", die=Unit.D8)
    crowd = yield from roll.ask(play)
    yield from _land(flight, charge("crowd", crowd, rules.STANDS))
    if not is_injured(flight, who):
        flight.take_off(who, Condition.BENCH)
        play.log("to-bench", rules.STANDS, who=who)


def _land(flight: Flight, onlookers: Pool) -> Steps[None]:
    """Agility against the segments and the rivals, and the throw's level if it missed or a rival made it."""
    state, who = flight.state, flight.projectile
    against = charge("segments", flight.segments) + onlookers
    if flight.missed or team_of(state, flight.thrower) != team_of(state, who):
        against += charge(flight.level_name, flight.level)
    yield from _land_against(flight, who, against, "landing")


def clear_up(incident: Incident) -> Steps[None]:
    """The end of every commotion: fallen passengers Land, and then the loose balls drop."""
    play, state = incident.play, incident.state
    while incident.unseated:
        who = next(iter(incident.unseated))
        goal, start = incident.unseated.pop(who), state.get(Player, who).at
        if not goal:
            nearest = NearestFree(name="nearest", rule=rules.FALLING_OFF, who=who, owner="", state=state)
            put_at(state, who, (yield from nearest.ask(play)))
        play.log("fell-off", rules.FALLING_OFF, who=who, path=[start, state.get(Player, who).at])
        rivals = yield from count_rivals(play, who, "")
        yield from _land_against(incident, who, charge("fall-off", 1, rules.FALLING_OFF) + rival_dice(rivals), "")
        if goal:
            player_in_goal(incident, who, goal)
    yield from drop_loose_balls(incident)


def _land_against(incident: Incident, who: str, against: Pool, stage: str) -> Steps[None]:
    state = incident.state
    agility = attribute(state, who, "agility")
    land = check(state, "land", rules.LAND, who, agility, against, margins=EVERY_FAILURE, stage=stage)
    result = yield from land.ask(incident.play)
    if result.outcome is Outcome.SUCCESS:
        state.update(Player, who, state=Condition.STANDING)
        incident.play.log("landed", rules.LAND, who=who)
    elif result.outcome is Outcome.TIE:
        knock_down(incident, who, rules.LAND)
    else:
        yield from fall(incident, who, result.level, rules.LAND, stage)
