import errno
import queue
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from carambola.events.entrants import SignUp, add_entrants
from carambola.files import autosave
from carambola.files.autosave import GENERATIONS, Autosave
from carambola.files.errors import UnusableFile
from carambola.files.locks import Lock, fingerprint, lock_for
from carambola.files.opening import encode
from carambola.files.recovery import Origin, Slot, abandoned_work, discard, recover
from support.event_play import event_of
from support.held_files import hold_files


class Session:
    def __init__(self):
        self.event, self.reports, self.states = event_of(2), [], []
        self.slot = Slot()
        self.autosave = Autosave(self.slot, self.reports.append)

    def change(self, times=1):
        for _ in range(times):
            add_entrants(self.event, [SignUp(f"Ana {len(self.states)}")])
            self.states.append(self.event.state)
            self.autosave.keep(encode(self.event), Origin("Copa de otoño", "/a/b.carambola", "abc"))
            self.autosave.wait()


@pytest.fixture
def session():
    started = Session()
    yield started
    started.autosave.stop()


def recovered():
    (work,) = abandoned_work()
    try:
        return recover(work.slot)
    finally:
        work.slot.lock.release()


def test_work_is_offered_only_once_its_window_has_gone(session):
    session.change(3)
    assert abandoned_work() == []
    discard(Slot(session.slot.folder.name))
    with pytest.raises(UnusableFile, match="open in another window"):
        recover(Slot(session.slot.folder.name))
    session.autosave.stop()
    (work,) = abandoned_work()
    assert work.title == "Copa de otoño"
    assert work.slot.origin() == Origin("Copa de otoño", "/a/b.carambola", "abc")
    assert recovered().document.state == session.event.state


def test_several_generations_are_kept_and_no_more(session):
    session.change(3 * GENERATIONS)
    session.autosave.stop()
    numbers = [int(path.stem) for path in session.slot.generations()]
    assert numbers[:GENERATIONS] == list(range(3 * GENERATIONS, 2 * GENERATIONS, -1))
    assert len(numbers) <= GENERATIONS + 1


def test_damaged_generations_give_way_to_an_older_one_with_a_warning(session):
    session.change(4)
    session.autosave.stop()
    newest, second, *_ = session.slot.generations()
    newest.write_bytes(b"")
    second.write_bytes(second.read_bytes()[:200])
    session.slot.origin_file.write_bytes(b"\0\0")
    opened = recovered()
    assert opened.document.state == session.states[-3]
    assert opened.warnings == ["The latest autosave was damaged, so an earlier one was used. Check the last steps."]


def test_work_that_cannot_be_read_is_left_until_it_is_discarded(session):
    session.change()
    session.autosave.stop()
    session.slot.generations()[0].write_bytes(b'{"format"')
    with pytest.raises(UnusableFile, match="cut short"):
        recovered()
    discard(abandoned_work()[0].slot)
    assert list(session.slot.folder.parent.iterdir()) == []


def test_forgotten_work_leaves_nothing(session):
    session.change(2)
    session.autosave.forget()
    session.autosave.stop()
    assert list(session.slot.folder.parent.iterdir()) == []


def test_a_full_disk_is_reported_once_and_costs_no_generation(session, monkeypatch):
    def fill_up(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    session.change(2)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_up)
        session.change(2 * GENERATIONS)
    assert session.reports == ["the disk is full"]
    assert sorted(path.name for path in session.slot.folder.iterdir()) == ["000001.json", "000002.json", "origin.json"]
    session.change()
    session.autosave.stop()
    assert session.reports == ["the disk is full", ""]
    assert recovered().document.state == session.event.state


def test_a_file_held_for_a_moment_costs_no_autosave_and_no_alarm(session, monkeypatch):
    session.change()
    hold_files(monkeypatch, times=3)
    session.change()
    assert session.reports == [] and len(session.slot.generations()) == 2


def test_a_failed_autosave_is_written_later_with_no_further_change(monkeypatch):
    monkeypatch.setattr(autosave, "_RETRY", 0.01)
    event, reports = event_of(2), queue.Queue()
    saver = Autosave(Slot(), reports.put)
    hold_files(monkeypatch, times=30)
    saver.keep(encode(event), Origin())
    assert "another program" in reports.get(timeout=30)
    assert reports.get(timeout=30) == ""
    saver.stop()
    assert recovered().document.state == event.state


def test_a_failed_autosave_is_tried_once_more_on_leaving(session, monkeypatch):
    monkeypatch.setattr(autosave, "_RETRY", 1000)
    session.change()
    with monkeypatch.context() as patch:
        hold_files(patch, times=1000)
        session.change()
    session.autosave.stop()
    assert recovered().document.state == session.event.state


def test_a_failed_autosave_does_not_come_back_once_the_work_is_saved(session, monkeypatch):
    with monkeypatch.context() as patch:
        hold_files(patch, times=1000)
        session.change()
        session.autosave.forget()
        session.autosave.wait()
    session.autosave.stop()
    assert abandoned_work() == [] and session.reports[-1] == ""


def test_a_stuck_disk_does_not_stop_play_and_gets_the_latest_state_in_the_end(session, monkeypatch):
    unstuck, write, writers = threading.Event(), Path.write_bytes, set()

    def hang(path, data):
        writers.add(threading.current_thread())
        unstuck.wait()
        write(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", hang)
        patch.setattr(autosave, "_PATIENCE", 0.01)
        session.change(5)
    unstuck.set()
    session.autosave.stop()
    assert threading.current_thread() not in writers
    assert recovered().document.state == session.event.state


def test_one_window_at_a_time_holds_a_file_by_whichever_path(tmp_path):
    first, second = lock_for(tmp_path / "ñ.carambola"), lock_for(tmp_path / "x" / ".." / "ñ.carambola")
    assert first.take() and first.take()
    assert not second.take()
    first.release()
    assert second.take()
    second.release()


def test_a_lock_holds_against_another_process_and_goes_when_that_is_killed(tmp_path):
    holder = (
        "import pathlib, sys; from carambola.files.locks import lock_for;"
        "lock = lock_for(pathlib.Path(sys.argv[1])); print(lock.take(), flush=True); input()"
    )
    lock = lock_for(tmp_path / "match")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holder, tmp_path / "match"], **pipes) as other:
        assert other.stdout.readline().strip() == b"True"
        assert not lock.take()
        lock.release()
        assert not lock.take()
        other.kill()
    assert lock.take()
    lock.release()


def test_a_folder_that_cannot_hold_a_lock_keeps_nobody_from_their_work(tmp_path):
    (tmp_path / "file").touch()
    lock = Lock(tmp_path / "file" / "a.lock")
    assert lock.take()
    lock.release()


def test_a_fingerprint_follows_the_content(tmp_path):
    path = tmp_path / "match"
    assert fingerprint(path) == ""
    path.write_text("one")
    before = fingerprint(path)
    path.write_text("two")
    assert fingerprint(path) not in ("", before)
    path.write_text("one")
    assert fingerprint(path) == before
