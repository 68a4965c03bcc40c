"""The skirmish's part of one open match."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from carambola.skirmish import edits
from carambola_desktop.board.scene import BoardScene
from carambola_desktop.desk import Desk
from carambola_desktop.game_ui import Controls
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.rosters.column import Column
from carambola_desktop.scorekeeper.keeper import Keeper
from carambola_desktop.skirmish.board.scene import TableScene
from carambola_desktop.skirmish.board.tools import board_tools
from carambola_desktop.skirmish.columns import columns
from carambola_desktop.skirmish.commands import Commands
from carambola_desktop.skirmish.descriptions import describe, status
from carambola_desktop.skirmish.hand_edits import HandEdits
from carambola_desktop.skirmish.intent import Intent
from carambola_desktop.skirmish.keeper.keeper import SkirmishKeeper
from carambola_desktop.skirmish.scenarios.panel import ScenarioPanel


class SkirmishControls(Controls):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.intent = Intent(desk)
        self._hand_edits = HandEdits(self.intent)
        self._commands = Commands(self.intent, self._hand_edits)

    def scene(self) -> BoardScene:
        return TableScene(self.intent)

    def keeper(self) -> Keeper:
        return SkirmishKeeper(self.intent)

    def columns(self) -> Sequence[Column]:
        return columns(self.desk)

    def commands(self) -> Sequence[CommandGroup]:
        return self._commands.groups()

    def status(self) -> str:
        return status(self.intent)

    def describe(self, id: str) -> str:
        return describe(self.desk, id)

    def hand_edits(self) -> Sequence[Command]:
        return self._hand_edits.menu()

    def nudge_score(self, team: str, change: int) -> None:
        self.desk.enter(lambda play: edits.add_points(play.state, team, change))

    def tools(self) -> Sequence[QWidget]:
        return board_tools(self.intent)

    def panel(self) -> QWidget:
        return ScenarioPanel(self.desk)

    def escape(self) -> bool:
        had_mode = self.intent.mode is not None
        self.intent.enter(None)
        return had_mode
