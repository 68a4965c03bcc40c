"""A document described once, and laid out on whichever paper is chosen."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from carambola_desktop.printing.ink import BODY, HEADING, MUTED, TITLE, Style, wrapped, write_lines
from carambola_desktop.printing.pages import Pages, Paint
from carambola_desktop.printing.tables import Column, Row, place_table

_GAP = 8
_SHARP_ENOUGH = 72 / 96
"""A screen pixel, in points."""


class Report:
    def __init__(self, title: str, subtitle: str = "", *, landscape: bool = False, bare: bool = False) -> None:
        """`bare` leaves out the title and the footer and narrows the margins, for sheets that are cut up."""
        self.title = title
        self.landscape = landscape
        self.bare = bare
        self._parts: list[Callable[[Pages], None]] = []
        if not bare:
            self.paragraph(title, TITLE, after=2 if subtitle else _GAP)
            if subtitle:
                self.paragraph(subtitle, MUTED, after=_GAP)

    def heading(self, text: str, style: Style = HEADING) -> None:
        """It is never left alone at the foot of a page."""
        self.space(_GAP)
        self._parts.append(partial(_place_text, text, style, True))
        self.space(_GAP / 2)

    def paragraph(self, text: str, style: Style = BODY, *, after: float = _GAP / 2) -> None:
        self._parts.append(partial(_place_text, text, style, False))
        self.space(after)

    def table(
        self, columns: Sequence[Column | str], rows: Iterable[Row | Sequence[object]], style: Style = BODY
    ) -> None:
        """With no titles there is no header."""
        described = [Column(each) if isinstance(each, str) else each for each in columns]
        filled = [row if isinstance(row, Row) else Row([str(cell) for cell in row], style) for row in rows]
        self._parts.append(lambda pages: place_table(pages, described, filled, style))
        self.space(_GAP)

    def drawing(self, height: float | Callable[[float], float], paint: Paint) -> None:
        """A band across the page to paint freely, never split. Its height may depend on its width."""
        self._parts.append(lambda pages: pages.place(height(pages.area.width()) if callable(height) else height, paint))
        self.space(_GAP)

    def grid(self, paints: Sequence[Paint], height: float, *, width: float | None = None, gap: float = 0) -> None:
        """Cards or slips of one size, as many across as fit, centred. With no width, each spans the page."""
        self._parts.append(partial(_place_grid, paints, height, width, gap))

    def image(self, image: QImage, height: float | None = None, *, least: float = inf) -> None:
        """Centred, in proportion, and no larger than the page. It shrinks to `least` rather than start a new one."""

        def paint(painter: QPainter, box: QRectF) -> None:
            target = QRectF(box.topLeft(), QSizeF(image.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
            target.moveCenter(box.center())
            painter.drawImage(target, image)

        def place(pages: Pages) -> None:
            tallest = min(height or image.height() * _SHARP_ENOUGH, pages.area.width() * image.height() / image.width())
            pages.place(min(tallest, pages.room) if pages.room >= least else tallest, paint)

        if not image.isNull():
            self._parts.append(place)
            self.space(_GAP)

    def space(self, height: float) -> None:
        self._parts.append(lambda pages: pages.skip(height))

    def keep_together(self, height: float) -> None:
        """What follows starts a new page unless it has that much room."""
        self._parts.append(lambda pages: pages.turn() if pages.room < height else None)

    def new_page(self) -> None:
        self._parts.append(Pages.turn)

    def laid_out(self, area: QRectF) -> list[list[tuple[Paint, QRectF]]]:
        pages = Pages(area)
        for part in self._parts:
            part(pages)
        return [page for page in pages.all if page] or [[]]


def _place_text(text: str, style: Style, leads: bool, pages: Pages) -> None:
    for line in wrapped(text, pages.area.width(), style):
        pages.place(style.line_height, partial(write_lines, lines=[line], style=style), leads=leads)


def _place_grid(paints: Sequence[Paint], height: float, width: float | None, gap: float, pages: Pages) -> None:
    whole = pages.area.width()
    each = min(width or whole, whole)
    across = int((whole + gap) / (each + gap) + 0.001)
    indent = (whole - across * (each + gap) + gap) / 2

    def paint_row(row: Sequence[Paint], painter: QPainter, band: QRectF) -> None:
        for index, paint in enumerate(row):
            painter.save()
            paint(painter, QRectF(band.left() + indent + index * (each + gap), band.top(), each, band.height()))
            painter.restore()

    for start in range(0, len(paints), across):
        pages.place(height, partial(paint_row, paints[start : start + across]))
        pages.skip(gap)
