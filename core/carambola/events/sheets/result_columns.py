"""The columns of a results spreadsheet, and how their cells are read."""

import re

from carambola.events.records import LAST_TABLE, MOST_POINTS, MOST_ROUNDS, MOST_SCORE, plain
from carambola.events.sheets.people import CLUB, ENTRANT_HEADERS, SECOND_SURNAME, SURNAME, TEAM
from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.columns import Column
from carambola.text import later, tr

FORFEITED = "forfeit"
MOST_SEATS = 4

_FORFEIT_WORDS = ("f", "ff", FORFEITED, "noshow", "incomparecencia", "np")
_BYE = re.compile(r"(bye|descanso|descansa|libre|exent[oa]|sinrival|sinoponente|noopponent)\d?|[-–—]+")
_RESTING = re.compile(r"(?:bye|descansa|libre) ?: ?(.+)|(.+?) ?\((?:bye|descansa|libre)\)", re.IGNORECASE)
_LABELLED_NUMBER = re.compile(r"(?:r|rd|round|ronda|j|jornada|t|table|m|mesa|#)\.?\s*([0-9]{1,6})", re.IGNORECASE)
_ROUND_NAMED = re.compile(
    r"\b(?:r|rd|rnd|round|ronda|j|jornada|week|semana) (?:no? )?(\d{1,2})\b"
    r"|\b(\d{1,2}) (?:\w{1,2} )?(?:round|ronda|jornada)\b"
)
_ORDINALS = (
    "first one primera uno",
    "second two segunda dos",
    "third three tercera tres",
    "fourth four cuarta cuatro",
    "fifth five quinta cinco",
    "sixth six sexta seis",
)
_BETWEEN_SCORES = re.compile(r"(?<=[\d½Ff])\s*(?:[-–—:/]|\s(?:a|to|vs?\.?)\s)\s*")


def is_bye(text: str) -> bool:
    return _BYE.fullmatch(cells.folded(text)) is not None


def as_entrant(name: str) -> str:
    """An apostrophe tells an entrant who is called Bye from a bye."""
    return f"'{name}" if _speaks_of_a_bye(name.lstrip("'")) else name


def entrant_named(text: str) -> str:
    """Empty for a bye, and Eva for "Eva (bye)"."""
    if not _speaks_of_a_bye(text.lstrip("'")):
        return text
    if text.startswith("'"):
        return text[1:]
    resting = _RESTING.fullmatch(text)
    return resting[1] or resting[2] if resting else ""


def _speaks_of_a_bye(text: str) -> bool:
    return is_bye(text) or _RESTING.fullmatch(text) is not None


def round_named(text: str) -> int | None:
    """In a heading or a sheet's name, such as "Ronda 2", "R2" or "Second round"."""
    numbers = {word: str(number) for number, line in enumerate(_ORDINALS, 1) for word in line.split()}
    found = _ROUND_NAMED.search(" ".join(numbers.get(word, word) for word in cells.words(text[:200])))
    return int(found[1] or found[2]) if found else None


def _round(text: str) -> int:
    labelled = _LABELLED_NUMBER.fullmatch(text)
    number = labelled[1] if labelled else text if text.isdecimal() else str(round_named(text) or text)
    return cells.whole(1, MOST_ROUNDS)(number)


def _table(text: str) -> int | str | None:
    """A number, a name such as "Final", or None for a bye."""
    cells.refuse_date(text)
    labelled = _LABELLED_NUMBER.fullmatch(text)
    try:
        return cells.whole(1, LAST_TABLE)(labelled[1] if labelled else text)
    except cells.BadCell:
        return None if is_bye(text) else cells.line(text).casefold()


def score(text: str) -> float | str | None:
    if cells.folded(text) in _FORFEIT_WORDS:
        return FORFEITED
    if is_bye(text):
        return None
    if (value := cells.decimal(-MOST_SCORE, MOST_SCORE)(text)) % 0.5:
        raise cells.BadCell(
            tr("a score is a whole number or ends in a half, not “{text}”").format(text=cells.quoted(text))
        )
    return plain(value)


def scores(text: str) -> tuple[float | str | None, ...]:
    """A whole game's, as in 12-8."""
    if is_bye(text):
        return ()
    if not re.fullmatch(r"\d{1,2}[-/]\d{1,2}", text) or re.search(r"\b0\d", text):
        cells.refuse_date(text)
    if re.fullmatch(r"\d\d:\d\d:00", text):  # a spreadsheet took 12:8 for a time
        raise cells.BadCell(tr("the spreadsheet turned this into a time ({text}); write it as 12-8").format(text=text))
    return tuple(score(part) for part in _BETWEEN_SCORES.split(text))


def _penalty(text: str) -> float:
    """Sheets write a point taken away as 1 or as -1."""
    return abs(cells.decimal(-MOST_POINTS, MOST_POINTS)(text))


def of_seat(name: str, seat: int) -> str:
    """The name of that column for a seat, counted from 1."""
    return name if seat == 1 else f"{name}_{seat}"


def _seat_headers(*marks: str) -> tuple[str, ...]:
    return tuple(f"{word} {mark}" for word in ("player", "jugador", "p", "j", "team", "equipo") for mark in marks)


COLUMNS = (
    Column(
        "round",
        later("Round"),
        ("ronda", "jornada", "rd", "rnd", "week", "semana", "matchday"),
        _round,
        required=True,
        filled=True,
        hints=("round", "ronda", "jornada"),
        shared=True,
    ),
    Column(
        "table",
        later("Table"),
        ("mesa", "board", "tablero", "pitch", "match", "partida", "partido"),
        _table,
        required=True,
        hints=("table", "mesa"),
        unless="entrant_2",
        shared=True,
    ),
    Column(
        "entrant",
        later("Entrant"),
        (*ENTRANT_HEADERS, "player 1", "jugador 1", "home", "local", "north", "norte", "winner", "ganador"),
        required=True,
        filled=True,
        hints=("entrant", "name"),
        unless="entrant_2",
    ),
    Column(
        "score",
        later("Score"),
        (
            *("puntuación", "marcador", "tantos", "vp", "pv", "victory points", "puntos de victoria", "vps", "scored"),
            *("points", "puntos", "pts", "result", "resultado"),
        ),
        score,
        required=True,
        hints=("score", "puntuación"),
        unless="scores",
    ),
    Column("forfeit", later("Forfeit"), ("incomparecencia",), cells.yes_or_no),
    Column("penalty", later("Penalty"), ("penalización", "sanción"), _penalty),
    Column("goal", later("Goal"), ("portería",)),
    Column("knock_out", later("Knock-out"), ("eliminatoria",), cells.yes_or_no, shared=True),
    Column("wins_tie", later("Wins the tie"), ("gana el desempate",), cells.yes_or_no),
    CLUB,
    TEAM,
)
"""Those of an export, which has one entrant to a row."""

OF_EACH_SEAT = ("entrant", "surname", "score", "club", "team", "forfeit", "penalty")
_OPPONENTS = (
    *_seat_headers("2", "b"),
    "opponent",
    "rival",
    "oponente",
    "away",
    "visitante",
    "south",
    "sur",
    "loser",
    "perdedor",
)
SHEET_COLUMNS = (
    *COLUMNS,
    SURNAME,
    SECOND_SURNAME,
    Column("scores", later("All the scores (12-8)"), read=scores),
    *(
        Column(
            of_seat(column.name, seat),
            column.title,
            _OPPONENTS if (column.name, seat) == ("entrant", 2) else (),
            column.read,
            shared=column.shared,
            number=seat,
        )
        for seat in range(2, MOST_SEATS + 1)
        for name in OF_EACH_SEAT
        for column in (*COLUMNS, SURNAME)
        if column.name == name
    ),
)
"""With those of a sheet that has one game to a row."""
