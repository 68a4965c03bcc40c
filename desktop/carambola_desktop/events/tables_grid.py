"""A round's tables, in which scores are typed one after another."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QWidget

from carambola.engine.state import State
from carambola.events import wording
from carambola.events.clashes import Clash, Clashes, Fault
from carambola.events.outcomes import Verdict, outcomes
from carambola.events.queries import event_game, is_knock_out, shown_names, tables_of
from carambola.events.records import Scoring, Seat, Table
from carambola.events.typed_results import FORFEIT
from carambola.text import number, tr
from carambola_desktop.events.grid import Cell, Grid, Heading, Ink

_Hint = QAbstractItemDelegate.EndEditHint
_SCORE_KEYS = frozenset(f"0123456789-{FORFEIT}")
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ERASE = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class TablesGrid(Grid):
    """Between a table's number and its status, each seat has a score and a name. Two scores meet in the middle."""

    opened = Signal()
    cleared = Signal()
    name_begun = Signal(str)

    def __init__(self, on_score: Callable[[Table, Seat, str], bool]) -> None:
        super().__init__(tr("Tables"), tr("No round has been paired yet."))
        self._on_score = on_score
        self._refused = False
        self._places: list[list[Seat | None]] = []
        self.tables: list[Table] = []
        self.clashes: list[list[Clash]] = []
        self.setEditTriggers(
            Grid.EditTrigger.AnyKeyPressed | Grid.EditTrigger.DoubleClicked | Grid.EditTrigger.SelectedClicked
        )
        self.doubleClicked.connect(self._open_unless_editable)

    @property
    def table(self) -> Table | None:
        return self.tables[self.line] if 0 <= self.line < len(self.tables) else None

    @property
    def entrant(self) -> str:
        """The one under the cursor, or else the first at the current table."""
        places, place = self._places[self.line], (self.currentIndex().column() - 1) // 2
        seat = places[place] if 0 <= place < len(places) else None
        return seat.entrant if seat else self.tables[self.line].entrants[0]

    def show_round(self, state: State, round: int, in_play: Container[str]) -> None:
        """`in_play` has the ids of the tables whose match is open."""
        game, names = event_game(state), shown_names(state)
        self.tables = tables_of(state, round)
        self.clashes = list(map(Clashes(state, round).at, self.tables))
        self._places = [_by_place(table, list(game.goals), game.table_size) for table in self.tables]
        titles = [tr(title) for title in game.goals.values()] or [tr("Entrant"), tr("Opponent")]
        seats = [heading for title in titles for heading in (Heading("", 46, "centre"), Heading(title))]
        if len(titles) == 2:
            seats[:2] = Heading(titles[0], align="right"), seats[0]
        named = any(wording.table_remark(state, table) for table in self.tables)
        headings = [
            Heading(tr("Table"), 150) if named else Heading(tr("Table"), 50, "centre"),
            *seats,
            Heading("", 130),
        ]
        rows = zip(self.tables, self._places, self.clashes, strict=True)
        self.fill(headings, [self._row(state, names, *each, each[0].id in in_play) for each in rows])

    def go_to_seat(self, table: Table, entrant: str) -> None:
        line = [each.id for each in self.tables].index(table.id)
        first = 1 + 2 * [seat and seat.entrant for seat in self._places[line]].index(entrant)
        self.go_to(line, first if self.cells.rows[line][first].change else first + 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.table is None or self.state() is Grid.State.EditingState:
            super().keyPressEvent(event)
        elif event.key() in _ENTER:
            self.opened.emit()
        elif event.key() in _ERASE:
            self.cleared.emit()
        elif event.text().lower() in _SCORE_KEYS:
            self.go_to_seat(self.table, self.entrant)
            super().keyPressEvent(event)
        elif event.text().isalpha():
            self.name_begun.emit(event.text())
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: _Hint) -> None:
        """Enter and Tab go on to the next score, unless this one was refused."""
        super().closeEditor(editor, _Hint.NoHint)
        step = {_Hint.SubmitModelCache: 1, _Hint.EditNextItem: 1, _Hint.EditPreviousItem: -1}.get(hint, 0)
        if step and not self._refused and (index := self._next_score(step)):
            self.go_to(index.row(), index.column())
        self._refused = False

    def _open_unless_editable(self, index: QModelIndex) -> None:
        if self.cells.cell(index).change is None:
            self.opened.emit()

    def _next_score(self, step: int) -> QModelIndex | None:
        """A table is filled in before the next is begun, and recorded ones are passed over.

        A win by forfeit, like a bye, needs no score.
        """
        here = (self.line, self.currentIndex().column())
        scores = [
            (line, column, cell.text)
            for line, cells in enumerate(self.cells.rows)
            for column, cell in enumerate(cells)
            if cell.change and ((cell.text and line == self.line) or not self.tables[line].finished)
        ]
        ahead = [score for score in scores[::step] if (score[:2] > here if step > 0 else score[:2] < here)]
        missing = [score for score in (*ahead, *scores) if score[0] == self.line and score[:2] != here and not score[2]]
        found = (missing if step > 0 else []) + ahead
        return self.cells.index(*found[0][:2]) if found else None

    def _take(self, table: Table, seat: Seat, text: str) -> bool:
        self._refused = not self._on_score(table, seat, text)
        return not self._refused

    def _row(
        self,
        state: State,
        names: Mapping[str, str],
        table: Table,
        places: Sequence[Seat | None],
        clashes: Sequence[Clash],
        in_play: bool,
    ) -> list[Cell]:
        knock_out = is_knock_out(state, table.round)
        verdicts = {each.seat.entrant: each.verdict for each in outcomes(table, state.get(Scoring), knock_out)}
        cells = [Cell("–" if table.is_bye else wording.table_label(state, table), "accent", bold=True)]
        for seat in places:
            if seat is None:
                cells += [Cell(), Cell()]
                continue
            own = [clash for clash in clashes if seat.entrant in clash.entrants and clash.fault is not Fault.SAME_TABLE]
            name, won = names[seat.entrant], verdicts.get(seat.entrant) is Verdict.WIN
            penalty = tr("Penalty: {points}").format(points=number(seat.penalty)) if seat.penalty else ""
            tip = "\n".join(filter(None, (name, wording.clash_text(own, names), penalty)))
            name += f" ({number(-seat.penalty)})" if seat.penalty else ""
            score = wording.score_text(seat)
            cells += [
                Cell(
                    score,
                    "bad" if seat.forfeit else "text",
                    won,
                    change=partial(self._take, table, seat),
                    outline="" if table.is_bye else "line" if table.finished or score else "faint",
                ),
                Cell(name, "warning" if own else "text", won, "warning_soft" if own else "", tip),
            ]
        if len(places) == 2:
            cells[1:3] = cells[2], cells[1]
        level = knock_out and Verdict.DRAW in verdicts.values()
        return [*cells, _status(table, clashes, names, in_play, level)]


def _by_place(table: Table, goals: Sequence[str], size: int) -> list[Seat | None]:
    if goals:
        return [next((seat for seat in table.seats if seat.goal == goal), None) for goal in goals]
    return [*table.seats, *[None] * (size - len(table.seats))]


def _status(table: Table, clashes: Sequence[Clash], names: Mapping[str, str], in_play: bool, level: bool) -> Cell:
    if level:
        return Cell(tr("Who goes through?"), "bad")
    if clashes and (not table.started or clashes[0].fault is Fault.NOT_THROUGH):
        ink: Ink = "muted" if clashes[0].fault is Fault.SAME_TABLE else "warning"
        return Cell(tr(wording.CLASH_LABELS[clashes[0].fault]), ink, tip=wording.clash_text(clashes, names))
    if table.is_bye:
        return Cell(tr("Bye"), "muted")
    return (
        Cell("✓", "good", tip=tr("The result is in.")) if table.finished else Cell(tr("Match open") * in_play, "accent")
    )
