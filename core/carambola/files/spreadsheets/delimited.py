"""Splitting CSV, TSV and pasted text into cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from carambola.files.decoding import refuse_binary
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.grids import CELLS, ROWS, Grid, grid_of
from carambola.text import tr

FORMULA = re.compile(r"'*[=+\-@]")
"""A spreadsheet would run a cell that starts like this, so exports put an apostrophe before it."""

_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[;,\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_FORCED_TEXT = re.compile(r'="([^"]*)"')
_STRAY_QUOTE = re.compile(r'^"[^"\n]*" +[^\s,;]', re.MULTILINE)
"""As in a typed list: "Rayo" Gil."""
_LINES = 4 * ROWS
_SAMPLE = 4000
_END = "\0"


def split_text(text: str, path: Path, *, pasted: bool = False) -> list[Grid]:
    """One grid for each separator that the text might use. The headers then tell which is meant."""
    refuse_binary(text, path)
    if not text.strip(_SEPARATORS + " \r\n"):
        return []
    if len(text) > _LINES:
        text = text.rstrip(_SEPARATORS + " \r\n")  # Excel saves every row that was ever formatted
    if max(text.count("\n"), text.count("\r")) > _LINES:
        raise UnusableFile(path, tr("it has more than the limit of {count} rows").format(count=ROWS))
    if max(map(text.count, _SEPARATORS)) > CELLS:
        raise UnusableFile(path, tr("it has more than the limit of {count} cells").format(count=CELLS))
    if declared := _SEPARATOR_LINE.match(text):
        return [_split(text[declared.end() :], declared[1], path, pasted)]
    # Spreadsheets copy with tabs, so a pasted "Pérez, Ana" is one cell unless a header says otherwise.
    separators = dict.fromkeys([*["\t"] * pasted, *(each for each in _SEPARATORS if each in text), "\t"])
    grids = []
    for separator in separators:
        try:
            grids.append(replace(_split(text, separator, path, pasted), needs_headers=pasted and separator != "\t"))
        except UnusableFile:
            if separator == ("\t" if pasted else _sniffed(text) or next(iter(separators))):
                raise
    return grids


def _sniffed(text: str) -> str:
    """A fault counts only under the separator that the text seems to use."""
    with suppress(csv.Error):
        return csv.Sniffer().sniff(text[:_SAMPLE], _SEPARATORS).delimiter
    return ""


def split_again(grid: Grid, path: Path) -> list[Grid]:
    """A CSV opened with the wrong separator has whole lines in its first column, and is often saved so."""
    if grid.width != 1:
        return []
    lines = "\n".join(row[0] if row else "" for row in grid.rows)
    try:
        return [replace(each, name=grid.name, needs_headers=True) for each in split_text(lines, path) if each.width > 1]
    except UnusableFile:
        return []


def without_guard(cell: str) -> str:
    """Drops an export's apostrophe, which is still there when its CSV has been saved again as a workbook."""
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _split(text: str, separator: str, path: Path, pasted: bool) -> Grid:
    try:
        unclosed = _unclosed_quote(text, separator)
        if unclosed and not pasted:
            cause = tr("a quotation mark is opened and never closed; the file may be cut short")
            raise UnusableFile(path, cause, tr("row {row}").format(row=unclosed))
        rows = _rows(text, separator, quoted=not unclosed and not (pasted and _STRAY_QUOTE.search(text)))
        return grid_of((map(_unescaped, row) for row in rows), path, delimited=True)
    except csv.Error as error:
        cause = tr("a cell is longer than the limit of {count} characters").format(count=csv.field_size_limit())
        raise UnusableFile(path, cause) from error


def _rows(text: str, separator: str, *, quoted: bool = True) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, quotechar='"' if quoted else None, skipinitialspace=separator != " ")


def _unclosed_quote(text: str, separator: str) -> int | None:
    """The row of a quote that would swallow the rest of the text, and with it a line put after the end."""
    rows = islice(_rows(f"{text}\n{_END}", separator), ROWS if '"' in text else 0)
    return next((number for number, row in enumerate(rows, 1) if row and row[-1].endswith(f"\n{_END}")), None)


def _unescaped(cell: str) -> str:
    forced = _FORCED_TEXT.fullmatch(cell)
    return forced[1] if forced else without_guard(cell)
