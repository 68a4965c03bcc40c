"""The teams that a form can offer."""

from carambola.engine.game import Roster
from carambola.files.teams import sample_rosters
from carambola_desktop.page import Host


def known_rosters(host: Host, game_name: str) -> list[Roster]:
    """The user's own, then the samples that they have not copied."""
    own = list(host.library_rosters(game_name))
    return own + [roster for roster in sample_rosters(game_name) if roster not in own]
