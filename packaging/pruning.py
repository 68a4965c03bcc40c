"""Leaves out what Carambola never loads, which is most of Qt."""

from collections.abc import Iterable
from pathlib import Path

from bootstrap import CHECKOUT
from linking import Needs, binaries_under, reached
from toolbox import files_under, remove

# pyqtgraph imports the OpenGL ones and QtTest, though nothing uses them.
QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg", "QtPrintSupport", "QtOpenGL", "QtOpenGLWidgets", "QtTest")
QT_PLUGINS = (
    *(f"platforms/*q{name}.*" for name in ("windows", "cocoa", "xcb", "wayland-generic", "offscreen")),
    *(f"imageformats/*q{name}.*" for name in ("svg", "jpeg", "ico", "gif", "webp")),
    "iconengines/*",
    "platforminputcontexts/*compose*",  # dead keys, and so every Spanish accent on Linux
    "platforminputcontexts/*ibus*",
    "platformthemes/*",
    "printsupport/*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg*",
)
# Without OpenSSL, hashlib falls back on Python's own hashes.
UNUSED_EXTENSIONS = (
    *("_crypt", "_ctypes_test", "_curses*", "_dbm", "_hashlib", "_msi", "_sqlite3", "_ssl", "_test*", "_tkinter"),
    *("_uuid", "_xx*", "nis", "ossaudiodev", "readline", "xx*"),
)
UNUSED_STANDARD_LIBRARY = (
    *("config-3*", "curses", "distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "site-packages"),
    *("sqlite3", "test", "tkinter", "turtle*", "venv", "_sysconfigdata_*conda*", "*.orig"),
)
UNUSED_IN_LIBRARIES = (
    *("bin", ".lock", "**/__pycache__", "**/*.pyi", "**/*.lib", "**/*.a", "*/**/tests", "numpy/_core/include"),
    *("numpy/distutils", "numpy/f2py", "numpy/random/_examples", "pyqtgraph/examples", "pyqtgraph/opengl"),
)


def languages() -> list[str]:
    return sorted(path.name for path in (CHECKOUT / "resources/carambola_resources/translations").glob("*/"))


def matching(folder: Path, patterns: Iterable[str]) -> set[Path]:
    return {path for pattern in patterns for path in folder.glob(pattern)}


def prune(standard_library: Path, extensions: Path, packages: Path, needs: Needs) -> None:
    """`packages` is not yet inside the standard library."""
    for path in (
        matching(standard_library, UNUSED_STANDARD_LIBRARY)
        | matching(extensions, (f"{name}.*" for name in UNUSED_EXTENSIONS))
        | matching(packages, UNUSED_IN_LIBRARIES)
    ):
        remove(path)
    prune_qt(packages / "PySide6", needs)


def prune_qt(folder: Path, needs: Needs) -> None:
    code = matching(folder, [*(f"{name}.*" for name in QT_MODULES), *(f"**/plugins/{each}" for each in QT_PLUGINS)])
    kept = reached(code, binaries_under(folder), needs)
    # A framework's signature covers the files beside it.
    frameworks = {parent for path in kept for parent in path.parents if parent.suffix == ".framework"}
    kept |= {path for framework in frameworks for path in files_under(framework)}
    kept |= matching(folder, ["*.py", "support/*.py", *(f"**/qtbase_{code}.qm" for code in languages())])
    for path in sorted(folder.rglob("*"), reverse=True):
        if path not in kept and not (path.is_dir() and any(path.iterdir())):
            remove(path)
