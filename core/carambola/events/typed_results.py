"""A result as one typed line: a table's number or a name, then the scores, such as `3 12 8` or `ana 12 f`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from carambola.engine.state import State
from carambola.events.queries import shown_names, simplified, tables_of
from carambola.events.records import MOST_SCORE, Seat, Table, plain
from carambola.text import tr

FORFEIT = "f"
_NO_SCORE = "-"
_SCORE = re.compile(rf"-?[0-9]{{1,{len(str(MOST_SCORE))}}}(?:[.,]5)?|{FORFEIT}")
_BETWEEN_SCORES = re.compile(r"(?<=[0-9])-(?=[0-9f])|(?<=\bf)-(?=[0-9f])|[,;:/]")


class Typed(NamedTuple):
    """What a line says so far."""

    found: Sequence[tuple[Table, str]] = ()
    """Each table that it may mean, with the entrant whose score comes first."""
    seats: tuple[Seat, ...] | None = None
    """Once it is a whole result."""
    problem: str = ""


def read_line(state: State, round: int, line: str) -> Typed:
    words = _words(line)
    if not words:
        return Typed()
    tables = tables_of(state, round)
    numbered = [table for table in tables if words[0] == str(table.number)]
    if numbered:
        found, scores = [(numbered[0], numbered[0].entrants[0])], words[1:]
    else:
        found, scores = _by_name(state, tables, words)
    if not found:
        return Typed(problem=tr("No table or entrant of this round is called “{text}”.").format(text=line.split()[0]))
    if len(found) > 1 or not scores:
        return Typed(found)
    table, first = found[0]
    if wrong := next((word for word in scores if not is_score(word) and word != _NO_SCORE), None):
        return Typed(found, problem=tr("“{text}” is not a score.").format(text=wrong))
    if len(scores) > len(table.seats):
        scores = [word for word in scores if word != _NO_SCORE]
    if len(scores) > len(table.seats):
        return Typed(found, problem=tr("That is more scores than the table has seats."))
    order = score_order(table, first)
    given = {
        seat.entrant: with_score(seat, word) for seat, word in zip(order, scores, strict=False) if word != _NO_SCORE
    }
    result = table.but(seats=tuple(given.get(seat.entrant, seat.unplayed()) for seat in table.seats))
    return Typed(found, result.seats if result.finished and given else None)


def score_order(table: Table, first: str) -> list[Seat]:
    """That entrant's seat, then the others as they are listed."""
    return sorted(table.seats, key=lambda seat: seat.entrant != first)


def is_score(word: str) -> bool:
    return _SCORE.fullmatch(word.strip().lower()) is not None


def with_score(seat: Seat, word: str) -> Seat:
    """`word` is a score, F for a forfeit, or empty for no result."""
    word = word.strip().lower()
    score = None if word in ("", FORFEIT) else plain(float(word.replace(",", ".")))
    return seat.unplayed().but(forfeit=word == FORFEIT, score=score, scorers=() if score is None else seat.scorers)


def _words(text: str) -> list[str]:
    return _BETWEEN_SCORES.sub(" ", simplified(text).replace("−", "-").replace("–", "-")).split()


def _by_name(state: State, tables: Sequence[Table], words: list[str]) -> tuple[list[tuple[Table, str]], list[str]]:
    """A name can end in a number, so the longest reading of it that fits someone is taken."""
    names = {id: _words(name) for id, name in shown_names(state).items()}
    seated = [(table, id) for table in tables for id in table.entrants]
    shortest = max(
        (index + 1 for index, word in enumerate(words) if not is_score(word) and word != _NO_SCORE), default=1
    )
    for length in range(len(words), shortest - 1, -1):
        asked = words[:length]
        exact = [(table, id) for table, id in seated if names[id] == asked]
        if found := exact or [(table, id) for table, id in seated if _fits(asked, names[id])]:
            return found, words[length:]
    return [], []


def _begins(word: str, part: str) -> bool:
    """Also after a hyphen, an apostrophe or a bracket, so that either half of a double surname finds it."""
    return re.search(rf"(?<!\w){re.escape(word)}", part) is not None


def _fits(asked: Sequence[str], name: Sequence[str]) -> bool:
    """Each word asked begins a word of the name. After the first, a score counts only as a whole word."""
    return all(
        word in name if index and is_score(word) else any(_begins(word, part) for part in name)
        for index, word in enumerate(asked)
    )
