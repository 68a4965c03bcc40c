"""A scenario's zones, painted on the table under the pieces."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainter, QPen

from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.skirmish.deployment import Region, home_of, zones_of
from carambola.skirmish.scenario import Scenario
from carambola.skirmish.scenarios.deploying import is_deploying
from carambola.skirmish.scenarios.zones import zone_holders
from carambola.text import tr
from carambola_desktop.look.theme import colours, team_colour, translucent
from carambola_desktop.skirmish.board.units import INCH, to_scene


class Zones(NamedTuple):
    """What a match's table shows of them."""

    homes: tuple[Region, ...] = ()
    deploying: bool = False
    scoring: tuple[tuple[Region, Team | None], ...] = ()

    @classmethod
    def on(cls, state: State) -> "Zones":
        if (scenario := state.find(Scenario)) is None:
            return cls()
        holders = (state.find(Team, id) for id in zone_holders(state))
        homes = tuple(home_of(state, team.id) for team in state.all(Team))
        return cls(homes, is_deploying(state), tuple(zip(zones_of(scenario), holders, strict=True)))

    def paint(self, painter: QPainter) -> None:
        paint_homes(painter, self.homes, filled=self.deploying)
        for number, (zone, holder) in enumerate(self.scoring, 1):
            paint_zone(painter, zone, number, holder)


def paint_homes(painter: QPainter, homes: Sequence[Region], *, filled: bool) -> None:
    """In the order of the teams. Once play has begun only their outlines stay."""
    for side, home in enumerate(homes):
        colour = team_colour(side)
        painter.setPen(QPen(translucent(colour, 0.8 if filled else 0.3), 2, Qt.PenStyle.DashLine))
        painter.setBrush(translucent(colour, 0.13 if filled else 0))
        painter.drawRect(_box(home))


def paint_zone(painter: QPainter, zone: Region, number: int, holder: Team | None = None) -> None:
    """It takes the colour and the name of the side that would score it now."""
    colour = QColor(colours().accent) if holder is None else team_colour(holder.colour)
    painter.fillRect(_box(zone), translucent(colour, 0.1 if holder is None else 0.2))
    painter.setPen(QPen(colour, 2.5))
    painter.setBrush(QBrush(translucent(colour, 0.16), Qt.BrushStyle.BDiagPattern))
    painter.drawRect(_box(zone))
    font = QFont(painter.font())
    font.setPixelSize(int(0.9 * INCH))
    font.setBold(True)
    painter.setFont(font)
    caption = "\n".join(filter(None, (tr("Zone {number}").format(number=number), holder.name if holder else "")))
    painter.drawText(_box(zone), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, caption)


def _box(region: Region) -> QRectF:
    return QRectF(to_scene((region.left, region.top)), to_scene((region.right, region.bottom)))
