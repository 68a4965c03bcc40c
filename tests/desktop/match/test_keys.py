"""One key does one thing."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from support.match_window import keys
from support.window import dialog, front_page


def started(window, game, mode):
    window.new_match(game)
    dialog().modes[mode].click()
    dialog().accept_button.click()
    return front_page(window)


@pytest.mark.parametrize("mode", ["board", "miniatures", "practice"])
@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
def test_no_key_has_two_meanings_whoever_is_selected(window, game, mode):
    page = started(window, game, mode)
    if game == "skirmish" and mode != "practice":
        keys(Qt.Key.Key_Return, "11")
    for id in (None, *page.match.game.statuses(page.match.state)):
        page.desk.select(id)
        commands = [*page.side.commands.commands, *page.corner.commands()]
        used = Counter([*(each.key for each in commands if each.key), *(page.board.keys if page.board else ())])
        assert [key for key, uses in used.items() if uses > 1] == [], id


def test_the_ruler_has_a_key(window):
    page = started(window, "skirmish", "practice")
    QTest.keyClick(page, Qt.Key.Key_M, Qt.KeyboardModifier.ShiftModifier)
    assert page.board.view.ruler_on and page.corner.sheet is None
