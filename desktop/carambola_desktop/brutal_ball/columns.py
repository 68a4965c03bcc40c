"""The columns of the rosters."""

from typing import Any

from carambola.brutal_ball import by_hand
from carambola.brutal_ball.headings import INITIALS, size_name
from carambola.brutal_ball.records import Condition, Player, Turn, ball_held_by, profile_of
from carambola.brutal_ball.sheets import ATTRIBUTES
from carambola.engine.state import State
from carambola.text import tr
from carambola_desktop.brutal_ball import player_form
from carambola_desktop.look.forms import FlagInput, Input, PickInput
from carambola_desktop.rosters.column import Column

_CONDITIONS = list(Condition)


def columns() -> list[Column]:
    size = player_form.size_input()
    sizes = [each for each, _ in size.options]
    return [
        _of_profile(player_form.number_input(), title="#", brief=True),
        _of_profile(player_form.name_input(), stretch=True),
        Column(
            title=tr("State"),
            value=lambda state, who: _CONDITIONS.index(state.get(Player, who).state),
            text=_state_text,
            input=_by_place(player_form.state_input()),
            write=lambda state, who, place: by_hand.set_condition(state, who, _CONDITIONS[place]),
            brief=True,
        ),
        Column(
            title=tr("Ball"),
            tip=tr("Carrying a ball"),
            value=lambda state, who: ball_held_by(state, who) is not None,
            input=FlagInput("carrying", tr("Carrying a ball")),
            write=by_hand.set_carrying,
        ),
        Column(
            title=size.label,
            value=lambda state, who: sizes.index(profile_of(state, who).size),
            text=lambda state, who: size_name(profile_of(state, who).size),
            input=_by_place(size),
            write=lambda state, who, place: player_form.write_profile(state, who, {"size": sizes[place]}),
        ),
        *(_of_profile(each, title=INITIALS[each.name]) for each in player_form.stat_inputs(ATTRIBUTES)),
    ]


def _of_profile(field: Input, title: str = "", **look: Any) -> Column:
    return Column(
        title=title or field.label,
        tip=field.label,
        value=lambda state, who: getattr(profile_of(state, who), field.name),
        input=field,
        write=lambda state, who, value: player_form.write_profile(state, who, {field.name: value}),
        **look,
    )


def _by_place(field: PickInput) -> PickInput:
    """So that the column sorts in the game's order and not the alphabet's."""
    return PickInput(field.name, field.label, options=[(place, text) for place, (_, text) in enumerate(field.options)])


def _state_text(state: State, who: str) -> str:
    condition = state.get(Player, who).state
    if condition is Condition.STANDING and who in state.get(Turn).activated:
        return tr("Has acted")
    return tr("Bench") if condition is Condition.BENCH else player_form.state_name(condition)
