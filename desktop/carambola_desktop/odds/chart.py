"""A bar for each piece, divided by its end states. Import it through `chart_loader`, since it needs pyqtgraph."""

from collections.abc import Sequence
from typing import NamedTuple

import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsSimpleTextItem, QWidget

from carambola.text import percent, tr
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.charts import new_chart
from carambola_desktop.look.theme import TINY, colours
from carambola_desktop.odds.shades import ink_on

_WIDEST_NAME, _BADGE_SIZE = 96, 11
_BADGE_ROOM = 0.09
"""Left of the bars, in the bars' own units."""
_THICKNESS = 0.8
_NARROWEST_LABELLED = 0.15


class Bar(NamedTuple):
    name: str
    team_colour: int | None
    parts: Sequence[tuple[float, QColor]]


class StateChart:
    def __init__(self) -> None:
        plot = self._plot = new_chart(tr("Chance of each end state"))
        self.widget: QWidget = plot
        self.bars: Sequence[Bar] = ()
        self._font = QFont()
        self._font.setPixelSize(11)
        self._labels: list[QGraphicsSimpleTextItem] = []
        self._badges: list[QGraphicsPixmapItem] = []
        self._parts = pyqtgraph.BarGraphItem(x0=[0], width=[0], y=[0], height=_THICKNESS, pen=colours().surface)
        plot.addItem(self._parts)
        plot.hideAxis("bottom")
        plot.invertY(True)
        plot.getPlotItem().layout.setContentsMargins(0, 0, 0, 0)
        plot.setStyleSheet("border: none")
        names = self._names = plot.getAxis("left")
        names.setPen(None)
        names.setTickPen(colours().surface)
        names.setTextPen(colours().text)
        names.setStyle(tickFont=self._font, tickLength=0, tickTextOffset=2, hideOverlappingLabels=False)

    def show_bars(self, bars: Sequence[Bar], rows: int) -> None:
        """`rows` is how many there is room for, which keeps a bar's thickness as their number changes."""
        self.bars = bars
        parts = []
        for row, bar in enumerate(bars):
            start = 0.0
            for chance, shade in bar.parts:
                parts.append((start, chance, row, shade))
                start += chance
        starts, widths, places, shades = map(list, zip(*parts, strict=True))
        self._parts.setOpts(x0=starts, width=widths, y=places, brushes=shades)
        metrics = QFontMetrics(self._font)
        names = [metrics.elidedText(bar.name, Qt.TextElideMode.ElideRight, _WIDEST_NAME) for bar in bars]
        self._names.setWidth(max(map(metrics.horizontalAdvance, names)) + 2 * TINY)
        self._names.setTicks([list(enumerate(names))])
        self._plot.setRange(xRange=(-_BADGE_ROOM, 1), yRange=(-0.5, rows - 0.5), padding=0)
        self._show_labels([part for part in parts if part[1] >= _NARROWEST_LABELLED])
        self._show_badges(bars)

    def fade(self, faded: bool) -> None:
        self._plot.getPlotItem().setOpacity(0.35 if faded else 1)

    def _show_labels(self, parts: Sequence[tuple[float, float, int, QColor]]) -> None:
        while len(self._labels) < len(parts):
            self._labels.append(QGraphicsSimpleTextItem())
            self._labels[-1].setFont(self._font)
            self._add(self._labels[-1])
        for label, (start, chance, row, shade) in zip(self._labels, parts, strict=False):
            label.setText(percent(chance))
            label.setBrush(ink_on(shade))
            _centre(label, start + chance / 2, row)
        for label in self._labels[len(parts) :]:
            label.hide()

    def _show_badges(self, bars: Sequence[Bar]) -> None:
        teams = [(row, bar.team_colour) for row, bar in enumerate(bars) if bar.team_colour is not None]
        while len(self._badges) < len(teams):
            self._badges.append(QGraphicsPixmapItem())
            self._badges[-1].setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            self._add(self._badges[-1])
        for badge, (row, colour) in zip(self._badges, teams, strict=False):
            badge.setPixmap(team_badge(colour, _BADGE_SIZE))
            _centre(badge, -_BADGE_ROOM / 2, row)
        for badge in self._badges[len(teams) :]:
            badge.hide()

    def _add(self, item: QGraphicsItem) -> None:
        item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self._plot.getViewBox().addItem(item, ignoreBounds=True)


def _centre(item: QGraphicsItem, x: float, y: float) -> None:
    middle = item.boundingRect().center()
    item.setTransform(QTransform.fromTranslate(-middle.x(), -middle.y()))
    item.setPos(x, y)
    item.show()
