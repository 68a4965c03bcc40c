"""The standings, and beside them why the selected entrant stands there."""

from collections.abc import Iterator, Mapping

from PySide6.QtWidgets import QWidget

from carambola.events import wording
from carambola.events.event import Event
from carambola.events.outcomes import Outcome
from carambola.events.queries import shown_clubs, shown_names
from carambola.events.records import Scoring
from carambola.events.standings import Line, standings
from carambola.events.standings_table import figures
from carambola.text import number, tr
from carambola_desktop.events.grid import Cell, Grid, Heading
from carambola_desktop.events.part import EventPart
from carambola_desktop.look.theme import MEDIUM
from carambola_desktop.look.widgets import STRETCH, card, clear, column, holder, label, row, scrolling
from carambola_desktop.page import Host

_SIDE_WIDTH = 380


class StandingsView(EventPart):
    def __init__(self, host: Host, event: Event) -> None:
        super().__init__(host, event)
        self.lines: list[Line] = []
        self.grid = Grid(tr("Standings"), tr("There are no entrants yet."))
        self.grid.selectionModel().currentRowChanged.connect(self._explain)
        self._reasons = column()
        self.side = card(scrolling(holder(column(self._reasons, STRETCH))))
        self.side.setFixedWidth(_SIDE_WIDTH)
        self.setLayout(row(card(self.grid), self.side))
        self.setFocusProxy(self.grid)

    def refresh(self) -> None:
        self.lines, names = standings(self.state), shown_names(self.state)
        columns, clubs = figures(self.state, self.lines), shown_clubs(self.state)
        headings = [Heading("", 44, align="centre"), Heading(tr("Entrant")), Heading(tr("Club"))]
        headings += (Heading(each.title, each.width, align="centre", tip=each.meaning) for each in columns)
        rows = [
            [
                Cell(str(line.rank), "accent", bold=True),
                Cell(names[line.entrant.id], "muted" if line.entrant.out_from else "text", bold=True),
                Cell(clubs[line.entrant.id], "muted"),
                *(Cell(each.of(line), bold=each is columns[0]) for each in columns),
            ]
            for line in self.lines
        ]
        self.grid.fill(headings, rows)
        self.side.setVisible(bool(rows))
        if self.grid.line < 0:
            self.grid.go_to(0, 1)
        self._explain()

    def _explain(self) -> None:
        clear(self._reasons)
        if 0 <= self.grid.line < len(self.lines):
            for widget in self._about(self.grid.line, shown_names(self.state)):
                self._reasons.addWidget(widget)

    def _about(self, place: int, names: Mapping[str, str]) -> Iterator[QWidget]:
        line = self.lines[place]
        yield label(f"{line.rank}. {names[line.entrant.id]}", "title", wrap=True)
        facts = (
            shown_clubs(self.state)[line.entrant.id],
            line.entrant.team,
            tr("Dropped out") if line.entrant.out_from else "",
        )
        if any(facts):
            yield label(" · ".join(filter(None, facts)), "muted", wrap=True)
        yield label(tr("Why this rank").upper(), "section")
        for upper, heading in ((place - 1, tr("Behind {name}")), (place, tr("Ahead of {name}"))):
            if 0 <= upper < len(self.lines) - 1:
                above, below = self.lines[upper : upper + 2]
                heading = tr("Shares the rank with {name}") if above.rank == below.rank else heading
                other = names[(above if below is line else below).entrant.id]
                reason = wording.why(above, below, self.state.get(Scoring))
                yield card(
                    label(heading.format(name=other), "heading", wrap=True),
                    label(reason, wrap=True),
                    role="inset",
                    spacing=2,
                )
        if line.games or line.after_cut:
            yield label(tr("Round by round").upper(), "section")
        for game in line.games:
            yield self._game(game, names, wording.signed(game.points - game.seat.penalty))
        for game in line.after_cut:
            yield self._game(game, names, "")

    def _game(self, game: Outcome, names: Mapping[str, str], points: str) -> QWidget:
        seats = sorted(game.table.seats, key=lambda seat: seat is not game.seat)
        scores = "" if game.table.is_bye else " – ".join(wording.score_text(seat) or "·" for seat in seats)
        title = f"{wording.round_title(self.state, game.table.round)}: {wording.verdict_text(game)} {scores}"
        remarks = [wording.rivals(game.table, game.seat.entrant, names)]
        remarks += [tr("Penalty: {points}").format(points=number(game.seat.penalty))] * bool(game.seat.penalty)
        remark = " · ".join(filter(None, remarks))
        heading = row(label(title), STRETCH, label(points, "heading"), spacing=MEDIUM)
        return holder(column(heading, label(remark, "muted", wrap=True) if remark else None, spacing=0))
