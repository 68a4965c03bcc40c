"""Knock-out rounds. Only a table's winner goes through."""

from collections.abc import Mapping, Sequence

from carambola.events.pairing.field import Field, Group
from carambola.events.pairing.groups import table_sizes
from carambola.events.pairing.pairs import swiss


def seeded_bracket(seeds: Sequence[str]) -> list[Group]:
    """The best seeds get any byes, and the first two can meet only in the final."""
    order = [0]
    while len(order) < len(seeds):
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return [tuple(seeds[s] for s in order[top : top + 2] if s < len(seeds)) for top in range(0, len(order), 2)]


def drawn_bracket(field: Field, lots: Mapping[str, bytes]) -> list[Group]:
    """A first round with no standings to seed it, so the games are drawn like any first round's."""
    bracket = seeded_bracket(field.ranked)
    playing = [id for group in bracket if len(group) == 2 for id in group]
    games = iter(swiss(Field(playing, field.history, field.clubs), dict.fromkeys(playing, 0), lots))
    return [next(games) if len(group) == 2 else group for group in bracket]


def next_in_bracket(through: Mapping[str, int]) -> dict[int, Group]:
    """From the place in the bracket at which each winner played, to the tables by their own places."""
    tables: dict[int, Group] = {}
    for entrant, place in sorted(through.items(), key=lambda item: item[1]):
        tables[place // 2] = (*tables.get(place // 2, ()), entrant)
    return tables


def snaked(seeds: Sequence[str], size: int) -> list[Group]:
    """Deals the seeds to the tables back and forth, so that they are equally hard; the best get any short table."""
    sizes = table_sizes(len(seeds), size)[::-1]
    tables: list[list[str]] = [[] for _ in sizes]
    waiting = iter(seeds)
    for lap in range(size):
        for index in range(len(sizes))[:: -1 if lap % 2 else 1]:
            if lap < sizes[index]:
                tables[index].append(next(waiting))
    return [tuple(table) for table in tables]
