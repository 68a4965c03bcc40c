"""pyqtgraph in the theme's colours. Import this on first use only: it costs about twice a bare Qt start."""

from typing import Any

import pyqtgraph
from PySide6.QtCore import Qt

from carambola_desktop.look.theme import Colours, colours


def new_chart(name: str, theme: Colours | None = None) -> Any:
    """A PlotWidget that the mouse cannot pan or zoom. pyqtgraph reads labels as markup, so escape users' text."""
    theme = theme or colours()
    chart = pyqtgraph.PlotWidget(background=theme.surface, enableMenu=False)
    chart.setAccessibleName(name)
    chart.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    chart.setAntialiasing(True)
    chart.setMouseEnabled(x=False, y=False)
    chart.hideButtons()
    for side in ("left", "bottom"):
        chart.getAxis(side).setPen(theme.line)
        chart.getAxis(side).setTextPen(theme.muted)
    return chart
