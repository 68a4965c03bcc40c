"""The summary of a match, on screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLabel, QLayout, QTableView, QWidget

from carambola.engine.feats import feats_of
from carambola.engine.summary import summarise
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.theme import MEDIUM, SMALL, TINY
from carambola_desktop.look.widgets import STRETCH, button, card, column, label, row
from carambola_desktop.match.report import MatchReport, best_throw_text
from carambola_desktop.match.score_chart import score_chart
from carambola_desktop.match.scoreboard import result_text
from carambola_desktop.match.sharing import PictureDialog
from carambola_desktop.page import Host
from carambola_desktop.printing.dialog import PrintDialog
from carambola_desktop.wording.phrasebook import capitalised


class SummaryDialog(Dialog):
    def __init__(self, desk: Desk, host: Host) -> None:
        self.desk = desk
        self.summary = summary = summarise(desk.match)
        self.feats = feats_of(desk.match)
        self.chart = score_chart(desk, summary)
        scores = row(*(self._score(team, points) for team, points in summary.standing.scores.items()))
        left = card(label(tr("Score by round"), "section"), self.chart, margin=SMALL)
        nobody = None if summary.harm else label(tr("Nobody was hurt."), "muted")
        table = self._harm_table() if summary.harm else STRETCH
        right = card(label(desk.ui.harm_title(), "section"), nobody, table, margin=SMALL)
        middle = row(left, right)
        middle.setStretch(0, 1)
        middle.setStretch(1, 1)
        chain = card(self._best_throw())
        body = column(scores, middle, chain)
        body.setStretch(1, 1)
        export = button(
            tr("Export PDF or print…"),
            lambda: self._export(host),
            icon_name="print",
        )
        title = result_text(desk, summary.standing)
        super().__init__(desk.widget, title, body, accept=tr("Close"), beside=(export, STRETCH))
        self.resize(960, 600)
        self.accept_button.setFocus()

    def _export(self, host: Host) -> None:
        report, with_log = MatchReport(self.desk, self.summary, self.feats), QCheckBox(tr("Add the whole log"))
        dialog = PrintDialog(self, host, lambda: report.build(with_log=with_log.isChecked()), with_log)
        with_log.toggled.connect(dialog.refresh)
        dialog.open()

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

    def _best_throw(self) -> QLayout:
        best = self.feats.best_throw
        words = column(
            label(tr("Best throw"), "section"), label(best_throw_text(self.desk, best), wrap=True), spacing=TINY
        )
        picture = best and button(
            tr("Picture…"), lambda: PictureDialog(self, self.desk, best.deeds).open(), icon_name="photo"
        )
        line = row(words, picture or None)
        line.setStretch(0, 1)
        return line

    def _harm_table(self) -> QTableView:
        table = QTableView()
        model = QStandardItemModel(table)
        model.setHorizontalHeaderLabels([tr("Name"), self.desk.ui.harm_title(), tr("At the end")])
        for id, status, harm in self.summary.harm:
            name, rest = self.desk.piece_name(id), (str(harm), capitalised(self.desk.words.term("state", status.state)))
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
