"""What the set-up script does about Qt's system libraries. Nothing is really installed."""

from pathlib import Path

import bootstrap
import pytest


@pytest.fixture
def system(monkeypatch):
    def pretend(missing, programs, *, user=1000, installs=False, fonts=(__file__,)):
        commands = []
        monkeypatch.setattr(bootstrap, "loads", lambda library: library not in missing)
        monkeypatch.setattr(bootstrap.shutil, "which", lambda name: name if name in programs else None)
        monkeypatch.setattr(bootstrap.os, "geteuid", lambda: user, raising=False)
        monkeypatch.setattr(bootstrap.subprocess, "call", lambda words, **_: commands.append(words) or not installs)
        monkeypatch.setattr(bootstrap.Path, "rglob", lambda *_: map(Path, fonts))
        return commands

    return pretend


def advice(*, window=True):
    with pytest.raises(SystemExit) as stopped:
        bootstrap.install_system_libraries(window=window)
    return str(stopped.value)


def test_a_complete_system_is_left_alone(system):
    commands = system([], ["apt-get"], user=0)
    bootstrap.install_system_libraries(window=True)
    assert commands == []


@pytest.mark.parametrize(
    ("manager", "ending"),
    [
        ("apt-get", "--no-install-recommends libegl1 libxcb-cursor0'"),
        ("dnf", "'dnf install -y libglvnd-egl xcb-util-cursor'"),
        ("pacman", "--noconfirm libglvnd xcb-util-cursor'"),
    ],
)
def test_without_rights_it_gives_that_systems_command(system, manager, ending):
    commands = system(["libEGL.so.1", "libxcb-cursor.so.0"], [manager])
    assert advice().strip().endswith(ending)
    assert commands == []


def test_an_unknown_system_is_told_the_libraries(system):
    system(["libGL.so.1"], [], fonts=())
    assert advice().endswith("libGL.so.1, a font")


def test_root_installs_them(system):
    commands = system(["libGL.so.1"], ["dnf"], user=0, installs=True)
    bootstrap.install_system_libraries(window=True)
    assert commands == [["sh", "-c", "dnf install -y libglvnd-glx"]]


def test_sudo_never_waits_for_a_password(system):
    commands = system(["libGL.so.1"], ["dnf", "sudo"])
    assert "sudo sh -c 'dnf install -y libglvnd-glx'" in advice()
    assert [command[:2] for command in commands] == [["sudo", "-n"]]


def test_the_tests_do_without_a_windows_libraries(system):
    system(["libxcb-cursor.so.0"], ["apt-get"])
    bootstrap.install_system_libraries(window=False)
    assert "libxcb-cursor0" in advice(window=True)
    system(["libEGL.so.1"], ["apt-get"])
    assert "libegl1" in advice(window=False)
