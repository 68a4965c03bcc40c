"""Choosing, editing, sharing and playing a scenario in the window."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from carambola.files.scenarios import read_scenario
from carambola.skirmish.pieces import Objective, Scenery
from carambola.skirmish.scenario import Scenario
from carambola_desktop.match.new_match import NewMatchDialog
from carambola_desktop.skirmish.scenarios.form import ScenarioDialog
from carambola_desktop.skirmish.scenarios.panel import ScenarioPanel
from support.match_window import keys, visible
from support.window import front_page


def test_pillars_are_deployed_for_taken_and_scored(sample_match):
    player = sample_match(options={"scenario": "energy-pillars", "table": "empty"})
    panel = player.page.findChild(ScenarioPanel)
    assert panel.goals.text().splitlines()[::4] == [
        "• Take an objective for 2 POW",
        "• The last side left wins (house rule)",
    ]
    player.drag("red-1", (12, 18))
    assert [reason.code for reason in player.desk.step.reasons] == ["not-home"]
    player.desk.answer(player.desk.step.waiver())
    player.drag("blue-1", (33, 5))
    assert player.desk.step is None and player.figure("blue-1").at[1] < 6
    keys(Qt.Key.Key_Return, "1", "1")
    player.click("red-1")
    assert player.command("take-objective-2").why_not.startswith("It is not in contact with Pillar 2")
    player.drag("red-1", (17, 18))
    keys("j")
    player.desk.select(None)
    assert panel.isVisible() and panel.held.text() == "Pillar 2: Aurora"
    for who in ("blue-1", "red-2", "blue-2"):
        player.click(who)
        keys(Qt.Key.Key_Return)
    standing = player.match.game.standing(player.match.state)
    assert (standing.finished, standing.scores) == (True, {"red": 1, "blue": 0})


def test_a_scenario_is_edited_exported_with_its_table_and_opened(window, sample_match, tmp_path):
    player = sample_match(options={"scenario": "the-relic", "table": "docks"})
    visible(player.page, "edit-scenario").click()
    dialog = window.findChild(ScenarioDialog)
    dialog.forms[0].editors["name"].write("Harbour")
    dialog.forms[1].editors["objectives"].write(3)
    QTest.mousePress(dialog.map, Qt.MouseButton.LeftButton, pos=QPoint(18 * 9, 15 * 9 + 5))
    QTest.mouseMove(dialog.map, QPoint(9 * 9, 9 * 9 - 4))
    QTest.mouseRelease(dialog.map, Qt.MouseButton.LeftButton)
    dialog.export_to(path := tmp_path / "harbour.json")
    dialog.accept()
    places = [(9, 9), (18, 20), (18, 18)]
    assert [each.at for each in player.match.state.all(Objective)] == places
    assert read_scenario(path).content.scenario == player.match.state.get(Scenario)

    window.open_path(path)
    form = window.findChild(NewMatchDialog)
    assert not form.options.editors["table"].widget.isVisible()
    form.accept()
    state = front_page(window).match.state
    assert front_page(window) is not player.page
    assert (state.get(Scenario).name, state.all(Scenery)) == ("Harbour", player.match.state.all(Scenery))
    assert [each.at for each in state.all(Objective)] == places


def test_a_match_can_take_a_scenario_up_and_drop_it(window, sample_match):
    player = sample_match()
    player.by_hand("scenario")
    dialog = window.findChild(ScenarioDialog)
    dialog.start_from.set_value("power-zones")
    dialog.start_from.activated.emit(0)
    dialog.accept()
    assert player.match.state.get(Scenario).per_zone == 1 and max(player.figure("red-1").at) <= 12
    player.match.undo()
    assert player.match.state.find(Scenario) is None
