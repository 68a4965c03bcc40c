"""Copying or saving the picture of a throw."""

from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from carambola.engine.upshot import is_throw
from carambola.files.errors import UnusableFile
from carambola.files.saving import write_atomically
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.dialogs import Dialog, choose_new_file
from carambola_desktop.look.widgets import STRETCH, button, card, label
from carambola_desktop.match.picture import throw_picture


def share_throw(desk: Desk) -> None:
    """The throw that is being looked at, or else the last one before it."""
    counts = range(len(desk.match.done) if desk.looking_at is None else desk.looking_at, 0, -1)
    if count := next((each for each in counts if is_throw(desk.match, each)), 0):
        PictureDialog(desk.widget, desk, count).open()
    else:
        desk.told.emit(tr("Nothing has been thrown yet."), "info")


class PictureDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, count: int) -> None:
        self.picture = throw_picture(desk, count)
        self._name = desk.words.say(desk.match.done[count - 1].headline)
        preview = QLabel()
        preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        preview.setAccessibleName(self._name)
        preview.setPixmap(QPixmap.fromImage(self.picture))
        self.picture.setDevicePixelRatio(1)
        self.done_note = label("", "good")
        copy = button(tr("Copy"), self.copy, icon_name="copy")
        save = button(tr("Save…"), self._choose_file, icon_name="save")
        beside = copy, save, self.done_note, STRETCH
        super().__init__(parent, tr("Picture of the throw"), card(preview, margin=2), accept=tr("Close"), beside=beside)

    def copy(self) -> None:
        QGuiApplication.clipboard().setImage(self.picture)
        self._say(tr("Copied. Paste it into your chat."))

    def save(self, path: Path) -> None:
        data = QBuffer()
        QPixmap.fromImage(self.picture).save(data, "PNG")
        try:
            write_atomically(path, bytes(data.data().data()))
        except UnusableFile as error:
            self.done_note.clear()
            self.complain(tr("“{name}” could not be saved: {cause}.").format(name=path.name, cause=error.cause))
        else:
            self._say(tr("Picture saved."))

    def _choose_file(self) -> None:
        choose_new_file(self, tr("Save the picture"), "PNG (*.png)", f"{self._name}.png", self.save)

    def _say(self, text: str) -> None:
        self.problem.hide()
        self.done_note.setText(text)
