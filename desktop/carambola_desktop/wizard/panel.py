"""The wizard: the current step with its owner, rule and page, and the ways on and back."""

from html import escape
from textwrap import shorten

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from carambola.engine.draws import Draw
from carambola.engine.driver import Run
from carambola.engine.notes import Rule
from carambola.engine.openings import Pick
from carambola.engine.questions import Question
from carambola.engine.rolls import Roll
from carambola.engine.steps import Choice, Refusal, Step
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.command_list import pressed_key
from carambola_desktop.look.steady_area import SteadyArea
from carambola_desktop.look.theme import SMALL, TINY, colours
from carambola_desktop.look.widgets import (
    button,
    card,
    column,
    icon_button,
    label,
    row,
    tooltip,
)
from carambola_desktop.wizard.adjust import AdjustDialog
from carambola_desktop.wizard.choice_page import ChoicePage, RefusalPage
from carambola_desktop.wizard.last_result import LastResult, since_last_roll
from carambola_desktop.wizard.question_page import QuestionPage
from carambola_desktop.wizard.roll_page import RollPage
from carambola_desktop.wizard.step_page import StepPage
from carambola_desktop.wizard.why import show_why

_PAGES: tuple[tuple[type[Step], type[StepPage]], ...] = (
    (Draw, ChoicePage),
    (Roll, RollPage),
    (Choice, ChoicePage),
    (Question, QuestionPage),
    (Refusal, RefusalPage),
)
_RECENT_LINES = 3
_BY_HAND_CHARACTERS, _LEAST_OF_A_RULE = 240, 60


class Wizard(QWidget):
    cancelled = Signal()

    def __init__(self, desk: Desk, extra: QWidget | None = None) -> None:
        """`extra` goes above the ways on and back, so that showing it does not move them."""
        super().__init__()
        self.desk = desk
        self.page: StepPage | None = None
        self._pages: dict[type[StepPage], StepPage] = {}
        self.headline, self.title = label("", "muted", wrap=True), label("", "title", wrap=True)
        self.stages = QLabel()
        self.stages.setTextFormat(Qt.TextFormat.RichText)
        self.stages.setWordWrap(True)
        self.recent = LastResult(desk, with_rerolls=False)
        self._badge, self.owner = QLabel(), label("", "heading", wrap=True)
        self.house_rule = label(tr("House rule"), "house")
        self.reminders = label(wrap=True)
        self._reminder_card = card(self.reminders, role="warning", margin=SMALL)
        self.by_hand = label("", "warning", wrap=True)
        self._page_column, self._keypads = column(), column(extra)
        self._make_buttons()
        heading = row(column(self.headline, self.stages, spacing=2))
        heading.addWidget(self.cancel_button, 0, Qt.AlignmentFlag.AlignTop)
        heading.setStretch(0, 1)
        owner = row(self._badge, self.owner, self.house_rule, self.why_button, spacing=TINY)
        owner.setStretch(1, 1)
        step = column(owner, self.title, spacing=2)
        self._scroll = SteadyArea(self.recent, step, self._reminder_card, self.by_hand, self._page_column)
        dice = row(self.roll_button, self.finish_button, spacing=TINY)
        ways = row(self.back_button, self.adjust_button, self.next_button, spacing=TINY)
        layout = column(heading, self._scroll, self.recent.rerolls, self._keypads, column(dice, ways, spacing=TINY))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        desk.declared_changed.connect(self._show_declared)
        desk.option_odds_changed.connect(self._show_declared)

    def refresh(self) -> None:
        if (run := self.desk.match.run) and (step := self.desk.step):
            with self._scroll.changing(run.key):
                self._show(run, step)

    def _show(self, run: Run, step: Step) -> None:
        desk = self.desk
        self.headline.setText(desk.words.say(run.action.headline()))
        self._show_stages(step)
        self.recent.show_entries(since_last_roll(run.play.entries), _RECENT_LINES)
        colour = desk.team_colour(step.owner)
        self._badge.setVisible(colour is not None)
        self._badge.setPixmap(team_badge(colour or 0, 14))
        self.owner.setText(owner_line(desk, step))
        self.title.setText(desk.words.step_title(step))
        self.reminders.setText("\n".join(desk.words.say_marked(reminder) for reminder in step.reminders))
        self._reminder_card.setVisible(bool(step.reminders))
        self._show_by_hand(step)
        self._show_page(step)
        self._show_house_rule()
        self.roll_button.setEnabled(isinstance(step, Roll))
        self.finish_button.setEnabled(isinstance(step, Roll | Choice))
        self.back_button.setEnabled(desk.match.can_go_back())
        self._show_ready()

    def take_focus(self) -> None:
        target = self.page.focus_target() if self.page else None
        (target or self).setFocus(Qt.FocusReason.TabFocusReason)

    def handle_key(self, event: QKeyEvent) -> bool:
        if self.page is None or self.desk.step is None:
            return False
        if self.page.handle_key(event) or self.recent.handle_key(event):
            return True
        target = self._keys.get(pressed_key(event).toString())
        if target is not None:
            target.click()
        return target is not None

    def status_line(self, step: Step) -> str:
        return f"{owner_line(self.desk, step)} · {self.desk.words.step_title(step)} · {self.keys_hint()}"

    def keys_hint(self) -> str:
        step = self.desk.step
        if isinstance(step, Pick) and (step.pieces or step.allows):
            return tr("Click on your choice, or press its number. Backspace goes back.")
        if isinstance(step, Choice | Draw):
            return tr("Press an option's number. Backspace goes back.")
        if isinstance(step, Roll):
            return tr("Type the dice, or press R to have them rolled. Backspace goes back.")
        if isinstance(step, Question):
            return tr("Enter goes on. Backspace goes back.")
        return tr("Esc cancels, at no cost.")

    def _make_buttons(self) -> None:
        desk = self.desk
        self.cancel_button = icon_button("close", tr("Cancel this action (Esc)"), self._cancel)
        self.why_button = button(tr("Why?"), self._why, "link", tip=tr("The rule and its source (W)"))
        self.roll_button = button(
            tr("Roll for me"), self._roll, icon_name="dice", tip=tr("Carambola rolls these dice (R)")
        )
        tip = tr("Carambola rolls what is left and takes the usual choices. A worked example keeps its own dice (E)")
        self.finish_button = button(tr("To the end"), desk.roll_to_end, icon_name="end", tip=tip)
        self.back_button = button(
            tr("Back"), lambda: desk.attempt(desk.match.back), tip=tr("The step before (Backspace)")
        )
        tip = tr("Overrule a pool, a target number or the board (J)")
        self.adjust_button = button(tr("Adjust"), lambda: AdjustDialog(desk).open(), tip=tip)
        self.next_button = button(tr("Next"), self._next, "primary", tip=tr("Enter"))
        self._keys: dict[str, QAbstractButton] = {}
        for name, key, widget in (
            ("cancel", "Esc", self.cancel_button),
            ("why", "W", self.why_button),
            ("roll", "R", self.roll_button),
            ("roll-to-end", "E", self.finish_button),
            ("back", "Backspace", self.back_button),
            ("adjust", "J", self.adjust_button),
            ("next", "Return", self.next_button),
        ):
            widget.setObjectName(name)
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._keys[key] = widget

    def _show_by_hand(self, step: Step) -> None:
        """Shortened, so that the dice stay in view."""
        rules = list(dict.fromkeys(map(self.desk.words.say, step.unapplied)))
        room = max(_BY_HAND_CHARACTERS // (len(rules) or 1), _LEAST_OF_A_RULE)
        self.by_hand.setText("\n".join(shorten(rule, room, placeholder="…") for rule in rules))
        self.by_hand.setToolTip(tooltip("\n\n".join(rules)))
        self.by_hand.setVisible(bool(rules))

    def _show_page(self, step: Step) -> None:
        kind = next(page for step_kind, page in _PAGES if isinstance(step, step_kind))
        if kind not in self._pages:
            self._pages[kind] = kind(self.desk)
            self._pages[kind].ready_changed.connect(self._show_ready)
            self._page_column.addWidget(self._pages[kind])
            if keypad := self._pages[kind].keypad():
                self._keypads.addWidget(keypad)
        self.page = self._pages[kind]
        earlier = self.desk.match.earlier_answer
        self.page.show_step(step, earlier if earlier and step.fits(earlier) else None)
        for page in self._pages.values():
            page.setVisible(page is self.page)
            if keypad := page.keypad():
                keypad.setVisible(page is self.page)

    def _show_declared(self) -> None:
        if self.page and (run := self.desk.match.run):
            with self._scroll.changing(run.key):
                self.page.show_declared()
                self._show_house_rule()

    def _show_stages(self, step: Step) -> None:
        assert self.desk.match.run is not None
        theme, names = colours(), []
        for stage in self.desk.ui.stages(self.desk.match.run.action):
            name = escape(self.desk.words.term("stage", stage))
            names.append(f'<b style="color:{theme.accent}">{name}</b>' if stage == step.stage else name)
        self.stages.setText(f'<span style="color:{theme.muted}">{" › ".join(names)}</span>')
        self.stages.setVisible(bool(names))

    def _show_house_rule(self) -> None:
        if step := self.desk.step:
            declared = step.as_declared(self.desk.declared) if isinstance(step, Roll) else step
            self.house_rule.setVisible(declared.rests_on_house_rule())

    def _show_ready(self) -> None:
        self.next_button.setEnabled(self.page is not None and (self.page.answer() is not None or self._next_rolls()))

    def _next_rolls(self) -> bool:
        """Automatic dice stop only so that something can be bought first."""
        return self.desk.setup.automatic_dice and isinstance(self.desk.step, Roll)

    def _why(self) -> None:
        if step := self.desk.step:
            offers = step.offers if isinstance(step, Roll) else ()
            notes = (*(offer.label for offer in offers), *step.reminders, *step.unapplied)
            more: list[Rule] = [note.rule for note in notes if note.rule]
            more += [offer.adds.rule for offer in offers if offer.adds and offer.adds.rule]
            show_why(self.desk, [*step.rules(), *more] or [step.rule])

    def _next(self) -> None:
        if self.page and self.page.answer() is not None:
            self.page.submit()
        elif self._next_rolls():
            self._roll()

    def _roll(self) -> None:
        self.desk.play(lambda: self.desk.match.roll(self.desk.declared))

    def _cancel(self) -> None:
        self.desk.match.cancel()
        self.cancelled.emit()


def owner_line(desk: Desk, step: Step) -> str:
    if not step.owner:
        return tr("Anyone rolls") if isinstance(step, Roll) else tr("Look at the table")
    if isinstance(step, Roll):
        return tr("{team} to roll").format(team=desk.team_name(step.owner))
    line = tr("{team} to answer") if isinstance(step, Question) else tr("{team} to decide")
    return line.format(team=desk.team_name(step.owner))
