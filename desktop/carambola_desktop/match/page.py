"""The page of a match: the board with its rosters and log, or else the scorekeeper, beside the side panel."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMenu, QSplitter, QWidget

from carambola.engine.game import Roster
from carambola.engine.match import Match
from carambola.engine.values import Record
from carambola.games import GAME_TITLES
from carambola.text import tr
from carambola_desktop.coaching.corner import CoachCorner
from carambola_desktop.desk import Desk
from carambola_desktop.games import examples, ui_for
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import STRETCH, button, card, column, holder, icon_button, label, row
from carambola_desktop.match.board_area import BoardArea
from carambola_desktop.match.known_teams import with_loose_members
from carambola_desktop.match.log_view import LogView
from carambola_desktop.match.menus import MatchMenus
from carambola_desktop.match.scoreboard import Scoreboard
from carambola_desktop.match.scorekeeper import LatestEntry, Scorekeeper
from carambola_desktop.match.side_panel import SidePanel
from carambola_desktop.match.timeline import Timeline
from carambola_desktop.odds.panel import OddsPanel
from carambola_desktop.page import Host, Page
from carambola_desktop.rosters.view import Rosters

_LEFT_WIDTH = 280
_DRAWER_HEIGHT = 190


class MatchPage(Page):
    icon_name = "dice"

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        self.match = match
        ui = ui_for(match.game.name)
        self.desk = desk = Desk(match, ui, self)
        desk.told.connect(host.tell)
        desk.rosters = self._known_rosters
        self.controls = ui.controls(desk)
        self.board = BoardArea(self.controls) if desk.setup.board else None
        self.scorekeeper = None if self.board else Scorekeeper(desk, self.controls)
        self.log, self.timeline = LogView(desk), Timeline(desk)
        self._menus = MatchMenus(desk, self.controls, self.timeline, host)
        self.side = SidePanel(desk, self.controls, self._menus.show_summary, lambda: self.corner.review())
        self.odds = OddsPanel(desk, self.board.scene if self.board else None, self)
        self.corner = CoachCorner(desk, self.board.scene if self.board else None, self.side, host.show_document)
        self._menus.add(self.corner.commands())
        self.status = ElidedLabel()
        self.status.setObjectName("status")
        self.status.setAccessibleName(tr("Status"))
        self._title = self.title()
        self._had_step, self._revision = False, match.revision
        self._lay_out()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for signal in (desk.changed, desk.selection_changed, desk.controls_changed):
            signal.connect(self._show_status)
        self._show_status()

    def title(self) -> str:
        title = self.desk.setup.title
        if any(example.title == title for example in examples()):
            return tr(title)
        teams = [self.desk.team_name(id) for id in self.match.game.standing(self.match.state).scores]
        return title or (" – ".join(teams) if len(teams) == 2 else tr(GAME_TITLES[self.match.game.name]))

    def refresh(self) -> None:
        if self._revision == self.match.revision:  # only its clocks have moved
            return
        self._revision = self.match.revision
        self.desk.refresh()
        self._keep_focus()
        if (title := self.title()) != self._title:
            self._title = title
            self.title_changed.emit()

    def describe_undo(self) -> str:
        if self.match.run:
            return tr("the last step")
        return self.desk.words.say(self.match.done[-1].headline) if self.match.done else ""

    def menus(self) -> Sequence[QMenu]:
        return self._menus.menus

    def quick_throw_context(self) -> tuple[str, Record, Sequence[Roster]]:
        game, state = self.match.game, self.match.state
        return game.name, state.get(game.house_rules), list(game.rosters(state).values())

    def way_to_cancel(self) -> Callable[[], None] | None:
        return self.match.cancel if self.match.progress else None

    def showEvent(self, event: QShowEvent) -> None:
        self._take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that no field wanted come here, so dice and commands work wherever the focus is."""
        if self.corner.handle_key(event) or (event.key() == Qt.Key.Key_Escape and self._escape()):
            return
        if self.desk.looking_at is not None and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.timeline.step_by(1 if event.key() == Qt.Key.Key_Right else -1)
        elif not (
            self.side.handle_key(event) or ((table := self.board or self.scorekeeper) and table.handle_key(event))
        ):
            event.ignore()

    def _lay_out(self) -> None:
        all_stats = icon_button("team", tr("All stats"), self._show_all_stats)
        all_stats.setObjectName("all-stats")
        log = card(label(tr("Log"), "section"), self.log, spacing=TINY, margin=SMALL)
        if self.scorekeeper:
            top = row(self.scorekeeper.bar, *self._menus.buttons(), all_stats, spacing=TINY)
            top.setStretch(0, 1)
            body, bottom = self._around_the_scorekeeper(log)
        else:
            self.scoreboard = Scoreboard(self.desk, self.controls.nudge_score)
            top = row(self.scoreboard, STRETCH, *self._menus.buttons(), spacing=TINY)
            body, bottom = self._around_the_board(log, all_stats), self.status
        layout = column(top, row(body, self.corner), bottom, spacing=TINY)
        layout.setContentsMargins(SMALL, TINY, SMALL, TINY)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _around_the_board(self, log: QWidget, all_stats: QWidget) -> QWidget:
        self.rosters = Rosters(self.desk, self.controls.columns(), brief=True, corner=all_stats)
        left = _splitter("match-left", Qt.Orientation.Vertical, card(self.rosters, margin=TINY), self.odds, log)
        left.setSizes([330, 200, 290])
        middle = column(self.board, self.timeline, spacing=TINY)
        middle.setStretch(0, 1)
        body = _splitter("match-body", Qt.Orientation.Horizontal, left, holder(middle))
        body.setStretchFactor(1, 1)
        body.setSizes([_LEFT_WIDTH, 3 * _LEFT_WIDTH])
        return body

    def _around_the_scorekeeper(self, log: QWidget) -> tuple[QWidget, QWidget]:
        """The log and the odds wait in a drawer, which leaves the room to the teams."""
        self.odds.setFixedWidth(_LEFT_WIDTH)
        log.setMinimumHeight(_DRAWER_HEIGHT)
        drawer = holder(row(log, self.odds))
        drawer.hide()
        opener = button(tr("Log and odds"), role="link")
        opener.setObjectName("log-and-odds")
        opener.setCheckable(True)
        opener.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        opener.toggled.connect(drawer.setVisible)
        middle = column(self.scorekeeper, drawer, self.timeline, spacing=TINY)
        middle.setStretch(0, 1)
        bottom = row(self.status, LatestEntry(self.desk), opener)
        bottom.setStretch(0, 1)
        return holder(middle), holder(bottom)

    def _show_status(self) -> None:
        desk = self.desk
        if desk.looking_at is not None:
            text = tr("You are looking at the past. Nothing changes unless you carry on from here.")
        elif desk.step is not None:
            text = self.side.wizard.status_line(desk.step)
        else:
            text = self.controls.status()
        self.status.setText(text)

    def _escape(self) -> bool:
        desk = self.desk
        if self.board and self.board.view.ruler_on:
            self.board.view.use_ruler(False)
        elif desk.looking_at is not None:
            desk.look_at(None)
        elif desk.step is not None:
            return False
        elif not self.controls.escape():
            desk.select(None)
        return True

    def _keep_focus(self) -> None:
        """Each step takes the keyboard, and hands it back to the board, unless another window has it."""
        focused = QApplication.focusWidget()
        elsewhere = focused is not None and focused is not self and not self.side.isAncestorOf(focused)
        if self.isVisible() and (self.desk.step is not None or not elsewhere or self._had_step):
            self._take_focus()

    def _take_focus(self) -> None:
        self._had_step = self.desk.step is not None
        if self._had_step:
            self.side.wizard.take_focus()
        else:
            (self.board.view if self.board else self).setFocus()

    def _show_all_stats(self) -> None:
        rosters = Rosters(self.desk, self.controls.columns(), brief=False)
        hint = label(tr("Double-click a value to change it. Click a heading to sort."), "muted")
        dialog = Dialog(self, tr("All stats"), hint, card(rosters, margin=TINY), accept=tr("Close"))
        dialog.resize(min(self.width() - 80, 1200), min(self.height(), 600))
        dialog.open()

    def _known_rosters(self) -> Sequence[Roster]:
        game = self.match.game
        return [
            *game.rosters(self.match.state).values(),
            *with_loose_members(self.host, game.name, self.host.library_rosters(game.name)),
        ]


def _splitter(name: str, orientation: Qt.Orientation, *parts: QWidget) -> QSplitter:
    splitter = QSplitter(orientation)
    splitter.setObjectName(name)
    splitter.setChildrenCollapsible(False)
    splitter.setHandleWidth(SMALL)
    for part in parts:
        splitter.addWidget(part)
    return splitter
