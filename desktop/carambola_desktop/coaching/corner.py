"""The side of a match's page: its usual panel, or advice or the review in its place, under the computer's strip."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from carambola.coaching.seats import seat, seats
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.setup import Team
from carambola.engine.steps import Play
from carambola.text import tr, trc
from carambola_desktop.board.scene import BoardScene
from carambola_desktop.coaching.advice import AdviceSheet
from carambola_desktop.coaching.autopilot import Autopilot
from carambola_desktop.coaching.marks import Marks
from carambola_desktop.coaching.seat_bar import SeatBar
from carambola_desktop.coaching.sheet import Sheet
from carambola_desktop.coaching.words import players
from carambola_desktop.desk import Desk
from carambola_desktop.look.command import Command
from carambola_desktop.look.command_list import pressed_key
from carambola_desktop.look.forms import PickInput
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import column

if TYPE_CHECKING:
    from carambola_desktop.coaching.review import ReviewSheet


class CoachCorner(QWidget):
    """Each of its parts is made on first use, so that a match opens no later for them."""

    def __init__(
        self, desk: Desk, scene: BoardScene | None, side: QWidget, open_match: Callable[[Match], object]
    ) -> None:
        super().__init__()
        self.desk, self._scene, self._side, self._open_match = desk, scene, side, open_match
        self.sheet: Sheet | None = None
        self.bar: SeatBar | None = None
        self._revision = desk.match.revision
        self._column = column(side, spacing=TINY)
        self._column.setStretch(0, 1)
        self.setLayout(self._column)
        self.setFixedWidth(side.maximumWidth())
        desk.changed.connect(self._follow)
        self._follow()

    def commands(self) -> list[Command]:
        """Those that this kind of match can ever use."""
        setup = self.desk.setup
        advice = [
            Command("best-throw", trc("advice", "Best throw"), partial(self.advise, throws=True), "M", "target"),
            Command("hint", tr("Hint"), partial(self.advise, throws=False), "Q", "help"),
        ]
        review = Command("review", tr("Review the match"), self.review, icon="search")
        who = Command("who-plays", tr("Who plays…"), self.edit_seats, icon="swap")
        return [*advice * setup.board, review, *[who] * (setup.board and not setup.practice)]

    def handle_key(self, event: QKeyEvent) -> bool:
        if self.sheet and self.sheet.handle_key(event):
            return True
        key = pressed_key(event).toString()
        command = next((each for each in self.commands() if each.key == key), None) if key and self.desk.idle else None
        if command:
            command.run()
        elif self.sheet and len(key) == 1 and key.isalnum():
            self.close_sheet()  # so that the panel which the key is for can be seen
        return command is not None

    def advise(self, *, throws: bool) -> None:
        desk = self.desk
        if not desk.setup.odds:
            desk.told.emit(tr("Advice is off in this match, because the odds are."), "warning")
        elif not desk.idle:
            desk.told.emit(tr("Advice is given between actions, and not while looking back."), "warning")
        elif not desk.match.game.actors(desk.state):
            desk.told.emit(tr("Nobody can act just now."), "warning")
        else:
            self._open(self._advice)
            self._advice.ask(throws=throws)

    def review(self) -> None:
        desk = self.desk
        if not desk.setup.odds and not desk.match.game.standing(desk.match.state).finished:
            desk.told.emit(tr("The odds are off in this match, so its review waits until it has ended."), "warning")
        elif not desk.match.done:
            desk.told.emit(tr("Nothing has been played yet."), "warning")
        else:
            self._open(self._review)
            self._review.ask()

    def edit_seats(self) -> None:
        desk, teams = self.desk, self.desk.match.state.all(Team)
        inputs = [PickInput(f"seat-{team.id}", desk.team_name(team.id), options=players()) for team in teams]

        def apply(play: Play, values: dict[str, Any]) -> None:
            for team in teams:
                seat(desk.match.game.name, play.state, team.id, values[f"seat-{team.id}"] or None)

        levels = {f"seat-{team.id}": seats(desk.match.state).get(team.id, "") for team in teams}
        dialog = desk.edit_in_form(tr("Who plays"), note("edited-setup"), inputs, levels, apply)
        dialog.finished.connect(self._let_it_play)
        if self.bar:
            self.bar.pilot.set_on_show(False)

    def close_sheet(self) -> None:
        if sheet := self.sheet:
            self.sheet = None
            sheet.hide()
            sheet.put_away()
            self._side.show()
            self._let_it_play()

    def showEvent(self, event: QShowEvent) -> None:
        self._let_it_play()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.bar:
            self.bar.pilot.set_on_show(False)

    @cached_property
    def _marks(self) -> Marks:
        assert self._scene is not None
        return Marks(self._scene)

    @cached_property
    def _advice(self) -> AdviceSheet:
        self._add(sheet := AdviceSheet(self.desk, self._marks))
        return sheet

    @cached_property
    def _review(self) -> "ReviewSheet":
        from carambola_desktop.coaching.review import ReviewSheet  # brings pyqtgraph, which is slow to load

        self._add(sheet := ReviewSheet(self.desk, self._marks if self._scene else None, self._open_match))
        return sheet

    def _add(self, sheet: Sheet) -> None:
        sheet.hide()
        sheet.closed.connect(self.close_sheet)
        self._column.addWidget(sheet, 1)

    def _open(self, sheet: Sheet) -> None:
        self.close_sheet()
        self.sheet = sheet
        self._side.hide()
        sheet.show()
        self._let_it_play()

    def _let_it_play(self) -> None:
        if self.bar:
            self.bar.pilot.set_on_show(self.isVisible() and self.sheet is None)

    def _follow(self) -> None:
        desk, match = self.desk, self.desk.match
        is_stale = match.revision != self._revision or (isinstance(self.sheet, AdviceSheet) and not desk.idle)
        self._revision = match.revision
        if is_stale:
            self.close_sheet()
        elif self.sheet and self.sheet.marks and not isinstance(self.sheet, AdviceSheet):
            self.sheet.marks.point_out()
        if self.bar is None and seats(match.state):
            self.bar = SeatBar(Autopilot(desk, self._marks, held=not self.isVisible()), self.edit_seats)
            self._column.insertWidget(0, self.bar)
            self._let_it_play()
