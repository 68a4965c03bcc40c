"""The side panel's commands for objectives."""

import math
from collections.abc import Iterator, Sequence

from carambola.engine.prospects import Prospect
from carambola.skirmish.characters import Character
from carambola.skirmish.pieces import Objective
from carambola.skirmish.scenario import Scenario
from carambola.text import later, tr
from carambola_desktop.look.command import Command
from carambola_desktop.skirmish.buttons import Buttons
from carambola_desktop.skirmish.descriptions import pow_text

ON_OBJECTIVES = {
    "take": later("Take {objective}"),
    "pick-up": later("Pick up {objective}"),
    "drop": later("Drop {objective}"),
}


def objective_commands(buttons: Buttons, character: Character, prospects: Sequence[Prospect]) -> Iterator[Command]:
    """On the board, of those on the ground only the nearest is listed, and one that can be taken comes before it."""
    state, desk = character.state, buttons.desk

    def remoteness(prospect: Prospect) -> tuple[bool, float]:
        return bool(prospect.why_not), math.dist(character.figure.at, state.get(Objective, prospect.subject).at)

    to_drop = [each for each in prospects if each.name == "drop"]
    to_take = [each for each in prospects if each.name in ON_OBJECTIVES and each not in to_drop]
    if desk.setup.board:
        to_take = sorted(to_take, key=remoteness)[:1]
    for prospect in (*to_take, *to_drop):
        command = Command(
            f"{prospect.name}-{prospect.subject}",
            tr(ON_OBJECTIVES[prospect.name]).format(objective=desk.piece_name(prospect.subject)),
            buttons.begin(*prospect.ways()),
            key="J" if to_take == [prospect] else "",
            icon="flag",
            detail=pow_text(state.get(Scenario).cost) if prospect in to_take else "",
        )
        yield buttons.unless(prospect.why_not, command)
