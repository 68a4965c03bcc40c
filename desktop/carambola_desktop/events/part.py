"""What the parts of an event's page share."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from carambola.engine.state import State
from carambola.events.event import Event
from carambola.files.spreadsheets.writing import Rows, write_spreadsheet
from carambola.text import tr
from carambola_desktop.look.dialogs import choose_new_file
from carambola_desktop.page import Host
from carambola_desktop.problems import problem_with

_LONGEST_SUGGESTED_NAME = 60


def empty(field: QLineEdit) -> None:
    """Unlike `clear`, it leaves the field nothing to undo, so the next Undo is the event's."""
    field.setText("")


def attempt(host: Host, change: Callable[[], object]) -> bool:
    """Makes a change, or tells the organiser why it cannot be made."""
    problem = problem_with(change)
    if problem:
        host.tell(problem, "warning")
    return problem is None


def export_rows(parent: QWidget, host: Host, whose: str, title: str, rows: Callable[[], Rows]) -> None:
    def write(path: Path) -> None:
        if attempt(host, lambda: write_spreadsheet(path, rows(), title)):
            host.tell(tr("Exported to {path}").format(path=path), "good")

    name = f"{whose[:_LONGEST_SUGGESTED_NAME]} - {title}.csv"
    choose_new_file(parent, title, "CSV (*.csv);;Excel (*.xlsx)", name, write)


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
