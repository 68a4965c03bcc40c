"""The card that advice or a review shows in place of the side panel."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from carambola.coaching.worker import Job
from carambola.text import percent, tr
from carambola_desktop.coaching.marks import Marks
from carambola_desktop.coaching.thinker import Thinker
from carambola_desktop.desk import Desk
from carambola_desktop.look.command_list import CommandList, pressed_key
from carambola_desktop.look.theme import MEDIUM
from carambola_desktop.look.widgets import STRETCH, Part, button, column, holder, icon_button, label, row, scrolling


class Sheet(QFrame):
    """A title, a list to choose from, a note, and one button for the choice."""

    closed = Signal()

    def __init__(self, desk: Desk, marks: Marks | None, title: str, go: str, *above: Part) -> None:
        super().__init__()
        self.desk, self.marks = desk, marks
        self.thinker = Thinker(self)
        self.thinker.thought.connect(self.show_result)
        self.thinker.failed.connect(self.closed)
        self.title, self.progress = label(title, "title", wrap=True), label("", "muted")
        self.choices, self.note = CommandList(), label("", "muted", wrap=True)
        self.go_button = button(go, self.go, "primary", tip=tr("Enter"))
        self.go_button.setObjectName("go")
        self.go_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        close = icon_button("close", tr("Close (Esc)"), self.closed.emit)
        heading = row(self.title, close)
        heading.setStretch(0, 1)
        body = scrolling(holder(column(*above, self.choices, self.note, STRETCH)))
        self.setLayout(column(heading, self.progress, body, self.go_button, margin=MEDIUM))
        self.setProperty("role", "card")

    def think(self, job: Job) -> None:
        self.choices.fill(())
        self.note.clear()
        self.go_button.setEnabled(False)
        self.show_progress(0)
        self.thinker.start(job)

    def show_progress(self, done: float) -> None:
        self.progress.setText(tr("Thinking… {done}").format(done=percent(round(done, 2))) if done < 1 else "")
        self.progress.setVisible(done < 1)

    def show_result(self, result: object) -> None:
        raise NotImplementedError

    def go(self) -> None:
        raise NotImplementedError

    def put_away(self) -> None:
        self.thinker.stop()
        if self.marks:
            self.marks.clear()

    def handle_key(self, event: QKeyEvent) -> bool:
        key = pressed_key(event).toString()
        if command := self.choices.for_key(event):
            command.run()
        elif key == "Return":
            self.go_button.click()
        elif key == "Esc":
            self.closed.emit()
        return bool(command) or key in ("Return", "Esc")
