"""The sheets of an XLSX workbook as text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path, PurePosixPath
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.worksheet.cell_range import CellRange

from carambola.files.archives import parse_all
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.grids import COLUMNS, Grid, Merge, grid_of
from carambola.files.spreadsheets.sheets import Sheets, as_text
from carambola.text import tr

_FORMULA_TAG = re.compile(rb"<(?:\w+:)?f[ >]")
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
"""Strict Open XML is the same markup under other namespaces."""


def read_xlsx(data: bytes, parts: Mapping[str, bytes], path: Path) -> list[Grid]:
    """A formula gives its last result, or its own text if it was never calculated."""
    markup = {
        name: part for name, part in parts.items() if name.endswith((".xml", ".rels")) or part.startswith(b"<?xml")
    }
    trees = dict(zip(markup, parse_all(list(markup.values()), path), strict=True))  # refuses what openpyxl chokes on
    if any(map(_STRICT.search, markup.values())):
        data = _with_usual_namespaces(parts)
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles and extensions that it skips
            results = _sheets(data, path, _merges(trees), results=True)
            if not any(map(_FORMULA_TAG.search, markup.values())):
                return results
            formulas = _sheets(data, path, {}, results=False)
    except UnusableFile:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged workbook
        raise UnusableFile(path, tr("the workbook is damaged; open it and save it again as XLSX or CSV")) from error
    sheets = zip(results, formulas, strict=True)
    return [replace(one, rows=grid_of(_calculated(one, other), path).rows) for one, other in sheets]


def _with_usual_namespaces(parts: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part))
    return file.getvalue()


def _merges(trees: Mapping[str, Element]) -> dict[str, list[Merge]]:
    """By sheet. openpyxl gives them only by making an object of every cell that they cover."""
    files = {PurePosixPath(name).name: tree for name, tree in trees.items()}
    links = {each.get("Id"): each.get("Target", "") for each in files.get("workbook.xml.rels", ())}
    merges = {}
    for sheet in files.get("workbook.xml", Element("")).iterfind("sheets/sheet"):
        link = next((links.get(value, "") for key, value in sheet.items() if key.endswith("}id")), "")
        merged = files.get(PurePosixPath(link).name, Element("")).iterfind("mergeCells/mergeCell[@ref]")
        areas = (CellRange(each.attrib["ref"]) for each in merged)
        merges[sheet.get("name", "")] = [Merge(each.min_col - 1, each.min_row - 1, each.max_row - 1) for each in areas]
    return merges


def _sheets(data: bytes, path: Path, merges: Mapping[str, list[Merge]], *, results: bool) -> list[Grid]:
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)) as workbook:
        sheets = Sheets(path, len(workbook.worksheets))
        for sheet in workbook.worksheets:
            sheet.reset_dimensions()  # other programs declare the wrong ones
            rows = map(_texts, sheet.iter_rows(max_col=COLUMNS + 1))
            sheets.add(sheet.title, rows, merges.get(sheet.title, ()), hidden=sheet.sheet_state != "visible")
    return sheets.visible_first()


def _calculated(results: Grid, formulas: Grid) -> Iterator[list[str]]:
    """A calculated formula whose result is empty stays empty: a sheet with any result has been calculated."""
    pairs = [list(zip_longest(*rows, fillvalue="")) for rows in zip_longest(results.rows, formulas.rows, fillvalue=())]
    calculated = any(result and result != formula for row in pairs for result, formula in row)
    return ([result if calculated else formula for result, formula in row] for row in pairs)


def _texts(row: Sequence[Any]) -> list[str]:
    """Up to the last filled cell."""
    texts: list[str] = []
    for cell in [cell for cell in row if cell is not EMPTY_CELL and cell.value is not None]:
        # Excel writes the first half of a Windows line break as _x000D_, and openpyxl leaves it so.
        text = cell.value if cell.data_type == "e" else as_text(cell.value).replace("_x000D_\n", "\n")
        texts += [*[""] * (cell.column - 1 - len(texts)), text]
    return texts
