"""A sign-up sheet, or a list of names from the clipboard."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from carambola.events.entrants import SignUp
from carambola.files.spreadsheets.books import pasted_book, read_book
from carambola.files.spreadsheets.columns import Column, HeaderMatcher
from carambola.files.spreadsheets.grids import Book
from carambola.files.spreadsheets.tables import Row, Table, understand
from carambola.text import later

ENTRANT_HEADERS = (
    *("participante", "player", "jugador", "jugadora", "coach", "entrenador", "entrenadora", "participant"),
    *("player name", "full name", "nombre y apellidos", "nombre completo", "name", "nombre", "first name"),
)
CLUB = Column("club", later("Club"), ("asociación", "store", "tienda", "group", "grupo"), hints=("club", "asociación"))
TEAM = Column(
    "team",
    later("Team"),
    ("equipo", "roster", "list", "lista", "faction", "facción", "army", "banda"),
    hints=("team", "equipo", "faction", "facción"),
)
_LIST_MARK = re.compile(r"^ *(?:[0-9]{1,4} ?[.)-]+|[-*•])\s+")
_COLUMNS = (
    Column("entrant", later("Entrant"), ENTRANT_HEADERS, required=True, filled=True, hints=("name", "nombre")),
    CLUB,
    TEAM,
    Column("surname", later("Surname"), ("apellidos", "apellido", "last name", "family name")),
)


def sign_up_sheet(path: Path) -> Table:
    return _understood(read_book(path))


def pasted_sheet(text: str) -> Table:
    """A name to a line, with the club and the team after it if wanted."""
    return _understood(pasted_book(text))


def sign_up_in(row: Row) -> SignUp:
    return _sign_up(row.values)


def typed_sign_ups(text: str) -> list[SignUp]:
    """One to a line, under headers or not. A list's own numbers or bullets are not part of the names."""
    lines = [_LIST_MARK.sub("", line).strip(" ") for line in text.splitlines() if line.strip()]
    matcher = HeaderMatcher(_COLUMNS)
    headers = _parts(lines[0]) if lines else []
    columns = [column or "" for column in matcher.match(headers)]
    if "entrant" in columns and matcher.exact_count([headers[columns.index("entrant")]]):
        rows = [dict(zip(columns, _parts(line), strict=False)) for line in lines[1:]]
    else:
        rows = [dict(zip(("entrant", "club", "team"), _parts(line, 2), strict=False)) for line in lines]
    return [sign_up for row in rows if (sign_up := _sign_up(row)) != SignUp("")]


def _parts(line: str, most_splits: int = -1) -> list[str]:
    separator = next((each for each in "\t;" if each in line), ",")
    return [part.strip() for part in line.split(separator, most_splits)]


def _sign_up(values: Mapping[str, str]) -> SignUp:
    name = f"{values.get('entrant', '')} {values.get('surname', '')}".strip()
    return SignUp(_LIST_MARK.sub("", name), values.get("club", ""), values.get("team", ""))


def _understood(book: Book) -> Table:
    """A row such as "Ana, Club Vigo" has a header's word in it, but is an entrant."""
    sheet = understand(book, _COLUMNS, in_order=True)
    if (
        sheet.header is None
        or sheet.has("entrant")
        or HeaderMatcher(_COLUMNS).exact_count(sheet.grid.rows[sheet.header])
    ):
        return sheet
    in_order = (*(column.name for column in _COLUMNS), *[None] * len(sheet.assigned))
    return replace(sheet, header=None, assigned=in_order[: len(sheet.assigned)])
