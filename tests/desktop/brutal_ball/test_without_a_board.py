import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.records import ball_held_by
from carambola.engine.odds.forecast import Forecast
from carambola.engine.odds.premises import Premise
from carambola.engine.rolls import Side
from carambola_desktop.match.quick_throw import QuickThrow
from support.brutal_ball_tables import player, pools, where
from support.brutal_ball_window import Coach, sample_match
from support.match_window import keys, visible
from support.odds_tables import brutal_ball, premise_of
from support.window import dialog, press, words

Key = Qt.Key


def quick_pane(window):
    Coach(window, sample_match())
    window.quick_throw()
    QApplication.processEvents()
    return window.findChild(QuickThrow).pane


def test_a_quick_throw_with_a_chain(window):
    pane = quick_pane(window)
    next_at = pane.wizard.next_button.mapTo(pane, QPoint())
    press(pane, "Kick a rival")
    pane.form.target.form.editors["rivals"].write(2)
    press(pane.form.target, "Tiny")
    keys("20", "1", "01", "t", "p")
    assert pane.match.step.name == "bounce-meets"
    assert pane.bystander.isVisible() and pane.wizard.next_button.mapTo(pane, QPoint()) == next_at
    keys(Key.Key_Down)
    visible(pane, "add-player").click()
    assert dialog() is None
    visible(pane, "next").click()
    visible(pane, "option-3").click()
    keys("02", "p", Key.Key_Return, Key.Key_Return, "p")
    assert pane.match.step.name == "sending-off"
    keys("0")
    run = pane.match.latest_run()
    assert pane.match.step is None and "Carambola! 2 players struck" in pane.log.toPlainText()
    assert (pools(run, "throw"), pools(run, "dodge")) == ([((5, 0), (4, 2))], [((5, 0), (0, 4))])
    assert [where(run.state, id) for id in ("target", "bystander-1", "projectile")] == [
        "prone",
        "concussed",
        "standing",
    ]


def test_small_into_big_with_one_more_struck_takes_under_twenty_inputs(window):
    pane = quick_pane(window)
    clicks = [(pane.form.what, "Throw a team-mate"), (pane.form.target, "Large"), (pane.form.result, "Success")]
    level_and_segments = ["2", Key.Key_Tab, "3", Key.Key_Return]
    chain = [*"1fppb1fpp", Key.Key_Return, Key.Key_Return, "p"]
    for click in clicks:
        press(*click)
    keys(*level_and_segments, *chain)
    assert len(clicks) + len(level_and_segments) + len(chain) == 19
    run = pane.match.latest_run()
    assert pane.match.step is None and "Carambola! 2 players struck" in pane.log.toPlainText()
    assert pools(run, "throw") == [] and next(each.step for each in run.trail if each.key.step == "slam").pool(
        Side.AGAINST
    ) == (0, 2 + 3 + 2)
    keys("n")
    assert pane.form.bystanders == [] and pane.match.step.name == "react"


def test_a_throw_that_is_known_to_have_failed_deviates_by_its_level(window):
    pane = quick_pane(window)
    press(pane.form.result, "Failure")
    keys("3")
    assert (pane.match.step.name, pane.match.step.about["squares"]) == ("off-target", 3)


def test_the_odds_of_a_quick_throw_follow_the_projectile_to_the_ground(window, qtbot):
    pane = quick_pane(window)
    press(pane, "Throw a team-mate")
    press(pane.form.thrower, "Huge")
    pane.form.thrower.form.editors["throw"].write(7)
    pane.form.flight.editors["distance"].write(5)
    for card in (pane.form.projectile, pane.form.target):
        press(card, "Burly")
        card.form.editors["agility"].write(4)
        card.form.editors["toughness"].write(6)
    qtbot.waitUntil(lambda: pane.odds.odds is not None and pane.odds.odds.error < 0.02, timeout=30_000)
    burly = {"size": "burly", "agility": 4, "toughness": 6}
    pieces = [
        player("a", "west", 5, 10, "huge", throw=7),
        player("b", "west", 4, 10, **burly),
        player("c", "east", 10, 10, **burly),
    ]
    on_a_board = Forecast(premise_of(brutal_ball(pieces, "throw a b 10 10")))
    quick = Forecast(Premise.in_progress(pane.match))
    for forecast in (on_a_board, quick):
        while forecast.branches < 2000 and forecast.refine():
            pass
    for piece, its_like in (("projectile", "b"), ("target", "c")):
        stays = on_a_board.odds().pieces[its_like].stays.value
        assert quick.odds().pieces[piece].stays.value == pytest.approx(stays, abs=0.001)
        assert pane.odds.odds.pieces[piece].stays.value == pytest.approx(stays, abs=0.03)
    assert "no other rival stands beside" in pane.odds.assumed.text()


def test_a_quick_throw_takes_stats_from_a_roster_and_keeps_its_dice(window):
    pane = quick_pane(window)
    keys("10")
    pane.form.thrower.roster.setCurrentIndex(5)
    assert pane.match.step.name == "react" and pools(pane.match.run, "throw") == [((8, 0), (2, 0))]
    assert "Jaspe throws the ball" in words(pane) and "The ball flies at Target" in words(pane)


def test_a_match_with_miniatures_that_keeps_no_turns(window):
    coach = Coach(window, sample_match(2, board=False, options={"short": True}))
    coach.desk.select("north-5")
    keys("t", "9", Key.Key_Return, "20")
    coach.page.side.wizard.page.form.first_editor().set_value("goal")
    keys(Key.Key_Return, Key.Key_Return)
    assert pools(coach.match.latest_run(), "throw") == [((8, 0), (3, 0))]
    visible(coach.page, "score-south-up").click()
    assert dict(GAME.standing(coach.match.state).scores) == {"north": 2, "south": 0}
    visible(coach.page, "stunned-north").click()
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
    assert pane.wizard.page.focus_target().window().focusWidget() is pane.wizard.page.focus_target()
    keys(Key.Key_Return)
    pane.form.bystanders[0].form.editors["carrying"].write(True)
    keys("1", "t", Key.Key_Return)
    assert pane.match.step.name == "dropped"
    keys(Key.Key_Down, Key.Key_Return)
    assert dict(GAME.standing(pane.match.state).scores) == {"west": -1, "east": 0}


def test_one_click_gives_the_selected_player_a_ball(window):
    coach = Coach(window, sample_match(2, board=False))
    visible(coach.page, "player-north-2").click()
    for carrying in (True, False):
        QTest.mouseClick(visible(coach.page, "ball-north"), Qt.MouseButton.LeftButton)
        assert (ball_held_by(coach.match.state, "north-2") is not None) == carrying


def test_a_team_that_plays_itself_is_numbered(window):
    window.new_match(GAME.name)
    dialog().teams.set_values({"team-2": 0, "team-3": 0})
    dialog().accept_button.click()
    names = [roster.name for roster in GAME.rosters(Coach(window).match.state).values()]
    assert names == ["Atlético Basalto", "Atlético Basalto 2", "Atlético Basalto 3", "Sporting Tornado"]
