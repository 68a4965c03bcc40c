import datetime
import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.books import book_from, pasted_book
from carambola.files.spreadsheets.columns import Column
from carambola.files.spreadsheets.grids import column_letter
from carambola.files.spreadsheets.tables import understand
from carambola.files.spreadsheets.writing import clipboard_text, csv_bytes, write_spreadsheet, xlsx_bytes
from support.battlescribe import zipped

COLUMNS = (
    Column("name", "Name", ("nombre",), required=True, filled=True, hints=("name",)),
    Column("agility", "Agility", ("agilidad", "AG"), cells.whole(), filled=True),
    Column("height", "Height", ("altura",), cells.decimal(0, 9999)),
    Column("club", "Club", hints=("club",)),
)
EXPECTED = [{"name": "Íñigo", "agility": 7, "height": 1.5}, {"name": "Garra, la Vieja", "agility": 3}]
PLAIN = 'Name,Agility,Height\nÍñigo,7,1.5\n"Garra, la Vieja",3,\n'
SPANISH = "Nombre;Agilidad;Altura\r\nÍñigo;7,0;1,5\r\nGarra, la Vieja;3;\r\n"


def table_of(content, **options):
    data = content.encode() if isinstance(content, str) else content
    return understand(book_from(data, Path("list.csv")), COLUMNS, **options)


def values(table):
    return [row.values for row in table.checked()]


def refusal(content):
    with pytest.raises(UnusableFile) as caught:
        table_of(content).checked()
    return str(caught.value)


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def with_sheet(xml):
    with zipfile.ZipFile(io.BytesIO(workbook(One=[["Name"], ["Ana"]]))) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()} | {"xl/worksheets/sheet1.xml": xml})


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace("\n", "\r"),
        SPANISH.encode("cp1252"),
        SPANISH.replace(";", "\t").encode("utf-16"),
        SPANISH.replace("Nombre;", "Nombre;Atributos;\r\n;"),
        "sep=;\r\n" + SPANISH,
        "Liga de otoño, jornada 3;;\r\n;;\r\n" + SPANISH + ";;\r\nTOTAL;10;\r\n\r\nHecho por Ana\r\n",
        SPANISH + "Total:;110;1,5\r\nExportado el 3/4/2025\r\n",
        SPANISH.replace("Garra", ";;\r\nNombre;Agilidad;Altura\r\nGarra"),
        ';ALTURA ;Agil.;"Name (as on the card)"\n;1,5; 7 ;Íñigo\n;;3;Garra,  la Vieja\n',
        "Your full name|AG|Height [m]\nÍñigo|+7|1½\nGarra, la Vieja|3\n",
        '"Name,Agility,Height"\n"Íñigo,7,1.5"\n"""Garra, la Vieja"",3,"\n',
        PLAIN.replace("Íñigo", "I\u0301n\u0303igo") + ",,\n" * 300_000,
    ],
    ids=lambda content: ascii(content[:24]),
)
def test_every_way_of_saving_reads_the_same(content):
    assert values(table_of(content)) == EXPECTED


def test_the_sheet_that_fits_is_read_and_the_others_are_named():
    rows = [["The team"], [], ["Nombre", "AG", "Altura"], ["Íñigo", 7.0, 1.5], ["Garra, la Vieja", "3"]]
    table = table_of(workbook(Cover=[["Welcome"]], Players=rows))
    assert values(table) == EXPECTED
    assert table.warnings == ["The sheet “Players” was read, and not: Cover."]
    assert understand(table.book, COLUMNS, sheet="Cover").problems


def test_every_bad_cell_is_named_and_no_row_is_given():
    message = refusal("Title\n\nName,Agility,Height\nAna,x,1\nBea,5,2\n,6.5,#REF!\n")
    assert "row 4, column B (Agility): a number is needed, not “x”" in message
    assert "row 6, column A (Name): it cannot be empty" in message
    assert "row 6, column B (Agility): a whole number is needed, not “6.5”" in message
    assert "row 6, column C (Height): the spreadsheet shows an error here: #REF!" in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Agility\n3\n", "this column was not found: Name"),
        ("Name,Agility\n", "there are no rows"),
        (" \n,,\n", "the file is empty"),
        ("Name,Agility,agility\nAna,1,2\n", "two columns are both “Agility”"),
        ("Name,Club\nPérez, Ana,Lugo\n", "row 2, column C: this row has more cells than the headers"),
        ('Name,Agility\n"Ana,3\nBea,4\n', "row 2: a quotation mark is opened and never closed"),
        ("Name;Height\nAna;1.250\n", "could be thousands or decimals"),
        ("Name,Agility\nAna,100\n", "from 0 to 99, not 100"),
        ("Name,Agility\nAna,4\nBea\n", "row 3, column B (Agility): it cannot be empty"),
        ("Name\n" + "Ana\n" * 300_000, "more than the limit of 50000 rows"),
        ("Name" + ",a" * 600_000, "more than the limit of 500000 cells"),
        (b"\xd0\xcf\x11\xe0 old", "old Excel file"),
        (workbook(One=[["Name", "AG"], ["Ana", datetime.date(2024, 7, 4)]]), "turned this into a date (2024-07-04)"),
        (workbook(One=[["Name", "AG"], ["Ana", "=1+2"]]), "a number is needed, not “=1+2”"),
        (workbook(One=[["Name"], ["Ana"]])[:-40], "damaged or cut short"),
        (zipped({"content.xml": "<a/>"}), "not an XLSX workbook"),
        (with_sheet('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "XML entities"),
        (with_sheet("<a>" * 5000 + "</a>" * 5000), "nested more than 100 levels"),
        (with_sheet("<a/>" * 1_100_000), "XML tags"),
        (with_sheet(" " * 50_000_000), "unpacked, it is larger than the limit of 40 MB"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and "\n" not in value else "",
)
def test_what_cannot_be_read_says_why(content, cause):
    assert cause in refusal(content)


def test_what_is_left_out_is_listed():
    table = table_of("Name,Agility,Shoe\nAna,3,38\nTotal,3,\n")
    assert table.warnings == [
        "Columns that were not understood: Shoe.",
        "Row 3 was left out as a total, heading or remark: “Total 3”.",
    ]
    assert len(values(table.with_row(2, taken=True))) == 2


def test_names_that_look_like_footers_are_kept():
    assert [row["name"] for row in values(table_of("Name,Club\nTotal,Lugo\n\n#1 Fan\n"))] == ["Total", "#1 Fan"]


def test_corrections_give_a_new_table():
    table = table_of("Who,Quick\nAna,x\nBea,4\n")
    mended = table.with_header(0).reassigned(0, "name").reassigned(1, "agility").with_cell(1, 1, "5")
    assert values(mended) == [{"name": "Ana", "agility": 5}, {"name": "Bea", "agility": 4}]
    assert mended.reassigned(1, "name").assigned == (None, "name")
    assert table.problems


def test_a_pasted_list_needs_no_headers_and_keeps_its_commas():
    table = understand(pasted_book('Pérez, Ana\n"Rayo" Gil\nClu\n'), COLUMNS, in_order=True)
    assert [row["name"] for row in values(table)] == ["Pérez, Ana", '"Rayo" Gil', "Clu"]


def test_column_letters():
    assert [column_letter(each) for each in (0, 25, 26, 51, 52, 249)] == ["A", "Z", "AA", "AZ", "BA", "IP"]


def test_a_formula_is_exported_as_text(tmp_path):
    rows = [["Name"], ["=1+1"], ["@x"], ["-2+3"]]
    assert csv_bytes(rows).decode("utf-8-sig").split() == ["Name", "'=1+1", "'@x", "'-2+3"]
    write_spreadsheet(tmp_path / "a.xlsx", rows, "a/b: [c]")
    cell = load_workbook(tmp_path / "a.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


NAMES = st.text(st.sampled_from("aÑ é,;|\"'=+-@#\\<&😀1"), min_size=1, max_size=8).map(cells.line).filter(bool)


@settings(max_examples=40, deadline=None)
@given(st.lists(st.tuples(NAMES, st.integers(0, 99), st.sampled_from([0.25, 1.5, 30.0])), min_size=1, max_size=4))
def test_exports_read_back_unchanged(people):
    rows = [["Name", "Agility", "Height"], *people]
    expected = [dict(zip(("name", "agility", "height"), each, strict=True)) for each in people]
    for data in (csv_bytes(rows), csv_bytes(rows, ";"), xlsx_bytes(rows)):
        assert values(table_of(data)) == expected
    assert values(understand(pasted_book(clipboard_text(rows)), COLUMNS)) == expected


def damaged(data):
    cuts = st.tuples(st.integers(0, len(data)), st.integers(0, 20), st.binary(max_size=6))
    return cuts.map(lambda cut: data[: cut[0]] + cut[2] + data[cut[0] + cut[1] :])


@settings(max_examples=250, deadline=None)
@given(
    st.binary(max_size=60)
    | st.text('Name,;\t"\r\n=7 ', max_size=40).map(str.encode)
    | damaged(SPANISH.encode())
    | damaged(workbook(One=[["Name"], ["Ana"]]))
)
def test_any_bytes_give_rows_or_a_cause(data):
    try:
        rows = values(table_of(data, in_order=True))
    except UnusableFile as error:
        assert error.cause
    else:
        assert rows and all(row["name"] for row in rows)
