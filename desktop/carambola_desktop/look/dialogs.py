"""Dialogs. None of them blocks: each is opened, and calls back when it is accepted."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QPushButton, QWidget

from carambola.files.saving import usable_name
from carambola.files.settings import read_settings
from carambola.text import tr
from carambola_desktop.look.theme import MEDIUM
from carambola_desktop.look.widgets import Part, button, column, label, row

_NARROWEST, _WIDEST, _TALLEST = 384, 1340, 700


class Dialog(QDialog):
    """Content above Cancel and a named button. `on_accept` may return a message, which keeps the dialog open."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        *parts: Part,
        accept: str,
        on_accept: Callable[[], str | None] | None = None,
        beside: tuple[Part, ...] = (),
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._on_accept = on_accept
        self.problem = label("", "bad", wrap=True)
        self.problem.hide()
        self.accept_button: QPushButton = button(accept, role="primary")
        buttons = QDialogButtonBox()
        buttons.addButton(self.accept_button, QDialogButtonBox.ButtonRole.AcceptRole)
        if on_accept:
            buttons.addButton(button(tr("Cancel")), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        parts = (label(title, "title", wrap=True), *parts, self.problem, row(*beside, buttons))
        layout = column(*parts, spacing=MEDIUM, margin=MEDIUM + MEDIUM // 2)
        layout.addStrut(_NARROWEST)  # a minimum width of its own would let it be narrower than its content
        self.setLayout(layout)
        self.accept_button.setDefault(True)

    def showEvent(self, event: QShowEvent) -> None:
        """Qt stops at two thirds of the screen, which on a laptop cuts off text that wraps."""
        if (layout := self.layout()) and layout.hasHeightForWidth():
            for width in range(self.width(), _WIDEST, _NARROWEST // 4):
                if (needed := layout.totalMinimumHeightForWidth(width)) <= _TALLEST:
                    self.resize(width, max(self.height(), needed))
                    break
        super().showEvent(event)

    def accept(self) -> None:
        if self._on_accept and (problem := self._on_accept()):
            self.complain(problem)
        else:
            super().accept()

    def complain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.show()


def inform(parent: QWidget | None, title: str, text: str) -> Dialog:
    message = label(text, wrap=True)
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    dialog = Dialog(parent, title, message, accept=tr("Close"))
    dialog.open()
    return dialog


def confirm(parent: QWidget | None, title: str, text: str, accept: str, then: Callable[[], object]) -> Dialog:
    dialog = Dialog(parent, title, label(text, wrap=True), accept=accept, on_accept=lambda: None)
    dialog.accepted.connect(then)
    dialog.open()
    return dialog


def usual_folder(beside: Path | None = None) -> Path:
    """That file's folder if it is still there, or else the latest file's, or else Documents."""
    files = [*([beside] if beside else []), *map(Path, read_settings().recent[:1])]
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return next(filter(os.path.isdir, (*(file.parent for file in files), Path(documents))), Path.home())


def choose_file(parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]) -> QFileDialog:
    """`kinds` is a Qt name filter, such as "Teams (*.json *.csv)"."""
    dialog = QFileDialog(parent, title, str(usual_folder()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _opened(dialog, then)


def choose_files(parent: QWidget, title: str, kinds: str, then: Callable[[list[Path]], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(usual_folder()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return _opened(dialog, lambda _: then([Path(each) for each in dialog.selectedFiles()]))


def choose_folder(parent: QWidget, title: str, start: Path, then: Callable[[Path], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(start))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _opened(dialog, then)


def choose_new_file(
    parent: QWidget, title: str, kinds: str, name: str, then: Callable[[Path], object], folder: Path | None = None
) -> QFileDialog:
    """`name` is the suggested file name, with its ending. The file always gets one of the endings in `kinds`."""

    def complete(path: Path) -> None:
        """Qt adds no ending to a name with a dot in it, such as Torneo St. Feliu."""
        ended = path.with_name(f"{path.name.rstrip('.')}.{dialog.defaultSuffix()}")
        if path.suffix[1:].lower() in _endings(kinds):
            then(path)
        elif os.path.lexists(ended):
            text = tr("“{name}” already exists.").format(name=ended.name)
            confirm(parent, title, text, tr("Replace it"), lambda: then(ended))
        else:
            then(ended)

    dialog = QFileDialog(parent, title, str(folder or usual_folder()), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(_endings(kinds)[0])
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(_endings(kind or kinds)[0]))
    stem, _, ending = name.rpartition(".")
    dialog.selectFile(f"{usable_name(stem)}.{ending}")
    return _opened(dialog, complete)


def _endings(kinds: str) -> list[str]:
    return re.findall(r"\*\.(\w+)", kinds)


def _opened(dialog: QFileDialog, then: Callable[[Path], object]) -> QFileDialog:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    dialog.open()
    return dialog
