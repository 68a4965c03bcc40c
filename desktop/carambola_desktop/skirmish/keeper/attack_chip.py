"""One attack on a character's card: its name and cost, struck out once it is spent."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from carambola.skirmish.cards import Attack, Frequency
from carambola.text import tr
from carambola_desktop.look.theme import TINY, colours
from carambola_desktop.look.widgets import tooltip
from carambola_desktop.scorekeeper.lettering import CENTRE, write
from carambola_desktop.skirmish.descriptions import ability_line, ability_tip

HEIGHT, _COST = 20, 18
_SIGNS = {Frequency.BASIC: "", Frequency.EXTRAORDINARY: "☆ ", Frequency.UNIQUE: "★ "}


class AttackChip(QAbstractButton):
    def __init__(self, attack: Attack) -> None:
        super().__init__()
        self.attack, self.spent, self.affordable, self.aiming = attack, False, True, False
        self.setAccessibleName(attack.name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedHeight(HEIGHT)

    def show_use(self, *, spent: bool, affordable: bool, aiming: bool) -> None:
        self.spent, self.affordable, self.aiming = spent, affordable, aiming
        lines = self.attack.name, ability_line(self.attack), ability_tip(self.attack), tr("Already used") * spent
        self.setToolTip(tooltip("\n".join(filter(None, lines))))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self._text()) + _COST + 3 * TINY, HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        lit, ready = self.aiming or self.underMouse() or self.hasFocus(), self.affordable and not self.spent
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.accent if lit else theme.line))
            painter.setBrush(QColor(theme.accent_soft if lit else theme.raised))
            painter.drawRoundedRect(box, 5, 5)
            cost, name = QRectF(0, 0, _COST, HEIGHT), box.adjusted(_COST, 0, -2, 0)
            write(
                painter,
                cost,
                str(self.attack.cost),
                theme.accent if ready else theme.faint,
                12,
                bold=True,
                align=CENTRE,
            )
            write(painter, name, self._text(), theme.text if ready else theme.faint, 12, struck=self.spent)

    def _text(self) -> str:
        return _SIGNS[self.attack.frequency] + self.attack.name
