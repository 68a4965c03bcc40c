"""Sending a round's matches to the tables' laptops, and collecting them."""

import os
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from carambola.events import clock, wording
from carambola.events.entrants import listed
from carambola.events.event import Event
from carambola.events.laptops import Collected, Returned, collect_round, send_round, sent_to, to_send
from carambola.events.lists import Status, check_list, list_of
from carambola.events.matches import take_result
from carambola.events.queries import last_round, shown_names
from carambola.events.records import Table
from carambola.text import tr, trn
from carambola_desktop.events.part import attempt
from carambola_desktop.events.table_matches import EditedLists, play_options
from carambola_desktop.look.dialogs import Dialog, choose_folder, usual_folder
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.forms import FlagInput
from carambola_desktop.look.widgets import (
    STRETCH,
    LabelRole,
    button,
    card,
    column,
    divider,
    fitted_scrolling,
    holder,
    label,
    row,
)
from carambola_desktop.page import Host
from carambola_desktop.problems import problem_with

_WIDTH = 640


class SendDialog(Dialog):
    """Everything is as in the round before, so that Enter sends."""

    def __init__(self, parent: QWidget, host: Host, event: Event, round: int) -> None:
        self._host, self._event, self._round = host, event, round
        state = event.state
        earlier = (sent_to(state, each) for each in (round, *range(last_round(state), 0, -1)))
        self.place = usual_folder(next(filter(None, earlier), host.path_of(event)))
        self._shown_place = ElidedLabel(str(self.place))
        where = row(label(tr("Folder"), "muted"), self._shown_place, button(tr("Change…"), self._choose_place))
        where.setStretch(1, 1)
        can_start = round == last_round(state) and not clock.is_running(state)
        self.options = play_options(event, *[FlagInput("start", tr("Start the round clock now"))] * can_start)
        self.options.set_values({"start": True})
        tables = to_send(state, round)
        playing = [id for table in tables for id in table.entrants]
        self.edited = EditedLists(host, event, playing)
        about = trn(
            "{n} match is written to a folder for this round. Use a shared folder or a USB stick.",
            "{n} matches are written to a folder for this round. Use a shared folder or a USB stick.",
            len(tables),
        )
        super().__init__(
            parent,
            tr("Send all tables"),
            label(about, "muted", wrap=True),
            card(where, divider(), self.options),
            *(label(text, "warning", wrap=True) for text in self._doubts(playing)),
            self.edited,
            accept=tr("Send"),
            on_accept=lambda: problem_with(self._send),
        )
        self.setMinimumWidth(_WIDTH)
        self.accept_button.setFocus()

    def _doubts(self, playing: Sequence[str]) -> Iterator[str]:
        state, names = self._event.state, shown_names(self._event.state)
        statuses = {id: check_list(state, list_of(state, id)).status for id in playing}
        for status, text in (
            (Status.MISSING, tr("No list, so their side starts empty: {names}.")),
            (Status.ILLEGAL, tr("Illegal list: {names}.")),
        ):
            if found := [names[id] for id in playing if statuses[id] is status]:
                yield text.format(names=listed(found, 8))

    def _choose_place(self) -> None:
        def keep(folder: Path) -> None:
            self.place = folder
            self._shown_place.setText(str(folder))
            self.accept_button.setFocus()

        choose_folder(self, tr("Send all tables"), self.place, keep)

    def _send(self) -> None:
        options = self.options.values()
        now = time.time() if options.pop("start", False) else None
        self.edited.apply()
        sent = send_round(self._event, self._round, self.place, start_clock=now, **options)
        text = trn("{n} match was written to {folder}.", "{n} matches were written to {folder}.", len(sent.written))
        lines = [text.replace("{folder}", str(sent.folder))]
        if sent.begun:
            lines.append(tr("Already under way, and left as they are: {tables}.").format(tables=_titles(sent.begun)))
        self._host.tell("\n".join(lines), "good")


def collect(parent: QWidget, host: Host, event: Event, round: int) -> None:
    """From the folder that the round was sent to, if it is still there."""
    folder = sent_to(event.state, round)
    if folder and os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir can raise)
        _collect_from(parent, host, event, round, folder)
    else:
        _collect_elsewhere(parent, host, event, round)


def _collect_elsewhere(parent: QWidget, host: Host, event: Event, round: int) -> None:
    then = partial(_collect_from, parent, host, event, round)
    choose_folder(parent, tr("Where are this round's matches?"), usual_folder(sent_to(event.state, round)), then)


def _collect_from(parent: QWidget, host: Host, event: Event, round: int, folder: Path) -> None:
    def run() -> None:
        found = collect_round(event, round, folder)
        if found.is_complete:
            host.tell(_count_recorded(found) + " " + tr("Every table has its result."), "good")
        else:
            CollectedDialog(parent, host, event, round, found).open()

    attempt(host, run)


class CollectedDialog(Dialog):
    """What could not be recorded, and why."""

    def __init__(self, parent: QWidget, host: Host, event: Event, round: int, found: Collected) -> None:
        self._event, self._names = event, shown_names(event.state)

        def look_elsewhere() -> None:
            self.reject()
            _collect_elsewhere(parent, host, event, round)

        super().__init__(
            parent,
            tr("Collect"),
            label(_count_recorded(found), "good" if found.recorded else "muted"),
            card(fitted_scrolling(holder(column(*self._findings(found), STRETCH)), _WIDTH)),
            accept=tr("Close"),
            beside=(button(tr("Look in another folder…"), look_elsewhere, "quiet", icon_name="open"), STRETCH),
        )
        self.accept_button.setFocus()

    def _findings(self, found: Collected) -> Iterator[QWidget]:
        def heading(title: str, role: LabelRole, items: Sequence[object]) -> list[QWidget]:
            return [label(title, role)] if items else []

        yield from heading(tr("In conflict"), "bad", found.conflicts)
        yield from map(self._offer, found.conflicts)
        yield from heading(tr("Unfinished"), "warning", found.unfinished)
        yield from map(self._offer, found.unfinished)
        for title, tables in (
            (tr("Not back yet: the file is as it was sent"), found.unchanged),
            (tr("No file was found"), found.missing),
        ):
            yield from heading(title, "warning", tables)
            for table in tables:
                yield label(
                    f"{wording.table_title(table)}: {' – '.join(self._names[id] for id in table.entrants)}", wrap=True
                )
        yield from heading(tr("Files that cannot be used"), "bad", found.unusable)
        yield from (label(f"{error.path.name}: {error.cause}", wrap=True) for error in found.unusable)

    def _offer(self, returned: Returned) -> QWidget:
        report, source = returned.report, returned.path.name

        def take() -> None:
            if problem := problem_with(lambda: take_result(self._event, report)):
                self.complain(problem)
            else:
                taking.setText("✓ " + tr("Recorded"))

        if report.table.started:
            scores = " – ".join(wording.score_text(seat) or "·" for seat in report.table.seats)
            source += " · " + tr("The event has {scores}.").format(scores=scores)
        line = wording.score_line(report.table.but(seats=report.seats), self._names)
        taking = button(tr("Record this score"), take)
        layout = row(column(label(line, wrap=True), label(source, "muted", wrap=True), spacing=0), taking)
        layout.setStretch(0, 1)
        return holder(layout)


def _count_recorded(found: Collected) -> str:
    if not found.recorded:
        return tr("There was no new result.")
    return trn("{n} result was recorded.", "{n} results were recorded.", len(found.recorded))


def _titles(tables: Sequence[Table]) -> str:
    return listed([wording.table_title(table) for table in tables])
