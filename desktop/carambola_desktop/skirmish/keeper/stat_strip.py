"""A character's stats as they are now. One that differs from the card is marked up or down."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from carambola.skirmish.characters import Character
from carambola.skirmish.hit_rolls import defense_of
from carambola.skirmish.stats import DEFENSES, StatName
from carambola.skirmish.turn import takes_turns
from carambola.skirmish.words import STATS
from carambola.text import trc
from carambola_desktop.look.theme import colours, translucent
from carambola_desktop.look.widgets import tooltip
from carambola_desktop.scorekeeper.lettering import CENTRE, write
from carambola_desktop.skirmish.keeper.move_chips import MoveChips

_HEIGHT, _TITLE = 29, 12
_SPEED_WIDTH = 2.1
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


def _look(cell: Cell) -> tuple[str, str]:
    """Its colour and its arrow."""
    theme = colours()
    return (theme.good, "▴") if cell.change > 0 else (theme.bad, "▾") if cell.change else (theme.text, "")


class StatStrip(QWidget):
    def __init__(self, moves: MoveChips) -> None:
        """In a match that keeps turns, `moves` stand in for the Speeds."""
        super().__init__()
        self._moves = moves
        moves.setParent(self)
        self.cells: dict[StatName, Cell] = {}
        self.setFixedHeight(_HEIGHT)

    def show_stats(self, character: Character) -> None:
        self.cells = {stat: _cell(character, stat, title) for stat, title in _short_titles().items()}
        lines = "\n".join(
            f"{STATS.title(stat)} {cell.value}" + (f" ({cell.change:+})" if cell.change else "")
            for stat, cell in self.cells.items()
        )
        self._moves.setVisible(takes_turns(character.state))
        self._moves.show_speeds(character, _look(self.cells["speed"])[0])
        self.setToolTip(tooltip(lines))
        self.setAccessibleName(lines)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._moves.setGeometry(0, _TITLE - 1, round(self._unit() * _SPEED_WIDTH), _HEIGHT - _TITLE + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, left, unit = colours(), 0.0, self._unit()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(translucent(theme.muted, 0.13))
            painter.drawRoundedRect(QRectF(self.width() - len(DEFENSES) * unit, 0, len(DEFENSES) * unit, _HEIGHT), 5, 5)
            for stat, cell in self.cells.items():
                width = unit * (_SPEED_WIDTH if stat == "speed" else 1)
                (ink, sign), has_chips = _look(cell), stat == "speed" and not self._moves.isHidden()
                title = cell.title + sign * has_chips
                write(painter, QRectF(left, 0, width, _TITLE), title, theme.muted, 10, align=CENTRE)
                if not has_chips:
                    value = QRectF(left - 2, _TITLE - 1, width + 4, _HEIGHT - _TITLE)
                    write(painter, value, cell.value + sign, ink, 14, bold=True, align=CENTRE)
                left += width

    def _unit(self) -> float:
        return self.width() / (len(_short_titles()) - 1 + _SPEED_WIDTH)
