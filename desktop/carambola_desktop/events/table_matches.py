"""Opening a table's match, and taking its result when it ends."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from carambola.engine.match import Match
from carambola.events import wording
from carambola.events.entrants import listed
from carambola.events.event import Event
from carambola.events.lists import edited_lists, list_of, set_lists
from carambola.events.matches import Report, is_due, match_for, report_of, take_result
from carambola.events.queries import shown_names
from carambola.events.records import Source, Table
from carambola.files.errors import UnusableFile
from carambola.files.opening import open_file
from carambola.text import tr
from carambola_desktop.events.part import attempt
from carambola_desktop.events.settings import widen
from carambola_desktop.look.dialogs import Dialog, choose_file, confirm
from carambola_desktop.look.forms import FlagInput, Form, Input, PickInput
from carambola_desktop.look.widgets import card, column, divider, label
from carambola_desktop.match.known_teams import known_rosters
from carambola_desktop.page import Host
from carambola_desktop.problems import problem_with


class TableMatches:
    def __init__(self, parent: QWidget, host: Host, event: Event) -> None:
        self._parent, self._host, self._event = parent, host, event

    def reports(self) -> dict[str, Report]:
        """Of this event's matches that are open, by table id."""
        return {report.table.id: report for _, report in self._open_matches()}

    def play(self, table: Table) -> None:
        if match := self._match_at(table):
            self._host.show_document(match)
        else:
            PlayDialog(self._parent, self._host, self._event, table).open()

    def collect(self) -> None:
        for report in self.reports().values():
            if is_due(self._event, report):
                self._record(report)

    def take_from_open_match(self, table: Table) -> None:
        def take() -> None:
            if report := self.reports().get(table.id):
                self.take(report)

        if match := self._match_at(table):
            self._host.when_current(match, take)

    def take(self, report: Report) -> None:
        if report.finished:
            self._record(report)
        else:
            text = tr("The match has not ended. Take its score as it stands?") + "\n" + self._described(report)
            confirm(self._parent, tr("Take the match's result"), text, tr("Record"), lambda: self._record(report))

    def choose_file(self) -> None:
        kinds = tr("Match") + " (*.carambola *.json);;" + tr("All files") + " (*)"
        choose_file(self._parent, tr("Take the match's result"), kinds, self.take_from_file)

    def take_from_file(self, path: Path) -> None:
        attempt(self._host, lambda: self.take(self._report_in(path)))

    def _report_in(self, path: Path) -> Report:
        match = open_file(path).document
        if not isinstance(match, Match) or (report := report_of(self._event, match)) is None:
            raise UnusableFile(path, tr("it is not the match of any table of this event"))
        return report

    def _match_at(self, table: Table) -> Match | None:
        return next((match for match, report in self._open_matches() if report.table.id == table.id), None)

    def _open_matches(self) -> Iterator[tuple[Match, Report]]:
        for document in self._host.documents():
            if isinstance(document, Match) and (report := report_of(self._event, document)):
                yield document, report

    def _record(self, report: Report) -> None:
        if attempt(self._host, lambda: take_result(self._event, report)):
            text = tr("Recorded in {event}. {result}")
            self._host.tell(
                text.format(event=wording.event_title(self._event.state), result=self._described(report)), "good"
            )

    def _described(self, report: Report) -> str:
        state = self._event.state
        return wording.result_line(state, report.table.but(seats=report.seats), shown_names(state))


def play_options(event: Event, *more: Input) -> Form:
    modes = [(True, tr("On the screen")), (False, tr("With miniatures"))]
    inputs = (
        PickInput("board", tr("How to play"), options=modes),
        FlagInput("automatic_dice", tr("Carambola rolls the dice")),
    )
    form = Form([*inputs, *more], {"board": event.details.on_screen, "automatic_dice": event.details.automatic_dice})
    widen(form)
    return form


class EditedLists(QWidget):
    """Asks whether teams that were edited since they were handed in should replace those entrants' lists."""

    def __init__(self, host: Host, event: Event, entrants: Sequence[str]) -> None:
        super().__init__()
        edited, names = edited_lists(event.state, host.library_rosters(event.details.game)), shown_names(event.state)
        self._event, self._lists = event, {id: edited[id] for id in entrants if id in edited}
        text = tr("Edited in your teams since it was handed in: the list of {names}.")
        self.use = QCheckBox(tr("Use the edited lists"))
        self.use.setChecked(True)
        warning = label(text.format(names=listed([names[id] for id in self._lists], 8)), "warning", wrap=True)
        self.setLayout(column(warning, self.use))
        if not self._lists:
            self.hide()

    def apply(self) -> None:
        if self.use.isChecked():
            set_lists(self._event, self._lists, Source.LIBRARY)


class PlayDialog(Dialog):
    """Each entrant has their own list. One who has none starts with an empty side, unless a team is lent to them."""

    def __init__(self, parent: QWidget, host: Host, event: Event, table: Table) -> None:
        names, inputs = shown_names(event.state), []
        others = [(roster, roster.name) for roster in known_rosters(host, event.details.game)]
        for id in table.entrants:
            own = list_of(event.state, id)
            title = tr("{name} (as handed in)").format(name=own.name) if own else tr("(no list)")
            inputs.append(PickInput(id, names[id], options=[(None, title), *others]))
        self.teams, self.options = Form(inputs), play_options(event)
        self.edited = EditedLists(host, event, table.entrants)
        widen(self.teams)
        title = wording.match_title(event.state, table)
        missing = [names[id] for id in table.entrants if not list_of(event.state, id)]
        doubt = tr("No list: {names}. Choose a team here, or their side starts empty.").format(names=listed(missing))

        def start() -> None:
            self.edited.apply()
            teams = [lent or list_of(event.state, id) for id, lent in self.teams.values().items()]
            host.show_document(match_for(event, table, title, teams, **self.options.values()))

        super().__init__(
            parent,
            title,
            card(self.teams, divider(), self.options),
            label(doubt, "warning", wrap=True) if missing else None,
            self.edited,
            label(tr("The result comes back to the event when the match ends."), "muted", wrap=True),
            accept=tr("Start the match"),
            on_accept=lambda: problem_with(start),
        )
        self.accept_button.setFocus()
