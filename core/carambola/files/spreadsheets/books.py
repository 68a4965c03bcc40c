"""From a file or the clipboard to cells. The content tells the format, whatever the file is called."""

from pathlib import Path

from carambola import limits
from carambola.files.archives import is_zip
from carambola.files.decoding import decode, read_bytes
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.delimited import split_again, split_text
from carambola.files.spreadsheets.grids import Book, Grid
from carambola.files.spreadsheets.workbooks import read_workbook
from carambola.text import tr

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
"""The last two are recognised only to say how to convert them."""

_OLD_OR_LOCKED_EXCEL = b"\xd0\xcf\x11\xe0"


def read_book(path: Path) -> Book:
    return book_from(read_bytes(path, limits.IMPORT_BYTES), path)


def book_from(data: bytes, path: Path) -> Book:
    if is_zip(data):
        return _book(path, read_workbook(data, path))
    if data.startswith(_OLD_OR_LOCKED_EXCEL):
        raise UnusableFile(path, tr("it is an old Excel file or has a password; save it as XLSX or CSV, with none"))
    text, guessed = decode(data, path)
    warning = tr("The file is not UTF-8, so it was read as Windows text. Check the accents.")
    return _book(path, split_text(text, path), (warning,) * guessed)


def pasted_book(text: str) -> Book:
    path = Path(tr("Pasted cells"))
    return _book(path, split_text(text, path, pasted=True))


def _book(path: Path, grids: list[Grid], warnings: tuple[str, ...] = ()) -> Book:
    filled = [grid for grid in grids if grid.rows]
    if not filled:
        raise UnusableFile(path, tr("the file is empty"))
    return Book(path, (*filled, *(again for grid in filled for again in split_again(grid, path))), warnings)
