"""Save and Save as. `then` is called only on success."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from carambola.files.errors import UnusableFile
from carambola.files.settings import remember_file
from carambola.text import tr
from carambola_desktop.look.dialogs import Dialog, choose_new_file, usual_folder
from carambola_desktop.look.widgets import STRETCH, button, label
from carambola_desktop.shell.work import Work

SUFFIX = "carambola"
_LONGEST_SUGGESTED_NAME = 80
Then = Callable[[], object]


def offer(parent: QWidget, title: str, text: str, first: tuple[str, Then], second: tuple[str, Then] | None) -> Dialog:
    """Cancel, the safe choice as the default, and perhaps another set apart from them."""

    def choose_second(then: Then) -> None:
        dialog.reject()
        then()

    beside = (button(second[0], lambda: choose_second(second[1])), STRETCH) if second else ()
    dialog = Dialog(parent, title, label(text, wrap=True), accept=first[0], on_accept=lambda: None, beside=beside)
    dialog.accepted.connect(first[1])
    dialog.open()
    dialog.accept_button.setFocus()
    return dialog


def describe_unopened(error: UnusableFile) -> str:
    text = (
        tr("“{name}” cannot be used: {cause}.\n\nWhere: {place}\nThe file has not been changed.")
        if error.place
        else tr("“{name}” cannot be used: {cause}.")
    )
    return text.format(name=error.path.name, cause=error.cause.rstrip("."), place=error.place)


def save(parent: QWidget, work: Work, then: Then = lambda: None) -> None:
    if work.path is None:
        save_as(parent, work, then)
    else:
        _save_unless_in_conflict(parent, work, work.path, then)


def save_as(parent: QWidget, work: Work, then: Then = lambda: None) -> None:
    name = work.path.name if work.path and work.path.suffix else f"{work.title[:_LONGEST_SUGGESTED_NAME]}.{SUFFIX}"
    kinds = tr("Matches and events") + f" (*.{SUFFIX} *.json)"
    chosen = partial(_save_unless_in_conflict, parent, work, then=then)
    choose_new_file(parent, tr("Save as"), kinds, name, chosen, usual_folder(work.path))


def _save_unless_in_conflict(parent: QWidget, work: Work, path: Path, then: Then) -> None:
    conflict = work.conflict(path)
    if conflict is None:
        _write(parent, work, path, then)
        return
    reasons = {
        "changed": tr("“{name}” has changed since you opened or saved it. Replacing it would lose those changes."),
        "open elsewhere": tr("“{name}” is open in another tab or window. Replacing it may lose work done there."),
    }
    offer(
        parent,
        tr("Save under another name?"),
        reasons[conflict].format(name=path.name),
        (tr("Save as…"), lambda: save_as(parent, work, then)),
        (tr("Replace it"), lambda: _write(parent, work, path, then)),
    )


def _write(parent: QWidget, work: Work, path: Path, then: Then) -> None:
    try:
        work.save_to(path)
    except UnusableFile as error:
        text = tr(
            "“{name}” could not be saved: {cause}.\n\n"
            "Your work is still open, and any earlier file is as it was. Save it somewhere else."
        ).format(name=path.name, cause=error.cause)
        offer(parent, tr("Not saved"), text, (tr("Save as…"), lambda: save_as(parent, work, then)), None)
    else:
        remember_file(path)
        then()
