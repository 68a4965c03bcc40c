"""The whole fixture list of a round robin or a league."""

from carambola.engine.state import State
from carambola.events.pairing.draw import draw_tables
from carambola.events.progress import planned_rounds
from carambola.events.queries import last_round
from carambola.events.records import Details, Round, System


def has_fixtures(state: State) -> bool:
    return state.get(Details).system in (System.ROUND_ROBIN, System.LEAGUE)


def is_foreseeable(state: State) -> bool:
    """Whether who meets whom does not wait on results."""
    details = state.get(Details)
    return details.system is System.ROUND_ROBIN or (details.system is System.LEAGUE and details.drawn_in_advance)


def with_fixtures(state: State) -> State:
    """A copy in which the planned rounds are paired as they will be, if everyone comes who is expected."""
    foreseen = state.copy()
    for number in range(last_round(state) + 1, planned_rounds(state) + 1) if is_foreseeable(state) else ():
        round = Round(id=str(number), number=number)
        foreseen.put(*draw_tables(foreseen, round), round)
    return foreseen
