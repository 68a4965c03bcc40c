"""What the printed cards and sheets of every game have in common."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from carambola.library.shelf import Verdict
from carambola.text import tr
from carambola_desktop.printing.ink import PAPER, Style, write
from carambola_desktop.printing.report import Report

PADDING = 7
WHITE = "#ffffff"

_CORNER = 6
_GAP = 2
_CAPTION = 10


def start_sheet(title: str, game: str, verdict: Verdict | None) -> Report:
    """With the team's cost under its name, and anything that makes it illegal."""
    legality = () if verdict is None else (verdict.summary, tr("Not legal") if verdict.faults else tr("Legal"))
    report = Report(title, " · ".join((game, *legality)), landscape=True)
    for fault in verdict.faults if verdict else ():
        report.paragraph(fault, Style(colour=PAPER.bad))
    return report


def paint_blank(painter: QPainter, box: QRectF, band: float, colour: QColor) -> None:
    """The outline to cut along, and a coloured band for the name."""
    outline, top = QPainterPath(), QPainterPath()
    outline.addRoundedRect(box, _CORNER, _CORNER)
    top.addRect(QRectF(box.left(), box.top(), box.width(), band))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(outline.intersected(top), colour)
    painter.strokePath(outline, QPen(QColor(PAPER.muted), 0.6))


def paint_tiles(painter: QPainter, box: QRectF, tiles: Sequence[tuple[str, str]]) -> None:
    """A row of captions over values, each as wide as it needs and sharing the rest."""
    caption, value = Style(6, colour=PAPER.muted), Style(11, bold=True)
    needs = [max(caption.width(title), value.width(text), 14) + 2 for title, text in tiles]
    spare = (box.width() - _GAP * (len(tiles) - 1) - sum(needs)) / len(tiles)
    left = box.left()
    for (title, text), need in zip(tiles, needs, strict=True):
        tile = QRectF(left, box.top(), need + spare, box.height())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(PAPER.window))
        painter.drawRoundedRect(tile, 3, 3)
        write(painter, QRectF(left, tile.top() + 2, tile.width(), _CAPTION - 2), title, caption, "centre")
        write(painter, tile.adjusted(0, _CAPTION, 0, 0), text, value, "centre", middle=True)
        left = tile.right() + _GAP
