"""Following a throw: the log's details, the trail, playing back, the labels, the picture and the report."""

import re
from collections import Counter
from io import BytesIO
from itertools import combinations
from pathlib import Path
from unicodedata import normalize

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox

from carambola.brutal_ball.throwing import Throw
from carambola.engine.answers import Answer
from carambola.engine.feats import Feats, Scoring
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.summary import summarise
from carambola.games import game_named
from carambola_desktop.board.tag import Tag
from carambola_desktop.board.token import Token
from carambola_desktop.match.report import MatchReport
from carambola_desktop.printing.output import PAPERS, pdf_bytes
from carambola_resources import ROOT
from support.brutal_ball_tables import match_state
from support.brutal_ball_tables import player as piece
from support.brutal_ball_window import Coach, sample_match
from support.odds_tables import crowded_pitch
from support.window import dialog, front_page, notices, pick_file, press, words

EXAMPLE = "skirmish/page-example"


def example(player, name):
    player.window.open_example(ROOT / "examples" / name)
    QApplication.processEvents()
    return player.page


@pytest.fixture
def carambola(player):
    page = example(player, "brutal-ball/seven-player-carambola.json")
    player.keys("e")
    return page


def blocks(log):
    block = log.document().firstBlock()
    while block.isValid():
        yield block
        block = block.next()


def shown(log):
    return [block.text() for block in blocks(log) if block.isVisible()]


def click_line(log, text):
    cursor = QTextCursor(next(block for block in blocks(log) if text in block.text()))
    QTest.mouseClick(log.viewport(), Qt.MouseButton.LeftButton, pos=log.cursorRect(cursor).center() + QPoint(20, 0))


def test_a_line_of_the_log_opens_to_its_faces_modifiers_and_who_rolled(player):
    page = player.open_case(EXAMPLE)
    player.keys("65r")
    closed = shown(page.log)
    assert not any("Dice" in line for line in closed)
    click_line(page.log, "17 against 16")
    opened = [line.replace("\u00a0", " ") for line in shown(page.log)[2:6]]
    assert opened == ["Dice: 6 5", "For: Attack 6", "Against: Physical Defense 16", "Typed by the players"]
    assert page.desk.looking_at is None
    player.click("score-red-up")
    click_line(page.log, "17 against 16")
    assert shown(page.log)[: len(closed)] == closed
    page.log.open_all(True)
    assert "Rolled by Carambola" in shown(page.log)


def test_a_chain_s_log_has_a_line_for_each_outcome_and_a_sign_for_house_rules(carambola):
    lines = shown(carambola.log)
    assert len(lines) < 0.6 * len(carambola.match.done[0].entries)
    assert not any("house rule" in line.lower() or "D6" in line for line in lines)
    assert any(line.endswith("⌂") for line in lines)


def test_a_match_from_an_older_release_still_has_its_dice_in_the_log(player):
    log = example(player, "brutal-ball/short-match.carambola").log
    assert "D6 against" in log.toPlainText()


def test_the_trail_numbers_each_impact_and_marks_where_the_injured_stood(carambola):
    chain, name = carambola.board.scene.trail.chain, carambola.desk.piece_name
    assert [name(each.who) for each in chain.impacts] == ["Pipo", "Nino", "Aldo", "Lulo", "Brando", "Zas", "Tito"]
    assert [name(each.spot.who) for each in chain.fallen] == ["Pipo", "Lulo", "Zas", "Tito"]
    assert chain.fallen[1].spot.at == chain.impacts[3].at


def test_the_skirmish_s_trail_numbers_those_struck(player):
    page = player.open_case(EXAMPLE)
    player.keys("6576")
    assert [each.who for each in page.board.scene.trail.chain.impacts] == ["drax", "rocket"]


def test_playing_back_steps_through_a_chain_in_both_directions(carambola):
    desk, impacts = carambola.desk, []
    desk.look_at(0)
    while desk.looking_at == 0 or desk.moment:
        carambola.timeline.step_by(1)
        impacts.append(len(carambola.board.scene.trail.chain.impacts))
    assert impacts == sorted(impacts) and set(impacts) >= set(range(1, 8))
    for _ in impacts:
        assert desk.looking_at == 1
        carambola.timeline.step_by(-1)
    assert desk.looking_at == 0


def test_playing_back_passes_over_the_end_of_an_activation(player):
    page = player.open_table(EXAMPLE)
    for number, code in enumerate(("edited", "end-activation", "edited")):
        page.desk.edit(
            note(code, who="drax"), lambda play, title=str(number): play.state.put(page.desk.setup.but(title=title))
        )
    page.desk.look_at(1)
    page.timeline.step_by(1)
    assert page.desk.looking_at == 3


@pytest.mark.parametrize("language", ["en", "es"])
def test_aiming_into_a_crowd_puts_no_label_on_a_token_or_another_label(window, qtbot, language):
    window.appearance.choose_language(language)
    table = crowded_pitch()
    window.show_document(Match(game_named(table.game), table.state()))
    QApplication.processEvents()
    page = front_page(window)
    scene, view = page.board.scene, page.board.view
    page.desk.aim(table.throw())
    qtbot.waitUntil(lambda: any(not badge.brief for badge in scene._badges.values()), timeout=30_000)
    page.odds.reckoner.blockSignals(True)
    scene.labels.arrange()

    def boxes(kind):
        items = (each for each in scene.items() if isinstance(each, kind) and each.isVisible())
        placed = (each.deviceTransform(view.viewportTransform()).mapRect(each.shape().boundingRect()) for each in items)
        return [box.adjusted(1, 1, -1, -1) for box in placed]

    tags = boxes(Tag)
    assert tags and not any(one.intersects(other) for one, other in combinations(tags, 2))
    assert not any(tag.intersects(token) for tag in tags for token in boxes(Token))
    quiet = next(id for id, badge in scene._badges.items() if not badge.brief)
    scene.point_out(scene.pieces[quiet].pos())
    scene.labels.arrange()
    assert scene._badge_tags[quiet].isVisible() and "%" in scene._badge_tags[quiet].text


def test_a_notice_covers_no_button(player, carambola):
    carambola.desk.look_at(1)
    for number in range(3):
        player.window.host.tell(
            f"A notice that is long enough to reach across the timeline’s buttons, number {number}."
        )
    assert len(notices(player.window)) == 3
    buttons = (each for each in carambola.findChildren(QAbstractButton) if each.isVisible())
    boxes = [QRect(each.mapTo(player.window, QPoint()), each.size()) for each in buttons]
    places = [notice.geometry() for notice in player.window.notices.shown]
    assert not any(place.intersects(box) for place in places for box in boxes)
    assert not any(one.intersects(other) for one, other in combinations(places, 2))


def test_the_picture_of_a_throw_is_copied_and_saved(player, carambola, tmp_path):
    player.click("share-throw")
    picture = dialog()
    press(picture, "Copy")
    assert QApplication.clipboard().image().width() == 1600
    press(picture, "Save…")
    pick_file(tmp_path / "throw.png")
    saved = QImage(str(tmp_path / "throw.png"))
    assert saved.size() == picture.picture.size() and saved.pixelColor(480, 40).name() != "#ffffff"
    picture.save(tmp_path / "throw.png" / "inside.png")
    assert "could not be saved" in words(picture)


def test_there_is_no_picture_before_a_throw(player):
    player.open_table(EXAMPLE)
    player.click("share-throw")
    assert notices(player.window) == ["Nothing has been thrown yet."]


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("skirmish/finished-match.json", ["Aurora – Eclipse", "Damage dealt and taken", "Scorers"]),
        (
            "brutal-ball/short-match.carambola",
            ["Real Mandrágora – Sporting Tornado", "Scorers", "Azalea", "Tries", "Balls in its goal"],
        ),
    ],
)
def test_the_report_is_two_pages_and_the_log_is_optional(player, tmp_path, name, parts):
    example(player, name)
    player.click("show-summary")
    pages = []
    for with_log in (False, True):
        press(dialog(), "Export PDF or print…")
        dialog().findChild(QCheckBox).setChecked(with_log)
        dialog().export(tmp_path / "match.pdf")
        pages.append(
            [
                " ".join(normalize("NFKC", page.extract_text()).split())
                for page in PdfReader(tmp_path / "match.pdf").pages
            ]
        )
    assert len(pages[0]) <= 2 < len(pages[1])
    for part in (*parts, "Score by round", "The final board", "Best throw"):
        assert part in " ".join(pages[0])


@pytest.mark.parametrize("paper", PAPERS)
def test_the_report_of_a_bloody_high_scoring_match_of_four_teams_is_still_two_pages(window, paper):
    desk = Coach(window, sample_match()).desk
    statuses = {id: each for id, each in desk.match.game.statuses(desk.state).items() if each.team}
    summary = summarise(desk.match)._replace(harm=[(id, each, 2) for id, each in statuses.items()])
    scorings = [Scoring(1, each.team, 3, id) for id, each in list(statuses.items())[::2]]
    report = MatchReport(desk, summary, Feats(scorings, Counter(dict.fromkeys(statuses, 1)), None))
    report._throw = report._board
    pages = PdfReader(BytesIO(pdf_bytes(report.build(), paper))).pages
    text = " ".join(normalize("NFKC", page.extract_text()) for page in pages)
    assert len(pages) == 2 and all(desk.piece_name(id) in text for id in statuses)


def test_the_number_pad_and_the_re_rolls_are_in_view_together(window, qtbot):
    window.appearance.choose_language("es")
    window.resize(1366, 700)
    pieces = piece("ana", "west", 5, 10, "large"), piece("bo", "west", 4, 10, "small"), piece("cy", "east", 9, 10)
    window.show_document(match := Match(game_named("brutal-ball"), match_state(*pieces, training=4)))
    match.begin(Throw(by="ana", projectile="bo", at=(9, 10)))
    for answer in (Answer(sixes=(1, 0)), Answer(choice="dodge"), Answer(sixes=(0, 1))):
        match.answer(answer)
    wizard = front_page(window).side.wizard
    needed = wizard.page.keypad(), wizard.recent.rerolls
    assert match.step.name == "slam" and wizard.recent.rerolls.commands
    qtbot.waitUntil(lambda: all(each.visibleRegion().boundingRect() == each.rect() for each in needed))


@pytest.mark.parametrize("name", ["skirmish/finished-match.json", "brutal-ball/short-match.carambola"])
def test_the_summary_s_buttons_are_where_the_installers_smoke_test_clicks(player, name):
    smoke = (Path(__file__).parents[3] / "packaging/smoke_use.py").read_text(encoding="utf-8")
    spots = {
        found[1]: (int(found[2]), int(found[3])) for found in re.finditer(r"_(\w+)_BUTTON = \((\d+), (\d+)\)", smoke)
    }
    button = example(player, name).findChild(QAbstractButton, "show-summary")
    assert 0 <= spots["SUMMARY"][0] - button.mapTo(player.window, QPoint()).x() < button.width()
    player.click("show-summary")
    across, up = spots["EXPORT"]
    assert dialog().childAt(across, dialog().height() - up).text() == "Export PDF or print…"
