"""The tables of one round, from the event as it stood before it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice

from carambola.engine.state import State
from carambola.events.history import History
from carambola.events.pairing.field import Field, Group
from carambola.events.pairing.groups import league
from carambola.events.pairing.knock_out import drawn_bracket, next_in_bracket, seeded_bracket, snaked
from carambola.events.pairing.pairs import circle_from, round_robin, swiss
from carambola.events.pairing.places import seats_for, varied_numbers
from carambola.events.progress import for_third_place, planned_rounds, still_in
from carambola.events.queries import attending, club_key, event_game, is_knock_out, keeps_clubs_apart, lot, tables_of
from carambola.events.records import Details, Entrant, Round, Scoring, System, Table, new_table
from carambola.events.standings import points_before, standings


def draw_tables(state: State, round: Round, kept: Sequence[Table] = ()) -> list[Table]:
    """Seats whoever should play and is not at one of the kept tables."""
    draw = _Draw(state, round)
    seated = {id for table in kept for id in table.entrants}
    if round.knock_out:
        places = {place: tuple(id for id in group if id not in seated) for place, group in draw.knock_out().items()}
        places = {place: group for place, group in places.items() if group}
        tables = draw.tables(list(places.values()), list(places), kept)
        third = set(for_third_place(state, round.number))
        return [table.but(for_third=third.issuperset(table.entrants)) for table in tables]
    field = draw.field([id for id in attending(state, round.number) if id not in seated])
    field = replace(field, ahead=draw.fields_ahead(), seated=[table.entrants for table in kept])
    place = {id: place for place, id in enumerate(field.ranked)}
    ordered = (tuple(sorted(group, key=place.__getitem__)) for group in draw.by_system(field))
    groups = sorted(ordered, key=lambda group: place[group[0]])
    return draw.tables(groups, [0] * len(groups), kept)


class _Draw:
    def __init__(self, state: State, round: Round) -> None:
        self.state = state
        self.number = round.number
        self.is_knock_out = round.knock_out
        self.details = state.get(Details)
        self.game = event_game(state)
        self.history = History(state, round.number)
        self.lines = {line.entrant.id: line for line in standings(state, round.number - 1)}
        self.lots = {id: lot(self.details.seed, round.number, round.draw, id) for id in self.lines}

    def field(self, entrants: Sequence[str]) -> Field:
        blind = self.details.drawn_in_advance and self.details.system is System.LEAGUE and not self.is_knock_out
        ranked = sorted(entrants, key=lambda id: (0 if blind else self.lines[id].rank, self.lots[id]))
        kept_apart = self.state.all(Entrant) if keeps_clubs_apart(self.state, self.number) else []
        return Field(ranked, self.history, {each.id: club_key(each.club) for each in kept_apart if each.club})

    def fields_ahead(self) -> list[list[str]]:
        """Any first round begins a round robin's timetable, so that one has nothing to foresee."""
        if self.game.table_size > 2 or (self.details.system is System.ROUND_ROBIN and self.number == 1):
            return []
        return [attending(self.state, round) for round in range(self.number + 1, planned_rounds(self.state) + 1)]

    def paired_down(self) -> set[str]:
        """Those who met someone with fewer points in the round before."""
        scoring, before, found = self.state.get(Scoring), self.number - 1, set()
        for group in self.history.groups_in(before):
            points = {points_before(self.lines[id], before, scoring): id for id in group}
            if len(points) > 1:
                found.add(points[max(points)])
        return found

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
        return swiss(field, {id: line.points for id, line in self.lines.items()}, self.lots, self.paired_down())

    def knock_out(self) -> dict[int, Group]:
        """By place in the bracket."""
        size = self.game.table_size
        if self.number == 1:
            field = self.field(attending(self.state, 1))
            return dict(enumerate(league(field, size) if size > 2 else drawn_bracket(field, self.lots)))
        if is_knock_out(self.state, self.number - 1):
            through = still_in(self.state, self.number)
            if size > 2:
                return dict(enumerate(snaked(self.field(list(through)).ranked, size)))
            third = for_third_place(self.state, self.number)
            return next_in_bracket(through) | ({1: third} if third else {})
        seeds = self.field(attending(self.state, self.number)).ranked[: self.details.cut or None]
        return dict(enumerate(snaked(seeds, size) if size > 2 else seeded_bracket(seeds)))

    def tables(self, groups: Sequence[Group], brackets: Sequence[int], kept: Sequence[Table]) -> list[Table]:
        taken = {table.number for table in kept}
        numbers = self._fixed_numbers(groups, taken)
        taken |= set(numbers.values())
        games = [group for group in groups if len(group) > 1 and group not in numbers]
        free = (number for number in count(1) if number not in taken)
        for_games = list(islice(free, len(games)))
        if self.game.varies_tables:
            for_games = varied_numbers(games, for_games, self.history)
        numbers |= zip(games, for_games, strict=True)
        goals = list(self.game.goals)
        tables = [
            new_table(self.number, numbers.get(group) or next(free), seats_for(group, goals, self.history), place)
            for group, place in zip(groups, brackets, strict=True)
        ]
        return sorted(tables, key=lambda table: table.number)

    def _fixed_numbers(self, groups: Sequence[Group], taken: set[int]) -> dict[Group, int]:
        """For the games of those who always play at one table. If two ask for the same, the first game has it."""
        games: dict[int, Group] = {}
        fixed = {each.id: each.table for each in self.state.all(Entrant) if each.table}
        for group in (group for group in groups if len(group) > 1 and not fixed.keys().isdisjoint(group)):
            wanted = map(fixed.get, group)
            if free := [number for number in wanted if number and number not in taken and number not in games]:
                games[min(free)] = group
        return {group: number for number, group in games.items()}
