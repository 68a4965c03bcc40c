"""A character's whole card in words, with what is in force and what is left to the players."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtWidgets import QLayout

from carambola.skirmish.cards import Power
from carambola.skirmish.characters import Character
from carambola.skirmish.in_force import card_rules
from carambola.skirmish.library import phrases, sentences
from carambola.skirmish.recognition.attack_rules import rules_of_attack
from carambola.skirmish.sample_texts import card_text
from carambola.skirmish.words import STATS
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import STRETCH, column, fitted_scrolling, holder, label
from carambola_desktop.skirmish.descriptions import DOT, ability_line, ability_tip
from carambola_desktop.skirmish.lasting_words import lasting_lines, skills_now

_WIDTH = 620


class _Section(NamedTuple):
    title: str
    text: str
    by_hand: bool = False


def read_card(desk: Desk, character: Character) -> None:
    parts = (_laid_out(section) for section in _sections(desk, character) if section.text)
    sheet = fitted_scrolling(holder(column(*parts, STRETCH)), _WIDTH)
    Dialog(desk.widget, character.card.name, sheet, accept=tr("Close")).open()


def _laid_out(section: _Section) -> QLayout:
    warning = label(tr("By hand: the players apply this."), "warning", wrap=True) if section.by_hand else None
    title, text = label(section.title, "heading", wrap=True), label(section.text, wrap=True)
    return column(title, warning, text, spacing=TINY // 2)


def _as_printed(power: Power) -> str:
    """The card's own words, where they are not all that is shown."""
    return tr("On the card: {text}").format(text=card_text(power.text)) if power.effect and power.text else ""


def _sections(desk: Desk, character: Character) -> Iterator[_Section]:
    card, rules = character.card, card_rules(character.state)[character.id]
    yield _Section(tr("In force now"), "\n".join(lasting_lines(desk.words, character.state, character.id)))
    stats = {stat: phrases.speeds(card) if stat == "speed" else getattr(card, stat) for stat in STATS.spellings}
    listed = DOT.join(f"{STATS.title(stat)} {value}".replace(" ", "\u00a0") for stat, value in stats.items())
    yield _Section(tr("Stats"), listed)
    zones = []
    for number, (boxes, zone) in enumerate(zip(card.endurance, card.zones, strict=True), 1):
        size = tr("Zone {number}: {boxes} Endurance").format(number=number, boxes=boxes)
        zones.append(DOT.join(filter(None, (size, phrases.all_zone_changes(zone)))))
    yield _Section(tr("Endurance zones"), "\n".join(zones))
    for attack in card.attacks:
        text = f"{ability_line(attack)}\n{ability_tip(attack)}"
        yield _Section(attack.name, text, bool(rules_of_attack(attack).by_hand))
    for power in (
        (ability.power for ability in character.powers if ability.power) if character.in_play else rules.powers
    ):
        yield _Section(
            power.name,
            "\n".join(filter(None, (ability_line(power), ability_tip(power), _as_printed(power)))),
            power.effect is None,
        )
    skills = skills_now(character) if character.in_play else rules.traits
    yield _Section(
        tr("Skills"), "\n".join(f"{sentences.trait_title(each)}: {sentences.trait_text(each)}" for each in skills)
    )
    yield _Section(tr("Other rules"), "\n\n".join(card_text(each.text) for each in rules.skills_by_hand), by_hand=True)
