"""The event's settings: its format on one side, its scoring on the other."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QWidget

from carambola.engine.values import Record
from carambola.events import wording
from carambola.events.event import Event, change_settings
from carambola.events.games import EVENT_GAMES
from carambola.events.records import (
    MOST_MINUTES,
    MOST_POINTS,
    MOST_ROUNDS,
    MOST_SCORE,
    MOST_SEED,
    Basis,
    Details,
    Scoring,
    System,
    TieBreak,
)
from carambola.text import tr
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import FlagInput, Form, Input, NumberBox, NumberInput, PickBox, PickInput
from carambola_desktop.look.theme import LARGE, MEDIUM, TINY
from carambola_desktop.look.widgets import STRETCH, button, card, column, icon_button, label, row, tooltip
from carambola_desktop.match.house_rules import HouseRulesDialog
from carambola_desktop.problems import problem_with

_EDITOR_WIDTH = 250
_RESULT_POINTS = ("win", "draw", "loss", "bye")


def widen(form: Form) -> None:
    """Its choices are phrases and names, which a form's usual width would cut."""
    for editor in form.editors.values():
        editor.widget.setMinimumWidth(_EDITOR_WIDTH)


class DetailsForm(Form):
    def __init__(self, details: Details, *more: Input) -> None:
        game = EVENT_GAMES[details.game]
        cuts = [(size, wording.cut_title(game.table_size, size)) for size in sorted({*game.cuts, details.cut} - {0})]
        inputs = [
            Input("title", tr("Name of the event")),
            PickInput(
                "system", tr("Pairing system"), options=[(each, tr(wording.SYSTEMS[each])) for each in game.systems]
            ),
            NumberInput("rounds", tr("Rounds"), high=MOST_ROUNDS),
            PickInput("cut", tr("Then a knock-out"), options=[(0, tr("No")), *cuts]),
            NumberInput("minutes", tr("Minutes a round"), low=1, high=MOST_MINUTES),
            *more,
        ]
        super().__init__(inputs, dict(details))
        self._details = details
        widen(self)
        rounds = self.editors["rounds"].widget
        assert isinstance(rounds, NumberBox)
        rounds.setSpecialValueText(tr("To suit the field"))
        self.changed.connect(self._suit_system)
        self._suit_system()

    def details(self) -> Details:
        values = {name: value for name, value in self.values().items() if name in Details.model_fields}
        return self._details.edited(**values | {"title": values["title"].strip(), "rounds": values["rounds"] or None})

    def _suit_system(self) -> None:
        for name in ("rounds", "cut"):
            self.editors[name].widget.setEnabled(self.values()["system"] is not System.KNOCK_OUT)


class TieBreakList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Tie-breaks, in order"))
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)

    def chosen(self) -> tuple[TieBreak, ...]:
        items = (self.item(index) for index in range(self.count()))
        return tuple(
            TieBreak(item.data(Qt.ItemDataRole.UserRole))
            for item in items
            if item.checkState() == Qt.CheckState.Checked
        )

    def choose(self, chosen: Sequence[TieBreak]) -> None:
        self.clear()
        for each in dict.fromkeys((*chosen, *TieBreak)):
            item = QListWidgetItem(tr(wording.CRITERIA[each]))
            item.setData(Qt.ItemDataRole.UserRole, each.value)
            item.setToolTip(tooltip(tr(wording.MEANINGS[each])))
            item.setCheckState(Qt.CheckState.Checked if each in chosen else Qt.CheckState.Unchecked)
            item.setSizeHint(QSize(0, LARGE))
            self.addItem(item)
        self.setCurrentRow(0)
        self.setFixedHeight(self.count() * LARGE + TINY)

    def shift(self, step: int) -> None:
        if 0 <= (to := self.currentRow() + step) < self.count():
            self.insertItem(to, self.takeItem(self.currentRow()))
            self.setCurrentRow(to)


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, event: Event) -> None:
        self._event, self._house_rules = event, event.house_rules
        self.details = DetailsForm(
            event.details,
            NumberInput(
                "seed",
                tr("Seed of the draw"),
                tr("The same seed, entrants and results give the same pairings."),
                high=MOST_SEED,
            ),
            FlagInput("odds", tr("Show the odds in its matches")),
        )
        presets = [(each.scoring, tr(each.title)) for each in EVENT_GAMES[event.details.game].presets]
        self.preset = PickBox([*presets, (None, tr("Your own"))])
        self.preset.setAccessibleName(tr("Preset"))
        self.origin = label("", "muted", wrap=True)
        self.basis = Form(
            [
                PickInput(
                    "basis",
                    tr("Event points come from"),
                    options=[(each, tr(title)) for each, title in wording.BASES.items()],
                )
            ]
        )
        titles = (tr("For a win"), tr("For a draw"), tr("For a loss"), tr("For a bye"))
        self.points = Form(
            [
                NumberInput(name, title, low=-MOST_POINTS, high=MOST_POINTS, decimals=2)
                for name, title in zip(_RESULT_POINTS, titles, strict=True)
            ],
            columns=len(titles),
        )
        self.margins = Form(
            [
                NumberInput(
                    "bye_score", tr("Score given for a bye or a win by forfeit"), low=-MOST_SCORE, high=MOST_SCORE
                ),
                NumberInput("draw_margin", tr("A lead of up to this much is a draw"), high=MOST_SCORE),
            ]
        )
        self.tie_breaks = TieBreakList()
        super().__init__(
            parent,
            tr("Event settings"),
            self._laid_out(),
            accept=tr("Apply"),
            on_accept=lambda: problem_with(
                lambda: change_settings(event, self.details.details(), self.scoring(), self._house_rules)
            ),
        )
        self.setMinimumWidth(1040)
        widen(self.basis)
        self._show_scoring(event.state.get(Scoring))
        self.preset.currentIndexChanged.connect(lambda: self._show_scoring(self.preset.value() or self.scoring()))
        order = self.tie_breaks.model()
        for signal in (
            self.basis.changed,
            self.points.changed,
            self.margins.changed,
            order.dataChanged,
            order.rowsMoved,
            order.rowsInserted,
        ):
            signal.connect(self._follow_scoring)

    def scoring(self) -> Scoring:
        return Scoring(
            **self.basis.values(), **self.points.values(), **self.margins.values(), tie_breaks=self.tie_breaks.chosen()
        )

    def _laid_out(self) -> QHBoxLayout:
        rules = button(tr("House rules…"), self._edit_house_rules, icon_name="book")
        up = icon_button("up", tr("Move up"), lambda: self.tie_breaks.shift(-1))
        down = icon_button("down", tr("Move down"), lambda: self.tie_breaks.shift(1))
        sides = row(
            card(label(tr("Event"), "heading"), self.details, row(rules, STRETCH), STRETCH),
            card(
                row(label(tr("Scoring"), "heading"), self.preset, spacing=MEDIUM),
                *(self.origin, self.basis, self.points, self.margins, label(tr("Tie-breaks, in order"), "muted")),
                row(self.tie_breaks, column(up, down)),
            ),
            spacing=MEDIUM,
        )
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        return sides

    def _show_scoring(self, scoring: Scoring) -> None:
        for form in (self.basis, self.points, self.margins):
            form.set_values(dict(scoring))
        self.tie_breaks.choose(scoring.tie_breaks)
        self._follow_scoring()

    def _follow_scoring(self) -> None:
        scoring = self.scoring()
        self.points.setEnabled(scoring.basis is Basis.RESULTS)
        with QSignalBlocker(self.preset):
            self.preset.set_value(scoring if scoring in self.preset.values else None)
        self.origin.setText(wording.scoring_origin(self._event.details.game, scoring))

    def _edit_house_rules(self) -> None:
        def keep(rules: Record) -> None:
            self._house_rules = rules

        HouseRulesDialog(self, self._event.details.game, self._house_rules, keep).open()
