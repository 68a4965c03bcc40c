"""What can be checked of the installers without building one."""

import hashlib
import re
import shutil

import identity
import pruning
import pytest
import toolbox
from bootstrap import CHECKOUT, LIBRARIES, WINDOW_LIBRARIES
from build_linux import package_for

from carambola.library.importing import suffixes

DESKTOP = "".join(path.read_text(encoding="utf-8") for path in (CHECKOUT / "desktop").rglob("*.py"))


def test_every_qt_module_that_is_imported_is_kept():
    imported = set(re.findall(r"(?:PySide6\.|from PySide6 import )(Qt\w+)", DESKTOP))
    assert "QtWidgets" in imported
    assert imported <= set(pruning.QT_MODULES)


def test_the_shortcut_has_the_windows_taskbar_id():
    script = (toolbox.TEMPLATES / "setup.nsi").read_text(encoding="utf-8")
    assert re.findall(r'TASKBAR_ID "(.+)"', script) == re.findall(r'AppUserModelID\("(.+)"\)', DESKTOP)


def test_the_release_workflow_s_actions_run_on_node_24():
    first_on_node_24 = {"checkout": 5, "upload-artifact": 6, "download-artifact": 7, "setup-micromamba": 3}
    used = re.findall(r"uses: \S+/(\S+)@v(\d+)", (CHECKOUT / ".github/workflows/release.yml").read_text())
    assert used and [name for name, major in used if int(major) < first_on_node_24[name]] == []


def test_open_with_offers_only_what_is_imported():
    assert {f".{ending}" for ending in identity.IMPORTED} <= set(suffixes())


def test_libraries_map_to_debians_packages():
    known = {name: packages[0] for name, packages in (LIBRARIES | WINDOW_LIBRARIES).items()}
    assert {name: package_for(name) for name in known} == known
    with pytest.raises(toolbox.Failure, match="neither bundled"):
        package_for("libgeos.so")


def test_pruning_keeps_what_is_loaded_and_nothing_else(tmp_path):
    loads = {"QtGui.pyd": {"QT6GUI.dll"}, "Qt6Gui.dll": {"Qt6Core.dll"}, "qsvgicon.dll": {"Qt6Svg.dll"}}
    kept = [*list(loads)[:2], "Qt6Core.dll", "Qt6Svg.dll", "plugins/iconengines/qsvgicon.dll", "text/qtbase_es.qm"]
    for name in (*kept, "QtQml.pyd", "Qt6Qml.dll", "plugins/tls/qschannel.dll", "text/qtbase_de.qm"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(b"MZ\x90\0")
    pruning.prune_qt(tmp_path, lambda path: loads.get(path.name, set()))
    assert set(toolbox.files_under(tmp_path)) == {tmp_path / name for name in kept}
    assert not (tmp_path / "plugins/tls").exists()


def test_the_cache_is_remade_after_a_change_or_a_failure(tmp_path, monkeypatch):
    monkeypatch.setattr(toolbox, "BUILD", tmp_path)
    made = []
    for version in ("1", "1", "2"):
        toolbox.cached("part", [version], made.append)
    assert len(made) == 2
    with pytest.raises(ZeroDivisionError):
        toolbox.cached("part", ["3"], lambda folder: 1 / 0)
    toolbox.cached("part", ["2"], made.append)
    assert len(made) == 3


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="the installers are built on Linux")
def test_publishing_lists_checksums_and_holds_the_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(toolbox, "DIST", tmp_path / "dist")
    for name in ("Carambola.zip", "carambola.deb", "Carambola.exe"):
        (tmp_path / name).write_text(name)
    toolbox.publish(tmp_path / "carambola.deb", 1)
    toolbox.publish(tmp_path / "Carambola.zip")
    with pytest.raises(toolbox.Failure, match="over its limit"):
        toolbox.publish(tmp_path / "Carambola.exe", 0)
    expected = [f"{hashlib.sha256(name.encode()).hexdigest()}  {name}" for name in ("Carambola.zip", "carambola.deb")]
    assert (tmp_path / "dist/SHA256SUMS").read_text().splitlines() == expected


def test_qt_reads_both_icon_files(qapp):
    from PySide6.QtCore import QBuffer
    from PySide6.QtGui import QImage

    picture, buffer = QImage(256, 256, QImage.Format.Format_ARGB32), QBuffer()
    picture.fill(0xFF1A947D)
    picture.save(buffer, "PNG")
    png = bytes(buffer.data().data())
    for data, kind in ((identity.ico({256: png}), "ICO"), (identity.icns({b"ic08": png}), "ICNS")):
        assert QImage.fromData(data, kind).pixel(255, 255) == 0xFF1A947D
