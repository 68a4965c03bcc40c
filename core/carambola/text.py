"""The one translation system: gettext catalogues, with English as the source language."""

import gettext
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from carambola_resources import ROOT

LANGUAGES = {"en": "English", "es": "Español"}
SOURCE_LANGUAGE = "en"

_PLAIN_LETTERS = str.maketrans("ŁłØøĐđÐðĦħŦŧı", "LlOoDdDdHhTti") | str.maketrans(
    {"Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "Þ": "TH", "þ": "th"}
)
"""Unicode has no accent to take off these."""

_AFTER_CONTEXT = "\x04"
"""How gettext joins a context to its text."""

_language = SOURCE_LANGUAGE
_spoken: ContextVar[str] = ContextVar("spoken", default="")


def use_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Another language for this thread alone, as for a phone's page."""
    before = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(before)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    catalogue = gettext.NullTranslations()
    for path in sorted((ROOT / "translations" / code).glob("*.mo")):
        with path.open("rb") as file:
            catalogue.add_fallback(gettext.GNUTranslations(file))
    return catalogue


def language() -> str:
    return _spoken.get() or _language


def tr(text: str) -> str:
    """The text in the current language."""
    return _catalogue(language()).gettext(text).rpartition(_AFTER_CONTEXT)[2] if text else ""


def trn(one: str, many: str, count: int) -> str:
    """The singular or plural text in the current language, with `{n}` filled in and other fields left alone."""
    return _catalogue(language()).ngettext(one, many, count).replace("{n}", str(count))


def trc(context: str, text: str) -> str:
    """For an English word that needs different translations in different places."""
    return _catalogue(language()).pgettext(context, text)


def later(text: str) -> str:
    """Marks a text in a table for translation; pass it through `tr` when it is shown."""
    return text


def unaccented(text: str) -> str:
    """For searching and sorting: É is E, and Ł is L."""
    if text.isascii():
        return text
    letters = (each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return "".join(letters).translate(_PLAIN_LETTERS)


def laterc(context: str, text: str) -> str:
    """`later`, with a context as in `trc`."""
    return context + _AFTER_CONTEXT + text


def number(value: float, decimals: int = 2) -> str:
    """A number without trailing zeros, with the language's decimal sign."""
    digits = f"{value:.{decimals}f}"
    if "." in digits:
        digits = digits.rstrip("0").rstrip(".")
    if digits == "-0":
        digits = "0"
    return digits if language() == SOURCE_LANGUAGE else digits.replace(".", ",")


def percent(chance: float) -> str:
    """A chance that never rounds the possible to 0% or the uncertain to 100%."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-9:
        return ">99%"
    return f"{chance:.0%}"
