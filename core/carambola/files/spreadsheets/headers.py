"""Finding the row of headers among titles and notes."""

from collections.abc import Sequence
from itertools import zip_longest

from carambola.files.spreadsheets.cells import folded
from carambola.files.spreadsheets.columns import HeaderMatcher
from carambola.files.spreadsheets.grids import Grid

_HEADER_ROWS = 40


def likeliest_header(grids: Sequence[Grid], matcher: HeaderMatcher) -> tuple[Grid, int] | None:
    """The sheet and the row that name the most columns. A hidden sheet comes last."""
    candidates = [(grid, row) for grid in grids for row in range(min(len(grid.rows), _HEADER_ROWS))]
    scored = [(score, grid, row) for grid, row in candidates if (score := _score(grid, row, matcher))[0]]
    return max(scored, key=lambda each: (not each[1].hidden, each[0]))[1:] if scored else None


def matched(grid: Grid, row: int, matcher: HeaderMatcher) -> tuple[str | None, ...]:
    """For each position, the name of the column that this row calls it."""
    headers = _headers(grid, row, matcher)
    return matcher.match([*headers, *[""] * grid.width][: grid.width])


def _score(grid: Grid, row: int, matcher: HeaderMatcher) -> tuple[int, bool]:
    cells: Sequence[str] = grid.rows[row]
    if matcher.exact_count(cells) > 1:
        cells = _headers(grid, row, matcher)
    found, filled = len(set(matcher.match(cells)) - {None}), sum(map(bool, cells))
    exact = matcher.exact_count(cells)
    if not exact and found < 2 and any(map(any, grid.rows[:row])):
        return 0, False  # "Clu" halfway down a list of names is a name
    if not exact and filled == 1 and len(folded("".join(cells))) < 8:
        return 0, False
    return found + exact, filled > 1


def _headers(grid: Grid, row: int, matcher: HeaderMatcher) -> list[str]:
    """Headers may take two rows: a blank under a merged cell is that cell, and a 1 under Endurance is Endurance 1."""
    headers, group = [], ""
    for own, upper in zip_longest(grid.rows[row], grid.rows[row - 1] if row else (), fillvalue=""):
        group = upper or group
        whole = f"{group} {own}" if own else upper
        headers.append(whole if matcher.exact_count([whole]) and not matcher.exact_count([own]) else own)
    return headers
