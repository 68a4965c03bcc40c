import time

import pytest

from carambola.engine.setup import Setup
from carambola.events import clock
from carambola.events.event import change_settings
from carambola.events.laptops import send_round, sent_to
from carambola.events.lists import list_of, set_lists
from carambola.events.records import Entrant, Source
from carambola.events.rounds import pair_next_round
from carambola.files.opening import open_file
from carambola.files.teams import sample_rosters, write_team
from carambola.skirmish.rounds import EndMatch
from support.event_play import current, event_of, play_file
from support.event_window import cells, keys, paired_page, shown, write
from support.window import dialog, front_page, notices, pick_file, press, words

FIRST, SECOND, *_ = sample_rosters("skirmish")


def list_column(page):
    column = [heading.title for heading in page.entrants.grid.cells.headings].index("List")
    return [row[column].split(" · ")[0] for row in cells(page.entrants.grid)]


def test_list_files_go_to_their_entrants_and_are_checked(window, tmp_path):
    page = shown(window, event_of(["Ana Ruiz", "Bea", "Cleo"], limit=50))
    paths = [tmp_path / name for name in ("ana.json", "lista de Bea.json", "ball.json", "whose.json")]
    write_team(paths[0], "skirmish", FIRST.but(name="X-Men"))
    write_team(paths[1], "skirmish", SECOND.but(name="X-Men", members=SECOND.members * 2, level_limit=999))
    write_team(paths[2], "brutal-ball", sample_rosters("brutal-ball")[0])
    write_team(paths[3], "skirmish", FIRST)
    page.entrants.attach_lists(paths)
    assert "ball.json: it is a list for another game" in words(dialog())
    dialog().owners.set_values({str(paths[3]): "1"})
    press(dialog(), "Attach the lists")
    assert "two lists" in dialog().problem.text()
    dialog().owners.editors[str(paths[3])].write(None)
    press(dialog(), "Attach the lists")
    assert list_column(page) == ["Legal", "Illegal", "Missing"]
    assert "Legal lists: 1 of 3" in words(page)
    page.entrants.grid.go_to(1)
    press(page, "List…")
    assert "over the limit of 50" in words(dialog())
    press(dialog(), "From a file…")
    pick_file(paths[3])
    press(dialog(), "Use this list")
    assert (list_column(page)[1], list_of(page.document.state, "2")) == ("Legal", FIRST)


def test_an_edited_team_is_flagged_and_reaches_the_match(window, monkeypatch):
    page, edited = paired_page(window, 2), FIRST.but(members=FIRST.members[:1])
    set_lists(page.document, {current(page.document)[0].entrants[0]: FIRST}, Source.LIBRARY)
    monkeypatch.setattr(window.host, "library_rosters", lambda game: [edited])
    keys(window, "Ctrl+1")
    assert sorted(list_column(page)) == ["Edited in your teams", "Missing"]
    keys(window, "Ctrl+2", "Ctrl+J")
    assert ("Edited in your teams" in words(dialog()), "No list" in words(dialog())) == (True, True)
    keys(window, "Return")
    match = front_page(window).document
    assert [len(each.members) for each in match.game.rosters(match.state).values()] == [1, 0]
    assert front_page(window).face.text() == "1:30:00"


def test_a_round_is_sent_and_collected_in_three_keys(window, tmp_path):
    page = paired_page(window, 4)
    send_round(page.document, 1, tmp_path, board=False)
    write(window, "1 3 2\n2 1 0\n")
    keys(window, "Ctrl+R", "Ctrl+T", "Return")
    assert clock.is_running(page.document.state)
    first, second = sorted(sent_to(page.document.state, 2).iterdir())
    assert (first.parent.parent, open_file(first).document.state.get(Setup).board) == (tmp_path, False)
    play_file(first, 9, 4)
    play_file(second, 2, 6, end=False)
    keys(window, "Ctrl+G")
    assert ("1 result was recorded" in words(dialog()), "Unfinished" in words(dialog())) == (True, True)
    press(dialog(), "Record this score")
    keys(window, "Escape")
    assert [[seat.score for seat in table.seats] for table in current(page.document)] == [[9, 4], [2, 6]]
    keys(window, "Ctrl+G")
    assert (dialog(), "Every table has its result" in notices(window)[-1]) == (None, True)


def test_a_laptop_shows_the_clock_and_the_way_back(window, tmp_path):
    event = event_of(2, title="Spring open", minutes=60)
    pair_next_round(event)
    window.open_path(next(send_round(event, 1, tmp_path, board=False).folder.iterdir()))
    page = front_page(window)
    assert (page.face.text(), "Spring open · When the match ends, save it" in words(page)) == ("1:00:00", True)
    press(page.bar, "Start the clock")
    assert 3590 < clock.seconds_left_at_table(page.match.state.get(Setup).event_round, time.time() + 5) < 3596
    page.match.begin(EndMatch())
    page.tick()
    assert "The match has ended. Save it" in words(page)


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
def test_a_table_is_told_that_time_is_up_and_ends_its_match_from_the_bar(window, tmp_path, game):
    event = event_of(2, game, minutes=60)
    pair_next_round(event)
    sent = send_round(event, 1, tmp_path, board=True, start_clock=time.time() - 3700)
    window.open_path(next(sent.folder.iterdir()))
    page = front_page(window)
    assert "Time is up for this round. When the match ends" in words(page)
    press(page.bar, "End the match now")
    press(dialog(), "End the match")
    page.tick()
    assert (page.match.game.standing(page.match.state).finished, page.end.isVisible()) == (True, False)
    assert "Time is up" not in words(page)


def test_a_fixed_table_is_typed_beside_the_name(window):
    page = shown(window, event_of("AB"))
    change_settings(page.document, page.document.details.edited(table_names=("", "The docks")))
    grid = page.entrants.grid.cells
    fixed = grid.index(0, [heading.title for heading in grid.headings].index("Table"))
    assert (grid.setData(fixed, "x"), grid.setData(fixed, " 2")) == (False, True)
    assert page.document.state.get(Entrant, "1").table == 2
    keys(window, "Ctrl+R")
    assert cells(page.rounds.grid)[0][0] == "2 (The docks)"
