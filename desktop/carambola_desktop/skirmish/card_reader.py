"""A character's whole card in words, for the rules that the players apply themselves."""

from collections.abc import Iterator

from carambola.skirmish.cards import Attack, Card, Power
from carambola.skirmish.characters import Character
from carambola.skirmish.library import phrases
from carambola.skirmish.sample_texts import card_text
from carambola.skirmish.words import STATS
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import STRETCH, column, fitted_scrolling, holder, label
from carambola_desktop.skirmish.descriptions import DOT, ability_line, ability_tip

_WIDTH = 620


def read_card(desk: Desk, character: Character) -> None:
    parts = (
        column(label(title, "heading", wrap=True), label(text, wrap=True), spacing=TINY // 2)
        for title, text in _sections(character.card)
        if text
    )
    sheet = fitted_scrolling(holder(column(*parts, STRETCH)), _WIDTH)
    Dialog(desk.widget, character.card.name, sheet, accept=tr("Close")).open()


def _sections(card: Card) -> Iterator[tuple[str, str]]:
    stats = {stat: phrases.speeds(card) if stat == "speed" else getattr(card, stat) for stat in STATS.spellings}
    yield tr("Stats"), DOT.join(f"{STATS.title(stat)} {value}".replace(" ", "\u00a0") for stat, value in stats.items())
    zones = []
    for number, (boxes, zone) in enumerate(zip(card.endurance, card.zones, strict=True), 1):
        size = tr("Zone {number}: {boxes} Endurance").format(number=number, boxes=boxes)
        zones.append(DOT.join(filter(None, (size, phrases.all_zone_changes(zone)))))
    yield tr("Endurance zones"), "\n".join(zones)
    abilities: list[Attack | Power] = [*card.attacks, *card.powers]
    for ability in abilities:
        yield ability.name, f"{ability_line(ability)}\n{ability_tip(ability)}".strip()
    yield tr("Skills"), DOT.join(phrases.traits(card))
    yield tr("For the players to apply"), "\n\n".join(map(card_text, card.other))
