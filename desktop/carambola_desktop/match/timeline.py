"""The bar under the board while the past is on show: step, play back, return, or carry on from there."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QSlider

from carambola.engine.upshot import Moment, moments_of
from carambola.text import tr, trn
from carambola_desktop.desk import Desk
from carambola_desktop.look.dialogs import confirm
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import button, icon_button, label, row

_PLAYBACK_MS = 700


class Timeline(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._player = QTimer(self, interval=_PLAYBACK_MS)
        self._player.timeout.connect(lambda: self.step_by(1))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Timeline"))
        self.slider.valueChanged.connect(self._slid)
        self.play_button = icon_button("play", tr("Play back"), self.toggle_playback)
        self.position = label("", "muted")
        self.carry_on_button = button(tr("Carry on from here"), self._ask_to_carry_on)
        self.now_button = button(tr("Back to now"), lambda: desk.look_at(None), "primary")
        earlier = icon_button("back", tr("Earlier"), lambda: self.step_by(-1))
        later = icon_button("next", tr("Later"), lambda: self.step_by(1))
        parts = earlier, self.play_button, later, self.slider, self.position, self.carry_on_button, self.now_button
        self.setProperty("role", "info")
        self.setLayout(row(*parts, spacing=TINY, margin=TINY))
        desk.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        at, total = self.desk.looking_at, len(self.desk.match.done)
        self.setVisible(at is not None)
        if at is None or (at == total and self.desk.moment is None):
            self._play(False)
        if at is not None:
            self.slider.blockSignals(True)
            self.slider.setRange(0, total)
            self.slider.setValue(at)
            self.slider.blockSignals(False)
            self.position.setText(f"{at}/{total}")
            self.carry_on_button.setEnabled(at < total)

    def step_by(self, way: int) -> None:
        """One stop earlier or later. A throw has a stop for each link of its chain."""
        desk, total = self.desk, len(self.desk.match.done)
        count = total if desk.looking_at is None else desk.looking_at
        stops = self._stops(count)
        place = [stop and stop.entries for stop in stops].index(desk.moment and desk.moment.entries) + way
        if 0 <= place < len(stops):
            desk.look_at(count, stops[place])
            return
        counts = range(count + 1, total + 1) if way > 0 else range(count - 1, -1, -1)
        if (count := next((each for each in counts if each in (0, total) or self._is_eventful(each)), -1)) >= 0:
            desk.look_at(count, self._stops(count)[0 if way > 0 else -1])

    def _stops(self, count: int) -> list[Moment | None]:
        """The last is the whole deed."""
        moments = moments_of(self.desk.match, count) if count else []
        return [*{moment.entries: moment for moment in moments}.values(), None]

    def _is_eventful(self, count: int) -> bool:
        deed = self.desk.match.done[count - 1]
        return bool(deed.entries) or deed.headline.code not in self.desk.words.wording.uneventful

    def toggle_playback(self) -> None:
        playing = self._player.isActive()
        if not playing and self.desk.moment is None and self.desk.looking_at in (None, len(self.desk.match.done)):
            self.desk.look_at(0)
        self._play(not playing and bool(self.desk.match.done))

    def _play(self, playing: bool) -> None:
        if playing != self._player.isActive():
            self.play_button.setIcon(icon("pause" if playing else "play"))
            if playing:
                self._player.start()
            else:
                self._player.stop()

    def _slid(self, count: int) -> None:
        self.desk.look_at(count)

    def _ask_to_carry_on(self) -> None:
        self._play(False)
        match, count = self.desk.match, self.slider.value()
        text = trn(
            "{n} later action will be undone. Redo brings it back until you do something new.",
            "{n} later actions will be undone. Redo brings them back until you do something new.",
            len(match.done) - count,
        )
        confirm(self.desk.widget, tr("Carry on from here?"), text, tr("Carry on"), lambda: match.go_to(count))
