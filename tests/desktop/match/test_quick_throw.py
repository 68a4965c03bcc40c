from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from carambola_desktop.match.quick_throw import QuickThrow
from support.window import words


def test_a_stray_enter_keeps_the_result_and_n_starts_another_throw(player):
    player.window.quick_throw()
    QApplication.processEvents()
    pane = player.window.findChild(QuickThrow).pane
    player.keys("11", Qt.Key.Key_Return, Qt.Key.Key_Return)
    assert "8 against 16, failure" in words(pane)
    player.keys("n")
    assert (pane.match.step.name, pane.wizard.page.entry.values) == ("hit", [None, None])
