"""What a hand edit can be seen to have changed."""

from collections.abc import Iterator

from carambola.brutal_ball.records import Ball, Coach, Player, Turn, profile_of
from carambola.brutal_ball.sheets import ATTRIBUTES
from carambola.engine.notes import note
from carambola.engine.readings import Reading
from carambola.engine.state import State


def readings(state: State) -> Iterator[Reading]:
    carriers = {ball.held_by for ball in state.all(Ball)}
    for player in state.all(Player):
        who, profile = player.id, profile_of(state, player.id)
        yield Reading(note("set.state", who=who), player.state)
        yield Reading(note("set.ball", who=who), who in carriers)
        yield Reading(note("set.activated", who=who), who in state.get(Turn).activated)
        for name in ATTRIBUTES:
            yield Reading(note("set.stat", who=who, stat=name), getattr(profile, name))
    for coach in state.all(Coach):
        yield Reading(note("set.score", team=coach.id), coach.score)
        yield Reading(note("set.training", team=coach.id), coach.training_points)
    yield Reading(note("set.round"), state.get(Turn).round)
