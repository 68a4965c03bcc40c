"""The page of a roll: what is rolled and why, what can be bought, the dice, and what each result will do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QIntValidator, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QPushButton, QWidget

from carambola.engine.answers import Answer, Outcome
from carambola.engine.draws import DieRoll
from carambola.engine.pool_check import PoolCheck
from carambola.engine.rolls import Offer, Roll, Side, Unit
from carambola.engine.steps import Step
from carambola.engine.sum_roll import SumRoll
from carambola.text import percent, tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.command_list import pressed_key
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import LabelRole, button, card, column, holder, label, row, set_role
from carambola_desktop.wizard.dice_entry import Box, DiceEntry
from carambola_desktop.wizard.roll_words import chance_for, sides_of
from carambola_desktop.wizard.step_page import StepPage
from carambola_desktop.wording.phrasebook import capitalised

OUTCOME_KEYS = {Outcome.SUCCESS: "P", Outcome.TIE: "T", Outcome.FAILURE: "F"}
SPEND_KEYS = "ASDGH"
SIDES = Unit.D8.sides
"""Of the only die whose faces are typed."""
_OUTCOME_ROLES: dict[Outcome, LabelRole] = {Outcome.SUCCESS: "good", Outcome.TIE: "warning", Outcome.FAILURE: "bad"}
_ARROWS = {(-1, -1): "↖", (0, -1): "↑", (1, -1): "↗", (1, 0): "→", (1, 1): "↘", (0, 1): "↓", (-1, 1): "↙", (-1, 0): "←"}


class _Spend(QWidget):
    """A tick box whose text wraps."""

    def __init__(self) -> None:
        super().__init__()
        self.box, self.text, self.detail = QCheckBox(), label(wrap=True), label("", "muted", wrap=True)
        self.box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(self.box, column(self.text, self.detail, spacing=0), spacing=TINY)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def mousePressEvent(self, event: object) -> None:
        self.box.click()


def _without(roll: Roll[Any], ticked: tuple[str, ...], offer: Offer) -> tuple[str, ...]:
    """Whatever needs it goes too."""
    return tuple(
        each.name for each in roll.spends() if each.name in ticked and offer.name not in (each.name, each.needs)
    )


def _with(roll: Roll[Any], ticked: tuple[str, ...], offer: Offer) -> tuple[str, ...]:
    """With what it needs, and in place of any that cannot be made with it."""
    kept = {offer.name, offer.needs}
    for name in ticked:
        if roll.allows({*kept, name}):
            kept.add(name)
    return tuple(each.name for each in roll.spends() if each.name in kept)


class RollPage(StepPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.roll: Roll[Any] | None = None
        self._earlier: Answer | None = None
        self.totals = label("", "heading", wrap=True), label("", "heading", wrap=True)
        self.parts = label("", "muted", wrap=True), label("", "muted", wrap=True)
        lines = self.totals[0], self.parts[0], self.totals[1], self.parts[1]
        self._pools = card(*lines, role="inset", spacing=1, margin=SMALL)
        self._spends: list[_Spend] = []
        self._spend_column = column(spacing=TINY)
        self.entry = DiceEntry()
        self.entry.completed.connect(self._dice_typed)
        self.entry.changed.connect(self._entry_changed)
        self.total = QLineEdit()
        self.total.setObjectName("total")
        self.total.setValidator(QIntValidator(0, 9999, self))
        self.total.setPlaceholderText(tr("or the total"))
        self.total.setAccessibleName(tr("Total of the dice, without modifiers"))
        self.total.setToolTip(self.total.accessibleName())
        self.total.setFixedWidth(96)
        self.total.textChanged.connect(self.ready_changed)
        self._digits = [self._pad_button(digit) for digit in range(10)]
        self._pad = holder(row(*self._digits, spacing=2))
        self._faces = [self._pad_button(face) for face in range(1, SIDES + 1)]
        self._compass = QGridLayout()
        self._compass.setSpacing(TINY)
        self._compass.setContentsMargins(0, 0, 0, 0)
        self._rose = holder(self._compass)
        dice = row(self.entry, self.total)
        dice.setStretch(0, 1)
        self._keypad = holder(column(dice, self._pad, self._rose, spacing=TINY))
        self.setLayout(column(self._pools, self._spend_column, self._outcome_grid()))

    def show_step(self, step: Step, earlier: Answer | None) -> None:
        assert isinstance(step, Roll)
        self.roll, self._earlier = step, earlier
        self.total.setText("" if earlier is None or earlier.total is None else str(earlier.total))
        self.total.setVisible(isinstance(step, SumRoll))
        compass = step.compass if isinstance(step, DieRoll) else ()
        for face, (dx, dy) in enumerate(compass, 1):
            self._faces[face - 1].setText(f"{face} {_ARROWS[dx, dy]}")
            self._compass.addWidget(self._faces[face - 1], dy + 1, dx + 1)
        self._rose.setVisible(bool(compass))
        self._pad.setVisible(not compass)
        self.entry.boxes = ()
        if earlier and (earlier.spends or earlier.overrule):
            self.desk.declare(Answer(spends=earlier.spends, overrule=earlier.overrule))
        else:
            self.show_declared()

    def answer(self) -> Answer | None:
        declared, typed = self.desk.declared, self.entry.complete()
        if self.total.text().isdigit() and not self.total.isHidden():
            return replace(declared, total=int(self.total.text()))
        if typed is None:
            return replace(declared, outcome=self._earlier.outcome) if self._earlier and self._earlier.outcome else None
        if isinstance(self.roll, PoolCheck):
            return replace(declared, sixes=(typed[0], typed[1]))
        return replace(declared, dice=typed)

    def keypad(self) -> QWidget:
        return self._keypad

    def focus_target(self) -> QWidget:
        return self.entry

    def handle_key(self, event: QKeyEvent) -> bool:
        key = pressed_key(event).toString()
        outcome = next((each for each, name in OUTCOME_KEYS.items() if name == key), None)
        if key.isdigit():
            self._type(int(key))
        elif outcome and self._record[outcome].isEnabled():
            self._record_outcome(outcome)
        elif len(key) == 1 and self.roll and key in SPEND_KEYS[: len(self.roll.spends())]:
            self._spends[SPEND_KEYS.index(key)].box.click()
        else:
            return key == "Backspace" and self.entry.erase()
        return True

    def _outcome_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(TINY)
        grid.setColumnStretch(2, 1)
        self._record: dict[Outcome, QPushButton] = {}
        self.chances = {outcome: label("", _OUTCOME_ROLES[outcome]) for outcome in Outcome}
        self.effects = {outcome: label("", "muted", wrap=True) for outcome in Outcome}
        for line, outcome in enumerate(Outcome):
            name = capitalised(self.desk.words.term("result", outcome))
            tip = tr("Record this result without the dice ({key})").format(key=OUTCOME_KEYS[outcome])
            record = self._record[outcome] = button(name, partial(self._record_outcome, outcome), "outcome", tip=tip)
            record.setObjectName(outcome)
            record.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.chances[outcome].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for place, widget in enumerate((record, self.chances[outcome], self.effects[outcome])):
                grid.addWidget(widget, line, place)
        return grid

    def _pad_button(self, value: int) -> QPushButton:
        pad = button(str(value), partial(self._type, value), "die")
        pad.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return pad

    def show_declared(self) -> None:
        if self.roll is None or self.roll is not self.desk.step:
            return
        roll = self.roll.as_declared(self.desk.declared)
        sides = sides_of(roll, self.desk.words)
        self._pools.setVisible(sides is not None)
        for side, total, parts in zip(sides or (), self.totals, self.parts, strict=False):
            total.setText(side.total)
            total.setVisible(bool(side.total))
            parts.setText(side.parts)
            parts.setVisible(bool(side.parts))
        self._show_spends(self.roll)
        self._show_outcomes(roll)
        if (boxes := self._boxes(roll)) != self.entry.boxes:
            self.entry.start(boxes, self._earlier.sixes or self._earlier.dice if self._earlier else ())

    def _boxes(self, roll: Roll[Any]) -> list[Box]:
        if isinstance(roll, PoolCheck):
            captions = {Side.OWN: tr("Own sixes"), Side.AGAINST: tr("Sixes against")}
            if roll.opponent and roll.opponent != roll.owner:
                teams = zip(Side, (roll.owner, roll.opponent), strict=True)
                captions = {side: tr("Sixes: {team}").format(team=self.desk.team_name(team)) for side, team in teams}
            return [Box(0, roll.most_sixes(side), captions[side], roll.settled_sixes(side)) for side in Side]
        return [Box(1, SIDES)] * (roll.dice if isinstance(roll, SumRoll) else 1)

    def _show_spends(self, roll: Roll[Any]) -> None:
        offers = roll.spends()
        while len(self._spends) < len(offers):
            self._spends.append(_Spend())
            self._spends[-1].box.clicked.connect(partial(self._spend_clicked, len(self._spends) - 1))
            self._spend_column.addWidget(self._spends[-1])
        for index, spend in enumerate(self._spends):
            spend.setVisible(index < len(offers) and offers[index].needs in ("", *self.desk.declared.spends))
            if index < len(offers):
                spend.setObjectName(f"spend-{offers[index].name}")
                spend.box.setObjectName(offers[index].name)
                spend.box.setChecked(offers[index].name in self.desk.declared.spends)
                spend.text.setText(self.desk.words.say(offers[index].label))
                spend.detail.setText(" · ".join(self._offer_details(roll, offers[index])))
                spend.box.setAccessibleName(f"{spend.text.text()}. {spend.detail.text()}")
                spend.setToolTip(tr("Key: {key}").format(key=SPEND_KEYS[index]) if index < len(SPEND_KEYS) else "")

    def _offer_details(self, roll: Roll[Any], offer: Offer) -> Iterator[str]:
        yield self.desk.team_name(offer.owner)
        if self.desk.setup.odds and offer.adds and offer.adds.amount:
            ticked = self.desk.declared.spends
            without, bought = (
                chance_for(offer.side, roll.as_declared(replace(self.desk.declared, spends=spends)))
                for spends in (_without(roll, ticked, offer), _with(roll, ticked, offer))
            )
            yield tr("{without} to {bought}").format(without=percent(without), bought=percent(bought))
        if offer.label.is_house_rule:
            yield tr("house rule")

    def _show_outcomes(self, roll: Roll[Any]) -> None:
        chances = roll.chances()
        plain = roll.plain_outcomes() if isinstance(roll, SumRoll | PoolCheck) else []
        for outcome in Outcome:
            shown = outcome in chances or outcome in plain
            effect = roll.effects.get(outcome)
            own_name = self.desk.words.own_result(roll.name, outcome)
            self._record[outcome].setText(capitalised(own_name or self.desk.words.term("result", outcome)))
            set_role(self.chances[outcome], "" if own_name else _OUTCOME_ROLES[outcome])
            self._record[outcome].setEnabled(outcome in plain)
            self.chances[outcome].setText(percent(chances.get(outcome, 0)) if self.desk.setup.odds else "")
            self.effects[outcome].setText(self.desk.words.say(effect) if effect else "")
            for widget in (self._record[outcome], self.chances[outcome], self.effects[outcome]):
                widget.setVisible(shown)

    def _spend_clicked(self, index: int) -> None:
        assert self.roll is not None
        offer, ticked = self.roll.spends()[index], self.desk.declared.spends
        change = _without if offer.name in ticked else _with
        self.desk.declare(replace(self.desk.declared, spends=change(self.roll, ticked, offer)))

    def _type(self, value: int) -> None:
        if self.entry.takes(value):
            self.entry.enter(value)
        elif isinstance(self.roll, PoolCheck):
            self.desk.told.emit(tr("That pool cannot show {sixes} sixes.").format(sixes=value), "bad")
        else:
            self.desk.told.emit(tr("A D8 cannot show {face}.").format(face=value), "bad")

    def _entry_changed(self) -> None:
        counting = isinstance(self.roll, PoolCheck)
        for digit, pad in enumerate(self._digits):
            pad.setVisible(counting or 1 <= digit <= SIDES)
            pad.setEnabled(self.entry.takes(digit))
        self.ready_changed.emit()

    def _dice_typed(self) -> None:
        self.total.clear()
        self.submit()

    def _record_outcome(self, outcome: Outcome) -> None:
        self.desk.answer(replace(self.desk.declared, outcome=outcome))
