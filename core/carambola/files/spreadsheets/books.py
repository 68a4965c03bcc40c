"""From a file or the clipboard to cells. The content tells the format, whatever the file is called."""

from pathlib import Path

from carambola import limits
from carambola.files.archives import is_zip, unpack
from carambola.files.decoding import decode, read_bytes
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.delimited import split_again, split_text
from carambola.files.spreadsheets.grids import Book, Grid
from carambola.files.spreadsheets.ods import read_ods
from carambola.files.spreadsheets.xls import read_xls
from carambola.text import tr

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_book(path: Path) -> Book:
    return book_from(read_bytes(path, limits.IMPORT_BYTES), path)


def book_from(data: bytes, path: Path) -> Book:
    if is_zip(data):
        return _book(path, _zipped_workbook(data, path))
    if data.startswith(_OLD_EXCEL):
        return _book(path, read_xls(data, path))
    text, warnings = decode(data)
    return _book(path, split_text(text, path), warnings)


def pasted_book(text: str) -> Book:
    path = Path(tr("Pasted cells"))
    return _book(path, split_text(text, path, pasted=True))


def _zipped_workbook(data: bytes, path: Path) -> list[Grid]:
    parts = unpack(data, path)
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        return read_ods(parts, path)
    if "[Content_Types].xml" not in parts or not any(name.startswith("xl/") for name in parts):
        raise UnusableFile(path, tr("it is not an XLSX workbook, nor an XLS or ODS one; save it as XLSX or CSV"))
    from carambola.files.spreadsheets.xlsx import read_xlsx  # openpyxl is slow to import, and seldom needed

    return read_xlsx(data, parts, path)


def _book(path: Path, grids: list[Grid], warnings: tuple[str, ...] = ()) -> Book:
    filled = [grid for grid in grids if grid.rows]
    if not filled:
        raise UnusableFile(path, tr("the file is empty"))
    return Book(path, (*filled, *(again for grid in filled for again in split_again(grid, path))), warnings)
