"""The odds in the real window."""

import gc
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsRectItem

from carambola.engine.answers import Answer
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.odds import forecast
from carambola.engine.setup import Setup
from carambola.games import game_named
from carambola_desktop.board.scene import HEAT_LAYER
from carambola_desktop.board.tag import Tag
from carambola_desktop.games import ui_for
from carambola_desktop.skirmish.board.units import to_scene
from support.brutal_ball_tables import player
from support.odds_tables import BALL_AT_THE_ELF, brutal_ball, crate_through, crowded_pitch
from support.window import front_page, words

PATIENCE = 30_000


@pytest.fixture(autouse=True)
def few_branches(monkeypatch):
    monkeypatch.setattr(forecast, "MOST_BRANCHES", 250)


@pytest.fixture
def show(window):
    def page_of(table, **setup):
        state = table.state()
        state.update(Setup, **setup)
        window.show_document(Match(game_named(table.game), state))
        QApplication.processEvents()
        return front_page(window)

    return page_of


@pytest.fixture
def settle(qtbot):
    def wait_for(page):
        qtbot.waitUntil(lambda: page.odds.is_complete and not page.odds.reckoner.busy, timeout=PATIENCE)
        return page.odds

    return wait_for


def tags(page):
    return sorted(each.text for each in page.board.scene.items() if isinstance(each, Tag) and "%" in each.text)


def heat(page):
    items = page.board.scene.items()
    return [
        each for each in items if type(each) is QGraphicsRectItem and each.zValue() == HEAT_LAYER and each.isVisible()
    ]


def test_pointing_at_a_target_shows_the_whole_throw(show, settle):
    page = show(crate_through({"team": "red"}))
    assert page.odds.isHidden()
    view = page.board.view
    page.desk.select("giant")
    QTest.keyClick(view, "t")
    QTest.mouseMove(view.viewport(), view.mapFromScene(to_scene((22, 18))))
    panel = settle(page)
    assert tags(page) == ["Knocked down 18%", "Knocked down 33%"]
    assert [bar.name for bar in panel.chart.bars] == ["Target", "C0", "Crate"]
    assert [chance for chance, _ in panel.chart.bars[0].parts] == [21 / 64, 43 / 64]
    assert "Friendly fire: Red\n0.55" in words(panel)
    assert "Blue\n0.98" in words(panel)
    assert "Exact figures" in words(panel)
    assert panel.isVisible() and panel.house_rule.isHidden()


def test_the_odds_follow_spends_and_answers_and_go_at_the_end(show, settle):
    page = show(crate_through({}))
    page.desk.begin(crate_through({}).throw())
    settle(page)
    assert "Knocked down 33%" in tags(page)
    assert "33% to 77%" in words(page.side.wizard)
    QTest.keyClick(page, Qt.Key.Key_A)
    settle(page)
    assert "Knocked down 77%" in tags(page)
    QTest.keyClick(page, Qt.Key.Key_S)
    assert settle(page).house_rule.isVisible()
    QTest.keyClicks(page, "888")
    settle(page)
    assert tags(page) == ["Knocked down 100%", "Knocked down 56%"]
    QTest.keyClicks(page, "11")
    assert (tags(page), page.odds.odds, page.odds.reckoner.busy) == ([], None, False)


def test_a_crowd_has_a_heat_map_an_error_and_the_house_rule_mark(show, settle):
    page = show(crowded_pitch())
    page.desk.aim(crowded_pitch().throw())
    panel = settle(page)
    assert len(heat(page)) > 20
    assert 1 <= len(tags(page)) <= 3
    assert panel.precision.text().startswith("Partly sampled: ±")
    assert all("±" in line for line in panel.accessibleDescription().splitlines())
    assert panel.house_rule.isVisible()
    assert panel.height() <= 280


def test_moving_the_aim_drops_the_work_and_leaving_it_hides_the_card(show, settle, qtbot):
    page, kick = show(crowded_pitch()), crowded_pitch().throw()
    page.desk.aim(kick)
    qtbot.waitUntil(lambda: page.odds.odds is not None, timeout=PATIENCE)
    (dropped,) = page.odds.reckoner.forecasts
    played = dropped.branches
    page.desk.aim(kick.but(at=(9, 10)))
    assert (tags(page), heat(page)) == ([], [])
    settle(page)
    assert dropped.branches == played
    assert page.odds.reckoner.forecasts[0].premise.action.at == (9, 10)
    page.desk.aim(None)
    qtbot.waitUntil(page.odds.isHidden, timeout=PATIENCE)


def test_each_reaction_shows_what_it_buys(show, settle):
    table = brutal_ball(*BALL_AT_THE_ELF)
    page = show(table)
    page.desk.begin(table.throw())
    page.desk.answer(Answer(sixes=(2, 0)))
    settle(page)
    assert {index: text.replace("\u00a0", " ") for index, text in page.desk.option_odds.items()} == {
        0: "Standing 52%\nInjuries on this side: 0.05",
        1: "Standing 65% · Ball: held 46%\nInjuries on this side: 0.16",
        2: "Standing 36%\nInjuries on this side: 0.3",
    }


def test_nothing_is_worked_out_while_the_odds_are_off(show, settle):
    table = brutal_ball(*BALL_AT_THE_ELF)
    page = show(table)
    page.desk.begin(table.throw())
    page.desk.answer(Answer(sixes=(2, 0)))
    assert settle(page).isVisible()
    page.desk.edit(note("edited-setup"), lambda play: play.state.update(Setup, odds=False))
    assert page.odds.isHidden() and not page.odds.reckoner.busy
    assert (tags(page), heat(page), page.desk.option_odds) == ([], [], {})


def test_a_refused_throw_has_no_odds(show, settle):
    table = crate_through(crate={"size": 9})
    page = show(table)
    page.desk.begin(table.throw())
    assert settle(page).isHidden()


def test_with_no_board_it_shows_nothing_until_the_target_is_known_and_says_what_it_assumes(show, settle):
    table = brutal_ball(*BALL_AT_THE_ELF)
    page = show(table, board=False)
    page.desk.begin(table.throw())
    assert settle(page).isHidden()
    page.desk.answer(Answer(facts={"distance": 6}))
    assert settle(page).isHidden()
    page.desk.answer(Answer(sixes=(2, 0)))
    page.desk.answer(Answer(facts={"meets": "player", "player": "elf"}))
    assert "no other rival stands beside whoever dodges" in settle(page).assumed.text()
    page.desk.answer(Answer(choice="take"))
    panel = settle(page)
    assert panel.odds.pieces["elf"].stays.value == pytest.approx(0.356445214)
    assert panel.assumed.text() == "Assumed until you say otherwise: no miss or bounce meets anything."


def test_names_stay_text_and_spanish_fits(window, show, settle):
    window.appearance.choose_language("es")
    pieces, action = BALL_AT_THE_ELF
    table = brutal_ball([pieces[0], player("elf", "east", 10, 10, name="<b>A&B</b>"), pieces[2]], action)
    page = show(table)
    page.desk.aim(table.throw())
    panel = settle(page)
    assert panel.chart.bars[0].name == "<b>A&B</b>"
    assert "&lt;b&gt;A&amp;B" in panel.chart.toolTip()
    assert "Lesiones, de media" in words(panel)
    assert panel.legend.height() >= panel.legend.heightForWidth(panel.legend.width())


def test_a_change_of_theme_in_mid_work_starts_again(window, show, settle, qtbot):
    page = show(crowded_pitch())
    page.desk.begin(crowded_pitch().throw())
    qtbot.waitUntil(lambda: page.odds.odds is not None, timeout=PATIENCE)
    window.appearance.choose_theme("dark")
    gc.collect()
    assert settle(front_page(window)).chart.bars
    window.appearance.choose_theme("light")


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
def test_every_end_state_has_a_name(game):
    ui = ui_for(game)
    assert {f"state.{state}" for state in ui.state_tones} <= set(ui.wording.terms)


def test_the_match_and_its_odds_need_no_pyqtgraph():
    program = """
import sys
from PySide6.QtWidgets import QApplication
app = QApplication([])
from carambola.engine.match import Match
from support.odds_tables import BRUTAL_BALL, crowded_pitch
from support.window import close_window, front_page, open_window
window = open_window("en")
window.show_document(Match(BRUTAL_BALL, crowded_pitch().state()))
page = front_page(window)
app.processEvents()
page.desk.aim(crowded_pitch().throw())
while page.odds.odds is None:
    app.processEvents()
page.odds.grab()
assert page.odds.chart.bars and "pyqtgraph" not in sys.modules
close_window(window)
"""
    tests = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", program], cwd=tests, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
