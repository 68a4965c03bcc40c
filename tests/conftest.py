import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from carambola.text import use_language
from support.window import window  # noqa: F401


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Every test has an empty data folder and starts in English."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CARAMBOLA_HOME", str(home))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
    return home
