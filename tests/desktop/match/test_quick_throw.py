from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from carambola_desktop.match.quick_throw import QuickThrow
from support.window import words


def test_a_stray_enter_keeps_the_result_and_n_starts_another_throw(player):
    player.window.quick_throw()
    QApplication.processEvents()
    pane = player.window.findChild(QuickThrow).pane
    player.keys("11", Qt.Key.Key_Return, Qt.Key.Key_Return)
    assert "8 against 16, failure" in pane.log.toPlainText() and "Nobody was hurt." in words(pane)
    player.keys("n")
    assert (pane.match.step.name, pane.wizard.page.entry.values) == ("hit", [None, None])


def finished_throw(player):
    player.window.quick_throw()
    QApplication.processEvents()
    pane = player.window.findChild(QuickThrow).pane
    player.keys("87", Qt.Key.Key_Return)
    return pane


def test_it_ends_with_the_casualties(player):
    shown = words(finished_throw(player).upshot).splitlines()
    assert [line for line in shown if line] == ["Target", "3 damage, knocked down", "Container", "Destroyed"]


def test_changing_what_is_thrown_after_a_finished_throw_starts_a_new_one(player):
    pane = finished_throw(player)
    pane.form.projectile.types.set_value("car")
    assert (pane.match.step.name, pane.wizard.page.entry.values) == ("hit", [None, None])
    assert pane.correction.isVisible()
    player.keys("11")
    assert "8 against 16" in pane.log.toPlainText() and not pane.correction.isVisible()


def test_a_correction_after_a_finished_throw_can_have_its_dice_back(player):
    pane = finished_throw(player)
    for attack in (1, 10):
        pane.form.thrower.character.editors["attack"].write(attack)
    pane.correction.click()
    assert pane.match.step is None and "25 against 16" in pane.log.toPlainText()
