"""Adding a piece on the spot, when the table has one that the match has not heard of."""

from collections.abc import Callable

from carambola.engine.notes import note
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import Form, PickBox
from carambola_desktop.problems import problem_with


def ask_for_piece(desk: Desk, kind: str, then: Callable[[str], object]) -> None:
    if desk.add_piece:
        then(desk.add_piece())
        return
    new = desk.ui.new_piece(kind, desk.state, desk.rosters())
    form = Form(new.inputs, new.values, columns=3 if len(new.inputs) > 4 else 1)
    presets = PickBox([(new.values, tr("Start from…")), *((values, name) for name, values in new.presets)])
    presets.setAccessibleName(tr("Start from…"))
    presets.activated.connect(lambda: form.set_values(presets.value()))
    if not new.presets:
        presets.hide()

    def commit() -> None:
        with desk.match.edit(note("added")) as play:
            id = new.add(play, form.values())
        then(id)

    title = tr("Add: {kind}").format(kind=desk.words.term("new", kind))
    Dialog(desk.widget, title, presets, form, accept=tr("Add"), on_accept=lambda: problem_with(commit)).open()
