"""Where each of a team's players is: the pitch, the bench, the four infirmary boxes, or out of the match."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QSizePolicy, QWidget

from carambola.brutal_ball import by_hand
from carambola.brutal_ball.records import (
    GONE,
    INFIRMARY,
    ON_PITCH,
    Coach,
    Condition,
    Fixture,
    Player,
    ball_held_by,
    squad,
)
from carambola.engine.state import State
from carambola.text import tr
from carambola_desktop.brutal_ball.intent import Intent
from carambola_desktop.brutal_ball.keeper.chip import LOW, TALL, PlayerChip
from carambola_desktop.brutal_ball.player_form import state_name
from carambola_desktop.look.theme import TINY, colours
from carambola_desktop.look.widgets import STRETCH, button, column, literal, row

_HEADING, _SPACING = 19, 2
_FIELDED = (*ON_PITCH, Condition.CARRIED)


def _small_button(name: str, text: str, run: Callable[[], object], tip: str) -> QPushButton:
    """It reads as a heading until a player of the team is selected."""
    small, theme = button(text, run, tip=tip), colours()
    small.setObjectName(name)
    small.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    small.setFixedHeight(_HEADING)
    small.setStyleSheet(
        "QPushButton { padding: 0 5px; font-size: 11px; font-weight: 600; text-align: left }"
        f"QPushButton:disabled {{ color: {theme.muted}; border-color: transparent }}"
    )
    return small


class _Box(QFrame):
    """The players in some states, under a button that puts the selected player in the first of those."""

    def __init__(
        self, heading: QPushButton, holds: Sequence[Condition], columns: int, *beside: QWidget, tall: bool = False
    ) -> None:
        super().__init__()
        self.heading, self.holds = heading, holds
        self._columns, self._height = columns, TALL if tall else LOW
        self._chips: list[PlayerChip | None] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(_SPACING)
        self._grid.setVerticalSpacing(0)
        for place in range(columns):
            self._grid.setColumnStretch(place, 1)
        top = row(heading, STRETCH if beside else None, *beside, spacing=TINY)
        self.setLayout(column(top, self._grid, STRETCH, spacing=_SPACING, margin=3))
        self.setProperty("role", "inset")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def keep_room_for(self, players: int) -> None:
        """So that the boxes below stay where they are as it empties."""
        for line in range(math.ceil(players / self._columns)):
            self._grid.setRowMinimumHeight(line, self._height + _SPACING)

    def fill(self, chips: list[PlayerChip | None]) -> None:
        """None leaves a gap."""
        if chips != self._chips:
            while self._grid.takeAt(0):
                pass
            for place, chip in enumerate(chips):
                if chip:
                    chip.setFixedHeight(self._height)
                    self._grid.addWidget(chip, *divmod(place, self._columns))
                    chip.show()
            self._chips = chips


class Dugout(QWidget):
    def __init__(self, intent: Intent, team: str) -> None:
        super().__init__()
        self.desk, self.team, self._intent = intent.desk, team, intent
        self.chips: dict[str, PlayerChip] = {}
        state = self.desk.state
        roomy, side = len(state.all(Coach)) == 2, state.get(Fixture).side
        spare = max(len(squad(state, team)) - side, 0)
        prone = _small_button(f"prone-{team}", tr("Prone"), self._toggle_prone, tr("Lay him down, or stand him up"))
        ball = _small_button(f"ball-{team}", tr("Ball"), self._toggle_ball, tr("Give him a ball, or take it away"))
        self._toggles = prone, ball
        self.pitch = _Box(self._heading(tr("Pitch"), _FIELDED), _FIELDED, 3 if roomy else 4, prone, ball, tall=roomy)
        bench = _Box(self._heading(tr("Bench"), [Condition.BENCH]), [Condition.BENCH], 3, tall=roomy and spare <= 3)
        gone = _Box(self._heading(tr("Out"), GONE), GONE, 1)
        infirmary = [_Box(self._heading(state_name(each), [each]), [each], 1, tall=roomy) for each in INFIRMARY]
        self.boxes = [self.pitch, bench, gone, *infirmary]
        bench.keep_room_for(spare + 1)
        for box in infirmary:
            box.keep_room_for(1)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(TINY)
        grid.addWidget(self.pitch, 0, 0, 1, len(infirmary))
        grid.addWidget(bench, 1, 0, 1, len(infirmary) - 1)
        grid.addWidget(gone, 1, len(infirmary) - 1)
        for place, box in enumerate(infirmary):
            grid.addWidget(box, 2, place)
            grid.setColumnStretch(place, 1)
        grid.setRowStretch(2, 1)
        self.desk.changed.connect(self._refresh)
        self.desk.selection_changed.connect(self._follow_intent)
        self.desk.controls_changed.connect(self._follow_intent)
        self._refresh()

    def _heading(self, text: str, holds: Sequence[Condition]) -> QPushButton:
        put = partial(self._enter, partial(by_hand.set_condition, condition=holds[0]))
        return _small_button(f"{holds[0]}-{self.team}", text, put, tr("Put the selected player here"))

    def _refresh(self) -> None:
        state = self.desk.state
        players = squad(state, self.team)
        former = self.chips
        self.chips = {each.id: former.get(each.id) or PlayerChip(self._intent, each.id) for each in players}
        # Each player has his own place on the pitch, so that the others never move.
        self.pitch.keep_room_for(len(players))
        self.pitch.fill([self.chips[each.id] if each.state in _FIELDED else None for each in players])
        for box in self.boxes[1:]:
            box.fill([self.chips[each.id] for each in players if each.state in box.holds])
        for chip in set(former.values()) - set(self.chips.values()):
            chip.hide()
            chip.deleteLater()
        for chip in self.chips.values():
            chip.refresh()
        fielded = sum(each.state in _FIELDED for each in players)
        text = tr("Pitch: {count} of {most}").format(count=fielded, most=state.get(Fixture).side)
        self.pitch.heading.setText(literal(text if self.desk.setup.has_turns else tr("Pitch")))
        self._follow_intent()

    def _follow_intent(self) -> None:
        targets, own = self._intent.targets(), self.desk.selected in self.chips
        for id, chip in self.chips.items():
            chip.wanted = id in targets
            chip.update()
        for each in (*(box.heading for box in self.boxes), *self._toggles):
            each.setEnabled(own)

    def _toggle_prone(self) -> None:
        is_prone = self.desk.state.get(Player, self.desk.selected or "").state is Condition.PRONE
        self._enter(partial(by_hand.set_condition, condition=Condition.STANDING if is_prone else Condition.PRONE))

    def _toggle_ball(self) -> None:
        has_none = ball_held_by(self.desk.state, self.desk.selected or "") is None
        self._enter(partial(by_hand.set_carrying, carrying=has_none))

    def _enter(self, change: Callable[[State, str], object]) -> None:
        self.desk.enter(lambda play: change(play.state, self.desk.selected or ""))
