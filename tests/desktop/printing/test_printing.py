import io

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from carambola_desktop.printing.dialog import PrintDialog
from carambola_desktop.printing.ink import BODY, MM, wrapped
from carambola_desktop.printing.output import pdf_bytes, print_report, usual_paper
from carambola_desktop.printing.report import Report
from carambola_desktop.printing.tables import Column
from support.window import dialog, notices, pick_file, press, window, words  # noqa: F401

pytestmark = pytest.mark.usefixtures("qapp")


def texts(data):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


def long_table():
    report = Report("Copa <b>Ana</b> & Ñu", "=1+1")
    report.table([Column("Place", "right"), "Entrant"], [(n, f"<i>Name</i>-{n}.") for n in range(100)])
    return report


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_table_runs_over_numbered_pages_with_its_header_and_its_text_as_typed(paper, size):
    data = pdf_bytes(long_table(), paper)
    assert tuple(map(round, PdfReader(io.BytesIO(data)).pages[0].mediabox[2:])) == size
    pages = texts(data)
    assert pages[0].startswith("Copa <b>Ana</b> & Ñu =1+1")
    assert all("Place Entrant" in page and f"Page {n} of 3" in page for n, page in enumerate(pages, 1))
    assert all("".join(pages).count(f"<i>Name</i>-{n}.") == 1 for n in range(100))


def test_a_cell_taller_than_a_page_loses_nothing():
    report = Report("Notes")
    report.table(["Who", "Note"], [("Ana", " ".join(f"w{n}." for n in range(3000)))])
    pages = texts(pdf_bytes(report))
    assert len(pages) > 1 and all(f"w{n}." in "".join(pages) for n in range(0, 3000, 7))


def test_a_heading_goes_over_the_page_with_what_follows_it():
    report = Report("Title")
    report.drawing(660, lambda painter, box: None)
    report.heading("Standings")
    report.table(["Entrant"], [["Ana\nand\nBea"]])
    report.new_page()
    first, second = texts(pdf_bytes(report))
    assert "Standings" not in first and second.startswith("Standings Entrant Ana")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_playing_cards_fit_a_bare_sheet_at_their_true_size(paper):
    boxes = []
    report = Report("Cards", bare=True)
    report.grid([lambda painter, box: boxes.append(QRectF(box))] * 10, 88 * MM, width=63 * MM)
    assert texts(pdf_bytes(report, paper)) == ["", ""]
    assert {(round(box.width() / MM), round(box.height() / MM)) for box in boxes} == {(63, 88)}
    assert len({box.topLeft().toPoint().toTuple() for box in boxes[:9]}) == 9 and boxes[9] == boxes[0]


def test_a_picture_is_embedded():
    picture = QImage(4000, 100, QImage.Format.Format_RGB32)
    picture.fill(0x12705F)
    report = Report("Chart")
    report.image(picture)
    (embedded,) = PdfReader(io.BytesIO(pdf_bytes(report))).pages[0]["/Resources"]["/XObject"].values()
    assert embedded.get_object()["/Width"] == 4000


def test_wrapping_keeps_every_character():
    text = "😀ñ" * 60
    lines = wrapped(text, 80)
    assert "".join(lines) == text and max(map(BODY.width, lines)) <= 81


def test_a_printer_gets_the_pages_asked_for(tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFromTo(2, 2)
    assert print_report(long_table(), printer)
    (page,) = texts((tmp_path / "printed.pdf").read_bytes())
    assert "Page 2 of 3" in page


def test_the_dialog_exports_on_the_chosen_paper_and_survives_a_failure(window, tmp_path):  # noqa: F811
    PrintDialog(window, window.host, long_table()).open()
    shown = dialog()
    assert "3 pages" in words(shown)
    shown.paper.set_value("a4")
    shown.paper.set_value("letter")
    shown.export(tmp_path / "gone" / "a.pdf")
    assert "USB stick" in words(shown)
    press(shown, "Export PDF…")
    pick_file(tmp_path / "standings")
    assert PdfReader(tmp_path / "standings.pdf").pages[0].mediabox.width == 612
    assert dialog() is None and "standings.pdf" in notices(window)[0] and usual_paper() == "letter"


def test_with_no_printer_print_says_so_and_offers_the_pdf(window, tmp_path):  # noqa: F811
    if QPrinterInfo.availablePrinterNames():
        pytest.skip("this computer has a printer")
    PrintDialog(window, window.host, long_table()).open()
    shown = dialog()
    press(shown, "Print…")
    assert dialog() is shown and "No printer is installed" in words(shown)
    assert shown.focusWidget().text() == "Export PDF…"
    press(shown, "Export PDF…")
    pick_file(tmp_path / "standings")
    assert len(PdfReader(tmp_path / "standings.pdf").pages) == 3
