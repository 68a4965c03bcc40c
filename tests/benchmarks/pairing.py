"""Round 6 of a Swiss event of 256, all told, against a bare matching of the complete graph of 256."""

from itertools import combinations
from random import Random
from statistics import median
from time import perf_counter

import rustworkx

from carambola.events.entrants import SignUp, add_entrants
from carambola.events.event import Event, new_event, usual_details
from carambola.events.records import Table
from carambola.events.rounds import pair_next_round
from carambola.files.opening import encode

ENTRANTS = 256
HEAVIEST = 1000


def measure(quick: bool) -> tuple[float, float]:
    """The medians, in seconds, of the pairing and of the baseline."""
    times = [(_time_pairing(_after_five_rounds(seed)), _time_baseline(seed)) for seed in range(5 if quick else 15)]
    return median(own for own, _ in times), median(bare for _, bare in times)


def _after_five_rounds(seed: int) -> Event:
    rng = Random(seed)
    event = new_event(usual_details("skirmish").but(seed=seed))
    add_entrants(event, [SignUp(f"Entrant {n}", f"Club {rng.randrange(20)}") for n in range(ENTRANTS)])
    for _ in range(5):
        pair_next_round(event)
        state = event.state.copy()
        for table in (table for table in state.all(Table) if not table.finished):
            state.put(table.but(seats=tuple(seat.but(score=rng.randrange(10)) for seat in table.seats)))
        event = Event(state)
    return event


def _time_pairing(event: Event) -> float:
    """Standings, opponents, table numbers, the checked and undoable change, and its bytes for the autosave."""
    start = perf_counter()
    pair_next_round(event)
    encode(event)
    return perf_counter() - start


def _time_baseline(seed: int) -> float:
    """The matching alone: building the graph is not counted."""
    rng = Random(seed)
    graph = rustworkx.PyGraph()
    graph.add_nodes_from(range(ENTRANTS))
    graph.add_edges_from([(*pair, rng.randint(1, HEAVIEST)) for pair in combinations(range(ENTRANTS), 2)])
    start = perf_counter()
    rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return perf_counter() - start
