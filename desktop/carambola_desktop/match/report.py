"""The report of a match: a page or two to keep, and the whole log for those who want it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QDate, QLocale, QRectF
from PySide6.QtGui import QColor, QPainter

from carambola.engine.feats import BestThrow, Feats, Scoring
from carambola.engine.summary import Summary
from carambola.games import GAME_TITLES
from carambola.text import language, tr, trn
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_shape
from carambola_desktop.match.log_lines import house_legend, log_lines
from carambola_desktop.match.picture import throw_picture
from carambola_desktop.match.scoreboard import result_text
from carambola_desktop.match.still import board_picture
from carambola_desktop.printing import ink
from carambola_desktop.printing.report import Report
from carambola_desktop.printing.tables import Column, Row
from carambola_desktop.wording.phrasebook import capitalised, listed

_BOARD_PIXELS, _BOARD_POINTS, _THROW_POINTS, _BANNER_POINTS = 640, 330, 290, 46
_LEAST_BOARD_POINTS, _ROW_POINTS = 200, 17
_SIGNS = "●■◆▲"
"""Like each team's shape."""
_MOST_SCORER_ROWS, _MOST_HARM_ROWS = 6, 16
"""A longer table is given by team, so that the report keeps to two pages."""
Scorers = dict[tuple[str, str], list[Scoring]]
"""By team and piece."""


class MatchReport:
    def __init__(self, desk: Desk, summary: Summary, feats: Feats) -> None:
        self._desk, self._summary, self._feats = desk, summary, feats
        self._board = board_picture(desk.match, _BOARD_PIXELS)
        self._throw = throw_picture(desk, feats.best_throw.deeds) if feats.best_throw else None

    def build(self, *, with_log: bool = False) -> Report:
        report = Report(*self._titles())
        report.drawing(_BANNER_POINTS, self._paint_scores)
        self._add_rounds(report)
        self._add_scorers(report)
        if self._board:
            report.heading(tr("The final board") if self._summary.standing.finished else tr("The board"))
            report.image(self._board, _BOARD_POINTS, least=_LEAST_BOARD_POINTS)
        self._add_teams(report)
        if self._throw:
            report.heading(tr("Best throw"))
            report.image(self._throw, _THROW_POINTS)
        if with_log:
            self._add_log(report)
        return report

    def _titles(self) -> tuple[str, str]:
        desk, standing = self._desk, self._summary.standing
        teams, day = " – ".join(map(desk.team_name, standing.scores)), desk.setup.played_on
        game = tr(GAME_TITLES[desk.match.game.name])
        date = QLocale(language()).toString(QDate(day.year, day.month, day.day) if day else QDate.currentDate())
        date = date if day else tr("Printed on {date}").format(date=date)
        title = desk.setup.title if desk.setup.title not in ("", game) else teams
        return title, " · ".join((game, capitalised(date), result_text(desk, standing)))

    def _paint_scores(self, painter: QPainter, band: QRectF) -> None:
        standing, gap = self._summary.standing, 6
        width = (band.width() + gap) / max(len(standing.scores), 1) - gap
        for place, (team, score) in enumerate(standing.scores.items()):
            box = QRectF(band.left() + place * (width + gap), band.top(), width, band.height())
            colour = (self._desk.team_colour(team) or 0) % len(ink.PAPER.teams)
            painter.fillRect(box, QColor(ink.PAPER.accent_soft if team in standing.winners else ink.PAPER.window))
            sign = team_shape(colour, QRectF(box.left() + 8, box.center().y() - 6, 12, 12))
            painter.fillPath(sign, QColor(ink.PAPER.teams[colour]))
            figure = ink.Style(22, bold=True)
            name = box.adjusted(26, 2, -figure.width(str(score)) - 12, -2)
            ink.write(painter, name, self._desk.team_name(team), ink.Style(11, bold=True), middle=True)
            ink.write(painter, box.adjusted(0, 0, -8, 0), str(score), figure, "right", middle=True)

    def _team(self, team: str) -> str:
        return f"{_SIGNS[(self._desk.team_colour(team) or 0) % len(_SIGNS)]} {self._desk.team_name(team)}"

    def _add_rounds(self, report: Report) -> None:
        rounds = range(1, max(self._summary.standing.round, 1) + 1)
        report.heading(tr("Score by round"))
        report.table(
            [Column(tr("Team"), stretch=3), *(Column(str(each), "right", stretch=1) for each in rounds)],
            [[self._team(team), *map(str, totals)] for team, totals in self._summary.scores_by_round.items()],
        )

    def _add_scorers(self, report: Report) -> None:
        scorers: Scorers = defaultdict(list)
        for scoring in self._feats.scorings:
            scorers[scoring.team, scoring.who].append(scoring)
        if scorers:
            report.heading(tr("Scorers"))
            (self._add_scorers_by_team if len(scorers) > _MOST_SCORER_ROWS else self._add_each_scorer)(report, scorers)

    def _add_each_scorer(self, report: Report, scorers: Scorers) -> None:
        rows = [
            (
                self._desk.piece_name(who) if who else tr("The team as a whole"),
                self._team(team),
                self._what_for(scorings),
                ", ".join(dict.fromkeys(str(each.round) for each in scorings)),
                _points(scorings),
            )
            for (team, who), scorings in scorers.items()
        ]
        what_for = tr("What for") if any(row[2] for row in rows) else ""
        columns: list[Column | str] = [tr("Name"), tr("Team"), what_for, tr("Rounds"), Column(tr("Points"), "right")]
        report.table(columns, sorted(rows, key=lambda row: -row[-1]))

    def _add_scorers_by_team(self, report: Report, scorers: Scorers) -> None:
        parts: dict[str, list[str]] = {team: [] for team in self._summary.standing.scores}
        for (team, who), scorings in sorted(scorers.items(), key=lambda each: -_points(each[1])):
            name = self._desk.piece_name(who) if who else self._what_for(scorings) or tr("The team as a whole")
            parts[team].append(f"{name}\u00a0{_points(scorings)}")
        rows = [(self._team(team), " · ".join(each)) for team, each in parts.items() if each]
        report.table([Column(tr("Team"), stretch=1), Column(tr("Points"), stretch=3)], rows)

    def _what_for(self, scorings: Sequence[Scoring]) -> str:
        subjects = (self._desk.piece_name(each.subject) for each in scorings if each.subject)
        reasons = (self._desk.words.points_for(note) for each in scorings for note in each.notes)
        return ", ".join(dict.fromkeys(filter(None, (*subjects, *reasons))))

    def _add_teams(self, report: Report) -> None:
        """Whoever dealt or took harm has a line, and the others share one."""
        desk, dealt = self._desk, self._feats.dealt
        statuses = desk.match.game.statuses(desk.match.state)
        taken = {id: harm for id, _, harm in self._summary.harm}
        rows: list[Row] = []
        brief: list[Row] = []
        for team in self._summary.standing.scores:
            members = [id for id, status in statuses.items() if status.team == team]
            totals = (sum(each.get(id, 0) for id in members) for each in (dealt, taken))
            rows.append(Row([self._team(team), *map(str, totals), ""], ink.STRONG))
            tallies = (self._tally({id: each[id] for id in members if each.get(id)}) for each in (dealt, taken))
            brief += [Row(rows[-1].cells[:3], ink.STRONG), Row(["", *tallies])]
            involved = sorted((id for id in members if dealt[id] or id in taken), key=lambda id: -dealt[id])
            for id in involved:
                state = capitalised(desk.words.term("state", statuses[id].state))
                rows.append(Row([desk.piece_name(id), str(dealt[id] or "–"), str(taken.get(id, "–")), state]))
            if others := [desk.piece_name(id) for id in members if id not in involved]:
                rows.append(Row([listed(others), "–", "–", ""], ink.MUTED))
        report.keep_together((min(len(rows), _MOST_HARM_ROWS) + 3) * _ROW_POINTS)
        report.heading(tr("{harm} dealt and taken").format(harm=desk.ui.harm_title()))
        if len(rows) > _MOST_HARM_ROWS:
            report.table([tr("Team"), tr("Dealt"), tr("Taken")], brief)
            return
        numbers = Column(tr("Dealt"), "centre", 1), Column(tr("Taken"), "centre", 1)
        report.table([Column(tr("Name"), stretch=3), *numbers, Column(tr("At the end"), stretch=1)], rows)

    def _tally(self, amounts: Mapping[str, int]) -> str:
        most_first = sorted(amounts, key=lambda id: -amounts[id])
        return " · ".join(f"{self._desk.piece_name(id)}\u00a0{amounts[id]}" for id in most_first)

    def _add_log(self, report: Report) -> None:
        words = self._desk.words
        report.new_page()
        report.heading(tr("Log"))
        report.paragraph(house_legend(), ink.SMALL_PRINT)
        for deed in (each for each in self._desk.match.done if words.is_listed(each.headline)):
            report.paragraph(words.say_briefly(deed.headline), ink.STRONG, after=1)
            for line in log_lines(words, deed.entries):
                report.paragraph(f"· {line.text}", after=0)
                if line.details:
                    report.paragraph(" · ".join(line.details), ink.SMALL_PRINT, after=1)
            report.space(3)


def _points(scorings: Sequence[Scoring]) -> int:
    return sum(each.points for each in scorings)


def best_throw_text(desk: Desk, best: BestThrow | None) -> str:
    if best is None:
        return tr("No throw has struck anyone.")
    deed = desk.match.done[best.deeds - 1]
    struck, action = sorted(map(desk.piece_name, desk.match.game.struck(deed.entries))), desk.words.say(deed.headline)
    if not struck:
        return f"{tr('Round {round}').format(round=best.round)}: {action}."
    text = trn(
        "Round {round}: {action}. {n} piece struck: {names}.",
        "Round {round}: {action}. {n} pieces struck: {names}.",
        len(struck),
    )
    return text.format(round=best.round, action=action, names=listed(struck))
