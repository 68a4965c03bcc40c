"""Entrants' lists. Each is the event's own copy of a team, and belongs to one entrant."""

from carambola.engine.game import Roster
from carambola.engine.state import State
from carambola.events.event import lineup_type
from carambola.events.records import Details, Lineup


def lineup_of(state: State, entrant: str) -> Lineup | None:
    return state.find(lineup_type(state.get(Details).game), entrant)


def list_of(state: State, entrant: str) -> Roster | None:
    lineup = lineup_of(state, entrant)
    return lineup.roster if lineup else None
