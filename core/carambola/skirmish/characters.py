"""A character as the rules see it: its card, changed by its Endurance zone and by timed modifiers."""

from typing import Any

from carambola.engine.rolls import Modifier
from carambola.engine.state import State
from carambola.skirmish import rules
from carambola.skirmish.cards import Card, Skill, StatName
from carambola.skirmish.pieces import Condition, Figure, Profile, Scenery, TimedModifier
from carambola.skirmish.turn import keeps_count

MM_PER_INCH = 25.4
INCHES_PER_SIZE = 0.75
LYING_HEIGHT = 0.1


def base_radius(card: Card) -> float:
    width = card.base_mm or (30 if card.size <= 2 else 40 if card.size == 3 else 60)
    return width / MM_PER_INCH / 2


def standing_height(card: Card) -> float:
    return card.height or card.size * INCHES_PER_SIZE


def zone_at(card: Card, damage: int) -> int:
    """0, 1 or 2."""
    first, second, _ = card.endurance
    return (damage >= first) + (damage >= first + second)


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
        return self.card.in_zone(self.zone)

    @property
    def speeds(self) -> tuple[int, ...]:
        change = sum(modifier.amount for modifier in self._changes("speed"))
        return tuple(max(speed + change, 0) for speed in self.card.speed)

    @property
    def timed_modifiers(self) -> list[TimedModifier]:
        return [timed for timed in self.state.all(TimedModifier) if timed.who == self.id]

    def has(self, skill: Skill) -> bool:
        return skill in self.card_now.skills

    def stat(self, name: StatName) -> int:
        return max(sum(modifier.amount for modifier in self.modifiers(name)), 0)

    def modifiers(self, name: StatName) -> tuple[Modifier, ...]:
        """A stat other than Speed, as the card's value and each change to it."""
        return (Modifier(name.replace("_", "-"), getattr(self.card, name)), *self._changes(name))

    def can_pay(self, cost: int) -> bool:
        return self.figure.pow >= cost or not keeps_count(self.state)

    def pay(self, cost: int) -> None:
        if keeps_count(self.state):
            self.update(pow=max(self.figure.pow - cost, 0))

    def update(self, **changes: Any) -> None:
        self.state.update(Figure, self.id, **changes)

    def _changes(self, name: StatName) -> list[Modifier]:
        changes = [Modifier("endurance-zone", self.card.zones[self.zone].changes.get(name, 0), rule=rules.ENDURANCE)]
        changes += [Modifier("timed-modifier", timed.changes.get(name, 0)) for timed in self.timed_modifiers]
        return [change for change in changes if change.amount]


def find_character(state: State, id: str | None) -> Character | None:
    return Character(state, id) if id is not None and state.find(Figure, id) else None


def characters_in_play(state: State) -> list[Character]:
    return [Character(state, figure.id) for figure in state.all(Figure) if figure.in_play]


def size_of(state: State, id: str) -> int:
    character = find_character(state, id)
    return character.stat("size") if character else state.get(Scenery, id).size
