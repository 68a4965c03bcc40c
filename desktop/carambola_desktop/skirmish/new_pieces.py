"""Pieces that the players add on the spot."""

from collections.abc import Sequence
from typing import Any

from carambola.engine.game import Roster
from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.engine.steps import Play
from carambola.skirmish import edits
from carambola.skirmish.cards import Card, starting_pow
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import Figure
from carambola.text import tr
from carambola_desktop.game_terms import NewPiece
from carambola_desktop.look.forms import Input, PickInput
from carambola_desktop.skirmish.inputs import (
    card_from,
    character_inputs,
    character_values,
    known_cards,
    palette_options,
    scenery_inputs,
    structure_from,
)

_USUAL_SCENERY = "container"


def new_character(state: State, rosters: Sequence[Roster]) -> NewPiece:
    """A preset's name finds its whole card again, so that its attacks and zones come with it."""
    teams = [(team.id, team.name) for team in state.all(Team)]
    cards = list(known_cards(rosters))
    blank = Card(name=tr("Character {number}").format(number=len(state.all(Figure)) + 1))

    def add(play: Play, values: dict[str, Any]) -> str:
        namesakes = [card for _, card in cards if card.name == values["name"]] or [blank]
        card = next((card for card in namesakes if card_from(card, values) == card), namesakes[0])
        named = values | {"name": values["name"].strip() or blank.name}
        made = card_from(card, named)
        id = edits.add_character(play.state, values["team"], made)
        edits.set_figure(play.state, id, state=values["state"])
        edits.set_figure(play.state, id, damage=values["damage"], pow=starting_pow(made, values["damage"]))
        return id

    stats = ("name", "size", "agility", "stamina", "endurance", "damage", "resistance", "traits", "state")
    return NewPiece(
        inputs=[*character_inputs(*stats), PickInput("team", tr("Team"), options=teams)],
        values=character_values(blank) | {"team": teams[-1][0]},
        add=add,
        presets=[(caption, character_values(card)) for caption, card in cards],
    )


def new_scenery() -> NewPiece:
    def values_of(type: str) -> dict[str, Any]:
        return dict(PALETTE[type].structure) | {"name": tr(PALETTE[type].name)}

    def add(play: Play, values: dict[str, Any]) -> str:
        name = values["name"].strip()
        type = next((type for type, entry in PALETTE.items() if tr(entry.name) == name), "")
        structure = structure_from(type or _USUAL_SCENERY, values)
        return edits.add_scenery(play.state, structure, type=type, name="" if type else name)

    return NewPiece(
        inputs=[Input("name", tr("Name")), *scenery_inputs()],
        values=values_of(_USUAL_SCENERY),
        add=add,
        presets=[(caption, values_of(type)) for type, caption in palette_options()],
    )
