"""A match: a document of one game, with at most one action in progress."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from carambola.engine.answers import Answer, StepKey
from carambola.engine.clocks import Clocks
from carambola.engine.document import Deed, Document, IllegalChange
from carambola.engine.driver import Run, Taken, default_answer, fitting
from carambola.engine.game import Game, MatchPlan
from carambola.engine.notes import Note
from carambola.engine.questions import Facts, Field, Question
from carambola.engine.readings import differences, subject_of
from carambola.engine.rolls import Offer, Roll
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import Action, Choice, Play, Step


class Progress(NamedTuple):
    """An action in progress. Replaying its answers on the match's state gives the current step."""

    action: Action
    answers: Mapping[StepKey, Answer]
    """Includes answers for later steps, kept in case they still fit after a correction."""
    paused_at: StepKey | None = None
    """The step that the players went back to: it is asked again, although it has an answer."""
    suggested: Mapping[StepKey, Answer] = MappingProxyType({})
    """A worked example's dice, which the wizard fills in for the players to accept or change."""


class Measurement(NamedTuple):
    """A question of this action that the players may answer differently."""

    key: StepKey
    question: Step
    fields: Sequence[Field]
    facts: Facts


class Match(Document):
    file_format = "carambola-match"

    def __init__(self, game: Game, state: State, done: Sequence[Deed] = (), undone: Sequence[Deed] = ()) -> None:
        super().__init__(state, done, undone)
        self.game = game
        self.rng = Random()
        self.clocks = Clocks()
        self.progress: Progress | None = None
        self.run: Run | None = None
        self._finished: tuple[Deed, Run] | None = None

    @classmethod
    def new(cls, game: Game, plan: MatchPlan) -> "Match":
        state = game.new_match(plan)
        if faults := game.faults(state):
            raise IllegalChange(faults[0])
        return cls(game, state)

    @property
    def step(self) -> Step | None:
        return self.run.step if self.run else None

    @property
    def live_state(self) -> State:
        """The state with what the action in progress has done so far."""
        return self.run.state if self.run else self.state

    @property
    def earlier_answer(self) -> Answer | None:
        """What the current step was told before the players came back to it, or what an example suggests."""
        if not self.progress or not self.run:
            return None
        return self.progress.answers.get(self.run.key) or self.progress.suggested.get(self.run.key)

    def faults(self, state: State) -> Sequence[str]:
        return self.game.faults(state)

    def begin(self, action: Action, answers: Mapping[StepKey, Answer] | None = None) -> None:
        """Starts an action in place of any in progress. One that needs no answer is finished at once."""
        with self._change():
            self._pursue(Progress(action, dict(answers or {})))

    def resume(self, progress: Progress) -> None:
        """Takes up a saved action in progress exactly where it stood, rolling nothing."""
        self.progress, self.run = progress, self._replay(progress)

    def answer(self, answer: Answer) -> None:
        """Answers the current step, or raises ImpossibleAnswer and changes nothing."""
        assert self.run and self.run.step
        self.run.step.check(answer)
        self.correct({self.run.key: answer})

    def roll(self, declared: Answer | None = None) -> None:
        """Answers the current roll with the product's dice."""
        assert isinstance(self.step, Roll)
        self.answer(self.step.rolled(self.rng, declared))

    def roll_to_end(self, declared: Answer | None = None) -> None:
        """Rolls and takes default choices until the end, a refusal or a question for the players.

        A worked example keeps its own dice and choices, unless this step is declared differently.
        """
        assert self.progress and self.run and self.step
        answers = dict(self.progress.answers)
        example = fitting(self.progress.suggested, self.run.key, self.step)
        if example and (not declared or (declared.spends, declared.overrule) == (example.spends, example.overrule)):
            answers = {**self.progress.suggested, **answers}
        elif isinstance(self.step, Roll):
            answers[self.run.key] = _plain(self.step.rolled(self.rng, declared))
        with self._change():
            self._pursue(self.progress._replace(answers=answers, paused_at=None), to_end=True)

    def correct(self, answers: Mapping[StepKey, Answer]) -> None:
        """Gives steps of this action, or of the one just finished, other answers. The rest stay if they fit."""
        with self._change():
            progress = self._reopened()
            pause = None if progress.paused_at in answers else progress.paused_at
            merged = {**progress.answers, **{key: _plain(answer) for key, answer in answers.items()}}
            self._pursue(progress._replace(answers=merged, paused_at=pause))

    def can_go_back(self) -> bool:
        return bool(self._asked())

    def back(self) -> None:
        """Returns to the last step that was asked, reopening the action just finished if need be."""
        key = self._asked()[-1].key
        with self._change():
            self._pursue(self._reopened()._replace(paused_at=key))

    def cancel(self) -> None:
        with self._change():
            self.progress = self.run = None

    def keep_clocks(self, clocks: Clocks) -> None:
        """Tells the listeners, so that they are saved. The play is as it was, and so is `revision`."""
        self.clocks = clocks
        for listener in tuple(self.listeners):
            listener()

    def changed_in(self, draft: State) -> list[Note]:
        return differences(self.game.readings(self.state), self.game.readings(draft))

    def enter(self, change: Callable[[Play], object]) -> None:
        """A hand edit headed by what it changed. One that changes the same thing again joins the last in one deed."""
        change(play := Play(self.state.copy()))
        if not (changed := self.changed_in(play.state)):
            return
        with self._change():
            if self._is_a_repeat(changed[0]):
                super()._travel(len(self.done) - 1)
                self.undone, changed = [], self.changed_in(play.state)
            if changed:
                play.entries[:0] = changed[1:]
                self._commit(self._deed(changed[0], play))
            self._take_up_again()

    def rerolls(self) -> list[tuple[Taken, Offer]]:
        """The re-rolls on offer for the latest check, which is still open while only other kinds of step follow."""
        for taken in reversed(self._asked()):
            if isinstance(taken.step, Roll) and taken.step.slots:
                usable = (o for o in taken.step.rerolls() if taken.step.fits(replace(taken.answer, reroll=o.name)))
                return [] if taken.answer.reroll else [(taken, offer) for offer in usable]
        return []

    def reroll(self, taken: Taken, offer: Offer) -> None:
        """Takes a re-roll. Whatever followed from the first result is forgotten."""
        with self._change():
            asked = self._asked()
            answers = {each.key: each.answer for each in asked[: asked.index(taken)]}
            answers[taken.key] = replace(taken.answer, reroll=offer.name)
            self._pursue(Progress(self._reopened().action, answers))

    def measurements(self) -> list[Measurement]:
        """What the board or the players have said of the table in this action, or in the one just finished."""
        if (run := self.latest_run()) is None:
            return []
        answers = {taken.key: taken.answer for taken in run.trail}
        found = []
        again = Run(self.state if self.run else self.state_at(len(self.done) - 1), run.action)
        while (step := again.step) is not None and (answer := answers.get(again.key)) is not None:
            if isinstance(step, Question):
                facts = step.describe(step.measure()) if answer.facts is None else answer.facts
                if facts is not None and (fields := step.fields()):
                    found.append(Measurement(again.key, step, fields, facts))
            again.send(answer)
        return found

    def latest_run(self) -> Run | None:
        """The action in progress, or else the last deed if it is an action that today's rules play the same way."""
        if self.run or not self.done:
            return self.run
        deed = self.done[-1]
        if self._finished is None or self._finished[0] is not deed:
            if (action := self.action_from(deed.action)) is None:
                return None
            before = self.state_at(len(self.done) - 1)
            if not action.fits(before):
                return None
            self._finished = deed, Run(before, action).replay(deed.answers)
        run = self._finished[1]
        return run if run.step is None and run.state == self.state else None

    def action_from(self, data: Mapping[str, Any] | None) -> Action | None:
        for kind in self.game.actions if data else ():
            if data and kind.model_fields["do"].default == data.get("do"):
                try:
                    return kind.model_validate(data)
                except ValidationError:
                    return None
        return None

    def can_undo(self) -> bool:
        return self.run is not None or super().can_undo()

    def can_redo(self) -> bool:
        return self.run is None and super().can_redo()

    def undo(self) -> None:
        """In mid-action, goes back a step, or drops the action at its first."""
        if self.run is None:
            super().undo()
        elif self.can_go_back():
            self.back()
        else:
            self.cancel()

    def _commit_edit(self, deed: Deed) -> None:
        """A hand edit comes before any action in progress, which is then replayed with the answers that fit."""
        self._commit(deed)
        self._take_up_again()

    def _is_a_repeat(self, entry: Note) -> bool:
        """A deed that says more than its headline is left as it is."""
        return bool(self.done) and not self.done[-1].entries and subject_of(self.done[-1].headline) == subject_of(entry)

    def _take_up_again(self) -> None:
        if self.progress and self.progress.action.fits(self.state):
            self._pursue(self.progress)
        else:
            self.progress = self.run = None

    def _travel(self, count: int) -> None:
        self.progress = self.run = None
        super()._travel(count)

    @contextmanager
    def _change(self) -> Iterator[None]:
        """Rolls back if a rule or a check fails, so a fault never leaves half an action."""
        before = self.state, self.done.copy(), self.undone.copy(), self.progress, self.run
        with super()._change():
            try:
                yield
            except BaseException:
                self.state, self.done, self.undone, self.progress, self.run = before
                raise

    def _asked(self) -> list[Taken]:
        run = self.latest_run()
        return [taken for taken in run.trail if taken.asked] if run else []

    def _reopened(self) -> Progress:
        if self.progress:
            return self.progress
        run = self.latest_run()
        assert run is not None
        deed = self.done[-1]
        self._travel(len(self.done) - 1)
        return Progress(run.action, deed.answers)

    def _replay(self, progress: Progress) -> Run:
        run = Run(self.state, progress.action)
        while (step := run.step) is not None and run.key != progress.paused_at:
            if (answer := fitting(progress.answers, run.key, step)) is not None:
                run.send(answer)
            elif (answer := step.automatic(run.has_board)) is not None:
                run.send(answer, asked=False)
            else:
                break
        return run

    def _pursue(self, progress: Progress, *, to_end: bool = False) -> None:
        run = self._replay(progress)
        if run.step is None or run.key != progress.paused_at:
            progress = progress._replace(paused_at=None)
            if to_end or self.state.get(Setup).automatic_dice:
                run.advance(lambda run, step: self._own_answer(progress, run, step, to_end))
        given = {taken.key: taken.answer for taken in run.trail if taken.asked}
        if run.step is not None:
            self.progress, self.run = progress._replace(answers={**progress.answers, **given}), run
            return
        if not run.refused:
            deed = self._deed(run.action.headline(), run.play)
            deed.action, deed.answers = run.action.model_dump(mode="json"), given
            self._commit(deed)
            self._finished = deed, run
        self.progress = self.run = None

    def _own_answer(self, progress: Progress, run: Run, step: Step, choose: bool) -> Answer | None:
        if (answer := fitting(progress.answers, run.key, step)) or step.automatic(run.has_board):
            return answer
        if isinstance(step, Roll):
            return _plain(step.rolled(self.rng)) if choose or not self.game.stops_for(step, run.state) else None
        answer = default_answer(step) if choose and isinstance(step, Choice) else None
        return answer and _plain(answer)


def _plain(answer: Answer) -> Answer:
    """The answer as it will be after saving and reopening."""
    return replace(answer, choice=to_jsonable_python(answer.choice), facts=to_jsonable_python(answer.facts))
