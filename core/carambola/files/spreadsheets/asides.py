"""Telling the rows that are not data: totals, remarks, repeated headers and the footer of a form."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from carambola.files.spreadsheets.cells import folded, word_set, words
from carambola.files.spreadsheets.grids import Grid

_TOTAL = re.compile(
    r"(grand |sub-? ?)?(totals?|totales|sum|suma|average|promedio)( general| team| equipo| del equipo)?\b[\W\d]*", re.I
)
_REMARK = re.compile(
    r"#\D|//|\*|-{3}|(generated|exported|printed|updated|generado|exportado|impreso|actualizado|end of|fin del?)\b"
    r"|(notes?|notas?|source|fuente)\s*:|(page|página)\s+\d|\(?\d+ (rows|records|filas|registros)",
    re.I,
)
_FIGURES = word_set(
    "total totals totales subtotal treasury tesoreria tesoro budget presupuesto value valor cost coste costo",
    "assets activos training entrenamiento rerolls remaining restante spent gastado balance saldo funds fondos",
    "limit limite bonuses bonificaciones summary resumen",
)
"""What a form's footer counts. Its labels have one of these words, and otherwise only those below."""
_OF_FIGURES = word_set(
    "team equipo plantilla roster squad player players jugador jugadores character characters personajes",
    "points puntos pts level levels nivel niveles gold oro pozales money dinero current actual initial inicial",
    "starting left available disponible overall grand general of the in de del la los en",
)
_LABEL = re.compile(r"[^\W\d][^:\n]{1,40}:(?:\s*[\d.,]+\s*\w*)?")


@dataclass(frozen=True)
class Asides:
    grid: Grid
    header: int | None
    body: Sequence[int]
    needed: Sequence[int]
    """The positions that no row may leave blank."""
    reads: Callable[[int], bool]
    """Whether a row has no bad cell."""

    def __iter__(self) -> Iterator[int]:
        at_the_end, footer = True, self._footer()
        for index in reversed(self.body):
            if index in footer or self._repeats_the_headers(index) or self._is_aside(index, at_the_end):
                yield index
            else:
                at_the_end = False

    def _cells(self, index: int) -> list[str]:
        return [cell for cell in self.grid.rows[index] if cell]

    def _repeats_the_headers(self, index: int) -> bool:
        if self.header is None:
            return False
        cells, headers = self._cells(index), self._cells(self.header)
        if len(cells) == len(headers):
            return all(folded(cell) == folded(header) for cell, header in zip(cells, headers, strict=True))
        return 2 < len(cells) < len(headers) and all(cell in headers for cell in cells)

    def _is_aside(self, index: int, at_the_end: bool) -> bool:
        """Among the data, only what could not be a row is passed over; below it, whatever reads like a footer."""
        cells = self._cells(index)
        if all(set(cell) <= set("-=_:`") for cell in cells) or self._is_unused_line(index):
            return True
        if _names_a_figure(cells[0]) and not _TOTAL.fullmatch(cells[0]) and not self._is_whole(index):
            return at_the_end or not self.reads(index)
        bullet = cells[0][0] == "*" == self._cells(self.body[0])[0][0]
        labelled = _TOTAL.fullmatch(cells[0]) or (_REMARK.match(cells[0]) and not bullet)
        apart = index > 0 and not any(self.grid.rows[index - 1])
        if not labelled and not (apart and at_the_end and len(cells) == 1):
            return False
        if self.reads(index):
            sentence = len(cells) == 1 and " " in cells[0]
            sums = bool(_TOTAL.fullmatch(cells[0])) and not any(map(str.isalpha, "".join(cells[1:])))
            return bool(labelled) and at_the_end and (sentence or sums)
        return bool(_TOTAL.fullmatch(cells[0])) or len(cells) <= 2

    def _is_unused_line(self, index: int) -> bool:
        """A form's spare line has its number and its formulas, and nothing that a row needs."""
        if len(self.needed) < 2 or any(self.grid.cell(index, position) for position in self.needed):
            return False
        return not any(map(str.isalpha, "".join(self.grid.rows[index])))

    def _is_whole(self, index: int) -> bool:
        """As full as a row of data, and as sound."""
        full = all(self.grid.cell(index, position) for position in self.needed)
        cells = self._cells(index)
        label_and_figure = len(cells) == 2 and cells[1][0].isdigit() and index != self.body[0]
        return full and self.reads(index) and not label_and_figure and not cells[0].endswith(":")

    def _footer(self) -> set[int]:
        """From the first labelled figure below the data. A row that is merely mistyped ends the search."""
        below: list[int] = []
        footer = 0
        for index in reversed(self.body[1:]):
            cells = self._cells(index)
            labelled = _names_a_figure(cells[0]) or (_LABEL.fullmatch(cells[0]) and not self._is_whole(index))
            if self.reads(index):
                if not labelled or self._is_whole(index) or _TOTAL.fullmatch(cells[0]):
                    break
            elif not labelled and sum(bool(self.grid.cell(index, each)) for each in self.needed) > 2:
                break
            below.append(index)
            footer = len(below) if labelled else footer
        return set(below[:footer]) if len(self.needed) > 1 else set()


def _names_a_figure(cell: str) -> bool:
    said = {word for word in words(cell) if not word.isdigit()}
    return bool(said & _FIGURES) and said <= _FIGURES | _OF_FIGURES
