"""What a throw came to: its casualties and points, in words and as a list."""

from typing import NamedTuple

from PySide6.QtWidgets import QLabel, QWidget

from carambola.engine.upshot import Casualty, Upshot
from carambola.text import tr, trn
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import clear, column, label, row
from carambola_desktop.page import Tone
from carambola_desktop.wording.phrasebook import capitalised


class Fate(NamedTuple):
    id: str
    """A piece's, or empty for a team's points."""
    name: str
    team: str | None
    text: str
    tone: Tone


def fates(desk: Desk, upshot: Upshot) -> list[Fate]:
    """The points, and then the casualties, the gravest first. A ball that only ends up loose is no news."""
    tones = desk.ui.state_tones
    points = [
        Fate("", desk.team_name(team), team, _points(change), "good" if change > 0 else "bad")
        for team, change in upshot.points.items()
    ]
    news = (each for each in upshot.casualties if each.status.team or each.harm or tones[each.status.state] != "good")
    ranked = sorted(news, key=lambda each: (each.status.team is None, -list(tones).index(each.status.state)))
    return [*points, *(_fate(desk, each) for each in ranked)]


def _points(change: int) -> str:
    return ("+" if change > 0 else "−") + trn("{n} point", "{n} points", abs(change))


def _fate(desk: Desk, casualty: Casualty) -> Fate:
    tone, state = desk.ui.state_tones[casualty.status.state], desk.words.term("state", casualty.status.state)
    parts = [
        desk.ui.harm_text(casualty.harm) if casualty.harm else "",
        "" if casualty.harm and tone == "good" else state,
    ]
    text, team = capitalised(", ".join(filter(None, parts))), casualty.status.team
    return Fate(
        casualty.id, desk.piece_name(casualty.id), team, text, "warning" if casualty.harm and tone == "good" else tone
    )


class UpshotList(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._column = column(spacing=TINY)
        self.setLayout(self._column)

    def show_upshot(self, upshot: Upshot) -> None:
        clear(self._column)
        for fate in (listed := fates(self._desk, upshot)):
            badge = QLabel()
            badge.setFixedWidth(14)
            if (colour := self._desk.team_colour(fate.team)) is not None:
                badge.setPixmap(team_badge(colour, 14))
            line = row(
                badge,
                ElidedLabel(fate.name, "heading"),
                label(fate.text, "muted" if fate.tone == "info" else fate.tone),
            )
            line.setStretch(1, 1)
            self._column.addLayout(line)
        if not any(fate.id and fate.team for fate in listed):
            self._column.addWidget(label(tr("Nobody was hurt."), "good"))
