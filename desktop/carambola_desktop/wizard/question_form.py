"""The form in which the players answer a question about the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pydantic_core import to_jsonable_python
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from carambola.engine.answers import Answer
from carambola.engine.questions import Facts, Field, FlagField, NumberField, PickField, PieceField
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.forms import Editor, FlagInput, Form, Input, NumberInput, PickInput
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import STRETCH, button, column, holder, label, row
from carambola_desktop.wizard.new_piece import ask_for_piece

_ROWS_SHOWN, _ROW_HEIGHT = 9, 22
_FEW_NAMES = 6


class OrderedPicks(QListWidget):
    """Ticked pieces are numbered in the order in which they were ticked."""

    picks_changed = Signal()

    def __init__(self, options: Sequence[tuple[str, str]]) -> None:
        super().__init__()
        self._options = options
        self.picks: list[str] = []
        self.addItems([name for _, name in options])
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.set_picks([])
        self.setFixedHeight(_ROW_HEIGHT * min(len(options), _ROWS_SHOWN) + TINY)
        self.itemClicked.connect(self._toggle)

    def set_picks(self, picks: Sequence[str]) -> None:
        self.picks = [id for id in picks if id in dict(self._options)]
        for index, (id, name) in enumerate(self._options):
            item, picked = self.item(index), id in self.picks
            item.setSizeHint(QSize(0, _ROW_HEIGHT))
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
            item.setCheckState(Qt.CheckState.Checked if picked else Qt.CheckState.Unchecked)
            item.setText(f"{self.picks.index(id) + 1}. {name}" if picked else name)
        self.picks_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentRow() >= 0:
            self._toggle(self.currentItem())
        else:
            super().keyPressEvent(event)

    def _toggle(self, item: QListWidgetItem) -> None:
        id = self._options[self.row(item)][0]
        self.set_picks([each for each in self.picks if each != id] if id in self.picks else [*self.picks, id])


@dataclass(frozen=True, kw_only=True)
class PicksInput(Input):
    options: Sequence[tuple[str, str]]

    def editor(self, changed: Callable[[], None]) -> Editor:
        picks = OrderedPicks(self.options)
        picks.picks_changed.connect(changed)
        return Editor(picks, lambda: list(picks.picks), picks.set_picks)


class QuestionForm(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk, fields: Sequence[Field], facts: Facts, *, can_add: bool = True) -> None:
        super().__init__()
        self.desk = desk
        self._fields = fields
        self._forms = {field.name: self._form(field, facts.get(field.name, field.default)) for field in fields}
        self._sections = {field.name: self._section(field, can_add) for field in fields}
        self.setLayout(column(*self._sections.values()))
        self._show_what_applies()

    def facts(self) -> Facts:
        return {name: form.values()[name] for name, form in self._forms.items()}

    def pick(self, id: str) -> None:
        """Answers the first field that can take that piece, and makes that field apply."""
        field = next((each for each in self._fields if isinstance(each, PieceField) and id in each.candidates), None)
        if field is None:
            return
        facts = self.facts()
        picked = {field.name: list(dict.fromkeys([*facts[field.name], id])) if field.many else id}
        if field.when and not field.applies(facts):
            picked[field.when[0]] = field.when[1][0]
        for form in self._forms.values():
            form.set_values(picked)
        self._show_what_applies()
        self.changed.emit()

    def first_editor(self) -> QWidget:
        name, form = next(iter(self._forms.items()))
        return form.editors[name].widget

    def _form(self, field: Field, value: object) -> Form:
        form = Form([self._input(field, value)], {field.name: to_jsonable_python(value)}, above=_is_wide(field))
        form.changed.connect(self._show_what_applies)
        form.changed.connect(self.changed)
        return form

    def _input(self, field: Field, value: object) -> Input:
        words = self.desk.words
        text = words.say(field.label)
        if isinstance(field, NumberField):
            return NumberInput(field.name, text, low=field.low, high=field.high, decimals=field.decimals)
        if isinstance(field, PickField):
            options = [(to_jsonable_python(option.value), words.say(option.label)) for option in field.options]
            return PickInput(field.name, text, options=options)
        if isinstance(field, PieceField):
            ticked = [id for id in value if id in field.candidates] if isinstance(value, list) else []
            pieces = _named(self.desk, list(dict.fromkeys([*ticked, *field.candidates])))
            return (PicksInput if field.many else PickInput)(field.name, text, options=pieces)
        return FlagInput(field.name, text)

    def _section(self, field: Field, can_add: bool) -> QWidget:
        form = self._forms[field.name]
        if not isinstance(field, PieceField):
            return form
        if not field.candidates:
            form.editors[field.name].widget.hide()
        adders = []
        for kind in field.new_kinds if can_add else ():
            adders.append(button(self.desk.words.term("new", kind), partial(self._add, field, kind), icon_name="add"))
            adders[-1].setObjectName(f"add-{kind}")
        hint = label(tr("Tick them in the order met."), "muted") if field.many and len(field.candidates) > 1 else None
        return holder(column(form, hint, row(*adders, STRETCH, spacing=TINY), spacing=TINY))

    def _add(self, field: PieceField, kind: str) -> None:
        facts = self.facts()
        ask_for_piece(self.desk, kind, partial(_with_piece, self.desk, facts, field))

    def _show_what_applies(self) -> None:
        facts = self.facts()
        for field in self._fields:
            self._sections[field.name].setHidden(not field.applies(facts))


def _named(desk: Desk, ids: Sequence[str]) -> list[tuple[str, str]]:
    """A long list says each piece's team, since nobody knows forty names."""
    statuses = desk.match.game.statuses(desk.state) if len(ids) > _FEW_NAMES else {}
    teams = {id: status.team for id, status in statuses.items() if status.team}
    return [(id, desk.piece_name(id) + (f" ({desk.team_name(teams[id])})" if id in teams else "")) for id in ids]


def _is_wide(field: Field) -> bool:
    return not isinstance(field, NumberField | FlagField)


def _with_piece(desk: Desk, facts: Facts, field: PieceField, id: str) -> None:
    """Adding a piece replays the action and rebuilds this form, so what was typed goes back through the desk."""
    desk.declare(Answer(facts=facts | {field.name: [*facts[field.name], id] if field.many else id}))
