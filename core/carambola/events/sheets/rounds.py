"""Putting together a workbook that has a sheet for each round, or a sheet whose rounds have headings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from carambola.events.sheets.result_columns import round_named
from carambola.files.spreadsheets.cells import folded
from carambola.files.spreadsheets.grids import Grid, Origin, check_size
from carambola.files.spreadsheets.tables import Table
from carambola.text import tr

T = TypeVar("T", bound=Table)


class _Part(NamedTuple):
    table: Table
    rounds: Mapping[int, int]
    """By row, where no column gives it."""


def heading_round(cells: Sequence[str]) -> int | None:
    """Of a row that only says which round follows."""
    filled = [cell for cell in cells if cell]
    return round_named(filled[0]) if len(filled) == 1 else None


def all_rounds(best: T) -> T:
    """With the other sheets' rounds too. A sheet that repeats a round is a copy or another event, and is not read."""
    names = dict.fromkeys(grid.name for grid in best.book.grids if grid.hidden == best.grid.hidden)
    tables = [best if name == best.grid.name else best.on_sheet(name) for name in names]
    if not (tables := [table for table in tables if _lists_games(table)]):
        return best
    lead = best if _lists_games(best) else tables[0]
    tables = [table for table in tables if table.has("entrant_2") == lead.has("entrant_2")]
    parts: list[_Part] = []
    seen: set[int] = set()
    warnings = []
    for table in sorted(tables, key=lambda table: not (table.has("round") or _told_rounds(table))):
        rounds = {} if table.has("round") else _told_rounds(table)
        if not rounds and not table.has("round"):
            if len(tables) == 1 or any(part.table.has("round") for part in parts):
                continue
            rounds = dict.fromkeys(table.taken, number := max(seen, default=0) + 1)
            text = tr("The sheet “{name}” does not say its round, and was read as round {round}.")
            warnings.append(text.format(name=table.grid.name, round=number))
        own = set(rounds.values()) or {row.values["round"] for row in table.rows}
        if seen.isdisjoint(own):
            parts.append(_Part(table, rounds))
            seen |= own
    if not parts or (len(parts) == 1 and not parts[0].rounds):
        return lead
    grid, assigned = _stacked(parts)
    check_size(grid, best.book.path)
    others = (each for each in best.book.grids if each.name != grid.name)
    book = replace(best.book, grids=(grid, *others), warnings=(*best.book.warnings, *warnings))
    return replace(lead, book=book, grid=grid, header=0, assigned=assigned)


def _lists_games(table: Table) -> bool:
    """Unlike the standings, or the list of entrants."""
    scored = table.has("score") or table.has("scores")
    return table.has("entrant") and scored and (table.has("table") or table.has("entrant_2")) and bool(table.taken)


def _told_rounds(table: Table) -> dict[int, int]:
    """By the heading above each row, or else the name of the sheet."""
    name = table.grid.name
    named = int(name) if name.isdecimal() and len(name) < 3 else round_named(name)
    headed = {index: round for index, cells in enumerate(table.grid.rows) if (round := heading_round(cells))}
    if named and len(headed) < 2:  # a sheet that was copied often keeps its title
        return dict.fromkeys(table.taken, named)
    rounds, current = {}, named
    for index in range(len(table.grid.rows)):
        if current := headed.get(index, current):
            rounds[index] = current
    return {index: rounds[index] for index in table.taken if index in rounds}


def _stacked(parts: Sequence[_Part]) -> tuple[Grid, tuple[str | None, ...]]:
    """Columns are lined up by their meaning, or by their header if they have none."""
    columns: dict[tuple[str | None, str, int], tuple[int, str]] = {}
    placed: list[dict[int, int]] = []
    for table, _ in parts:
        placed.append({})
        for position, name in enumerate(table.assigned):
            heading = table.heading(position)
            repeats = table.assigned[:position].count(name) if name else 0 if heading else position
            key = (name, "" if name else folded(heading), repeats)
            placed[-1][columns.setdefault(key, (len(columns), heading))[0]] = position
    round_at = columns.setdefault(("round", "", 0), (len(columns), tr("Round")))[0]
    first = parts[0].table
    rows = [tuple(heading for _, heading in columns.values())]
    origins = [Origin(first.grid.name, first.header or 0, placed[0])]
    for (table, rounds), positions in zip(parts, placed, strict=True):
        for index in table.body:
            cells = [table.cell(index, positions[at]) if at in positions else "" for at in range(len(columns))]
            cells[round_at] = str(rounds.get(index, cells[round_at]))
            rows.append(tuple(cells))
            origins.append(Origin(table.grid.name, index, positions))
    name = " + ".join(part.table.grid.name for part in parts)
    return Grid(tuple(rows), name, origins=tuple(origins)), tuple(name for name, _, _ in columns)
