"""A character as the rules see it: its card, changed by its Endurance zone and by whatever is in force."""

from typing import Any

from carambola import limits
from carambola.engine.rolls import Modifier
from carambola.engine.state import State
from carambola.skirmish import rules
from carambola.skirmish.cards import Card, zone_at
from carambola.skirmish.in_force import abilities, audience, has, is_covered, zone_in_force
from carambola.skirmish.moments import ReadingStat
from carambola.skirmish.pieces import Condition, Figure, Profile, Scenery, TimedModifier
from carambola.skirmish.recognition.card_rules import NO_ZONE
from carambola.skirmish.stats import StatName
from carambola.skirmish.traits import Ability
from carambola.skirmish.turn import keeps_count


class Character:
    """A live view: it always reads the state as it is now."""

    __slots__ = ("card", "id", "state")

    def __init__(self, state: State, id: str) -> None:
        self.state = state
        self.id = id
        self.card = state.get(Profile, id).card

    @property
    def figure(self) -> Figure:
        return self.state.get(Figure, self.id)

    @property
    def team(self) -> str:
        return self.figure.team

    @property
    def in_play(self) -> bool:
        return self.figure.in_play

    @property
    def is_standing(self) -> bool:
        return self.figure.state is Condition.STANDING

    @property
    def is_ko(self) -> bool:
        return self.figure.state is Condition.KO

    @property
    def endurance(self) -> int:
        return sum(self.card.endurance)

    @property
    def zone(self) -> int:
        return zone_at(self.card, self.figure.damage)

    @property
    def card_now(self) -> Card:
        """With the skills, Resistance and Immunity of its Endurance zone."""
        zone = zone_in_force(self.state, self.id, self.card)
        return self.card if zone == NO_ZONE else self.card.in_zone(zone)

    @property
    def speeds(self) -> tuple[int, ...]:
        change = sum(modifier.amount for modifier in self._changes("speed"))
        return tuple(max(speed + change, 0) for speed in self.card.speed)

    @property
    def timed_modifiers(self) -> list[TimedModifier]:
        """Its own, and the areas that it is in."""
        lasting = self.state.all(TimedModifier)
        return [
            each for each in lasting if each.who == self.id or (each.area and is_covered(each, self.id, self.state))
        ]

    @property
    def powers(self) -> list[Ability]:
        """Those on its card, and any that it has copied."""
        return [ability for ability in abilities(self.state, self.id) if ability.power]

    def power_named(self, name: str) -> Ability | None:
        return next((ability for ability in self.powers if ability.name == name), None)

    def has(self, trait: str) -> bool:
        return has(self.state, self.id, trait)

    def stat(self, name: StatName) -> int:
        return max(sum(modifier.amount for modifier in self.modifiers(name)), 0)

    def modifiers(self, name: StatName) -> tuple[Modifier, ...]:
        """A stat other than Speed, as the card's value and each change to it."""
        return (Modifier(name.replace("_", "-"), getattr(self.card, name)), *self._changes(name))

    def can_pay(self, cost: int) -> bool:
        return self.figure.pow >= cost or not keeps_count(self.state)

    def pay(self, cost: int) -> None:
        self.gain(-cost)

    def gain(self, pow: int) -> None:
        if pow and keeps_count(self.state):
            self.update(pow=min(max(self.figure.pow + pow, 0), limits.STAT))

    def heal(self, amount: int) -> int:
        """How much there was to heal."""
        healed = min(amount, self.figure.damage)
        self.update(damage=self.figure.damage - healed)
        return healed

    def update(self, **changes: Any) -> None:
        self.state.update(Figure, self.id, **changes)

    def _changes(self, name: StatName) -> list[Modifier]:
        state, changes = self.state, []
        zone = zone_in_force(state, self.id, self.card)
        if zone != NO_ZONE and (amount := self.card.zones[zone].changes.get(name)):
            changes.append(Modifier("endurance-zone", amount, rule=rules.ENDURANCE))
        if (listeners := audience(state)).listens_to(ReadingStat):
            listeners.tell(ReadingStat(state=state, who=self.id, stat=name, changes=changes))
        return changes


def find_character(state: State, id: str | None) -> Character | None:
    return Character(state, id) if id is not None and state.find(Figure, id) else None


def characters_in_play(state: State) -> list[Character]:
    return [Character(state, figure.id) for figure in state.all(Figure) if figure.in_play]


def are_friends(state: State, id: str, other: str) -> bool:
    one, two = state.find(Figure, id), state.find(Figure, other)
    return one is not None and two is not None and one.team == two.team


def size_of(state: State, id: str) -> int:
    character = find_character(state, id)
    return character.stat("size") if character else state.get(Scenery, id).size
