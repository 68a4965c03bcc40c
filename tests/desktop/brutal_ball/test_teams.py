"""Races, classes, a team's details and the published profiles, in the library."""

from PySide6.QtCore import Qt

from carambola.brutal_ball.library.shelf import SHELF
from carambola.brutal_ball.sheets import TrickName
from carambola.library.importing import read_members
from carambola_desktop.library.sidebar import Place
from carambola_desktop.look.forms import Form
from support.match_window import visible
from support.window import dialog, front_page, words


def library_page(window):
    window.show_library()
    return front_page(window)


def test_the_six_published_profiles_have_their_published_costs():
    assert [SHELF.cost(each) for each in SHELF.published()] == [60, 100, 100, 80, 90, 120]


def test_hiring_and_duplicating_number_the_copies(window):
    page = library_page(window)
    page.show_place(Place("brutal-ball", "published"))
    assert [each.role for each in page.view.table.rows.members][:2] == ["Lineman", "Striker"]
    page.new_team()
    for _ in range(2):
        page.view.pick()
        dialog().items[0].setCheckState(0, Qt.CheckState.Checked)
        dialog().accept_button.click()
    page.view.duplicate()
    names = [each.name for each in page.view.group.team.members]
    assert names == ["Dark elf, lineman", "Dark elf, lineman (2)", "Dark elf, lineman (3)"]
    page.show_place(Place("brutal-ball", "sample", "0"))
    page.view.duplicate()
    shirts = [each.number for each in page.view.group.team.members]
    assert len(shirts) == len(set(shirts)) == 13


def test_a_team_s_details_are_kept_and_shown(window):
    page = library_page(window)
    page.show_place(Place("brutal-ball", "sample", "0"))
    visible(page, "team-details").click()
    dialog().findChild(Form).set_values(
        {"colours": "Black and gold", "fans": 4, "staff": 2, "kit": 3, "tricks": ["curse"]}
    )
    dialog().accept_button.click()
    team = page.view.group.team
    assert (team.kit, team.tricks) == (3, (TrickName.CURSE,))
    assert "Colours: Black and gold · Fans: 4 · Staff: 2 · Dirty tricks: Curse" in words(page)


def test_a_spreadsheet_gives_races_classes_fans_and_staff(tmp_path):
    (path := tmp_path / "ogros.csv").write_text(
        "Nombre;Raza;Clase;MO;CO;BL;Hinchada;Equipo técnico\nUgo;Ogro;Defensa;5;1;9;3;2\n", encoding="utf-8"
    )
    [team] = read_members(path).rosters
    assert (team.members[0].race, team.members[0].role, team.fans, team.staff) == ("Ogro", "Defensa", 3, 2)
