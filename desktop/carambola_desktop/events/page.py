"""The page from which an event is run."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy, QStackedWidget, QTabBar

from carambola.engine.game import Roster
from carambola.engine.values import Record
from carambola.events import wording
from carambola.events.event import Event
from carambola.events.matches import team_of
from carambola.events.progress import Next, is_over, next_step, unsettled
from carambola.events.queries import is_knock_out, last_round, scenario_title, shown_names
from carambola.events.records import Entrant
from carambola.events.rounds import pair_next_round
from carambola.events.standings import champions
from carambola.games import GAME_TITLES
from carambola.room import reports
from carambola.text import tr, trn
from carambola_desktop.events.clock_bar import ClockBar
from carambola_desktop.events.entrants_view import EntrantsView
from carambola_desktop.events.menus import EventMenus
from carambola_desktop.events.part import EventPart, attempt
from carambola_desktop.events.projector import projector_for
from carambola_desktop.events.questions import ask_about_no_shows
from carambola_desktop.events.room.controls import RoomControls
from carambola_desktop.events.rounds_view import RoundsView
from carambola_desktop.events.settings import SettingsDialog
from carambola_desktop.events.standings_view import StandingsView
from carambola_desktop.events.table_matches import TableMatches
from carambola_desktop.look.dialogs import confirm
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import LARGE, MEDIUM, SMALL
from carambola_desktop.look.widgets import STRETCH, button, column, literal, row, set_role
from carambola_desktop.page import Host, Page

_TICK_MS = 250


class EventPage(Page):
    icon_name = "trophy"

    def __init__(self, host: Host, event: Event) -> None:
        super().__init__(host, event)
        self.tournament = event
        """`event` is taken by Qt."""
        self.matches = TableMatches(self, host, event)
        self.entrants = EntrantsView(host, event)
        self.rounds = RoundsView(host, event, self.matches)
        self.standings = StandingsView(host, event)
        self.parts: tuple[EventPart, ...] = (self.entrants, self.rounds, self.standings)
        self.clock = ClockBar(host, event)
        self.projector = projector_for(event)
        self.heading, self.summary = ElidedLabel("", "title"), ElidedLabel("", "muted")
        self.pair = button("", self._go_on)
        self.extra = button(tr("Pair an extra round"), lambda: self.pair_next(extra=True), "quiet")
        self.tabs, self._stack = QTabBar(expanding=False, drawBase=False), QStackedWidget()
        self.event_menus = EventMenus(self, self.rounds)
        self.room = RoomControls(self, host, event)
        self.room.add_to(self.event_menus.general, self.event_menus.round, self.event_menus.output)
        self.room.sharing_changed.connect(self.projector.update)
        self.rounds.typed.connect(self.room.hold_requests)
        self._answer_menus()
        self._lay_out()
        self.tabs.setCurrentIndex(2 if is_over(event.state) else min(last_round(event.state), 1))
        self.tabs.currentChanged.connect(self._change_part)
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self.tick)
        self._ticker.start()
        self.refresh()
        self.projector.owner = self

    @property
    def front(self) -> EventPart:
        return self.parts[self.tabs.currentIndex()]

    def title(self) -> str:
        return wording.event_title(self.document.state)

    def refresh(self) -> None:
        self.room.hold_requests()
        if self.heading.text() != self.title():
            self.heading.setText(self.title())
            self.title_changed.emit()
        self.summary.setText(wording.dotted(*self._facts()))
        self._offer_next_step()
        self._stack.setCurrentWidget(self.front)
        self.setFocusProxy(self.front)
        for part in (self.front, self.clock, self.projector, self.room):
            part.refresh()
        self.event_menus.refresh(on_rounds=self.front is self.rounds)

    def describe_undo(self) -> str:
        return wording.deed_text(self.document.done[-1].headline) if self.document.done else ""

    def menus(self) -> Sequence[QMenu]:
        return self.event_menus.general, self.event_menus.round

    def quick_throw_context(self) -> tuple[str, Record, Sequence[Roster]]:
        """The teams of the selected table come first."""
        event, table = self.tournament, self.rounds.grid.table if self.front is self.rounds else None
        ids = [*(table.entrants if table else ()), *(entrant.id for entrant in event.state.all(Entrant))]
        teams = {team.name: team for id in ids if (team := team_of(event, id))}
        return event.details.game, event.house_rules, list(teams.values())

    def release(self) -> None:
        super().release()
        self._ticker.stop()
        self.room.release()
        if self.projector.owner is self:
            self.projector.owner = None
            self.projector.close()
            self.projector.deleteLater()

    def tick(self) -> None:
        """It goes on while other pages are in front."""
        self.clock.keep_time()
        self.clock.tick()
        self.projector.tick()
        self.matches.collect()

    def show_part(self, part: EventPart) -> None:
        self.tabs.setCurrentIndex(self.parts.index(part))
        part.setFocus()

    def start_typing(self) -> None:
        self.show_part(self.rounds)
        self.rounds.entry.selectAll()

    def pair_next(self, *, extra: bool = False) -> None:
        state = self.document.state
        waiting = len(unsettled(state, last_round(state)))
        if waiting and (extra or next_step(state) is Next.ROUND):
            text = trn(
                "{n} table has no result yet. It can be typed later, but will not count for this pairing.",
                "{n} tables have no result yet. They can be typed later, but will not count for this pairing.",
                waiting,
            )
            if sent := len(reports.queue(state)):
                text += "\n\n" + trn(
                    "{n} result from a phone is waiting to be accepted.",
                    "{n} results from phones are waiting to be accepted.",
                    sent,
                )
            confirm(self, tr("Pair the next round"), text, tr("Pair anyway"), lambda: self._pair(extra))
        else:
            self._pair(extra)

    def edit_settings(self) -> None:
        SettingsDialog(self, self.tournament).open()

    def toggle_projector(self) -> None:
        if self.projector.isVisible():
            self.projector.close()
        else:
            self.projector.show_beside(self.window())

    def showEvent(self, event: QShowEvent) -> None:
        """Matches may have been opened or ended, and teams added, while it was behind."""
        super().showEvent(event)
        self.matches.collect()
        self.front.refresh()
        if not event.spontaneous():
            QTimer.singleShot(0, self, self.setFocus)  # after the dialog that led here has given the focus back

    def _answer_menus(self) -> None:
        menus = self.event_menus
        menus.part_chosen.connect(lambda place: self.show_part(self.parts[place]))
        menus.sign_ups_wanted.connect(self.entrants.choose_sheet)
        menus.lists_wanted.connect(self.entrants.choose_list_files)
        menus.settings_wanted.connect(self.edit_settings)
        menus.projector_toggled.connect(self.toggle_projector)
        menus.showing_chosen.connect(self.projector.choose)
        menus.pairing_wanted.connect(lambda extra: self.pair_next(extra=extra))
        menus.typing_wanted.connect(self.start_typing)
        menus.match_file_wanted.connect(self.matches.choose_file)
        menus.clock_toggled.connect(self.clock.start_or_pause)

    def _go_on(self) -> None:
        if next_step(self.document.state) is Next.END:
            self.show_part(self.standings)
        else:
            self.pair_next()

    def _pair(self, extra: bool) -> None:
        def pair() -> None:
            if attempt(self.host, lambda: pair_next_round(self.tournament, extra=extra)):
                self.start_typing()

        ask_about_no_shows(self, self.tournament, pair)

    def _change_part(self) -> None:
        self.refresh()
        if not self.tabs.hasFocus():
            self.front.setFocus()

    def _lay_out(self) -> None:
        parts = (("team", tr("Entrants")), ("swap", tr("Rounds")), ("trophy", tr("Standings")))
        for part, (icon_name, title) in zip(self.parts, parts, strict=True):
            self.tabs.addTab(icon(icon_name), title)
            self._stack.addWidget(part)
        self.tabs.setAccessibleName(tr("Event"))
        for each in (self.heading, self.summary):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        output = button(tr("Print and export"), role="quiet", icon_name="print")
        output.clicked.connect(lambda: self.event_menus.output.popup(output.mapToGlobal(output.rect().bottomLeft())))
        projector = button(tr("Projector"), self.toggle_projector, "quiet", icon_name="screen")
        settings = button(tr("Settings"), self.edit_settings, "quiet", icon_name="settings")
        top = row(column(self.heading, self.summary, spacing=0), self.clock, self.extra, self.pair, spacing=LARGE)
        top.setStretch(0, 1)
        tools = row(self.tabs, STRETCH, self.room.buttons, projector, output, settings)
        layout = column(top, tools, self._stack, spacing=SMALL)
        layout.setContentsMargins(MEDIUM, SMALL, MEDIUM, MEDIUM)
        self.setLayout(layout)
        used_in_passing = (output, projector, settings, self.room.share_button, self.room.queue_button)
        for tool in (*used_in_passing, *self.clock.findChildren(QAbstractButton)):
            tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard where results are typed

    def _facts(self) -> list[str]:
        state, details = self.document.state, self.tournament.details
        facts = [tr(GAME_TITLES[details.game]), tr(wording.SYSTEMS[details.system])]
        facts.append(wording.entrant_count(len(state.all(Entrant))))
        if is_over(state):
            first = [shown_names(state)[id] for id in champions(state)]
            facts.append(tr("First place: {names}").format(names=", ".join(first)))
        elif latest := last_round(state):
            facts += wording.round_of_rounds(state, latest), scenario_title(state, latest)
        return [*facts, wording.date_text(details.date), details.venue]

    def _offer_next_step(self) -> None:
        state = self.document.state
        step, latest = next_step(state), last_round(state)
        if step is Next.END:
            text = tr("Final standings")
        elif step is Next.CUT:
            text = tr("Start the knock-out")
        else:
            text = tr("Pair round {round}").format(round=latest + 1)
        self.pair.setText(literal(text))
        self.pair.setAccessibleName(text)
        self.pair.setEnabled(step is not Next.END or is_over(state))
        self.extra.setVisible(is_over(state) and not is_knock_out(state, latest))
        set_role(self.pair, "" if unsettled(state, latest) else "primary")
