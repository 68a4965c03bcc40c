""" "Adjust": the players overrule a roll's amounts, an action's own, or what the board said of the table."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from carambola import limits
from carambola.engine.answers import Answer
from carambola.engine.questions import overruling
from carambola.engine.rolls import Roll, Unit
from carambola.engine.steps import Action
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import Form, NumberInput
from carambola_desktop.look.widgets import STRETCH, card, column, fitted_scrolling, holder, label
from carambola_desktop.problems import problem_with
from carambola_desktop.wizard.question_form import QuestionForm
from carambola_desktop.wording.phrasebook import capitalised


class AdjustDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._roll = desk.step if isinstance(desk.step, Roll) and desk.step.slots else None
        self.amounts = self._roll and self._amounts_form(self._roll)
        sections: list[QWidget] = []
        if self._roll and self.amounts:
            sections.append(card(label(desk.words.step_title(self._roll), "heading", wrap=True), self.amounts))
        run = desk.match.latest_run()
        self._action = run.action if run else None
        inputs = desk.ui.adjustable(run.action) if run else ()
        self.action_form = Form(inputs, dict(run.action)) if run and inputs else None
        if run and self.action_form:
            sections.append(card(label(desk.words.say(run.action.headline()), "heading", wrap=True), self.action_form))
        self._questions = []
        for measured in reversed(desk.match.measurements()):
            form = QuestionForm(desk, measured.fields, measured.facts, can_add=False)
            self._questions.append((measured, form, form.facts()))
            sections.append(card(label(desk.words.step_title(measured.question), "heading", wrap=True), form))
        intro = tr("The players have the last word. What you change here goes in the log.")
        super().__init__(
            desk.widget,
            tr("Adjust"),
            label(intro if sections else tr("There is nothing to adjust at this step."), "muted", wrap=True),
            fitted_scrolling(holder(column(*sections, STRETCH)), 500),
            accept=tr("Apply"),
            on_accept=lambda: problem_with(self._apply),
        )

    def _amounts_form(self, roll: Roll[Any]) -> Form:
        most = limits.DICE_IN_A_POOL
        inputs = [
            NumberInput(
                slot.name,
                capitalised(self.desk.words.term("slot", slot.name)),
                low=-most if slot.unit is Unit.POINTS else int(slot.unit is Unit.D8),
                high=most,
            )
            for slot in roll.slots
        ]
        return Form(inputs, {slot.name: roll.amount(*slot) for slot in roll.slots} | self.desk.declared.overrule)

    def _play_again(self, action: Action) -> None:
        """With the answers given so far."""
        match = self.desk.match
        if run := match.latest_run():
            answers = {taken.key: taken.answer for taken in run.trail if taken.asked}
            if match.run is None:
                match.undo()
            match.begin(action, answers)

    def _apply(self) -> None:
        match, declared = self.desk.match, self.desk.declared
        key = match.run and match.run.key
        corrections = {
            measured.key: overruling(form.facts()) if self.desk.setup.board else Answer(facts=form.facts())
            for measured, form, before in self._questions
            if form.facts() != before
        }
        if corrections:
            match.correct(corrections)
        if (
            self._action
            and self.action_form
            and (action := self._action.edited(**self.action_form.values())) != self._action
        ):
            self._play_again(action)
        if self._roll and self.amounts and match.step and match.run and match.run.key == key:
            own = {slot.name: self._roll.amount(*slot) for slot in self._roll.slots}
            overrule = {name: amount for name, amount in self.amounts.values().items() if amount != own[name]}
            spends = () if corrections else declared.spends
            self.desk.declare(replace(declared, overrule=overrule, spends=spends))
