"""Every page and dialog, in both languages on a small laptop, shows all of its text.

The tour presses each menu entry and button that ends in “…”, and those in whatever they open. It fails if there is a
kind of page or dialog that it has not seen: give a new one such an entry, or a line in one of the visits below.
"""

import importlib
import pkgutil
from random import Random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QDialog, QFileDialog, QMenu, QTabBar, QTableView
from shiboken6 import isValid

import carambola_desktop
from carambola.engine.driver import default_answer
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.odds import forecast
from carambola.engine.questions import Question
from carambola.engine.rolls import Roll
from carambola.events.laptops import send_round
from carambola.events.rounds import pair_next_round
from carambola.files.teams import sample_rosters
from carambola.games import GAME_TITLES, game_named
from carambola.room import networks
from carambola.text import LANGUAGES, tr
from carambola_desktop.events.importing import import_results
from carambola_desktop.games import examples
from carambola_desktop.look.widgets import column, holder, label
from carambola_desktop.match.quick_throw import QuickThrow
from carambola_desktop.page import Page
from support.brutal_ball_tables import match_state, player
from support.clipping import clipped, windows
from support.event_play import current, event_of, score
from support.room import LOOPBACK
from support.window import front_page

DEEPEST = 3


class Tour:
    def __init__(self, window, folder):
        self.window, self.folder = window, folder
        self.faults, self.seen, self._pressed = set(), set(), set()

    def look(self):
        if found := set(clipped()) - self.faults:
            self.faults |= found & set(clipped())  # not what a layout was about to mend
        for top in windows():
            self.seen |= {type(each) for each in (top, *top.findChildren(Page)) if each.isVisible()}

    def open(self, run, depth=1):
        """Looks at what it opens, and at what that offers, and closes it again."""
        before = self._dialogs()
        run()
        self.look()
        for opened in self._dialogs() - before:
            if depth < DEEPEST and not isinstance(opened, QFileDialog):
                self.explore(opened, depth + 1)
            if isValid(opened):
                opened.reject()

    def explore(self, within, depth=1):
        """Each of its tabs, and each button that leads on."""
        for tabs in [each for each in within.findChildren(QTabBar) if each.isVisible()] or [None]:
            for index in range(tabs.count() if tabs else 1):
                if tabs:
                    tabs.setCurrentIndex(index)
                self.look()
                while isValid(within) and (button := self._next_button(within)):
                    self.open(button.click, depth)

    def page(self):
        page = front_page(self.window)
        self.explore(page)
        for menu in page.menus() if isinstance(page, Page) else ():
            self.menu(menu)

    def menu(self, menu):
        menu.aboutToShow.emit()
        inner = {each.menuAction(): each for each in self.window.findChildren(QMenu)}
        for action in menu.actions():
            if action in inner:
                self.menu(inner[action])
            elif action.isEnabled() and action.text().endswith("…"):
                self.open(action.trigger)

    def steps(self, match, wizard):
        """To the end of the action in progress."""
        rng = Random(3)
        while step := match.step:
            self.look()
            self.open(wizard.adjust_button.click)
            self.open(wizard.why_button.click)
            answer = step.usual() if isinstance(step, Question) else default_answer(step)
            match.answer(step.rolled(rng) if isinstance(step, Roll) else answer)
        self.look()

    def _dialogs(self):
        QApplication.processEvents()
        return {each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible()}

    def _next_button(self, within):
        """The system's own print dialog is not ours to measure."""
        for button in (each for each in within.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()):
            name = button.text() or button.accessibleName()
            if name.endswith("…") and name != tr("Print…") and (within.windowTitle(), name) not in self._pressed:
                self._pressed.add((within.windowTitle(), name))
                return button
        return None

    def visit(self, how, *arguments):
        self._pressed = set()
        how(self, *arguments)
        self.close_all()

    def close_all(self):
        for work in list(self.window.host.works):
            self.window.host.close(work)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def the_start(tour):
    window = tour.window
    tour.page()
    for run in (window.new_event, *(lambda game=game: window.new_match(game) for game in GAME_TITLES)):
        tour.open(run)
    for menu in window.menuBar().findChildren(QMenu):
        tour.menu(menu)


def quick_throws(tour):
    tour.window.quick_throw()
    quick = tour.window.findChild(QuickThrow)
    for index in range(quick.tabs.count()):
        quick.tabs.setCurrentIndex(index)
        tour.steps(quick.pane.match, quick.pane.wizard)
    tour.explore(quick)
    quick.close()


def matches(tour, game):
    rules = game_named(game)
    for board, teams in ((True, 2), (False, rules.teams[-1])):
        plan = MatchPlan(
            rosters=sample_rosters(game)[:teams], house_rules=rules.house_rules(), board=board, counted=not board
        )
        tour.window.show_document(match := Match.new(rules, plan))
        tour.page()
        front_page(tour.window).desk.select(next(id for id, piece in rules.statuses(match.state).items() if piece.team))
        tour.page()


def worked_examples(tour, game):
    for example in (each for each in examples() if each.game == game):
        tour.close_all()
        tour.window.open_example(example.path)
        page = front_page(tour.window)
        if page.match.step:
            tour.look()
            page.match.roll_to_end()
        tour.look()
        page.desk.look_at(1)
        tour.look()
    page.desk.look_at(None)
    tour.page()


def an_event(tour, game):
    window, folder = tour.window, tour.folder / game
    folder.mkdir()
    window.show_document(event := event_of(7, game, rounds=2))
    page = front_page(window)
    (sheet := folder / "results.csv").write_text("round,table,entrant,score\n1,1,Ana,9\n1,1,Bea,2\n", encoding="utf-8")
    page.entrants.findChild(QTableView).selectRow(0)
    tour.open(page.entrants.choose_list)
    tour.open(lambda: page.entrants.attach_lists([sheet]))
    tour.open(lambda: page.entrants.import_sheet(sheet))
    tour.open(lambda: import_results(window, window.host, sheet))
    pair_next_round(event)
    sent = next(send_round(event, 1, folder, board=False).folder.iterdir())
    page.show_part(page.rounds)
    page.rounds.grid.setCurrentIndex(page.rounds.grid.model().index(0, 1))
    for run in (page.rounds.collect_tables, page.rounds.edit_result, page.rounds.swap_entrant, page.rounds.play_table):
        tour.open(run)
    for _ in ("paired", "played"):
        for part in page.parts:
            page.show_part(part)
            tour.explore(page)
        tour.page()
        for table in (each for each in current(event) if not each.is_bye):
            score(event, table, *range(len(table.seats)))
    window.open_path(sent)
    tour.look()


def a_season(tour):
    tour.window.requests.new_season.emit()
    tour.page()


def a_dirty_trick(tour):
    tour.window.show_document(
        Match(game_named("brutal-ball"), match_state(player("ana", "west", 5, 10), referee="on", training=1))
    )
    front_page(tour.window).desk.select("ana")
    tour.explore(front_page(tour.window))


def the_library(tour, game):
    tour.window.show_library()
    page = front_page(tour.window)
    page.document.add_team(game, sample_rosters(game)[0])
    page.view.table.selectRow(0)
    tour.open(page.build_team)
    tour.page()


def kinds_of_page_and_dialog():
    """Those that are only a base for others are seen through them."""
    for module in pkgutil.walk_packages(carambola_desktop.__path__, "carambola_desktop."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)

    def below(kind):
        for each in kind.__subclasses__():
            yield each
            yield from below(each)

    return {each for each in (*below(QDialog), *below(Page)) if each.__module__.startswith("carambola_desktop.")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off(window, tmp_path, monkeypatch, language):
    monkeypatch.setattr(forecast, "MOST_BRANCHES", 20)
    monkeypatch.setattr(networks, "networks", lambda: [networks.Network("Wi-Fi", LOOPBACK)])
    window.appearance.choose_language(language)
    tour = Tour(window, tmp_path)
    for visit in (the_start, quick_throws, a_season, a_dirty_trick):
        tour.visit(visit)
    for game in GAME_TITLES:
        for visit in (matches, worked_examples, an_event, the_library):
            tour.visit(visit, game)
    unseen = {
        kind.__name__ for kind in kinds_of_page_and_dialog() if not any(issubclass(each, kind) for each in tour.seen)
    }
    report = [*sorted(tour.faults), *(f"The tour never opened {name}" for name in sorted(unseen))]
    assert not report, "\n".join(report)


def test_cut_text_is_noticed(qtbot):
    parts = label("A line that is far too long"), label("A paragraph " * 9, wrap=True), QCheckBox("A long tick box")
    qtbot.addWidget(panel := holder(column(*parts, label("Fits"))))
    for part in parts:
        part.setFixedSize(60, 20)
    panel.show()
    assert len(list(clipped())) == 3
