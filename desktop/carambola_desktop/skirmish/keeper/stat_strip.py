"""A character's stats as they are now. One that differs from the card is marked up or down."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from carambola.skirmish.characters import Character
from carambola.skirmish.hit_rolls import defense_of
from carambola.skirmish.stats import DEFENSES, StatName
from carambola.skirmish.words import STATS
from carambola.text import trc
from carambola_desktop.look.theme import colours, translucent
from carambola_desktop.look.widgets import tooltip
from carambola_desktop.scorekeeper.lettering import CENTRE, write

_HEIGHT, _TITLE = 29, 12
_SPEED_WIDTH = 1.6
"""In cells, since it has up to three numbers."""


class Cell(NamedTuple):
    title: str
    value: str
    change: int


def _short_titles() -> dict[StatName, str]:
    return {
        "speed": trc("short stat", "Speed"),
        "attack": trc("short stat", "Att"),
        "strength": trc("short stat", "Str"),
        "size": trc("short stat", "Size"),
        "agility": trc("short stat", "Agi"),
        "stamina": trc("short stat", "Sta"),
        "willpower": trc("short stat", "Will"),
        "defense": trc("short stat", "Phys"),
        "energy_defense": trc("short stat", "Ener"),
        "mental_defense": trc("short stat", "Ment"),
        "supernatural_defense": trc("short stat", "Super"),
    }


def _cell(character: Character, stat: StatName, title: str) -> Cell:
    if stat == "speed":
        speeds = character.speeds
        return Cell(title, "/".join(map(str, speeds)), speeds[0] - character.card.speed[0])
    now = sum(each.amount for each in defense_of(character, stat)) if stat in DEFENSES else character.stat(stat)
    return Cell(title, str(now), now - getattr(character.card, stat))


class StatStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cells: dict[StatName, Cell] = {}
        self.setFixedHeight(_HEIGHT)

    def show_stats(self, character: Character) -> None:
        self.cells = {stat: _cell(character, stat, title) for stat, title in _short_titles().items()}
        lines = "\n".join(
            f"{STATS.title(stat)} {cell.value}" + (f" ({cell.change:+})" if cell.change else "")
            for stat, cell in self.cells.items()
        )
        self.setToolTip(tooltip(lines))
        self.setAccessibleName(lines)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, left = colours(), 0.0
        unit = self.width() / (len(self.cells) - 1 + _SPEED_WIDTH)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(translucent(theme.muted, 0.13))
            painter.drawRoundedRect(QRectF(self.width() - len(DEFENSES) * unit, 0, len(DEFENSES) * unit, _HEIGHT), 5, 5)
            for stat, cell in self.cells.items():
                width = unit * (_SPEED_WIDTH if stat == "speed" else 1)
                ink, sign = (
                    (theme.good, "▴") if cell.change > 0 else (theme.bad, "▾") if cell.change else (theme.text, "")
                )
                write(painter, QRectF(left, 0, width, _TITLE), cell.title, theme.muted, 10, align=CENTRE)
                value = QRectF(left - 2, _TITLE - 1, width + 4, _HEIGHT - _TITLE)
                write(painter, value, cell.value + sign, ink, 14, bold=True, align=CENTRE)
                left += width
