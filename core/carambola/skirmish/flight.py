"""The flight of whatever is thrown, and its arrival."""

from enum import StrEnum
from functools import partial
from typing import NamedTuple

from carambola.engine.notes import note
from carambola.engine.rolls import Modifier
from carambola.engine.steps import Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.assaults import blow_of, brace
from carambola.skirmish.blows import Assault, Blow
from carambola.skirmish.characters import Character, find_character, size_of
from carambola.skirmish.damage import (
    damage_from,
    destroy,
    drop_all,
    fall,
    hurt,
    knock_down,
    rules_of_traits,
    strike,
    wear,
)
from carambola.skirmish.dice import check, unapplied
from carambola.skirmish.moments import Lifted
from carambola.skirmish.pieces import Scenery, is_in_play
from carambola.skirmish.questions.aiming import Aim
from carambola.skirmish.questions.path import Obstacle, OnTheLine, Path, PathAhead, RestingPlace, StillInTheWay
from carambola.skirmish.whereabouts import put


class Ending(StrEnum):
    ARRIVED = "arrived"
    STOPPED = "stopped"
    BROKEN = "broken"
    EDGE = "edge"


class Flight(NamedTuple):
    thrower: Character
    strength: int
    projectile: str
    size: int
    aim: Aim
    gentle: bool
    """An ally thrown at a point or at scenery, who sails over everything."""
    assault: Assault
    impact: tuple[Modifier, ...] = ()
    """Added to what it does to everything that it strikes."""

    @property
    def blow(self) -> Blow:
        amount = self.size + sum(each.amount for each in self.impact)
        return Blow(amount, rules.IMPACT, self.assault.kinds, True, self.thrower.id, self.assault, self.impact)

    def path_question(self) -> PathAhead:
        reminders = [note("ally-sails-over", rules.ALLY_IN_FLIGHT)] if self.gentle else []
        if self.gentle and not isinstance(self.aim, str):
            reminders.append(note("ally-must-land-clear", rules.THROWN_ALLY))
        return PathAhead(
            name="path",
            rule=rules.FLIGHT,
            also=(rules.COURSE, rules.TABLE_EDGE),
            who=self.projectile,
            owner=self.thrower.team,
            reminders=tuple(reminders),
            unapplied=unapplied(self.thrower.state, self.projectile, self.assault),
            stage="path",
            state=self.thrower.state,
            thrower=self.thrower.id,
            aim=self.aim,
            sails_over=self.gentle,
        )


def fly(play: Play, flight: Flight, lifted: Lifted) -> Steps[None]:
    line: list[str] = []
    if lifted.on_landing:
        id, rule = flight.projectile, rules.COURSE
        line = yield from OnTheLine(
            name="path-line", rule=rule, who=id, owner="", state=play.state, aim=flight.aim
        ).ask(play)
    path = yield from flight.path_question().ask(play)
    yield from drop_all(play, path.riders, flight.projectile, "path", airborne=flight.projectile)
    ending, stopped_by = yield from _run_through(play, flight, path)
    _log_ending(play, flight, path, ending, stopped_by)
    if ending is Ending.ARRIVED and not flight.gentle:
        yield from _strike_aim(play, flight)
    if thrown := find_character(play.state, flight.projectile):
        yield from _land(play, flight, thrown, ending, _resting_place(play, flight, path, stopped_by), lifted.stays_up)
        for then in lifted.on_landing:
            yield from then(line)
    elif ending is Ending.ARRIVED:
        destroy(play, flight.projectile, rules.OBJECT_ARRIVES)
    elif ending is Ending.BROKEN:
        destroy(play, flight.projectile, rules.OVERWHELM)
    else:
        landing = yield from _resting_place(play, flight, path, stopped_by).ask(play)
        put(play.state, flight.projectile, landing.spot)


def _run_through(play: Play, flight: Flight, path: Path) -> Steps[tuple[Ending, Obstacle | None]]:
    """Takes the secondary targets in order, until the projectile breaks, stops or has passed them all."""
    is_object = play.state.find(Scenery, flight.projectile) is not None
    ahead, sizes_struck = list(path.in_the_way), 0
    passed = {flight.projectile, flight.thrower.id, *path.riders, flight.aim if isinstance(flight.aim, str) else ""}
    while ahead:
        obstacle = ahead.pop(0)
        passed.add(obstacle.id)
        if not is_in_play(play.state, obstacle.id) or (yield from _dodges(play, flight, obstacle.id)):
            continue
        size = size_of(play.state, obstacle.id)
        yield from brace(play, flight.assault, obstacle.id)
        play.log("struck", rules.SECONDARY_TARGET, who=obstacle.id, projectile=flight.projectile)
        fallen = yield from strike(play, obstacle.id, flight.blow, "path", airborne=flight.projectile)
        sizes_struck += size
        if is_object and wear(play, flight.projectile, Blow(size, rules.OVERWHELM)):
            return Ending.BROKEN, obstacle
        if sizes_struck >= flight.size:
            return Ending.STOPPED, obstacle
        if fallen := [id for id in fallen if id not in passed and is_in_play(play.state, id)]:
            ahead = yield from StillInTheWay(
                name="rest-of-path",
                rule=rules.FLIGHT,
                also=(rules.COLLAPSE,),
                who=flight.projectile,
                owner=flight.thrower.team,
                stage="path",
                state=play.state,
                course=path.course,
                flown=obstacle.distance,
                ahead=[each for each in ahead if is_in_play(play.state, each.id)],
                fallen=fallen,
                passed=set(passed),
            ).ask(play)
    return Ending.EDGE if path.leaves_table else Ending.ARRIVED, None


def _dodges(play: Play, flight: Flight, id: str) -> Steps[bool]:
    character = find_character(play.state, id)
    if character is None or character.is_ko:
        return False
    amount = damage_from(play.state, id, flight.blow)
    failed = note("takes-impact", amount=amount) if amount else note("shrugs-off-impact")
    basis = (rules.SECONDARY_TARGET, rules.DODGING, rules.IMPACT, *rules_of_traits(play.state, id))
    occasion = (note("is-in-the-way", who=id, projectile=flight.projectile),)
    dodged = yield from check(
        play, character, "agility", basis, passed=note("unharmed"), failed=failed, stage="path", occasion=occasion
    )
    if dodged:
        play.log("dodged", rules.DODGING, who=id)
    return dodged


def _strike_aim(play: Play, flight: Flight) -> Steps[None]:
    if not isinstance(flight.aim, str) or not is_in_play(play.state, flight.aim):
        return
    blow = blow_of(play.state, flight.assault, flight.aim, rules.IMPACT)._replace(floors=True)
    yield from strike(play, flight.aim, blow, "end", airborne=flight.projectile)


def _land(
    play: Play, flight: Flight, thrown: Character, ending: Ending, place: RestingPlace, stays_up: bool
) -> Steps[None]:
    landing = yield from place.ask(play)
    put(play.state, thrown.id, landing.spot)
    at_the_edge = ending is Ending.EDGE
    if (at_the_edge or not flight.gentle) and not stays_up:
        knock_down(play, thrown, rules.TABLE_EDGE if at_the_edge else rules.CHARACTER_ARRIVES)
    if not at_the_edge and not flight.gentle:
        blow = Blow(max(flight.strength - 1, 0), rules.CHARACTER_ARRIVES, by=flight.thrower.id, assault=flight.assault)
        yield from hurt(play, thrown, blow, "end")
    yield from fall(play, thrown, landing.drop, "end")


def _resting_place(play: Play, flight: Flight, path: Path, stopped_by: Obstacle | None) -> RestingPlace:
    return RestingPlace(
        name="landing",
        rule=rules.FALL,
        also=(rules.RESTING_PLACE, rules.FALL_DAMAGE),
        who=flight.projectile,
        owner=flight.thrower.team,
        stage="end",
        state=play.state,
        course=path.course,
        stopped_by=stopped_by,
    )


def _log_ending(play: Play, flight: Flight, path: Path, ending: Ending, stopped_by: Obstacle | None) -> None:
    is_object = play.state.find(Scenery, flight.projectile) is not None
    log = partial(play.log, who=flight.projectile, trail=path.trail(stopped_by))
    if stopped_by:
        code = "flight-broken" if ending is Ending.BROKEN else "flight-stopped"
        log(code, rules.OVERWHELM if is_object else rules.CHARACTER_STOPS, target=stopped_by.id)
    elif ending is Ending.EDGE:
        log("flight-to-edge", rules.TABLE_EDGE)
    elif flight.gentle:
        log("flight-of-ally", rules.ALLY_IN_FLIGHT)
    elif isinstance(flight.aim, str):
        log("flight-to-target", rules.FLIGHT, target=flight.aim)
    else:
        log("flight-to-point", rules.FLIGHT)
