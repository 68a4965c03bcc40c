"""Buttons never move under the pointer."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from carambola_desktop.look.steady_area import SteadyArea
from carambola_desktop.look.widgets import button, label
from support.brutal_ball_window import Coach, sample_match
from support.match_window import keys, visible
from support.scorekeeping import Scorer
from support.window import press

ENTER = Qt.Key.Key_Return


def place(widget):
    for _ in range(4):
        QApplication.processEvents()
    return widget.mapTo(widget.window(), QPoint())


def point_at(widget):
    """The cursor itself comes in from outside, wherever an earlier test left it, so that the window is entered."""
    middle = place(widget) + QPoint(8, widget.height() // 2)
    for point in (QPoint(-50, -50), middle):
        QCursor.setPos(widget.window().mapToGlobal(point))
        QApplication.processEvents()
    return middle


def click(widget):
    QTest.mouseClick(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=point_at(widget))


def test_the_button_that_is_pointed_at_stays_as_text_above_it_grows_and_shrinks(qtbot):
    above, pointed = label("a\nb\nc"), button("Here")
    pointed.setObjectName("here")
    qtbot.addWidget(area := SteadyArea(above, pointed))
    area.resize(200, 300)
    area.show()
    point_at(pointed)
    before = place(pointed)
    for lines in (9, 1, 30, 3):
        with area.changing(None):
            above.setText("\n".join("x" * lines))
        assert place(pointed) == before
    with area.changing("another page"):
        above.setText("a")
    assert place(pointed).y() < before.y() and place(above).y() <= area.frameWidth()


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
def test_no_command_moves_when_it_is_clicked(window, game, language):
    window.appearance.choose_language(language)
    scorer = Scorer(window, game)
    side, piece, stayed = scorer.page.side, "north-1", 0
    if game == "skirmish":
        scorer.press(ENTER, "11")
        piece = "red-2"
    done = len(scorer.match.done)
    scorer.desk.select(piece)
    for name in [each.name for each in side.commands.commands if not each.text.endswith("…")]:
        if (clicked := visible(side, name)).visibleRegion().boundingRect() == clicked.rect():
            before = place(clicked)
            click(clicked)
            if again := [each for each in side.findChildren(QAbstractButton, name) if each.isVisible()]:
                assert place(again[0]) == before, name
                stayed += 1
        scorer.match.cancel()
        scorer.match.go_to(done)
        scorer.desk.select(None)
        scorer.desk.select(piece)
    assert stayed >= 3


def test_the_turn_s_buttons_have_one_place_whoever_is_selected(window):
    side = Coach(window, sample_match()).page.side
    places = set()
    for name in ("next-player", "next-player", "end-turn", "next-player", "end-turn"):
        click(visible(side, name))
        places.add(tuple(place(visible(side, each)).toTuple() for each in ("end-turn", "next-player")))
    assert len(places) == 1


def test_the_number_pad_and_the_ways_on_keep_their_places_from_roll_to_roll(window):
    window.appearance.choose_language("es")
    scorer = Scorer(window, "brutal-ball")
    scorer.click("player-north-1")
    scorer.press("b")
    scorer.click("player-east-2")
    wizard = scorer.page.side.wizard
    ways = wizard.roll_button, wizard.finish_button, wizard.back_button, wizard.next_button
    first = [place(each) for each in ways]
    keys(ENTER)
    three = next(each for each in wizard.page.keypad().findChildren(QAbstractButton) if each.text() == "3")
    pad = place(three)
    for digit in "30":
        press(wizard.page.keypad(), digit)
    assert scorer.match.step.name == "wound" and wizard.recent.rerolls.commands
    assert (place(three), [place(each) for each in ways]) == (pad, first)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_spend_stays_under_the_pointer_as_it_is_ticked_and_cleared(window, language):
    window.appearance.choose_language(language)
    scorer = Scorer(window, "skirmish")
    scorer.press(ENTER, "11")
    scorer.click("attack-red-2-1", "card-blue-2")
    spends = scorer.match.step.spends()
    for offer in (*spends, *spends):
        before, ticked = place(box := scorer.widget(offer.name)), box.isChecked()
        click(box)
        assert (place(box), box.isChecked()) == (before, not ticked)
    assert len(spends) == 2
