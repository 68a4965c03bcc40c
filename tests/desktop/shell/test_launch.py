import json
import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from carambola import __version__
from carambola_desktop.launch import COMMANDS, main

AT_FIRST_PAINT = """
import json, os, sys
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication
from carambola_desktop.launch import main

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Paint and sys.argv[1] in str(type(watched).__mro__):
            print(json.dumps(list(sys.modules)), flush=True)
            os._exit(0)
        return False

watcher, run = Watcher(), QApplication.exec
QApplication.exec = lambda app: (app.installEventFilter(watcher), run())
main(sys.argv[2:])
"""


def python(*arguments, screen="offscreen"):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    if sys.platform == "linux":
        environment["QT_QPA_PLATFORM"] = screen
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment, check=False, timeout=120)


def carambola(*arguments):
    return python("-m", "carambola_desktop", *arguments, screen="")


def test_a_screenshot_needs_no_display_and_leaves_nothing_behind(match_file, tmp_path, own_home):
    run = carambola(match_file, "--screenshot", tmp_path / "ñ.png", "--language", "es")
    assert (run.returncode, run.stderr) == (0, "")
    picture = QImage(str(tmp_path / "ñ.png"))
    assert picture.size().toTuple() == (1366, 768)
    assert len({picture.pixel(x, 400) for x in range(1366)}) > 10
    assert list(own_home.iterdir()) == []


@pytest.mark.parametrize("name", ["bad.carambola", "bad.csv"])
def test_an_unusable_file_gives_one_message_and_no_screenshot(tmp_path, name):
    (tmp_path / name).write_text("not a thing")
    run = carambola(tmp_path / name, "--screenshot", tmp_path / "out.png")
    assert run.returncode == 2 and run.stderr.startswith(f"carambola: {tmp_path / name}: ")
    assert len(run.stderr.splitlines()) == 1 and not (tmp_path / "out.png").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_a_message_and_not_an_abort():
    run = carambola()
    assert run.returncode == 2 and "no display" in run.stderr


def test_the_start_page_paints_before_the_heavy_libraries_whatever_the_settings(own_home):
    (own_home / "settings.json").write_text('{"language": "xx", "theme": 4, "layout": {"window": "?"}, "recent": 1}')
    imported = set(json.loads(python("-c", AT_FIRST_PAINT, "Tile").stdout))
    assert "carambola_desktop.shell.start_page" in imported
    assert not imported & {"pydantic", "pydantic_core", "numpy", "shapely", "pyqtgraph"}


def test_a_match_paints_before_the_charts_are_imported(match_file):
    imported = set(json.loads(python("-c", AT_FIRST_PAINT, "QGraphicsView", match_file).stdout))
    assert "pydantic" in imported and "pyqtgraph" not in imported


def test_a_command_needs_neither_qt_nor_a_console(situation):
    script = (
        "import sys; from carambola_desktop.launch import main; sys.stdout = sys.stderr = None;"
        "sys.exit(main(sys.argv[1:]) or 'PySide6' in sys.modules)"
    )
    assert python("-c", script, "resolve", situation).returncode == 0


def test_help_and_version(capsys):
    for option in ("--help", "--version"):
        with pytest.raises(SystemExit, match="0"):
            main([option])
    shown = capsys.readouterr().out
    assert all(word in shown for word in (*COMMANDS, "--screenshot", "--language", "CARAMBOLA_HOME", __version__))
