"""A list of skills, effects or changes, each added from a drop-down and showing only the boxes that it needs."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple, cast

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QScrollArea, QWidget

from carambola import limits
from carambola.files.spreadsheets.cells import folded
from carambola.skirmish.blows import RANGED
from carambola.skirmish.library import sentences
from carambola.skirmish.shapes import Influence, Trait
from carambola.skirmish.stats import DEFENSES, StatName
from carambola.skirmish.traits import TRAITS, Sort
from carambola.skirmish.words import KINDS, NATURES, STATS, kind_named
from carambola.text import tr
from carambola_desktop.look.forms import Editor, NumberBox, PickBox
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import STRETCH, column, holder, icon_button, label, row, tooltip

_ALL_DEFENSES, _DAMAGE = "all defenses", "all damage"
_FOR_ANY_KIND = ("irresistible", "damage-cap", "defense-at-range")
_FOR_A_NATURE = ("turns-nature", "defense-at-range")
_GIVEN_BY_POWERS = ("irresistible", "no-overload")
"""The effects of attacks that can also hold on all of a character's."""
_MOST_PUSH_DICE = 4
_TITLE_WIDTH = 150
_LAID_OUT_MS = 50


class Picked(NamedTuple):
    """A trait, or a change to a stat, which may be negative."""

    name: str
    amount: int = 0
    of: str = ""


class Adder(NamedTuple):
    prompt: str
    names: Sequence[str]


def names_of(*sorts: Sort, more: Iterable[str] = ()) -> list[str]:
    names = [*(name for name, kind in TRAITS.items() if kind.sort in sorts), *more]
    return sorted(names, key=lambda name: folded(title_of(name)))


def title_of(name: str) -> str:
    if name in TRAITS:
        return tr(TRAITS[name].title)
    titles = {_ALL_DEFENSES: tr("All Defenses"), _DAMAGE: tr("Damage of its attacks")}
    return titles.get(name) or STATS.title(cast(StatName, name))


def kind_box(kinds: Iterable[str]) -> Editor:
    """Natures or types of damage, or any other typed in."""
    box, titles = QComboBox(), {kind: sentences.kind_title(kind) for kind in kinds}
    box.setEditable(True)
    box.setMaxVisibleItems(18)
    box.addItems(list(titles.values()))

    def read() -> str:
        known = (kind for kind, title in titles.items() if title == box.currentText())
        return next(known, kind_named(box.currentText())[: limits.NAME_LENGTH])

    return Editor(box, read, lambda kind: box.setCurrentText(sentences.kind_title(kind)))


class _AddBox(PickBox):
    """Adds only from its open list: a closed drop-down would take the wheel or an arrow key for a choice."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Space) or event.text().isalpha():
            self.showPopup()
            self.view().keyboardSearch(event.text().strip())


class _ChangeBox(NumberBox):
    def textFromValue(self, value: float) -> str:
        return f"{value:+.0f}"


class _Line(QWidget):
    changed = Signal()

    def __init__(self, picked: Picked, *, with_kinds: bool) -> None:
        super().__init__()
        self.name, title, kind = picked.name, title_of(picked.name), TRAITS.get(picked.name)
        self.amount: NumberBox | None = None
        self.subject: Editor | None = None
        if kind is None or kind.amount is not None:
            most = _MOST_PUSH_DICE if self.name == "push-dice" else limits.STAT
            self.amount = NumberBox(1, most) if kind else _ChangeBox(-most, most)
            self.amount.setValue(picked.amount)
            self.amount.setAccessibleName(title)
            self.amount.valueChanged.connect(lambda: self.changed.emit())
        if kind and (kind.of == "name" or (kind.of and with_kinds)):
            self.subject = self._name_box() if kind.of == "name" else self._kind_box()
            self.subject.write(picked.of)
            self.subject.widget.setAccessibleName(tr("What {name} concerns").format(name=title))
            self.subject.widget.setFixedWidth(_TITLE_WIDTH)
        heading, self._text = label(title), label("", "muted", wrap=True)
        heading.setMinimumWidth(_TITLE_WIDTH)
        self.remove = icon_button("close", tr("Remove {name}").format(name=title))
        layout = row(heading, self.amount, self.subject.widget if self.subject else None)
        layout.addWidget(self._text, 1)
        layout.addWidget(self.remove)
        self.setLayout(layout)
        self.changed.connect(self._explain)
        self._explain()

    def value(self) -> Picked:
        amount = int(self.amount.number()) if self.amount else 0
        return Picked(self.name, amount, self.subject.read() if self.subject else "")

    def _name_box(self) -> Editor:
        box = QLineEdit()
        box.setMaxLength(60)
        box.setPlaceholderText(tr("Name"))
        box.textChanged.connect(lambda: self.changed.emit())
        return Editor(box, lambda: " ".join(box.text().split()), box.setText)

    def _kind_box(self) -> Editor:
        kinds = [*NATURES.spellings] if self.name in _FOR_A_NATURE else [*KINDS.spellings]
        is_optional = self.name in _FOR_ANY_KIND
        editor = kind_box([""] * is_optional + kinds + [RANGED] * (self.name == "immunity"))
        box = cast(QComboBox, editor.widget)
        if is_optional and (line := box.lineEdit()):
            line.setPlaceholderText(tr("Of any kind"))
        box.currentTextChanged.connect(lambda: self.changed.emit())
        return editor

    def _explain(self) -> None:
        if self.name in TRAITS:
            self._text.setText(sentences.trait_text(Trait(name=self.name, amount=self.value().amount)))


class RuleList(QWidget):
    changed = Signal()

    def __init__(
        self, caption: str, adders: Sequence[Adder], *, with_kinds: bool = True, only_one: bool = False
    ) -> None:
        super().__init__()
        self.lines: list[_Line] = []
        self._with_kinds, self._only_one = with_kinds, only_one
        self._column = column(spacing=TINY // 2)
        top = row(label(caption, "section"), STRETCH, *(self._drop_down(caption, each) for each in adders))
        self.setLayout(column(top, holder(self._column), spacing=TINY))

    def add(self, picked: Picked) -> None:
        for line in list(self.lines) if self._only_one else ():
            self._remove(line)
        line = _Line(picked, with_kinds=self._with_kinds)
        line.changed.connect(self.changed)
        line.remove.clicked.connect(partial(self._remove, line))
        self.lines.append(line)
        self._column.addWidget(line)
        self.changed.emit()

    def set_traits(self, traits: Iterable[Trait]) -> None:
        for trait in traits:
            self.add(Picked(trait.name, trait.amount, trait.of))

    def traits(self) -> list[Trait]:
        return [Trait(**line.value()._asdict()) for line in self.lines if line.name in TRAITS]

    def problem(self) -> str | None:
        for line in self.lines:
            if line.subject and not line.value().of and line.name not in _FOR_ANY_KIND:
                return tr("Say what {name} concerns.").format(name=title_of(line.name))
        return None

    def _drop_down(self, caption: str, adder: Adder) -> PickBox:
        box = _AddBox([(name, title_of(name)) for name in adder.names])
        box.setPlaceholderText(adder.prompt)
        box.setAccessibleName(f"{caption}: {adder.prompt}")
        box.setMinimumContentsLength(len(adder.prompt) - 3)
        box.setCurrentIndex(-1)
        for index, name in enumerate(adder.names):
            text = tr(TRAITS[name].text) if name in TRAITS else ""
            box.setItemData(index, tooltip(text), Qt.ItemDataRole.ToolTipRole)
        box.activated.connect(partial(self._choose, box))
        return box

    def _choose(self, box: PickBox, index: int) -> None:
        name = box.values[index]
        box.setCurrentIndex(-1)
        kind = TRAITS.get(name)
        line = next((each for each in self.lines if each.name == name and not each.subject), None)
        if line is None:
            first_kind = kind and kind.of == "kind" and self._with_kinds and name not in _FOR_ANY_KIND
            self.add(Picked(name, kind.amount or 0 if kind else 1, next(iter(KINDS.spellings)) if first_kind else ""))
            line = self.lines[-1]
        line.show()
        (line.amount or (line.subject.widget if line.subject else box)).setFocus(Qt.FocusReason.TabFocusReason)
        if area := self.window().findChild(QScrollArea):
            QTimer.singleShot(_LAID_OUT_MS, line, partial(area.ensureWidgetVisible, line))

    def _remove(self, line: _Line) -> None:
        self.lines.remove(line)
        line.hide()
        line.deleteLater()
        self.changed.emit()


class InfluenceList(RuleList):
    def __init__(self, caption: str, influence: Influence | None) -> None:
        stats = Adder(tr("Change a stat…"), [*STATS.spellings, _ALL_DEFENSES, _DAMAGE])
        skills = Adder(tr("Add a skill…"), names_of("skill"))
        super().__init__(caption, (stats, skills, Adder(tr("Add a state…"), names_of("state", more=_GIVEN_BY_POWERS))))
        influence = influence or Influence()
        changes = dict(influence.changes)
        if len({changes.get(stat) for stat in DEFENSES}) == 1 and DEFENSES[0] in changes:
            self.add(Picked(_ALL_DEFENSES, changes[DEFENSES[0]]))
            changes = {stat: amount for stat, amount in changes.items() if stat not in DEFENSES}
        for stat, amount in changes.items():
            self.add(Picked(stat, amount))
        if influence.damage:
            self.add(Picked(_DAMAGE, influence.damage))
        self.set_traits(influence.traits)

    def influence(self) -> Influence | None:
        """None if it would do nothing."""
        amounts: dict[str, int] = {}
        for name, amount, _ in (line.value() for line in self.lines if line.name not in TRAITS):
            for stat in DEFENSES if name == _ALL_DEFENSES else (name,):
                amounts[stat] = max(min(amounts.get(stat, 0) + amount, limits.STAT), -limits.STAT)
        damage = amounts.pop(_DAMAGE, 0)
        changes = {stat: amount for stat, amount in amounts.items() if amount}
        found = Influence().but(changes=changes, damage=damage, traits=tuple(self.traits()))
        return None if found == Influence() else found
