"""From a path to text, whichever way the file was saved."""

import json
import logging
import unicodedata
from pathlib import Path
from typing import NamedTuple

from carambola import limits
from carambola.files.errors import UnusableFile, system_cause
from carambola.text import tr

_WESTERN = ("cp1252", "latin-1")
_OFTEN_MISDECLARED = ("utf-16", "iso-8859-1")
"""Editors save a file in another encoding, and leave its XML declaration as it was."""

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of an empty file


class Decoded(NamedTuple):
    text: str
    warnings: tuple[str, ...]


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        if path.is_dir():
            raise UnusableFile(path, tr("it is a folder, not a file"))
        with path.open("rb") as file:
            data = None if path.stat().st_size > most else file.read(most + 1)
    except OSError as error:
        raise UnusableFile(path, system_cause(error)) from error
    if data is None or len(data) > most:
        raise UnusableFile(path, tr("it is larger than the limit of {size} MB").format(size=most // 2**20))
    return data


def decode(data: bytes, *, xml: bool = False) -> Decoded:
    """What is not Unicode is read as its XML declaration says, or else as Western European Windows text."""
    from bs4.dammit import UnicodeDammit  # slow to import, and the start page needs only `read_bytes`

    encodings = [json.detect_encoding(data), *(() if xml else _WESTERN)]
    read = UnicodeDammit(data, user_encodings=encodings, exclude_encodings=_OFTEN_MISDECLARED)
    warning = tr("The file is not UTF-8, so it was read as Windows text. Check the accents.")
    return Decoded((read.unicode_markup or "").lstrip("\ufeff"), (warning,) * (read.original_encoding in _WESTERN))


def composed(text: str) -> str:
    """A Mac may write an accent apart from its letter. Not for a document, whose texts include paths."""
    return unicodedata.normalize("NFC", text)


def refuse_binary(text: str, path: Path) -> None:
    if (position := text.find("\0")) >= 0:
        raise UnusableFile(path, tr("it is not text, or it is damaged here"), line_and_column(text, position))


def line_and_column(text: str, position: int) -> str:
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    return tr("line {line}, column {column}").format(line=line, column=column)
