import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from carambola.files.spreadsheets.region import use_region
from carambola.text import use_language
from support.window import window  # noqa: F401


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Every test has an empty data folder and starts in English, with a decimal point."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CARAMBOLA_HOME", str(home))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
    use_region(".")
    return home
