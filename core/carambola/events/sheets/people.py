"""The columns that say who someone is, and what a form's questions ask for."""

import re
from collections.abc import Mapping, Sequence

from carambola.files.spreadsheets.cells import folded, mostly, word_set, words
from carambola.files.spreadsheets.columns import Column
from carambola.files.spreadsheets.tables import Table
from carambola.text import later

ENTRANT_HEADERS = (
    *("participante", "player", "jugador", "jugadora", "coach", "entrenador", "entrenadora", "participant"),
    *("player name", "full name", "nombre y apellidos", "nombre completo", "name", "nombre", "first name"),
    *("jugador/a", "entrenador/a", "entrants", "participants", "participantes", "players", "jugadores", "jugadoras"),
    *("jugadores/as", "coaches", "entrenadores", "entrenadoras", "names", "nombres", "inscritos", "inscritas"),
    *("apuntados", "attendees", "asistentes", "competitor", "competitors", "forename", "given name"),
)
CLUB = Column(
    "club",
    later("Club"),
    ("asociación", "store", "tienda", "group", "grupo", "clubs", "clubes", "gaming group", "grupo de juego"),
    hints=("club", "asociación"),
    shared=True,
)
TEAM = Column(
    "team",
    later("Team"),
    ("equipo", "roster", "list", "lista", "faction", "facción", "army", "banda", "teams", "equipos", "factions"),
    hints=("team", "equipo", "faction", "facción"),
    shared=True,
)
SURNAME = Column("surname", later("Surname"), ("apellidos", "apellido", "last name", "family name", "surnames"))
SECOND_SURNAME = Column("second_surname", later("Second surname"), ("segundo apellido",))

NAME_WORDS = word_set("name names nombre nombres llamas forename firstname fullname")
PERSON_WORDS = word_set(
    "entrant entrants participant participants participante participantes player players jugador jugadora",
    "jugadores jugadoras coach coaches entrenador entrenadora entrenadores competitor",
)
CLUB_WORDS = word_set("club clubs clubes asociacion")
TEAM_WORDS = word_set("team teams equipo equipos faction faccion roster army banda")

_NICKNAMES = word_set("nick nickname alias apodo username usuario user handle who quien")
_SURNAMES = word_set("surname surnames lastname apellido apellidos")
_SECOND = word_set("2 second segundo materno")
_WHICH = word_set("which what que cual")
_SMALL_WORDS = word_set(
    "your tu tus su sus the el la los of de del a an and y e or o is es s what whats cual cuales son como te con",
    "please por favor enter write type choose select escribe indica introduce elige selecciona dinos tell us",
    "full completo first last given family pila real optional opcional required obligatorio",
)
_SOMETHING_ELSE = word_set(
    "captain capitan member members miembro miembros mate mates leader size value valor colour colours color colores",
    "event evento organising organizing organizador organizativo email logo photo foto should deba fee cuota link",
    "number numero preference preferencia night noche",
)
_YES_OR_NO_QUESTIONS = word_set("is are do does has have will would can esta es tienes necesitas quieres")
_BELONGING = word_set("belong belongs member represent representing perteneces representas socio miembro which cual")
_YES_OR_NO = word_set("yes no si true false verdadero falso maybe quizas x ok")
_EMAIL = re.compile(r"[^@\s:]+@[^@\s]+\.\w+")
_BRACKETS = re.compile(r"[(\[].*?[)\]]")
_PARTICLES = word_set("de del la las los y van von der da di do dos el")
_LISTED = word_set(
    "list lista listado players jugadores jugadoras participants participantes entrants inscritos inscripciones"
)
_HEADINGS = word_set(
    "torneo tournament liga league copa cup open campeonato championship lista list listado inscripcion inscripciones",
    "sign registration event evento season temporada report informe export trofeo trophy",
)


def full_name(values: Mapping[str, str]) -> str:
    name = values.get("entrant", "")
    surnames = " ".join(filter(None, (values.get("surname"), values.get("second_surname"))))
    return name if name.endswith(f" {surnames}") else f"{name} {surnames}".strip()


def email_in(text: str) -> str:
    found = _EMAIL.search(text[:2000])
    return found[0].casefold() if found else ""


def is_wording(cell: str) -> bool:
    """Whether it could name someone or something: not a number, a date, an email address or a tick."""
    letters = sum(map(str.isalpha, cell))
    stamp = letters < 6 and sum(map(str.isdigit, cell)) > 5
    return bool(letters) and not stamp and not email_in(cell) and folded(cell) not in _YES_OR_NO


def looks_like_a_name(cell: str) -> bool:
    parts = cell.replace(",", " ").split()
    capitals = all(part[0].isupper() or part in _PARTICLES for part in parts) or cell.islower()
    plain = not re.search(r"[\d:?!]", cell) and not _HEADINGS & set(words(cell))
    return 0 < len(parts) <= 5 and capitals and plain and is_wording(cell)


def is_a_lists_title(cell: str) -> bool:
    said = set(words(cell))
    return len(said) > 1 and bool(said & _LISTED)


def is_surname(heading: str) -> bool:
    """Of the surname alone, not of "Name and surname"."""
    said = re.sub(r"\b(last|family) names?\b", "surname", " ".join(words(heading))).split()
    with_the_name = set(said) & (NAME_WORDS | {"full"}) or {"first", "and"} <= set(said)
    return bool(_SURNAMES & set(said)) and not with_the_name


def with_people(table: Table) -> tuple[str | None, ...]:
    """The table's meanings, with the name, surnames, club and team chosen by what is asked and what was answered."""
    own = ("entrant", "surname", "second_surname", "club", "team")
    assigned = [None if name in own else name for name in table.assigned]
    free = [position for position, name in enumerate(assigned) if name is None and table.heading(position)]
    for column, subject in ((CLUB, CLUB_WORDS), (TEAM, TEAM_WORDS)):
        asking = [position for position in free if _asks_for(table, position, column, subject)]
        for position in _best(table, asking, column.name):
            assigned[position] = column.name
            free.remove(position)
    surnames = [position for position in free if is_surname(table.heading(position)) and table.sample(position)]
    ranks = {position: _name_rank(table, position) for position in free if position not in surnames}
    names = [position for position, rank in ranks.items() if rank]
    if not names and surnames:
        names = [surnames.pop(0)]
    fullest = max((len(table.sample(position)) for position in names), default=0)
    names = [position for position in names if 2 * len(table.sample(position)) >= fullest]
    best = max((ranks.get(position, 0) for position in names), default=0)
    chosen = _best(table, [position for position in names if ranks.get(position, 0) == best], "entrant")
    for position in chosen:
        assigned[position] = "entrant"
    if chosen and not _is_a_whole_name(table, chosen[0], names):
        surnames.sort(key=lambda position: (_is_anothers(table, position), _is_second(table, position)))
        for position, name in zip(surnames, ("surname", "second_surname"), strict=False):
            if name == "surname" or _is_second(table, position):
                assigned[position] = name
    return tuple(assigned)


def _best(table: Table, positions: Sequence[int], name: str) -> list[int]:
    """Of those with answers, the one that the headers chose. Two with one header stay, to be reported."""
    answered = [position for position in positions if table.sample(position)] or list(positions)
    return [position for position in answered if table.assigned[position] == name] or answered[:1]


def _is_second(table: Table, position: int) -> bool:
    return bool(_SECOND & set(words(table.heading(position))))


def _is_anothers(table: Table, position: int) -> bool:
    said = set(words(table.heading(position))) - _SMALL_WORDS - _SURNAMES - NAME_WORDS - PERSON_WORDS - _SECOND
    return bool(said - {"1", "primer", "paterno", "er"})


def _is_a_whole_name(table: Table, position: int, names: Sequence[int]) -> bool:
    """As Player is, beside First name and Last name."""
    said = set(words(table.heading(position)))
    beside = any(NAME_WORDS & set(words(table.heading(each))) for each in names if each != position)
    return bool(said & (_SURNAMES | {"full", "completo"})) or (beside and not said & NAME_WORDS)


def _name_rank(table: Table, position: int) -> int:
    """0 if it does not hold the entrant's name, and higher the more plainly it asks for it."""
    heading, sample = table.heading(position), table.sample(position)
    said = {word for word in words(_BRACKETS.sub("", heading) or heading) if not word.isdigit()}
    matched = table.assigned[position] == "entrant"
    if said & _NICKNAMES and not said & {"apellidos", "surname"} and not said >= {"o", "nombre"} and "or" not in said:
        return 0 if mostly(sample, email_in) else 2
    if not said & (NAME_WORDS | PERSON_WORDS):
        return 5 * matched
    if said <= _SMALL_WORDS | NAME_WORDS | PERSON_WORDS | _SURNAMES | _NICKNAMES:
        if sample and not mostly(sample, is_wording):
            return 1
        # A form's own Name is the account's, which may be a parent's; a first name goes with the surname.
        return 5 if said & {"first", "pila"} and not table.has("entrant") else 4 + (matched or "your" in said)
    if said & (CLUB_WORDS | TEAM_WORDS) or (sample and not mostly(sample, is_wording)):
        return 0
    return 3 if said & NAME_WORDS and (said & {"your", "tu"} or matched) else int(bool(said & NAME_WORDS) or matched)


def _asks_for(table: Table, position: int, column: Column, subject: frozenset[str]) -> bool:
    """Whether the header asks which team or club, and does not merely mention one."""
    said, sample = words(table.heading(position)), table.sample(position)
    at = next((index for index, word in enumerate(said) if word in subject), None)
    if at is None or len(said) == 1:
        return table.assigned[position] == column.name
    if mostly(sample, lambda cell: folded(cell) in _YES_OR_NO) and not any(map(is_wording, sample)):
        return False
    before, after = said[:at], [word for word in said[at + 1 :] if word not in _SMALL_WORDS]
    if (after and after[0] in _SOMETHING_ELSE) or (before and before[-1] in _SOMETHING_ELSE):
        return False
    if _WHICH & set(before[-2:]) - {"que"} or before[-1:] == ["que"] or (after and after[0] in NAME_WORDS):
        return True
    if column is CLUB and _BELONGING & set(said):
        return True
    return said[0] not in _YES_OR_NO_QUESTIONS and (
        len(said) <= 3 or set(before) <= _SMALL_WORDS | NAME_WORDS | PERSON_WORDS
    )
