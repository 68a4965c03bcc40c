"""XLS, ODS and Strict Open XML. The files in data/ were saved by LibreOffice."""

import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carambola.files.archives import parse_all
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.books import book_from
from support.battlescribe import zipped
from support.workbooks import ods, ods_cell, ods_row, strict, xlsx

DATA = Path(__file__).with_name("data")
OLD_EXCEL = (DATA / "merged.xls").read_bytes()


def grids(data):
    return book_from(data, Path("book")).grids


@pytest.mark.parametrize("name", ["values.xls", "values.ods"])
def test_every_kind_of_value_is_read_and_a_stray_cell_costs_little(name):
    tracemalloc.start()
    shown, hidden = grids((DATA / name).read_bytes())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert shown.rows == (("Íñigo", "7", "1.5", "3", "#DIV/0!", "2024-07-04", "one\ntwo", "", "end"),)
    assert (shown.hidden, hidden.hidden, hidden.name) == (False, True, "Oculta")
    assert peak < 40_000_000


@pytest.mark.parametrize("saved", [bytes, strict])
def test_a_formula_never_calculated_is_not_blank_and_a_stray_cell_is_passed_over(saved):
    (grid,) = grids(saved(xlsx({"One": "Noa,=1+2"}, ZZ40000="stray")))
    assert grid.rows == (("Noa", "=1+2"),)


def test_opendocument_repeats_comments_and_formulas():
    comment = "<office:annotation><text:p>Ask</text:p></office:annotation>"
    named = f"<table:table-cell>{comment}<text:p>Noa<text:s/><text:span>Rey</text:span></text:p></table:table-cell>"
    rounded = ods_cell("2", 'office:value="1.5" table:number-columns-repeated="2"')
    (grid,) = grids(
        ods(ods_row(named, rounded, ods_cell("", 'table:formula="of:=1+2"'), times=2), ods_row(times=10**9))
    )
    assert grid.rows == (("Noa Rey", "1.5", "1.5", "=1+2"),) * 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ods(ods_row("a", times=10**12)), "50000 rows"),
        (ods(ods_row(ods_cell("a", 'table:number-columns-repeated="99999999"'))), "250 columns"),
        (ods(ods_row(*"abcdefghijkl", times=49_000)), "500000 cells"),
        (ods(ods_row("a"), sheets=101), "100 sheets"),
        (ods(ods_row("a"))[:-30], "damaged or cut short"),
        (zipped({"mimetype": "opendocument.spreadsheet", "META-INF/manifest.xml": "<encryption-data/>"}), "password"),
        (OLD_EXCEL[:1500], "damaged old Excel"),
        (OLD_EXCEL[:1540] + bytes(4) + OLD_EXCEL[1544:], "damaged old Excel"),
    ],
    ids=range(8),
)
def test_the_limits_hold(data, cause):
    with pytest.raises(UnusableFile, match=cause):
        grids(data)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.integers(8, len(OLD_EXCEL)), st.binary(min_size=1, max_size=4))
def test_a_damaged_old_workbook_gives_cells_or_a_cause(at, noise):
    try:
        assert grids(OLD_EXCEL[:at] + noise + OLD_EXCEL[at + len(noise) :])
    except UnusableFile as error:
        assert error.cause


@pytest.mark.parametrize(
    ("name", "declared", "saved"),
    [
        ("Łukasz", "iso-8859-2", "iso-8859-2"),
        ("5 €", "iso-8859-15", "iso-8859-15"),
        ("Íñigo’s", "utf-8", "cp1252"),
        ("Íñigo’s", "utf-16", "cp1252"),
        ("Íñigo’s", "ISO-8859-1", "cp1252"),
        ("Íñigo", "windows-1252", "utf-8"),
        ("Íñigo", "utf-8", "utf-16"),
    ],
)
def test_xml_is_read_as_declared_unless_it_was_saved_otherwise(name, declared, saved):
    text = f'<?xml version="1.0" encoding="{declared}"?><a>{name}</a>'
    assert parse_all([text.encode(saved)], Path("a.xml"))[0].text == name
