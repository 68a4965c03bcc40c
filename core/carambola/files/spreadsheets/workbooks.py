"""The sheets of an XLSX workbook as text."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice, zip_longest
from pathlib import Path

from carambola.files.archives import parse_all, unpack
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.delimited import without_guard
from carambola.files.spreadsheets.grids import COLUMNS, ROWS, Grid, grid_of
from carambola.text import tr

_SHEETS = 100
_FORMULA_TAG = re.compile(rb"<(?:\w+:)?f[ >]")


def read_workbook(data: bytes, path: Path) -> list[Grid]:
    """Visible sheets first. A formula gives its last result, or its own text if it was never calculated."""
    parts = unpack(data, path)
    if "[Content_Types].xml" not in parts or not any(name.startswith("xl/") for name in parts):
        raise UnusableFile(path, tr("it is not an XLSX workbook; save it as XLSX or CSV"))
    markup = [part for name, part in parts.items() if name.endswith((".xml", ".rels")) or part.startswith(b"<?xml")]
    parse_all(markup, path)  # refuses what openpyxl would choke on
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles and extensions that it skips
            results = _sheets(data, path, results=True)
            formulas = _sheets(data, path, results=False) if any(map(_FORMULA_TAG.search, markup)) else results
    except UnusableFile:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged workbook
        raise UnusableFile(path, tr("the workbook is damaged; open it and save it again as XLSX or CSV")) from error
    sheets = zip(results, formulas, strict=True)
    return [replace(one, rows=grid_of(_merged(one, other), path).rows) for one, other in sheets]


def _sheets(data: bytes, path: Path, *, results: bool) -> list[Grid]:
    from openpyxl import load_workbook  # slow to import, and most sessions never need it

    grids = []
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)) as workbook:
        if len(workbook.worksheets) > _SHEETS:
            raise UnusableFile(path, tr("it has more than the limit of {count} sheets").format(count=_SHEETS))
        for sheet in sorted(workbook.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
            sheet.reset_dimensions()  # other programs declare the wrong ones
            rows = islice(sheet.iter_rows(max_col=COLUMNS + 1, values_only=True), ROWS + 1)
            grids.append(replace(grid_of(map(_texts, rows), path, sheet.title), hidden=sheet.sheet_state != "visible"))
    return grids


def _merged(results: Grid, formulas: Grid) -> Iterator[list[str]]:
    """A calculated formula whose result is empty stays empty: a sheet with any result has been calculated."""
    pairs = [list(zip_longest(*rows, fillvalue="")) for rows in zip_longest(results.rows, formulas.rows, fillvalue=())]
    calculated = any(result and result != formula for row in pairs for result, formula in row)
    return ([result if calculated else formula for result, formula in row] for row in pairs)


def _texts(row: tuple[object, ...]) -> list[str]:
    """Up to the last filled cell."""
    texts: list[str] = []
    filled = len(row) - row.count(None)
    for value in row:
        if not filled:
            break
        filled -= value is not None
        texts.append(_as_text(value))
    return texts


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    # Excel writes the first half of a Windows line break as _x000D_, and openpyxl leaves it so.
    return "" if value is None else without_guard(str(value)).replace("_x000D_\n", "\n")
