import errno
import os
import stat
from types import SimpleNamespace

import pytest

from carambola.files import saving
from carambola.files.autosave import Autosave
from carambola.files.errors import UnusableFile
from carambola.files.recovery import Origin, Slot
from carambola.files.saving import write_atomically
from support.held_files import hold_files


@pytest.fixture
def match(tmp_path):
    (tmp_path / "match").write_bytes(b"old")
    return tmp_path / "match"


@pytest.mark.parametrize("winerror", [5, 32])
def test_saving_waits_for_another_program_to_let_go(match, monkeypatch, winerror):
    hold_files(monkeypatch, times=4, winerror=winerror)
    write_atomically(match, b"new")
    assert match.read_bytes() == b"new"


@pytest.mark.parametrize(("winerror", "seconds"), [(32, 0.98), (None, 0)])
def test_a_lasting_refusal_is_reported_within_a_second_and_leaves_the_old_file(match, monkeypatch, winerror, seconds):
    pauses = hold_files(monkeypatch, times=1000, winerror=winerror)
    with pytest.raises(UnusableFile, match="open in another program"):
        write_atomically(match, b"new")
    assert sum(pauses) == pytest.approx(seconds)
    assert match.read_bytes() == b"old" and list(match.parent.iterdir()) == [match]


class Mac:
    """Notes what is flushed: a file by its size, or a folder."""

    F_FULLFSYNC = 51

    def __init__(self, monkeypatch, *, can_flush=True):
        self.flushed, self.synced, self.can_flush = [], [], can_flush
        monkeypatch.setattr(saving, "sys", SimpleNamespace(platform="darwin"))
        monkeypatch.setattr(saving, "fcntl", self, raising=False)
        monkeypatch.setattr(os, "fsync", lambda descriptor: self.synced.append(self.described(descriptor)))

    def fcntl(self, descriptor, request):
        if not self.can_flush or request != self.F_FULLFSYNC:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        self.flushed.append(self.described(descriptor))

    def described(self, descriptor):
        status = os.fstat(descriptor)
        return "folder" if stat.S_ISDIR(status.st_mode) else status.st_size


def test_a_mac_flushes_its_drive_for_a_save(match, monkeypatch):
    mac = Mac(monkeypatch)
    write_atomically(match, b"12345")
    assert (mac.flushed, mac.synced) == ([5, "folder"], [])


def test_a_mac_flushes_its_drive_for_the_last_autosave(monkeypatch):
    mac, saver = Mac(monkeypatch), Autosave(Slot(), print)
    saver.keep([b"1234567"], Origin())
    saver.stop()
    assert mac.flushed[-1] == 7


def test_a_mac_still_saves_to_a_drive_that_cannot_be_flushed(match, monkeypatch):
    mac = Mac(monkeypatch, can_flush=False)
    write_atomically(match, b"12345")
    assert mac.synced == [5, "folder"] and match.read_bytes() == b"12345"
