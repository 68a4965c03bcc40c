"""The summary of a match, on screen and as a PDF with the log."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QLabel, QTableView, QWidget

from carambola.engine.summary import Summary, summarise
from carambola.games import GAME_TITLES
from carambola.text import tr, trn
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.theme import MEDIUM, SMALL, TINY
from carambola_desktop.look.widgets import STRETCH, button, card, column, label, row
from carambola_desktop.match.score_chart import SYMBOLS, printed_chart, score_chart
from carambola_desktop.match.scoreboard import result_text
from carambola_desktop.page import Host
from carambola_desktop.printing import ink
from carambola_desktop.printing.dialog import PrintDialog
from carambola_desktop.printing.report import Report
from carambola_desktop.printing.tables import Column
from carambola_desktop.wording.phrasebook import capitalised, listed

_CHART_POINTS = 170


class SummaryDialog(Dialog):
    def __init__(self, desk: Desk, host: Host) -> None:
        self.desk = desk
        self.summary = summary = summarise(desk.match)
        self.chart = score_chart(desk, summary)
        scores = row(*(self._score(team, points) for team, points in summary.standing.scores.items()))
        left = card(label(tr("Score by round"), "section"), self.chart, margin=SMALL)
        nobody = None if summary.harm else label(tr("Nobody was hurt."), "muted")
        table = self._harm_table() if summary.harm else STRETCH
        right = card(label(desk.ui.harm_title(), "section"), nobody, table, margin=SMALL)
        middle = row(left, right)
        middle.setStretch(0, 1)
        middle.setStretch(1, 1)
        chain = card(label(tr("Longest chain"), "section"), label(chain_text(desk, summary), wrap=True), spacing=TINY)
        body = column(scores, middle, chain)
        body.setStretch(1, 1)
        export = button(
            tr("Export PDF or print…"),
            lambda: PrintDialog(self, host, match_report(desk, summary)).open(),
            icon_name="print",
        )
        title = result_text(desk, summary.standing)
        super().__init__(desk.widget, title, body, accept=tr("Close"), beside=(export, STRETCH))
        self.resize(960, 600)
        self.accept_button.setFocus()

    def _score(self, team: str, points: int) -> QWidget:
        badge = QLabel()
        badge.setPixmap(team_badge(self.desk.team_colour(team) or 0, 16))
        line = row(badge, ElidedLabel(self.desk.team_name(team), "heading"), label(str(points), "display"))
        line.setStretch(1, 1)
        line.setContentsMargins(MEDIUM, 0, MEDIUM, 0)
        result = card(line, margin=TINY)
        if team in self.summary.standing.winners:
            result.setProperty("role", "acting")
        return result

    def _harm_table(self) -> QTableView:
        table = QTableView()
        model = QStandardItemModel(table)
        model.setHorizontalHeaderLabels([tr("Name"), self.desk.ui.harm_title(), tr("At the end")])
        for (_, status, _), (name, _, *rest) in zip(self.summary.harm, harm_rows(self.desk, self.summary), strict=True):
            badge = QIcon(team_badge(self.desk.team_colour(status.team) or 0, 16))
            model.appendRow([QStandardItem(badge, name), *map(QStandardItem, rest)])
        table.setModel(model)
        table.setAccessibleName(self.desk.ui.harm_title())
        table.setProperty("role", "bare")
        table.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.verticalHeader().hide()
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        return table


def harm_rows(desk: Desk, summary: Summary) -> list[tuple[str, str, str, str]]:
    return [
        (
            desk.piece_name(id),
            desk.team_name(status.team or ""),
            str(harm),
            capitalised(desk.words.term("state", status.state)),
        )
        for id, status, harm in summary.harm
    ]


def chain_text(desk: Desk, summary: Summary) -> str:
    if (chain := summary.longest_chain) is None:
        return tr("No throw has struck anyone.")
    text = trn(
        "Round {round}: {action}. {n} piece struck: {names}.",
        "Round {round}: {action}. {n} pieces struck: {names}.",
        len(chain.pieces),
    )
    names = listed([desk.piece_name(id) for id in chain.pieces])
    return text.format(round=chain.round, action=desk.words.say(chain.headline), names=names)


def match_report(desk: Desk, summary: Summary) -> Report:
    game = tr(GAME_TITLES[desk.match.game.name])
    report = Report(desk.setup.title or game, f"{game} · {result_text(desk, summary.standing)}")
    rounds = range(1, max(summary.standing.round, 1) + 1)
    report.heading(tr("Score by round"))
    report.table(
        [Column(tr("Team"), stretch=1), *(Column(str(each), "right") for each in rounds)],
        [
            [f"{SYMBOLS[(desk.team_colour(team) or 0) % len(SYMBOLS)][1]} {desk.team_name(team)}", *map(str, totals)]
            for team, totals in summary.scores_by_round.items()
        ],
    )
    report.image(printed_chart(desk, summary), _CHART_POINTS)
    report.heading(desk.ui.harm_title())
    if summary.harm:
        columns = [
            Column(tr("Name")),
            Column(tr("Team")),
            Column(desk.ui.harm_title(), "right"),
            Column(tr("At the end"), stretch=1),
        ]
        report.table(columns, harm_rows(desk, summary))
    else:
        report.paragraph(tr("Nobody was hurt."))
    report.heading(tr("Longest chain"))
    report.paragraph(chain_text(desk, summary))
    report.heading(tr("Log"))
    for deed in (each for each in desk.match.done if desk.words.is_listed(each.headline)):
        report.paragraph(desk.words.say_marked(deed.headline), ink.STRONG)
        if deed.entries:
            report.paragraph("\n".join(f"· {desk.words.say_marked(entry)}" for entry in deed.entries), ink.MUTED)
    return report
