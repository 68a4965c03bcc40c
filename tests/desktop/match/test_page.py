from random import Random

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QLabel, QWidget

from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.setup import Setup, Team
from carambola.games import GAME_TITLES, game_named
from carambola_desktop.games import examples
from carambola_desktop.rosters.view import Rosters
from support.matches import PLAY, random_answer
from support.situations import case, states
from support.window import dialog, front_page, notices, press, words

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
EXAMPLE = "skirmish/page-example"


def start(window, game, mode="board"):
    window.new_match(game)
    dialog().modes[mode].click()
    press(dialog(), "Start")
    return front_page(window)


def cell(rosters, id, title):
    column = next(place for place, each in enumerate(rosters.model.columns) if each.title == title)
    return rosters.rows.mapFromSource(rosters.model.index(rosters.model.ids.index(id), column))


def shown_ids(rosters):
    return [rosters.rows.id_at(rosters.rows.index(row, 0)) for row in range(rosters.rows.rowCount())]


@pytest.mark.parametrize("mode", ["board", "miniatures", "practice"])
@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_new_match_fits_a_small_laptop_and_its_models_are_sound(window, qtmodeltester, game, mode):
    window.appearance.choose_language("es")
    window.new_match(game)
    dialog().modes[mode].click()
    dialog().accept()
    page = front_page(window)
    assert (page.desk.setup.board, page.desk.setup.practice) == (mode != "miniatures", mode == "practice")
    assert page.status.text()
    assert window.minimumSizeHint().width() <= 1366
    assert window.minimumSizeHint().height() <= 700
    everything = Rosters(page.desk, page.controls.columns(), brief=False)
    everything.setParent(page)
    for model in (everything.model, page.rosters.rows if page.board else everything.rows):
        qtmodeltester.check(model)


def test_the_rosters_share_their_selection_sort_by_value_and_edit_through_the_gateway(player, qtbot):
    page = player.open_table(EXAMPLE)
    rosters, table = page.rosters, page.rosters.table
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualRect(cell(rosters, "drax", "POW")).center())
    assert (page.desk.selected, page.board.scene.pieces["drax"].emphasis) == ("drax", "selected")
    player.keys(Key.Key_Space, "12", Key.Key_Return)
    assert cell(rosters, "drax", "POW").data() == "12"
    assert "Drax edited by hand" in page.log.toPlainText()
    table.sortByColumn(cell(rosters, "drax", "POW").column(), Qt.SortOrder.DescendingOrder)
    assert shown_ids(rosters)[0] == "drax"
    page.desk.select("rocket")
    assert rosters.rows.id_at(table.selectionModel().selectedRows()[0]) == "rocket"
    player.window.undo()
    assert cell(rosters, "drax", "POW").data() == "7"


def test_a_click_on_the_log_shows_the_past_and_carrying_on_needs_a_confirmation(player, qtbot):
    page = player.open_case(EXAMPLE)
    player.keys("6576")
    player.click("score-red-up")
    qtbot.mouseClick(page.log.viewport(), LEFT, pos=QPoint(20, 6))
    assert (page.desk.looking_at, page.findChild(QLabel, "score-red").text()) == (1, "0")
    player.click("score-red-up")
    assert "This is the past" in notices(player.window)[-1]
    page.timeline.step_by(-1)
    assert page.match.game.statuses(page.desk.state)["drax"].state == "standing"
    page.timeline.carry_on_button.click()
    assert len(page.match.done) == 2
    press(dialog(), "Carry on")
    assert (states(page.match)["drax"], len(page.match.undone), page.timeline.isVisible()) == ("standing", 2, False)


def test_playback_runs_from_the_start_to_the_end(player, qtbot):
    page = player.open_case(EXAMPLE)
    player.keys("6576")
    player.click("play-back")
    assert page.desk.looking_at == 0
    qtbot.waitUntil(lambda: page.desk.looking_at == 1)


def test_a_long_log_opens_at_its_end_and_reaches_back_when_asked(player):
    match = player.open_table(EXAMPLE).match
    match = Match(match.game, match.state)
    for number in range(100):
        with match.edit(note("remarked")) as play:
            play.log("remark", text=f"<{number}>")
    player.window.show_document(match)
    QApplication.processEvents()
    log = player.page.log
    assert ("<99>" in log.toPlainText(), "<30>" in log.toPlainText()) == (True, False)
    log.verticalScrollBar().setValue(0)
    assert "<30>" in log.toPlainText()
    player.page.desk.look_at(1)
    assert "<0>" in log.toPlainText()
    match.go_to(3)
    assert log.toPlainText().count("Note:") == 3


def test_house_rules_are_changed_exported_and_imported(player, tmp_path):
    page = player.open_table(EXAMPLE)
    player.click("house-rules")
    form = dialog()
    form.form.set_values({"safe_fall": 3.5})
    form.export_to(tmp_path / "club.json")
    press(form, "Defaults")
    form.import_from(tmp_path / "club.json")
    press(form, "Apply")
    assert page.match.state.get(page.match.game.house_rules).safe_fall == 3.5
    player.open_table("brutal-ball/carambola")
    player.click("house-rules")
    dialog().import_from(tmp_path / "club.json")
    assert "for the other game" in dialog().problem.text()


@pytest.mark.parametrize("game", GAME_TITLES)
def test_every_house_rule_has_a_sentence(player, game):
    page = start(player.window, game)
    settings = page.match.game.house_rules.model_fields.keys() - {"id"}
    assert {each.name for each in page.desk.ui.house_rule_inputs()} == settings


def test_names_stay_text_everywhere_and_the_summary_exports_with_the_log(player, tmp_path):
    data = case(EXAMPLE)
    data["characters"][1]["id"] = name = "<b>Ana</b> & {x}"
    page = player.open_case(EXAMPLE, characters=data["characters"], title="<i>Final</i>")
    page.desk.edit(note("edited-setup"), lambda play: play.state.update(Team, "blue", name="<u>Azul</u>"))
    player.keys("65")
    for each in page.findChildren(QWidget):
        assert not any(tag in each.toolTip() for tag in ("<b>Ana", "<u>Azul"))
        if isinstance(each, QLabel) and ("Ana" in each.text() or "Azul" in each.text()):
            assert each.textFormat() is Qt.TextFormat.PlainText
    player.keys("76")
    assert name.lower() in page.log.toPlainText().lower()
    player.click("show-summary")
    assert "2 pieces struck" in words(dialog())
    press(dialog(), "Export PDF or print…")
    dialog().findChild(QCheckBox).click()
    dialog().export(tmp_path / "match.pdf")
    text = " ".join(" ".join(sheet.extract_text().split()) for sheet in PdfReader(tmp_path / "match.pdf").pages)
    assert all(part.lower() in text.lower() for part in (name, "<u>Azul</u>", "<i>Final</i>", "17 against 16"))


@pytest.mark.parametrize("example", examples(), ids=lambda example: f"{example.game}/{example.file}")
def test_every_example_plays_to_its_end_with_enter_alone(player, example):
    player.window.open_example(example.path)
    match = player.page.match
    for _ in range(80):
        if match.step:
            player.keys(Key.Key_Return)
    assert match.step is None
    assert match.done
    assert match.state.get(Setup).practice or match.game.standing(match.state).finished


THROWS = [example for example in examples() if example.path.suffix == ".json"]


@pytest.mark.parametrize("example", THROWS, ids=lambda example: f"{example.game}/{example.file}")
def test_to_the_end_shows_the_example_that_was_promised(player, example):
    player.window.open_example(example.path)
    match = player.page.match
    player.keys(Key.Key_E)
    at_once = match.state
    assert match.step is None
    assert not any(answer.by_product for answer in match.done[-1].answers.values())
    player.window.open_example(example.path)
    for _ in range(80):
        if player.page.match.step:
            player.keys(Key.Key_Return)
    assert player.page.match is not match
    assert player.page.match.state == at_once


def test_to_the_end_rolls_afresh_once_an_example_is_given_another_spend(player):
    player.window.open_example(next(example.path for example in THROWS if example.file == "riders.json"))
    player.keys(Key.Key_A, Key.Key_E)
    first, *_ = player.page.match.done[-1].answers.values()
    assert (first.by_product, len(first.dice)) == (True, 3)


@pytest.mark.parametrize("board", [True, False])
@pytest.mark.parametrize("game", GAME_TITLES)
def test_the_page_shows_every_step_of_random_play_in_spanish(window, game, board):
    window.appearance.choose_language("es")
    rng = Random(f"{game} {board}")
    plan = next(plan for _ in range(99) if (plan := PLAY[game].random_plan(rng)).board is board)
    match = Match.new(game_named(game), plan)
    match.rng = rng
    window.show_document(match)
    page, steps = front_page(window), 0
    while steps < 150 and not match.game.standing(match.state).finished:
        steps += 1
        if match.step:
            assert page.side.wizard.isVisible() and page.side.wizard.title.text()
            match.answer(random_answer(match.step, rng))
        else:
            page.desk.select(rng.choice([None, *match.game.statuses(match.state)]))
            match.begin(PLAY[game].random_action(match.state, rng))
        assert page.status.text()
    assert page.desk.words.say(match.done[-1].headline) in page.log.toPlainText()


def test_a_hand_edit_in_mid_throw_does_not_count_the_throw_twice(player):
    page = player.open_case("skirmish/stopped-by-sizes")
    player.keys("6588")
    page.desk.select("middle")
    player.click("by-hand")
    menu = QApplication.activePopupWidget()
    menu.close()
    next(each for each in menu.actions() if each.objectName() == "edit-piece").trigger()
    dialog().findChild(QWidget, "pow").setValue(1)
    press(dialog(), "Apply")
    assert page.match.game.statuses(page.desk.state)["middle"].harm == 3
    assert (cell(page.rosters, "middle", "POW").data(), page.match.step.who) == ("1", "second")
    assert page.rosters.model.value_to_edit(page.rosters.rows.mapToSource(cell(page.rosters, "giant", "POW"))) == 7


def test_with_miniatures_a_click_in_the_roster_says_who_is_in_the_way(player):
    page = player.open_table(EXAMPLE, lambda state: state.update(Setup, board=False))
    page.desk.begin(player.throw)
    player.keys(Key.Key_Return, "65")
    page.desk.select("drax")
    player.keys(Key.Key_Return)
    assert (page.match.step.name, page.match.step.who) == ("agility", "drax")
