"""Sign-up sheets as forms and people make them."""

import json

import pytest

from carambola import cli
from carambola.events.entrants import SignUp, add_entrants, edit_entrant
from carambola.events.queries import simplified
from carambola.events.records import Entrant
from carambola.events.results_file import sign_ups_report
from carambola.events.sign_up_updates import intake
from carambola.events.sign_ups import pasted_sheet, typed_sign_ups
from carambola.files.spreadsheets.cells import folded
from support.event_play import event_of, reloaded
from support.workbooks import xlsx

PEOPLE = [
    {"n": 1, "first": "Noa", "one": "Rey", "two": "Sol", "club": "Sada", "team": "Aurora", "mail": "n@example.org"},
    {"n": 2, "first": "Noa", "one": "Paz", "two": "Paz", "club": "Noia", "team": "Ocaso", "mail": "p@example.org"},
]
WHOLE = "{first} {one} {two}"
NAMES = ["Noa Rey Sol", "Noa Paz Paz"]


@pytest.fixture
def read(tmp_path):
    def report(content):
        (tmp_path / "list").write_bytes(content.encode() if isinstance(content, str) else content)
        return sign_ups_report(tmp_path / "list")

    return report


def column(report, name):
    return [entrant[name] for entrant in report["entrants"]]


@pytest.mark.parametrize(
    ("headers", "pattern"),
    [
        (
            "Timestamp,Username,What is your name?,Which team will you bring?",
            f"1/2/2026 9:00,{{mail}},{WHOLE},{{team}}",
        ),
        ("ID,Start time,Email,Name,Your name,Your club", f"{{n}},1/2/26 9:00,anonymous,,{WHOLE},{{club}}"),
        ("Id,Hora de inicio,Correo electrónico,Nombre,Nombre2,Apellidos", "{n},1/2/26,anonymous,,{first},{one} {two}"),
        ("ID,Name,Name,Club", f"{{n}},,{WHOLE},{{club}}"),
        ("Nombre de usuario,Nombre y dos apellidos,¿Con qué equipo juegas?", f"{{mail}},{WHOLE},{{team}}"),
        ("Discord username,Your full name,Emergency contact name", f"noa{{n}},{WHOLE},Lúa Vidal"),
        ("Your last name,Your first name", "{one} {two},{first}"),
        ("What is your first name?,What is your surname?", "{first},{one} {two}"),
        ("First and last name,Team name,Team captain", f"{WHOLE},{{team}},Lúa"),
        ("Name (first and last),Are you in a team?,Are you a member of a club?", f"{WHOLE},Yes,No"),
        ("Name,How did you hear about our club?,Any message for the team?", f"{WHOLE},A friend,Hello"),
        ("Nombre,¿Algo que el equipo organizador deba saber?", f"{WHOLE},Llego tarde"),
        ("Nombre,¿Necesitas que te prestemos un equipo?,¿A qué club perteneces?", f"{WHOLE},Sí por favor,{{club}}"),
        ("Apellido 2,Apellido 1,Nombre", "{two},{one},{first}"),
        ("Nombre,1er apellido,2º apellido,Nombre del equipo", "{first},{one},{two},{team}"),
        ("Tu nombre,Apellido paterno,Apellido materno", "{first},{one},{two}"),
        ("Nombre completo,Apellidos", f"{WHOLE},{{one}}"),
        ("Participantes,Clubes,Equipos", f"{WHOLE},{{club}},{{team}}"),
        ("Players", WHOLE),
        ("Lista de jugadores", WHOLE),
        ("Name,Is your team painted?,Club night you attend", f"{WHOLE},Almost,Monday"),
        ("Name,Name of anyone in your club to avoid,Gaming group", f"{WHOLE},Teo,{{club}}"),
        ("¿Cómo te llamas?,¿De qué club eres?,¿Qué equipo vas a llevar?", f"{WHOLE},{{club}},{{team}}"),
        ("Nombres,Apellidos", "{first},{one} {two}"),
        ("Nº,Inscritos,Pagado", f"{{n}},{WHOLE},sí"),
        ("Email,Nickname", f"{{mail}},{WHOLE}"),
        ("Copa de otoño\n\nJugadores", WHOLE),
        ("", f"{{n}};{WHOLE};{{club}};{{team}}"),
        ("", f"{{n}}.\t{WHOLE}\t{{mail}}\t{{club}}"),
        ("", f"3/1/2026 10:00,{{mail}},{WHOLE}"),
        ("", f"{{n}} {WHOLE}"),
        ("", f"{{n}}.{WHOLE}"),
        ("", f"{{n}}º {WHOLE}"),
        ("", f"#{{n}} - {WHOLE}"),
        ("", f"* {WHOLE}"),
        ("¿Quién viene el sábado?", f"{{n}}. \u2060{WHOLE}"),
    ],
)
def test_names_clubs_and_teams(read, headers, pattern):
    report = read("\n".join([headers, *(pattern.format(**each) for each in PEOPLE)]).lstrip("\n"))
    assert column(report, "name") == NAMES
    for name in ("club", "team"):
        assert column(report, name) == [each[name] * (f"{{{name}}}" in pattern) for each in PEOPLE]


@pytest.mark.parametrize(
    "names",
    [
        ["Noa Rey", "Entrenador", "Teo Paz"],
        ["Noa Rey", "Teo Paz", "Bru", "Player"],
        ["Noa", "Teo", "Equipo", "Bru"],
        ["7 Samurai", "Noa", "2 Fast", "Valor"],
    ],
)
def test_a_bare_list_loses_nobody(read, names):
    assert column(read("\n".join(names)), "name") == names


def test_a_ragged_list_with_commas_in_its_cells_is_split_at_its_semicolons(read):
    report = read("Rey, Noa;Sada\nTeo;Noia, A.C.;Aurora\n")
    assert (column(report, "name"), column(report, "club")) == (["Rey, Noa", "Teo"], ["Sada", "Noia, A.C."])


def test_every_row_that_is_left_out_is_named(read):
    report = read("Apuntados al sábado:\n1. Noa\n2. Teo\n3.\nReservas:\n4. Bru\n")
    assert column(report, "name") == ["Noa", "Teo", "Bru"]
    assert [warning.split("“")[1] for warning in report["warnings"]] == [
        "Apuntados al sábado:”.",
        "3.”.",
        "Reservas:”.",
    ]
    assert "Row 1 was left out" in read("Lúa Vidal,,\nName,Club,Team\nNoa,,\n")["warnings"][0]


def test_a_merged_club_is_everyones_and_a_blank_one_nobodys(read):
    report = read(xlsx({"Hoja": "Club,Nombre\nSada,Noa\n,Teo\n,Bru\nNoia,Uxía\n,Lúa"}, ["A2:A3", "A5:A6"]))
    assert column(report, "club") == ["Sada", "Sada", "", "Noia", "Noia"]


def test_the_command_line_gives_the_entrants_with_their_notes(tmp_path, capsysbinary):
    (tmp_path / "a.csv").write_text("#,Name,Email,Paid\n1,Noa,n@example.org,yes\n2,Teo,,\n")
    assert cli.main(["read", str(tmp_path / "a.csv"), "--as", "sign-ups"]) == 0
    report = json.loads(capsysbinary.readouterr().out)
    assert (report["kind"], column(report, "notes")) == ("sign-ups", ["Email: n@example.org\nPaid: yes", ""])


def test_a_second_answer_updates_the_first_but_a_namesake_does_not(read):
    report = read(
        "Name,Email,Club,Team\nNoa Rey,n@example.org,Sada,Aurora\nNoa Rey,other@example.org,,\n"
        "noa rey,n@example.org,,Ocaso\nTeo Paz Sol,,,\nTeo Sol Paz,,,\n"
    )
    assert column(report, "name") == ["Noa Rey", "Noa Rey", "Teo Paz Sol", "Teo Sol Paz"]
    assert (report["entrants"][0]["club"], report["entrants"][0]["team"]) == ("Sada", "Ocaso")
    assert "Noa Rey is in rows 2, 4" in report["warnings"][-1]


def test_a_sheet_imported_again_updates_entrants_in_one_deed():
    event = event_of([SignUp("Noa", "Sada", notes="Paid: no\nNeeds a lift"), SignUp("Teo", notes="Paid: yes")])
    before = event.state
    sheet = pasted_sheet("Name\tTeam\tPaid\nNoa\tAurora\tyes\nTeo\t\tyes\nBru\t\t")
    taken = intake(sheet, event.state.all(Entrant))
    assert (taken.known, taken.remarks) == (
        [2],
        ["Noa is already entered, and will be updated: Team: Aurora; Paid: yes."],
    )
    add_entrants(event, taken.new, updates=taken.updates)
    assert [(each.name, each.club, each.team, each.notes) for each in reloaded(event).state.all(Entrant)] == [
        ("Noa", "Sada", "Aurora", "Paid: yes\nNeeds a lift"),
        ("Teo", "", "", "Paid: yes"),
        ("Bru", "", "", ""),
    ]
    assert len(intake(sheet, event.state.all(Entrant), update=False).new) == 3
    event.undo()
    assert event.state == before


def test_renaming_an_entrant_keeps_the_notes():
    edit_entrant(event := event_of([SignUp("Noa", notes="Paid")]), "1", SignUp("Noa Rey"))
    assert event.state.get(Entrant, "1").notes == "Paid"


@pytest.mark.parametrize(
    "text", ["Jugadores\nNoa\nTeo", "1 Noa\n2 Teo", "1,Noa\n2,Teo", "Timestamp\tYour name\n9:00\tNoa\n9:05\tTeo"]
)
def test_a_typed_list_has_the_same_habits(text):
    assert typed_sign_ups(text) == [SignUp("Noa"), SignUp("Teo")]


@pytest.mark.parametrize("key", [simplified, folded])
def test_a_stroke_counts_no_more_than_an_accent(key):
    assert sorted(["Marta", "Łukasz", "Lara", "Øyvind", "Pau"], key=key) == ["Lara", "Łukasz", "Marta", "Øyvind", "Pau"]
    assert key("Đorđe Michał") == key("dorde michal")
