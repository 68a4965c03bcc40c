"""The sheets of an Excel 97-2003 workbook as text."""

import io
from pathlib import Path
from typing import Literal

import xlrd
from xlrd.compdoc import CompDoc, CompDocError

from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.grids import COLUMNS, Grid, Merge
from carambola.files.spreadsheets.sheets import Sheets, as_text
from carambola.text import tr

_STREAMS = ("workbook", "book")


def read_xls(data: bytes, path: Path) -> list[Grid]:
    try:
        _check_sectors(CompDoc(data, logfile=io.StringIO()))
        # formatting_info gives the merged cells, and ragged_rows lets a stray cell cost no memory.
        with xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True, on_demand=True
        ) as workbook:
            sheets = Sheets(path, workbook.nsheets)
            for index in range(workbook.nsheets):
                sheet = workbook.sheet_by_index(index)
                rows = (_texts(row, workbook.datemode) for row in sheet.get_rows())
                merges = [Merge(left, top, below - 1) for top, below, left, _ in sheet.merged_cells]
                sheets.add(sheet.name, rows, merges, hidden=bool(sheet.visibility))
                workbook.unload_sheet(index)
    except UnusableFile:
        raise
    except Exception as error:  # xlrd lets through whatever a damaged workbook makes it raise
        raise UnusableFile(
            path, tr("it has a password, or is a damaged old Excel file; save it again, with no password")
        ) from error
    return sheets.visible_first()


def _check_sectors(file: CompDoc) -> None:
    """xlrd would follow a small workbook's sectors round a circle until memory ran out."""
    for entry in file.dirlist:
        if entry.name.lower() in _STREAMS and entry.tot_size < file.min_size_std_stream:  # type: ignore[attr-defined]
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise CompDocError("the sectors form a circle")
                seen.add(sector)
                sector = file.SSAT[sector]


def _texts(row: list[xlrd.sheet.Cell], datemode: Literal[0, 1]) -> list[str]:
    texts = [_text(cell, datemode) for cell in row[: COLUMNS + 1]]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _text(cell: xlrd.sheet.Cell, datemode: Literal[0, 1]) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(int(cell.value), "#VALUE!")
    if cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(days := float(cell.value), datemode)
        return as_text(moment.time() if days < 1 else moment)
    return as_text(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value)
