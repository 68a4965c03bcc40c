import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from carambola.engine.answers import Answer
from carambola.events.entrants import SignUp, add_entrants
from carambola.files.opening import encode, open_file
from carambola.files.recovery import abandoned_work
from carambola.files.settings import read_settings
from support.event_play import event_of
from support.window import close_window, dialog, front_page, notices, open_window, pick_file, press, words

HIT = Answer(dice=(6, 5))


def holds(path, document):
    return encode(open_file(path).document) == encode(document)


def sign(window):
    notices(window)
    return window.tools.sign.text() if window.tools.sign.isVisible() else None


def crash(window):
    """Leaves its autosaves behind, as a killed program would."""
    window.host.secure()
    for work in list(window.host.works):
        window.host.close(work, keep_autosaves=True)
    window.start_page.refresh()


def test_save_writes_the_throw_in_progress(window, match, match_file):
    assert sign(window) == "Saved"
    match.answer(HIT)
    assert sign(window) == "Unsaved" and window.isWindowModified()
    press(window, "Unsaved")
    assert sign(window) == "Saved" and holds(match_file, match)
    assert open_file(match_file).document.step.name == "agility"


def test_a_situation_is_never_saved_over(window, situation, tmp_path):
    copy = Path(shutil.copy(situation, tmp_path))
    window.open_path(copy)
    assert sign(window) is None
    front_page(window).document.answer(HIT)
    window.save()
    pick_file(tmp_path / "mine")
    assert copy.read_bytes() == situation.read_bytes()
    assert holds(tmp_path / "mine.carambola", front_page(window).document)
    assert read_settings().recent[0] == str(tmp_path / "mine.carambola")


def test_an_untouched_example_closes_without_a_question_or_an_autosave(window, situation):
    window.open_example(situation)
    crash(window)
    assert abandoned_work() == []
    window.open_example(situation)
    assert window.close() and dialog() is None
    assert read_settings().recent == ()


def log_out(window):
    session = Mock(**{"allowsInteraction.return_value": True})
    window.end_session(session)
    session.cancel.assert_called_once()


@pytest.mark.parametrize("close", [lambda w: w.menus.close_tab.trigger(), lambda w: w.close(), log_out])
@pytest.mark.parametrize("answer", ["Cancel", "Save", "Close without saving"])
def test_every_way_of_closing_asks(window, match, match_file, own_home, close, answer):
    match.answer(HIT)
    close(window)
    press(dialog(), answer)
    assert dialog() is None
    assert (match in window.host.documents()) == (answer == "Cancel")
    assert holds(match_file, match) == (answer == "Save")
    window.host.secure()
    assert any(own_home.glob("autosave/*/*.json")) == (answer == "Cancel")


def test_cancelling_the_last_question_keeps_everything(window, match):
    match.answer(HIT)
    window.show_document(event := event_of(2))
    window.close()
    press(dialog(), "Close without saving")
    press(dialog(), "Save")
    dialog().reject()
    assert window.isVisible() and window.host.documents() == [match, event]
    crash(window)
    assert len(abandoned_work()) == 2


def test_a_logout_that_will_not_wait_leaves_the_work_to_recover(window, match, own_home):
    match.answer(HIT)
    window.end_session(Mock(**{"allowsInteraction.return_value": False}))
    assert holds(max(own_home.glob("autosave/*/0*.json")), match)


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "read-only"), (errno.EIO, "check that it is plugged in")],
)
def test_a_failing_disk_gives_its_cause_and_save_as(window, match, match_file, tmp_path, monkeypatch, code, cause):
    before = match_file.read_bytes()
    match.answer(HIT)
    window.host.secure()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", Mock(side_effect=OSError(code, os.strerror(code))))
        window.close()
        press(dialog(), "Save")
    assert cause in words(dialog()) and window.isVisible()
    assert match_file.read_bytes() == before and list(tmp_path.iterdir()) == [match_file]
    press(dialog(), "Save as…")
    pick_file(tmp_path / "elsewhere.carambola")
    assert holds(tmp_path / "elsewhere.carambola", match) and not window.isVisible()


def test_a_pulled_stick(window, match, match_file, tmp_path):
    shutil.rmtree(tmp_path)
    match.answer(HIT)
    window.save()
    assert "USB stick" in words(dialog()) and sign(window) == "Unsaved"


def test_a_file_that_someone_else_changed_is_replaced_only_on_request(window, match, match_file):
    match_file.write_bytes(theirs := match_file.read_bytes() + b"\n")
    match.answer(HIT)
    window.save()
    assert "has changed since" in words(dialog()) and match_file.read_bytes() == theirs
    press(dialog(), "Replace it")
    assert holds(match_file, match)
    window.undo()
    window.save()
    assert dialog() is None and holds(match_file, match)


def test_a_second_window_warns_on_opening_and_asks_on_saving(window, match, match_file):
    second = open_window()
    second.open_path(match_file)
    assert "also open in another window" in notices(second)[0]
    front_page(second).document.answer(HIT)
    second.save()
    assert "open in another tab or window" in words(dialog()) and holds(match_file, match)
    close_window(second)


def test_save_as_over_another_tab_s_file_asks(window, match, match_file, event_file):
    window.open_path(event_file)
    window.save_as()
    pick_file(match_file)
    assert "open in another tab or window" in words(dialog()) and holds(match_file, match)


def test_a_match_comes_back_at_the_very_step_and_saves_to_its_file(window, match, match_file):
    match.answer(HIT)
    crash(window)
    assert dialog() is None and "A container through Drax" in words(window.start_page)
    press(window.start_page, "Recover")
    back = front_page(window).document
    assert encode(back) == encode(match) and back.step.name == "agility" and sign(window) == "Unsaved"
    assert abandoned_work() == []
    window.save()
    assert dialog() is None and holds(match_file, match)


def test_an_event_that_was_never_saved_comes_back_twice(window):
    window.show_document(event_of(2))
    for name in ("Ana", "Íñigo"):
        add_entrants(event := front_page(window).document, [SignUp(name)])
        crash(window)
        press(window.start_page, "Recover")
        assert encode(front_page(window).document) == encode(event)


def test_opening_the_older_file_points_to_the_recovered_work(window, match, match_file):
    match.answer(HIT)
    crash(window)
    window.open_path(match_file)
    assert "recover them on the start page" in notices(window)[0]


def test_recovered_work_is_discarded_only_after_a_confirmation(window, match):
    match.answer(HIT)
    crash(window)
    press(window.start_page, "Discard…")
    assert abandoned_work()
    press(dialog(), "Discard")
    assert abandoned_work() == []


def test_an_autosave_that_fails_says_so(window, own_home, match, qtbot):
    (own_home / "autosave").touch()
    match.answer(HIT)
    qtbot.waitUntil(lambda: sign(window) == "Save now")
    assert notices(window)[0].startswith("Autosave is not working")


def test_a_killed_program_loses_at_most_its_last_change():
    script = Path(__file__).parents[2] / "kill.py"
    run = subprocess.run([sys.executable, script, "--times", "3"], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert run.stdout.startswith("3 kills") and run.stdout.endswith(" 0 failed\n")
