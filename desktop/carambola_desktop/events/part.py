"""What the parts of an event's page share."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from carambola.engine.state import State
from carambola.events.event import Event
from carambola_desktop.page import Host
from carambola_desktop.problems import problem_with


def empty(field: QLineEdit) -> None:
    """Unlike `clear`, it leaves the field nothing to undo, so the next Undo is the event's."""
    field.setText("")


def attempt(host: Host, change: Callable[[], object]) -> bool:
    """Makes a change, or tells the organiser why it cannot be made."""
    problem = problem_with(change)
    if problem:
        host.tell(problem, "warning")
    return problem is None


class EventPart(QWidget):
    def __init__(self, host: Host, event: Event) -> None:
        super().__init__()
        self.host = host
        self.document = event

    @property
    def state(self) -> State:
        return self.document.state

    def refresh(self) -> None:
        raise NotImplementedError

    def attempt(self, change: Callable[[], object]) -> bool:
        return attempt(self.host, change)
