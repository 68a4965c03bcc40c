"""The page's middle and top when the miniatures are on a real table: a panel for each team, and the match's buttons."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from carambola.engine.notes import note
from carambola.engine.setup import Team
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.game_ui import Controls
from carambola_desktop.look.dialogs import confirm
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.theme import MEDIUM, SMALL, TINY
from carambola_desktop.look.widgets import STRETCH, button, holder, row
from carambola_desktop.match.scoreboard import round_text
from carambola_desktop.scorekeeper.clocks import ClockBar
from carambola_desktop.scorekeeper.team_panel import TeamPanel

_LATEST_WIDTH = 400


class Scorekeeper(QWidget):
    def __init__(self, desk: Desk, controls: Controls) -> None:
        super().__init__()
        self.desk, self.keeper, self.clocks = desk, controls.keeper(), ClockBar(desk)
        self.round = ElidedLabel("", "title")
        tip = tr("This match leaves them to the players.")
        self.count = button(tr("Keep the turns from now on"), self._start_counting, "link", tip=tip)
        self.count.setObjectName("start-counting")
        self.end = button(tr("End the match now"), self._ask_to_end, icon_name="end")
        self.end.setObjectName("end-match-now")
        for each in (self.count, self.end):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        about = row(self.round, self.keeper.banner(), self.count, spacing=MEDIUM)
        self.bar = holder(row(about, STRETCH, self.clocks, self.end, spacing=TINY))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(SMALL)
        self.panels: dict[str, TeamPanel] = {}
        teams = desk.state.all(Team)
        for place, team in enumerate(teams):
            alone = team is teams[-1] and place % 2 == 0
            self.panels[team.id] = TeamPanel(desk, self.keeper, self.clocks, team, controls.nudge_score)
            grid.addWidget(self.panels[team.id], place // 2, place % 2, 1, 2 if alone else 1)
        desk.changed.connect(self._refresh)
        self._refresh()

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.keeper.handle_key(event)

    def _refresh(self) -> None:
        desk, setup = self.desk, self.desk.setup
        standing = desk.match.game.standing(desk.state)
        self.round.setText(tr("Practice table") if setup.practice else round_text(standing))
        open = desk.idle and not standing.finished and not setup.practice
        self.end.setEnabled(open)
        self.count.setEnabled(open)
        self.count.setVisible(not (setup.has_turns or setup.practice or standing.finished))

    def _start_counting(self) -> None:
        self.desk.edit(note("counting"), lambda play: self.keeper.start_counting(play.state))

    def _ask_to_end(self) -> None:
        text = tr("The score stands as it is. Undo takes this back.")
        end = partial(self.desk.begin, self.keeper.end_match)
        confirm(self.desk.widget, tr("End the match now"), text, tr("End the match"), end)


class LatestEntry(ElidedLabel):
    """The log's last headline, so that every click is seen to be taken."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("", "muted")
        self.desk = desk
        self.setObjectName("latest-entry")
        self.setMaximumWidth(_LATEST_WIDTH)
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        done = self.desk.match.done
        self.setText(self.desk.words.say(done[-1].headline) if done else "")
