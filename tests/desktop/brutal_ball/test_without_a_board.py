from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.records import ball_held_by
from carambola.brutal_ball.throwing import Kick
from carambola_desktop.look.forms import Form
from carambola_desktop.match.quick_throw import QuickThrow
from support.brutal_ball_tables import pools, where
from support.brutal_ball_window import Coach, sample_match
from support.match_window import keys, visible
from support.window import dialog, words

Key = Qt.Key


def quick_pane(window):
    Coach(window, sample_match())
    window.quick_throw()
    QApplication.processEvents()
    return window.findChild(QuickThrow).pane


def test_a_quick_throw_with_a_chain(window):
    pane = quick_pane(window)
    pane.form.throw.editors["what"].write((Kick, "east"))
    pane.form.target.form.editors["rivals"].write(2)
    pane.form.target.form.editors["size"].write("tiny")
    keys("20", "1", "01", "t", "p")
    assert pane.match.step.name == "bounce-meets"
    keys(Key.Key_Down)
    visible(pane, "add-player").click()
    dialog().accept_button.click()
    visible(pane, "next").click()
    visible(pane, "option-3").click()
    keys("02", "p", Key.Key_Return, Key.Key_Return, "p")
    assert pane.match.step.name == "sending-off"
    keys("0")
    run = pane.match.latest_run()
    assert pane.match.step is None and "Carambola! 2 players struck" in words(pane)
    assert (pools(run, "throw"), pools(run, "dodge")) == ([((5, 0), (4, 2))], [((5, 0), (0, 4))])
    assert [where(run.state, id) for id in ("target", "east-1", "projectile")] == ["prone", "concussed", "standing"]


def test_a_quick_throw_takes_stats_from_a_roster_and_keeps_its_dice(window):
    pane = quick_pane(window)
    keys("10")
    pane.form.thrower.roster.setCurrentIndex(5)
    assert pane.match.step.name == "react" and pools(pane.match.run, "throw") == [((8, 0), (2, 0))]
    assert "Jaspe throws Ball" in words(pane)


def test_a_match_with_miniatures(window):
    coach = Coach(window, sample_match(2, board=False, options={"short": True}))
    coach.desk.select("north-5")
    keys("t", "9", Key.Key_Return, "20")
    coach.page.side.wizard.page.form.first_editor().set_value("goal")
    keys(Key.Key_Return, Key.Key_Return)
    assert pools(coach.match.latest_run(), "throw") == [((8, 0), (3, 0))]
    visible(coach.page, "score-south-up").click()
    assert dict(GAME.standing(coach.match.state).scores) == {"north": 2, "south": 0}
    state = next(column for column in coach.page.controls.columns() if column.nudge)
    for _ in range(3):
        state.nudge("north-5", 1)
    assert where(coach.match.state, "north-5") == "stunned"
    keys("x")
    assert "Infirmary checks due this round: Jaspe" in coach.page.log.toPlainText()
    coach.desk.select("north-5")
    keys("i", "p")
    assert where(coach.match.state, "north-5") == "bench"
    keys("1", "xxx")
    assert dict(GAME.standing(coach.match.state).scores) == {"north": 5, "south": -1}
    assert GAME.standing(coach.match.state).winners == ("north",)


def test_a_player_added_to_a_quick_throw_can_drop_his_ball_into_a_goal(window):
    pane = quick_pane(window)
    keys("10", "1", "t", Key.Key_Down)
    visible(pane, "add-player").click()
    dialog().findChild(Form).set_values({"carrying": True})
    dialog().accept_button.click()
    assert pane.wizard.page.focus_target().window().focusWidget() is pane.wizard.page.focus_target()
    keys(Key.Key_Return, "1", Key.Key_Return, "t", Key.Key_Return)
    assert pane.match.step.name == "dropped"
    keys(Key.Key_Down, Key.Key_Return)
    assert dict(GAME.standing(pane.match.state).scores) == {"west": -1, "east": 0}


def test_one_click_in_the_roster_gives_a_player_a_ball(window):
    coach = Coach(window, sample_match(2, board=False))
    table = coach.page.rosters.table
    column = [each.title for each in coach.page.controls.columns()].index("Ball")
    for carrying in (True, False):
        cell = table.visualRect(table.model().index(1, column))
        QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
        assert (ball_held_by(coach.match.state, "north-2") is not None) == carrying


def test_a_team_that_plays_itself_is_numbered(window):
    window.new_match(GAME.name)
    dialog().teams.set_values({"team-2": 0, "team-3": 0})
    dialog().accept_button.click()
    names = [roster.name for roster in GAME.rosters(Coach(window).match.state).values()]
    assert names == ["Atlético Basalto", "Atlético Basalto 2", "Atlético Basalto 3", "Sporting Tornado"]
