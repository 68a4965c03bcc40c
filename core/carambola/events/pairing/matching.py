"""The cheapest perfect matching of a graph."""

from collections.abc import Sequence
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
