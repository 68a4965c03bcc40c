"""The sheets of an OpenDocument workbook as text."""

from collections.abc import Iterator, Mapping
from itertools import repeat
from pathlib import Path
from xml.etree.ElementTree import Element

from carambola.files.archives import parse_all
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.cells import SPREADSHEET_ERROR
from carambola.files.spreadsheets.grids import COLUMNS, ROWS, Grid, Merge
from carambola.files.spreadsheets.sheets import Sheets, as_text
from carambola.text import tr

_OFFICE, _TABLE, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{each}:1.0}}" for each in ("office", "table", "style")
)
_BREAKS = {"s": " ", "tab": "\t", "line-break": "\n"}


def read_ods(parts: Mapping[str, bytes], path: Path) -> list[Grid]:
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise UnusableFile(path, tr("it is protected by a password"))
    (content,) = parse_all([parts.get("content.xml", b"")], path)
    hiding = content.iterfind(f"automatic-styles/style/table-properties[@{_TABLE}display='false']/..")
    hidden = {style.get(f"{_STYLE}name") for style in hiding}
    tables = content.findall("body/spreadsheet/table")
    sheets = Sheets(path, len(tables))
    for table in tables:
        merges: list[Merge] = []
        name, style = table.get(f"{_TABLE}name", ""), table.get(f"{_TABLE}style-name")
        sheets.add(name, _rows(table, merges), merges, hidden=style in hidden)
    return sheets.visible_first()


def _rows(table: Element, merges: list[Merge]) -> Iterator[list[str]]:
    """Equal rows and cells are stored once, with a count."""
    top = 0
    for row in table.iter("table-row"):
        texts: list[str] = []
        position = 0
        for cell in row:
            times = min(_count(cell, "number-columns-repeated"), COLUMNS + 1 - position)
            if times and cell.tag == "table-cell" and (text := _text(cell)):
                texts += [*[""] * (position - len(texts)), *[text] * times]
                if (span := _count(cell, "number-rows-spanned")) > 1:
                    merges.append(Merge(position, top, top + span - 1))
            position += times
        yield from repeat(texts, times := _count(row, "number-rows-repeated"))
        top += times


def _count(element: Element, name: str) -> int:
    digits = element.get(_TABLE + name, "")
    return min(int(digits[:9]), ROWS + 1) if digits.isdecimal() else 1


def _text(cell: Element) -> str:
    """A number as it is stored, not as it is rounded for show; a formula's own text if it was never calculated."""
    shown, formula = "\n".join(map(_paragraph, cell.iterfind("p"))), cell.get(f"{_TABLE}formula", "")
    if formula and SPREADSHEET_ERROR.fullmatch(shown):
        return shown
    if number := cell.get(f"{_OFFICE}value"):
        return number
    if stored := cell.get(f"{_OFFICE}date-value") or cell.get(f"{_OFFICE}boolean-value"):
        return stored.replace("T", " ").removesuffix(" 00:00:00")
    if formula and not len(cell) and f"{_OFFICE}value-type" not in cell.attrib:
        return formula.removeprefix("of:")
    return as_text(shown or cell.get(f"{_OFFICE}string-value"))


def _paragraph(element: Element) -> str:
    inner = (_BREAKS.get(part.tag, "") + _paragraph(part) + (part.tail or "") for part in element)
    return (element.text or "") + "".join(inner)
