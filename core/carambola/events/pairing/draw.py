"""The tables of one round, from the event as it stood before it."""

from collections.abc import Sequence
from itertools import count, islice

from carambola.engine.state import State
from carambola.events.history import History
from carambola.events.pairing.field import Field, Group
from carambola.events.pairing.groups import league
from carambola.events.pairing.knock_out import drawn_bracket, next_in_bracket, seeded_bracket, snaked
from carambola.events.pairing.pairs import circle_from, round_robin, swiss
from carambola.events.pairing.places import seats_for, varied_numbers
from carambola.events.progress import still_in
from carambola.events.queries import attending, event_game, is_knock_out, lot, simplified, tables_of
from carambola.events.records import Details, Entrant, Round, System, Table, new_table
from carambola.events.standings import standings


def draw_tables(state: State, round: Round, kept: Sequence[Table] = ()) -> list[Table]:
    """Seats whoever should play and is not at one of the kept tables."""
    draw = _Draw(state, round)
    seated = {id for table in kept for id in table.entrants}
    if round.knock_out:
        places = {place: tuple(id for id in group if id not in seated) for place, group in draw.knock_out().items()}
        places = {place: group for place, group in places.items() if group}
        return draw.tables(list(places.values()), list(places), kept)
    field = draw.field([id for id in attending(state, round.number) if id not in seated])
    place = {id: place for place, id in enumerate(field.ranked)}
    ordered = (tuple(sorted(group, key=place.__getitem__)) for group in draw.by_system(field))
    groups = sorted(ordered, key=lambda group: place[group[0]])
    return draw.tables(groups, [0] * len(groups), kept)


class _Draw:
    def __init__(self, state: State, round: Round) -> None:
        self.state = state
        self.number = round.number
        self.details = state.get(Details)
        self.game = event_game(state)
        self.history = History(state, round.number)
        self.lines = {line.entrant.id: line for line in standings(state, round.number - 1)}
        self.lots = {id: lot(self.details.seed, round.number, round.draw, id) for id in self.lines}

    def field(self, entrants: Sequence[str]) -> Field:
        ranked = sorted(entrants, key=lambda id: (self.lines[id].rank, self.lots[id]))
        kept_apart = self.state.all(Entrant) if self.number == 1 else []
        return Field(ranked, self.history, {each.id: simplified(each.club) for each in kept_apart if each.club})

    def by_system(self, field: Field) -> list[Group]:
        if not field.ranked:
            return []
        if self.game.table_size > 2:
            return league(field, self.game.table_size)
        if self.details.system is System.ROUND_ROBIN and self.number > 1:
            first = [table.entrants for table in tables_of(self.state, 1)]
            began = {id for group in first for id in group}
            late = [entrant.id for entrant in self.state.all(Entrant) if entrant.id not in began]
            return round_robin(field, circle_from(first, late), self.number)
        return swiss(field, {id: line.points for id, line in self.lines.items()}, self.lots)

    def knock_out(self) -> dict[int, Group]:
        """By place in the bracket."""
        size = self.game.table_size
        if self.number == 1:
            field = self.field(attending(self.state, 1))
            return dict(enumerate(league(field, size) if size > 2 else drawn_bracket(field, self.lots)))
        if is_knock_out(self.state, self.number - 1):
            through = still_in(self.state, self.number)
            return (
                dict(enumerate(snaked(self.field(list(through)).ranked, size)))
                if size > 2
                else next_in_bracket(through)
            )
        seeds = self.field(attending(self.state, self.number)).ranked[: self.details.cut or None]
        return dict(enumerate(snaked(seeds, size) if size > 2 else seeded_bracket(seeds)))

    def tables(self, groups: Sequence[Group], brackets: Sequence[int], kept: Sequence[Table]) -> list[Table]:
        taken = {table.number for table in kept}
        free = list(islice((number for number in count(1) if number not in taken), len(groups)))
        games = [group for group in groups if len(group) > 1]
        for_games = free[: len(games)]
        numbers = iter(varied_numbers(games, for_games, self.history) if self.game.varies_tables else for_games)
        for_byes = iter(free[len(games) :])
        goals = list(self.game.goals)
        tables = [
            new_table(
                self.number, next(numbers if group[1:] else for_byes), seats_for(group, goals, self.history), place
            )
            for group, place in zip(groups, brackets, strict=True)
        ]
        return sorted(tables, key=lambda table: table.number)
