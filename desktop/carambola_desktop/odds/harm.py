"""The damage or injuries that each side can expect, with the thrower's own side picked out."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from carambola.engine.odds.figures import Figure
from carambola.engine.setup import Team
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import label, set_role
from carambola_desktop.odds.words import WORTH_SHOWING, amount_text


class HarmTable(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.rows: list[tuple[QLabel, ElidedLabel, QLabel]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(TINY)
        self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(1, 1)
        self._grid.addWidget(label(tr("{harm}, on average").format(harm=desk.ui.harm_title()), "section"), 0, 0, 1, 3)

    def show_harm(self, harm: Mapping[str, Figure], own_team: str | None) -> None:
        """A line for the thrower's side, and for each side that may be harmed."""
        everyone = self._desk.state.all(Team)
        teams = [team for team in everyone if team.id in harm or team.id == own_team or len(everyone) == 2]
        while len(self.rows) < len(teams):
            self.rows.append((QLabel(), ElidedLabel(), label()))
            self.rows[-1][2].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for place, widget in enumerate(self.rows[-1]):
                self._grid.addWidget(widget, len(self.rows), place)
        for (badge, name, amount), team in zip(self.rows, teams, strict=False):
            figure, title = harm.get(team.id, Figure()), self._desk.team_name(team.id)
            is_friendly_fire = team.id == own_team and figure.value >= WORTH_SHOWING
            badge.setPixmap(team_badge(team.colour))
            name.setText(tr("Friendly fire: {team}").format(team=title) if is_friendly_fire else title)
            amount.setText(amount_text(figure))
            for widget in (name, amount):
                set_role(widget, "bad" if is_friendly_fire else "")
        for index, widgets in enumerate(self.rows):
            for widget in widgets:
                widget.setVisible(index < len(teams))
