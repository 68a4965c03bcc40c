"""Telling whose each column is, in a sheet that has one game to a row."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import permutations

from carambola.events.sheets import people
from carambola.events.sheets.result_columns import MOST_SEATS, is_bye, of_seat, score, scores
from carambola.files.spreadsheets.cells import BadCell, folded, mostly, word_set, words
from carambola.files.spreadsheets.tables import Table

_SEAT_WORDS = (
    word_set(
        "1 a one uno first primer primero home local casa white blancas north norte winner winning ganador vencedor"
    ),
    word_set(
        "2 b two dos second segundo away visitor visitante fuera black negras east este loser losing perdedor",
        "opponent opponents opp rival oponente contrincante adversario contrario vs versus against contra conceded",
    ),
    word_set("3 c three tres third tercer tercero south sur"),
    word_set("4 d four cuatro fourth cuarto west oeste"),
)
_WINNERS = word_set("winner ganador ganadora vencedor loser perdedor")
_OPPONENTS = word_set("opponent opp rival oponente contrincante adversario contrario against contra conceded encajados")
_SCORE_WORDS = (
    word_set("score scores puntuacion marcador tantos"),
    word_set("vp vps pv pvs victory victoria"),
    word_set("scored goals goles anotados"),
    word_set("points puntos pts ptos pt punts"),
    word_set("result results resultado res"),
)
"""Best first: a Result beside the points holds 2, 1 or 0."""
_NOT_SCORES = word_set(
    "diff difference diferencia dif tournament torneo league liga event match acumulados acumulado running",
    "id elo rating rank seed level nivel list lista army time minutes minutos date fecha painting pintura",
)
_NOT_NAMES = word_set(
    "referee judge arbitro juez notes notas comments comentarios observaciones scenario escenario mission mision",
    "date fecha venue lugar status estado email reported",
)
_PLAIN = people.NAME_WORDS | people.PERSON_WORDS | word_set("p j s de del of the no n o side")
_GOALS = {
    "north": "north",
    "norte": "north",
    "east": "east",
    "este": "east",
    "south": "south",
    "sur": "south",
    "west": "west",
    "oeste": "west",
}
_OTHER_MEANINGS = (
    ("club", people.CLUB_WORDS),
    ("team", people.TEAM_WORDS | {"list", "lista"}),
    ("forfeit", word_set("forfeit incomparecencia")),
    ("penalty", word_set("penalty penalizacion sancion")),
)
_WHOLE_ROW = ("round", "table", "knock_out")


class _Holds(Enum):
    NOTHING = auto()
    WORDS = auto()
    NUMBERS = auto()
    WHOLE_RESULTS = auto()
    OTHER = auto()


@dataclass(frozen=True)
class _Heading:
    position: int
    words: tuple[str, ...]
    holds: _Holds
    meaning: str
    """Any other than a name or a score."""

    def has(self, vocabulary: frozenset[str]) -> bool:
        return not vocabulary.isdisjoint(self.words)

    @property
    def seat(self) -> int | None:
        said = set(self.words) - ({"a"} if "favor" in self.words else set())
        said -= {"first", "primer"} if said & {"name", "nombre", "apellido"} else set()
        return next((seat for seat in (4, 3, 2, 1) if said & _SEAT_WORDS[seat - 1]), None)

    @property
    def score_rank(self) -> int | None:
        ranks = [rank for rank, vocabulary in enumerate(_SCORE_WORDS) if self.has(vocabulary)]
        return None if not ranks else len(_SCORE_WORDS) - 1 if self.has(_NOT_SCORES) else ranks[0]

    @property
    def own_words(self) -> frozenset[str]:
        """What tells it from a plain name or score."""
        return frozenset(self.words).difference(_PLAIN, *_SCORE_WORDS, *_SEAT_WORDS)


def with_seats(table: Table) -> tuple[str | None, ...] | None:
    """The meaning of each column, or None if the sheet has one entrant to a row."""
    headings = list(_headings(table))
    names = _names(headings)
    name_and_nickname = _are_plain(names) and len({each.words for each in names}) > 1
    if name_and_nickname or not 2 <= len(names) <= MOST_SEATS:
        return None
    others = [each for each in headings if each not in names]
    points = _scores(others, len(names))
    ranks = {each.score_rank for each in points}
    a_score_each = len(points) > 1 == len(ranks) and None not in ranks
    if _has_a_row_for_each(table, names, a_score_each and (_are_plain(names) or any(each.seat for each in names))):
        return None
    if len({each.seat or 1 for each in names}) == len(names):
        names.sort(key=lambda each: each.seat or 1)
    assigned = [name if name in _WHOLE_ROW else None for name in table.assigned]
    groups = {"entrant": names, "score": points}
    for meaning in ("surname", *dict(_OTHER_MEANINGS)):
        groups[meaning] = [each for each in others if each.meaning == meaning]
    for meaning, group in groups.items():
        for seat, heading in enumerate(names, 1) if group is names else _paired(names, group):
            assigned[heading.position] = of_seat(meaning, seat)
    whole = [each for each in others if each.holds is _Holds.WHOLE_RESULTS and each.score_rank is not None]
    if len(points) < len(names) and (whole := whole or [each for each in others if each.holds is _Holds.WHOLE_RESULTS]):
        assigned = [None if name and name.startswith("score") else name for name in assigned]
        assigned[min(whole, key=lambda each: each.score_rank or 0).position] = "scores"
    return tuple(assigned)


def own_score(table: Table) -> int | None:
    """With one entrant to a row, the position of his points: not a Result beside them, nor his opponent's."""
    numbers = (each for each in _headings(table) if each.holds in (_Holds.NUMBERS, _Holds.NOTHING) and not each.meaning)
    ranked = [(each.score_rank, each) for each in numbers if each.score_rank is not None and not each.has(_OPPONENTS)]
    best = min(
        ranked,
        key=lambda pair: (
            pair[1].holds is _Holds.NOTHING,
            pair[0],
            "result" in folded(table.heading(pair[1].position)),
        ),
        default=None,
    )
    return best[1].position if best else None


def is_a_plain_score(heading: str) -> bool:
    said = set(words(heading))
    return not said & (_OPPONENTS | _SCORE_WORDS[-1]) and not said.isdisjoint(frozenset().union(*_SCORE_WORDS))


def names_a_score(heading: str) -> bool:
    return any(vocabulary.intersection(words(heading)) for vocabulary in _SCORE_WORDS)


def goal_in(heading: str) -> str:
    return next((_GOALS[word] for word in words(heading) if word in _GOALS), "")


def names_a_seat(heading: str) -> bool:
    return any(vocabulary.intersection(words(heading)) for vocabulary in _SEAT_WORDS)


def _are_plain(names: Sequence[_Heading]) -> bool:
    return all(each.words and set(each.words) <= _PLAIN for each in names)


def _headings(table: Table) -> Iterator[_Heading]:
    before = None
    for position, name in enumerate(table.assigned):
        heading = table.heading(position)
        holds = _holds(table.sample(position), scored=names_a_score(heading))
        said = tuple(words(heading))
        if not said and before and before.holds is holds:  # under a header that is merged across
            said = before.words
        meaning = next((meaning for meaning, vocabulary in _OTHER_MEANINGS if vocabulary.intersection(said)), "")
        if meaning == "team" and holds is _Holds.NUMBERS:
            meaning = ""  # Team 1 score
        meaning = "surname" if people.is_surname(heading) else meaning
        fixed = name in (*_WHOLE_ROW, "wins_tie") or (name == "goal" and holds is _Holds.WORDS)
        before = _Heading(position, said, holds, str(name) if fixed else meaning)
        yield before


def _holds(sample: Sequence[str], *, scored: bool) -> _Holds:
    if not (cells := [cell for cell in sample if not is_bye(cell)]):
        return _Holds.NOTHING
    if mostly(cells, lambda cell: _reads(score, cell)) and (scored or any(map(str.isnumeric, "".join(cells)))):
        return _Holds.NUMBERS
    if mostly(cells, lambda cell: _reads(scores, cell) and any(map(str.isnumeric, cell))):
        return _Holds.WHOLE_RESULTS
    versus = mostly(cells, lambda cell: folded(cell) in ("v", "vs", "versus", "contra"))
    return _Holds.WORDS if mostly(cells, lambda cell: any(map(str.isalpha, cell))) and not versus else _Holds.OTHER


def _reads(read: Callable[[str], object], cell: str) -> bool:
    try:
        read(cell)
    except BadCell:
        return False
    return True


def _names(headings: Sequence[_Heading]) -> list[_Heading]:
    """By their headers if those tell; else the teams; else whichever columns of words match the scores in number."""
    wordy = [
        each for each in headings if each.holds is _Holds.WORDS and each.score_rank is None and not each.has(_NOT_NAMES)
    ]
    free = [each for each in wordy if not each.meaning]
    told = [each for each in free if each.words and (each.has(people.PERSON_WORDS) or not each.own_words)]
    if len(players := [each for each in told if not each.has(_WINNERS)]) > 1:
        told = players
    if len(marked := [each for each in told if each.seat]) > 1 and any(each.seat == 1 for each in marked):
        told = marked
    if len(told) > 1:
        return told
    if not told and len(teams := [each for each in wordy if each.meaning == "team"]) > 1:
        return teams
    return free if len(free) > 1 and len(_scores(headings, len(free))) == len(free) else []


def _scores(headings: Sequence[_Heading], seats: int) -> list[_Heading]:
    """The best set of as many columns of numbers as there are seats; failing that, the best there are."""
    numbers = [each for each in headings if not each.meaning and each.holds in (_Holds.NUMBERS, _Holds.NOTHING)]
    named = sorted((each for each in numbers if each.score_rank is not None), key=lambda each: each.score_rank or 0)
    filled = {each.score_rank for each in named if each.holds is _Holds.NUMBERS}
    named.sort(key=lambda each: each.score_rank not in filled)
    unnamed = [each for each in numbers if each.holds is _Holds.NUMBERS and not each.has(_NOT_SCORES)]
    for first in named:
        alike = [each for each in named if each.score_rank == first.score_rank]
        family = [each for each in alike if each.own_words == first.own_words]
        for group in (family, alike, [each for each in family if each.holds is _Holds.NUMBERS]):
            if len(group) == seats:
                return group
    for group in (sorted(named, key=lambda each: each.position), [each for each in unnamed if each.seat], unnamed):
        if len(group) == seats:
            return group
    return named[:1]


def _paired(names: Sequence[_Heading], group: Sequence[_Heading]) -> list[tuple[int, _Heading]]:
    """Each column with its seat: by what the headers have in common, or else in the order of the sheet."""
    seats = sorted(enumerate(names, 1), key=lambda pair: pair[1].position)
    if len(group) != len(names):
        pairs = [([seat for seat, name in seats if name.seat == each.seat], each) for each in group]
        return list({fitting[0]: each for fitting, each in reversed(pairs) if len(fitting) == 1}.items())
    best = max(permutations(group), key=lambda order: sum(map(_affinity, (name for _, name in seats), order)))
    return [(seat, each) for (seat, _), each in zip(seats, best, strict=True)]


def _affinity(name: _Heading, other: _Heading) -> int:
    """Pts V goes with Visitante."""
    telling = set(other.words).difference(_PLAIN, *_SCORE_WORDS)
    shared = any(word.startswith(start) for start in telling for word in set(name.words) - _PLAIN)
    return 2 * shared + (name.seat is not None and name.seat == other.seat)


def _has_a_row_for_each(table: Table, names: Sequence[_Heading], several_scores: bool) -> bool:
    """Whether the rows of a game share its table, so that a column of opponents only repeats the entrants."""
    if not table.has("table"):
        return False
    places = [position for position, name in enumerate(table.assigned) if name in ("round", "table")]
    games = [tuple(table.cell(row, position) for position in places) for row in table.taken]
    rows_at = Counter(games)
    if not mostly(games, lambda game: rows_at[game] > 1):
        return False
    first, second = (
        [(game, table.cell(row, each.position)) for game, row in zip(games, table.taken, strict=True)]
        for each in names[:2]
    )
    return not several_scores or mostly(second, set(first).__contains__)
