"""What is asked, or said, before a result or a game is lost."""

import datetime
import time

from carambola.events import clock
from carambola.events.queries import attending
from carambola.events.records import Basis, Scoring
from carambola_desktop.events.printouts import printouts_of
from support.event_play import current, event_of, seating
from support.event_window import keys, paired_page, shown, write
from support.window import dialog, front_page, notices, press, words


def scores(page):
    return [[seat.score for seat in table.seats] for table in current(page.document)]


def test_pairing_again_asks_and_says_when_games_are_under_way(window):
    page = paired_page(window, 12)
    before = seating(page.document)
    keys(window, "Ctrl+K")
    press(page, "Pair again")
    assert "under way" in words(dialog())
    keys(window, "Escape")
    assert seating(page.document) == before


def test_down_and_enter_pass_over_recorded_tables_and_a_change_is_told(window):
    page = paired_page(window, 8)
    write(window, "3 5 5\n1 9 4\n")
    keys(window, "Down")
    write(window, "7\n2\n6\n1\n")
    assert scores(page) == [[9, 4], [7, 2], [5, 5], [6, 1]]
    keys(window, "Up")
    write(window, "8\n")
    assert "A recorded result was changed" in notices(window)[-1]


def test_an_unlikely_score_is_asked_about_wherever_it_is_typed(window):
    page = paired_page(window, 4)
    write(window, "1 120 8\n")
    assert "120" in words(dialog())
    keys(window, "Return", "Escape", "Down")
    write(window, "130\n")
    keys(window, "Return", "Ctrl+L")
    write(window, "140\n")
    assert ("140" in dialog().problem.text(), scores(page)) == (True, [[None, None]] * 2)
    keys(window, "Return", "Ctrl+F")
    write(window, "2 900 8\n")
    press(dialog(), "Record it anyway")
    assert scores(page) == [[140, None], [900, 8]]


def test_a_no_show_is_offered_to_be_dropped_before_the_next_round(window):
    page = paired_page(window, 4)
    absent = current(page.document)[0].entrants[0]
    write(window, "1 f\n2 3 1\n")
    keys(window, "Ctrl+R")
    assert "forfeited round 1" in words(dialog())
    keys(window, "Return")
    assert absent not in attending(page.document.state, 2)
    assert [len(table) for table in seating(page.document)] == [2, 1]


def test_a_new_event_has_today_a_limit_and_a_fair_score_for_forfeits(window):
    window.new_event()
    press(dialog(), "Create the event")
    event = front_page(window).document
    assert (event.details.date, event.details.limit) == (datetime.date.fromtimestamp(time.time()), 50)
    assert event.state.get(Scoring).bye_as_winners


def test_the_settings_keep_what_is_not_touched_and_take_the_options(window):
    page = shown(window, event_of(8, cut=4))
    before = page.document.state
    page.edit_settings()
    dialog().tabs.setCurrentIndex(1)
    press(dialog(), "Apply")
    assert page.document.state == before
    page.edit_settings()
    dialog().details.set_values({"date": datetime.date(2027, 3, 6), "venue": " Ronda "})
    dialog().tabs.setCurrentIndex(1)
    tables = dialog().tables
    assert len(tables.scenarios.editors) == 5
    tables.scenarios.set_values({"2": "the-relic"})
    tables.names.setPlainText("Docks\n\nRoof\n")
    press(dialog(), "Apply")
    details = page.document.details
    assert (details.scenarios, details.table_names) == (("", "the-relic"), ("Docks", "", "Roof"))
    assert page.summary.text().endswith("6 March 2027 · Ronda")


def test_points_by_placing_are_set_for_each_size_of_table(window):
    page = shown(window, event_of(7, "brutal-ball"))
    page.edit_settings()
    dialog().basis.editors["basis"].write(Basis.PLACING)
    dialog().placings["of_three"].set_values({"1-of-3": 5})
    press(dialog(), "Apply")
    scoring = page.document.state.get(Scoring)
    assert (scoring.basis, scoring.of_three, scoring.of_four) == (Basis.PLACING, (5, 2.5, 1), (4, 3, 2, 1))


def test_the_projector_calls_time_and_names_the_champion(window):
    page = paired_page(window, 6, rounds=1)
    page.toggle_projector()
    write(window, "2 9 1\n")
    assert page.projector.banner() == ""
    clock.add_minutes(page.document, -91)
    assert page.projector.banner() == "Time! Still playing: tables 1, 3"
    write(window, "1 2 1\n3 2 1\n")
    assert page.projector.banner() == f"Champion: {seating(page.document)[1][0]}"
    page.toggle_projector()


def test_a_league_is_drawn_in_advance_to_print_its_fixtures(window):
    page = shown(window, event_of(7, "brutal-ball", rounds=3))
    assert printouts_of(page.document.state) == ["Standings", "Fixture list", "Check-in list"]
    page.event_menus.print_out("Fixture list")
    press(dialog(), "Draw the fixtures in advance")
    assert (page.document.details.drawn_in_advance, dialog().report.title) == (True, "Fixture list")
