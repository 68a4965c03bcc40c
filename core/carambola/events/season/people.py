"""Who is who across a season's events."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from carambola.engine.document import IllegalChange
from carambola.engine.notes import note
from carambola.engine.state import State
from carambola.events.entrants import name_key
from carambola.events.queries import club_key
from carambola.events.season.records import Alias, Finish, Namesakes, Stage
from carambola.events.season.season import Season
from carambola.text import tr

_ALIKE = 0.85


@dataclass
class Person:
    key: str
    finishes: dict[str, Finish] = field(default_factory=dict)
    """By stage, in order."""

    @property
    def name(self) -> str:
        """The commonest spelling, and of those the fullest."""
        uses = Counter(each.name for each in self.finishes.values())
        return max(uses, key=lambda name: (uses[name], len(name_key(name)), not name.isascii(), name.istitle()))

    @property
    def club(self) -> str:
        """The latest."""
        return next((each.club for each in reversed(self.finishes.values()) if each.club), "")


def stages_of(state: State) -> list[Stage]:
    """By date, and those without one last, as they were added."""
    return sorted(state.all(Stage), key=lambda stage: stage.date or datetime.date.max)


def people_of(state: State) -> list[Person]:
    """Names that differ only in case, accents or word order are one person. Namesakes are told apart by club."""
    stages = stages_of(state)
    namesakes = {each.id for each in state.all(Namesakes)}
    for stage in stages:
        namesakes |= {key for key, uses in Counter(name_key(each.name) for each in stage.finishes).items() if uses > 1}
    people: dict[str, Person] = {}
    for stage in stages:
        for finish in stage.finishes:
            key = name_key(finish.name)
            key += f"/{club_key(finish.club)}" * (key in namesakes)
            if alias := state.find(Alias, key):
                key = alias.person
            while key in people and stage.id in people[key].finishes:  # nobody plays twice in one event
                key += "+"
            people.setdefault(key, Person(key)).finishes[stage.id] = finish
    return list(people.values())


def could_be(person: Person, people: Sequence[Person]) -> list[Person]:
    """Those who were never in the same event, the most alike first."""
    others = [each for each in people if each.finishes.keys().isdisjoint(person.finishes)]
    return sorted(others, key=lambda each: -_likeness(person, each))


def lookalikes(people: Sequence[Person]) -> dict[str, Person]:
    """By key, someone who may well be the same person. Only those who share a word of their names are compared."""
    sharing: dict[str, list[Person]] = {}
    for person in people:
        for word in set(_name(person).split()):
            sharing.setdefault(word, []).append(person)
    found = {}
    for person in people:
        near = could_be(person, [each for word in _name(person).split() for each in sharing[word]])
        if near and _likeness(person, near[0]) >= _ALIKE and _name(person) != _name(near[0]):
            found[person.key] = near[0]
    return found


def join(season: Season, one: Person, other: Person) -> None:
    if not one.finishes.keys().isdisjoint(other.finishes):
        text = tr("{one} and {other} played in the same event, so they are two people.")
        raise IllegalChange(text.format(one=one.name, other=other.name))
    with season.edit(note("season.joined", one=one.name, other=other.name)) as play:
        keys = [one.key, *(each.id for each in play.state.all(Alias) if each.person == one.key)]
        play.state.put(*(Alias(id=key, person=other.key) for key in keys))


def separate(season: Season, person: Person) -> None:
    """Undoes any joining; failing that, the name is a different person in each club."""
    aliases = [each for each in season.state.all(Alias) if each.person == person.key]
    if not aliases and len({club_key(each.club) for each in person.finishes.values()}) < 2:
        text = tr("Nothing tells these results of {name} apart. Change the name or the club in one of the events.")
        raise IllegalChange(text.format(name=person.name))
    with season.edit(note("season.separated", name=person.name)) as play:
        for alias in aliases:
            play.state.remove(alias)
        if not aliases:
            play.state.put(Namesakes(id=person.key))


def _name(person: Person) -> str:
    return person.key.partition("/")[0].rstrip("+")


def _likeness(one: Person, other: Person) -> float:
    """From 0 to 1. A name with a surname left out is very like the whole."""
    fewer, more = sorted((set(_name(each).split()) for each in (one, other)), key=len)
    return _ALIKE if fewer < more else SequenceMatcher(None, _name(one), _name(other)).ratio()
