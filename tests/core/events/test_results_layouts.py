"""Results as organisers lay them out."""

from pathlib import Path

import pytest

from carambola.events.event import usual_details
from carambola.events.exporting import results_rows
from carambola.events.importing import import_event
from carambola.events.results_file import is_results, results_report, standings_report
from carambola.events.results_sheet import likeliest_game, results_sheet
from carambola.events.rounds import pair_next_round
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.writing import write_spreadsheet
from support.event_play import current, event_of, score
from support.workbooks import strict, xlsx

GAMES = [
    (1, 1, "Noa", 11, "Teo", 6),
    (1, 2, "Uxía", 2, "Bru", 9),
    (2, 1, "Noa", 5, "Bru", 5),
    (2, 2, "Teo", 1, "Uxía", 7),
]
TOTALS = {"Noa": (4, 16), "Bru": (4, 14), "Uxía": (3, 9), "Teo": (0, 7)}
LONG = "Round,Table,Player,Score\n"
DATA = Path(__file__).parents[1] / "spreadsheets/data"


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "results").write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / "results"

    return save


def lines(*patterns, only=None):
    games = (dict(zip("rtaxby", game, strict=True)) for game in GAMES if only in (None, game[0]))
    return "".join(pattern.format(**game) + "\n" for game in games for pattern in patterns)


def totals(path, game="skirmish"):
    assert is_results(path)
    return {line["entrant"]: (line["points"], line["scored"]) for line in standings_report(path, game)["standings"]}


def said(path, game="skirmish"):
    return " ".join(standings_report(path, game)["warnings"])


@pytest.mark.parametrize(
    ("headers", "pattern"),
    [
        ("Round,Table,Player A,Player B,Score A,Score B", "{r},{t},{a},{b},{x},{y}"),
        ("Round,Player 1,Player 2,Score 2,Score 1", "{r},{a},{b},{y},{x}"),
        ("Score 2,Player 2,Score 1,Player 1,Round", "{y},{b},{x},{a},{r}"),
        ("Rd,P1,P1 VP,P2,P2 VP", "{r},{a},{x},{b},{y}"),
        ("round,player1,player2,score1,score2", "{r},{a},{b},{x},{y}"),
        ("Round,Table,Name,Score,Name,Score", "{r},{t},{a},{x},{b},{y}"),
        ("Round,Table,Player,Player,Points,Points", "{r},{t},{a},{b},{x},{y}"),
        ("Round,Player,Opponent,Points against,Points for", "{r},{a},{b},{y},{x}"),
        ("Round,Player,Opponent,Opponent's score,Score", "{r},{a},{b},{y},{x}"),
        ("Round,Home,Home score,Away score,Away", "{r},{a},{x},{y},{b}"),
        ("Round,Attacker,Defender,Defender VP,Attacker VP", "{r},{a},{b},{y},{x}"),
        ("Round,Red,Red points,Blue,Blue points,Scenario", "{r},{a},{x},{b},{y},Rooftops"),
        ("Round,Team 1,Team 2,Team 1 score,Team 2 score", "{r},{a},{b},{x},{y}"),
        ("Round,Player 1,Player 2,Winner,VP 1,VP 2", "{r},{a},{b},{a},{x},{y}"),
        ("Round,Winner,Loser,Loser score,Winner score", "{r},{a},{b},{y},{x}"),
        ("Round,Player 1,TP 1,Result 1,VP 1,Player 2,TP 2,Result 2,VP 2", "{r},{a},3,2,{x},{b},0,0,{y}"),
        ("Round,Player 1,vs,Player 2,Result", "{r},{a},vs,{b},{x}-{y}"),
        ("Round,Table,Player 1,Score,Player 2", "{r},{t},{a},{x} : {y},{b}"),
        ("Round,Table,Players,,Scores,", "{r},{t},{a},{b},{x},{y}"),
        (",,Player 1,,Player 2,\nRound,Table,Name,VP,Name,VP", "{r},{t},{a},{x},{b},{y}"),
        ("Round,Date,Player 1,Club 1,Score 1,Player 2,Club 2,Score 2", "{r},3/4/2026,{a},Sada,{x},{b},Noia,{y}"),
        ("Ronda;Mesa;Jugador 1;Puntos J1;Jugador 2;Puntos J2", "{r};{t};{a};{x};{b};{y}"),
        ("Ronda;Jugador A;Jugador B;PV A;PV B;Árbitro", "Ronda {r};{a};{b};{x};{y};Lúa"),
        ("Jornada;Local;Visitante;Resultado", "{r}ª jornada;{a};{b};{x} - {y}"),
        ("Liga de invierno;;;;\nJornada;Local;;;Visitante", "{r};{a};{x};{y};{b}"),
        ("Jornada;Visitante;Local;Pts L;Pts V", "{r};{b};{a};{x};{y}"),
        ("Jornada;Equipo local;Goles local;Equipo visitante;Goles visitante", "{r};{a};{x};{b};{y}"),
        ("Ronda;Mesa;Jugador;Rival;Puntos en contra;Puntos a favor", "{r};{t};{a};{b};{y};{x}"),
        ("Ronda;Partida;Nombre jugador 1;Nombre jugador 2;Puntuación 1;Puntuación 2", "{r};{t};{a};{b};{x};{y}"),
        ("Ronda;Jugador 1;Equipo 1;PV 1;Jugador 2;Equipo 2;PV 2", "{r};{a};Aurora;{x};{b};Ocaso;{y}"),
    ],
)
def test_one_game_to_a_row(saved, headers, pattern):
    assert totals(saved(f"{headers}\n{lines(pattern)}")) == TOTALS


@pytest.mark.parametrize(
    ("headers", "one", "other"),
    [
        ("Round,Table,Player,Score,Opponent", "{r},{t},{a},{x},{b}", "{r},{t},{b},{y},{a}"),
        ("Round,Player,Score,Opponent", "{r},{a},{x},{b}", "{r},{b},{y},{a}"),
        ("Round,Table,Player,VP,Opponent,Opponent VP", "{r},{t},{a},{x},{b},{y}", "{r},{t},{b},{y},{a},{x}"),
        ("Ronda,Jugador,Rival,Puntos,Puntos rival", "{r},{a},{b},{x},{y}", "{r},{b},{a},{y},{x}"),
        ("Round,Table,Player,Result,Points", "{r},{t},{a},W,{x}", "{r},{t},{b},L,{y}"),
        ("Round,Table,Player,Result,Total points", "{r},{t},{a},1,{x}", "{r},{t},{b},0,{y}"),
        ("Ronda,Mesa,Jugador,Resultado,Puntos obtenidos", "{r},{t},{a},3,{x}", "{r},{t},{b},0,{y}"),
        (
            "Ronda,Mesa,Jugador,Resultado,Puntos de torneo,Puntos de victoria",
            "{r},{t},{a},1,3,{x}",
            "{r},{t},{b},0,0,{y}",
        ),
        ("Round,Table,Player,Opponent score,VP scored", "{r},{t},{a},{y},{x}", "{r},{t},{b},{x},{y}"),
        ("Round,Table,Name,Player,Score,Points", "{r},{t},Lúa,{a},{x},3", "{r},{t},Eli,{b},{y},0"),
        ("Round,Table,Player,Side,Score,Kills", "{r},{t},{a},Heroes,{x},3", "{r},{t},{b},Villains,{y},0"),
        (LONG.strip(), "{r},{t},{a},{x}", ",,{b},{y}"),
        (LONG.strip(), "{r},{t},{a},{x}", "{r},,{b},{y}"),
    ],
)
def test_a_row_for_each_entrant(saved, headers, one, other):
    assert totals(saved(f"{headers}\n{lines(one, other)}")) == TOTALS


@pytest.mark.parametrize(
    "text",
    [
        "Round,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4\n"
        "1,A,1,B,2,C,3,D,4\n1,E,5,F,6,G,7,,\n",
        "Jornada;J1;J2;J3;J4;Pts 1;Pts 2;Pts 3;Pts 4\n1;A;B;C;D;1;2;3;4\n1;E;F;-;G;5;6;-;7\n",
        "Jornada;Norte;Sur;Este;Oeste;Tantos norte;Tantos este;Tantos sur;Tantos oeste\n"
        "1;A;B;C;D;1;3;2;4\n1;;E;F;G;;6;5;7\n",
        "Round,North,East,South,West,Result\n1,A,B,C,D,1-2-3-4\n1,E,F,G,,5-6-7\n",
    ],
)
def test_up_to_four_seats(saved, text):
    assert totals(saved(text), "brutal-ball") == {name: (n, n) for n, name in enumerate("ABCDEFG", 1)}
    assert likeliest_game(results_sheet(saved(text))) == "brutal-ball"


@pytest.mark.parametrize("rest", ["\n1,Noa,Teo,3,F", ",Forfeit 1,Forfeit 2\n1,Noa,Teo,3,5,,yes"])
def test_either_seat_may_forfeit(saved, rest):
    assert totals(saved("Round,Player 1,Player 2,Score 1,Score 2" + rest)) == {"Noa": (3, 3), "Teo": (0, 0)}


@pytest.mark.parametrize(
    "text",
    [
        "Nombre,Jugador,Nivel,Fuerza,Puntos,PV\nRoca,Noa,4,8,2,3",
        "Name,Size,MO,Points,Training points\nRoca,Large,4,50,2",
    ],
)
def test_a_team_with_two_columns_of_words_is_not_results(saved, text):
    assert not is_results(saved(text))


def test_seats_keep_their_goal_club_and_surname(saved):
    headers = "Ronda;Sur;Apellido sur;Club sur;Tantos sur;Norte;Apellido norte;Club norte;Tantos norte"
    text = f"{headers}\n1;Noa;Rey;Sada;3;Teo;Paz;Noia;1"
    event = import_event(results_sheet(saved(text)), usual_details("brutal-ball")).event
    assert results_rows(event.state)[1:] == [
        [1, 1, "Teo Paz", 1, "north", "Noia"],
        [1, 1, "Noa Rey", 3, "south", "Sada"],
    ]


@pytest.mark.parametrize("word", ["Libre", "Descansa", "DESCANSO", "-", "—", "(bye)", "Sin rival"])
def test_byes(saved, word):
    for text in (
        LONG + f"1,1,Noa,4\n1,1,Teo,2\n1,2,Bru,\n1,2,{word},0\n",
        LONG + f"1,1,Noa,4\n1,1,Teo,2\n1,{word},Bru,\n",
        f"Round,Player 1,Player 2,VP 1,VP 2\n1,Noa,Teo,4,2\n1,{word},Bru,,\n",
    ):
        assert totals(saved(text)) == {"Noa": (3, 4), "Teo": (0, 2), "Bru": (3, 0)}
        assert not said(saved(text))


@pytest.mark.parametrize(
    ("headers", "names"),
    [
        ("Nombre,Apellidos", "{},{} Sol"),
        ("Apellido 2,Apellido 1,Nombre", "Sol,{1},{0}"),
        ("Player,Surname", "{0} {1} Sol,{1} Sol"),
    ],
)
def test_namesakes_are_told_apart_by_their_surnames(saved, headers, names):
    text = f"Ronda,Mesa,{headers},Puntos\n1,1,{names.format('Noa', 'Rey')},4\n1,1,{names.format('Noa', 'Paz')},2\n"
    assert totals(saved(text)) == {"Noa Rey Sol": (3, 4), "Noa Paz Sol": (0, 2)}


def a_round(number, headers="Mesa,Jugador,Puntos", patterns=("{t},{a},{x}", "{t},{b},{y}")):
    return f"{headers}\n{lines(*patterns, only=number)}"


WIDE = {"headers": "Local,Visitante,Resultado", "patterns": ["{a},{b},{x} - {y}"]}
MERGED = xlsx(
    {"Hoja": LONG + lines("{r},{t},{a},{x}", "{r},{t},{b},{y}")}, ["A2:A5", "A6:A9", "B2:B3", "B4:B5", "B6:B7", "B8:B9"]
)


@pytest.mark.parametrize(
    "content",
    [
        xlsx({"Ronda 2": a_round(2), "Ronda 1": a_round(1), "Clasificación": "Jugador,Puntos\nNoa,4"}),
        xlsx(
            {
                "R1": a_round(1),
                "R2": a_round(2, "Player,VP,Table", ("{a},{x},{t}", "{b},{y},{t}")),
                "R3": "Mesa,Jugador,Puntos",
            }
        ),
        xlsx({"Hoja1": "Primera ronda\n" + a_round(1), "Hoja2": "Segunda ronda\n" + a_round(2)}),
        xlsx({"Sábado": a_round(1), "Domingo": a_round(2)}),
        xlsx({"J1": a_round(1, **WIDE), "J2": a_round(2, **WIDE), "Copia de J1": a_round(1, **WIDE)}),
        xlsx({"1": a_round(1), "2": a_round(2), "3": a_round(1)}, hidden=["3"]),
        f"Ronda 1\n{a_round(1)}\nRonda 2\n{a_round(2)}",
        f"JORNADA 1\n{a_round(1, **WIDE)}JORNADA 2\n{lines(*WIDE['patterns'], only=2)}",
        MERGED,
        strict(MERGED),
        (DATA / "merged.xls").read_bytes(),
        (DATA / "merged.ods").read_bytes(),
    ],
    ids=range(12),
)
def test_rounds_in_sheets_under_headings_and_in_merged_cells(saved, content):
    assert totals(saved(content)) == TOTALS


def test_a_fault_in_a_later_sheet_is_named_by_its_own_place(saved):
    path = saved(xlsx({"R1": a_round(1), "R2": "Puntos,Mesa,Jugador\n4,1,Noa\ncinco,1,Teo"}))
    with pytest.raises(UnusableFile, match=r"sheet “R2”, row 3, column A \(Puntos\): a number is needed"):
        results_report(path)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (LONG + "1,1,Noa,4\n1,7,Teo,2\n1,2,Bru,3\n1,2,Uxía,1\n", "round 1, so given a bye: Noa; Teo."),
        (
            "Round,Table,Player,Score,Partner\n1,1,Noa,4,Eli Sanz\n1,1,Teo,2,Max\n",
            "“Partner” seems to hold names, and was not used: Eli Sanz; Max.",
        ),
        ("Round,Table,P1,P2,VP1,VP2\n1,1,Noa,Teo,4,2\n1,1,Bru,Uxía,3,1\n", "get a free one: Bru – Uxía."),
        ("Round,Home,Away,H,A\n1,Noa,Teo,4,2\n", "“H” was read as the score of “Home”"),
        (LONG + "1,1,Noa,4\n1,1,Bye,9\n", "“Bye” has a score"),
        (
            xlsx({"Sábado": a_round(1), "Domingo": a_round(2)}),
            "“Domingo” does not say its round, and was read as round 2",
        ),
        (xlsx({"R1": a_round(1), "R2": a_round(2), "R1 (2)": a_round(1)}), "“R1 + R2” was read, and not: R1 (2)."),
    ],
    ids=range(7),
)
def test_what_is_suspicious_is_said(saved, content, words):
    assert words in said(saved(content))


def test_one_who_is_alone_where_four_play_is_named(saved):
    assert "given a bye: D." in said(saved(LONG + "1,1,A,1\n1,1,B,2\n1,1,C,3\n1,11,D,4\n"), "brutal-ball")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Round,Table,Player,Opponent,Score\n1,1,Noa,Teo,4\n1,2,Bru,Uxía,2\n", "not found: Score 2"),
        ("Round,P1,P2,VP1,VP2\n1,Noa,,4,2\n1,Bru,Uxía,1,1\n", r"row 2, column C \(P2\): there is a score, but no name"),
        ("Round,P1,P2,VP1,VP2\n1,Noa,Teo,4,2\n1,Bru,Noa,1,1\n", r"row 3, column C \(P2\): Noa is already in round 1"),
        ("Round,P1,P2,VP1,VP2\n1,Noa,Teo,4,2\n1,Teo,Noa,3,4\n", "row 2 gives Teo another score"),
        ("Round,P1,P2,Result\n1,Noa,Teo,4-2\n1,A,B,1-0\n1,Bru,Uxía,3\n", "row 4.*one score for each"),
        ("Round,P1,P2,Result\n1,Noa,Teo,14-2\n1,A,B,1-0\n1,Bru,Uxía,03-feb\n", "row 4.*into a date"),
        ("Round,Table,Player,Score 1,Score 2\n1,1,Noa,4,2\n1,2,Bru,3,1\n", "not found: Entrant 2"),
        ("Player 1,Player 2,Score 1,Score 2\nNoa,Teo,4,2\n", "not found: Round"),
        (
            "Round,P1,P2,VP1,VP2\n1,,Teo,4,2\n1,,Uxía,1,1\n",
            r"scores \(VP1, VP2\), so it needs a filled column of names",
        ),
        ("Ronda,Puntos 1,Jugador 2,Puntos 2\n1,4,Teo,2\n", "needs a filled column of names"),
        ("Ronda,Jugador 1,Puntos 1,Jugador 2,Puntos 2\n", "there are no rows to import"),
    ],
)
def test_what_is_ambiguous_is_refused(saved, text, message):
    assert is_results(saved(text))
    with pytest.raises(UnusableFile, match=message):
        results_report(saved(text))


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_any_name_survives_an_export(tmp_path, ending):
    names = ["#N/A", "Bye", "'Descansa", "'#REF!", "-", "Libre", "Total", "Noa (bye)", "Ronda 2"]
    pair_next_round(event := event_of(names))
    for table in current(event):
        score(event, table, *(3, 1)[: len(table.seats)])
    write_spreadsheet(path := tmp_path / f"out.{ending}", results_rows(event.state))
    report = results_report(path)
    assert (sorted(report["entrants"]), report["warnings"]) == (sorted(names), [])
