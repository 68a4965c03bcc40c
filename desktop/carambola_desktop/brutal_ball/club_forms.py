"""Where a club types its own checks and its events table, from the house-rules form."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from carambola import limits
from carambola.brutal_ball.club_rules import MOST_CHECKS, ClubCheck, ClubPool, EventTable, Upshot, typed_rows
from carambola.engine.complaints import first_complaint
from carambola.text import later, tr, trn
from carambola_desktop.brutal_ball.note_words import NOTES
from carambola_desktop.brutal_ball.words import ATTRIBUTE_NAMES
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import Editor, FlagInput, Form, Input, NumberInput, PickBox, PickInput
from carambola_desktop.look.theme import MEDIUM
from carambola_desktop.look.widgets import button, card, column, label, row
from carambola_desktop.wording.phrasebook import capitalised

_SIDES = ("own", "against")


@dataclass(frozen=True)
class _DialogInput(Input):
    """A button that says what is set, and opens a dialog to change it."""

    @abstractmethod
    def summary(self, value: Any) -> str: ...

    @abstractmethod
    def dialog(self, parent: QWidget, value: Any, keep: Callable[[Any], None]) -> Dialog: ...

    def editor(self, changed: Callable[[], None]) -> Editor:
        held: list[Any] = [None]

        def write(value: Any) -> None:
            held[0] = value
            opener.setText(self.summary(value))
            changed()

        opener = button("", lambda: self.dialog(opener.window(), held[0], write).open())
        return Editor(opener, lambda: held[0], write)


class ChecksInput(_DialogInput):
    def summary(self, value: Sequence[ClubCheck]) -> str:
        return trn("{n} check…", "{n} checks…", len(value)) if value else tr("Define…")

    def dialog(self, parent: QWidget, value: Sequence[ClubCheck], keep: Callable[[Any], None]) -> Dialog:
        return ChecksDialog(parent, value, keep)


class EventsInput(_DialogInput):
    def summary(self, value: EventTable) -> str:
        return trn("{n} entry…", "{n} entries…", len(value.rows)) if value.rows else tr("Type it in…")

    def dialog(self, parent: QWidget, value: EventTable, keep: Callable[[Any], None]) -> Dialog:
        return EventsDialog(parent, value, keep)


class ChecksDialog(Dialog):
    def __init__(self, parent: QWidget, checks: Sequence[ClubCheck], keep: Callable[[Any], None]) -> None:
        self._checks = list(checks)
        self.list = QListWidget()
        self.list.setAccessibleName(tr("The club’s checks"))
        self.list.setFixedWidth(200)
        self.list.addItems([check.name for check in checks])
        upshots = [(each, tr(NOTES[f"upshot.{each}"])) for each in Upshot]
        results = (("success", tr("On a success")), ("tie", tr("On a tie")), ("failure", tr("On a failure")))
        self.forms = (
            Form([Input("name", tr("Name"))], above=True),
            Form(
                _pool_inputs("own", tr("The player rolls")) + _pool_inputs("against", tr("Against another player’s")),
                columns=4,
            ),
            Form([FlagInput("counts_rivals", tr("Each rival in his zone adds 1 DX against"))], above=True),
            Form([PickInput(name, text, options=upshots) for name, text in results]),
        )
        for side in _SIDES:
            if isinstance(box := self.forms[1].editors[f"{side}/attribute"].widget, PickBox):
                box.widen_to_options()
        self._editor = card(*self.forms)
        self.add_button, self._remove = (
            button(tr("New check"), self._add, icon_name="add"),
            button(tr("Remove"), self._drop, "quiet"),
        )
        super().__init__(
            parent,
            tr("The club’s checks"),
            row(column(self.list, self.add_button, self._remove), self._editor, spacing=MEDIUM),
            accept=tr("Apply"),
            on_accept=lambda: keep(tuple(self._checks)),
        )
        self.list.currentRowChanged.connect(self._show)
        for form in self.forms:
            form.changed.connect(self._read)
        self.list.setCurrentRow(0)
        if not checks:
            self._add()

    def _add(self) -> None:
        check = ClubCheck(name=tr("Check"), own=ClubPool(attribute="agility"), against=ClubPool(d6=1))
        self._checks.append(check)
        self.list.addItem(check.name)
        self.list.setCurrentRow(len(self._checks) - 1)
        self.forms[0].editors["name"].widget.setFocus(Qt.FocusReason.TabFocusReason)

    def _drop(self) -> None:
        line = self.list.currentRow()
        with QSignalBlocker(self.list):
            self.list.takeItem(line)
        del self._checks[line]
        self._show()

    def _show(self) -> None:
        for widget in (self._editor, self._remove):
            widget.setEnabled(bool(self._checks))
        self.add_button.setEnabled(len(self._checks) < MOST_CHECKS)
        if self._checks:
            check = self._checks[self.list.currentRow()]
            pools = {
                f"{side}/{name}": "" if value is None else value
                for side in _SIDES
                for name, value in getattr(check, side)
            }
            for form in self.forms:
                form.set_values(dict(check) | pools)

    def _read(self) -> None:
        values = {name: value for form in self.forms for name, value in form.values().items()}
        for side in _SIDES:
            pool = {name: values.pop(f"{side}/{name}") for name in ClubPool.model_fields}
            values[side] = ClubPool(**pool | {"attribute": pool["attribute"] or None})
        check = self._checks[self.list.currentRow()] = ClubCheck(
            **values | {"name": values["name"].strip() or tr("Check")}
        )
        self.list.currentItem().setText(check.name)


def _pool_inputs(side: str, title: str) -> list[Input]:
    names = {**ATTRIBUTE_NAMES, "size": later("Size"), "fans": later("Fans"), "staff": later("Staff")}
    attributes = [("", tr("No attribute")), *((name, tr(text)) for name, text in names.items())]
    return [
        PickInput(f"{side}/attribute", title, options=attributes),
        PickInput(f"{side}/in_dx", tr("Rolled in"), options=[(False, "D6"), (True, "DX")]),
        *(
            NumberInput(f"{side}/{die}", tr("{die} more").format(die=die.upper()), high=limits.DICE_IN_A_POOL)
            for die in ("d6", "dx")
        ),
    ]


class EventsDialog(Dialog):
    def __init__(self, parent: QWidget, table: EventTable, keep: Callable[[Any], None]) -> None:
        self._keep = keep
        inputs = [
            NumberInput("dice", tr("How many dice"), low=1, high=9),
            NumberInput("sides", tr("Sides of each"), low=2, high=100),
        ]
        self.form, self.text = Form(inputs, dict(table), columns=2), QPlainTextEdit()
        self.text.setPlainText("\n".join(f"{row.span} {row.text}" for row in table.rows))
        self.text.setAccessibleName(tr("Events table"))
        self.text.setTabChangesFocus(True)
        self.text.setMinimumSize(560, 300)
        hint = tr("One event a line, after its result or range, as in “2-4 Rain”. You can paste from a spreadsheet.")
        super().__init__(
            parent,
            tr("Events table"),
            self.form,
            label(hint, "muted", wrap=True),
            self.text,
            accept=tr("Apply"),
            on_accept=self._apply,
        )

    def _apply(self) -> str | None:
        try:
            self._keep(EventTable(**self.form.values(), rows=typed_rows(self.text.toPlainText())))
        except ValidationError as error:
            return capitalised(first_complaint(error)) + "."
        except ValueError as error:
            return str(error)
        return None
