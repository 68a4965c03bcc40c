"""How the lasting marks of dirty tricks are shown: a sign on a token, words beside a name, and a list."""

from collections import Counter

from PySide6.QtWidgets import QFrame

from carambola.brutal_ball.marks import TrickMark
from carambola.brutal_ball.records import is_player
from carambola.engine.state import State
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import SMALL
from carambola_desktop.look.widgets import column, label

_SIGNS = {
    "curse": "†",
    "mesmerism": "◎",
    "rooted": "Ψ",
    "stiff": "Ψ",
    "wings": "▲",
    "steamroller": "●",
    "sorcery": "★",
    "immobile": "■",
    "favours": "↔",
}


def signs_on(state: State, who: str) -> str:
    return "".join(dict.fromkeys(_SIGNS.get(mark.name, "") for mark in state.all(TrickMark) if mark.who == who))


def marks_on(desk: Desk, who: str) -> list[str]:
    counts = Counter(mark.name for mark in desk.state.all(TrickMark) if mark.who == who)
    return [desk.words.named(name) + (f" ×{count}" if count > 1 else "") for name, count in counts.items()]


def holder_name(desk: Desk, who: str) -> str:
    return desk.piece_name(who) if is_player(desk.state, who) else desk.team_name(who)


class InForce(QFrame):
    """Everything in force, by holder. It hides when there is nothing."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.text = desk, label(wrap=True)
        self.setProperty("role", "inset")
        self.setLayout(column(label(tr("Dirty tricks in force"), "section"), self.text, spacing=0, margin=SMALL))
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        desk = self.desk
        holders = dict.fromkeys(mark.who for mark in desk.state.all(TrickMark))
        lines = (
            f"{holder_name(desk, who)}: {', '.join(marks_on(desk, who))} {signs_on(desk.state, who)}" for who in holders
        )
        self.text.setText("\n".join(line.strip() for line in lines))
        if not holders or self.parentWidget():
            self.setVisible(bool(holders))
