"""One round at a time: its tables, a line for results and questions, and the standings beside them."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QLineEdit, QTabBar

from carambola.events import wording
from carambola.events.event import Event
from carambola.events.laptops import sent_to, to_send
from carambola.events.outcomes import is_settled
from carambola.events.progress import unsettled
from carambola.events.queries import event_game, is_knock_out, last_round, shown_names
from carambola.events.records import Scoring, Seat, Table
from carambola.events.results import clear_result, record_result, record_seat
from carambola.events.rounds import pair_again
from carambola.events.standings import standings
from carambola.events.typed_results import Typed, is_score, read_line, with_score
from carambola.text import number, tr
from carambola_desktop.events.grid import Cell, Grid, Heading
from carambola_desktop.events.laptops import SendDialog, collect
from carambola_desktop.events.part import EventPart, empty
from carambola_desktop.events.questions import confirm_pairing_again, if_likely
from carambola_desktop.events.result_dialog import ResultDialog
from carambola_desktop.events.swap_dialog import SwapDialog
from carambola_desktop.events.table_matches import TableMatches
from carambola_desktop.events.tables_grid import TablesGrid
from carambola_desktop.look.icons import icon
from carambola_desktop.look.widgets import STRETCH, LabelRole, button, card, column, label, row, set_role
from carambola_desktop.page import Host

_SIDE_WIDTH = 280
_ANSWERS_LISTED = 5


class RoundsView(EventPart):
    typed = Signal()
    """A key was pressed in the line, and is about to be acted on."""

    def __init__(self, host: Host, event: Event, matches: TableMatches) -> None:
        super().__init__(host, event)
        self._matches = matches
        self.rounds = QTabBar(expanding=False, drawBase=False)
        self.rounds.setAccessibleName(tr("Rounds"))
        self.rounds.currentChanged.connect(self._turn)
        self.progress = label("", "muted")
        self.again = button(
            tr("Pair again"),
            self.pair_again,
            "quiet",
            icon_name="dice",
            tip=tr("Draws new lots for the tables that have no result."),
        )
        self.entry = QLineEdit(
            placeholderText=tr("Type a result, or a name to find its table"), clearButtonEnabled=True
        )
        self.entry.setAccessibleName(self.entry.placeholderText())
        self.entry.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.entry.setStyleSheet("font-size: 16px")
        self.entry.textChanged.connect(self._follow_typing)
        self.entry.returnPressed.connect(self._take_typed)
        self.answer = label("", "muted", wrap=True)
        self.grid = TablesGrid(self._take_score)
        self.grid.selectionModel().currentChanged.connect(self._offer)
        self.grid.opened.connect(self.edit_result)
        self.grid.cleared.connect(self.clear_result)
        self.grid.name_begun.connect(self._begin_typing)
        self.clash = label("", "warning", wrap=True)
        self.details = button(tr("Result and penalties…"), self.edit_result, icon_name="edit")
        self.swap = button(tr("Swap…"), self.swap_entrant, icon_name="swap")
        self.play = button(tr("Play this table"), self.play_table, icon_name="play")
        self.take = button(tr("Take the match's result"), self._take_match, icon_name="import")
        sending = tr("Writes this round's matches to a folder, for the tables' laptops.")
        self.send = button(tr("Send all tables…"), self.send_tables, icon_name="export", tip=sending)
        collecting = tr("Takes the results of the finished matches in that folder.")
        self.collect = button(tr("Collect"), self.collect_tables, icon_name="import", tip=collecting)
        self.ranking = Grid(tr("Standings"))
        self.ranking.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.ranking.setSelectionMode(Grid.SelectionMode.NoSelection)
        for key, run in ((Qt.Key.Key_Down, self._enter_grid), (Qt.Key.Key_Escape, lambda: empty(self.entry))):
            QShortcut(key, self.entry, run).setContext(Qt.ShortcutContext.WidgetShortcut)
        self._lay_out()

    @property
    def round(self) -> int:
        """The one on show."""
        return self.rounds.currentIndex() + 1

    def refresh(self) -> None:
        latest = last_round(self.state)
        turned = self.rounds.count() != latest
        with QSignalBlocker(self.rounds):
            while self.rounds.count() > latest:
                self.rounds.removeTab(latest)
            while self.rounds.count() < latest:
                self.rounds.setCurrentIndex(self.rounds.addTab(""))
        for index in range(latest):
            waiting = " •" if index + 1 < latest and unsettled(self.state, index + 1) else ""
            self.rounds.setTabText(index, wording.round_title(self.state, index + 1) + waiting)
        lines, names = standings(self.state), shown_names(self.state)
        self.ranking.fill(
            [Heading("", 36, align="centre"), Heading(tr("Standings")), Heading(tr("Pts"), 48, align="centre")],
            [
                [Cell(str(each.rank), "muted"), Cell(names[each.entrant.id]), Cell(number(each.points), bold=True)]
                for each in lines
            ],
        )
        if turned:
            self._turn()
        else:
            self._show_round()

    def pair_again(self) -> None:
        def draw() -> None:
            before = self._groups()
            if self.attempt(lambda: pair_again(self.document)) and self._groups() == before:
                text = tr("The new draw gave the same tables, as no other pairing is better. You can swap by hand.")
                self.host.tell(text)

        in_play = any(each.table.round == last_round(self.state) for each in self._matches.reports().values())
        confirm_pairing_again(self, self.state, in_play, draw)

    def send_tables(self) -> None:
        self.entry.setFocus()
        if to_send(self.state, self._round_at_hand()):
            SendDialog(self, self.host, self.document, self._round_at_hand()).open()
        else:
            self.host.tell(tr("Every table has its result."))

    def collect_tables(self) -> None:
        self.entry.setFocus()
        collect(self, self.host, self.document, self._round_at_hand())

    def edit_result(self) -> None:
        if table := self._act_on_table():
            ResultDialog(self, self.document, table).open()

    def clear_result(self) -> None:
        if table := self.grid.table:
            self.attempt(lambda: clear_result(self.document, table))

    def swap_entrant(self) -> None:
        if self.swap.isEnabled() and (table := self._act_on_table()):
            SwapDialog(self, self.document, table, self.grid.entrant).open()

    def play_table(self) -> None:
        if self.play.isEnabled() and (table := self._act_on_table()):
            self._matches.play(table)

    def _round_at_hand(self) -> int:
        return self.round if self.isVisible() else last_round(self.state)

    def _enter_grid(self) -> None:
        """At the table that the line names, or else at one that still waits for its result."""
        waiting, table = unsettled(self.state, self.round), self.grid.table
        if waiting and table not in waiting and not read_line(self.state, self.round, self.entry.text()).found:
            table = next((each for each in waiting if table and each.number > table.number), waiting[0])
            self.grid.go_to_seat(table, table.entrants[0])
        self.grid.setFocus()

    def _act_on_table(self) -> Table | None:
        """The selected one. The “1” that found it must not stay, to turn the next “2 5 3” into table 12's result."""
        empty(self.entry)
        return self.grid.table

    def _lay_out(self) -> None:
        heading = row(self.rounds, self.progress, self.again)
        heading.setStretch(0, 1)
        acting = row(self.details, self.swap, self.play, self.take, self.clash, STRETCH)
        acting.setStretch(4, 100)
        typing = column(row(self.entry, self.send, self.collect), self.answer, spacing=2)
        side = card(self.ranking)
        side.setFixedWidth(_SIDE_WIDTH)
        self.setLayout(row(card(heading, typing, self.grid, acting), side))
        self.setFocusProxy(self.entry)

    def _groups(self) -> set[frozenset[str]]:
        return {frozenset(table.entrants) for table in self.state.all(Table) if table.round == last_round(self.state)}

    def _turn(self) -> None:
        self._show_round()
        if self.grid.tables:
            first = next(iter(unsettled(self.state, self.round)), self.grid.tables[0])
            self.grid.go_to_seat(first, first.entrants[0])

    def _show_round(self) -> None:
        self.grid.show_round(self.state, self.round, self._matches.reports())
        games = [table for table in self.grid.tables if not table.is_bye]
        done = len(games) - len(unsettled(self.state, self.round))
        self.progress.setText(tr("Results: {done} of {total}").format(done=done, total=len(games)) if games else "")
        set_role(self.progress, "good" if done == len(games) else "muted")
        self.again.setVisible(0 < self.round == last_round(self.state))
        self.entry.setEnabled(self.round > 0)
        for each in (self.send, self.collect):
            each.setEnabled(done < len(games) or bool(sent_to(self.state, self.round)))
        self._show_answer(read_line(self.state, self.round, self.entry.text()))
        self._offer()

    def _offer(self) -> None:
        table = self.grid.table
        report = self._matches.reports().get(table.id) if table else None
        self.details.setEnabled(table is not None)
        self.swap.setEnabled(table is not None and not table.started)
        self.play.setEnabled(table is not None and not table.is_bye)
        self.take.setVisible(report is not None and report.is_news)
        self.clash.setText(
            wording.clash_text(self.grid.clashes[self.grid.line][:2], shown_names(self.state)) if table else ""
        )

    def _take_match(self) -> None:
        if self.grid.table:
            self._matches.take_from_open_match(self.grid.table)

    def _take_score(self, table: Table, seat: Seat, text: str) -> bool:
        if text.strip() and not is_score(text):
            self.host.tell(tr("“{text}” is not a score.").format(text=text), "warning")
            return False
        typed = with_score(seat, text)

        def record() -> None:
            if self.attempt(lambda: record_seat(self.document, table, typed)) and table.started and table.finished:
                replaced = tr("A recorded result was changed; Undo brings it back. It was: {result}")
                self.host.tell(replaced.format(result=wording.score_line(table, shown_names(self.state))), "warning")

        return if_likely(self, self.state, [typed], record)

    def _begin_typing(self, text: str) -> None:
        self.entry.setFocus()
        self.entry.setText(text)

    def _follow_typing(self) -> None:
        self.typed.emit()
        typed = read_line(self.state, self.round, self.entry.text())
        self._show_answer(typed)
        if typed.found:
            self.grid.go_to_seat(*typed.found[0])

    def _take_typed(self) -> None:
        self.typed.emit()
        found, seats, _ = read_line(self.state, self.round, self.entry.text())
        if seats is None:
            self.entry.selectAll()  # the next name replaces it
            return
        table = found[0][0].but(seats=seats)
        if not if_likely(self, self.state, seats, lambda: self._record(table)):
            self.entry.selectAll()

    def _record(self, table: Table) -> None:
        if self.attempt(lambda: record_result(self.document, table, table.seats)):
            empty(self.entry)
            self._say("✓ " + wording.result_line(self.state, table, shown_names(self.state)), "good")
            if not is_settled(table, self.state.get(Scoring), is_knock_out(self.state, table.round)):
                self.edit_result()

    def _show_answer(self, typed: Typed) -> None:
        names = shown_names(self.state)
        if typed.problem:
            self._say(typed.problem, "bad")
        elif not typed.found:
            scores = " ".join(("12", "8", "5", "0")[: event_game(self.state).table_size])
            example = tr(
                "For example “3 {scores}” for table 3, or “ana {scores}” with Ana's score first. F is a forfeit."
            )
            self._say(example.format(scores=scores), "muted")
        elif len(typed.found) > 1:
            places = [f"{names[id]}: {wording.table_title(table)}" for table, id in typed.found[:_ANSWERS_LISTED]]
            self._say("   ·   ".join(places + ["…"] * (len(typed.found) > _ANSWERS_LISTED)), "heading")
        elif typed.seats is None:
            self._say(wording.whereabouts(self.state, *typed.found[0], names), "heading")
        else:
            table = typed.found[0][0]
            ending = tr("Enter replaces the result that it has.") if table.started else tr("Enter records it.")
            line = wording.result_line(self.state, table.but(seats=typed.seats), names)
            self._say(f"{line} {ending}", "warning" if table.started else "heading")

    def _say(self, text: str, role: LabelRole) -> None:
        self.answer.setText(text)
        set_role(self.answer, role)
