"""The cheapest perfect matching of a graph."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import TypeAlias

import rustworkx

Edge: TypeAlias = tuple[int, int, int]
"""Two nodes and the cost of joining them."""


def cheapest_matching(nodes: int, edges: Sequence[Edge]) -> list[tuple[int, int]] | None:
    """Sorted, the lower node first; None if these edges cannot match every node."""
    ceiling = max((cost for _, _, cost in edges), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from([(one, other, ceiling - cost) for one, other, cost in edges])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs) if 2 * len(pairs) == nodes else None


def matchings_by_cost(nodes: int, edges: Sequence[Edge]) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    """Every perfect matching with its cost, the cheapest first (Murty's method). Each edge has its lower node first."""
    costs = {(one, other): cost for one, other, cost in edges}
    waiting: list[tuple[int, list[tuple[int, int]], Sequence[Edge]]] = []

    def offer(allowed: Sequence[Edge]) -> None:
        if pairs := cheapest_matching(nodes, allowed):
            heappush(waiting, (sum(costs[pair] for pair in pairs), pairs, allowed))

    offer(edges)
    while waiting:
        cost, pairs, allowed = heappop(waiting)
        yield cost, pairs
        for pair in pairs[:-1]:
            offer([edge for edge in allowed if edge[:2] != pair])
            allowed = [edge for edge in allowed if edge[:2] == pair or (edge[0] not in pair and edge[1] not in pair)]
