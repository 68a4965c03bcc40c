"""Charges, groups, fouls, dirty tricks, riding and the club's own checks, in the window."""

import pytest
from PySide6.QtCore import Qt

from carambola.brutal_ball import pitch
from carambola.brutal_ball.club_rules import Upshot
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.marks import TrickMark
from carambola.brutal_ball.records import Player
from carambola.engine.match import Match
from carambola_desktop.brutal_ball.club_forms import ChecksDialog, EventsDialog
from support.brutal_ball_tables import loose, match_state, player, where
from support.brutal_ball_window import Coach, sample_match
from support.match_window import keys, visible
from support.window import dialog, words

Key = Qt.Key
ANA, ORC = player("ana", "west", 5, 10, "large"), player("orc", "east", 9, 10)


def coach_of(window, *pieces, **options):
    return Coach(window, Match(GAME, match_state(*pieces, **options)))


def test_a_click_on_a_distant_rival_charges_and_the_defender_is_quoted_his_own_chance(window):
    coach = coach_of(window, ANA, ORC, training=1, ana={"block": 7, "charge": 3})
    coach.click("ana")
    coach.hover("orc")
    assert coach.scene.preview.tag.text.startswith("Charge: 3 squares, running · success ")
    coach.click("orc")
    assert "7\u00a0D6 + 3\u00a0DX" in words(coach.page.side)
    keys("30")
    offer = visible(coach.page, "reroll-reroll-against").command
    assert offer.detail == "Block: 4% in their favour"
    keys("00")
    assert visible(coach.page, "reroll-reroll-against").command.detail == "Wound: 60% in their favour"


def test_tackle_zones_are_shown_while_moving(window):
    coach = coach_of(window, ANA, ORC)
    coach.click("ana")
    [zones] = [wash for wash in coach.scene.preview.shading.washes if wash.hatched]
    assert sorted(zones.squares) == sorted(pitch.around((9, 10)))


def test_an_opening_round_takes_twelve_keys(window):
    coach = Coach(window, sample_match())
    keys("f1x", "f2x", "f3x", "f4x")
    assert sum(each.at is not None for each in coach.match.state.all(Player)) == 44
    assert GAME.standing(coach.match.state).round == 2


def test_several_players_move_with_one_click_and_one_undo(window):
    coach = coach_of(window, ANA, player("bea", "west", 5, 12), player("cai", "west", 5, 5))
    before = coach.match.state
    coach.click("ana")
    coach.click("bea", Qt.KeyboardModifier.ControlModifier)
    coach.click((9, 11))
    assert [where(coach.match.state, id)[1:] for id in ("ana", "bea", "cai")] == [(9, 10), (9, 12), (5, 5)]
    window.undo()
    assert coach.match.state == before


@pytest.mark.parametrize("board", [True, False])
def test_a_trick_is_chosen_paid_for_and_marked(window, board):
    coach = coach_of(window, ANA, ORC, referee="on", training=1, board=board)
    coach.desk.select("ana")
    keys("d")
    dialog().choose("mutation")
    assert not dialog().accept_button.isEnabled() and "only from an event" in words(dialog())
    dialog().choose("curse")
    dialog().accept_button.click()
    assert coach.match.step.name == "foul-check" and visible(coach.page, "tie").text() == "No six"
    keys("0")
    assert "orc: Curse †" in words(coach.page.side) and (not board or coach.scene.pieces["orc"].signs == "†")
    assert "Foul check for ana: 0 sixes on 1" in coach.page.log.toPlainText()
    coach.by_hand("end-trick")
    dialog().accept_button.click()
    assert not coach.match.state.all(TrickMark)


@pytest.mark.parametrize("board", [True, False])
def test_a_player_climbs_on_and_his_mount_is_sent_off(window, board):
    coach = coach_of(window, ANA, player("imp", "west", 4, 10, "small"), referee="on", board=board)
    coach.desk.select("imp")
    keys("y", "p")
    assert where(coach.match.state, "imp") == "carried"
    coach.desk.select("ana")
    coach.command("foul").run()
    dialog().accept_button.click()
    keys("1", *[Key.Key_Return] * (not board), "p")
    assert where(coach.match.state, "ana") == "sent-off" and "standing" in where(coach.match.state, "imp")


def test_the_club_defines_a_check_and_an_events_table_once_and_each_is_one_key_away(window):
    coach = coach_of(window, ANA, ORC)
    visible(coach.page, "house-rules").click()
    rules = dialog()
    visible(rules, "checks").click()
    editor = rules.findChild(ChecksDialog)
    editor.forms[0].editors["name"].write("Keep the ball")
    editor.forms[1].editors["own/attribute"].write("ball")
    editor.forms[3].editors["failure"].write(Upshot.KNOCKED_DOWN)
    editor.accept_button.click()
    visible(rules, "events").click()
    table = rules.findChild(EventsDialog)
    table.text.setPlainText("2-12 Rain\n7 Snow")
    table.accept_button.click()
    assert "share the result 7" in table.problem.text()
    table.text.setPlainText("2-6 Rain\n7-12 Snow")
    table.accept_button.click()
    rules.accept_button.click()
    coach.click("ana")
    keys("1", "01", "v", "2")
    assert pools_in(coach.match.done[-2]) == [[6, 0], [1, 0]] and where(coach.match.state, "ana") == ("prone", 5, 10)
    assert "Event 7–12: Snow" in coach.page.log.toPlainText()


def pools_in(deed):
    return [deed.entries[0].args[side] for side in ("pool", "against")]


def test_a_kick_is_never_called_a_throw_in_spanish(window):
    window.appearance.choose_language("es")
    coach = coach_of(window, ANA, loose("ball", 6, 10))
    coach.click("ana")
    keys("k")
    coach.click((12, 10))
    shown = words(coach.page.side.wizard)
    keys("10", "4")
    assert "lanza" not in (shown + coach.page.log.toPlainText()).lower()
