"""The teams that a form can offer."""

from collections.abc import Sequence

from carambola import limits
from carambola.engine.game import Roster
from carambola.files.teams import sample_rosters
from carambola_desktop.page import Host


def known_rosters(host: Host, game_name: str) -> list[Roster]:
    """The user's own, newest first, then the samples that they have not copied."""
    own = list(reversed(host.library_rosters(game_name)))
    return own + [roster for roster in sample_rosters(game_name) if roster not in own]


def with_loose_members(host: Host, game_name: str, rosters: Sequence[Roster]) -> list[Roster]:
    """For picking one member: the library's loose ones come first, as a team with no name and no limit."""
    return [Roster.model_construct(name="", members=tuple(host.library_members(game_name))), *rosters]


def told_apart(rosters: Sequence[Roster]) -> list[Roster]:
    """A team that plays against itself is numbered, so that the log can say which one it means."""
    named: dict[str, Roster] = {}
    for roster in rosters:
        name, copy = roster.name, 1
        while name in named:
            copy += 1
            name = f"{roster.name[: limits.NAME_LENGTH - 2]} {copy}"
        named[name] = roster.but(name=name)
    return list(named.values())
