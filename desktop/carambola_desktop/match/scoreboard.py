"""The round, and each team's score with the acting team marked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from carambola.engine.game import Standing
from carambola.engine.setup import Team
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_badge
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import clear, label, row, set_role
from carambola_desktop.scorekeeper.stepper import Stepper
from carambola_desktop.wording.phrasebook import listed


class _Score(QFrame):
    def __init__(self, desk: Desk, team: Team, nudge: Callable[[str, int], object]) -> None:
        super().__init__()
        name, badge = desk.team_name(team.id), QLabel()
        badge.setPixmap(team_badge(team.colour, 14))
        title = tr("Score of {team}").format(team=name)
        self.points = Stepper(f"score-{team.id}", title, partial(nudge, team.id), widest="888")
        layout = row(badge, ElidedLabel(name), self.points, spacing=TINY)
        layout.setContentsMargins(SMALL, 0, 2, 0)
        self.setLayout(layout)


class Scoreboard(QWidget):
    def __init__(self, desk: Desk, nudge: Callable[[str, int], object]) -> None:
        super().__init__()
        self.desk = desk
        self._nudge = nudge
        self._teams: list[Team] = []
        self._scores: dict[str, _Score] = {}
        self.round = label("", "heading")
        self._score_row = row()
        self.setLayout(row(self.round, self._score_row, spacing=2 * SMALL))
        desk.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        desk = self.desk
        standing = desk.match.game.standing(desk.state)
        if (teams := desk.state.all(Team)) != self._teams:
            self._teams = teams
            clear(self._score_row)
            self._scores = {team.id: _Score(desk, team, self._nudge) for team in teams}
            for score in self._scores.values():
                self._score_row.addWidget(score)
        for id, score in self._scores.items():
            score.points.show_value(standing.scores.get(id, 0))
            set_role(score, "acting" if id == standing.acting or id in standing.winners else "card")
        self.round.setText(tr("Practice table") if desk.setup.practice else round_text(standing))


def round_text(standing: Standing) -> str:
    if standing.finished:
        return tr("Match over")
    if not standing.rounds:
        return tr("Round {round}").format(round=standing.round)
    if standing.round > standing.rounds:
        return tr("Round {round}, sudden death").format(round=standing.round)
    return tr("Round {round} of {rounds}").format(round=max(standing.round, 1), rounds=standing.rounds)


def result_text(desk: Desk, standing: Standing) -> str:
    if not standing.finished:
        return round_text(standing)
    if len(standing.winners) == 1:
        return tr("Victory for {team}").format(team=desk.team_name(standing.winners[0]))
    names = listed([desk.team_name(id) for id in standing.winners])
    return tr("A draw between {teams}").format(teams=names) if standing.winners else tr("A draw")
