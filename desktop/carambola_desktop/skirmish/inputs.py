"""The inputs that describe a character or a piece of scenery, and what their values make."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QSizePolicy

from carambola import limits
from carambola.engine.game import Roster
from carambola.skirmish.blows import BLUNT
from carambola.skirmish.cards import Card, Skill
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import Condition, Structure
from carambola.skirmish.stats import StatName
from carambola.skirmish.words import SKILLS, STATS
from carambola.text import tr, trc, trn
from carambola_desktop.look.forms import Editor, Input, NumberInput, PickInput
from carambola_desktop.skirmish.wording import term
from carambola_desktop.wording.phrasebook import capitalised

Values = Mapping[str, Any]
_THROWN_DAMAGE = tuple(map(str, BLUNT))
_GUARDS = ("immunity", "weakness")


@dataclass(frozen=True, kw_only=True)
class NumbersInput(Input):
    """A few numbers with slashes between them, as on a card. While it is incomplete, it keeps its last value."""

    counts: range

    def editor(self, changed: Callable[[], None]) -> Editor:
        box, latest = QLineEdit(), list[int]()
        pattern = rf"\d{{1,2}}( ?[/ ] ?\d{{1,2}}){{{self.counts.start - 1},{self.counts.stop - 2}}}"
        box.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), box))

        def follow() -> None:
            if box.hasAcceptableInput():
                latest[:] = map(int, re.findall(r"\d+", box.text()))
                changed()

        box.textChanged.connect(follow)
        return Editor(box, lambda: tuple(latest), lambda numbers: box.setText("/".join(map(str, numbers))))


@dataclass(frozen=True, kw_only=True)
class TicksInput(Input):
    """Any of several things, ticked in a menu."""

    options: Sequence[tuple[str, str]]

    def editor(self, changed: Callable[[], None]) -> Editor:
        button = QPushButton()
        button.setAutoDefault(False)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        menu = QMenu(button)
        button.setMenu(menu)
        ticks = {value: menu.addAction(text) for value, text in self.options}

        def read() -> tuple[str, ...]:
            return tuple(value for value, tick in ticks.items() if tick.isChecked())

        def write(values: Sequence[str]) -> None:
            for value, tick in ticks.items():
                tick.setChecked(value in values)
            button.setText(trn("{n} ticked", "{n} ticked", len(read())) if read() else "–")

        def follow() -> None:
            write(read())
            changed()

        for tick in ticks.values():
            tick.setCheckable(True)
            tick.triggered.connect(follow)
        return Editor(button, read, write)


def stat_input(name: StatName) -> NumberInput:
    return NumberInput(name, STATS.title(name), low=1 if name == "size" else 0)


def inches_input(name: str, label: str, low: float = 0.05, high: float = limits.STAT) -> NumberInput:
    return NumberInput(name, label, low=low, high=high, decimals=2, suffix="″")


def state_input(states: Sequence[Condition] = tuple(Condition)) -> PickInput:
    return PickInput("state", tr("State"), options=[(each, capitalised(term("state", each))) for each in states])


def speed_input() -> NumbersInput:
    return NumbersInput("speed", STATS.title("speed"), counts=range(1, 4))


def character_inputs(*names: str) -> list[Input]:
    """Those named, from all that a throw can ask of a character."""
    guards = [("immunity", tr("Immune to Physical or Blunt")), ("weakness", tr("Weak to Physical or Blunt"))]
    inputs = [
        Input("name", tr("Name")),
        *(stat_input(name) for name in ("strength", "attack", "size", "agility", "stamina")),
        NumberInput("defense", tr("Defense"), STATS.title("defense")),
        NumbersInput(
            "endurance",
            trc("beside Resistance", "Endurance"),
            tr("The boxes in each of the three zones"),
            counts=range(3, 4),
        ),
        NumberInput("damage", tr("Damage"), tr("Damage already taken"), high=3 * limits.STAT),
        NumberInput("toughness", tr("Toughness/X")),
        NumberInput("resistance", term("trait", "resistance"), tr("Resistance to Physical or Blunt damage")),
        TicksInput("traits", tr("Skills"), options=[*SKILLS.options(), *guards]),
        state_input(tuple(Condition)[:3]),
    ]
    by_name = {each.name: each for each in inputs}
    return [by_name[name] for name in names]


def character_values(card: Card) -> dict[str, Any]:
    guards = [name for name in _GUARDS if set(getattr(card, name)) & set(_THROWN_DAMAGE)]
    resistance = max(card.resistance.get(kind, 0) for kind in _THROWN_DAMAGE)
    return dict(card) | {"card": card, "resistance": resistance, "traits": (*card.skills, *guards)}


def card_from(card: Card, values: Values) -> Card:
    """The card with what the inputs changed."""
    before = character_values(card)
    changed = {name: value for name, value in values.items() if name in before and value != before[name]}
    if (traits := changed.pop("traits", None)) is not None:
        changed["skills"] = tuple(skill for skill in Skill if skill in traits)
        for name in _GUARDS:
            others = tuple(kind for kind in getattr(card, name) if kind not in _THROWN_DAMAGE)
            if (name in traits) != (name in before["traits"]):
                changed[name] = (*others, _THROWN_DAMAGE[0]) if name in traits else others
    if "resistance" in changed:
        kept = {kind: amount for kind, amount in card.resistance.items() if kind not in _THROWN_DAMAGE}
        changed["resistance"] = kept | ({_THROWN_DAMAGE[0]: changed["resistance"]} if changed["resistance"] else {})
    return card.edited(**changed)


def known_cards(rosters: Sequence[Roster]) -> Iterator[tuple[str, Card]]:
    """Each once, although it may be in a match, a team and the library."""
    seen: dict[str, list[Card]] = {}
    captions: set[str] = set()
    for roster in rosters:
        for card in roster.members:
            caption = " · ".join(filter(None, (card.name, roster.name)))
            if isinstance(card, Card) and caption not in captions and card not in seen.setdefault(card.name, []):
                seen[card.name].append(card)
                captions.add(caption)
                yield caption, card


def scenery_inputs() -> list[Input]:
    return [
        stat_input("size"),
        NumberInput("da", tr("DA"), tr("Damage absorbed from each blow")),
        NumberInput("sp", tr("SP"), tr("Structure points"), low=1),
    ]


def palette_options() -> list[tuple[str, str]]:
    caption = tr("{name}: Size {size}")
    return [(type, caption.format(name=tr(name), size=made.size)) for type, (name, made) in PALETTE.items()]


def structure_from(type: str, values: Values) -> Structure:
    return PALETTE[type].structure.edited(**{name: values[name] for name in ("size", "da", "sp")})
