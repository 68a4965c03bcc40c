"""The list of entrants, with a tick for each round."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QLineEdit

from carambola import limits
from carambola.engine.game import Roster
from carambola.events import entrants, wording
from carambola.events.entrants import SignUp
from carambola.events.event import Event
from carambola.events.lists import Status, check_list, edited_lists, list_of, set_lists
from carambola.events.progress import Next, next_step, planned_rounds
from carambola.events.queries import attending, last_round, shown_names, simplified, table_of, tables_of
from carambola.events.records import MOST_ROUNDS, Entrant, Source, System, Table
from carambola.events.sign_ups import pasted_sheet, sign_up_sheet
from carambola.text import tr
from carambola_desktop.events.grid import Cell, Grid, Heading, Ink
from carambola_desktop.events.importing import SignUpsDialog, spreadsheet_kinds
from carambola_desktop.events.list_dialogs import ListDialog, ListFilesDialog, list_cell, list_kinds
from carambola_desktop.events.part import EventPart, empty
from carambola_desktop.look.dialogs import choose_file, choose_files
from carambola_desktop.look.widgets import STRETCH, button, card, column, label, row
from carambola_desktop.match.known_teams import known_rosters
from carambola_desktop.page import Host

_TICK_WIDTH = 40
_LIST_WIDTH = 210
_NOTE_WIDTH = 140
_BETWEEN_NOTES = " · "


class EntrantsView(EventPart):
    def __init__(self, host: Host, event: Event) -> None:
        super().__init__(host, event)
        self.shown: list[Entrant] = []
        self.name, self.club = _field(tr("Name")), _field(tr("Club (optional)"))
        self.team = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.team.setAccessibleName(tr("Team (optional)"))
        team_field = self.team.lineEdit()
        assert team_field is not None
        team_field.setPlaceholderText(self.team.accessibleName())
        self.team.setMinimumWidth(180)
        for field in (self.name, self.club, team_field):
            field.returnPressed.connect(self.add_typed)
        self.name.installEventFilter(self)
        hint = tr("Type a name above and press Enter, paste a list, or import a sign-up sheet.")
        self.grid = Grid(tr("Entrants"), hint)
        self.grid.setSelectionMode(Grid.SelectionMode.ExtendedSelection)
        self.grid.selectionModel().selectionChanged.connect(self._offer)
        for key, run in ((QKeySequence.StandardKey.Paste, self.paste), (QKeySequence.StandardKey.Delete, self._remove)):
            QShortcut(key, self.grid, run).setContext(Qt.ShortcutContext.WidgetShortcut)
        self.drop = button(tr("Drop out"), self._drop_out)
        self.back = button(tr("Come back"), partial(self._with_selected, entrants.come_back))
        self.remove = button(tr("Remove"), self._remove, icon_name="delete")
        self.own_list = button(tr("List…"), self.choose_list, icon_name="team")
        self.update_lists = button(tr("Use the edited lists"), self._update_lists, icon_name="rotate")
        self.grid.doubleClicked.connect(self._open_list)
        self.list_count = label("", "muted")
        self.present = label("", "muted")
        self.tick_all = button(tr("Tick all"), partial(self._tick_all, True), "quiet")
        self.untick_all = button(tr("Untick all"), partial(self._tick_all, False), "quiet")
        adding = row(
            *(self.name, self.club, self.team, button(tr("Add"), self.add_typed, icon_name="add"), STRETCH),
            button(tr("Paste names"), self.paste, icon_name="copy"),
            button(tr("Import a sign-up sheet…"), self.choose_sheet, icon_name="import"),
            button(tr("Attach list files…"), self.choose_list_files, icon_name="file"),
        )
        adding.setStretch(0, 4)
        adding.setStretch(1, 3)
        acting = row(
            self.own_list,
            self.drop,
            self.back,
            self.remove,
            self.update_lists,
            STRETCH,
            self.list_count,
            self.present,
            self.tick_all,
            self.untick_all,
        )
        self.setLayout(column(card(adding, self.grid, acting)))
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        current = self.shown[self.grid.line].id if self.grid.line >= 0 else None
        self.shown = sorted(self.state.all(Entrant), key=lambda entrant: simplified(entrant.name))
        teams = list(dict.fromkeys(roster.name for roster in self._rosters()))
        if teams != [self.team.itemText(index) for index in range(self.team.count())]:
            self.team.clear()
            self.team.addItems(teams)
            self.team.setCurrentIndex(-1)
        headings = [Heading(tr("Name")), Heading(tr("Club")), Heading(tr("Team"))]
        for round in self._rounds():
            tip = tr("Present in round {round}").format(round=round)
            headings.append(Heading(tr("R{round}").format(round=round), _TICK_WIDTH, tip=tip))
        fixed = Heading(tr("Table"), 50, "centre", tr("A table's number, for someone who should always play at it"))
        headings += Heading(tr("List"), _LIST_WIDTH), fixed, Heading(tr("Notes")), Heading("", _NOTE_WIDTH)
        self.grid.fill(headings, list(self._rows(teams)))
        self._count_lists()
        ids = [entrant.id for entrant in self.shown]
        if current in ids and ids.index(current) != self.grid.line:
            self.grid.go_to(ids.index(current))
        coming = self._coming_round()
        text = tr("Present for round {round}: {count} of {total}")
        self.present.setText(text.format(round=coming, count=len(attending(self.state, coming)), total=len(ids)))
        for widget in (self.present, self.tick_all, self.untick_all):
            widget.setVisible(bool(ids) and coming in self._rounds())
        self._offer()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A list that is pasted in the name field is a list, not one long name."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() is QEvent.Type.KeyPress
            and event.matches(QKeySequence.StandardKey.Paste)
        ):
            text = QGuiApplication.clipboard().text().strip()
            if "\t" in text or len(text.splitlines()) > 1:
                self.paste()
                return True
        return False

    def add_typed(self) -> None:
        if self.add([SignUp(self.name.text(), self.club.text(), self.team.currentText())]):
            empty(self.name)
            empty(self.club)
            self.team.setCurrentIndex(-1)
            self.team.clearEditText()
        self.name.setFocus()

    def add(self, sign_ups: Sequence[SignUp], updates: Mapping[str, SignUp] | None = None) -> bool:
        if not self.attempt(lambda: entrants.add_entrants(self.document, sign_ups, self._rosters(), updates)):
            return False
        if not sign_ups:
            return True
        self.refresh()
        self.grid.go_to(self.shown.index(self.state.all(Entrant)[-1]), 0)
        if latest := last_round(self.state):
            text = tr("Late entries play from round {next}. Tick round {round} to seat one now.")
            self.host.tell(text.format(next=latest + 1, round=latest))
        return True

    def paste(self) -> None:
        if text := QGuiApplication.clipboard().text().strip("\r\n"):
            self.attempt(lambda: SignUpsDialog(self, self.state, pasted_sheet(text), self.add).open())
        else:
            self.host.tell(tr("Copy a list first: one entrant to a line, or cells from a spreadsheet."))

    def choose_sheet(self) -> None:
        choose_file(self, tr("Import a sign-up sheet"), spreadsheet_kinds(), self.import_sheet)

    def import_sheet(self, path: Path) -> None:
        self.attempt(lambda: SignUpsDialog(self, self.state, sign_up_sheet(path), self.add).open())

    def choose_list(self) -> None:
        if ids := [entrant.id for entrant in self._selected()]:
            ListDialog(self, self.host, self.document, ids).open()

    def choose_list_files(self) -> None:
        choose_files(self, tr("Attach list files"), list_kinds(), self.attach_lists)

    def attach_lists(self, paths: Sequence[Path]) -> None:
        ListFilesDialog(self, self.document, paths).open()

    def _open_list(self, index: QModelIndex) -> None:
        if self.grid.cells.cell(index).change is None:
            self.choose_list()

    def _edited_lists(self) -> dict[str, Roster]:
        return edited_lists(self.state, self.host.library_rosters(self.document.details.game))

    def _update_lists(self) -> None:
        self.attempt(lambda: set_lists(self.document, self._edited_lists(), Source.LIBRARY))

    def _count_lists(self) -> None:
        lists = [list_of(self.state, entrant.id) for entrant in self.shown if not entrant.out_from]
        legal = sum(check_list(self.state, each).status is Status.LEGAL for each in lists)
        self.list_count.setText(tr("Legal lists: {count} of {total}").format(count=legal, total=len(lists)) + "  ·")
        self.list_count.setVisible(any(lists))
        self.update_lists.setVisible(bool(self._edited_lists()))

    def _rosters(self) -> list[Roster]:
        return known_rosters(self.host, self.document.details.game)

    def _coming_round(self) -> int:
        return min(last_round(self.state) + 1, MOST_ROUNDS)

    def _rounds(self) -> range:
        planned = 0 if self.document.details.system is System.KNOCK_OUT else planned_rounds(self.state)
        latest = last_round(self.state) if next_step(self.state) is Next.END else self._coming_round()
        return range(1, max(planned, latest) + 1)

    def _rows(self, teams: Sequence[str]) -> Iterator[list[Cell]]:
        repeated = entrants.repeated_names(entrant.name for entrant in self.shown)
        seated = {(table.round, id) for table in self.state.all(Table) for id in table.entrants}
        latest, rounds = last_round(self.state), self._rounds()
        edited, expected = self._edited_lists(), any(list_of(self.state, entrant.id) for entrant in self.shown)
        for entrant in self.shown:
            remark = Cell()
            if entrant.name in repeated:
                remark = Cell(tr("Entered twice?"), "warning", tip=tr("Another entrant has much the same name."))
            elif entrant.out_from:
                remark = Cell(tr("Dropped out"), "muted")
            ink: Ink = "muted" if entrant.out_from else "text"
            edit = partial(self._edit, entrant)
            ticks = (entrant.attends(round) if round > latest else (round, entrant.id) in seated for round in rounds)
            yield [
                Cell(
                    entrant.name,
                    ink,
                    True,
                    "warning_soft" if entrant.name in repeated else "",
                    change=partial(edit, "name"),
                ),
                Cell(entrant.club, ink, change=partial(edit, "club")),
                Cell(entrant.team, ink, suggestions=teams, change=partial(edit, "team")),
                *(Cell(ticked=tick, change=partial(self._tick, [entrant.id], n)) for n, tick in enumerate(ticks, 1)),
                list_cell(self.state, list_of(self.state, entrant.id), edited=entrant.id in edited, expected=expected),
                Cell(str(entrant.table or ""), ink, change=partial(self._fix_table, entrant)),
                Cell(
                    entrant.notes.replace("\n", _BETWEEN_NOTES),
                    "muted",
                    tip=entrant.notes,
                    change=partial(edit, "notes"),
                ),
                remark,
            ]

    def _edit(self, entrant: Entrant, field: str, text: str) -> bool:
        text = text.replace(_BETWEEN_NOTES, "\n") if field == "notes" else text
        sign_up = SignUp(entrant.name, entrant.club, entrant.team)._replace(**{field: text})
        return self.attempt(lambda: entrants.edit_entrant(self.document, entrant.id, sign_up, self._rosters()))

    def _fix_table(self, entrant: Entrant, text: str) -> bool:
        table = int(text) if re.fullmatch(r"\s*\d{1,9}\s*", text) else 0 if text.strip() else None
        return self.attempt(lambda: entrants.fix_table(self.document, entrant.id, table))

    def _tick(self, ids: Sequence[str], round: int, present: bool) -> bool:
        """In the round being played it moves people, so it says whom to send where."""
        before = tables_of(self.state, round)
        if not self.attempt(lambda: entrants.set_attendance(self.document, ids, round, present)):
            return False
        if changed := [table for table in tables_of(self.state, round) if table not in before]:
            names = shown_names(self.state)
            seatings = (
                f"{wording.table_title(each)}: {', '.join(names[id] for id in each.entrants)}" for each in changed
            )
            self.host.tell("\n".join((tr("The seats of round {round} have changed.").format(round=round), *seatings)))
        return True

    def _tick_all(self, present: bool) -> None:
        self._tick([entrant.id for entrant in self.shown if not entrant.out_from], self._coming_round(), present)

    def _selected(self) -> list[Entrant]:
        lines = sorted({index.row() for index in self.grid.selectedIndexes()})
        return [self.shown[line] for line in lines if line < len(self.shown)]

    def _with_selected(self, change: Callable[[Event, Sequence[str]], None]) -> None:
        self.grid.setFocus()  # else the button, once greyed, would hand the focus to Remove
        self.attempt(lambda: change(self.document, [entrant.id for entrant in self._selected()]))

    def _drop_out(self) -> None:
        latest = last_round(self.state)
        tables = [table_of(self.state, latest, entrant.id) for entrant in self._selected()]
        self._with_selected(entrants.drop_out)
        if any(table and not table.started for table in tables):
            text = tr("Dropping out takes effect after round {round}. Untick that round to free the seat now.")
            self.host.tell(text.format(round=latest))

    def _remove(self) -> None:
        self._with_selected(entrants.remove_entrants)

    def _offer(self) -> None:
        selected = self._selected()
        self.drop.setEnabled(any(not entrant.out_from for entrant in selected))
        self.back.setEnabled(any(entrant.out_from for entrant in selected))
        for each in (self.remove, self.own_list):
            each.setEnabled(bool(selected))


def _field(name: str) -> QLineEdit:
    field = QLineEdit(placeholderText=name, maxLength=limits.NAME_LENGTH)
    field.setAccessibleName(name)
    return field
