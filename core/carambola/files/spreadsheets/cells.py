"""Readers of one cell. Each takes its trimmed text, never empty, and raises BadCell with the cause."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from carambola import limits
from carambola.text import number, tr, unaccented

T = TypeVar("T")

SPREADSHEET_ERROR = re.compile(r"#[¡¿]?(REF|N/A|N/D|DIV/0|VALUE|VALOR|NAME|NOMBRE|NUM|NULL|NULO)[!?]?")

_NUMBER = re.compile(r"[+-]?(?:\d{1,15}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?:[eE][+-]?\d{1,2})?")
_GROUPED_OR_DECIMAL = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_DATE = re.compile(
    r"\d{4}[-/]\d\d[-/]\d\d.*|\d{1,2}[-/ ][^\W\d]{3,4}\.?(?:[-/ ]\d+)?|\d{1,2}[-/]\d{1,2}[-/]\d{4}"
    r"|(?=.*\b0\d)\d{1,2}(?:[-/]\d{1,2}){1,2}"  # only a spreadsheet pads with zeros: 4/7 comes back as 04/07/26
)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f]")
_YES = ("yes", "y", "true", "x", "1", "si", "s", "verdadero", "ok")
_NO = ("no", "n", "false", "0", "falso")
_LONGEST_QUOTE = 40


class BadCell(ValueError):
    """Its text says what is wrong, in lower case, to follow the cell's place."""


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """For comparing what people type: no case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unaccented(text).casefold())) or text.strip()


def words(text: str) -> list[str]:
    """Folded, with each number apart: "Jugador1" is two words."""
    return re.findall(r"[^\W\d_]+|\d+", unaccented(text).casefold())


def word_set(*lines: str) -> frozenset[str]:
    return frozenset(word for line in lines for word in line.split())


def mostly(things: Sequence[T], test: Callable[[T], object]) -> bool:
    return 2 * sum(bool(test(each)) for each in things) > len(things)


def quoted(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + "…"


def refuse_date(text: str) -> None:
    if _DATE.fullmatch(text):
        cause = tr("the spreadsheet turned this into a date ({text}); format the cell as text and type it again")
        raise BadCell(cause.format(text=quoted(text)))


def line(text: str) -> str:
    """A name: one line, with single spaces."""
    return _at_most(" ".join(_CONTROLS.sub(" ", text).split()), limits.NAME_LENGTH)


def paragraph(text: str) -> str:
    return _at_most(text, limits.TEXT_LENGTH)


def decimal(low: float, high: float) -> Callable[[str], float]:
    """With a decimal point or comma."""

    def read(text: str) -> float:
        digits = unicodedata.normalize("NFKC", text.replace("½", ".5")).replace("−", "-").lstrip("'")
        if not _NUMBER.fullmatch(digits):
            refuse_date(text)
            raise BadCell(tr("a number is needed, not “{text}”").format(text=quoted(text)))
        if _GROUPED_OR_DECIMAL.fullmatch(digits) and low <= int(re.sub("[.,]", "", digits)) <= high:
            cause = tr("“{text}” could be thousands or decimals; write it with no thousands separator")
            raise BadCell(cause.format(text=text))
        value = float(digits.replace(",", "."))
        if not low <= value <= high:
            cause = tr("it must be from {low} to {high}, not {text}")
            raise BadCell(cause.format(low=number(low), high=number(high), text=quoted(text)))
        return value

    return read


def whole(low: int = 0, high: int = limits.STAT) -> Callable[[str], int]:
    """Takes 7, 7.0 and 7,0."""
    read_decimal = decimal(low, high)

    def read(text: str) -> int:
        if not (value := read_decimal(text)).is_integer():
            raise BadCell(tr("a whole number is needed, not “{text}”").format(text=quoted(text)))
        return int(value)

    return read


def one_of(words: Mapping[T, Iterable[str]], shown: Callable[[T], str] = str) -> Callable[[str], T]:
    """`words` gives each value's spellings; `shown` words a value for the complaint."""
    values = {folded(word): value for value, spellings in words.items() for word in spellings}

    def read(text: str) -> T:
        if folded(text) not in values:
            cause = tr("“{text}” is not one of: {options}")
            raise BadCell(cause.format(text=quoted(text), options=", ".join(map(shown, words))))
        return values[folded(text)]

    return read


yes_or_no = one_of({True: _YES, False: _NO}, lambda value: tr("Yes") if value else tr("No"))


def _at_most(text: str, length: int) -> str:
    if len(text) > length:
        raise BadCell(tr("it is longer than the limit of {max_length} characters").format(max_length=length))
    return text
