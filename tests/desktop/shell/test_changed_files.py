"""A file that is replaced or deleted while it is open."""

import os

import pytest
from PySide6.QtCore import Qt

from carambola.engine.answers import Answer
from carambola.files.opening import encode, open_file
from support.window import dialog, front_page, notices, press, words

HIT, MISS = Answer(dice=(6, 5)), Answer(dice=(1, 2))


def play_elsewhere(path, answer=HIT):
    theirs = open_file(path).document
    theirs.answer(answer)
    path.write_bytes(b"".join(encode(theirs)))
    return encode(theirs)


def shown(window):
    notices(window)
    return encode(front_page(window).document), window.tools.sign.text()


def test_with_nothing_unsaved_it_is_reloaded_by_itself_and_plays_on(window, match, match_file, qtbot):
    theirs = play_elsewhere(match_file)
    qtbot.waitUntil(lambda: shown(window) == (theirs, "Saved"), timeout=20_000)
    assert dialog() is None and "opened again" in notices(window)[0] and len(window.host.works) == 1
    window.undo()
    assert shown(window)[1] == "Unsaved"
    window.save()
    assert dialog() is None and open_file(match_file).document.step.name == "hit"


def test_opening_it_again_reads_it_even_if_its_size_and_time_are_the_same(window, match, match_file):
    window.host.catch_up()
    was = match_file.stat()
    match_file.write_bytes(match_file.read_bytes().replace(b"Drax", b"Thor"))
    os.utime(match_file, ns=(was.st_atime_ns, was.st_mtime_ns))
    window.open_path(match_file)
    assert front_page(window).title() == "A container through Thor"


def test_a_file_that_was_only_touched_is_left_alone(window, match, match_file):
    os.utime(match_file, (1, 1))
    window.host.catch_up()
    assert front_page(window).document is match and notices(window) == []


def test_with_unsaved_changes_it_asks_once_and_again_on_opening(window, match, match_file, qtbot):
    match.answer(MISS)
    theirs = play_elsewhere(match_file)
    window.host.catch_up()
    assert match_file.name in words(dialog())
    qtbot.keyClick(dialog().focusWidget(), Qt.Key.Key_Return)
    window.host.catch_up()
    assert dialog() is None and shown(window) == (encode(match), "Unsaved")
    window.open_path(match_file)
    press(dialog(), "Open the file again")
    assert dialog() is None and shown(window) == (theirs, "Saved")


@pytest.mark.parametrize("close", [lambda window: window.close_front(), lambda window: window.close()])
@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_the_only_copy_is_not_closed_unasked(window, match, match_file, own_home, close, harm):
    harm(match_file)
    close(window)
    assert "no longer holds it" in words(dialog()) and match_file.name in notices(window)[0]
    press(dialog(), "Cancel")
    window.host.secure()
    assert shown(window) == (encode(match), "Unsaved") and any(own_home.glob("autosave/*/0*.json"))


def test_a_deleted_file_is_written_again_by_save(window, match, match_file):
    match_file.unlink()
    window.host.catch_up()
    window.save()
    assert shown(window) == (encode(open_file(match_file).document), "Saved")


@pytest.mark.parametrize("played", [False, True])
def test_a_file_that_is_taken_away_and_brought_back_is_saved_again(window, match, match_file, played):
    away = match_file.rename(match_file.with_name("stick.carambola"))
    window.host.catch_up(quickly=True)
    assert shown(window)[1] == "Unsaved"
    expected = play_elsewhere(away) if played else encode(match)
    away.rename(match_file)
    window.host.catch_up(quickly=True)
    assert shown(window) == (expected, "Saved")


def test_another_kind_of_file_in_its_place(window, match, match_file, event_file, situation):
    match_file.write_bytes(situation.read_bytes())
    window.host.catch_up()
    assert front_page(window).document is match and "no longer holds a match" in notices(window)[0]
    match_file.write_bytes(event_file.read_bytes())
    window.host.catch_up()
    assert shown(window) == (encode(open_file(event_file).document), "Saved")
