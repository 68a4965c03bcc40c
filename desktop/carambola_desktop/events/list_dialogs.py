"""Giving entrants their lists: one from a team or a file, or many files at once."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from carambola.engine.document import IllegalChange
from carambola.engine.game import Roster
from carambola.engine.state import State
from carambola.events.entrants import listed
from carambola.events.event import Event
from carambola.events.lists import Check, Status, check_list, lineup_of, owner_of, set_lists
from carambola.events.queries import shown_names, simplified
from carambola.events.records import Source
from carambola.files.errors import UnusableFile
from carambola.library.importing import read_members, suffixes
from carambola.text import later, tr
from carambola_desktop.events.grid import Cell, Ink
from carambola_desktop.events.settings import widen
from carambola_desktop.look.dialogs import Dialog, choose_file
from carambola_desktop.look.forms import Form, PickBox, PickInput
from carambola_desktop.look.widgets import (
    STRETCH,
    LabelRole,
    button,
    card,
    clear,
    column,
    fitted_scrolling,
    holder,
    label,
    row,
)
from carambola_desktop.match.known_teams import known_rosters
from carambola_desktop.page import Host
from carambola_desktop.problems import problem_with

STATUSES = {Status.MISSING: later("Missing"), Status.LEGAL: later("Legal"), Status.ILLEGAL: later("Illegal")}
_WIDTH, _HEIGHT = 620, 380


def list_kinds() -> str:
    return tr("Teams") + f" (*{' *'.join(suffixes())});;" + tr("All files") + " (*)"


def check_text(check: Check) -> str:
    return " · ".join(filter(None, (tr(STATUSES[check.status]), check.cost)))


def list_cell(state: State, roster: Roster | None, *, edited: bool, expected: bool) -> Cell:
    """A missing list is a fault only if lists are `expected`."""
    check = check_list(state, roster)
    tip = "\n".join((roster.name, *check.faults, *check.remarks)) if roster else tr("Double-click to choose a list.")
    if edited:
        return Cell(tr("Edited in your teams"), "warning", fill="warning_soft", tip=tip)
    inks: dict[Status, Ink] = {Status.LEGAL: "good", Status.ILLEGAL: "bad"}
    return Cell(check_text(check), inks.get(check.status, "warning" if expected else "muted"), tip=tip)


def read_list(event: Event, path: Path) -> tuple[Roster, Sequence[str]]:
    """With the reader's warnings. Raises UnusableFile."""
    imported = read_members(path)
    if imported.game != event.details.game:
        raise UnusableFile(path, tr("it is a list for another game"))
    if len(imported.rosters) != 1 or imported.more:
        raise UnusableFile(
            path, tr("it does not hold exactly one team; import it into your teams, and choose from them")
        )
    return imported.rosters[0], imported.warnings


class ListDialog(Dialog):
    def __init__(self, parent: QWidget, host: Host, event: Event, ids: Sequence[str]) -> None:
        self._event, self._warnings = event, list[str]()
        own = lineup_of(event.state, ids[0])
        self._options: list[tuple[tuple[Roster | None, Source], str]] = [((None, Source.LIBRARY), tr("(no list)"))]
        if own:
            self._options.append(((own.roster, own.source), tr("{name} (as handed in)").format(name=own.roster.name)))
        known = known_rosters(host, event.details.game)
        self._options += (((each, Source.LIBRARY), each.name) for each in known if not own or each != own.roster)
        self.choice = PickBox(self._options)
        self.choice.setAccessibleName(tr("List"))
        self.choice.setCurrentIndex(bool(own))
        self._about = column()
        choosing = row(self.choice, button(tr("From a file…"), self._choose_file, icon_name="import"))
        choosing.setStretch(0, 1)
        names = shown_names(event.state)

        def give() -> None:
            roster, source = self.choice.value()
            set_lists(event, dict.fromkeys(ids, roster), source)

        super().__init__(
            parent,
            tr("List of {name}").format(name=listed([names[id] for id in ids], 3)),
            choosing,
            card(self._about, STRETCH),
            accept=tr("Use this list"),
            on_accept=lambda: problem_with(give),
        )
        self.setMinimumSize(_WIDTH, _HEIGHT)
        self.choice.currentIndexChanged.connect(self._describe)
        self._describe()
        self.choice.setFocus()

    def _choose_file(self) -> None:
        choose_file(self, tr("List"), list_kinds(), self._offer_file)

    def _offer_file(self, path: Path) -> None:
        def offer() -> None:
            roster, warnings = read_list(self._event, path)
            self._options.append(((roster, Source.FILE), path.name))
            self.choice.set_options(self._options)
            self._warnings = list(warnings)
            self.choice.setCurrentIndex(len(self._options) - 1)

        self.problem.hide()
        if problem := problem_with(offer):
            self.complain(problem)

    def _describe(self) -> None:
        roster, _ = self.choice.value() or (None, None)
        check = check_list(self._event.state, roster)
        roles: dict[Status, LabelRole] = {Status.LEGAL: "good", Status.ILLEGAL: "bad", Status.MISSING: "muted"}
        lines: list[tuple[str, LabelRole]] = [(check_text(check), roles[check.status])]
        lines += [(listed([member.name for member in roster.members], 30), "")] if roster else []
        lines += [(text, "bad") for text in check.faults]
        lines += [(text, "muted") for text in (*check.remarks, *self._warnings[:4])]
        self._warnings = []
        clear(self._about)
        for text, role in lines:
            self._about.addWidget(label(text, role, wrap=True))


class ListFilesDialog(Dialog):
    """Each file is offered to the entrant whom its name, or its team's, points to."""

    def __init__(self, parent: QWidget, event: Event, paths: Sequence[Path]) -> None:
        self._event, self._names = event, shown_names(event.state)
        self._rosters: dict[str, Roster] = {}
        people = sorted(self._names.items(), key=lambda each: simplified(each[1]))
        inputs: list[PickInput] = []
        owners: dict[str, str | None] = {}
        remarks: list[QWidget] = []

        def offer(path: Path) -> None:
            roster, warnings = read_list(event, path)
            self._rosters[str(path)] = roster
            title = f"{path.name}\n{check_text(check_list(event.state, roster))}"
            inputs.append(PickInput(str(path), title, options=[(None, tr("(nobody)")), *people]))
            owners[str(path)] = owner_of(event.state, path.stem) or owner_of(event.state, roster.name)
            remarks.extend(label(f"{path.name}: {text}", "warning", wrap=True) for text in warnings[:1])

        for path in paths:
            if problem := problem_with(partial(offer, path)):
                remarks.insert(0, label(problem, "bad", wrap=True))
        self.owners = Form(inputs, owners)
        widen(self.owners)
        super().__init__(
            parent,
            tr("Whose lists are these?"),
            card(fitted_scrolling(holder(column(*remarks, self.owners)), _WIDTH)),
            accept=tr("Attach the lists"),
            on_accept=lambda: problem_with(self._attach),
        )

    def _attach(self) -> None:
        lists: dict[str, Roster] = {}
        for path, id in self.owners.values().items():
            if id in lists:
                raise IllegalChange(tr("{name} has been given two lists. Choose one.").format(name=self._names[id]))
            if id:
                lists[id] = self._rosters[path]
        set_lists(self._event, lists, Source.FILE)
