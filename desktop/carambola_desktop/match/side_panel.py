"""The panel beside the board: the wizard during an action, and what can be done between actions."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel

from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.game_ui import Controls
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.look.command_list import CommandList
from carambola_desktop.look.steady_area import SteadyArea
from carambola_desktop.look.theme import MEDIUM, TINY
from carambola_desktop.look.widgets import column, holder, label, row
from carambola_desktop.match.log_lines import log_lines
from carambola_desktop.match.scoreboard import result_text
from carambola_desktop.wizard.finished import Finished
from carambola_desktop.wizard.panel import Wizard

WIDTH = 340


class SidePanel(QFrame):
    def __init__(
        self, desk: Desk, controls: Controls, show_summary: Callable[[], object], review: Callable[[], object]
    ) -> None:
        super().__init__()
        self.desk = desk
        self._controls = controls
        self._show_summary = show_summary
        self._review = review
        self._wizard: Wizard | None = None
        self.finished, self.commands = Finished(desk), CommandList()
        self._badge, self.name, self.details = QLabel(), label("", "title", wrap=True), label("", "muted", wrap=True)
        name = row(self._badge, self.name)
        name.setStretch(1, 1)
        self._game_part = holder(column(controls.panel()))
        about = column(name, self.details, spacing=TINY)
        self._list = SteadyArea(about, self._game_part, self.commands)
        between = column(self.commands.pinned, self._list, self.finished)
        between.setStretch(1, 1)
        self._between = holder(between)
        self.setProperty("role", "card")
        self.setFixedWidth(WIDTH)
        self._column = column(self._between, margin=MEDIUM)
        self.setLayout(self._column)
        desk.changed.connect(self.refresh)
        desk.selection_changed.connect(self._show_commands)
        desk.controls_changed.connect(self._show_commands)
        self.refresh()

    @property
    def wizard(self) -> Wizard:
        """Made on first use, so that a match opens sooner."""
        if self._wizard is None:
            self._wizard = Wizard(self.desk)
            self._wizard.hide()
            self._column.addWidget(self._wizard)
        return self._wizard

    def refresh(self) -> None:
        if self.desk.step is not None:
            self._between.hide()
            self.wizard.refresh()
            self.wizard.show()
        else:
            if self._wizard:
                self._wizard.hide()
            self.finished.refresh()
            self._show_commands()
            self._between.show()

    def handle_key(self, event: QKeyEvent) -> bool:
        if self.desk.step is not None:
            return self.wizard.handle_key(event)
        if command := self.commands.for_key(event):
            if command.why_not:
                self.desk.told.emit(command.why_not, "warning")
            else:
                command.run()
            return True
        return self.finished.handle_key(event)

    def _show_commands(self) -> None:
        if self.desk.step is None:
            with self._list.changing(self.desk.selected):
                self._fill()

    def _fill(self) -> None:
        desk = self.desk
        standing, groups = desk.match.game.standing(desk.state), list(self._controls.commands()) if desk.idle else []
        if standing.finished and desk.idle:
            summary = Command("summary", tr("See the summary"), self._show_summary, icon="chart", primary=True)
            review = Command("review", tr("Review the match"), self._review, icon="search")
            groups = [CommandGroup("", [summary, review]), *groups]
        self.commands.fill(groups)
        self._game_part.setVisible(desk.idle)
        status = desk.match.game.statuses(desk.state).get(desk.selected or "")
        colour = desk.team_colour(status.team if status else None if desk.selected else standing.acting)
        if desk.selected is not None:
            name, details = desk.piece_name(desk.selected), self._controls.describe(desk.selected)
        elif desk.looking_at is not None:
            name, details = tr("Looking back"), self._moment(desk.looking_at)
        elif standing.finished:
            name, details = result_text(desk, standing), ""
        else:
            name = desk.team_name(standing.acting) if standing.acting else tr("Nothing selected")
            details = tr("Select a piece to see what it can do.")
        self._badge.setVisible(colour is not None)
        self._badge.setPixmap(team_badge(colour or 0, 16))
        self.name.setText(name)
        self.details.setText(details)
        self.details.setVisible(bool(details))

    def _moment(self, count: int) -> str:
        if count == 0:
            return tr("The start of the match.")
        headline = self.desk.words.say_briefly(self.desk.match.done[count - 1].headline)
        return "\n".join((headline, *(line.text for line in log_lines(self.desk.words, self.desk.entries))))
