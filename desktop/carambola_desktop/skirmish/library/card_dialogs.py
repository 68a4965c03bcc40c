"""The small dialogs behind a card's attacks, powers and skills."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from carambola import limits
from carambola.files.spreadsheets.cells import BadCell
from carambola.skirmish.cards import Attack, Card, Power
from carambola.skirmish.library.columns import COLUMNS, cells_of
from carambola.skirmish.words import EFFECTS, FREQUENCIES, NATURES, REACHES, SKILLS, TYPES, kind_named
from carambola.text import tr
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import Editor, FlagInput, Form, Input, NumberInput, PickInput
from carambola_desktop.look.widgets import label

A = TypeVar("A", Attack, Power)

_WIDTH = 600
_LISTS = ("resistance", "immunity", "weakness")


@dataclass(frozen=True)
class _TypeInput(Input):
    """The known types of damage, or any other typed in."""

    def editor(self, changed: Callable[[], None]) -> Editor:
        box = QComboBox()
        box.setEditable(True)
        box.addItems(["", *sorted(title for _, title in TYPES.options())])
        return Editor(
            box,
            lambda: kind_named(box.currentText())[: limits.NAME_LENGTH],
            lambda kind: box.setCurrentText(TYPES.title(kind)),
        )


def edit_attack(parent: QWidget, attack: Attack, then: Callable[[Attack], None]) -> None:
    inputs = (
        *_cost_and_frequency(),
        PickInput("nature", tr("Nature"), options=NATURES.options()),
        _TypeInput("type", tr("Type")),
        NumberInput("damage", tr("Damage")),
        PickInput("reach", tr("Kind of attack"), options=REACHES.options()),
        _range(),
    )
    effects = [NumberInput(name, title) for name, title in EFFECTS.options()]
    _edit_action(parent, tr("Attack"), attack, (inputs, effects), tr("Other effects, for the players to apply"), then)


def edit_power(parent: QWidget, power: Power, then: Callable[[Power], None]) -> None:
    inputs = (*_cost_and_frequency(), Input("use", tr("Use"), tr("Active, reactive or passive.")), _range())
    _edit_action(parent, tr("Special power"), power, (inputs,), tr("What it does"), then)


def edit_skills(parent: QWidget, card: Card, then: Callable[[Card], None]) -> None:
    columns, cells = {column.name: column for column in COLUMNS if column.name in _LISTS}, cells_of(card)
    skills = Form([FlagInput(*each) for each in SKILLS.options()], dict.fromkeys(card.skills, True), columns=3)
    amounts = Form(
        [NumberInput("toughness", tr("Toughness/X")), NumberInput("regeneration", tr("Regeneration/X"))], dict(card), 3
    )
    lists = Form([Input(name, tr(column.title)) for name, column in columns.items()], cells, columns=3)
    examples = (tr("Physical/1, Fire/2"), tr("Mental, Fire"), tr("Fire"))
    for name, example in zip(_LISTS, examples, strict=True):
        lists.editors[name].widget.setProperty("placeholderText", tr("e.g. {example}").format(example=example))
    caption = tr("Other skills and remarks, one to a line, for the players to apply")
    other = _text_box(caption, "\n".join(card.other), 150)

    def accept() -> str | None:
        changes: dict[str, Any] = amounts.values()
        for name, text in lists.values().items():
            try:
                changes[name] = columns[name].read(text)
            except BadCell as error:
                return f"{tr(columns[name].title)}: {error}"
        ticked = [skill for skill, on in skills.values().items() if on]
        changes["skills"] = tuple(skill for skill in dict.fromkeys((*card.skills, *ticked)) if skill in ticked)
        if other.document().isModified():
            lines = (line.strip()[: limits.TEXT_LENGTH] for line in other.toPlainText().splitlines())
            changes["other"] = tuple(filter(None, lines))
        then(card.edited(**changes))
        return None

    _open(parent, tr("Skills"), (skills, amounts, lists, label(caption, "muted"), other), accept)


def _cost_and_frequency() -> tuple[Input, Input]:
    return NumberInput("cost", tr("Cost in POW")), PickInput(
        "frequency", tr("Frequency"), options=FREQUENCIES.options()
    )


def _range() -> Input:
    return NumberInput("range", tr("Range"), high=999, decimals=1, suffix="″")


def _edit_action(
    parent: QWidget, title: str, action: A, groups: Sequence[Sequence[Input]], caption: str, then: Callable[[A], None]
) -> None:
    values: Mapping[str, Any] = dict(action)
    forms: list[Form] = [
        Form([Input("name", tr("Name"))], values, above=True),
        *(Form(each, values, columns=4) for each in groups),
    ]
    text = _text_box(caption, action.text, 90)

    def accept() -> str | None:
        changes = {name: value for form in forms for name, value in form.values().items()}
        changes |= {name: " ".join(changes[name].split()) for name in ("name", "use") if name in changes}
        if not changes["name"]:
            return tr("It needs a name.")
        then(action.edited(**changes, text=text.toPlainText().strip()[: limits.TEXT_LENGTH]))
        return None

    _open(parent, title, (*forms, label(caption, "muted"), text), accept)


def _text_box(name: str, text: str, height: int) -> QPlainTextEdit:
    box = QPlainTextEdit()
    box.setPlainText(text)
    box.setAccessibleName(name)
    box.setTabChangesFocus(True)
    box.setFixedHeight(height)
    return box


def _open(parent: QWidget, title: str, parts: Sequence[QWidget], accept: Callable[[], str | None]) -> None:
    dialog = Dialog(parent, title, *parts, accept=tr("Apply"), on_accept=accept)
    dialog.setMinimumWidth(_WIDTH)
    dialog.open()
