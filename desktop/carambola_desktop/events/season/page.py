"""A season: its table and top scorers, and beside them its rules and its events."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar

from carambola.events import wording
from carambola.events.season.people import Person, could_be, join, lookalikes, separate, stages_of
from carambola.events.season.records import MOST_EVENTS, Rules, Stage
from carambola.events.season.season import Season, change_rules, remove_stage
from carambola.events.season.table import SeasonLine, season_rows, season_table
from carambola.text import tr, trn
from carambola_desktop.events.date_input import short_date
from carambola_desktop.events.grid import Cell, Grid, Heading
from carambola_desktop.events.part import attempt, export_rows
from carambola_desktop.events.season import sheets
from carambola_desktop.events.season.gathering import add_files, bring_up_to_date
from carambola_desktop.look.dialogs import Dialog, choose_files
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.forms import Form, Input, NumberBox, NumberInput, PickBox, PickInput
from carambola_desktop.look.theme import MEDIUM, SMALL
from carambola_desktop.look.widgets import STRETCH, button, card, column, label, row
from carambola_desktop.page import Host, Page
from carambola_desktop.printing.dialog import PrintDialog
from carambola_desktop.problems import problem_with

_SIDE_WIDTH = 400


class SeasonPage(Page):
    icon_name = "chart"

    def __init__(self, host: Host, season: Season) -> None:
        super().__init__(host, season)
        self.season = season
        self.lines: list[SeasonLine] = []
        self._lost: set[str] = set()
        self.heading, self.summary = ElidedLabel("", "title"), ElidedLabel("", "muted")
        self.table = Grid(tr("Standings"), tr("Add the season's events, and their results are gathered here."))
        self.scorers = Grid(tr("Top scorers"), tr("Scorers are counted in the matches that are played in Carambola."))
        self.events = Grid(tr("Events"))
        self.events.horizontalHeader().hide()
        self.tabs = QTabBar(expanding=False, drawBase=False)
        self.tabs.setAccessibleName(tr("Season"))
        self.same = button(tr("Same person as…"), self._ask_who)
        self.apart = button(tr("Separate"), self._separate, tip=tr("These results are of different people."))
        self.doubt = ElidedLabel("", "warning")
        self.remove = button(tr("Remove"), self._remove_event, icon_name="delete")
        self._lay_out()
        for grid in (self.table, self.events):
            grid.selectionModel().currentRowChanged.connect(self._offer)
        self.setFocusProxy(self.table)
        self.refresh()

    def title(self) -> str:
        return sheets.season_title(self.season.state)

    def describe_undo(self) -> str:
        return wording.deed_text(self.season.done[-1].headline) if self.season.done else ""

    def refresh(self) -> None:
        state = self.season.state
        if self.heading.text() != self.title():
            self.heading.setText(self.title())
            self.title_changed.emit()
        self.lines, stages = season_table(state), stages_of(state)
        counts = trn("{n} event", "{n} events", len(stages)), wording.entrant_count(len(self.lines))
        self.summary.setText(wording.dotted(*counts, *sheets.rules_in_words(state)))
        self.table.fill(*sheets.standings_sheet(state, self.lines))
        self.scorers.fill(*sheets.scorers_sheet(state))
        self.events.fill([Heading("", 36, "centre"), Heading(""), Heading("", 100)], list(self._event_rows(stages)))
        alike = lookalikes([line.person for line in self.lines])
        doubts = (
            sheets.doubt_about(e.person.name, alike[e.person.key].name) for e in self.lines if e.person.key in alike
        )
        self.doubt.setText(next(doubts, ""))
        self._offer()

    def showEvent(self, event: QShowEvent) -> None:
        """Its events may have gone on while it was behind."""
        super().showEvent(event)
        if not event.spontaneous():
            QTimer.singleShot(0, self, self.catch_up)

    def catch_up(self) -> None:
        self._lost = bring_up_to_date(self.host, self.season)
        self.refresh()

    def _lay_out(self) -> None:
        stack = QStackedWidget()
        acting = row(self.same, self.apart, self.doubt)
        acting.setStretch(2, 1)
        for title, part in ((tr("Standings"), card(self.table, acting)), (tr("Top scorers"), card(self.scorers))):
            self.tabs.addTab(title)
            stack.addWidget(part)
        self.tabs.currentChanged.connect(stack.setCurrentIndex)
        add = button(tr("Add events…"), self._choose_events, "primary", icon_name="add")
        side = card(label(tr("Events"), "heading"), self.events, row(add, STRETCH, self.remove))
        side.setFixedWidth(_SIDE_WIDTH)
        tools = (
            button(tr("Print…"), self._print, "quiet", icon_name="print"),
            button(tr("Export the standings…"), self._export, "quiet", icon_name="export"),
            button(tr("Settings"), self._edit_rules, "quiet", icon_name="settings"),
        )
        top = column(self.heading, self.summary, spacing=0)
        layout = column(top, row(self.tabs, STRETCH, *tools), row(stack, side), spacing=SMALL)
        layout.setContentsMargins(MEDIUM, SMALL, MEDIUM, MEDIUM)
        self.setLayout(layout)

    def _event_rows(self, stages: Sequence[Stage]) -> list[list[Cell]]:
        def remark(stage: Stage) -> Cell:
            if stage.id in self._lost:
                tip = tr("Its file was not found. Its results count as they were; add it again to update them.")
                return Cell(tr("No file"), "muted", tip=tip)
            return Cell(short_date(stage.date), "muted") if stage.over else Cell(tr("Unfinished"), "warning")

        return [
            [
                Cell(f"#{place}", "accent", True),
                Cell(each.title or tr("Event"), tip=sheets.stage_title(each)),
                remark(each),
            ]
            for place, each in enumerate(stages, 1)
        ]

    def _person(self) -> Person | None:
        return self.lines[self.table.line].person if 0 <= self.table.line < len(self.lines) else None

    def _offer(self) -> None:
        person = self._person()
        self.same.setEnabled(person is not None and bool(could_be(person, [line.person for line in self.lines])))
        self.apart.setEnabled(person is not None and len(person.finishes) > 1)
        self.remove.setEnabled(self.events.line >= 0)

    def _choose_events(self) -> None:
        def add(paths: list[Path]) -> None:
            add_files(self.host, self.season, paths)
            self.catch_up()

        choose_files(self, tr("Add events"), tr("Events") + " (*.carambola *.json);;" + tr("All files") + " (*)", add)

    def _remove_event(self) -> None:
        attempt(self.host, partial(remove_stage, self.season, stages_of(self.season.state)[self.events.line].id))

    def _ask_who(self) -> None:
        if (person := self._person()) is None:
            return
        others = could_be(person, [line.person for line in self.lines])
        who = PickBox([(each, wording.dotted(each.name, each.club)) for each in others])
        who.setAccessibleName(tr("Entrant"))
        title = tr("Who else is {name}?").format(name=person.name)
        joined = partial(problem_with, lambda: join(self.season, person, who.value()))
        Dialog(self, title, who, accept=tr("Join their results"), on_accept=joined).open()

    def _separate(self) -> None:
        if person := self._person():
            attempt(self.host, partial(separate, self.season, person))

    def _edit_rules(self) -> None:
        worths = [(worth, tr(title)) for worth, title in sheets.WORTHS.items()]
        form = Form(
            [
                Input("title", tr("Name of the season")),
                PickInput("worth", tr("Each event gives"), options=worths),
                NumberInput("best", tr("How many of the best results count"), high=MOST_EVENTS),
            ],
            dict(self.season.state.get(Rules)),
        )
        best = form.editors["best"].widget
        assert isinstance(best, NumberBox)
        best.setSpecialValueText(tr("All results"))
        hint = tr("By final place, the last earns 1 point, and each place above earns one more.")
        applied = partial(problem_with, lambda: change_rules(self.season, Rules(**form.values())))
        parts = card(form), label(hint, "muted", wrap=True)
        dialog = Dialog(self, tr("Season settings"), *parts, accept=tr("Apply"), on_accept=applied)
        dialog.setMinimumWidth(620)
        dialog.open()

    def _print(self) -> None:
        PrintDialog(self, self.host, sheets.season_printout(self.season.state)).open()

    def _export(self) -> None:
        export_rows(self, self.host, self.title(), tr("Standings"), lambda: season_rows(self.season.state))
