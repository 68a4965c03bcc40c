"""From a path to text, whichever way the file was saved."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from carambola import limits
from carambola.files.errors import UnusableFile, system_cause
from carambola.text import tr

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_ACCENT = re.compile(rb"\xc3[\x80-\xbf]")


class Decoded(NamedTuple):
    text: str
    guessed: bool
    """True if it is not Unicode and was taken for Western European Windows text."""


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


def decode(data: bytes, path: Path) -> Decoded:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        return Decoded(data.decode(encoding or "utf-8").lstrip("\ufeff"), guessed=False)
    except UnicodeDecodeError as error:
        if encoding is None and b"\0" not in data and not _UTF8_ACCENT.search(data):
            return Decoded(data.decode("cp1252", errors="replace"), guessed=True)
        cut_short = error.end >= len(data) and error.start > 0
        cause = tr("the file is cut short") if cut_short else tr("it is not text, or it is damaged here")
        raise UnusableFile(path, cause, tr("byte {position}").format(position=error.start + 1)) from error


def _unmarked_utf16(data: bytes) -> str | None:
    start = data[:64]
    for encoding, high, low in (("utf-16-le", start[1::2], start[::2]), ("utf-16-be", start[::2], start[1::2])):
        if len(start) >= 4 and high.count(0) > len(high) * 0.75 and 0 not in low:
            return encoding
    return None
