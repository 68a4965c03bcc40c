import pytest

from carambola.brutal_ball import turns
from carambola.engine.notes import note
from carambola.engine.setup import Setup, Team
from carambola.events.entrants import SignUp, edit_entrant
from carambola.events.event import change_settings
from carambola.events.seating import swap
from carambola.files.opening import encode, open_file
from carambola.files.teams import sample_rosters
from carambola.skirmish.rounds import Award, EndMatch
from support.event_play import current, seating
from support.event_window import keys, paired_page, write
from support.window import dialog, front_page, notices, pick_file, press, words


def started(window, page, *, board=True):
    press(page, "Play this table")
    dialog().options.set_values({"board": board})
    press(dialog(), "Start the match")
    return front_page(window).document


def finish(match, red=5, blue=2):
    for action in (Award(team="red", points=red), Award(team="blue", points=blue), EndMatch()):
        match.begin(action)


def first_scores(page):
    return [seat.score for seat in current(page.document)[0].seats]


def test_a_tables_match_is_ready_and_its_result_comes_back_once(window):
    page = paired_page(window)
    event, team = page.document, sample_rosters("skirmish")[2]
    edit_entrant(event, current(event)[0].entrants[1], SignUp("Zoe", "", team.name), [team])
    change_settings(event, event.details.edited(odds=False), event.house_rules.edited(rounds=3))
    match = started(window, page)
    assert [each.name for each in match.state.all(Team)] == seating(event)[0]
    assert [member.name for member in match.game.rosters(match.state)["blue"].members] == [
        each.name for each in team.members
    ]
    assert (match.state.get(Setup).odds, match.game.standing(match.state).rounds) == (False, 3)
    window.show_document(event)
    press(page, "Play this table")
    assert front_page(window).document is match
    finish(match)
    page.tick()
    assert first_scores(page) == [5, 2]
    assert "wins" in notices(window)[-1]
    event.undo()
    window.show_document(event)
    page.tick()
    assert first_scores(page) == [None, None]
    press(page, "Take the match's result")
    assert first_scores(page) == [5, 2]


def test_a_corrected_match_corrects_its_table(window):
    page = paired_page(window)
    match = started(window, page)
    finish(match)
    page.tick()
    for change, expected in (
        (lambda: match.begin(Award(team="blue", points=7)), [5, 9]),
        (match.undo, [5, 2]),
        (page.document.undo, [5, 9]),
    ):
        change()
        page.tick()
        assert first_scores(page) == expected


def test_a_typed_result_is_not_overwritten_and_an_unfinished_match_asks(window):
    page = paired_page(window)
    match = started(window, page, board=False)
    window.show_document(page.document)
    press(page, "Take the match's result")
    assert "has not ended" in words(dialog())
    dialog().reject()
    keys(window, "Ctrl+F")
    write(window, "1 9 9\n")
    finish(match)
    page.tick()
    assert first_scores(page) == [9, 9]


def test_the_result_comes_back_after_both_files_were_saved_and_reopened(window, tmp_path):
    page = paired_page(window)
    started(window, page)
    for name in ("match", "event"):
        window.save()
        pick_file(tmp_path / f"{name}.carambola")
        window.close_front()
    window.open_path(tmp_path / "match.carambola")
    finish(front_page(window).document, 1, 4)
    window.save()
    window.open_path(tmp_path / "event.carambola")
    page = front_page(window)
    assert first_scores(page) == [1, 4]
    window.undo()
    swap(page.document, 1, *current(page.document)[0].entrants)
    page.matches.take_from_file(tmp_path / "match.carambola")
    assert first_scores(page) == [4, 1]
    window.undo()
    swap(page.document, 1, *(table.entrants[0] for table in current(page.document)[:2]))
    page.matches.take_from_file(tmp_path / "match.carambola")
    assert "not the match of any table" in notices(window)[-1]


def test_another_events_match_is_ignored(window):
    page = paired_page(window)
    finish(started(window, paired_page(window)))
    page.tick()
    assert first_scores(page) == [None, None]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_brutal_ball_final_is_played_at_its_goals_with_sudden_death(window, size):
    page = paired_page(window, size, "brutal-ball", system="knock-out")
    match = started(window, page, board=False)
    table = current(page.document)[0]
    assert [team.id for team in match.state.all(Team)] == [seat.goal for seat in table.seats]
    for _ in range(8):
        match.begin(turns.NextRound())
    page.tick()
    assert not current(page.document)[0].started
    with match.edit(note("remarked")) as play:
        play.state.update(turns.Coach, table.seats[-1].goal, score=3)
    match.begin(turns.NextRound())
    page.tick()
    assert first_scores(page) == [0] * (size - 1) + [3]


@pytest.mark.parametrize("edited_here", [False, True])
def test_the_result_is_taken_from_the_file_that_came_back(window, tmp_path, edited_here):
    page, path = paired_page(window), tmp_path / "table.carambola"
    match = started(window, page)
    window.save()
    pick_file(path)
    if edited_here:
        match.begin(Award(team="blue", points=1))
    window.show_document(page.document)
    dialog()
    finish(elsewhere := open_file(path).document)
    path.write_bytes(b"".join(encode(elsewhere)))
    page.rounds.take.click()
    if edited_here:
        press(dialog(), "Open the file again")
    assert dialog() is None and first_scores(page) == [5, 2]
