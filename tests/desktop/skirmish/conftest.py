import pytest
from PySide6.QtCore import QPointF

from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.files.teams import sample_rosters
from carambola.skirmish import edits
from carambola.skirmish.game import GAME
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Figure
from carambola_desktop.skirmish.board.table import home_of
from carambola_desktop.skirmish.board.units import to_scene
from support.match_window import Driver
from support.skirmish_tables import situation


class Player(Driver):
    def point(self, where):
        """A piece's id, a point in inches or a point of the scene."""
        if isinstance(where, str):
            where = home_of(self.scene.pieces[where])
        return self.page.board.view.mapFromScene(where if isinstance(where, QPointF) else to_scene(where))

    def figure(self, id):
        return self.match.state.get(Figure, id)

    def give(self, id, **on_the_card):
        self.desk.edit(note("edited", who=id), lambda play: edits.set_card(play.state, id, **on_the_card))
        self.desk.select(id)

    def marked(self):
        return {id for id, item in self.scene.pieces.items() if item.emphasis == "concerned"}


@pytest.fixture
def practice(window):
    """Lays out a practice table with those pieces."""

    def lay_out(*pieces):
        player = Player(window, Match(GAME, situation(*pieces, throw=pieces[1]["id"], at=[1, 1]).state()))
        player.page.board.view.fit()
        return player

    return lay_out


@pytest.fixture
def sample_match(window):
    """Aurora's first two against Eclipse's, at the crossroads."""

    def start(rounds=1, **plan):
        rosters = [team.but(members=team.members[:2]) for team in sample_rosters("skirmish")[:2]]
        return Player(
            window, Match.new(GAME, MatchPlan(rosters=rosters, house_rules=HouseRules(rounds=rounds), **plan))
        )

    return start
