"""Brutal Ball's scorekeeper, with four teams."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from carambola.brutal_ball.contact import Block
from carambola.brutal_ball.records import Coach, profile_of
from carambola.brutal_ball.throwing import Throw
from support.brutal_ball_tables import pools, where
from support.scorekeeping import Scorer
from support.window import words

ENTER = Qt.Key.Key_Return


@pytest.fixture
def scorer(window):
    return Scorer(window, "brutal-ball")


def boxes_of(scorer, who):
    boxes = scorer.page.scorekeeper.panels[who.split("-")[0]].sheet.boxes
    return [box.holds[0] for box in boxes if box.isAncestorOf(scorer.widget(f"player-{who}"))]


def test_a_block_is_a_key_and_a_click_with_both_players_own_dice(scorer):
    scorer.click("player-north-1")
    scorer.press("b")
    assert scorer.widget("player-east-2").wanted and not scorer.widget("player-north-2").wanted
    scorer.click("player-east-2")
    scorer.press(ENTER, "00")
    own, theirs = (profile_of(scorer.match.state, who).block for who in ("north-1", "east-2"))
    assert pools(scorer.match.latest_run(), "block") == [((own, 0), (theirs, 0))]


def test_a_failed_wound_check_moves_him_to_his_box_and_his_turn_checks_him(scorer):
    scorer.click("player-east-3")
    scorer.press("w", ENTER, "02")
    assert boxes_of(scorer, "east-3") == ["concussed"]
    scorer.press("x")
    assert (scorer.match.step.name, scorer.match.step.who) == ("recover", "east-3")
    scorer.press("p")
    assert (boxes_of(scorer, "east-3"), scorer.standing().acting) == (["bench"], "east")


def test_a_push_is_assumed_to_end_on_the_pitch_until_the_players_say_otherwise(scorer):
    scorer.click("player-north-1")
    scorer.press("b")
    scorer.click("player-east-2")
    scorer.press(ENTER, "30")
    assert scorer.match.step.name == "wound" and "nothing is pushed" in words(scorer.page.side.wizard)
    scorer.press("p")
    assert (scorer.match.step, scorer.inputs, where(scorer.match.state, "east-2")) == (None, 7, "prone")
    scorer.click("ask-after-all")
    assert scorer.match.step.name == "pushed-back"


def test_a_tackle_goes_straight_to_its_dice_and_back_reaches_the_question(scorer):
    scorer.click("player-north-1")
    scorer.press("l")
    scorer.click("player-east-2")
    assert scorer.match.step.name == "tackle"
    scorer.press(Qt.Key.Key_Backspace)
    assert scorer.match.step.name == "evasion"


def test_rolling_to_the_end_does_not_stop_at_what_is_assumed(scorer):
    assumed = []
    for seed in range(8):
        scorer.match.go_to(0)
        scorer.match.rng.seed(seed)
        scorer.desk.begin(Block(by="north-1", target="east-11"))
        scorer.press(ENTER, "e")
        assert scorer.match.step is None
        assumed += scorer.desk.granted()
    assert {key.step for key in assumed} == {"pushed-back"}


def test_a_try_and_a_goal_are_one_key_each(scorer):
    scorer.click("player-north-4")
    scorer.press("2")
    scorer.click("player-north-5")
    scorer.press("g")
    assert [scorer.shown(f"score-{team}") for team in ("north", "east", "south", "west")] == ["5", "−1", "−1", "0"]
    assert boxes_of(scorer, "north-4") == ["bench"]


def test_a_state_is_two_clicks_and_moves_nobody_else(scorer):
    names = ["player-west-3", "player-west-11", "stunned-west", "training-west-down"]
    before = [scorer.widget(name).mapTo(scorer.page, QPoint()) for name in names]
    points = scorer.match.state.get(Coach, "west").training_points
    scorer.click("player-west-2", "prone-west", "unconscious-west", "training-west-down", "training-west-down")
    assert where(scorer.match.state, "west-2") == "unconscious"
    assert scorer.log() == [
        "Mistral: standing → unconscious",
        f"Sporting Tornado: training points {points} → {points - 2}",
    ]
    assert [scorer.widget(name).mapTo(scorer.page, QPoint()) for name in names] == before


def test_the_player_to_throw_is_clicked(scorer):
    scorer.click("player-north-1")
    QTest.keyClick(scorer.page, Qt.Key.Key_T, Qt.KeyboardModifier.ShiftModifier)
    scorer.click("player-north-11")
    assert scorer.match.run.action == Throw(by="north-1", projectile="north-11")


@pytest.mark.parametrize("language", ["en", "es"])
def test_four_teams_fit_without_scrolling_or_clipping(window, language):
    window.appearance.choose_language(language)
    keeper = Scorer(window, "brutal-ball").page.scorekeeper
    QApplication.processEvents()
    assert window.width() == 1366
    assert [area.verticalScrollBar().maximum() for area in keeper.findChildren(QScrollArea)] == [0] * 4
    buttons = [*keeper.findChildren(QAbstractButton), *keeper.bar.findChildren(QAbstractButton)]
    assert [each.text() for each in buttons if each.isVisible() and each.width() < each.sizeHint().width()] == []
