"""League forms with footers, New Recruit's JSON, and the rosters of other games."""

import json
from unicodedata import normalize
from xml.etree.ElementTree import fromstring

import pytest

from carambola.brutal_ball.sheets import Profile, Sheet
from carambola.engine.state import State
from carambola.files.errors import UnusableFile
from carambola.files.reports import read_report
from carambola.library.importing import read_members
from carambola.library.shelf import ImportedTeam
from carambola.library.store import Library
from carambola.skirmish.cards import Card
from support.battlescribe import attack, character, costs, profile, roster, rule, tag

FORM = "Nº;Nombre;Tamaño;MO;FU;AG\n1;Roca;Grande;4;8;2\n2;Total Recall;Mediano;5;5;5\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, name="team.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    ("text", "training"),
    [
        (FORM + ";Valor total del equipo;;;;870\nPuntos de entrenamiento;3;;;;\nTesorería;120;;;;\n", 3),
        (FORM + ";;;;;\nActivos del equipo;;;;;\nEntrenador:;Lúa;;Entrenamiento:;2;\nPatrocinador;Bar Pepe;;;;\n", 2),
        (FORM + "Treasury: 40;;;;;\nTraining points: 1;;;;;\n;;;Team value;;900\n", 1),
        (FORM + ";TOTALES;;9;13;7\n;Valor de la plantilla (oro);;;;900\nFirma del árbitro:;;;;;\n", 0),
        ("Name;MO;FU\nRoca;4;8\nTotal Recall;5;5\nTraining points;4;\nTreasury;40;\n", 4),
        ("Name;MO\nRoca;4\nTotal Recall;5\nTreasury;40\nTotal team value:;90\n", 0),
    ],
)
def test_a_footer_is_no_player_and_its_training_points_are_the_teams(saved, text, training):
    (team,) = read_members(saved(text)).rosters
    assert ([each.name for each in team.members], team.training_points) == (["Roca", "Total Recall"], training)
    assert "was left out" in " ".join(read_report(saved(text))["warnings"])


@pytest.mark.parametrize("row", ["3;Pulga;;;;", "3;Pulga;Mediano;x;5;5"])
def test_a_mistyped_player_above_the_footer_is_not_part_of_it(saved, row):
    with pytest.raises(UnusableFile, match="row 4"):
        read_members(saved(f"{FORM}{row}\nTesorería:;120;;;;\n"))


@pytest.mark.parametrize("above", ["```csv", "# Exported: 2026-03-14", "# Source: Hojas", "Generado por Hojas"])
def test_a_remark_above_the_headers_is_not_the_teams_name(saved, above):
    assert read_members(saved(f"{above}\n{FORM}", "Rocas.csv")).name == "Rocas"
    assert read_members(saved(f"{above}\nFin del Mundo\n{FORM}", "Rocas.csv")).name == "Fin del Mundo"


def test_an_accent_written_apart_from_its_letter_is_joined(saved):
    xml = roster(character(normalize("NFD", "Ñandú"), kind="selection", number=1))
    listed = json.dumps({"roster": as_json(fromstring(xml))}, ensure_ascii=False)
    own = {"format": "carambola-team", "version": 2, "game": "skirmish", "member": {"name": normalize("NFD", "Ñandú")}}
    paths = saved(xml, "a.ros"), saved(listed, "b.json"), saved(json.dumps(own, ensure_ascii=False), "c.json")
    assert [read_members(path).members[0].name for path in paths] == ["Ñandú"] * 3


def as_json(element):
    fields = {name: int(value) if name == "number" else value for name, value in element.items()}
    fields |= {"value": float(fields["value"])} if "value" in fields else {}
    for child in element:
        name = child.tag.rpartition("}")[2]
        fields[name] = child.text if name == "description" else list(map(as_json, child))
    return fields | ({"$text": element.text} if element.text else {})


def test_new_recruits_json_gives_what_its_xml_does(saved):
    skills = tag("rules", rule("Fly"), rule("Grumpy", "Sulks."))
    leader = character("Boulder", skills, profiles=[attack("Punch")], kind="selection", number=1)
    xml = roster(leader, character("Pebble", kind="selection", level=8, number=2), more=[costs(60, "costLimits")])
    path = saved(json.dumps({"roster": as_json(fromstring(xml))}, indent=1, sort_keys=True), "list.json")
    assert read_members(path) == read_members(saved(xml, "list.ros"))
    report = read_report(path)
    assert [(each["name"], each["level"]) for each in report["members"]] == [("Boulder", 9), *[("Pebble", 4)] * 2]


def foreign(stats, game):
    model = tag("selection", tag("profiles", profile("Hero", dict.fromkeys(stats.split(), "4"))), name="Hero")
    return tag("roster", tag("forces", tag("force", tag("selections", model))), name="List", gameSystemName=game)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("#,Name,Position,MA,ST,AG,PA,AV,Skills,Cost\n1,Grak,Blitzer,6,3,3+,4+,10+,Block,80000\n", "a.csv"),
        ("Name,MA,ST,AG,AV,Skills\nGrak,6,3,3,9,Block\n", "a.csv"),
        ("Name,Move,WS,BS,Strength,Toughness,Wounds,Attacks,Ld,Save\nMarine,6,3,3,4,4,2,2,7,3\n", "a.csv"),
        ("Nombre;Nivel;Fuerza;Destreza;Inteligencia;Sabiduría;Carisma\nElfa;7;10;16;12;13;8\n", "a.csv"),
        ("Character,Threat,Size,Health,Speed\nCap,4,2,5,4\n", "a.csv"),
        (foreign("Willpower Strength Movement Attack Defense Endurance Special", "Night Patrol"), "a.ros"),
        (foreign("Power Strength Attack Speed Nerve", ""), "a.ros"),
        (json.dumps({"roster": as_json(fromstring(foreign("M T SV W LD OC", "Far Future")))}), "a.json"),
    ],
    ids=range(8),
)
def test_a_roster_of_another_game_is_refused_as_that(saved, text, name):
    with pytest.raises(UnusableFile, match="it is for another game"):
        read_report(saved(text, name))


def test_a_leagues_own_figures_do_not_make_another_game(saved):
    assert read_members(saved("Name,MO,CO,FU,AG,Games,Goals,Wounds,MVP\nRoca,4,2,8,2,9,1,3,0\n")).game == "brutal-ball"


@pytest.mark.parametrize("kind", [Card, Sheet])
def test_importing_compares_each_arrival_with_few_others(monkeypatch, kind):
    """A count stands for the time, which a busy machine would blur."""
    looks = []
    for owner, name in ((State, "all"), (State, "__iter__"), (State, "free_id"), (kind, "__eq__")):
        real, cost = getattr(owner, name), 300 if owner is State else 1
        monkeypatch.setattr(owner, name, lambda *args, real=real, cost=cost: looks.append(cost) or real(*args))
    cards = [Card(name="Guard", level=n % 30, attack=n // 30) for n in range(300)]
    teams = [Sheet(name=f"Team {n % 2}", members=[Profile(name=str(n))]) for n in range(300)]
    imported = (
        ImportedTeam("skirmish", "Many", cards) if kind is Card else ImportedTeam("brutal-ball", "", (), (), teams)
    )
    arrivals = (library := Library(State())).take_in(imported)
    assert sum(looks) < 300 * 10
    assert len({*arrivals.members, *arrivals.teams}) == len(list(library.state)) == 300
