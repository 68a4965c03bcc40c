from carambola.brutal_ball.sheets import Profile, Sheet
from carambola.engine.state import State
from carambola.files.opening import encode, open_file
from carambola.library.store import Library, open_library
from support.event_play import event_of
from support.window import dialog, front_page, press, words

TEAM = Sheet(name="Baches", members=[Profile(name="Canijo")])


def library_bytes():
    library = Library(State())
    library.add_team("brutal-ball", TEAM)
    return b"".join(encode(library))


def test_a_library_that_lacks_its_end_is_recovered(window, own_home):
    (own_home / "library.json").write_bytes(cut := library_bytes()[:-40])
    window.show_library()
    press(dialog(), "Recover my teams")
    assert front_page(window).document.rosters("brutal-ball") == open_library(own_home).rosters("brutal-ball") == [TEAM]
    assert [path.read_bytes() for path in own_home.glob("library-damaged-*.json")] == [cut]


def test_a_newer_library_is_left_as_it_is(window, own_home):
    (own_home / "library.json").write_bytes(newer := library_bytes().replace(b'"version": ', b'"version": 9'))
    window.show_library()
    assert "newer Carambola" in words(dialog()) and "damaged" not in words(dialog())
    press(dialog(), "Close")
    assert [path.read_bytes() for path in own_home.glob("library*")] == [newer]


def test_an_exported_library_that_is_damaged_can_be_imported(window, tmp_path):
    (tmp_path / "teams.json").write_bytes(library_bytes()[:-40])
    window.open_path(tmp_path / "teams.json")
    press(dialog(), "Import what is whole")
    assert front_page(window).document.rosters("brutal-ball") == [TEAM]


def test_an_event_that_was_wiped_comes_back_as_it_was_saved(window, tmp_path):
    window.show_document(event_of(4))
    (work,) = window.host.works
    work.save_to(path := tmp_path / "Copa.carambola")
    state = open_file(path).document.state
    window.host.close(work)
    path.write_bytes(bytes(500))
    window.open_path(path)
    assert "good copy" in words(dialog())
    press(dialog(), "Recover it")
    (work,) = window.host.works
    assert (work.document.state, work.unsaved, path.read_bytes()) == (state, True, bytes(500))
