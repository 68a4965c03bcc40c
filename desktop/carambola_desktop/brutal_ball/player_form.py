"""The inputs for a player's row, shared by the rosters, the hand edits and the Quick throw."""

from collections.abc import Sequence
from typing import Any

from carambola.brutal_ball.by_hand import set_carrying
from carambola.brutal_ball.headings import size_name
from carambola.brutal_ball.line_up import sign
from carambola.brutal_ball.records import Condition, Player, Signing, profile_of
from carambola.brutal_ball.sheets import ATTRIBUTES, Profile, Size
from carambola.engine.game import Roster
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.engine.steps import Play
from carambola.text import tr
from carambola_desktop.brutal_ball.words import ATTRIBUTE_NAMES, STATE_NAMES
from carambola_desktop.game_terms import NewPiece
from carambola_desktop.look.forms import FlagInput, Input, NumberInput, PickInput
from carambola_desktop.wording.phrasebook import capitalised

IMPACT_STATS = ("agility", "toughness", "catch")


def state_name(state: str) -> str:
    return capitalised(tr(STATE_NAMES[state]))


def state_input() -> PickInput:
    return PickInput("state", tr("State"), options=[(each, state_name(each)) for each in Condition])


def name_input() -> Input:
    return Input("name", tr("Name"))


def number_input() -> NumberInput:
    return NumberInput("number", tr("Shirt number"))


def size_input() -> PickInput:
    return PickInput("size", tr("Size"), options=[(size, size_name(size)) for size in Size])


def carrying_input() -> FlagInput:
    return FlagInput("carrying", tr("Has a ball"))


def stat_inputs(names: Sequence[str] = ATTRIBUTES) -> list[Input]:
    return [NumberInput(name, tr(ATTRIBUTE_NAMES[name])) for name in names]


def profile_from(values: dict[str, Any], base: Profile | None = None) -> Profile:
    return (base or Profile(name="")).edited(**{name: values[name] for name in Profile.model_fields if name in values})


def write_profile(state: State, who: str, values: dict[str, Any]) -> None:
    state.update(Signing, who, profile=profile_from(values, profile_of(state, who)))


def presets(rosters: Sequence[Roster]) -> list[tuple[str, dict[str, Any]]]:
    return [(f"{member.name} ({roster.name})", dict(member)) for roster in rosters for member in roster.members]


def new_player(state: State, rosters: Sequence[Roster], teams: Sequence[tuple[str, str]]) -> NewPiece:
    """With no board it asks only for what an impact uses."""
    on_board = state.get(Setup).board
    inputs = [name_input(), PickInput("team", tr("Team"), options=teams), size_input()]
    inputs += (
        stat_inputs() if on_board else [*stat_inputs(IMPACT_STATS), FlagInput("prone", tr("Prone")), carrying_input()]
    )

    def add(play: Play, values: dict[str, Any]) -> str:
        who = sign(play.state, values["team"], profile_from(values))
        if values.get("prone"):
            play.state.update(Player, who, state=Condition.PRONE)
        set_carrying(play.state, who, bool(values.get("carrying")))
        return who

    name = tr("Player {number}").format(number=len(state.all(Player)) + 1)
    values = dict(Profile(name=name)) | {"team": state.all(Team)[-1].id}
    return NewPiece(inputs=inputs, values=values, add=add, presets=presets(rosters))
