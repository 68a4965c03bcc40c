"""Sheets as players type them, and as spreadsheet programs save them."""

import pytest
from openpyxl import Workbook

from carambola.brutal_ball.sheets import Profile, Sheet
from carambola.files.errors import UnusableFile
from carambola.library.exporting import export_team
from carambola.library.importing import read_members
from carambola.skirmish.cards import Card

DEFENSES = {"defense": 15, "energy_defense": 14, "mental_defense": 13, "supernatural_defense": 12}


@pytest.fixture
def typed(tmp_path):
    def read(*lines):
        (tmp_path / "team.csv").write_text("\n".join(lines), encoding="utf-8")
        return read_members(tmp_path / "team.csv")

    return read


@pytest.fixture
def workbook(tmp_path):
    def read(rows, hidden_rows=()):
        book = Workbook()
        hidden = book.create_sheet("Last year")
        hidden.sheet_state = "hidden"
        for sheet, own in ((book.active, rows), (hidden, hidden_rows)):
            for row in own:
                sheet.append(row)
        book.save(tmp_path / "team.xlsx")
        return read_members(tmp_path / "team.xlsx")

    return read


@pytest.mark.parametrize(
    ("headers", "cells", "expected"),
    [
        ("Hero;PD;ED;MD;SD", "15;14;13;12", DEFENSES),
        ("Héroe;DF;DE;DM;DS", "15;14;13;12", DEFENSES),
        ("Personaje;Nivel", "14", {"level": 14}),
        ("Name;Character Name;Level", "Ada;9", {"real_name": "Ada", "level": 9}),
        ("Character Name;Level;Move", "9;5/9", {"level": 9, "speed": (5, 9)}),
        ("id;pow;endurance", "9;[7, 5, 3]", {"power": 9, "endurance": (7, 5, 3)}),
        ("Name;Level;Base;Height", "7;40 mm;2,5″", {"base_mm": 40, "height": 2.5}),
        ("Name;Level;Base;Toughness;Immunity;Skills;Attacks", "7;N/A;-;None;none;-", {}),
        ("Name;Level;Abilities", "7;Fly / Acrobat and Toughness/2", {"skills": ("fly", "acrobat"), "toughness": 2}),
        ("Name;Level;Skills", "7;Fly and Sulk", {"other": ("Fly and Sulk",)}),
        ("Nombre;Nivel;Habilidades", "7;Resistencia/1 al daño físico", {"resistance": {"physical": 1}}),
        ("Name;Level;Resistance", "7;1 Physical, Resistance/2 to Fire", {"resistance": {"physical": 1, "fire": 2}}),
        ("Name;Level;Attacks;Powers", "7;Smash, Clap;Leap", {"other": ("Smash, Clap", "Leap")}),
    ],
)
def test_a_character_as_typed(typed, headers, cells, expected):
    assert typed(headers, f"Roca;{cells}").members == [Card(name="Roca", **expected)]


@pytest.mark.parametrize(
    "headers",
    [
        "Player;Size;Running;Charging;Tackling;Resistance;Throwing",
        "Jugador;Tam.;Cor.;Car.;Pla.;Res.;Lan.",
        "Nombre;Tamaño;CO - Correr;CA: Cargar;PL/Placar;Resistencia RE;Pase",
    ],
)
@pytest.mark.parametrize("size", ["L", "Gr."])
def test_a_player_as_typed(typed, headers, size):
    expected = Profile(name="Roca", size="large", run=1, charge=3, tackle=4, toughness=7, throw=2)
    assert typed(headers, f"Roca;{size};1;3;4;7;2").members == [expected]


def test_headers_in_two_rows(typed):
    imported = typed(
        "Name,Level,Power,Strength,Attack,Defenses,,,,Endurance,,",
        ",,,,,Physical,Energy,Mental,Supernatural,1,2,3",
        "Roca,9,7,2,6,15,14,13,12,7,5,3",
    )
    assert imported.members == [Card(name="Roca", level=9, endurance=(7, 5, 3), **DEFENSES)]


def test_a_form_gives_its_team_name_and_not_its_spare_lines(typed):
    imported = typed("Liga de otoño", "Equipo:;Los Baches", "Nº;Nombre;MO;CO;Valor", "1;Roca;7;1;60", "2;;;;-450")
    assert imported.rosters == [Sheet(name="Los Baches", members=[Profile(name="Roca", number=1, move=7, run=1)])]
    assert "Row 5 was left out" in imported.warnings[0]


def test_few_columns_tell_the_game_or_say_that_they_do_not(typed):
    assert typed("name,agility,toughness", "Roca,3,4").game == "brutal-ball"
    either = typed("Name,Strength,Agility", "Roca,6,7")
    assert (either.members[0].strength, either.members[0].agility) == (6, 7)
    assert "more than one game" in either.warnings[0]


@pytest.mark.parametrize("speed", ["07/04/26", "4/7/04", "04-07", "2026/07/04", "4-7-2026"])
def test_a_speed_saved_as_a_date_is_never_taken_for_numbers(typed, speed):
    with pytest.raises(UnusableFile, match=r"row 2, column C \(Speed\): the spreadsheet turned this into a date"):
        typed("Name,Level,Speed", f"Roca,9,{speed}")


def test_a_dash_does_not_stand_for_a_stat(typed):
    with pytest.raises(UnusableFile, match=r"column C \(Strength\): a number is needed"):
        typed("Name,Level,Strength", "Roca,9,-")


def test_a_hidden_sheet_is_read_only_if_no_other_has_headers(workbook):
    old = [("Name", "MO", "CO", "CA"), ("Old", 5, 2, 2)]
    assert workbook([("Name", "MO", "CO"), ("New", 7, 2)], old).members[0].name == "New"
    assert workbook([("See the other sheet",)], old).members[0].name == "Old"


def test_a_csv_export_saved_again_as_a_workbook_loses_its_guard(workbook):
    (player,) = workbook([("Name", "MO", "Notes"), ("'=1+1", 6, "Fast_x000D_\nRude")]).members
    assert (player.name, player.notes) == ("=1+1", "Fast\nRude")


def test_an_apostrophe_of_its_own_survives_a_workbook(tmp_path):
    team = Sheet(name="Baches", members=[Profile(name="'=1+1", notes="'Tis")])
    export_team(tmp_path / "team.xlsx", "brutal-ball", team)
    assert read_members(tmp_path / "team.xlsx").rosters == [team]


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_names_like_an_error_or_a_footer_survive_an_export(tmp_path, ending):
    team = Sheet(name="#N/A", members=[Profile(name=name, notes="#REF!") for name in ("#N/A", "Bye", "Valor")])
    export_team(tmp_path / f"team.{ending}", "brutal-ball", team)
    assert read_members(tmp_path / f"team.{ending}").rosters == [team]
