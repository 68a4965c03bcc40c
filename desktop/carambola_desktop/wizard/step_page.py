"""What the wizard expects of the page for one kind of step."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from carambola.engine.answers import Answer
from carambola.engine.steps import Step
from carambola_desktop.desk import Desk


class StepPage(QWidget):
    ready_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    def show_step(self, step: Step, earlier: Answer | None) -> None:
        """`earlier` fits the step, and is filled in for the players to accept or change."""
        raise NotImplementedError

    def show_declared(self) -> None:
        """The desk's spends, overrules or odds have changed, at the same step."""

    def answer(self) -> Answer | None:
        """What Next would give, if anything."""
        raise NotImplementedError

    def keypad(self) -> QWidget | None:
        """What is clicked step after step. The wizard keeps it in one place, outside what scrolls."""
        return None

    def focus_target(self) -> QWidget | None:
        return None

    def handle_key(self, event: QKeyEvent) -> bool:
        return False

    def submit(self) -> None:
        if (answer := self.answer()) is not None:
            self.desk.answer(answer)
