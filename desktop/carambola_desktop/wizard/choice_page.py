"""The pages of a decision, a draw from a bag, and a refusal: a list of buttons."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QKeyEvent

from carambola.engine.answers import Answer, ImpossibleAnswer
from carambola.engine.draws import Draw
from carambola.engine.openings import Habits, Offering, Pick
from carambola.engine.steps import Choice, Option, Refusal, Step, option_for
from carambola.text import percent, tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.look.command_list import CommandList
from carambola_desktop.look.theme import SMALL
from carambola_desktop.look.widgets import card, column, label
from carambola_desktop.wizard.habits import edit_habits
from carambola_desktop.wizard.step_page import StepPage


class ChoicePage(StepPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.options = CommandList()
        self._step: Choice | Draw | None = None
        self._proposed: Option | None = None
        self.setLayout(column(self.options))
        desk.selection_changed.connect(self._pick_selected)

    def show_step(self, step: Step, earlier: Answer | None) -> None:
        assert isinstance(step, Choice | Draw)
        default = option_for(step.options, step.default().choice) if isinstance(step, Choice) else None
        self._step, self._proposed = (
            step,
            next((each for each in step.options if earlier and _is_answered_by(each, earlier)), default),
        )
        self.show_declared()

    def answer(self) -> Answer | None:
        return Answer(choice=self._proposed.value) if self._proposed else None

    def handle_key(self, event: QKeyEvent) -> bool:
        if command := self.options.for_key(event):
            command.run()
        return command is not None

    def show_declared(self) -> None:
        if self._step is not None and self._step is self.desk.step:
            commands = [self._command(self._step, index) for index in range(len(self._step.options))]
            self.options.fill([CommandGroup("", commands), CommandGroup("", self._habit(self._step))])

    def _habit(self, step: Step) -> list[Command]:
        if not isinstance(step, Offering) or not step.names or Habits not in self.desk.match.game.records:
            return []
        edit = partial(edit_habits, self.desk, step.who, step.names)
        return [Command("habits", tr("Always, or never…"), edit, "H", "settings")]

    def _pick_selected(self) -> None:
        step, id = self.desk.step, self.desk.selected
        if isinstance(step, Pick) and id in step.pieces and step.fits(answer := Answer(choice=id)):
            self.desk.answer(answer)

    def _command(self, step: Choice | Draw, index: int) -> Command:
        option, words = step.options[index], self.desk.words
        details = [words.say(option.effect) if option.effect else "", self.desk.option_odds.get(index, "")]
        if isinstance(step, Draw) and self.desk.setup.odds:
            details.append(percent(step.branches()[index][0]))
        return Command(
            f"option-{index + 1}",
            words.say(option.label),
            partial(self.desk.answer, Answer(choice=option.value)),
            key=str(index + 1) if index < 9 else "",
            detail="\n".join(filter(None, details)),
            checked=option is self._proposed,
        )


def _is_answered_by(option: Option, answer: Answer) -> bool:
    """A point that was picked freely is none of the options."""
    with suppress(ImpossibleAnswer):
        return option_for([option], answer.choice) is option
    return False


class RefusalPage(StepPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.reasons = label(wrap=True)
        self._ways_out = CommandList()
        self.setLayout(column(card(self.reasons, role="bad", margin=SMALL), self._ways_out))

    def show_step(self, step: Step, earlier: Answer | None) -> None:
        assert isinstance(step, Refusal)
        self.reasons.setText("\n".join(self.desk.words.say_marked(reason) for reason in step.reasons))
        waive = Command(
            "waive",
            tr("Allow it anyway"),
            partial(self.desk.answer, step.waiver()),
            icon="settings",
            detail=tr("The players overrule the refusal, and the log says so."),
        )
        self._ways_out.fill([CommandGroup("", [waive] if step.waivable else [])])

    def answer(self) -> Answer | None:
        return None
