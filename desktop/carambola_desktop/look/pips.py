"""How a piece is doing: its life bar's colour, and a sign for each thing that is in force on it."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

MOST_PIPS = 3
_FILLS = {"good": "#1f8f4a", "bad": "#d23b30"}
_OTHER = "#7a4fd0"


def health_tone(share: float) -> str:
    return "good" if share > 0.55 else "warning" if share > 0.28 else "bad"


def paint_pip(painter: QPainter, centre: QPointF, radius: float, tone: str) -> None:
    """Up for better, down for worse, a dot for anything else."""
    painter.setPen(QPen(QColor("white"), radius * 0.18))
    painter.setBrush(QColor(_FILLS.get(tone, _OTHER)))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("white"))
    if tone in _FILLS:
        down = 1 if tone == "good" else -1
        corners = ((0, -0.62), (0.58, 0.4), (-0.58, 0.4))
        painter.drawPolygon(QPolygonF([centre + QPointF(x, y * down) * radius for x, y in corners]))
    else:
        painter.drawEllipse(centre, radius * 0.36, radius * 0.36)
