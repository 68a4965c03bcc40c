"""The event's settings: its format on one side, its scoring on the other."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QTabWidget, QWidget

from carambola.engine.values import Record
from carambola.events import wording
from carambola.events.event import Event, change_settings
from carambola.events.games import EVENT_GAMES
from carambola.events.progress import rounds_in_all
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
from carambola_desktop.events.date_input import DateInput
from carambola_desktop.events.table_settings import TableSettings
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import FlagInput, Form, Input, NumberBox, NumberInput, PickBox, PickInput
from carambola_desktop.look.theme import LARGE, MEDIUM, SMALL, TINY
from carambola_desktop.look.widgets import STRETCH, button, card, column, holder, icon_button, label, row, tooltip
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
            DateInput("date", tr("Date")),
            Input("venue", tr("Venue")),
            PickInput(
                "system", tr("Pairing system"), options=[(each, tr(wording.SYSTEMS[each])) for each in game.systems]
            ),
            NumberInput("rounds", tr("Rounds"), high=MOST_ROUNDS),
            PickInput("cut", tr("Then a knock-out"), options=[(0, tr("No")), *cuts]),
            NumberInput("minutes", tr("Minutes a round"), low=1, high=MOST_MINUTES),
            NumberInput("limit", tr(game.limit.title), high=game.limit.most),
            *more,
        ]
        super().__init__(inputs, dict(details))
        self._details = details
        widen(self)
        for name, meaning in (("rounds", tr("To suit the field")), ("limit", tr("Each list's own"))):
            box = self.editors[name].widget
            assert isinstance(box, NumberBox)
            box.setSpecialValueText(meaning)
        self.changed.connect(self._suit_system)
        self._suit_system()

    def details(self) -> Details:
        values = {name: value for name, value in self.values().items() if name in Details.model_fields}
        texts = {name: values[name].strip() for name in ("title", "venue")}
        return self._details.edited(**values | texts | {"rounds": values["rounds"] or None})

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
        has_placings = EVENT_GAMES[event.details.game].table_size > 2 or event.state.get(Scoring).basis is Basis.PLACING
        self.basis = Form(
            [
                PickInput(
                    "basis",
                    tr("Event points come from"),
                    options=[
                        (each, tr(title))
                        for each, title in wording.BASES.items()
                        if each is not Basis.PLACING or has_placings
                    ],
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
        self.placings = {
            name: Form([_placing_input(place, size) for place in range(1, size + 1)], columns=4)
            for name, size in (("of_four", 4), ("of_three", 3))
        }
        walk_overs = [(True, tr("As the round's winners, on average")), (False, tr("A fixed score"))]
        self.margins = Form(
            [
                PickInput("bye_as_winners", tr("A bye or a win by forfeit scores"), options=walk_overs),
                NumberInput("bye_score", tr("A fixed score"), low=-MOST_SCORE, high=MOST_SCORE),
                NumberInput("draw_margin", tr("A lead of up to this much is a draw"), high=MOST_SCORE),
            ]
        )
        self.tie_breaks = TieBreakList()
        self.tables = TableSettings(event.details)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Event settings"))
        for part, title in (
            (self._laid_out(), tr("Event and scoring")),
            (column(self.tables), tr("Pairing and tables")),
        ):
            part.setContentsMargins(0, SMALL, 0, 0)
            self.tabs.addTab(holder(part), title)
        self.tabs.currentChanged.connect(self._suit_tables)
        super().__init__(
            parent,
            tr("Event settings"),
            self.tabs,
            accept=tr("Apply"),
            on_accept=lambda: problem_with(
                lambda: change_settings(
                    event, self.details.details().edited(**self.tables.values()), self.scoring(), self._house_rules
                )
            ),
        )
        self.setMinimumWidth(1260)
        self.details.editors["title"].widget.setFocus()
        for form in (self.basis, self.margins):
            widen(form)
        self._show_scoring(event.state.get(Scoring))
        self.preset.currentIndexChanged.connect(self._take_preset)
        order = self.tie_breaks.model()
        for signal in (
            self.basis.changed,
            self.points.changed,
            self.margins.changed,
            *(form.changed for form in self.placings.values()),
            order.dataChanged,
            order.rowsMoved,
            order.rowsInserted,
        ):
            signal.connect(self._follow_scoring)

    def scoring(self) -> Scoring:
        placings = {name: tuple(form.values().values()) for name, form in self.placings.items()}
        values = self.basis.values() | self.points.values() | self.margins.values() | placings
        return Scoring(**values, tie_breaks=self.tie_breaks.chosen())

    def _take_preset(self) -> None:
        """A preset says nothing of what a bye scores."""
        own = self.scoring()
        self._show_scoring((self.preset.value() or own).but(bye_as_winners=own.bye_as_winners))

    def _suit_tables(self) -> None:
        state = self._event.state.copy()
        state.put(self.details.details())
        self.tables.suit(state.get(Details), rounds_in_all(state))

    def _laid_out(self) -> QHBoxLayout:
        rules = button(tr("House rules…"), self._edit_house_rules, icon_name="book")
        up = icon_button("up", tr("Move up"), lambda: self.tie_breaks.shift(-1))
        down = icon_button("down", tr("Move down"), lambda: self.tie_breaks.shift(1))
        sides = row(
            card(label(tr("Event"), "heading"), self.details, row(rules, STRETCH), STRETCH),
            card(
                row(label(tr("Scoring"), "heading"), self.preset, spacing=MEDIUM),
                *(self.origin, self.basis, self.points, *self.placings.values(), self.margins),
                STRETCH,
            ),
            card(label(tr("Tie-breaks, in order"), "heading"), self.tie_breaks, row(up, down, STRETCH), STRETCH),
            spacing=MEDIUM,
        )
        for place, share in enumerate((15, 16, 7)):
            sides.setStretch(place, share)
        return sides

    def _show_scoring(self, scoring: Scoring) -> None:
        for form in (self.basis, self.points, self.margins):
            form.set_values(dict(scoring))
        for name, form in self.placings.items():
            form.set_values(dict(zip(form.editors, getattr(scoring, name), strict=True)))
        self.tie_breaks.choose(scoring.tie_breaks)
        self._follow_scoring()

    def _follow_scoring(self) -> None:
        scoring = self.scoring()
        self.points.setEnabled(scoring.basis is Basis.RESULTS)
        self.points.setVisible(scoring.basis is not Basis.PLACING)
        for form in self.placings.values():
            form.setVisible(scoring.basis is Basis.PLACING)
        self.margins.show_input("bye_score", not scoring.bye_as_winners)
        as_preset = scoring.but(bye_as_winners=False)
        with QSignalBlocker(self.preset):
            self.preset.set_value(as_preset if as_preset in self.preset.values else None)
        self.origin.setText(wording.scoring_origin(self._event.details.game, scoring))

    def _edit_house_rules(self) -> None:
        def keep(rules: Record) -> None:
            self._house_rules = rules

        HouseRulesDialog(self, self._event.details.game, self._house_rules, keep).open()


def _placing_input(place: int, size: int) -> NumberInput:
    title = tr("Place {place} of {size}").format(place=place, size=size)
    return NumberInput(f"{place}-of-{size}", title, low=-MOST_POINTS, high=MOST_POINTS, decimals=2)
