"""Grab and Throw: its conditions, its cost and its two rolls."""

from typing import Literal, NamedTuple

from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Id, Name
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction, activate, activate_if_due, out_of_turn
from carambola.skirmish.assaults import blow_of, conclude, damage_lines, declare, hit_stands, react
from carambola.skirmish.blows import Assault, adjusted
from carambola.skirmish.characters import Character, are_friends, find_character, size_of
from carambola.skirmish.damage import damage_from, rules_of_traits
from carambola.skirmish.flight import Flight, fly
from carambola.skirmish.hit_rolls import roll_to_hit
from carambola.skirmish.in_force import audience
from carambola.skirmish.moments import Gripping, Lifted
from carambola.skirmish.pieces import Figure, Position, is_in_play
from carambola.skirmish.powers import cannot_use, takes
from carambola.skirmish.questions.aiming import Aim, EnemyTouched, Range, Sighting
from carambola.skirmish.questions.areas import WithinReach
from carambola.skirmish.questions.measuring import measured
from carambola.skirmish.sighting import LEAST_RANGE, out_of_range, sight, untargetable
from carambola.skirmish.stats import Signed
from carambola.skirmish.turn import keeps_count
from carambola.skirmish.usage import unable, unaffordable, use

THROW_COST = 2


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
    power: Name = ""
    """The power that gives it, if it is not the round's own."""
    more_damage: Signed = 0
    """Added by the players, for a rule that is left to them."""

    @property
    def missile(self) -> str:
        return self.projectile

    def headline(self) -> Note:
        if isinstance(self.at, str):
            return note("throw", who=self.by, projectile=self.projectile, target=self.at)
        return note("throw-at-point", who=self.by, projectile=self.projectile)

    def fits(self, state: State) -> bool:
        named = [self.projectile, self.at] if isinstance(self.at, str) else [self.projectile]
        if not super().fits(state) or self.by == self.projectile or not all(is_in_play(state, id) for id in named):
            return False
        power = Character(state, self.by).power_named(self.power)
        return not self.power or (power is not None and takes(power) == "throw")

    def perform(self, play: Play) -> Steps[None]:
        yield from activate_if_due(play, Character(play.state, self.by))
        flight, objections, sighting = yield from self.declare(play)
        yield from self.refuse(play, objections, waivable=sighting is not None)
        yield from activate(play, flight.thrower)
        self._pay(play, flight.thrower)
        if flight.aim != self.at:
            play.log("aim-changed", rules.THROWN_ALLY, who=self.projectile, target=flight.aim)
        yield from declare(play, flight.assault)
        if (grabbed := (yield from self._grab(play, flight))) is not None:
            lifted = Lifted(state=play.state, play=play, who=grabbed.projectile, by=self.by, strength=flight.strength)
            yield from audience(play.state).announce(lifted)
            if (aimed := (yield from self._hit(play, grabbed))) is not None:
                yield from fly(play, aimed, lifted)
        yield from conclude(flight.assault)

    def declare(self, play: Play) -> Steps[Declared]:
        """Settles the aim and lists the conditions that the throw breaks, changing nothing."""
        state = play.state
        thrower, is_ally = Character(state, self.by), are_friends(state, self.by, self.projectile)
        aim: Aim = self.at
        if is_ally and not isinstance(aim, str):
            rule = rules.THROWN_ALLY
            touched = EnemyTouched(name="touched", rule=rule, who=self.projectile, owner="", state=state, point=aim)
            aim = (yield from touched.ask(play)) or aim
        target = find_character(state, aim) if isinstance(aim, str) else None
        grip, size = grip_of(thrower, self.projectile, self.power), size_of(state, self.projectile)
        grip.impact += adjusted(self.more_damage)
        assault = Assault(by=self.by, target=aim if isinstance(aim, str) else "", damage=size, cover=self.cover)
        assault.bonuses, assault.stage = tuple(grip.impact), "hit"
        flight = Flight(
            thrower=thrower,
            strength=grip.strength,
            projectile=self.projectile,
            size=size,
            aim=aim,
            gentle=is_ally and target is None,
            assault=assault,
            impact=tuple(grip.impact),
        )
        objections = cannot_throw(thrower, self.power) + (
            yield from cannot_grab(play, thrower, self.projectile, self.power)
        )
        if aim in (self.projectile, self.by):
            return Declared(flight, [*objections, note("bad-target", rules.AIM)], None)
        if target and target.team == thrower.team:
            objections.append(note("bad-target", rules.AIM))
        sighting, out_of_reach = yield from _reach(play, flight, grip, aim)
        return Declared(flight, sorted(objections + out_of_reach, key=lambda each: each.code in _UNSEEN), sighting)

    def _pay(self, play: Play, thrower: Character) -> None:
        if power := thrower.power_named(self.power) if self.power else None:
            use(thrower, power)
            play.log("power-used", rules.POWERS, who=self.by, power=power.name, cost=power.cost)
        else:
            thrower.pay(grip_of(thrower, self.projectile).cost)
            thrower.update(has_thrown=keeps_count(play.state))

    def _grab(self, play: Play, flight: Flight) -> Steps[Flight | None]:
        """The flight of whoever ends up in the thrower's grip."""
        state, thrower = play.state, flight.thrower
        if not state.find(Figure, self.projectile) or are_friends(state, self.by, self.projectile):
            return flight

        def can_be_lifted(id: str) -> bool:
            return (
                id != flight.aim
                and size_of(state, id) <= flight.strength
                and not grip_of(thrower, id, self.power).objections
            )

        grab = Assault(by=self.by, target=self.projectile, melee=True, grab=True, stage="grab")
        grab.afterwards, grab.may_turn_to = flight.assault.afterwards, can_be_lifted
        grab.reaches = lambda id: not measured(cannot_grab(Play(state), thrower, id, self.power))
        if not (yield from react(play, grab)):
            return None
        on_hit, on_miss = note("is-grabbed", who=grab.target), note("action-ends")
        if not (yield from roll_to_hit(play, grab, rules.GRAB, on_hit=on_hit, on_miss=on_miss)):
            play.log("grab-failed", rules.GRAB, who=self.by, target=grab.target)
            return None
        flight.assault.damage = size_of(state, grab.target)
        return flight._replace(projectile=grab.target, size=flight.assault.damage)

    def _hit(self, play: Play, flight: Flight) -> Steps[Flight | None]:
        state, assault = play.state, flight.assault
        if not state.find(Figure, assault.target):
            return flight
        grip = grip_of(flight.thrower, flight.projectile, self.power)
        assault.may_turn_to = lambda id: id != flight.projectile
        assault.reaches = lambda id: not measured(_reach(Play(state), flight, grip, id))[1]
        if not (yield from react(play, assault)):
            return None
        target = assault.target
        blow = blow_of(state, assault, target)
        hits = yield from roll_to_hit(
            play,
            assault,
            rules.AIM,
            also=(rules.IMPACT, *rules_of_traits(state, target)),
            on_hit=note(
                "flies-at", projectile=flight.projectile, target=target, amount=damage_from(state, target, blow)
            ),
            on_miss=note("nothing-moves"),
            reminders=damage_lines(blow),
        )
        if not hits:
            play.log("throw-missed", rules.AIM, who=self.by, projectile=flight.projectile)
            return None
        yield from hit_stands(play, assault)
        return flight._replace(aim=target) if assault.goes_on else None


_UNSEEN = ("no-line-of-sight", "hidden")
"""The last of the conditions."""


def grip_of(thrower: Character, projectile: str = "", power: str = "") -> Gripping:
    """The terms on which a character throws: its cost, Strength and reach."""
    state, strength = thrower.state, thrower.stat("strength")
    grip = Gripping(state=state, who=projectile, by=thrower.id, power=power, cost=THROW_COST, strength=strength)
    return audience(state).tell(grip)


def longest_throw(thrower: Character, projectile: str, power: str = "") -> int:
    return _longest(grip_of(thrower, projectile, power))


def cannot_throw(thrower: Character, power: str = "") -> list[Note]:
    if ability := thrower.power_named(power) if power else None:
        return unable(thrower) + [each for each in cannot_use(thrower, ability) if each.code != "cannot-act"]
    used = [note("already-used", rules.GRAB_AND_THROW)] if thrower.figure.has_thrown else []
    affordable = unaffordable(thrower, grip_of(thrower).cost, rules.GRAB_AND_THROW)
    return out_of_turn(thrower) + unable(thrower) + used + affordable


def cannot_grab(play: Play, thrower: Character, id: str, power: str = "") -> Steps[list[Note]]:
    state, grip, objections = play.state, grip_of(thrower, id, power), []
    near = WithinReach(
        name="contact", rule=rules.CONTACT, who=thrower.id, owner="", state=state, other=id, reach=grip.reach
    )
    if not (yield from near.ask(play)):
        code = "out-of-reach" if grip.reach else "not-in-contact"
        objections.append(note(code, rules.GRAB, who=thrower.id, target=id, most=grip.reach))
    if (size := size_of(state, id)) > grip.strength:
        objections.append(note("too-heavy", rules.GRAB, target=id, size=size, strength=grip.strength))
    grabbed = find_character(state, id)
    if grabbed and grabbed.team == thrower.team and grabbed.is_ko:
        objections.append(note("ally-ko", rules.THROWN_ALLY, target=id))
    objections += grip.objections + untargetable(state, thrower.id, id)
    if grabbed and grip.reach:
        rule = rules.AIMED_POWERS
        view = Range(
            name="view", rule=rule, who=thrower.id, owner="", state=state, aim=id, likely_distance=0, trusted=True
        )
        objections += (yield from sight(play, view, grip.reach, None))[1]
    return objections


def _longest(grip: Gripping) -> int:
    return 2 * grip.strength - grip.shortened


def _reach(play: Play, flight: Flight, grip: Gripping, aim: Aim) -> Steps[tuple[Sighting, list[Note]]]:
    thrower, most = flight.thrower, _longest(grip)
    reminders = [note("throw-reach", rules.RANGE, least=LEAST_RANGE, most=max(most, 0))]
    if not keeps_count(thrower.state) and grip.power:
        reminders.append(note("free-throw-conditions", rules.POWERS, who=thrower.id, cost=grip.cost, most=grip.reach))
    elif not keeps_count(thrower.state):
        reminders.append(note("throw-conditions", rules.GRAB_AND_THROW, who=thrower.id, cost=grip.cost))
    question = Range(
        name="range",
        rule=rules.RANGE,
        also=(rules.MEASURING, rules.LINE_OF_SIGHT),
        who=thrower.id,
        owner=thrower.team,
        pieces=(flight.projectile, aim) if isinstance(aim, str) else (flight.projectile,),
        reminders=tuple(reminders),
        stage="grab",
        state=thrower.state,
        aim=aim,
        projectile=flight.projectile,
        likely_distance=max(most, 0),
    )
    barred = untargetable(play.state, thrower.id, aim) if isinstance(aim, str) else []
    sighting, unseen = yield from sight(play, question, most, flight.assault)
    rule, shortened = (rules.POWERS, 0) if grip.power else (rules.RANGE, grip.shortened)
    return sighting, barred + out_of_range(sighting.distance, most, rule, shortened=shortened) + unseen
