"""What the players call each piece."""

from carambola.engine.state import State
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import Objective, Profile, Scenery
from carambola.text import tr


def piece_name(state: State, id: str) -> str | None:
    """A piece with no name of its own is called after what it is, with a number if there are several."""
    if profile := state.find(Profile, id):
        return profile.card.name
    if scenery := state.find(Scenery, id):
        if scenery.name:
            return scenery.name
        alike = [each.id for each in state.all(Scenery) if each.type == scenery.type and not each.name]
        return _numbered(tr(PALETTE[scenery.type].name) if scenery.type in PALETTE else tr("Scenery"), id, alike)
    if objective := state.find(Objective, id):
        return objective.name or _numbered(tr("Objective"), id, [each.id for each in state.all(Objective)])
    return None


def _numbered(name: str, id: str, alike: list[str]) -> str:
    return f"{name} {alike.index(id) + 1}" if len(alike) > 1 else name
