"""The check that every way of closing passes. Nothing is given up, nor `then` called, until all is answered."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from carambola.text import tr
from carambola_desktop.look.dialogs import confirm
from carambola_desktop.shell.open_documents import OpenDocuments
from carambola_desktop.shell.saving import Then, offer, save
from carambola_desktop.shell.work import Work


def check_unsaved(parent: QWidget, host: OpenDocuments, works: Sequence[Work], then: Then) -> None:
    unsaved = [work for work in works if work.unsaved]
    if not unsaved:
        then()
        return
    work, go_on = unsaved[0], partial(check_unsaved, parent, host, unsaved[1:], then)
    host.wanted.emit(work)
    text = tr("“{title}” has changes that are not saved. They will be lost if you close it without saving.")
    if not work.edited:
        text = tr("The file of “{title}” no longer holds it. It will be lost if you close it without saving.")
    offer(
        parent,
        tr("Save before closing?"),
        text.format(title=work.title),
        (tr("Save"), lambda: save(parent, work, go_on)),
        (tr("Close without saving"), go_on),
    )


def check_everything(parent: QWidget, host: OpenDocuments, then: Then) -> None:
    def check_teams() -> None:
        if host.library_file.failure:
            confirm(parent, tr("Not saved"), host.library_file.describe_failure(), tr("Close without saving"), then)
        else:
            then()

    check_unsaved(parent, host, host.works, check_teams)
