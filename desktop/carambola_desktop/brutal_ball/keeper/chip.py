"""A player as the scorekeeper shows him. A click selects him, or makes him the target."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from carambola.brutal_ball.headings import INITIALS, size_name
from carambola.brutal_ball.records import GONE, ON_PITCH, Condition, Player, balls_held_by, profile_of
from carambola_desktop.brutal_ball.in_force import marks_on, signs_on
from carambola_desktop.brutal_ball.intent import Intent
from carambola_desktop.brutal_ball.player_form import state_name
from carambola_desktop.look.badges import team_shape
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import TINY, colours, team_colour
from carambola_desktop.look.widgets import tooltip
from carambola_desktop.scorekeeper.lettering import CENTRE, write

LOW, TALL = 24, 54
_BALL = 16
_SHOWN = ("block", "tackle", "agility", "toughness")
_SPELLED_OUT = (Condition.PRONE, Condition.CARRIED, *GONE)
"""The states that a player's box does not tell."""


class PlayerChip(QAbstractButton):
    def __init__(self, intent: Intent, id: str) -> None:
        super().__init__()
        self.desk, self.id, self._intent = intent.desk, id, intent
        self.wanted = False
        self.setObjectName(f"player-{id}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._choose)

    def refresh(self) -> None:
        state = self.desk.state
        profile = profile_of(state, self.id)
        facts = [profile.name, size_name(profile.size), state_name(state.get(Player, self.id).state)]
        stats = "  ".join(f"{initials}\u00a0{getattr(profile, name)}" for name, initials in INITIALS.items())
        self.setAccessibleName(f"{profile.number} {profile.name}")
        self.setToolTip(tooltip(f"{' · '.join([*facts, *marks_on(self.desk, self.id)])}\n{stats}"))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(LOW, self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        desk, theme = self.desk, colours()
        if (player := desk.state.find(Player, self.id)) is None:
            return
        profile, colour, tall = profile_of(desk.state, self.id), desk.team_colour(player.team) or 0, self.height() > LOW
        large = tall and player.state in ON_PITCH
        prone, selected = player.state is Condition.PRONE, desk.selected == self.id
        pen = QPen(QColor(theme.accent if self.underMouse() else theme.warning if prone else theme.line))
        if self.wanted or selected or self.hasFocus():
            pen = QPen(QColor(theme.accent), 2, Qt.PenStyle.DashLine if self.wanted else Qt.PenStyle.SolidLine)
        box, line = QRectF(self.rect()).adjusted(1, 1, -1, -1), QRectF(0, 5 * tall, self.width() - TINY, LOW)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen)
            painter.setBrush(QColor(theme.warning_soft if prone else theme.accent_soft if selected else theme.surface))
            painter.drawRoundedRect(box, 6, 6)
            shirt = QRectF(5, 5, LOW, LOW) if tall else QRectF(3, 3, LOW - 6, LOW - 6)
            painter.fillPath(team_shape(min(colour, 1), shirt), team_colour(colour))
            write(
                painter,
                shirt.adjusted(-3, 0, 3, 0),
                str(profile.number),
                "white",
                11 + 2 * tall,
                bold=True,
                align=CENTRE,
            )
            for _ in balls_held_by(desk.state, self.id):
                line.setRight(line.right() - _BALL)
                ball = icon("ball", theme.accent).pixmap(_BALL, _BALL)
                painter.drawPixmap(int(line.right()), int(line.center().y() - _BALL / 2), ball)
            line.setLeft(shirt.right() + TINY)
            name = " ".join(filter(None, ("↓" * prone + signs_on(desk.state, self.id), profile.name)))
            write(painter, line, name, theme.text, 16 if large else 12, bold=tall, struck=player.state in GONE)
            if tall:
                shown = _SHOWN if large else _SHOWN[-2:]
                stats = "  ".join(f"{INITIALS[each]} {getattr(profile, each)}" for each in shown)
                detail = state_name(player.state) if player.state in _SPELLED_OUT else stats
                write(painter, QRectF(7, TALL - LOW, self.width() - 9, LOW - 4), detail, theme.muted, 12)

    def _choose(self) -> None:
        if way := self._intent.targets().get(self.id):
            self.desk.begin(way)
        else:
            self.desk.select(self.id)
