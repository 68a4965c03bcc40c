import subprocess
import sys

from carambola_desktop.lean_imports import StandIn

LEAN = """
import builtins, sys
from carambola_desktop import lean_imports
plain_import = builtins.__import__
lean_imports.skip_pydantic_plugins()
lean_imports.import_pyside()
"""


def printed_by(program):
    run = subprocess.run(
        [sys.executable, "-c", LEAN + program], capture_output=True, text=True, check=False, timeout=120
    )
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


def test_pyside_still_explains_a_wrong_call_and_leaves_importing_alone():
    said = printed_by("""
from PySide6.QtCore import QPoint
print(builtins.__import__ is plain_import, QPoint(3, 4).manhattanLength())
try:
    QPoint("three")
except TypeError as error:
    print(error)
""")
    assert said.startswith("True 7\n")
    assert "wrong argument types" in said


def test_pydantic_validates_without_reading_any_metadata():
    said = printed_by("""
from pydantic import TypeAdapter
print(TypeAdapter(list[int]).validate_json('["1", 2]'), "importlib.metadata" in sys.modules)
""")
    assert said == "[1, 2] False\n"


def test_a_stand_in_gives_way_to_the_module_when_more_is_asked_of_it(monkeypatch):
    stand_in = StandIn("colorsys", ONE_THIRD="given")
    monkeypatch.setitem(sys.modules, "colorsys", stand_in)
    assert stand_in.ONE_THIRD == "given"
    assert sys.modules["colorsys"] is stand_in
    assert stand_in.rgb_to_hsv(1, 0, 0) == (0, 1, 1)
    assert sys.modules["colorsys"] is not stand_in
