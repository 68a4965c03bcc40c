"""A match's controller: what is shown of it, the selection and the aim. It knows none of the parts that follow it."""

from collections.abc import Callable, Mapping, Sequence, Set
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from carambola.engine.answers import Answer, StepKey
from carambola.engine.document import IllegalChange
from carambola.engine.game import Roster
from carambola.engine.match import Match
from carambola.engine.notes import Note
from carambola.engine.questions import Question
from carambola.engine.rolls import Roll
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.engine.steps import Action, Choice, Play, Step
from carambola.engine.upshot import Moment
from carambola.text import tr
from carambola_desktop.game_terms import GameTerms
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import Form, Input
from carambola_desktop.look.widgets import fitted_scrolling, label
from carambola_desktop.problems import problem_with
from carambola_desktop.wording.phrasebook import Phrasebook

T = TypeVar("T")


class Desk(QObject):
    changed = Signal()
    """The state shown, or the step, is different."""
    selection_changed = Signal()
    aim_changed = Signal()
    declared_changed = Signal()
    option_odds_changed = Signal()
    controls_changed = Signal()
    """Emitted by a game when a mode or a hint of its own changes, to have its commands and status read again."""
    told = Signal(str, str)
    """A notice and its tone."""

    def __init__(self, match: Match, ui: GameTerms, widget: QWidget) -> None:
        super().__init__(widget)
        self.match = match
        self.ui = ui
        self.widget = widget
        """The parent for dialogs."""
        self.words = Phrasebook(ui.wording, self.piece_name, self.team_name, lambda id: ui.noun(self.state, id))
        self.selected: str | None = None
        self.aimed: Action | None = None
        """What a click would begin, for the odds."""
        self.declared = Answer()
        """The spends and overrules set on the current roll."""
        self.option_odds: Mapping[int, str] = {}
        """What the odds say of the current choice's options, by position."""
        self.looking_at: int | None = None
        """On the timeline: how many deeds the state shown includes."""
        self.moment: Moment | None = None
        """On the timeline: set while the last of those deeds is shown only in part."""
        self.add_piece: Callable[[], str] | None = None
        """Adds a piece with no dialog and returns its id, where a form beside the wizard holds its stats."""
        self.rosters: Callable[[], Sequence[Roster]] = lambda: list(match.game.rosters(self.state).values())
        self._past: State | None = None
        self._former_names: dict[str, str] = {}

    @property
    def state(self) -> State:
        """What to show: the past on the timeline, or else the present with the action in progress."""
        return self._past or self.match.live_state

    @property
    def entries(self) -> Sequence[Note]:
        """The log of what led to `state`."""
        if self.looking_at is None and self.match.run:
            return self.match.run.play.entries
        count = len(self.match.done) if self.looking_at is None else self.looking_at
        entries = self.match.done[count - 1].entries if 0 < count <= len(self.match.done) else ()
        return entries[: self.moment.entries] if self.moment else entries

    @property
    def setup(self) -> Setup:
        return self.match.state.get(Setup)

    @property
    def step(self) -> Step | None:
        return self.match.step if self.looking_at is None else None

    @property
    def idle(self) -> bool:
        """Whether a new action may begin."""
        return self.looking_at is None and self.match.step is None

    def refresh(self) -> None:
        """The page calls it after every change to the match."""
        self.looking_at = self.moment = self._past = None
        self.declared, self.option_odds = Answer(), {}
        self.aim(None)
        self._show()

    def look_at(self, count: int | None, moment: Moment | None = None) -> None:
        self.looking_at, self.moment = count, moment
        self._past = moment.state if moment else None if count is None else self.match.state_at(count)
        self.aim(None)
        self._show()

    def before_the_action(self, read: Callable[[], T]) -> T:
        """Runs a function that sees `state` without the action in progress.

        A hand edit comes before that action, so its form must not start from damage that the action will deal again.
        """
        past, self._past = self._past, self._past or self.match.state
        try:
            return read()
        finally:
            self._past = past if self.looking_at is not None else None

    def select(self, id: str | None) -> None:
        if id != self.selected:
            self.selected = id
            self.selection_changed.emit()

    def aim(self, action: Action | None) -> None:
        if action != self.aimed:
            self.aimed = action
            self.aim_changed.emit()

    def declare(self, declared: Answer) -> None:
        self.declared = declared
        self.declared_changed.emit()

    def show_option_odds(self, odds: Mapping[int, str]) -> None:
        self.option_odds = odds
        self.option_odds_changed.emit()

    def begin(self, action: Action, answers: Mapping[StepKey, Answer] | None = None) -> None:
        if self.idle:
            self.play(lambda: self.match.begin(action, answers))

    def answer(self, answer: Answer) -> None:
        self.play(lambda: self.match.answer(answer))

    def play(self, go_on: Callable[[], object]) -> None:
        """Takes the action on, and then past the questions that are taken for granted."""

        def play() -> None:
            go_on()
            while usual := self._granted_answer():
                self.match.answer(usual)

        self.attempt(play)

    def roll_to_end(self) -> None:
        def roll() -> None:
            self.match.roll_to_end(self.declared)
            while usual := self._granted_answer():
                self.match.answer(usual)
                if isinstance(self.match.step, Roll | Choice):
                    self.match.roll_to_end()

        self.attempt(roll)

    def granted(self) -> list[StepKey]:
        """What the players were not asked in this action, or in the one just finished."""
        run = self.match.latest_run() if self._grants else None
        trail = run.trail if run else ()
        return [each.key for each in trail if each.asked and each.key.step in self._grants and not each.answer.facts]

    def go_back_to(self, key: StepKey) -> None:
        def go_back() -> None:
            while not self.match.run or self.match.run.key != key:
                self.match.back()

        self.attempt(go_back)

    def edit(self, headline: Note, change: Callable[[Play], object]) -> bool:
        """A hand edit: logged and undoable. If it cannot be made, the players are told why."""
        return self.attempt(lambda: self._edit(headline, change))

    def enter(self, change: Callable[[Play], object]) -> bool:
        """A hand edit of one click, which the log words itself. Repeats of it make one line."""

        def enter() -> None:
            self._refuse_the_past()
            self.match.enter(change)

        return self.attempt(enter)

    def edit_in_form(
        self,
        title: str,
        headline: Note,
        inputs: Sequence[Input],
        values: Mapping[str, Any],
        change: Callable[[Play, dict[str, Any]], object],
        columns: int = 1,
    ) -> Dialog:
        """A hand edit through a dialog, with an optional note for the log."""
        form, remark = (
            Form(inputs, values, columns),
            Form([Input("remark", tr("Note for the log (optional)"))], above=True),
        )

        def apply(play: Play) -> None:
            change(play, form.values())
            play.entries += self.match.changed_in(play.state)
            if text := remark.values()["remark"].strip():
                play.log("remark", text=text)

        mid_action = tr("These are the values before the action in progress, which keeps the dice that still fit.")
        body = fitted_scrolling(form, max(440, 150 * columns)) if inputs else None
        dialog = Dialog(
            self.widget,
            title,
            label(mid_action, "warning", wrap=True) if self.match.step else None,
            body,
            remark,
            accept=tr("Apply"),
            on_accept=lambda: problem_with(lambda: self._edit(headline, apply)),
        )
        dialog.open()
        return dialog

    def attempt(self, change: Callable[[], object]) -> bool:
        if problem := problem_with(change):
            self.told.emit(problem, "bad")
            self.changed.emit()  # puts back whatever was dragged or typed
        return problem is None

    def piece_name(self, id: str) -> str:
        name = self.match.game.piece_name(self.state, id)
        if name is None and (name := self.match.game.piece_name(self.match.state, id)) is None:
            name = self._former_names[id] = self._former_names.get(id) or self._name_in_history(id)
        return name

    def team_name(self, id: str) -> str:
        team = self.state.find(Team, id)
        return self.ui.team_name(team) if team else tr("The table")

    def team_colour(self, id: str | None) -> int | None:
        team = self.state.find(Team, id)
        return team.colour if team else None

    @property
    def _grants(self) -> Set[str]:
        return self.ui.granted if self.setup.has_turns and not self.setup.board else frozenset()

    def _granted_answer(self) -> Answer | None:
        step = self.match.step
        if isinstance(step, Question) and step.name in self._grants and self.match.earlier_answer is None:
            return step.usual()
        return None

    def _edit(self, headline: Note, change: Callable[[Play], object]) -> None:
        self._refuse_the_past()
        with self.match.edit(headline) as play:
            change(play)

    def _refuse_the_past(self) -> None:
        if self.looking_at is not None:
            raise IllegalChange(tr("This is the past. Go back to now, or carry on from here, to change anything."))

    def _show(self) -> None:
        if self.selected is not None and self.match.game.piece_name(self.state, self.selected) is None:
            self.selected = None
        self.changed.emit()

    def _name_in_history(self, id: str) -> str:
        state = self.match.state.copy()
        for deed in reversed(self.match.done):
            state.revert(deed.changes)
            if (name := self.match.game.piece_name(state, id)) is not None:
                return name
        return tr("a piece")
