"""One team: its name, score and clock over its pieces."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from carambola.engine.setup import Team
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.theme import MEDIUM, TINY, colours, team_colour, translucent
from carambola_desktop.look.widgets import card, column, label, row, scrolling
from carambola_desktop.scorekeeper.clocks import ClockBar, clock_face, show_time
from carambola_desktop.scorekeeper.keeper import Keeper
from carambola_desktop.scorekeeper.stepper import Stepper

_HEADER_HEIGHT = 54


class _Header(QWidget):
    """Lit in the team's colour while it acts, or once it has won."""

    def __init__(self, colour: int) -> None:
        super().__init__()
        self.colour, self.lit = colour, False
        self.setFixedHeight(_HEADER_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, own = colours(), team_colour(self.colour)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(own, 2) if self.lit else QPen(QColor(theme.line)))
            painter.setBrush(translucent(own, 0.2) if self.lit else QColor(theme.surface))
            inset = painter.pen().widthF() / 2
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 8, 8)


class TeamPanel(QWidget):
    def __init__(
        self, desk: Desk, keeper: Keeper, clocks: ClockBar, team: Team, nudge: Callable[[str, int], object]
    ) -> None:
        super().__init__()
        self.desk, self.team, self._keeper, self._timing = desk, team.id, keeper, clocks.timing
        name, badge = desk.team_name(team.id), QLabel()
        badge.setPixmap(team_badge(team.colour, 22))
        self.name, self.remarks, self.turn = ElidedLabel(name, "title"), ElidedLabel("", "muted"), label("", "heading")
        self.clock = clock_face(f"clock-{team.id}", tr("Time left for {team}").format(team=name))
        title = tr("Score of {team}").format(team=name)
        self.score = Stepper(f"score-{team.id}", title, partial(nudge, team.id), role="display", widest="888")
        under = row(self.turn, self.remarks)
        under.setStretch(1, 1)
        about = column(self.name, under, spacing=0)
        about.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        heading = row(badge, about, self.clock, *keeper.counters(team.id), card(self.score, role="inset", margin=1))
        heading.setStretch(1, 1)
        heading.setContentsMargins(MEDIUM, TINY, TINY, TINY)
        self.header = _Header(team.colour)
        self.header.setLayout(heading)
        self.sheet = keeper.sheet(team.id)
        self.setLayout(column(self.header, scrolling(self.sheet), spacing=TINY))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        desk.changed.connect(self._refresh)
        clocks.ticked.connect(self._show_clock)
        self._refresh()
        self._show_clock()

    def _refresh(self) -> None:
        desk, team = self.desk, self.team
        standing = desk.match.game.standing(desk.state)
        self.name.setText(desk.team_name(team))
        self.score.show_value(standing.scores[team])
        turn = tr("Their turn") if team == standing.acting else ""
        if team in standing.winners:
            turn = tr("Winner") if len(standing.winners) == 1 else tr("A draw")
        self.turn.setText(turn)
        self.turn.setVisible(bool(turn))
        self.remarks.setText(" · ".join(self._keeper.remarks(team)))
        self.header.lit = bool(turn)
        self.header.update()

    def _show_clock(self) -> None:
        match = self.desk.match
        running = self._timing.running and match.game.standing(match.live_state).acting == self.team
        show_time(self.clock, match.clocks.side_left(self.team), running=running)
