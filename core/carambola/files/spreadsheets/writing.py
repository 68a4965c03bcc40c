"""CSV, TSV and XLSX that read back unchanged, and in which no text is ever run as a formula."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from carambola.files.errors import UnusableFile
from carambola.files.saving import write_atomically
from carambola.files.spreadsheets.cells import SPREADSHEET_ERROR
from carambola.files.spreadsheets.delimited import FORMULA
from carambola.files.spreadsheets.region import region
from carambola.text import number, tr

Cell: TypeAlias = str | int | float | None
Rows: TypeAlias = Sequence[Sequence[Cell]]

_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_SHEET_NAMES = re.compile(r"[\[\]:*?/\\']")
_LONGEST_SHEET_NAME = 31
_LONGEST_CELL = 32_767
_WIDEST_COLUMN = 50
_DECIMALS = 15


def write_spreadsheet(path: Path, rows: Rows, title: str = "") -> None:
    """The first row is the headers. The file's ending chooses the format; CSV unless .xlsx or .tsv."""
    if any(len(str(value)) > _LONGEST_CELL for row in rows for value in row):
        raise UnusableFile(
            path, tr("a cell is longer than the limit of {count} characters").format(count=_LONGEST_CELL)
        )
    if path.suffix.lower() == ".xlsx":
        write_atomically(path, xlsx_bytes(rows, title))
    else:
        write_atomically(path, csv_bytes(rows, "\t" if path.suffix.lower() == ".tsv" else None))


def csv_bytes(rows: Rows, separator: str | None = None) -> bytes:
    """As Excel expects it: marked as UTF-8, and with the region's separator and decimal sign."""
    return _delimited(rows, separator or region().separator, "\r\n").encode("utf-8-sig")


def clipboard_text(rows: Rows) -> str:
    return _delimited(rows, "\t", "\n")


def xlsx_bytes(rows: Rows, title: str = "") -> bytes:
    from openpyxl import Workbook  # slow to import, and most sessions never need it
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = _NOT_IN_SHEET_NAMES.sub(" ", _plain(title))[:_LONGEST_SHEET_NAME].strip() or "Carambola"
    sheet.freeze_panes = "B2"
    for line, row in enumerate(rows, 1):
        for position, value in enumerate(row, 1):
            if value is None or value == "":
                continue
            cell = sheet.cell(line, position, _workbook_text(value) if isinstance(value, str) else value)
            cell.font = Font(bold=line == 1)
            cell.alignment = Alignment(vertical="top", wrap_text="\n" in str(value))
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
            column = sheet.column_dimensions[cell.column_letter]
            width = min(max(map(len, str(value).split("\n"))) + 2, _WIDEST_COLUMN)
            column.width = max(width, column.width) if line > 1 else width
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _delimited(rows: Rows, separator: str, line_end: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def _as_text(value: Cell) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        return re.sub("[.,]", region().decimal_sign, number(value, _DECIMALS - len(str(int(abs(value))))))
    text = _plain(value)
    return f"'{text}" if FORMULA.match(text) or SPREADSHEET_ERROR.fullmatch(text.lstrip("'")) else text


def _workbook_text(value: str) -> str:
    """A text cell needs no guard, but an apostrophe of its own must not be taken for one."""
    text = _plain(value)
    return _as_text(text) if text.startswith("'") else text


def _plain(text: str) -> str:
    return _CONTROLS.sub("", text).replace("\r\n", "\n").replace("\r", "\n").strip()
