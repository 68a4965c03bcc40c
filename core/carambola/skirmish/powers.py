"""Using a power as an action. What each one does is in `effects`."""

from typing import Literal

from carambola.engine.effects import Audience
from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Id, Name
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction, activate, activate_if_due, out_of_turn
from carambola.skirmish.cards import Power
from carambola.skirmish.characters import Character
from carambola.skirmish.lasting import SWITCHED, end
from carambola.skirmish.moments import Planning, Using
from carambola.skirmish.pieces import Position, TimedModifier, is_in_play
from carambola.skirmish.shapes import Bestow, FreeThrow, Harm, OnCharacters, Relocate, Takes
from carambola.skirmish.traits import TRAITS, Ability
from carambola.skirmish.turn import Turn
from carambola.skirmish.usage import cannot_spend, unable, unaffordable, use


def takes(power: Ability) -> Takes:
    match power.power and power.power.effect:
        case OnCharacters() as shape:
            return shape.takes
        case Relocate():
            return "point"
        case FreeThrow():
            return "throw"
    return power.effect.takes


def range_of(power: Power) -> float:
    """How far it reaches or takes its holder. 0 is contact, or no limit for a power that moves it."""
    inches = power.effect.inches if isinstance(power.effect, OnCharacters | Relocate) else None
    return power.range if inches is None and not isinstance(power.effect, Relocate) else inches or 0


def is_an_action(power: Ability) -> bool:
    """Whether its holder uses it when it likes, rather than having it work by itself or be offered."""
    card = power.power
    if card is None or card.is_always_on or (card.effect is None and card.is_passive and not card.cost):
        return False
    return takes(power) == "throw" or any(moment is Using for moment, _ in power.effect.listeners)


def waits_for_its_turn(power: Ability) -> bool:
    """POW can be spent out of turn, but not on a power that is only Active."""
    return power.power is not None and power.power.effect is not None and not power.power.is_reactive


def switched_on(user: Character, power: Ability) -> TimedModifier | None:
    """What the power has left on its holder, if using it again would end that."""
    own = (each for each in user.state.all(TimedModifier) if each.source == user.id and each.name == power.name)
    return next((each for each in own if each.until == SWITCHED), None)


def cost_to_end(user: Character, power: Ability) -> int | None:
    """For a power that is switched on and has a price of its own for switching off."""
    shape = power.power and power.power.effect
    return shape.ends_for if isinstance(shape, Bestow) and switched_on(user, power) else None


def cannot_use(user: Character, power: Ability) -> list[Note]:
    if not is_an_action(power):
        return [note("not-an-action", rules.REACTIONS, name=power.name)]
    objections = []
    if waits_for_its_turn(power):
        objections = out_of_turn(user) + (unable(user) if power.cost else [])
    if (cost := cost_to_end(user, power)) is not None:
        return objections + unaffordable(user, cost, rules.POWERS)
    return objections + [each for each in cannot_spend(user, power) if each not in objections]


class UsePower(CharacterAction):
    """Any power but a throw, which is a `Throw`. A target or a point that is not given is asked for."""

    do: Literal["power"] = "power"
    power: Name
    at: Id | Position | None = None
    friend: Id | None = None
    """One who comes along."""

    def headline(self) -> Note:
        if isinstance(self.at, str) and self.at != self.by:
            return note("power-on", who=self.by, power=self.power, target=self.at)
        return note("power", who=self.by, power=self.power)

    def fits(self, state: State) -> bool:
        named = (id for id in (self.at, self.friend) if isinstance(id, str))
        if not super().fits(state) or not all(is_in_play(state, id) for id in named):
            return False
        power = Character(state, self.by).power_named(self.power)
        return power is not None and takes(power) != "throw"

    def perform(self, play: Play) -> Steps[None]:
        state = play.state
        user, power = Character(state, self.by), self.ability(state)
        # In the middle of another's activation it is a reaction, which must not end that activation.
        if waits_for_its_turn(power) or state.get(Turn).active is None:
            yield from activate_if_due(play, user)
        planned = yield from self._planned(play)
        yield from self.refuse(play, cannot_use(user, power) + planned.objections, waivable=planned.waivable)
        if waits_for_its_turn(power):
            yield from activate(play, user)
        if (cost := cost_to_end(user, power)) is None:
            use(user, power)
        else:
            user.pay(cost)
        play.log("power-used", rules.POWERS, who=self.by, power=power.name, cost=power.cost if cost is None else cost)
        if lasting := switched_on(user, power):
            end(play, lasting)
            return
        using = Using(state=state, play=play, who=self.by, at=self.at, friend=self.friend)
        yield from Audience([power]).announce(using)

    def objections(self, play: Play) -> Steps[list[Note]]:
        planned = yield from self._planned(play)
        return cannot_use(Character(play.state, self.by), self.ability(play.state)) + planned.objections

    def ability(self, state: State) -> Ability:
        power = Character(state, self.by).power_named(self.power)
        assert power is not None
        return power

    def _planned(self, play: Play) -> Steps[Planning]:
        power = self.ability(play.state)
        planning = Planning(state=play.state, play=play, who=self.by, at=self.at, friend=self.friend)
        planning.waivable = is_an_action(power)
        if not switched_on(Character(play.state, self.by), power):
            yield from Audience([power]).announce(planning)
        return planning


def helps(power: Ability) -> bool:
    """Whether those that it works on are the better for it."""
    match power.power and power.power.effect:
        case Bestow(influence=influence):
            amounts = (*influence.changes.values(), influence.damage)
            return min(amounts) >= 0 and not any(TRAITS[each.name].harms for each in influence.traits)
        case Harm():
            return False
    return True
