"""Starting an event. Everything here can be changed later."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from carambola.events.entrants import SignUp, add_entrants
from carambola.events.event import new_event, usual_details
from carambola.events.games import EVENT_GAMES
from carambola.events.sign_ups import typed_sign_ups
from carambola.events.wording import entrant_count, scoring_origin
from carambola.text import tr
from carambola_desktop.events.importing import game_picker, import_results, spreadsheet_kinds
from carambola_desktop.events.settings import DetailsForm
from carambola_desktop.look.dialogs import Dialog, choose_file
from carambola_desktop.look.forms import PickInput
from carambola_desktop.look.theme import MEDIUM
from carambola_desktop.look.widgets import STRETCH, button, card, clear, column, label, row
from carambola_desktop.match.known_teams import known_rosters
from carambola_desktop.page import Host
from carambola_desktop.problems import problem_with


class NewEventDialog(Dialog):
    def __init__(self, parent: QWidget, host: Host) -> None:
        self._host, self._parent = host, parent
        self.game = game_picker(next(iter(EVENT_GAMES)))
        self.form = self._form_for_game({"date": QDate.currentDate().toPython()})
        self.game.setMinimumWidth(self.form.editors["title"].widget.minimumWidth())
        self._place = column(self.form)
        self._origin = label("", "muted", wrap=True)
        self.names = QPlainTextEdit(tabChangesFocus=True)
        self.names.setAccessibleName(tr("Entrants"))
        self.names.setPlaceholderText(tr("One to a line: name, club, team"))
        self._count = label("", "muted")
        hint = label(tr("A name is enough. You can add more later, or import a sign-up sheet."), "muted", wrap=True)
        sides = row(
            card(row(label(tr("Game")), STRETCH, self.game), self._place, self._origin, STRETCH),
            card(row(label(tr("Entrants"), "heading"), STRETCH, self._count), self.names, hint),
            spacing=MEDIUM,
        )
        sides.setStretch(0, 5)
        sides.setStretch(1, 4)
        taking_over = button(tr("Take over from a results sheet…"), self._choose_results, "quiet", icon_name="import")
        super().__init__(
            parent,
            tr("New event"),
            sides,
            accept=tr("Create the event"),
            on_accept=lambda: problem_with(self._create),
            beside=(taking_over, STRETCH),
        )
        self.setMinimumWidth(940)
        self.game.currentIndexChanged.connect(self._change_game)
        self.names.textChanged.connect(lambda: self._count.setText(entrant_count(len(self._sign_ups()))))
        self._show_origin()
        self.form.editors["title"].widget.setFocus()

    def _show_origin(self) -> None:
        self._origin.setText(scoring_origin(self.game.value(), self.form.values()["scoring"]))

    def _sign_ups(self) -> list[SignUp]:
        return typed_sign_ups(self.names.toPlainText())

    def _form_for_game(self, kept: Mapping[str, object]) -> DetailsForm:
        presets = [(each.scoring, tr(each.title)) for each in EVENT_GAMES[self.game.value()].presets]
        details = usual_details(self.game.value()).but(limit=EVENT_GAMES[self.game.value()].limit.usual, **kept)
        form = DetailsForm(details, PickInput("scoring", tr("Scoring"), options=presets))
        form.changed.connect(self._show_origin)
        return form

    def _change_game(self) -> None:
        self.form = self._form_for_game({name: self.form.values()[name] for name in ("title", "date", "venue")})
        clear(self._place)
        self._place.addWidget(self.form)
        self._show_origin()
        for before, after in pairwise([self.game, *(editor.widget for editor in self.form.editors.values())]):
            self.setTabOrder(before, after)

    def _create(self) -> None:
        event = new_event(self.form.details(), self.form.values()["scoring"].but(bye_as_winners=True))
        add_entrants(event, self._sign_ups(), known_rosters(self._host, self.game.value()))
        self._host.show_document(event)

    def _choose_results(self) -> None:
        choose_file(self, tr("Take over an event from its results"), spreadsheet_kinds(), self._take_over)

    def _take_over(self, path: Path) -> None:
        self.reject()
        import_results(self._parent, self._host, path)
