"""A small table on which a scenario's objectives and zones are dragged into place."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from carambola.skirmish.deployment import homes, zones_of
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.pieces import MIDDLE, TABLE, Scenery
from carambola.skirmish.scenario import Scenario
from carambola.text import number, tr
from carambola_desktop.look.theme import colours, team_colour
from carambola_desktop.skirmish.board.units import INCH, outline_path, to_scene
from carambola_desktop.skirmish.board.zones import paint_homes, paint_zone

_PIXELS_AN_INCH = 9
_MARKER = 1.1
"""Its radius in inches, drawn large enough to grip."""


class TableMap(QWidget):
    moved = Signal(str, int, float, float)
    """The scenario's field, an index into it, and the new place."""

    def __init__(self, usual_depth: float) -> None:
        super().__init__()
        self._usual_depth = usual_depth
        self._scenario = Scenario()
        self._scenery: Sequence[Scenery] = ()
        self._held: tuple[str, int, QPointF] | None = None
        self.setFixedSize(int(TABLE * _PIXELS_AN_INCH), int(TABLE * _PIXELS_AN_INCH))
        self.setAccessibleName(tr("Map of the scenario"))

    def show_scenario(self, scenario: Scenario, scenery: Sequence[Scenery]) -> None:
        self._scenario, self._scenery = scenario, scenery
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, scenario = _in_inches(event), self._scenario
        at = (point.x(), point.y())
        under = [("objectives", n) for n, each in enumerate(scenario.objectives) if math.dist(at, each) <= _MARKER]
        under = under or [("zones", n) for n, zone in enumerate(zones_of(scenario)) if zone.holds(at)]
        if under:
            field, index = under[-1]
            self._held = field, index, QPointF(*getattr(scenario, field)[index]) - point

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            field, index, grip = self._held
            to = _in_inches(event) + grip
            self.moved.emit(field, index, *(min(max(round(2 * each) / 2, 0), TABLE) for each in (to.x(), to.y())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scenario = colours(), self._scenario
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.board))
            painter.save()
            painter.scale(_PIXELS_AN_INCH / INCH, _PIXELS_AN_INCH / INCH)
            paint_homes(painter, homes(scenario, self._usual_depth), filled=True)
            for each in self._scenery:
                painter.fillPath(outline_path(each.outline, each.at), QColor(theme.scenery))
            for count, zone in enumerate(zones_of(scenario), 1):
                paint_zone(painter, zone, count)
            painter.setPen(Qt.PenStyle.NoPen)
            for side in (0, 1) if scenario.champions else ():
                painter.setBrush(team_colour(side))
                painter.drawEllipse(to_scene((MIDDLE[0] + 2 * side - 1, MIDDLE[1])), INCH, INCH)
            painter.restore()
            for count, at in enumerate(scenario.objectives, 1):
                _paint_marker(painter, at, count)
            if self._held:
                x, y = getattr(scenario, self._held[0])[self._held[1]]
                painter.setPen(QColor(theme.text))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignHCenter, f"{number(x, 1)}″ · {number(y, 1)}″")


def _in_inches(event: QMouseEvent) -> QPointF:
    return event.position() * (1 / _PIXELS_AN_INCH)


def _paint_marker(painter: QPainter, at: Point, count: int) -> None:
    radius = _MARKER * _PIXELS_AN_INCH
    box = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(QPointF(*at) * _PIXELS_AN_INCH)
    painter.setPen(QPen(QColor(colours().text), 1.2))
    painter.setBrush(QColor(colours().surface))
    painter.drawEllipse(box)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(count))
