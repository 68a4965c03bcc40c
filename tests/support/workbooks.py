"""Workbooks made on the spot."""

import io
import zipfile
from xml.sax.saxutils import escape

from openpyxl import Workbook

from support.battlescribe import zipped

_NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text", "style")
)


def cells_in(text):
    return [[int(cell) if cell.isdigit() else cell or None for cell in line.split(",")] for line in text.splitlines()]


def xlsx(sheets, merged=(), hidden=(), **cells):
    """`sheets` gives each one's rows as lines of CSV. Merged ranges and single cells go on the first."""
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in cells_in(text):
            sheet.append(row)
    for area in merged:
        book.worksheets[0].merge_cells(area)
    for place, value in cells.items():
        book.worksheets[0][place] = value
    book.save(file)
    return file.getvalue()


def strict(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for kind in (b"spreadsheetml", b"officeDocument"):
        usual, other = b"schemas.openxmlformats.org/%s/2006/" % kind, b"purl.oclc.org/ooxml/%s/" % kind
        parts = {name: part.replace(usual, other) for name, part in parts.items()}
    return zipped(parts)


def ods_cell(text="", attributes=""):
    return f"<table:table-cell {attributes}>{text and f'<text:p>{escape(text)}</text:p>'}</table:table-cell>"


def ods_row(*cells, times=1):
    inner = "".join(cell if cell.startswith("<") else ods_cell(cell) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{inner}</table:table-row>'


def ods(*rows, sheets=1):
    tables = "".join(f'<table:table table:name="Hoja{n}">{"".join(rows)}</table:table>' for n in range(sheets))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    content = f"<office:document-content {_NAMESPACES}>{body}</office:document-content>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})
