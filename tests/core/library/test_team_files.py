import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from carambola.brutal_ball.sheets import Profile, Sheet, Size
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.cells import line
from carambola.files.teams import sample_rosters
from carambola.games import GAME_TITLES
from carambola.library.exporting import export_members, export_team
from carambola.library.importing import read_members, report
from carambola.skirmish.cards import Attack, Card, Frequency, Power, Reach, Skill, Squad, Zone
from carambola.skirmish.stats import Nature
from carambola.skirmish.words import KINDS, STATS
from carambola.text import use_language

CLEAN = """name,size,MO,CO,CA,BL,PL,FU,AG,RE,BA,LA,AT
Maña,medium,6,2,2,5,5,4,6,5,6,5,4
"Roca, la",large,7,2,3,8,5,8,6,7,3,5,3
"""
EXCEL = (
    "Los Baches;;;\r\n;;;\r\n"
    "Tamaño;Nombre;Movimiento;Correr;Cargar;Bloquear;Placar;Fuerza;Agilidad;Resistencia;Balón;Lanzar;Atrapar\r\n"
    "Mediano;Maña ;6;2;2;5;5;4;6;5;6;5;4\r\n;;;\r\nGRANDE;Roca, la;7,0;2;3;8;5;8;6;7;3;5;3\r\n;Total;13;4\r\n"
)


@pytest.fixture
def read(tmp_path):
    def saved(text, name="team.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_members(tmp_path / name)

    return saved


def test_a_clean_roster_and_a_spanish_excel_one_read_the_same(read):
    clean, excel = read(CLEAN), read(EXCEL, encoding="cp1252")
    assert clean.members == excel.members
    assert (clean.game, clean.name, excel.name, clean.warnings) == ("brutal-ball", "team", "Los Baches", [])
    printed = report(clean)
    expected = {"name": "Roca, la", "size": "large", "agility": 6, "toughness": 7, "throw": 5, "catch": 3, "value": 120}
    assert printed["kind"] == "roster"
    assert expected.items() <= printed["members"][1].items()


def test_a_skirmish_sheet_as_a_player_would_type_it(read):
    imported = read(
        "Personaje;Niv;POW;Vel;FUE;Tamaño;Def. Física;Resistencia;Habilidades;Peana\n"
        "Roca;9;8;4/7/12;5;3;17;7-5-3;Volar, Resistencia/1 a Fuego, Gruñón;32,5\n"
    )
    stats = {"level": 9, "power": 8, "speed": (4, 7, 12), "strength": 5, "size": 3, "defense": 17}
    skills = {"skills": ["fly"], "resistance": {"fire": 1}, "other": ["Gruñón"]}
    assert imported.members == [Card(name="Roca", endurance=(7, 5, 3), base_mm=32.5, **stats, **skills)]
    assert "usual values stand in for them: Attack, Agility" in imported.warnings[0]


@pytest.mark.parametrize(("size", "game"), [("3", "skirmish"), ("large", "brutal-ball")])
def test_the_cells_tell_the_game_when_the_headers_do_not(read, size, game):
    assert read(f"Name,Size,Strength,Agility\nRoca,{size},4,6\n").game == game


def test_a_team_column_makes_several_teams(read):
    imported = read("Equipo,Nombre,MO,CO,Entrenamiento\nRojos,A,5,2,3\n,B,5,2,\nAzules,C,5,2,1\n")
    assert [(team.name, len(team.members), team.training_points) for team in imported.rosters] == [
        ("Rojos", 2, 3),
        ("Azules", 1, 1),
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "Name,Club\nAna,Lugo\n", "no row has the headers of a team"),
        ("a.csv", CLEAN.replace("large", "vast"), r"row 3, column B \(size\): “vast” is not one of: Tiny"),
        ("a.csv", "Name,MO,CO,Budget\nA,5,2,500\nB,5,2,600\n", r"row 3, column D \(Budget\): .* row 2 says otherwise"),
        ("a.csv", "Name,MO,CO\n" + "A,5,2\n" * 501, "row 502: a team cannot have more than 500"),
        ("a.csv", "Name,POW,Speed\nA,7,04-jul\n", "turned this into a date"),
        ("a.csv", "Name,POW,Attacks\nA,7,Punch | 2\n", "write each attack on its own line"),
        ("a.json", '{"format": "carambola-team", "version": 1, "game": "skirmish"}', "team: this is missing"),
        ("a.json", '{"format": "carambola-team", "version": 9}', "newer Carambola"),
        ("a.txt", '{"format": "carambola-team", "version": 1, "game": "chess"}', "game must be one of"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_imported_says_where_and_why(read, name, text, message):
    with pytest.raises(UnusableFile, match=message):
        read(text, name)


@pytest.mark.parametrize("ending", ["json", "csv", "tsv", "xlsx"])
@pytest.mark.parametrize(("written", "reread"), [("en", "es"), ("es", "en")])
@pytest.mark.parametrize("game", GAME_TITLES)
def test_an_export_reimports_unchanged_in_the_other_language(tmp_path, game, ending, written, reread):
    sample = sample_rosters(game)[0]
    team = sample.but(name="=1+1", members=(sample.members[0].but(name="=1+1"), *sample.members[1:]))
    use_language(written)
    export_team(tmp_path / f"team.{ending}", game, team)
    use_language(reread)
    imported = read_members(tmp_path / f"team.{ending}")
    assert (list(imported.rosters), list(imported.warnings)) == ([team], [])


def test_one_character_is_a_file_of_its_own(tmp_path):
    card = sample_rosters("skirmish")[0].members[0]
    export_members(tmp_path / "card.json", "skirmish", [card])
    imported = read_members(tmp_path / "card.json")
    assert (imported.members, imported.rosters) == ((card,), ())
    assert json.loads((tmp_path / "card.json").read_bytes())["member"]["name"] == card.name


TEXTS = st.lists(st.sampled_from([*"añ |\\n\n,;/=\"'1", "Push/2", "Fly"]), max_size=6).map("".join).map(str.strip)
NAMES = TEXTS.map(line).filter(bool)
AMOUNTS, INCHES = st.integers(0, 99), st.sampled_from([0, 2, 1.5, 12.25])
KNOWN_KINDS = st.sampled_from(list(KINDS.spellings))
ANY_KINDS = KNOWN_KINDS | st.just("cold iron")


def few(things):
    return st.lists(things, max_size=3, unique=True)


ZONES = st.builds(
    Zone,
    changes=st.dictionaries(st.sampled_from(list(STATS.spellings)), st.integers(-3, 3)),
    loses=few(st.sampled_from(Skill)),
    gains=few(st.sampled_from(Skill)),
    resistance=st.dictionaries(KNOWN_KINDS, AMOUNTS, max_size=2),
    loses_immunity=few(KNOWN_KINDS),
    text=TEXTS,
)
ACTION = {"name": NAMES, "cost": AMOUNTS, "frequency": st.sampled_from(Frequency), "range": INCHES, "text": TEXTS}
ATTACKS = st.builds(
    Attack,
    nature=st.sampled_from(Nature),
    type=ANY_KINDS | st.just(""),
    reach=st.sampled_from(Reach),
    **dict.fromkeys(("damage", "push", "stun", "ensnare", "explosive"), AMOUNTS),
    **ACTION,
)
CARDS = st.builds(
    Card,
    name=NAMES,
    real_name=TEXTS.map(line),
    factions=few(NAMES),
    speed=st.lists(AMOUNTS, min_size=1, max_size=3),
    zones=st.tuples(ZONES, ZONES, ZONES),
    base_mm=st.sampled_from([None, 32.5]),
    skills=few(st.sampled_from(Skill)),
    toughness=AMOUNTS,
    resistance=st.dictionaries(ANY_KINDS, AMOUNTS, max_size=3),
    weakness=few(ANY_KINDS),
    attacks=st.lists(ATTACKS, max_size=2),
    powers=st.lists(st.builds(Power, use=TEXTS.map(line), **ACTION), max_size=2),
    other=few(TEXTS.filter(bool)),
    photo=st.sampled_from(["", "/9j/+AA="]),
)
PLAYERS = st.builds(Profile, name=NAMES, number=AMOUNTS, size=st.sampled_from(Size), catch=AMOUNTS, notes=TEXTS)
TEAMS = st.builds(Squad, name=NAMES, members=st.lists(CARDS, min_size=1, max_size=2), notes=TEXTS) | st.builds(
    Sheet, name=NAMES, members=st.lists(PLAYERS, min_size=1, max_size=3), budget=st.sampled_from([0, 1250])
)


@settings(max_examples=30, deadline=None, suppress_health_check=list(HealthCheck))
@given(TEAMS, st.sampled_from(["csv", "xlsx"]), st.permutations(["en", "es"]))
def test_any_team_survives_a_spreadsheet(tmp_path, team, ending, languages):
    use_language(languages[0])
    export_team(tmp_path / f"team.{ending}", "skirmish" if isinstance(team, Squad) else "brutal-ball", team)
    use_language(languages[1])
    assert read_members(tmp_path / f"team.{ending}").rosters == [team]
