"""Advice, the computer's seats and the review, in the window and with the real worker process."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from carambola.brutal_ball.free_check import FreeCheck
from carambola.coaching.duel import Duel
from carambola.coaching.seats import seat, seats
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.setup import Setup
from carambola.files.teams import sample_rosters
from carambola.games import GAME_TITLES, game_named
from carambola_desktop.look.forms import Form
from support.match_window import keys, visible
from support.matches import reopened
from support.odds_tables import crate_through
from support.window import dialog, front_page, notices, words

PATIENCE = 30_000


def shown(window, match):
    window.show_document(match)
    return front_page(window)


def table(**setup):
    state = crate_through({}, {}).state()
    state.update(Setup, **setup)
    return Match(game_named("skirmish"), state)


def seated(game, **levels):
    match = Duel(game, ["club", "club"], [], seed=1, short=True).new_match(0)[0]
    for team, level in levels.items():
        seat(game, match.state, team, level)
    return match


def hurry(page):
    page.corner.bar.pilot.pace = 0
    return page.corner.bar.pilot


def test_best_throw_lists_shades_aims_and_plays(window, qtbot):
    page = shown(window, table())
    keys("m")
    sheet = page.corner.sheet
    qtbot.waitUntil(lambda: sheet.chosen is not None, timeout=PATIENCE)
    assert "rivals on average, and none of your own" in sheet.choices.commands[0].detail
    assert page.desk.aimed == sheet.listed[0].action and sheet.marks.shading.patches and not page.side.isVisible()
    assert sheet.marks.arrow.boundingRect().contains(page.board.scene.pieces["crate"].scenePos())
    keys("2")
    second = sheet.listed[1].action
    assert page.desk.aimed == second
    keys(Qt.Key.Key_Return)
    assert page.match.latest_run().action == second and page.side.isVisible() and not sheet.marks.shading.patches


def test_the_hint_says_that_it_estimates_and_escape_closes_it(window, qtbot):
    page = shown(window, table())
    keys("q")
    qtbot.waitUntil(lambda: page.corner.sheet.chosen is not None, timeout=PATIENCE)
    assert "estimates" in words(page.corner.sheet)
    keys(Qt.Key.Key_Escape)
    assert page.corner.sheet is None and page.desk.aimed is None


def test_there_is_no_advice_where_the_odds_are_off(window):
    page = shown(window, table(odds=False))
    keys("m")
    assert page.corner.sheet is None and "Advice is off" in notices(window)[-1]


@pytest.mark.parametrize("odds", [True, False])
def test_the_target_list_gives_each_targets_odds_unless_they_are_off(window, odds):
    page = shown(window, table(odds=odds))
    page.controls.intent.start_throw("giant")
    [pick] = [each for each in page.side.commands.commands if each.name == "pick-target"]
    assert ("floored" in pick.detail) == odds


def test_the_computer_plays_its_turn_waits_after_an_undo_and_can_be_taken_over(window, qtbot):
    page = shown(window, seated("brutal-ball", north="novice"))
    match, pilot = page.match, hurry(page)
    qtbot.waitUntil(lambda: match.game.standing(match.state).acting == "south", timeout=PATIENCE)
    assert len(match.done) > 5 and pilot.cue is None and seats(reopened(match).state) == {"north": "novice"}
    window.undo()
    count = len(match.done)
    qtbot.wait(300)
    assert len(match.done) == count and "paused" in words(page.corner.bar)
    visible(page, "pause-computer").click()
    qtbot.waitUntil(lambda: len(match.done) > count, timeout=PATIENCE)
    page.corner.edit_seats()
    for form in dialog().findChildren(Form):
        form.set_values({"seat-north": ""})
    dialog().accept()
    assert seats(match.state) == {} and not page.corner.bar.isVisible()


def test_a_roll_on_which_a_person_may_spend_waits_for_that_person(window, qtbot):
    page = shown(window, seated("skirmish", red="club"))
    match, pilot = page.match, hurry(page)
    match.begin(match.game.prospects(match.state, "")[0].actions()[0])
    match.roll_to_end()
    for _ in range(40):
        qtbot.waitUntil(lambda: pilot.cue is None or pilot.declared, timeout=PATIENCE)
        if pilot.declared:
            break
        if match.step:
            match.roll_to_end()
        else:
            who = next(iter(match.game.actors(match.state)), "")
            match.begin(match.game.prospects(match.state, who)[-1].actions()[0])
    step = match.step
    qtbot.wait(200)
    assert match.step is step and step.owner == "red" and "blue" in {offer.owner for offer in step.spends()}
    assert {offer.owner for offer in step.spends() if offer.name in page.desk.declared.spends} <= {"red"}


@pytest.mark.parametrize("game", GAME_TITLES)
def test_play_the_computer_seats_it_everywhere_but_first(window, game):
    window.requests.play_computer.emit(game)
    dialog().accept()
    match = front_page(window).match
    assert seats(match.state) == dict.fromkeys(list(match.game.standing(match.state).scores)[1:], "club")


def test_the_review_finds_a_random_coachs_faults_and_tries_again_in_another_tab(window, qtbot):
    match, (_, careless) = Duel("skirmish", ["club", "random"], [], seed=2, short=True).play(2)
    page, count = shown(window, match), len(match.done)
    visible(page, "review").click()
    sheet = page.corner.sheet
    qtbot.waitUntil(lambda: sheet.review.done == 1, timeout=PATIENCE)
    review = sheet.review
    assert len(review.chances) == count + 1 and review.chances[-1][careless.team] == 0
    assert max(review.lost, key=review.lost.get) == careless.team
    assert sum(review.luck.values()) == pytest.approx(0, abs=1e-9) and "estimates" in words(sheet)
    keys("1")
    assert page.desk.looking_at == review.turnings[0].deed
    visible(sheet, "go").click()
    assert front_page(window).match.state == match.state_at(review.turnings[0].deed) and len(match.done) == count


def test_with_miniatures_the_review_counts_the_dice_alone(window, qtbot):
    game = game_named("brutal-ball")
    match = Match.new(game, MatchPlan(rosters=sample_rosters(game.name), house_rules=game.house_rules(), board=False))
    match.rng = Random(1)
    match.begin(FreeCheck(name="Foul", team="north", pool=(4, 0), against=(2, 0)))
    match.roll()
    page = shown(window, match)
    page.corner.review()
    sheet = page.corner.sheet
    qtbot.waitUntil(lambda: sheet.review.done == 1, timeout=PATIENCE)
    assert not sheet.review.chances and "only the dice" in words(sheet)
    assert [dice.rolled for dice in sheet.review.dice.values()] == [1, 0, 0, 0]
