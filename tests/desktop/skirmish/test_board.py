"""Throws, matches and arranging the table, by mouse and keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget
from pytest import approx

from carambola.engine.notes import note
from carambola.skirmish import edits
from carambola.skirmish.cards import Attack
from carambola.skirmish.game import GAME
from carambola.skirmish.pieces import Condition, Objective, Scenery
from carambola.skirmish.turn import Phase, Turn
from carambola_desktop.look.forms import Form
from support.match_window import keys, visible
from support.skirmish_tables import blue, box, crate, giant, red
from support.window import dialog, front_page, pick_file

ENTER, ESCAPE = Qt.Key.Key_Return, Qt.Key.Key_Escape


def fill_in(**values):
    dialog().findChildren(Form)[0].set_values(values)
    dialog().accept()
    assert dialog() is None


def test_a_throw_from_the_drag_into_contact_to_a_reopened_file(practice, window, tmp_path):
    player = practice(giant(6), crate(), blue("middle", 15), blue("aside", 15, 24), blue("target", 19, size=1))
    player.click("giant")
    assert player.command("throw").why_not == "Nothing is in contact to grab"
    player.drag("giant", (9.8, 18))
    keys("t")
    player.hover("target")
    assert player.marked() == {"crate", "middle", "target"}
    assert (player.scene.overlay.tag.text, player.desk.aimed.at) == ("7.2″", "target")
    player.hover((30, 18))
    assert (player.scene.overlay.tag.text[:7], player.desk.aimed) == ("Too far", None)
    player.click("target")
    keys("65", "76")
    assert [player.figure(id).damage for id in ("middle", "aside", "target")] == [3, 0, 3]
    assert "crate" not in player.scene.pieces
    after = player.match.state
    window.undo()
    assert "crate" in player.scene.pieces
    window.redo()
    window.save()
    pick_file(path := tmp_path / "lanzamiento ñ.carambola")
    window.host.secure()
    window.close_front()
    window.open_path(path)
    assert front_page(window) is not player.page
    assert front_page(window).match.state == after


def test_a_throw_by_keys_alone_can_be_tried_again(practice):
    player = practice(giant(), crate(), blue("victim", 10, 16.2), blue("target", 19))
    player.desk.select("giant")
    keys("t", "2", "c", "1")
    assert player.match.step.target == 17
    keys("11")
    assert player.figure("giant").pow == 5
    keys("a", "1", "88")
    assert (player.figure("giant").pow, player.figure("target").damage) == (5, 3)


def test_an_ally_is_aimed_at_the_roof_and_an_object_at_the_building(practice):
    player = practice(giant(), crate(), red("ally", 10, 16.2), box("house", 18, rect=(4, 4), size=6))
    player.click("giant")
    keys("t")
    player.click("crate")
    player.hover((17, 17))
    assert player.desk.aimed.at == "house"
    keys(ESCAPE, "t")
    player.click("ally")
    player.click((17, 17))
    assert player.figure("ally").on == "house"


def test_a_refusal_can_be_reached_and_waived(practice):
    player = practice(giant(pow=0), crate(), blue("target", 19))
    player.click("giant")
    assert player.command("throw").why_not == "It costs 2 POW and Giant has 0"
    player.by_hand("lenient")
    keys("t")
    player.click("crate")
    player.click((16, 24))
    visible(player.page, "waive").click()
    assert player.match.done[-1].entries[0].code == "waived"
    assert player.match.state.get(Scenery, "crate").destroyed


def test_scenery_is_placed_turned_resized_stood_on_and_removed(practice):
    player = practice(giant(), crate())
    menu = visible(player.page, "scenery-palette").menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.objectName() == "bus").trigger()
    player.click((20, 10))
    bus = player.desk.selected
    player.drag(player.scene.handles.turn.pos(), (20, 16))
    player.drag(player.scene.handles.resize.pos(), (18, 13))
    shaped = player.match.state.get(Scenery, bus)
    assert (shaped.rotation, shaped.rect) == (90, approx((6, 4), abs=0.21))
    player.drag("giant", (20, 11))
    assert player.figure("giant").on == bus
    player.click((20, 8))
    keys("r")
    assert player.match.state.get(Scenery, bus).rotation == 105
    keys(Qt.Key.Key_Delete)
    assert (player.figure("giant").on, bus in player.scene.pieces) == (None, False)


def test_an_objective_dropped_on_a_character_is_carried(practice):
    player = practice(giant(), crate())
    visible(player.page, "add-objective").click()
    player.click((20, 10))
    player.drag((20, 10), "giant")
    assert [(each.carrier, each.owner) for each in player.match.state.all(Objective)] == [("giant", "red")]


def test_a_short_match(sample_match):
    player = sample_match()
    player.drag("red-1", (7, 14))
    player.drag("blue-1", (17, 19.5))
    assert player.figure("red-1").pow == 10
    keys(ENTER, "1", "1")
    assert player.page.status.text().startswith("Aurora to act")

    viewport = player.page.board.view.viewport()
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=player.point("red-1"))
    player.hover((7, 19))
    assert player.scene.overlay.tag.text == "5″ for 2 POW"
    keys(ESCAPE)
    QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=player.point((7, 19)))
    assert player.figure("red-1").moves == 0

    player.drag("red-1", (7.6, 15))
    keys("t")
    player.click("blue-1")
    keys("88")
    assert (player.figure("red-1").pow, player.figure("blue-1").state) == (7, Condition.KNOCKED_DOWN)
    player.click("blue-1")
    keys("s")
    assert player.match.state.get(Turn).active == "blue-1"
    player.click("red-2")
    keys("v")
    player.click((6, 25), Qt.KeyboardModifier.ShiftModifier)
    player.click((12, 25))
    assert player.figure("red-2").pow == 9 - 3
    keys("2", "1", "88")
    assert player.figure("blue-1").damage == 3 + 3
    player.click("blue-2")
    keys(ENTER)
    assert player.match.state.get(Turn).phase is Phase.FINAL
    keys("p")
    fill_in(team="red", points=2, reason="<b>Bridge</b>")
    keys(ENTER)
    assert GAME.standing(player.match.state).winners == ("red",)
    assert "Aurora" in player.page.side.name.text()


def test_everything_can_be_set_by_hand(sample_match):
    player = sample_match(rounds=3)
    player.click("red-1")
    for name, values in {
        "edit-piece": {"damage": 4, "state": Condition.KO, "pow": 1, "x": 6, "y": 20},
        "edit-card": {"name": "<b>Ana</b>", "strength": 9, "speed": (1, 2, 3), "traits": ("fly", "weakness")},
        "add-modifier": {"name": "Rage", "amount": 2},
        "edit-score": {"blue": 7},
        "edit-turn": {"round": 2, "phase": Phase.ACTION, "acting": "blue"},
    }.items():
        player.by_hand(name)
        fill_in(**values)
    assert (player.figure("red-1").at, player.figure("red-1").state) == ((6, 20), Condition.KO)
    assert player.page.side.name.text() == "<b>Ana</b>"
    details = player.page.side.details.text().replace("\u00a0", " ")
    for part in ("1 POW", "Endurance 18 of 22", "Strength 9", "Attack 9", "Fly", "Weakness (Physical)", "Rage: +2"):
        assert part in details
    assert GAME.standing(player.match.state)[:4] == (2, 3, {"red": 0, "blue": 7}, "blue")
    player.click("car-1")
    player.by_hand("edit-piece")
    fill_in(damage=3)
    assert "car-1" not in player.scene.pieces
    player.by_hand("restore-scenery")
    fill_in()
    assert (player.match.state.get(Scenery, "car-1").damage, "car-1" in player.scene.pieces) == (0, True)
    player.by_hand("add-character")
    fill_in(name="Zed", team="red")
    assert player.desk.piece_name(player.desk.selected) == "Zed"


def test_the_hand_edits_name_their_piece(sample_match):
    player = sample_match()
    player.click("red-2")
    assert [each.text for each in player.page.controls.hand_edits() if each.name == "remove"] == [
        "Vega › Remove from the match"
    ]


def test_the_initiative_bag_can_be_set_by_hand(sample_match):
    player = sample_match()
    player.by_hand("edit-turn")
    fill_in(**{"bag-red": 4, "bag-blue": 2})
    keys(ENTER)
    assert list(player.match.step.weights) == [4, 2]


def test_adjust_lists_who_is_in_the_way_first(practice):
    bystanders = [blue(f"b{n}", 2 + 2 * n, 30) for n in range(10)]
    player = practice(giant(), crate(), *bystanders, blue("far", 18), blue("near", 15))
    player.click("giant")
    keys("t")
    player.click((21, 18))
    keys("j")
    picks = dialog().findChild(QListWidget, "in_the_way")
    assert [picks.item(row).text() for row in range(3)] == ["1. Near (Blue)", "2. Far (Blue)", "B0 (Blue)"]
    dialog().reject()


def test_a_spray_is_pointed_out_on_the_board_and_enter_rolls_automatic_dice(sample_match):
    player = sample_match(automatic_dice=True)
    with player.match.edit(note("edited", who="red-1")) as play:
        edits.set_card(play.state, "red-1", attack=30, attacks=[Attack(name="Cone", reach="spray", damage=1)])
        edits.set_turn(play.state, phase=Phase.ACTION, acting="red")
        edits.place(play.state, "red-1", (3, 3))
        edits.place(play.state, "blue-2", (7, 3))
    player.click("red-1")
    keys("1")
    player.click("blue-2")
    keys(ENTER)
    assert [each.code for each in player.match.done[-1].entries] == ["roll.sum", "damaged"]
    assert (player.figure("blue-2").damage, player.desk.selected) == (1, "red-1")
