"""Brutal Ball's part of the scorekeeper."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from carambola.brutal_ball import by_hand
from carambola.brutal_ball.line_up import GOAL_NAMES
from carambola.brutal_ball.records import Coach
from carambola.brutal_ball.turns import EndMatch
from carambola.engine.state import State
from carambola.text import tr
from carambola_desktop.brutal_ball.in_force import marks_on
from carambola_desktop.brutal_ball.intent import Intent
from carambola_desktop.brutal_ball.keeper.dugout import Dugout
from carambola_desktop.scorekeeper.keeper import Keeper
from carambola_desktop.scorekeeper.stepper import Stepper


class BallKeeper(Keeper):
    end_match = EndMatch()

    def __init__(self, intent: Intent) -> None:
        self.desk, self._intent = intent.desk, intent

    def sheet(self, team: str) -> QWidget:
        return Dugout(self._intent, team)

    def start_counting(self, state: State) -> None:
        by_hand.start_counting(state)

    def counters(self, team: str) -> Sequence[QWidget]:
        desk = self.desk
        title = tr("Training points of {team}").format(team=desk.team_name(team))
        points = Stepper(f"training-{team}", title, partial(self._train, team), caption=tr("Training"))

        def refresh() -> None:
            points.show_value(desk.state.get(Coach, team).training_points)

        desk.changed.connect(refresh)
        refresh()
        return [points]

    def remarks(self, team: str) -> Sequence[str]:
        return [tr(GOAL_NAMES[team]), *marks_on(self.desk, team)]

    def _train(self, team: str, change: int) -> None:
        self.desk.enter(lambda play: by_hand.add_training_points(play.state, team, change))
