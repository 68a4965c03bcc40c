"""The rosters' columns."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from carambola import limits
from carambola.engine.state import State
from carambola.skirmish import edits
from carambola.skirmish.characters import Character
from carambola.skirmish.pieces import Condition, Figure
from carambola.skirmish.stats import StatName
from carambola.skirmish.turn import takes_turns
from carambola.skirmish.words import STATS
from carambola.text import later, tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.forms import NumberInput
from carambola_desktop.page import Tone
from carambola_desktop.rosters.column import Column
from carambola_desktop.skirmish.inputs import speed_input, stat_input, state_input
from carambola_desktop.skirmish.lasting_words import lasting_lines, marks, rules_by_hand, rules_in_force
from carambola_desktop.skirmish.wording import term
from carambola_desktop.wording.phrasebook import capitalised

_SHORT_TITLES: dict[StatName, str] = {
    "strength": later("Str"),
    "attack": later("Att"),
    "size": later("Size"),
    "agility": later("Agi"),
    "stamina": later("Sta"),
    "defense": later("Def"),
}
_SHORT_STATES = {
    Condition.STANDING: "",
    Condition.KNOCKED_DOWN: later("Down"),
    Condition.KO: later("KO"),
    Condition.INCAPACITATED: later("Out"),
}
_ZONE_TONES: tuple[Tone, ...] = ("good", "warning", "bad")


def endurance_left(state: State, id: str) -> int:
    character = Character(state, id)
    return max(character.endurance - character.figure.damage, 0)


def health(state: State, id: str) -> float:
    return endurance_left(state, id) / (Character(state, id).endurance or 1)


def zone_tone(state: State, id: str) -> Tone:
    return _ZONE_TONES[Character(state, id).zone]


def columns(desk: Desk) -> Sequence[Column]:
    name = Column(
        title=tr("Name"),
        value=lambda state, id: Character(state, id).card.name,
        write=partial(_write_card, "name"),
        brief=True,
        stretch=True,
        marks=marks,
        details=partial(lasting_lines, desk.words),
    )
    endurance = Column(
        title=tr("Life"),
        tip=tr("Endurance left"),
        value=endurance_left,
        text=lambda state, id: f"{endurance_left(state, id)}/{Character(state, id).endurance}",
        gauge=health,
        gauge_tone=zone_tone,
        input=NumberInput("left", "", high=3 * limits.STAT),
        write=lambda state, id, left: edits.set_figure(state, id, damage=max(Character(state, id).endurance - left, 0)),
        brief=True,
    )
    state = Column(
        title=tr("State"),
        value=partial(_read_figure, "state"),
        text=_short_state
        if desk.setup.board
        else lambda state, id: capitalised(term("state", state.get(Figure, id).state)),
        input=state_input(),
        write=partial(_write_figure, "state"),
        brief=True,
    )
    rules = [
        Column(title=tr("In force now"), value=lambda state, id: "; ".join(lasting_lines(desk.words, state, id))),
        Column(title=tr("Skills"), value=lambda state, id: ", ".join(rules_in_force(Character(state, id)))),
        Column(title=tr("By hand"), value=lambda state, id: ", ".join(rules_by_hand(Character(state, id)))),
    ]
    speed = Column(
        title=STATS.title("speed"),
        value=lambda state, id: Character(state, id).card.speed,
        text=lambda state, id: "/".join(map(str, Character(state, id).speeds)),
        input=speed_input(),
        write=partial(_write_card, "speed"),
    )
    stats = [_stat_column(stat) for stat in STATS.spellings if stat != "speed"]
    return [name, _figure_column("pow", tr("POW"), brief=True), endurance, state, speed, *stats, *rules]


def _figure_column(field: str, title: str, **more: Any) -> Column:
    value, write = partial(_read_figure, field), partial(_write_figure, field)
    return Column(title=title, value=value, input=NumberInput(field, title), write=write, **more)


def _stat_column(stat: StatName) -> Column:
    """Edits what is printed on the card, and shows it beside the present value if they differ."""

    def printed(state: State, id: str) -> int:
        value: int = getattr(Character(state, id).card, stat)
        return value

    def text(state: State, id: str) -> str:
        now = Character(state, id).stat(stat)
        return str(now) if now == printed(state, id) else f"{now} ({printed(state, id)})"

    title = tr(_SHORT_TITLES[stat]) if stat in _SHORT_TITLES else STATS.title(stat)
    write = partial(_write_card, stat)
    return Column(title=title, tip=STATS.title(stat), value=printed, text=text, input=stat_input(stat), write=write)


def _short_state(state: State, id: str) -> str:
    figure = state.get(Figure, id)
    return tr(_SHORT_STATES[figure.state]) or ("✓" if figure.activated and takes_turns(state) else "")


def _read_figure(field: str, state: State, id: str) -> Any:
    return getattr(state.get(Figure, id), field)


def _write_figure(field: str, state: State, id: str, value: object) -> None:
    edits.set_figure(state, id, **{field: value})


def _write_card(field: str, state: State, id: str, value: object) -> None:
    edits.set_card(state, id, **{field: value})
