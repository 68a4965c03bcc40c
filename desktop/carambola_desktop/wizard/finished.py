"""The action just finished: what came of it, and the ways to correct it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from carambola.engine.notes import Note
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.command_list import pressed_key
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import STRETCH, button, column, label, row
from carambola_desktop.wizard.adjust import AdjustDialog
from carambola_desktop.wizard.last_result import LastResult, since_last_roll
from carambola_desktop.wizard.why import show_why

_MOST_LINES = 9


class Finished(QWidget):
    """Shown after an action with dice, stages or highlights. With `bare`, it leaves the result to others."""

    def __init__(self, desk: Desk, *, bare: bool = False) -> None:
        super().__init__()
        self.desk = desk
        self._bare = bare
        self.headline = label("", "heading", wrap=True)
        self.result = LastResult(desk)
        tip = tr("Reopen its last step (Backspace)")
        self.back_button = button(tr("Back"), lambda: desk.attempt(desk.match.back), "link", tip=tip)
        adjust = button(tr("Adjust"), self._adjust, "link")
        why = button(tr("Why?"), self._why, "link")
        for name, link in (("reopen", self.back_button), ("adjust-finished", adjust), ("why-finished", why)):
            link.setObjectName(name)
            link.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(self.headline, self.result, row(self.back_button, adjust, why, STRETCH), spacing=TINY))

    def refresh(self) -> None:
        match = self.desk.match
        run = match.latest_run() if self.desk.idle and match.done and match.done[-1].action else None
        shown = run is not None and bool(
            match.can_go_back() or self.desk.ui.stages(run.action) or any(map(self._is_highlight, run.play.entries))
        )
        if run is not None and shown:
            entries = match.done[-1].entries
            self.headline.setText(self.desk.words.say(match.done[-1].headline))
            self.headline.setHidden(self._bare)
            self.result.show_entries(() if self._bare else self._upshot(entries), _MOST_LINES)
            self.back_button.setEnabled(match.can_go_back())
        self.setVisible(shown)

    def handle_key(self, event: QKeyEvent) -> bool:
        if pressed_key(event).toString() == "Backspace" and self.back_button.isVisible():
            self.back_button.click()
            return True
        return self.result.handle_key(event)

    def _upshot(self, entries: Sequence[Note]) -> list[Note]:
        """The last roll and what followed, after the highlights of what came before it."""
        ending = since_last_roll(entries) or entries
        earlier = [entry for entry in entries[: len(entries) - len(ending)] if self._is_highlight(entry)]
        if earlier and ending[0].code == "roll.d8":
            ending = [entry for entry in ending if self._is_highlight(entry) or entry is ending[-1]]
        return [*earlier, *ending]

    def _is_highlight(self, entry: Note) -> bool:
        return entry.code in self.desk.words.wording.highlights

    def _why(self) -> None:
        if run := self.desk.match.latest_run():
            asked = [rule for taken in run.trail if taken.asked for rule in taken.step.rules()]
            show_why(self.desk, [*(entry.rule for entry in run.play.entries if entry.rule), *asked])

    def _adjust(self) -> None:
        AdjustDialog(self.desk).open()
