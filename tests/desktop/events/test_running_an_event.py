"""Whole events through the widgets, and each thing that an organiser does on the way."""

import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from carambola.events import clock
from carambola.events.entrants import SignUp
from carambola.events.progress import is_over
from carambola.events.queries import last_round
from carambola.events.records import Entrant, Scoring, Table
from carambola.files.teams import sample_rosters
from support.event_play import current, event_of, given_round, ranking, seating
from support.event_window import cells, keys, paired_page, shown, write
from support.window import dialog, front_page, notices, pick_file, press, words

NAMES = ["Ana", "Bea", "Cleo", "Dara", "Eli", "Íñigo"]


def scores(page):
    return [["F" if seat.forfeit else seat.score for seat in table.seats] for table in current(page.document)]


def strength(name):
    return 10 - NAMES.index(name)


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
def test_a_three_round_event(window, qtmodeltester, tmp_path, game):
    window.new_event()
    dialog().game.set_value(game)
    dialog().form.set_values({"title": "Cup & <b>plate</b>", "rounds": 3})
    dialog().names.setPlainText("\n".join(NAMES[:5]))
    press(dialog(), "Create the event")
    page = front_page(window)
    grids = (page.entrants.grid, page.rounds.grid, page.rounds.ranking, page.standings.grid)
    write(window, "Íñigo\n")
    assert [row[0] for row in cells(page.entrants.grid)] == NAMES
    for round in (1, 2, 3):
        keys(window, "Ctrl+R")
        assert page.front is page.rounds
        assert sorted(name for table in seating(page.document) for name in table) == NAMES
        qtmodeltester.check(page.rounds.grid.model())
        if round == 2:
            keys(window, "Down")
        for table, names in zip(current(page.document), seating(page.document), strict=True):
            typed = [str(strength(name)) for name in names]
            write(window, "\n".join(typed) + "\n" if round == 2 else f"{table.number} {' '.join(typed)}\n")
        assert scores(page) == [list(map(strength, names)) for names in seating(page.document)]
    press(page, "Final standings")
    keys(window, "Home")
    assert cells(page.standings.grid)[0][:4] == ["1", "Ana", "", "9" if game == "skirmish" else "30"]
    assert "First place: Ana" in words(page)
    assert f"Ahead of {ranking(page.document)[1]}" in words(page)
    for grid in grids:
        qtmodeltester.check(grid.model())
    final = page.document.state
    window.save()
    pick_file(tmp_path / "cup.carambola")
    window.close_front()
    window.open_path(tmp_path / "cup.carambola")
    page = front_page(window)
    assert (page.document.state, page.front, page.title()) == (final, page.standings, "Cup & <b>plate</b>")
    press(page, "Pair an extra round")
    assert page.rounds.round == 4
    while page.document.can_undo():
        assert page.describe_undo()
        page.show_part(page.parts[len(page.document.done) % 3])
        window.undo()
    assert page.document.state.all(Entrant) == []


def test_the_line_finds_a_seat_previews_a_result_and_refuses_nonsense(window):
    event = event_of(NAMES)
    given_round(event, {"Ana": None, "Bea": None}, {"Cleo": None, "Íñigo": None}, {"Dara": None})
    page = shown(window, event)
    write(window, "ini\n")
    assert (page.rounds.answer.text(), page.rounds.grid.table.number) == ("Íñigo: table 2, against Cleo.", 2)
    write(window, "dara\n")
    assert page.rounds.answer.text() == "Dara has a bye."
    write(window, "bea 7 2")
    assert page.rounds.answer.text() == "Table 1: Ana 2 – Bea 7. Bea wins. Enter records it."
    write(window, "\n1 3 3")
    assert "A draw. Enter replaces" in page.rounds.answer.text()
    write(window, "x\n")
    assert "“3x” is not a score" in page.rounds.answer.text()
    assert scores(page) == [[2, 7], [None, None], [None]]


def test_scores_forfeits_and_penalties_from_the_keyboard(window):
    page = paired_page(window)
    keys(window, "Down")
    write(window, "f\n4x\n")
    assert notices(window) == ["“4x” is not a score."]
    write(window, "4\n-1\n")
    assert scores(page) == [["F", None], [4, -1], [None, None]]
    keys(window, "Right")
    write(window, "2\n3\n")
    assert scores(page)[2] == [3, 2]
    keys(window, "Up", "Delete")
    assert scores(page)[1] == [None, None]
    write(window, "\n6")
    keys(window, "Tab")
    write(window, "5")
    dialog().fields[0].penalty.setValue(0.5)
    keys(window, "Return")
    assert [(seat.score, seat.penalty) for seat in current(page.document)[1].seats] == [(6, 0.5), (5, 0)]
    write(window, "play")
    assert page.rounds.entry.text() == "play"


def test_an_old_result_is_corrected_and_the_standings_follow(window):
    event = event_of(NAMES[:2])
    given_round(event, {"Ana": 1, "Bea": 0})
    given_round(event, {"Ana": None, "Bea": None})
    page = shown(window, event)
    page.rounds.rounds.setCurrentIndex(0)
    write(window, "1 0 1\n")
    assert cells(page.rounds.ranking) == [["1", "Bea", "3"], ["2", "Ana", "0"]]
    assert page.rounds.round == 1


def test_a_swap_shows_its_clash_before_and_after(window, qtmodeltester):
    event = event_of(NAMES[:3])
    given_round(event, {"Ana": 1, "Bea": 0}, {"Cleo": None})
    given_round(event, {"Cleo": None, "Ana": None}, {"Bea": None})
    page = shown(window, event)
    keys(window, "Ctrl+I")
    qtmodeltester.check(dialog().grid.model())
    write(window, "zz\n")
    assert dialog().problem.text() == "Choose an entrant."
    dialog().search.setText("be")
    assert cells(dialog().grid) == [["Bea", "Bye", "Bea and Ana met in round 1."]]
    keys(window, "Return")
    assert seating(event) == [["Bea", "Ana"], ["Cleo"]]
    assert [row[-1] for row in cells(page.rounds.grid)] == ["Rematch", "Second bye"]
    assert page.rounds.grid.cells.rows[0][1].fill == "warning_soft"
    press(page, "Pair again")
    press(dialog(), "Pair again")
    assert seating(event) == [["Ana", "Cleo"], ["Bea"]]


def test_a_coach_is_moved_to_an_empty_seat(window):
    page = paired_page(window, 6, "brutal-ball")
    keys(window, "Ctrl+I")
    write(window, "empty\n")
    assert list(map(len, seating(page.document))) == [2, 4]


def test_pairing_with_results_missing_asks_first_and_a_round_can_be_removed(window):
    page = paired_page(window)
    keys(window, "Ctrl+R")
    assert "3 tables have no result" in words(dialog())
    press(dialog(), "Pair anyway")
    assert (page.rounds.round, page.rounds.rounds.tabText(0)) == (2, "Round 1 •")
    next(each for each in page.event_menus.round.actions() if each.text().startswith("Remove")).trigger()
    press(dialog(), "Remove")
    assert (last_round(page.document.state), page.rounds.round) == (1, 1)


def test_a_level_final_asks_who_goes_through(window):
    page = paired_page(window, NAMES[:2], rounds=1, cut=2)
    write(window, "1 9 0\n")
    press(page, "Start the knock-out")
    write(window, "1 4 4\n")
    assert cells(page.rounds.grid)[0][-1] == "Who goes through?"
    keys(window, "Down", "Down", "Return")
    assert is_over(page.document.state)
    keys(window, "Ctrl+3")
    assert cells(page.standings.grid)[0][1:6] == [seating(page.document)[0][1], "", "0", "0–0–1", "Champion"]


def test_entrants_are_edited_ticked_dropped_and_flagged(window, qtmodeltester):
    page = paired_page(window, NAMES[:3])
    keys(window, "Ctrl+1")
    view, model = page.entrants, page.entrants.grid.model()
    qtmodeltester.check(model)
    write(window, "ANA\n")
    assert [row[-1] for row in cells(view.grid)] == ["Entered twice?"] * 2 + [""] * 2
    view.grid.setFocus()
    write(window, "Zoe\n")
    assert [row[0] for row in cells(view.grid)] == [*NAMES[:3], "Zoe"]
    keys(window, "Right", "Right")
    team = sample_rosters("skirmish")[0]
    view.grid.edit(view.grid.currentIndex())
    write(window, team.name + "\n")
    assert page.quick_throw_context() == ("skirmish", page.document.house_rules, [team])
    keys(window, "Right", "Space")
    assert list(map(len, seating(page.document))) == [2, 2]
    press(view, "Drop out")
    assert notices(window)[-1].startswith("Dropping out takes effect after round 1.")
    assert [cell.ticked for cell in view.grid.cells.rows[3][3:6]] == [True, False, False]
    press(view, "Untick all")
    press(view, "Come back")
    assert view.present.text() == "Present for round 2: 1 of 4"
    assert not model.setData(model.index(0, 0), " ")
    assert notices(window)[-1] == "An entrant needs a name."
    press(view, "Remove")
    assert len(page.document.state.all(Entrant)) == 3


def test_a_pasted_or_imported_list_leaves_out_who_is_entered(window, tmp_path):
    page = shown(window, event_of([SignUp("Ana Gil")]))
    QGuiApplication.clipboard().setText("gil ana\nLuis\n")
    press(page, "Paste names")
    assert "1 repeated name is unticked." in words(dialog())
    press(dialog(), "Import")
    (tmp_path / "sheet.csv").write_bytes("Nombre;Club\r\nLuis;Vigo\r\nÍñigo;Lugo\r\n".encode("cp1252"))
    press(page, "Import a sign-up sheet…")
    pick_file(tmp_path / "sheet.csv")
    press(dialog(), "Import")
    assert [row[:2] for row in cells(page.entrants.grid)] == [["Ana Gil", ""], ["Íñigo", "Lugo"], ["Luis", "Vigo"]]
    page.entrants.import_sheet(tmp_path / "gone.csv")
    assert "gone.csv" in notices(window)[-1]


def test_an_event_is_taken_over_from_its_results(window, tmp_path):
    path = tmp_path / "Spring.csv"
    path.write_text("round,table,entrant,score\n1,1,A,3\n1,1,B,x\n1,1,C,1\n")
    window.open_path(path)
    preview = dialog()
    assert not preview.accept_button.isEnabled()
    preview.model.setData(preview.model.index(2, 4), "2")
    assert "3 entrants" in preview.notes.item(0).text()
    preview.game.set_value("brutal-ball")
    press(preview, "Import")
    page = front_page(window)
    assert (page.title(), ranking(page.document)) == ("Spring", ["A", "B", "C"])
    press(page, "Pair round 2")
    assert len(page.document.state.all(Table)) == 2


def test_settings_are_one_step_and_presets_follow_the_fields(window):
    page = paired_page(window)
    press(page, "Settings")
    settings = dialog()
    settings.preset.setCurrentIndex(1)
    assert settings.margins.values()["draw_margin"] == 4
    settings.tie_breaks.shift(1)
    assert settings.preset.currentText() == "Your own"
    settings.tie_breaks.item(2).setCheckState(Qt.CheckState.Unchecked)
    settings.details.set_values({"title": "Cup", "odds": False, "cut": 4})
    press(settings, "House rules…")
    dialog().form.set_values({"rounds": 3})
    press(dialog(), "Apply")
    before = page.document.state
    press(settings, "Apply")
    event = page.document
    assert event.state.get(Scoring) == Scoring(draw_margin=4, tie_breaks=["difference", "scored", "head-to-head"])
    assert (page.title(), event.details.odds, event.details.cut, event.house_rules.rounds) == ("Cup", False, 4, 3)
    window.undo()
    assert event.state == before


def test_the_clock_counts_down_says_when_time_is_up_and_counts_on(window, monkeypatch):
    page, now = paired_page(window, minutes=50), time.time()
    monkeypatch.setattr(clock, "steady_time", lambda: 0)
    monkeypatch.setattr(time, "time", lambda: now)
    press(page, "A minute more")
    keys(window, "Ctrl+K")
    for passed, face in ((61, "49:59"), (3060, "00:00"), (3065, "+00:05")):
        monkeypatch.setattr(time, "time", lambda passed=passed: now + passed)
        monkeypatch.setattr(clock, "steady_time", lambda passed=passed: passed)
        page.tick()
        assert page.clock.face.text() == face
    assert notices(window) == ["Time is up for this round."]
    press(page, "Reset the clock")
    assert page.clock.face.text() == "50:00"


def test_time_is_not_called_once_the_event_is_over(window, monkeypatch):
    page, now = paired_page(window, 2, minutes=50, rounds=1), time.time()
    for passed in (0, 3100):
        monkeypatch.setattr(time, "time", lambda passed=passed: now + passed)
        monkeypatch.setattr(clock, "steady_time", lambda passed=passed: passed)
        if not passed:
            keys(window, "Ctrl+K")
            write(window, "1 5 3\n")
        page.tick()
    assert (page.clock.face.text(), notices(window)) == ("+01:40", [])


def test_the_clock_runs_on_when_the_computer_s_time_is_changed(window, monkeypatch):
    page, now, steady = paired_page(window, minutes=50), time.time(), clock.steady_time()

    def face_after(seconds, put_back=0):
        monkeypatch.setattr(time, "time", lambda: now + seconds - put_back)
        monkeypatch.setattr(clock, "steady_time", lambda: steady + seconds)
        page.tick()
        return page.clock.face.text()

    face_after(0)
    keys(window, "Ctrl+K")
    assert [face_after(600), face_after(601, put_back=3600), face_after(660, 3600)] == ["40:00", "39:59", "39:00"]
    assert [face_after(661, put_back=-7200), face_after(720, -7200)] == ["38:59", "38:00"]
    assert notices(window) == []
