import pytest
from PySide6.QtCore import QLocale

from carambola.files.settings import Settings
from carambola.files.spreadsheets.writing import csv_bytes
from carambola_desktop.shell.appearance import Appearance


@pytest.mark.parametrize(("system", "language", "expected"), [("es_MX", "es", "a,1.5"), ("de_DE", "en", "a;1,5")])
def test_exports_follow_the_system_and_not_the_window_s_language(qapp, monkeypatch, system, language, expected):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    Appearance(None, Settings(), language)
    assert csv_bytes([["a", 1.5]]).decode("utf-8-sig").strip() == expected
