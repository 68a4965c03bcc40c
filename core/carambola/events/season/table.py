"""The season's table and its top scorers."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from carambola.engine.state import State
from carambola.events.queries import simplified
from carambola.events.records import plain
from carambola.events.season.people import Person, people_of, stages_of
from carambola.events.season.records import Rules, Stage, Worth
from carambola.files.spreadsheets.writing import Cell

_DECIMALS = 6


class SeasonLine(NamedTuple):
    rank: int
    person: Person
    points: float
    won: int
    """Events."""
    scored: float
    results: Mapping[str, float]
    """By stage."""
    dropped: frozenset[str]
    """The stages that are not among their best."""


class TopScorer(NamedTuple):
    name: str
    person: Person
    points: float


def season_table(state: State) -> list[SeasonLine]:
    """By points, then events won, then points scored in all events. Those level on everything share a rank."""
    lines = [_line(state, person) for person in people_of(state)]
    lines.sort(key=lambda line: (_order(line), simplified(line.person.name)))
    ranks: dict[tuple[float, ...], int] = {}
    return [line._replace(rank=ranks.setdefault(_order(line), place)) for place, line in enumerate(lines, 1)]


def top_scorers(state: State) -> list[TopScorer]:
    """Characters or players, best first, in the matches that were played in Carambola."""
    found = []
    for person in people_of(state):
        made: Counter[str] = Counter()
        for each in (each for finish in person.finishes.values() for each in finish.scorers):
            made.update({each.name: each.points})
        found += [TopScorer(name, person, points) for name, points in made.items() if points > 0]
    return sorted(found, key=lambda each: (-each.points, simplified(each.name)))


def season_rows(state: State) -> list[list[Cell]]:
    """For a spreadsheet, with a column for each event."""
    stages = stages_of(state)
    titles = (stage.title or f"event {place}" for place, stage in enumerate(stages, 1))
    rows: list[list[Cell]] = [["rank", "entrant", "club", "points", "events_won", "scored", *titles]]
    for line in season_table(state):
        results: list[Cell] = [line.results.get(stage.id, "") for stage in stages]
        rows.append([line.rank, line.person.name, line.person.club, line.points, line.won, line.scored, *results])
    return rows


def season_report(state: State) -> dict[str, Any]:
    """What `carambola read` prints."""
    return {
        "title": state.get(Rules).title,
        "events": [stage.title for stage in stages_of(state)],
        "standings": [
            {"rank": each.rank, "entrant": each.person.name, "points": plain(each.points), "scored": plain(each.scored)}
            for each in season_table(state)
        ],
        "top_scorers": [
            {"name": each.name, "entrant": each.person.name, "points": plain(each.points)}
            for each in top_scorers(state)
        ],
    }


def _line(state: State, person: Person) -> SeasonLine:
    rules, finishes = state.get(Rules), person.finishes
    results = {
        id: each.points if rules.worth is Worth.POINTS else len(state.get(Stage, id).finishes) + 1 - each.rank
        for id, each in finishes.items()
    }
    counted = sorted(results, key=lambda id: -results[id])[: rules.best or None]
    won = sum(each.rank == 1 and state.get(Stage, id).over for id, each in finishes.items())
    points, scored = round(sum(results[id] for id in counted), _DECIMALS), sum(e.scored for e in finishes.values())
    return SeasonLine(0, person, points, won, scored, results, frozenset(results) - set(counted))


def _order(line: SeasonLine) -> tuple[float, ...]:
    return -line.points, -line.won, -line.scored
