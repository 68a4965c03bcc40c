"""Quick throw: the same rules and wizard with no board, match or roster. The players say what is on the table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QDialog, QStackedWidget, QTabBar, QWidget

from carambola.engine.answers import Answer
from carambola.engine.game import Roster
from carambola.engine.questions import PieceField, Question
from carambola.engine.quick import QuickMatch
from carambola.engine.upshot import upshot_of
from carambola.engine.values import Record
from carambola.games import GAME_TITLES
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.games import ui_for
from carambola_desktop.look.command_list import pressed_key
from carambola_desktop.look.theme import MEDIUM, SMALL
from carambola_desktop.look.widgets import STRETCH, button, card, column, divider, holder, label, row, scrolling
from carambola_desktop.match.house_rules import HouseRulesDialog
from carambola_desktop.match.known_teams import known_rosters, with_loose_members
from carambola_desktop.match.log_view import LogView
from carambola_desktop.match.sharing import share_throw
from carambola_desktop.match.side_panel import WIDTH
from carambola_desktop.match.upshot import UpshotList
from carambola_desktop.odds.panel import OddsPanel
from carambola_desktop.page import Host
from carambola_desktop.wizard.finished import Finished
from carambola_desktop.wizard.panel import Wizard

Context = tuple[str, Record, Sequence[Roster]]


class QuickPane(QWidget):
    """One game's form, and the wizard that follows it."""

    def __init__(self, game_name: str, house_rules: Record, rosters: Sequence[Roster]) -> None:
        super().__init__()
        ui = ui_for(game_name)
        self.house_rules = house_rules
        self.form = ui.quick_form(house_rules, rosters)
        self.match = QuickMatch(ui.game, self.form.state())
        self.desk = Desk(self.match, ui, self)
        self.desk.rosters = lambda: rosters
        self.bystander = button(tr("It meets another player (B)"), self._meet_a_bystander, icon_name="add")
        self.wizard, self.finished = Wizard(self.desk, self.bystander), Finished(self.desk, bare=True)
        self.odds = OddsPanel(self.desk, None)
        self.problem = label("", "bad", wrap=True)
        self.again_button = button(tr("Another throw (N)"), self.start_again, "primary")
        self.correction = button(tr("Only a correction? Keep the last dice"), self._keep_the_dice, "link")
        self.headline, self.upshot = label("", "title", wrap=True), UpshotList(self.desk)
        self.log = LogView(self.desk, latest_only=True)
        picture = button(tr("Picture…"), partial(share_throw, self.desk), icon_name="photo")
        story = self.headline, self.upshot, self.finished, divider(), label(tr("How it went"), "section"), self.log
        self._result = holder(column(*story, row(picture, self.again_button)))
        side = card(self.problem, self.correction, self.wizard, self._result)
        QShortcut(QKeySequence("B"), self.bystander, self.bystander.click)  # a drop-down would take a plain key
        self._facts = scrolling(self.form)
        if self.form.takes_bystanders:
            self.desk.add_piece = self._add_bystander
        side.setFixedWidth(WIDTH + MEDIUM)
        self.setLayout(row(column(self._facts, self.odds), side, spacing=MEDIUM))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._following_form = False
        self.match.subscribe(self._refresh)
        self.desk.told.connect(self._complain)
        self.form.changed.connect(self._follow_form)
        self.wizard.cancelled.connect(self.start_again)
        self._follow_form()

    def start_again(self) -> None:
        self.match.forget()
        self.form.clear_bystanders()
        self._follow_form()
        self.take_focus()

    def use_house_rules(self, rules: Record) -> None:
        self.house_rules = rules
        self._follow_form()

    def take_focus(self) -> None:
        if self.desk.step is None:
            self.setFocus()
        else:
            self.wizard.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focused = pressed_key(event).toString(), self.focusWidget()
        if key == "Return" and focused is not None and self.form.isAncestorOf(focused):
            self.take_focus()
        elif key == "N" and self.desk.step is None:  # not Enter: one too many would wipe the result
            self.start_again()
        elif key == "Esc" or not (self.finished.handle_key(event) or self.wizard.handle_key(event)):
            event.ignore()

    def _follow_form(self) -> None:
        def declare() -> None:
            state = self.form.state()
            state.put(self.house_rules)
            self.match.declare(state, self.form.action(), self.form.answers())

        self._following_form = True
        self.desk.attempt(declare)
        self._following_form = False

    def _refresh(self) -> None:
        self.desk.refresh()
        self.problem.hide()
        self.wizard.refresh()
        self.finished.refresh()
        self.wizard.setVisible(self.desk.step is not None)
        self.correction.setVisible(self.match.can_take_back_dice())
        self.bystander.setVisible(self._who_is_met() is not None)
        self._result.setVisible(self.desk.step is None)
        if self.desk.step is None and (done := self.match.done):
            self.headline.setText(self.desk.words.say(done[-1].headline))
            self.upshot.show_upshot(upshot_of(self.match, len(done)))
        if not self._following_form:
            self.take_focus()

    def _keep_the_dice(self) -> None:
        self.desk.attempt(self.match.take_back_dice)

    def _who_is_met(self) -> PieceField | None:
        """The current question's field for the piece that is met, if the form can add one."""
        step = self.desk.step
        fields = step.fields() if isinstance(step, Question) and self.form.takes_bystanders else ()
        return next(
            (each for each in fields if isinstance(each, PieceField) and each.new_kinds and _is_met(each)), None
        )

    def _add_bystander(self) -> str:
        id, bar = self.form.add_bystander(), self._facts.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end), Qt.ConnectionType.SingleShotConnection)
        return id

    def _meet_a_bystander(self) -> None:
        if (field := self._who_is_met()) and field.when:
            self.desk.answer(Answer(facts={field.when[0]: field.when[1][0], field.name: self._add_bystander()}))

    def _complain(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.show()


def _is_met(field: PieceField) -> bool:
    return field.when is not None and field.when[0] == "meets"


class QuickThrow(QDialog):
    def __init__(self, parent: QWidget, host: Host, context: Context | None) -> None:
        super().__init__(parent)
        self._host = host
        self._context = context
        self._games = list(GAME_TITLES)
        self._panes: dict[str, QuickPane] = {}
        self._stack = QStackedWidget()
        self.tabs = QTabBar()
        self.tabs.setDrawBase(False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setAccessibleName(tr("Game"))
        for title in GAME_TITLES.values():
            self.tabs.addTab(tr(title))
        self.tabs.setCurrentIndex(self._games.index(context[0]) if context else 0)
        self.tabs.currentChanged.connect(self._show_pane)
        rules = button(tr("House rules…"), self._edit_house_rules, "quiet", icon_name="book")
        top = row(label(tr("Quick throw"), "title"), self.tabs, STRETCH, rules, spacing=MEDIUM)
        self.setWindowTitle(tr("Quick throw"))
        self.setLayout(column(top, self._stack, spacing=SMALL, margin=MEDIUM))
        self.resize(1200, 680)
        self._show_pane()

    @property
    def pane(self) -> QuickPane:
        return self._panes[self._games[self.tabs.currentIndex()]]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.pane.take_focus()

    def _show_pane(self) -> None:
        name = self._games[self.tabs.currentIndex()]
        if name not in self._panes:
            rules, rosters = (
                ui_for(name).game.house_rules(),
                with_loose_members(self._host, name, known_rosters(self._host, name)),
            )
            if self._context and self._context[0] == name:
                _, rules, playing = self._context
                rosters = [*playing, *(roster for roster in rosters if roster not in playing)]
            self._panes[name] = QuickPane(name, rules, rosters)
            self._stack.addWidget(self._panes[name])
        self._stack.setCurrentWidget(self.pane)
        self.pane.take_focus()

    def _edit_house_rules(self) -> None:
        pane = self.pane
        HouseRulesDialog(self, pane.match.game.name, pane.house_rules, pane.use_house_rules).open()
