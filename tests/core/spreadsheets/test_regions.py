from pathlib import Path

import pytest

from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.books import book_from, pasted_book
from carambola.files.spreadsheets.columns import Column
from carambola.files.spreadsheets.region import use_region
from carambola.files.spreadsheets.tables import understand
from carambola.files.spreadsheets.writing import clipboard_text, csv_bytes
from carambola.text import use_language

REGIONS = {
    "Mexico": ((".",), "Name,Height\r\nAna,1.5\r\n"),
    "Germany": ((",",), "Name;Height\r\nAna;1,5\r\n"),
    "Switzerland, on Windows": ((".", ";"), "Name;Height\r\nAna;1.5\r\n"),
    "a comma for both": ((",", ","), "Name;Height\r\nAna;1,5\r\n"),
    "Egypt": (("\u066b", "\u061b"), "Name,Height\r\nAna,1.5\r\n"),
}


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("signs", "expected"), REGIONS.values(), ids=REGIONS)
def test_an_export_follows_the_region_in_either_language(language, signs, expected):
    use_language(language)
    use_region(*signs)
    rows = [["Name", "Height"], ["Ana", 1.5]]
    assert csv_bytes(rows) == expected.encode("utf-8-sig")
    assert clipboard_text(rows).split()[-1] == expected.strip()[-3:]


@pytest.mark.parametrize("signs", [signs for signs, _ in REGIONS.values()], ids=REGIONS)
def test_any_region_s_export_reads_back_in_another(signs):
    people = [["Gil, Ana; 2.ª", 1.125], ["Bea", 30], ["Clu", 0.25]]
    use_region(*signs)
    data, copied = csv_bytes([["Name", "Height"], *people]), clipboard_text([["Name", "Height"], *people])
    use_region(".")
    columns = (Column("name", "Name", (), required=True), Column("height", "Height", (), cells.decimal(0, 99)))
    for book in (book_from(data, Path("list.csv")), pasted_book(copied)):
        assert [list(row.values.values()) for row in understand(book, columns).checked()] == people
