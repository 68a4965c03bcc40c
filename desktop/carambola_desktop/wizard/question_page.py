"""The page of a question about the table."""

from PySide6.QtWidgets import QWidget

from carambola.engine.answers import Answer
from carambola.engine.questions import Facts, Question, overruling
from carambola.engine.steps import Step
from carambola_desktop.desk import Desk
from carambola_desktop.look.widgets import clear, column
from carambola_desktop.wizard.question_form import QuestionForm
from carambola_desktop.wizard.step_page import StepPage


class QuestionPage(StepPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.form: QuestionForm | None = None
        self._column = column()
        self.setLayout(self._column)
        desk.selection_changed.connect(self._pick_selected)

    def show_step(self, step: Step, earlier: Answer | None) -> None:
        self._build(step, (earlier and earlier.facts) or {})

    def answer(self) -> Answer | None:
        if self.form is None or self.desk.step is None:
            return None
        facts = self.form.facts()
        board_knows = self.desk.setup.board and self.desk.step.automatic(has_board=True) is not None
        answer = overruling(facts) if board_knows else Answer(facts=facts)
        return answer if self.desk.step.fits(answer) else None

    def focus_target(self) -> QWidget | None:
        editor = self.form.first_editor() if self.form else None
        return editor if editor and not editor.isHidden() else None

    def _pick_selected(self) -> None:
        if self.form and self.desk.selected and isinstance(self.desk.step, Question):
            self.form.pick(self.desk.selected)

    def show_declared(self) -> None:
        if isinstance(self.desk.step, Question) and self.desk.declared.facts:
            self._build(self.desk.step, self.desk.declared.facts)
            self.ready_changed.emit()
            (self.focus_target() or self).setFocus()

    def _build(self, step: Step, facts: Facts) -> None:
        assert isinstance(step, Question)
        clear(self._column)
        self.form = QuestionForm(self.desk, step.fields(), facts)
        self.form.changed.connect(self.ready_changed)
        self._column.addWidget(self.form)
        self.form.show()
