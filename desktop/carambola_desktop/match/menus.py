"""A match's own menus, and the buttons that repeat them beside the scoreboard."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from carambola.engine.notes import note
from carambola.engine.setup import Setup, Team
from carambola.engine.steps import Play
from carambola.engine.values import Record
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.game_ui import Controls
from carambola_desktop.look.command import Command
from carambola_desktop.look.forms import FlagInput, Input
from carambola_desktop.look.icons import icon
from carambola_desktop.look.menu import Menu
from carambola_desktop.look.widgets import button, icon_button, literal, tooltip
from carambola_desktop.match.house_rules import HouseRulesDialog
from carambola_desktop.match.sharing import share_throw
from carambola_desktop.match.timeline import Timeline
from carambola_desktop.page import Host


class MatchMenus:
    def __init__(self, desk: Desk, controls: Controls, timeline: Timeline, host: Host) -> None:
        self._host = host
        self.desk = desk
        self._controls = controls
        self._entries: tuple[tuple[str, str, str, Callable[[], object]], ...] = (
            ("share-throw", "photo", tr("Picture of the throw…"), partial(share_throw, desk)),
            ("play-back", "clock", tr("Play the match back"), timeline.toggle_playback),
            ("show-summary", "chart", tr("Summary and PDF…"), self.show_summary),
            ("house-rules", "book", tr("House rules…"), self._edit_house_rules),
            ("match-settings", "settings", tr("Names, dice and odds…"), self._edit_settings),
        )
        match_menu = Menu(tr("Match"), desk.widget)
        for _, icon_name, text, run in self._entries:
            match_menu.addAction(icon(icon_name), text, run)
        self.by_hand = Menu(tr("Set by hand"), desk.widget)
        self.by_hand.setToolTipsVisible(True)
        self.by_hand.aboutToShow.connect(self._fill_hand_edits)
        self._fill_hand_edits()
        match_menu.addMenu(self.by_hand)
        self.menus = (match_menu,)

    def add(self, commands: Sequence[Command]) -> None:
        """To the menu. Those with a key also get a button, on the left, so that the others keep their places."""
        self.menus[0].addSeparator()
        added = []
        for each in commands:
            text = f"{each.text} ({each.key})" if each.key else each.text
            self.menus[0].addAction(icon(each.icon), text, each.run).setObjectName(each.name)
            if each.key:
                added.append((each.name, each.icon, text, each.run))
        self._entries = (*added, *self._entries)

    def buttons(self) -> list[QWidget]:
        by_hand = button(tr("Set by hand"), role="quiet", icon_name="edit")
        by_hand.setObjectName("by-hand")
        by_hand.clicked.connect(lambda: self.by_hand.popup(by_hand.mapToGlobal(by_hand.rect().bottomLeft())))
        buttons: list[QWidget] = [by_hand]
        for name, icon_name, text, run in self._entries:
            buttons.append(icon_button(icon_name, text.rstrip("…"), run))
            buttons[-1].setObjectName(name)
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return buttons

    def show_summary(self) -> None:
        from carambola_desktop.match.summary import SummaryDialog  # brings pyqtgraph, which is slow to load

        SummaryDialog(self.desk, self._host).open()

    def _fill_hand_edits(self) -> None:
        self.by_hand.clear()
        for command in self.desk.before_the_action(self._controls.hand_edits):
            action = self.by_hand.addAction(literal(command.text), partial(self._run, command))
            action.setObjectName(command.name)
            action.setEnabled(not command.why_not and self.desk.looking_at is None)
            action.setToolTip(tooltip(command.why_not or command.tip or command.text))
        self.by_hand.addAction(tr("Add a note to the log…"), self._add_remark).setObjectName("add-remark")

    def _run(self, command: Command) -> None:
        self.desk.before_the_action(command.run)

    def _add_remark(self) -> None:
        self.desk.edit_in_form(tr("Add a note to the log"), note("remarked"), (), {}, lambda play, values: None)

    def _edit_house_rules(self) -> None:
        desk, game = self.desk, self.desk.match.game

        def apply(rules: Record) -> None:
            desk.edit(note("edited-house-rules"), lambda play: play.state.put(rules))

        HouseRulesDialog(desk.widget, game.name, desk.match.state.get(game.house_rules), apply).open()

    def _edit_settings(self) -> None:
        desk, teams = self.desk, self.desk.match.state.all(Team)
        names = {f"team-{team.id}": desk.team_name(team.id) for team in teams}
        inputs = [
            Input("title", tr("Name of the match")),
            *(Input(name, tr("Team {number}").format(number=place)) for place, name in enumerate(names, 1)),
            FlagInput("automatic_dice", tr("Carambola rolls the dice")),
        ]
        if not desk.setup.event_table:
            inputs.append(FlagInput("odds", tr("Show the odds")))

        def apply(play: Play, values: dict[str, Any]) -> None:
            for team in teams:
                if (name := values.pop(f"team-{team.id}").strip()) not in ("", names[f"team-{team.id}"]):
                    play.state.put(team.edited(name=name))
            play.state.put(play.state.get(Setup).edited(**values))

        desk.edit_in_form(tr("Names, dice and odds"), note("edited-setup"), inputs, dict(desk.setup) | names, apply)
