import pytest

from carambola.files.opening import encode, open_file
from carambola_resources import ROOT
from support.event_play import event_of
from support.window import front_page, window  # noqa: F401


@pytest.fixture
def situation():
    return ROOT / "examples" / "skirmish" / "container.json"


@pytest.fixture
def match_file(tmp_path, situation):
    """A match at the first roll of a throw."""
    path = tmp_path / "Partida de Íñigo.carambola"
    path.write_bytes(b"".join(encode(open_file(situation).document)))
    return path


@pytest.fixture
def event_file(tmp_path):
    path = tmp_path / "copa.carambola"
    path.write_bytes(b"".join(encode(event_of(4))))
    return path


@pytest.fixture
def match(window, match_file):  # noqa: F811
    """That match, in front."""
    window.open_path(match_file)
    return front_page(window).document
