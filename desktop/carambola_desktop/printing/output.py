"""From a report to a PDF file or a printer."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from carambola import __version__
from carambola.files.saving import write_atomically
from carambola.files.settings import read_settings
from carambola.text import tr
from carambola_desktop.printing.ink import MM, SMALL_PRINT, write
from carambola_desktop.printing.report import Report

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "DO", "SV", "NI", "PH")
_MARGIN = 15 * MM
_BARE_MARGIN = 7 * MM
"""Leaves room for three rows of playing cards on Letter, and most printers still reach it."""
_FOOTER = 14
_NUMBER_WIDTH = 90


def usual_paper() -> str:
    if (chosen := read_settings().paper) in PAPERS:
        return chosen
    return "letter" if QLocale.system().name().partition("_")[2] in _LETTER_COUNTRIES else "a4"


def page_layout(report: Report, paper: str) -> QPageLayout:
    way = QPageLayout.Orientation.Landscape if report.landscape else QPageLayout.Orientation.Portrait
    return QPageLayout(QPageSize(PAPERS[paper]), way, QMarginsF())


def pdf_bytes(report: Report, paper: str = "a4") -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(report.title)
    writer.setCreator(f"Carambola {__version__}")
    writer.setPageLayout(page_layout(report, paper))
    _paint(report, writer)
    return bytes(buffer.data().data())


def save_pdf(report: Report, path: Path, paper: str = "a4") -> None:
    """Raises UnusableFile, leaving any old file as it was."""
    write_atomically(path, pdf_bytes(report, paper))


def print_report(report: Report, printer: "QPrinter") -> bool:
    """On the printer's own paper and page range. False if the printer could not be used."""
    printer.setDocName(report.title)
    printer.setFullPage(True)
    wanted = slice(printer.fromPage() - 1, printer.toPage()) if printer.fromPage() else slice(None)
    return _paint(report, printer, wanted) and printer.printerState() is not printer.PrinterState.Error


def first_page(report: Report, paper: str, height: int, sharpness: float) -> tuple[QImage, int]:
    """A picture of it, and the number of pages."""
    sheets = _Sheets(report, page_layout(report, paper))
    scale = height / sheets.whole.height()
    picture = QImage((sheets.whole.size() * scale * sharpness).toSize(), QImage.Format.Format_RGB32)
    picture.setDevicePixelRatio(sharpness)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter:
        painter.scale(scale, scale)
        sheets.paint(painter, 0)
    return picture, len(sheets.pages)


def _paint(report: Report, device: QPagedPaintDevice, wanted: slice = slice(None)) -> bool:
    sheets = _Sheets(report, device.pageLayout())
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        for printed, index in enumerate(range(len(sheets.pages))[wanted]):
            if printed and not device.newPage():
                return False
            sheets.paint(painter, index)
    finally:
        painter.end()
    return True


class _Sheets:
    def __init__(self, report: Report, layout: QPageLayout) -> None:
        margin = _BARE_MARGIN if report.bare else _MARGIN
        self.whole = QRectF(layout.fullRectPoints())
        self._report = report
        self._area = self.whole.adjusted(margin, margin, -margin, -margin)
        self.pages = report.laid_out(self._area.adjusted(0, 0, 0, 0 if report.bare else -_FOOTER))

    def paint(self, painter: QPainter, index: int) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        for paint, box in self.pages[index]:
            painter.save()
            try:
                paint(painter, box)
            finally:
                painter.restore()
        if not self._report.bare:
            foot = self._area.adjusted(0, self._area.height() - SMALL_PRINT.line_height, 0, 0)
            place = tr("Page {number} of {count}").format(number=index + 1, count=len(self.pages))
            write(painter, foot.adjusted(0, 0, -_NUMBER_WIDTH, 0), f"{self._report.title} · Carambola", SMALL_PRINT)
            write(painter, foot, place, SMALL_PRINT, "right")
