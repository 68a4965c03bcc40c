"""Choosing a dirty trick for the selected player: its rule, how it is paid for and whom it is aimed at."""

from collections.abc import Sequence

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QListWidget

from carambola.brutal_ball.records import Coach, team_of
from carambola.brutal_ball.sheets import TrickName
from carambola.brutal_ball.tricks.playing import PlayTrick
from carambola.brutal_ball.tricks.trick import TRICKS
from carambola.engine.prospects import Prospect
from carambola.files.spreadsheets.cells import folded
from carambola.text import tr
from carambola_desktop.brutal_ball.dialogs import with_team
from carambola_desktop.desk import Desk
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import PickBox
from carambola_desktop.look.theme import MEDIUM, colours
from carambola_desktop.look.widgets import STRETCH, column, holder, label, row, scrolling


class TrickDialog(Dialog):
    def __init__(self, desk: Desk, who: str, prospects: Sequence[Prospect]) -> None:
        self.desk = desk
        self._prospects = {(each.subject, each.name == "trick-by-event"): each for each in prospects}
        self._names = sorted({name for name, _ in self._prospects}, key=lambda name: folded(desk.words.named(name)))
        self.list, self.target = QListWidget(), PickBox()
        self.by_event = QCheckBox(tr("By event: it costs nothing, and there is no foul check"))
        self.rule, self.reading = label(wrap=True), label("", "muted", wrap=True)
        self.why_not, self._aim = label("", "warning", wrap=True), label(tr("Which player"), "muted")
        self.list.setAccessibleName(tr("Dirty tricks"))
        self.list.setFixedSize(230, 440)
        self.list.setStyleSheet("QListView::item { padding: 2px; }")
        self.list.addItems([desk.words.named(name) for name in self._names])
        self.target.setAccessibleName(tr("Which player"))
        about = holder(
            column(scrolling(holder(column(self.rule, self.reading, STRETCH))), self.why_not, self._aim, self.target)
        )
        about.setFixedWidth(440)
        points = desk.state.get(Coach, team_of(desk.state, who)).training_points
        cost = tr("A trick costs 1 training point, and the team has {points}. {name} answers for it to the referee.")
        super().__init__(
            desk.widget,
            tr("Dirty tricks"),
            label(cost.format(points=points, name=desk.piece_name(who)), "muted", wrap=True),
            row(self.list, about, spacing=MEDIUM),
            self.by_event,
            accept=tr("Play it"),
            on_accept=lambda: self.why_not.text() or None,
        )
        self.accepted.connect(lambda: desk.begin(self.target.value()))
        self.list.currentRowChanged.connect(self._show)
        self.list.itemDoubleClicked.connect(self.accept_button.click)
        self.by_event.toggled.connect(self._show)
        self.list.setCurrentRow(0)
        self.list.setFocus()

    def choose(self, name: str) -> None:
        self.list.setCurrentRow(self._names.index(name))

    def _show(self) -> None:
        desk, by_event, name = self.desk, self.by_event.isChecked(), self._names[self.list.currentRow()]
        for line, each in enumerate(self._names):
            ink = colours().faint if self._prospects[each, by_event].why_not else colours().text
            self.list.item(line).setForeground(QColor(ink))
        prospect, words = self._prospects[name, by_event], desk.words.rule(TRICKS[TrickName(name)].rule)
        self.rule.setText(words.text)
        self.reading.setText(words.reason)
        self.why_not.setText(desk.words.say_marked(prospect.why_not[0]) if prospect.why_not else "")
        ways = [way for way in prospect.actions() if isinstance(way, PlayTrick)]
        self.target.set_options([(way, with_team(desk, way.other) if way.other else "") for way in ways])
        for widget in (self._aim, self.target):
            widget.setVisible(any(way.other for way in ways))
        self.why_not.setVisible(bool(prospect.why_not))
        self.accept_button.setEnabled(bool(ways))
