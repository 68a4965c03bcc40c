"""Grab and Throw: its conditions, its cost and its two rolls."""

from typing import Literal, NamedTuple

from carambola.engine.notes import Note, Rule, note
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Id
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction, activate, out_of_turn, unable, unaffordable
from carambola.skirmish.characters import Character, find_character, size_of
from carambola.skirmish.damage import damage_from, rules_of_traits
from carambola.skirmish.dice import HitRoll
from carambola.skirmish.flight import Flight, fly
from carambola.skirmish.pieces import Figure, Position, is_in_play
from carambola.skirmish.questions.aiming import Aim, EnemyTouched, Range, Sighting
from carambola.skirmish.questions.areas import WithinReach
from carambola.skirmish.turn import keeps_count

THROW_COST = 2
LEAST_RANGE = 2


class Declared(NamedTuple):
    flight: Flight
    objections: list[Note]
    sighting: Sighting | None
    """None if the aim is one that no waiver could make sense of."""


class Throw(CharacterAction):
    do: Literal["throw"] = "throw"
    projectile: Id
    at: Id | Position
    cover: bool = False

    @property
    def missile(self) -> str:
        return self.projectile

    def headline(self) -> Note:
        if isinstance(self.at, str):
            return note("throw", who=self.by, projectile=self.projectile, target=self.at)
        return note("throw-at-point", who=self.by, projectile=self.projectile)

    def fits(self, state: State) -> bool:
        named = [self.projectile, self.at] if isinstance(self.at, str) else [self.projectile]
        return super().fits(state) and self.by != self.projectile and all(is_in_play(state, id) for id in named)

    def perform(self, play: Play) -> Steps[None]:
        flight, objections, sighting = yield from self.declare(play)
        thrower = flight.thrower
        yield from self.refuse(play, objections, waivable=sighting is not None)
        activate(play, thrower)
        thrower.pay(THROW_COST)
        thrower.update(has_thrown=keeps_count(play.state))
        if flight.aim != self.at:
            play.log("aim-changed", rules.THROWN_ALLY, who=self.projectile, target=flight.aim)
        if not (yield from self._grab(play, thrower)):
            play.log("grab-failed", rules.GRAB, who=self.by, target=self.projectile)
        elif (aimed := (yield from self._hit(play, flight))) is None:
            play.log("throw-missed", rules.AIM, who=self.by, projectile=self.projectile)
        else:
            yield from fly(play, aimed)

    def declare(self, play: Play) -> Steps[Declared]:
        """Settles the aim and lists the conditions that the throw breaks, changing nothing."""
        state = play.state
        thrower, grabbed = Character(state, self.by), find_character(state, self.projectile)
        is_ally = grabbed is not None and grabbed.team == thrower.team
        aim: Aim = self.at
        if is_ally and not isinstance(aim, str):
            rule = rules.THROWN_ALLY
            touched = EnemyTouched(name="touched", rule=rule, who=self.projectile, owner="", state=state, point=aim)
            aim = (yield from touched.ask(play)) or aim
        target = find_character(state, aim) if isinstance(aim, str) else None
        flight = Flight(
            thrower=thrower,
            strength=thrower.stat("strength"),
            projectile=self.projectile,
            size=size_of(state, self.projectile),
            aim=aim,
            gentle=is_ally and target is None,
        )
        objections = cannot_throw(thrower) + (yield from cannot_grab(play, thrower, self.projectile))
        if aim in (self.projectile, self.by):
            return Declared(flight, [*objections, note("bad-target", rules.AIM)], None)
        if target and target.team == thrower.team:
            objections.append(note("bad-target", rules.AIM))
        sighting = yield from _range_question(flight).ask(play)
        most = longest_throw(thrower, self.projectile)
        objections += out_of_range(sighting, most, toughness=grabbed.card.toughness if grabbed else 0)
        return Declared(flight, objections, sighting)

    def _grab(self, play: Play, thrower: Character) -> Steps[bool]:
        grabbed = find_character(play.state, self.projectile)
        if grabbed is None or grabbed.team == thrower.team:
            return True
        roll = HitRoll(
            name="grab",
            rule=rules.GRAB,
            attacker=thrower,
            target=grabbed.id,
            melee=True,
            on_hit=note("is-grabbed", who=grabbed.id),
            on_miss=note("action-ends"),
        )
        return (yield from roll.make(play)).passed

    def _hit(self, play: Play, flight: Flight) -> Steps[Flight | None]:
        if not isinstance(flight.aim, str) or not play.state.find(Figure, flight.aim):
            return flight
        amount = damage_from(play.state, flight.aim, flight.blow)
        roll = HitRoll(
            name="hit",
            rule=rules.AIM,
            also=(rules.IMPACT, *rules_of_traits(play.state, flight.aim)),
            attacker=flight.thrower,
            target=flight.aim,
            cover=self.cover,
            on_hit=note("flies-at", projectile=self.projectile, target=flight.aim, amount=amount),
            on_miss=note("nothing-moves"),
        )
        result = yield from roll.make(play)
        return flight._replace(critical=result.doubles) if result.passed else None


def longest_throw(thrower: Character, projectile: str) -> int:
    thrown = find_character(thrower.state, projectile)
    return 2 * thrower.stat("strength") - (thrown.card.toughness if thrown else 0)


def cannot_throw(thrower: Character) -> list[Note]:
    used = [note("already-used", rules.GRAB_AND_THROW)] if thrower.figure.has_thrown else []
    return out_of_turn(thrower) + unable(thrower) + used + unaffordable(thrower, THROW_COST, rules.GRAB_AND_THROW)


def cannot_grab(play: Play, thrower: Character, id: str) -> Steps[list[Note]]:
    objections = []
    contact = WithinReach(name="contact", rule=rules.CONTACT, who=thrower.id, owner="", state=play.state, other=id)
    if not (yield from contact.ask(play)):
        objections.append(note("not-in-contact", rules.GRAB, who=thrower.id, target=id))
    size, strength = size_of(play.state, id), thrower.stat("strength")
    if size > strength:
        objections.append(note("too-heavy", rules.GRAB, target=id, size=size, strength=strength))
    grabbed = find_character(play.state, id)
    if grabbed and grabbed.team == thrower.team and grabbed.is_ko:
        objections.append(note("ally-ko", rules.THROWN_ALLY, target=id))
    return objections


def out_of_range(sighting: Sighting, most: float, *, toughness: int = 0, rule: Rule = rules.RANGE) -> list[Note]:
    """The conditions of any ranged attack."""
    objections = []
    if sighting.distance <= LEAST_RANGE:
        objections.append(note("too-close", rule, inches=sighting.distance, least=LEAST_RANGE))
    if sighting.distance > most:
        rule = rules.TOUGHNESS if sighting.distance <= most + toughness else rule
        objections.append(note("too-far", rule, inches=sighting.distance, most=max(most, 0)))
    if not sighting.seen:
        objections.append(note("no-line-of-sight", rules.LINE_OF_SIGHT))
    return objections


def _range_question(flight: Flight) -> Range:
    thrower = flight.thrower
    most = longest_throw(thrower, flight.projectile)
    reminders = [note("throw-reach", rules.RANGE, least=LEAST_RANGE, most=max(most, 0))]
    if not keeps_count(thrower.state):
        reminders.append(note("throw-conditions", rules.GRAB_AND_THROW, who=thrower.id, cost=THROW_COST))
    return Range(
        name="range",
        rule=rules.RANGE,
        also=(rules.MEASURING, rules.LINE_OF_SIGHT),
        who=thrower.id,
        owner=thrower.team,
        pieces=(flight.projectile, flight.aim) if isinstance(flight.aim, str) else (flight.projectile,),
        reminders=tuple(reminders),
        stage="grab",
        state=thrower.state,
        aim=flight.aim,
        projectile=flight.projectile,
        likely_distance=max(most, 0),
    )
