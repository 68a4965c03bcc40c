"""What a hand edit can be seen to have changed."""

from collections.abc import Iterator

from carambola.engine.notes import note
from carambola.engine.readings import Reading
from carambola.engine.state import State
from carambola.skirmish.pieces import Figure, Profile, Scenery
from carambola.skirmish.turn import Score, Turn
from carambola.skirmish.words import STATS


def readings(state: State) -> Iterator[Reading]:
    for figure in state.all(Figure):
        yield from _of_a_character(state, figure)
    for scenery in state.all(Scenery):
        yield Reading(note("set.damage", who=scenery.id), scenery.damage)
        yield Reading(note("set.stat", who=scenery.id, stat="size"), scenery.size)
    for score in state.all(Score):
        yield Reading(note("set.score", team=score.id), score.points)
    yield Reading(note("set.round"), state.get(Turn).round)
    yield Reading(note("set.phase"), state.get(Turn).phase)


def _of_a_character(state: State, figure: Figure) -> Iterator[Reading]:
    who, card = figure.id, state.get(Profile, figure.id).card
    yield Reading(note("set.damage", who=who), figure.damage)
    yield Reading(note("set.state", who=who), figure.state)
    yield Reading(note("set.pow", who=who), figure.pow)
    yield Reading(note("set.activated", who=who), figure.activated)
    yield Reading(note("set.moves", who=who), figure.moves)
    yield Reading(note("set.thrown", who=who), figure.has_thrown)
    spent = {*figure.used_this_round, *figure.used_this_match}
    for name in (*(each.name for each in card.attacks), *(each.name for each in card.powers)):
        yield Reading(note("set.spent", who=who, name=name), name in spent)
    yield Reading(note("set.endurance", who=who), _slashed(card.endurance))
    for stat in STATS.spellings:
        value = _slashed(card.speed) if stat == "speed" else getattr(card, stat)
        yield Reading(note("set.stat", who=who, stat=stat.replace("_", "-")), value)


def _slashed(numbers: tuple[int, ...]) -> str:
    return "/".join(map(str, numbers))
