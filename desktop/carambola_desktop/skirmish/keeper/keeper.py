"""The skirmish's part of the scorekeeper."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from carambola.engine.state import State
from carambola.skirmish import edits
from carambola.skirmish.activations import waiting
from carambola.skirmish.pieces import Figure, Objective
from carambola.skirmish.rounds import EndMatch, next_bag
from carambola.skirmish.scenarios.objectives import holder_of
from carambola.skirmish.turn import Phase, Turn, takes_turns
from carambola.text import tr, trn
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import STRETCH, clear, column, label, row
from carambola_desktop.scorekeeper.keeper import Keeper
from carambola_desktop.skirmish.intent import Intent
from carambola_desktop.skirmish.keeper.card import CharacterCard
from carambola_desktop.skirmish.keeper.entries import Entries
from carambola_desktop.skirmish.wording import term

_BEFORE_THE_GAP = 100
"""The cards grow to their full height before any room is left under them."""
_DAMAGE_KEYS = {"+": 1, "=": 1, "-": -1}


class SkirmishKeeper(Keeper):
    end_match = EndMatch()

    def __init__(self, intent: Intent) -> None:
        self.desk, self._entries = intent.desk, Entries(intent)

    def sheet(self, team: str) -> QWidget:
        return Cards(self._entries, team)

    def start_counting(self, state: State) -> None:
        edits.start_counting(state)

    def remarks(self, team: str) -> Sequence[str]:
        state = self.desk.state
        turn = state.get(Turn)
        if not takes_turns(state) or turn.phase is Phase.OVER:
            return []
        held = sum(holder_of(state, each) == team for each in state.all(Objective))
        remarks = [trn("{n} objective", "{n} objectives", held)] if held else []
        if turn.phase is Phase.ACTION:
            remarks.append(trn("{n} to activate", "{n} to activate", len(waiting(state, team))))
        if turn.phase is Phase.ACTION and turn.passes.get(team):
            remarks.append(trn("{n} pass", "{n} passes", turn.passes[team]))
        return [*remarks, trn("{n} in the bag", "{n} in the bag", next_bag(state).get(team, 0))]

    def banner(self) -> QWidget:
        return _PhaseName(self.desk)

    def handle_key(self, event: QKeyEvent) -> bool:
        figure, amount = self.desk.state.find(Figure, self.desk.selected), _DAMAGE_KEYS.get(event.text())
        if figure and amount:
            self._entries.hurt(figure.id, amount)
        return bool(figure and amount)


class Cards(QWidget):
    def __init__(self, entries: Entries, team: str) -> None:
        super().__init__()
        self.desk, self.team, self._entries = entries.desk, team, entries
        self.cards: dict[str, CharacterCard] = {}
        self._column = column(spacing=TINY)
        self._nobody = label(tr("This side has no characters. Add them in “Set by hand”."), "muted", wrap=True)
        layout = column(self._column, self._nobody, STRETCH, spacing=0)
        layout.setStretch(0, _BEFORE_THE_GAP)
        self.setLayout(layout)
        self.desk.changed.connect(self._refresh)
        self.desk.selection_changed.connect(self._follow_intent)
        self.desk.controls_changed.connect(self._follow_intent)
        self._refresh()

    def _refresh(self) -> None:
        ids = [figure.id for figure in self.desk.state.all(Figure) if figure.team == self.team]
        if ids != list(self.cards):
            clear(self._column)
            self.cards = {id: CharacterCard(self._entries, id) for id in ids}
            for card in self.cards.values():
                self._column.addWidget(card)
        self._nobody.setVisible(not ids)
        for card in self.cards.values():
            card.refresh()

    def _follow_intent(self) -> None:
        for id, card in self.cards.items():
            if self.desk.state.find(Figure, id):
                card.follow_intent()


class _PhaseName(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self._name = desk, label("", "chip")
        self.setLayout(row(self._name))
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state, step = self.desk.state, self.desk.step
        turn = state.get(Turn)
        name = term("phase", turn.phase)
        if step and turn.phase is Phase.ACTION and turn.acting is None:
            name = tr("Power and Initiative")
        self._name.setText(name)
        self._name.setVisible(takes_turns(state) and turn.phase is not Phase.OVER)
