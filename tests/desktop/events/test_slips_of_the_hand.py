"""What an organiser in a hurry does, and must get away with."""

import pytest
from PySide6.QtGui import QGuiApplication

from carambola.events.records import Entrant
from support.event_play import current, event_of, given_round
from support.event_window import cells, keys, paired_page, shown, write
from support.window import dialog, notices, words


def first_scores(page):
    return [seat.score for seat in current(page.document)[0].seats]


def test_undo_takes_back_the_result_or_entrant_that_was_just_typed(window):
    page = paired_page(window)
    write(window, "1 12 8\n")
    keys(window, "Ctrl+Z")
    assert (first_scores(page), page.rounds.entry.text()) == ([None, None], "")
    keys(window, "Ctrl+1")
    write(window, "Zoe\n")
    keys(window, "Ctrl+Z")
    assert (len(page.document.state.all(Entrant)), page.entrants.name.text()) == (6, "")


@pytest.mark.parametrize("key", ["Ctrl+L", "Ctrl+I", "Ctrl+J"])
def test_the_number_that_found_a_table_does_not_join_the_next_result(window, key):
    page = paired_page(window, 24)
    write(window, "1")
    keys(window, key)
    dialog().reject()
    write(window, "2 5 3\n")
    assert [table.number for table in current(page.document) if table.started] == [2]


def test_a_list_pasted_in_the_name_field_is_a_list(window):
    page = shown(window, event_of(0))
    QGuiApplication.clipboard().setText("Ana\nLuis\n")
    keys(window, "Ctrl+V")
    dialog().accept()
    assert [row[0] for row in cells(page.entrants.grid)] == ["Ana", "Luis"]
    QGuiApplication.clipboard().setText("Eva")
    keys(window, "Ctrl+V")
    assert page.entrants.name.text() == "Eva"


@pytest.mark.parametrize("typed", ["villa", "neill", "gil-villa"])
def test_any_part_of_a_surname_finds_its_table(window, typed):
    event = event_of(["Eva Gil-Villaverde O'Neill", "Luis Sevilla"])
    given_round(event, {"Luis Sevilla": None, "Eva Gil-Villaverde O'Neill": None})
    page = shown(window, event)
    write(window, f"{typed} 1.5 1\n")
    assert first_scores(page) == [1, 1.5]


def test_a_penalty_typed_with_a_minus_is_no_bonus(window):
    page = paired_page(window)
    keys(window, "Ctrl+L")
    dialog().fields[0].penalty.setFocus()
    dialog().fields[0].penalty.selectAll()
    write(window, "-2\n")
    assert current(page.document)[0].seats[0].penalty == 2


def test_a_tick_that_moves_people_says_where_they_go(window):
    event = event_of(["Ana", "Bea", "Cleo"])
    given_round(event, {"Ana": None, "Bea": None}, {"Cleo": None})
    page = shown(window, event)
    keys(window, "Ctrl+1")
    page.entrants.grid.cells.rows[0][4].change(False)
    assert notices(window) == []
    page.entrants.grid.cells.rows[0][3].change(False)
    assert notices(window) == ["The seats of round 1 have changed.\nTable 1: Bea, Cleo"]


def test_a_preset_says_whose_it_is(window):
    window.new_event()
    assert "Carambola's suggestion, not a rule" in words(dialog())
    dialog().game.set_value("brutal-ball")
    assert "total points is the game's own rule" in words(dialog())
    dialog().reject()
    paired_page(window).edit_settings()
    dialog().preset.setCurrentIndex(1)
    assert "2017 DC event rules" in words(dialog())
    dialog().margins.editors["draw_margin"].widget.setValue(2)
    assert "the organiser's own" in words(dialog())
