"""Tables that break across pages and repeat their header."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from carambola_desktop.printing.ink import BODY, PAPER, Align, Style, rule, wrapped, write_lines
from carambola_desktop.printing.pages import Pages

_SIDE, _ABOVE = 4, 3
"""The padding of a cell."""


class Column(NamedTuple):
    title: str
    align: Align = "left"
    stretch: float = 0
    """Its share of the spare width. If no column asks, the left-aligned ones share it."""


class Row(NamedTuple):
    """For a row that stands out; a plain sequence of cells will do for the rest."""

    cells: Sequence[str]
    style: Style = BODY


def place_table(pages: Pages, columns: Sequence[Column], rows: Sequence[Row], style: Style) -> None:
    has_header = any(column.title for column in columns)
    header = Row([column.title for column in columns], style._replace(bold=True))
    widths = _widths(columns, [header, *rows], pages.area.width())

    def lines_of(row: Row) -> list[list[str]]:
        return [wrapped(cell, width - 2 * _SIDE, row.style) for cell, width in zip(row.cells, widths, strict=False)]

    def height_of(cells: list[list[str]], style: Style) -> float:
        return max(map(len, cells), default=1) * style.line_height + 2 * _ABOVE

    def paint(cells: list[list[str]], style: Style, is_header: bool, painter: QPainter, box: QRectF) -> None:
        if is_header:
            painter.fillRect(box, QColor(PAPER.window))
        left = box.left()
        for lines, width, column in zip(cells, widths, columns, strict=False):
            write_lines(
                painter, QRectF(left + _SIDE, box.top() + _ABOVE, width - 2 * _SIDE, 0), lines, style, column.align
            )
            left += width
        rule(painter, box.bottomLeft(), box.bottomRight(), PAPER.muted if is_header else PAPER.line)

    def place_header() -> None:
        if has_header:
            cells = lines_of(header)
            pages.place(height_of(cells, header.style), partial(paint, cells, header.style, True), leads=bool(rows))

    place_header()
    for index, row in enumerate(rows):
        whole, most = lines_of(row), max(int(pages.area.height() / 3 / row.style.line_height), 1)
        for start in range(0, max(map(len, whole), default=1), most):  # a very tall row goes on over the page
            cells = [lines[start : start + most] for lines in whole]
            height = height_of(cells, row.style)
            if (index or start) and height > pages.room:
                pages.turn()
                place_header()
            pages.place(height, partial(paint, cells, row.style, False))


def _widths(columns: Sequence[Column], rows: Sequence[Row], total: float) -> list[float]:
    """Narrow columns get all that they need; the wide ones share the rest and wrap."""
    needs = [
        2 * _SIDE + max(row.style.width(row.cells[index]) for row in rows if index < len(row.cells))
        for index in range(len(columns))
    ]
    if (spare := total - sum(needs)) >= 0:
        shares = [column.stretch for column in columns]
        if not any(shares):
            shares = [float(column.align == "left") for column in columns]
        return [need + spare * share / (sum(shares) or 1) for need, share in zip(needs, shares, strict=True)]
    widths = needs.copy()
    for done, index in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[index] = min(needs[index], total / (len(needs) - done))
        total -= widths[index]
    return widths
