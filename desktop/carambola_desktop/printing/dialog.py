"""The one way to export a PDF or print: a preview, the paper, and two buttons."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from carambola.files.errors import UnusableFile
from carambola.files.settings import change_settings
from carambola.text import tr, trc, trn
from carambola_desktop.look.dialogs import Dialog, choose_new_file
from carambola_desktop.look.forms import PickBox
from carambola_desktop.look.widgets import STRETCH, Part, button, card, label, row
from carambola_desktop.page import Host
from carambola_desktop.printing.output import first_page, page_layout, print_report, save_pdf, usual_paper
from carambola_desktop.printing.report import Report

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_PREVIEW_HEIGHT = 340
_LONGEST_SUGGESTED_NAME = 80


class PrintDialog(Dialog):
    """Give it a function for the report, and `options` widgets that call `refresh`, if there is more to choose."""

    def __init__(self, parent: QWidget, host: Host, report: Report | Callable[[], Report], *options: Part) -> None:
        self._host = host
        self._build = report if callable(report) else lambda: report
        self.paper = PickBox([("a4", "A4"), ("letter", trc("paper", "Letter"))])
        self.paper.setAccessibleName(tr("Paper"))
        self.paper.set_value(usual_paper())
        self._preview = QLabel()
        self._preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._preview.setAccessibleName(tr("The first page"))
        self._count = label("", "muted")
        super().__init__(
            parent,
            tr("Export or print"),
            card(self._preview, role="inset"),
            *options,
            row(label(tr("Paper")), self.paper, STRETCH, self._count),
            accept=tr("Export PDF…"),
            on_accept=lambda: None,
            beside=(button(tr("Print…"), self.choose_printer, icon_name="print"), STRETCH),
        )
        self.paper.currentIndexChanged.connect(self._change_paper)
        self.refresh()

    def refresh(self) -> None:
        self.report = self._build()
        picture, count = first_page(self.report, self.paper.value(), _PREVIEW_HEIGHT, self.devicePixelRatioF())
        self._preview.setPixmap(QPixmap.fromImage(picture))
        self._count.setText(trn("{n} page", "{n} pages", count))

    def accept(self) -> None:
        """It stays open until the file is written, so that a failure can be tried again."""
        name = f"{self.report.title[:_LONGEST_SUGGESTED_NAME].strip(' .') or 'Carambola'}.pdf"
        choose_new_file(self, tr("Export PDF"), "PDF (*.pdf)", name, self.export)

    def export(self, path: Path) -> None:
        try:
            save_pdf(self.report, path, self.paper.value())
        except UnusableFile as error:
            self.complain(tr("“{name}” could not be saved: {cause}.").format(name=path.name, cause=error.cause))
        else:
            self._host.tell(tr("Exported to {path}").format(path=path), "good")
            super().accept()

    def choose_printer(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if printer.outputFormat() is QPrinter.OutputFormat.PdfFormat:  # Qt's stand-in when there is no printer
            self.complain(tr("No printer is installed on this computer. Export a PDF, and print it from another one."))
            self.accept_button.setFocus()
            return
        layout = page_layout(self.report, self.paper.value())
        printer.setPageSize(layout.pageSize())
        printer.setPageOrientation(layout.orientation())
        chooser = QPrintDialog(printer, self)
        chooser.finished.connect(lambda chosen: self.print_on(printer) if chosen else None)
        QDialog.open(chooser)  # its own overload wants a C++ slot

    def print_on(self, printer: "QPrinter") -> None:
        if print_report(self.report, printer):
            self._host.tell(tr("Sent to the printer."), "good")
            super().accept()
        else:
            self.complain(tr("The printer could not be used. Check that it is on and connected, or export a PDF."))

    def _change_paper(self) -> None:
        change_settings(paper=self.paper.value())
        self.refresh()
