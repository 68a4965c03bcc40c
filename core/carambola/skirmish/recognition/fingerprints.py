"""Knowing a sentence again without keeping a copy of it."""

import hashlib
import re

_WORD = re.compile(r"[^\W\d_]+|\d+|[+−-](?=\s?\d)|\*")
_SAME = {"model": "character", "models": "characters", "his": "its", "her": "its", "he": "it", "she": "it"}
_LENGTH = 10


def _words(text: str) -> list[str]:
    plain = re.sub(r"\bcan(?: not|\Wt)\b", "cannot", text.casefold().replace("&", " and "))
    return [_SAME.get(word, word.replace("−", "-")) for word in _WORD.findall(plain) if word != "the"]


def _digest(words: list[str]) -> str:
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:_LENGTH]


def fingerprint(text: str) -> str:
    """The same for two texts that differ only in punctuation, letter case or a few interchangeable words."""
    return _digest(_words(text))


def fingerprint_of_any_numbers(text: str) -> tuple[str, list[int]]:
    """The same whatever its numbers are, and those numbers."""
    words = _words(text)
    numbers = [int(word[:9]) for word in words if word.isdecimal()]
    return _digest(["#" if word.isdecimal() else word for word in words]), numbers
