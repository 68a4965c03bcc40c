"""Publishing an event as a folder of pages, and its standings as a picture."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QCheckBox, QWidget

from carambola.engine.state import State
from carambola.events.event import Event
from carambola.events.wording import event_title
from carambola.files.saving import write_atomically
from carambola.room.pages import INDEX
from carambola.room.picture import standings_picture
from carambola.room.publishing import publish
from carambola.room.snapshot import Snapshot
from carambola.text import tr
from carambola_desktop.events.part import attempt
from carambola_desktop.look.dialogs import Dialog, choose_folder, choose_new_file, usual_folder
from carambola_desktop.look.widgets import label
from carambola_desktop.page import Host


def ask_to_publish(parent: QWidget, host: Host, event: Event) -> None:
    def write(folder: Path, lists: bool) -> None:
        def site() -> None:
            publish(event.state, folder, lists=lists)
            write_atomically(folder / "standings.png", standings_png(event.state))

        if attempt(host, site):
            host.tell(tr("Published. The first page is {path}").format(path=folder / INDEX), "good")

    def choose() -> None:
        with_lists = lists.isChecked()
        choose_folder(parent, tr("Publish"), usual_folder(), lambda folder: write(folder, with_lists))

    text = tr(
        "Every round, the standings and their picture are written to a folder, as pages that open in any browser. "
        "Put the folder on a website, or send it. Entrants' notes are left out."
    )
    lists = QCheckBox(tr("Include the lists"))
    lists.setChecked(True)
    dialog = Dialog(
        parent,
        tr("Publish"),
        label(text, wrap=True),
        lists,
        accept=tr("Choose an empty folder…"),
        on_accept=lambda: None,
    )
    dialog.accepted.connect(choose)
    dialog.open()


def ask_to_save_picture(parent: QWidget, host: Host, event: Event) -> None:
    def write(path: Path) -> None:
        if attempt(host, lambda: write_atomically(path, standings_png(event.state))):
            host.tell(tr("Exported to {path}").format(path=path), "good")

    name = " - ".join((event_title(event.state), tr("Standings")))
    choose_new_file(parent, tr("Picture of the standings"), "PNG (*.png)", f"{name}.png", write)


def standings_png(state: State) -> bytes:
    drawing = QSvgRenderer(standings_picture(Snapshot(state, lists=False)))
    image, file = QImage(drawing.defaultSize(), QImage.Format.Format_RGB32), QBuffer()
    with QPainter(image) as painter:
        drawing.render(painter)
    image.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())
