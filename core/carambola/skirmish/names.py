"""What the players call each piece."""

from carambola.engine.state import State
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import Objective, Profile, Scenery
from carambola.skirmish.scenario import Scenario
from carambola.text import later, tr

_MARKERS = {"energy-pillars": later("Pillar"), "the-relic": later("Relic")}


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
        based_on = "".join(each.based_on for each in state.all(Scenario))
        usual = tr(_MARKERS[based_on]) if based_on in _MARKERS else tr("Objective")
        return objective.name or _numbered(usual, id, [each.id for each in state.all(Objective)])
    return None


def _numbered(name: str, id: str, alike: list[str]) -> str:
    return f"{name} {alike.index(id) + 1}" if len(alike) > 1 else name
