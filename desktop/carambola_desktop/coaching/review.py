"""The review: each side's chance through the match, luck beside decisions, and the turning points."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGridLayout, QLabel

from carambola.coaching.review import Review, Turning, reviewing
from carambola.engine.match import Match
from carambola.engine.setup import Setup
from carambola.text import number, percent, tr
from carambola_desktop.coaching.marks import Marks
from carambola_desktop.coaching.sheet import Sheet
from carambola_desktop.coaching.words import points, proposed
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.charts import new_chart
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.theme import SMALL, colours
from carambola_desktop.look.widgets import clear, label, tooltip

_LINES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_CHART_HEIGHT = 150
_BY_THE_DICE = 0.02


class ReviewSheet(Sheet):
    def __init__(self, desk: Desk, marks: Marks | None, open_match: Callable[[Match], object]) -> None:
        self.chart = new_chart(tr("Estimated chance of winning, by round"))
        self.chart.setFixedHeight(_CHART_HEIGHT)
        self._caption, self._table = label(self.chart.accessibleName(), "section", wrap=True), QGridLayout()
        self._table.setHorizontalSpacing(SMALL)
        self._table.setVerticalSpacing(2)
        self._table.setColumnStretch(1, 1)
        super().__init__(desk, marks, tr("Review"), tr("Try from here"), self._caption, self.chart, self._table)
        self._open_match = open_match
        self.review = Review()
        self.chosen: Turning | None = None
        self._cursor: Any = None

    def ask(self) -> None:
        match = self.desk.match
        self.review, self.chosen = Review(), None
        self._show_chart()
        clear(self._table)
        self.think(partial(reviewing, match.game.name, match.state, list(match.done)))

    def show_result(self, result: object) -> None:
        assert isinstance(result, Review)
        is_first, self.review = not self.review.dice, result
        if is_first:
            self._show_chart()
        self.show_progress(result.done)
        self._show_table()
        self._fill()
        self.go_button.setVisible(bool(result.chances))
        estimates = tr("The chances are the computer's estimates. Luck and choices are in points of that chance.")
        self.note.setText(
            estimates if result.chances else tr("With no board or no turns, only the dice can be judged.")
        )

    def choose(self, turning: Turning) -> None:
        self.chosen = turning
        self.desk.look_at(turning.deed)
        if self.marks:
            self.marks.point_out(turning.better or turning.played, turning.then)
        self._cursor.setValue(turning.deed)
        self._cursor.show()
        self._fill()

    def go(self) -> None:
        """In a match of its own, so that this one stays as it was played."""
        if self.chosen:
            state = self.desk.match.state_at(self.chosen.deed)
            state.update(Setup, event_table="", event_round=None)
            self._open_match(Match(self.desk.match.game, state))

    def put_away(self) -> None:
        super().put_away()
        if self.desk.looking_at is not None:
            self.desk.look_at(None)

    def _show_chart(self) -> None:
        chart, review, theme = self.chart, self.review, colours()
        chart.clear()
        for each in (chart, self._caption):
            each.setVisible(bool(review.chances))
        if not review.chances:
            return
        for team in review.dice:
            index = (self.desk.team_colour(team) or 0) % len(_LINES)
            pen = QPen(QColor(theme.teams[index]), 2, _LINES[index])
            pen.setCosmetic(True)
            chart.plot([each.get(team, 0.0) for each in review.chances], pen=pen, antialias=True)
        starts = [(review.rounds.index(round), str(round)) for round in sorted(set(review.rounds))]
        chart.getAxis("bottom").setTicks([starts])
        chart.getAxis("left").setTicks([[(each, percent(each)) for each in (0, 0.5, 1)]])
        chart.setRange(xRange=(0, max(len(review.chances) - 1, 1)), yRange=(-0.08, 1.08), padding=0.02)
        chart.showGrid(x=True, y=True, alpha=0.5)
        self._cursor = chart.addLine(x=0, pen=theme.text)
        self._cursor.hide()

    def _show_table(self) -> None:
        review = self.review
        clear(self._table)
        columns = [(tr("Passed"), tr("Its checks that succeeded, and in brackets how many were to be expected"))]
        if review.chances:
            columns.append((tr("Luck"), tr("What the dice gave it or took from it")))
            columns.append((tr("Choices"), tr("What it gave away where the computer sees a better action")))
        for place, (title, tip) in enumerate(columns, 2):
            self._table.addWidget(heading := label(title, "section"), 0, place, Qt.AlignmentFlag.AlignRight)
            heading.setToolTip(tooltip(tip))
        for line, (team, dice) in enumerate(review.dice.items(), 1):
            badge, name = QLabel(), ElidedLabel()
            badge.setPixmap(team_badge(self.desk.team_colour(team) or 0, 14))
            name.setText(self.desk.team_name(team))
            self._table.addWidget(badge, line, 0)
            self._table.addWidget(name, line, 1)
            figures = [f"{dice.passed}/{dice.rolled} ({number(dice.expected, 0 if dice.rolled > 20 else 1)})"]
            figures += [points(review.luck[team]), points(-review.lost[team])] if review.chances else []
            for place, figure in enumerate(figures, 2):
                self._table.addWidget(label(figure), line, place, Qt.AlignmentFlag.AlignRight)

    def _fill(self) -> None:
        commands = [
            Command(
                f"turning-{place}",
                self.desk.words.say(each.played.headline()),
                partial(self.choose, each),
                str(place),
                detail=self._account(each),
                checked=self.chosen is not None and each.deed == self.chosen.deed,
            )
            for place, each in enumerate(self.review.turnings, 1)
        ]
        self.choices.fill([CommandGroup(tr("Turning points"), commands)])
        self.go_button.setEnabled(self.chosen is not None)

    def _account(self, turning: Turning) -> str:
        desk, review = self.desk, self.review
        before, after = (percent(round(review.chances[turning.deed + nth][turning.team], 2)) for nth in (0, 1))
        moved = tr("Round {round}: {team} went from {before} to {after}.")
        parts = [
            moved.format(
                round=review.rounds[turning.deed], team=desk.team_name(turning.team), before=before, after=after
            )
        ]
        if abs(turning.luck) >= _BY_THE_DICE:
            parts.append(tr("Luck: {points}.").format(points=points(turning.luck)))
        if turning.better:
            better = proposed(desk, turning.better, desk.match.state_at(turning.deed))
            if better == desk.words.say(turning.played.headline()):
                better = tr("the same, but where the arrow shows")
            parts.append(tr("Better, by {points}: {action}.").format(points=points(turning.loss), action=better))
        if turning.then:
            parts.append(tr("Then: {action}.").format(action=desk.words.say(turning.then.headline())))
        return " ".join(parts)
