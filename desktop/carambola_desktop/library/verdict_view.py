"""A team's cost and legality, explained."""

from PySide6.QtWidgets import QFrame

from carambola.library.shelf import Verdict
from carambola.text import tr
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import SMALL, TINY, colours
from carambola_desktop.look.widgets import STRETCH, card, column, label, row, set_role, tooltip

_MOST_LINES = 4
_LONGEST_LINE = 240


class VerdictView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._sign, self._summary, self._state = label(), label("", "heading"), label()
        self._details = label(wrap=True)
        self._frame = card(
            row(self._sign, self._summary, self._state, STRETCH), self._details, spacing=TINY, margin=SMALL
        )
        self.setLayout(column(self._frame))
        self.setAccessibleName(tr("Cost and legality"))

    def show_verdict(self, verdict: Verdict) -> None:
        tone, sign = (
            ("warning", icon("warning", colours().warning))
            if verdict.faults
            else ("good", icon("tick", colours().good))
        )
        set_role(self._frame, tone)
        set_role(self._state, tone)
        self._sign.setPixmap(sign.pixmap(16))
        self._summary.setText(verdict.summary)
        self._state.setText(tr("Not legal, but it can still be played") if verdict.faults else tr("Legal"))
        lines = [*verdict.faults, *verdict.remarks]
        short = [line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…" for line in lines[:_MOST_LINES]]
        self._details.setText("\n".join(short) + (" …" if len(lines) > _MOST_LINES else ""))
        self._details.setToolTip(tooltip("\n".join(lines) if lines != short else ""))
        self._details.setVisible(bool(lines))
