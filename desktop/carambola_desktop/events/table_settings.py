"""The settings of an event's pairing, its tables' names and its rounds' scenarios."""

from typing import Any

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from carambola.events.entrants import tidy
from carambola.events.games import EVENT_GAMES
from carambola.events.records import MOST_ROUNDS, Details, System
from carambola.text import tr
from carambola_desktop.look.forms import FlagInput, Form, NumberInput, PickInput
from carambola_desktop.look.theme import MEDIUM
from carambola_desktop.look.widgets import STRETCH, card, clear, column, holder, label, row, scrolling


class TableSettings(QWidget):
    def __init__(self, details: Details) -> None:
        super().__init__()
        self._game = EVENT_GAMES[details.game]
        self._chosen = dict(enumerate(details.scenarios, 1))
        in_advance = tr("Tables do not follow the standings, so the whole fixture list can be printed.")
        self.pairing = Form(
            [
                NumberInput("clubs_apart", tr("Rounds in which clubs are kept apart"), high=MOST_ROUNDS),
                FlagInput("third_place", tr("A game for third place")),
                FlagInput("drawn_in_advance", tr("Draw the fixtures in advance"), in_advance),
            ],
            dict(details),
        )
        self.names = QPlainTextEdit("\n".join(details.table_names), tabChangesFocus=True)
        self.names.setAccessibleName(tr("Names of the tables"))
        self.names.setPlaceholderText(tr("One to a line, from table 1 on"))
        self.scenarios = Form([])
        self._place = column()
        fixed = label(
            tr("To keep someone at one table, type its number beside their name in Entrants."), "muted", wrap=True
        )
        cards = [
            card(label(tr("Pairing"), "heading"), self.pairing, STRETCH),
            card(label(self.names.accessibleName(), "heading"), self.names, fixed),
        ]
        if self._game.scenarios:
            cards.append(card(label(tr("Scenarios"), "heading"), scrolling(holder(column(self._place, STRETCH)))))
        sides = row(*cards, spacing=MEDIUM)
        for place in range(len(cards)):
            sides.setStretch(place, 1)
        self.setLayout(sides)

    def suit(self, details: Details, rounds: int) -> None:
        """To the format as it now stands, with that many rounds, the knock-out's included."""
        has_knock_out = bool(details.cut) or details.system is System.KNOCK_OUT
        self.pairing.show_input("third_place", self._game.table_size == 2)
        self.pairing.editors["third_place"].widget.setEnabled(has_knock_out)
        self.pairing.show_input("drawn_in_advance", details.system is System.LEAGUE)
        self._chosen = self._scenarios()
        options = [("", tr("No scenario")), *((id, tr(title)) for id, title in self._game.scenarios.items())]
        inputs = [
            PickInput(str(round), tr("Round {round}").format(round=round), options=options)
            for round in range(1, rounds + 1 if self._game.scenarios else 0)
        ]
        self.scenarios = Form(inputs, {str(round): id for round, id in self._chosen.items()})
        clear(self._place)
        self._place.addWidget(self.scenarios)

    def values(self) -> dict[str, Any]:
        """Fields of the event's details."""
        chosen = {round: id for round, id in self._scenarios().items() if id}
        return self.pairing.values() | {
            "table_names": tuple(map(tidy, self.names.toPlainText().rstrip().splitlines())),
            "scenarios": tuple(chosen.get(round, "") for round in range(1, max(chosen, default=0) + 1)),
        }

    def _scenarios(self) -> dict[int, str]:
        return self._chosen | {int(round): id for round, id in self.scenarios.values().items()}
