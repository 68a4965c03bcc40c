from itertools import combinations
from random import Random

import pytest

from carambola.events.entrants import SignUp, drop_out
from carambola.events.event import usual_details
from carambola.events.exporting import results_rows, standings_rows
from carambola.events.importing import import_event
from carambola.events.progress import Next, next_step
from carambola.events.results import record_seat
from carambola.events.results_file import is_results, results_report, standings_report
from carambola.events.results_sheet import likeliest_game, results_sheet
from carambola.events.rounds import pair_next_round
from carambola.events.sign_ups import pasted_sheet, sign_up_in, sign_up_sheet, typed_sign_ups
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.writing import write_spreadsheet
from carambola.text import use_language
from support.event_play import current, event_of, play_round, reloaded, score

HEADER = "round,table,entrant,score\n"
SWISS = HEADER + "1,1,Ana,5\n1,1,Íñigo,3\n1,2,Cleo,4\n1,2,Dara,4\n1,3,Eli,2\n"
SWISS_STANDINGS = [("Ana", 3, 5), ("Eli", 3, 2), ("Cleo", 1, 4), ("Dara", 1, 4), ("Íñigo", 0, 3)]


@pytest.fixture
def sheet(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "results.csv"
        path.write_bytes(text.encode(encoding))
        return path

    return write


def lines(report):
    return [(line["entrant"], line["points"], line["scored"]) for line in report["standings"]]


def test_standings_and_next_round_of_a_swiss(sheet):
    report = standings_report(sheet(SWISS), "skirmish")
    assert lines(report) == SWISS_STANDINGS
    assert report["next_round"][-1] == ["Íñigo"]
    assert {frozenset(table) & {"Cleo", "Dara"} for table in report["next_round"][:2]} == {
        frozenset({"Cleo"}),
        frozenset({"Dara"}),
    }
    assert report["warnings"] == []


def test_brutal_ball_points_are_the_points_scored_and_a_missed_night_is_no_drop_out(sheet):
    text = HEADER + "1,1,A,6\n1,1,B,-1\n1,1,C,3\n1,2,D,2\n1,2,E,0\n2,1,A,1\n2,1,B,9\n2,1,C,0\n2,1,D,0\n"
    report = standings_report(sheet(text), "brutal-ball")
    assert lines(report) == [("B", 8, 8), ("A", 7, 7), ("C", 3, 3), ("D", 2, 2), ("E", 0, 0)]
    assert sorted(map(len, report["next_round"])) == [2, 3]
    assert likeliest_game(results_sheet(sheet(text))) == "brutal-ball"
    assert likeliest_game(results_sheet(sheet(SWISS))) == "skirmish"


def test_whoever_missed_a_swiss_events_last_round_has_dropped_out(sheet):
    path = sheet(SWISS + "2,1,Ana,1\n2,1,Eli,0\n2,2,Cleo,1\n2,2,Late,0\n")
    report = standings_report(path, "skirmish")
    assert sorted(name for table in report["next_round"] for name in table) == ["Ana", "Cleo", "Eli", "Late"]
    assert report["warnings"] == ["Missed the last round, so taken to have dropped out: Dara; Íñigo."]
    assert sum(map(len, standings_report(path, "skirmish", everyone=True)["next_round"])) == 6


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Liga\r\n\r\nRonda;Mesa;Jugador;Puntuación\r\n" + SWISS[len(HEADER) :].replace(",", ";"), "cp1252"),
        (SWISS.replace("\n1,", "\nR1,Mesa "), "utf-16"),
        (SWISS.replace("1,3,Eli", "1,bye,Eli"), "utf-8"),
        (SWISS.replace("1,3,Eli", "1,,Eli"), "utf-8"),
        (SWISS + "1,3,BYE,0\n", "utf-8"),
        (SWISS.replace(",5", ",5.0").replace("1,2,", "1,B,"), "utf-8-sig"),
        (HEADER + "".join(reversed(SWISS.splitlines(keepends=True)[1:])), "utf-8"),
    ],
)
def test_other_ways_of_writing_the_same_results(sheet, text, encoding):
    expected = standings_report(sheet(SWISS), "skirmish")["next_round"]
    report = standings_report(sheet(text, encoding), "skirmish")
    assert lines(report) == SWISS_STANDINGS
    assert sorted(report["next_round"]) == sorted(expected)


def test_doubts_are_warned_of(sheet):
    report = results_report(sheet(SWISS + "3,1,ANA,F\n3,1,Inigo,\n3,2,Cleo,1\n3,2,Eli,\n"))
    assert (report["kind"], report["rounds"], len(report["entrants"])) == ("results", 3, 6)
    assert {"round": 3, "table": 1, "entrant": "Ana", "score": None, "forfeit": True} in report["results"]
    assert [warning.split(": ")[-1] for warning in report["warnings"]] == [
        "ANA.",
        "Inigo; Íñigo.",
        "2.",
        "round 3, table 2.",
    ]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (SWISS + "1,4,ana,1\n", "row 7, column C", "ana is already in round 1, in row 2"),
        (SWISS + "1,2,Fay,1\n", "row 7, column B", "has 3 entrants, but at most 2"),
        (SWISS.replace(",5", ",five"), "row 2, column D", "five"),
        (SWISS.replace(",5", ",0.25"), "row 2, column D", "ends in a half"),
        (SWISS.replace("1,1,Ana", "0,1,Ana"), "row 2, column A", "from 1 to 99"),
        (SWISS.replace("Ana", ""), "row 2, column C", "empty"),
        (SWISS.replace("1,1,Í", "1,,Í").replace("1,2,D", "1,,D"), "row 5, column B", "table is missing"),
        ("round,table,entrant\n1,1,Ana\n", "row 1", "Score"),
        (HEADER, "", "no rows"),
        (HEADER + "1,1,bye,0\n", "", "no rows"),
        (HEADER + "".join(f"1,{n},P{n},0\n" for n in range(1, 1026)), "", "limit of 1024"),
    ],
    ids=range(11),
)
def test_an_unusable_sheet_names_the_place_and_the_cause(sheet, text, place, cause):
    assert is_results(sheet(text))
    with pytest.raises(UnusableFile, match=cause) as error:
        standings_report(sheet(text), "skirmish")
    assert error.value.place.startswith(place)


@pytest.mark.parametrize("text", ["name,size,agility\nGabro,large,5\n", "", "name,club\nAna,Vigo\n", "\0\1\2"])
def test_other_files_are_not_results(sheet, text):
    assert not is_results(sheet(text))


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
@pytest.mark.parametrize(("language", "name"), [("en", "out.csv"), ("es", "out.csv"), ("en", "out.xlsx")])
def test_exported_results_can_be_taken_over(tmp_path, game, language, name):
    use_language(language)
    rng = Random(3)
    names = ["=1+1", "<b>Ana</b>", 'Gil; "Ana", B', "007", "Total", *"FGHIJ", "J"]
    event = event_of([SignUp(each, "Club " + each[-1]) for each in names], game, rounds=2, cut=8)
    for _ in range(3):
        pair_next_round(event)
        table = current(event)[0]
        record_seat(event, table, table.seats[0].but(forfeit=True, penalty=0.5))
        play_round(event, rng)
    write_spreadsheet(tmp_path / name, results_rows(event.state))
    again = import_event(results_sheet(tmp_path / name), usual_details(game)).event
    assert results_rows(again.state) == results_rows(event.state)
    assert standings_rows(again.state) == standings_rows(event.state)
    assert next_step(again.state) is Next.KNOCK_OUT
    for each in (event, again):
        pair_next_round(each)
    assert sorted(len(table.seats) for table in current(again)) == sorted(len(table.seats) for table in current(event))


def test_a_large_export_gives_its_totals_and_a_round_with_no_rematch(tmp_path):
    rng, event = Random(1), event_of(141)
    for _ in range(7):
        pair_next_round(event)
        for table in current(event):
            score(event, table, *rng.choice([(2, 0), (1, 1), (0, 2)])[: len(table.seats)])
        drop_out(event, [rng.choice(current(event)).entrants[0]])
    rows = results_rows(event.state)
    assert rows[0] == ["round", "table", "entrant", "score"]
    write_spreadsheet(tmp_path / "out.csv", rows)
    report = standings_report(tmp_path / "out.csv", "skirmish")
    assert all(scored == sum(row[3] for row in rows if row[2] == name) for name, _, scored in lines(report))
    tables_of = {name: {tuple(row[:2]) for row in rows if row[2] == name} for name, _, _ in lines(report)}
    assert not any(tables_of[a] & tables_of[b] for table in report["next_round"] for a, b in combinations(table, 2))


def test_mangled_sheets_are_refused_or_work(sheet):
    rng, worked = Random(0), 0
    pieces = [
        ",",
        ";",
        "\n",
        '"',
        "-",
        "F",
        "bye",
        "0",
        "99",
        "1e9",
        "٣",
        "²",
        "\0",
        "Ana",
        " ",
        "yes",
        "north",
        "1,2,X,1\n",
    ]
    full = (
        SWISS.replace("score\n", "score,forfeit,penalty,goal,knock_out,wins_tie\n")
        + "2,1,Ana,1,,1,east,yes,yes\n2,1,Eli,1\n"
    )
    for _ in range(400):
        text = rng.choice([SWISS, full])
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.randint(0, 3) :]
        try:
            seated = [
                name
                for table in standings_report(sheet(text), rng.choice(["skirmish", "brutal-ball"]))["next_round"]
                for name in table
            ]
            assert len(seated) == len(set(seated))
            assert all(sign_up_in(row).name for row in sign_up_sheet(sheet(text)).checked())
            worked += 1
        except UnusableFile as error:
            assert error.cause
    assert worked > 20


@pytest.mark.parametrize(
    "text",
    [
        "Marca temporal;¿Cuál es tu nombre?;Nombre de tu club;Equipo\n1/2/2026;Ana Gil;Vigo;Aurora\n1/2/2026;Íñigo;;\n",
        "Nombre,Apellidos,Email,Club,Team\nAna,Gil,a@example.org,Vigo,Aurora\nÍñigo,,,,\n",
        "Ana Gil\tVigo\tAurora\nÍñigo\n",
    ],
)
def test_sign_up_sheets(sheet, text):
    for table in (sign_up_sheet(sheet(text)), pasted_sheet(text)):
        assert list(map(sign_up_in, table.checked())) == [SignUp("Ana Gil", "Vigo", "Aurora"), SignUp("Íñigo")]


@pytest.mark.parametrize(
    "rows",
    [
        [("Ana Gil", "Club Vigo"), ("Luis", "Lugo")],
        [("Luis", "Lugo", "Aurora"), ("Ana", "Club Vigo", "Equipo A")],
        [("Ana",), ("Nick",), ("Lis",)],
    ],
)
def test_a_list_with_no_headers_loses_nobody(rows):
    table = pasted_sheet("\n".join(map("\t".join, rows)))
    assert list(map(sign_up_in, table.checked())) == [SignUp(*row) for row in rows]


def test_a_typed_list_may_be_numbered():
    assert typed_sign_ups("1. Ana Gil, Vigo\n\n2) Gil, Luis; Lugo; Aurora\n- 007\n") == [
        SignUp("Ana Gil", "Vigo"),
        SignUp("Gil, Luis", "Lugo", "Aurora"),
        SignUp("007"),
    ]


def test_half_points_are_read_kept_and_written_back(sheet, tmp_path):
    path = sheet("ronda;mesa;jugador;puntos\n1;1;Ana;½\n1;1;Bea;0,5\n1;2;Cleo;1\n1;2;Dara;0\n2;1;Ana;1½\n2;1;Cleo;1\n")
    expected = [("Ana", 4, 2), ("Cleo", 3, 2), ("Bea", 1, 0.5), ("Dara", 0, 0)]
    assert repr(lines(standings_report(path, "skirmish"))) == repr(expected)
    event = reloaded(import_event(results_sheet(path), usual_details("skirmish")).event)
    write_spreadsheet(tmp_path / "again.csv", results_rows(event.state), "Results")
    assert lines(standings_report(tmp_path / "again.csv", "skirmish")) == expected


@pytest.mark.parametrize("penalty", ["1", "-1"])
def test_a_penalty_takes_points_away_whatever_its_sign(sheet, penalty):
    path = sheet(f"round,table,entrant,score,penalty\n1,1,Ana,5,{penalty}\n1,1,Bea,3,\n")
    assert lines(standings_report(path, "skirmish"))[0] == ("Ana", 2, 5)


def test_headers_and_list_numbers_are_never_part_of_a_name():
    assert typed_sign_ups("Club\tNombre\tApellidos\tEmail\nVigo\tAna\tGil\tnone\n") == [SignUp("Ana Gil", "Vigo")]
    assert typed_sign_ups("Ana, Club\nLuis") == [SignUp("Ana", "Club"), SignUp("Luis")]
    assert [sign_up_in(row).name for row in pasted_sheet("1. Ana\n2) Luis\n- Eva").rows] == ["Ana", "Luis", "Eva"]
