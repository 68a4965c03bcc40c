import json
import sys
from pathlib import Path

import platformdirs
import pytest
from platformdirs import macos, unix, windows

from carambola.files.folders import data_folder
from carambola.files.settings import MOST_RECENT_FILES, Settings, change_settings, read_settings, remember_file

FIRST_RELEASE = Path(__file__).with_name("settings-1.json").read_text()
SYSTEMS = {"win32": windows.Windows, "darwin": macos.MacOS, "linux": unix.Unix}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_release_s_settings_open_whole(own_home, encoding):
    (own_home / "settings.json").write_text(FIRST_RELEASE, encoding=encoding)
    assert read_settings() == Settings(
        language="es",
        theme="dark",
        paper="letter",
        recent=("C:\\Partidas\\Final de otoño.carambola", "/media/usb/liga.carambola"),
        layout={"match-left": "AAAA/wAAAAEAAAACAAABSgAAASIAAAAACAEAAAACAA=="},
    )


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b"[]", b"null", b'{"theme": "da', b"[" * 100_000], ids=len)
def test_a_damaged_file_gives_the_defaults_and_is_replaced_by_the_next_change(own_home, content):
    (own_home / "settings.json").write_bytes(content)
    assert read_settings() == Settings()
    change_settings(theme="dark")
    assert read_settings().theme == "dark"


def test_one_bad_value_does_not_cost_the_others(own_home):
    stored = {"language": 3, "theme": "dark", "recent": ["a", 5, "", "b\0", "c"], "layout": {"x": [], "y": "z"}}
    (own_home / "settings.json").write_text(json.dumps(stored))
    assert read_settings() == Settings(theme="dark", recent=("a", "c"), layout={"y": "z"})


def test_a_later_release_s_settings_are_kept(own_home):
    (own_home / "settings.json").write_text('{"version": 7, "sounds": true}')
    change_settings(theme="light")
    assert json.loads((own_home / "settings.json").read_text()).items() >= {"version": 7, "sounds": True}.items()


def test_a_data_folder_that_cannot_be_made_is_no_error(own_home, monkeypatch):
    (own_home / "file").touch()
    monkeypatch.setenv("CARAMBOLA_HOME", str(own_home / "file" / "data"))
    change_settings(theme="dark")
    assert read_settings() == Settings()


def test_recent_files_are_newest_first_without_repeats(tmp_path):
    for number in (*range(15), 12):
        remember_file(tmp_path / str(number))
    names = [Path(name).name for name in read_settings().recent]
    assert names[:4] == ["12", "14", "13", "11"]
    assert len(names) == MOST_RECENT_FILES


@pytest.mark.parametrize("program", ["Carambola.exe", "python/pythonw.exe"])
def test_a_portable_copy_keeps_its_data_beside_it(tmp_path, monkeypatch, program):
    (tmp_path / "portable.txt").touch()
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    assert data_folder() != tmp_path / "data"
    monkeypatch.delenv("CARAMBOLA_HOME")
    assert data_folder() == tmp_path / "data"


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("win32", "Roaming/Carambola"), ("darwin", "Library/Application Support/Carambola"), ("linux", "share/carambola")],
)
def test_each_system_has_its_usual_place(tmp_path, monkeypatch, platform, folder):
    monkeypatch.delenv("CARAMBOLA_HOME")
    monkeypatch.setattr(windows, "get_win_folder", {"CSIDL_APPDATA": str(tmp_path / "Roaming")}.get)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(platformdirs, "PlatformDirs", SYSTEMS[platform])
        patch.setattr(sys, "platform", platform)
        found = data_folder()
    assert found == tmp_path / folder


@pytest.mark.skipif(sys.platform != "linux", reason="XDG is Linux's")
@pytest.mark.parametrize("shared", ["", "relative/folder"])
def test_an_unusable_xdg_folder_is_ignored(tmp_path, monkeypatch, shared):
    monkeypatch.delenv("CARAMBOLA_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", shared)
    assert data_folder() == tmp_path / ".local/share/carambola"
