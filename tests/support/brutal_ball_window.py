"""Drives a Brutal Ball match page by mouse and keyboard."""

from carambola.brutal_ball.game import GAME
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.files.teams import sample_rosters
from carambola_desktop.brutal_ball.layout import centre
from support.match_window import Driver


def sample_match(teams=4, **plan):
    return Match.new(GAME, MatchPlan(rosters=sample_rosters(GAME.name)[:teams], house_rules=GAME.house_rules(), **plan))


class Coach(Driver):
    def point(self, where):
        """A square, a piece's id or a point of the scene."""
        if isinstance(where, str):
            where = self.scene.pieces[where].destination
        return self.page.board.view.mapFromScene(centre(where) if isinstance(where, tuple) else where)
