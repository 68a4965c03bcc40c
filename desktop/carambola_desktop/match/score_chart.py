"""Each team's score by round."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from carambola.engine.summary import Summary
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.charts import new_chart
from carambola_desktop.look.theme import colours

_SYMBOLS = ("o", "s", "d", "t1")
"""pyqtgraph's name for each team's shape."""
_LINES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_APART = 0.018
"""Teams are drawn this share of the width apart, so that equal scores do not hide each other."""


def score_chart(desk: Desk, summary: Summary) -> Any:
    theme = colours()
    chart = new_chart(tr("Score by round"), theme)
    scores = [0, *(score for totals in summary.scores_by_round.values() for score in totals)]
    rounds = range(max(summary.standing.round, 1) + 1)
    for place, (team, totals) in enumerate(summary.scores_by_round.items()):
        index = (desk.team_colour(team) or 0) % len(_SYMBOLS)
        colour = QColor(theme.teams[index])
        pen = QPen(colour, 2, _LINES[index])
        pen.setCosmetic(True)
        look = {"symbol": _SYMBOLS[index], "symbolBrush": colour, "symbolPen": theme.surface, "symbolSize": 11}
        aside = (place - (len(summary.scores_by_round) - 1) / 2) * rounds[-1] * _APART
        chart.plot([each + aside for each in rounds], [0, *totals], pen=pen, antialias=True, **look)
    low, high = min(scores), max(*scores, 1)
    chart.getAxis("bottom").setTicks([[(each, str(each) if each else "") for each in rounds]])
    chart.getAxis("left").setTicks([[(each, str(each)) for each in range(low, high + 1, (high - low) // 6 + 1)]])
    chart.setLabel("bottom", tr("Round"), color=theme.muted)
    chart.setRange(xRange=(0, rounds[-1]), yRange=(low, high), padding=0.08)
    chart.showGrid(y=True, alpha=0.5)
    return chart
